//! A panic in a student's code becomes a message.

use std::panic::{self, AssertUnwindSafe};
use std::sync::Mutex;

use crate::output::with_true_path;

pub const BELOW_ZERO: &str = "A `usize` cannot go below 0.";

static LAST: Mutex<String> = Mutex::new(String::new());

pub fn keep_quiet() {
    panic::set_hook(Box::new(|info| {
        *LAST.lock().unwrap() = with_true_path(&info.to_string())
    }));
}

/// The result of `run`, or the message with which it panicked.
pub fn catching<T>(run: impl FnOnce() -> T) -> Result<T, String> {
    panic::catch_unwind(AssertUnwindSafe(run)).map_err(|_| LAST.lock().unwrap().clone())
}

/// Like `catching`, but a `todo!` still ends the stage.
pub fn unless_todo<T>(run: impl FnOnce() -> T) -> Result<T, String> {
    match catching(run) {
        Err(message) if is_todo(&message) => panic::resume_unwind(Box::new(())),
        result => result,
    }
}

pub fn is_todo(message: &str) -> bool {
    message.contains("not yet implemented")
}

pub fn is_below_zero(message: &str) -> bool {
    message.contains("subtract with overflow")
}
