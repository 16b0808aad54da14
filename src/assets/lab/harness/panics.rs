//! A panic in a student's code becomes a message.

use std::panic::{self, AssertUnwindSafe};
use std::sync::Mutex;

use crate::true_path::with_true_path;

pub const BELOW_ZERO: &str = "A `usize` cannot go below 0.";

const IN_THE_SOLVER: &str = "panicked at src/solver.rs:";

static LAST: Mutex<String> = Mutex::new(String::new());

pub fn keep_quiet() {
    panic::set_hook(Box::new(|info| {
        let text = with_true_path(&info.to_string());
        // A library's path is of no use to a student, and may name the teacher's folders.
        *LAST.lock().unwrap() = match text.split_once('\n') {
            Some((_, message)) if !text.starts_with(IN_THE_SOLVER) => {
                format!("panicked inside a function that it called: {message}")
            }
            _ => text,
        }
    }));
}

/// The result of `run`, or the message with which it panicked.
pub fn catching<T>(run: impl FnOnce() -> T) -> Result<T, String> {
    panic::catch_unwind(AssertUnwindSafe(run)).map_err(|_| LAST.lock().unwrap().clone())
}

/// Like `catching`, but a `todo!` still ends the stage.
pub fn unless_todo<T>(run: impl FnOnce() -> T) -> Result<T, String> {
    match catching(run) {
        Err(message) if line_of_todo(&message).is_some() => panic::resume_unwind(Box::new(())),
        result => result,
    }
}

/// The line of the `todo!` that panicked with this message, if one did.
pub fn line_of_todo(message: &str) -> Option<usize> {
    let (line, _) = message
        .strip_prefix(IN_THE_SOLVER)?
        .split_once(":\nnot yet implemented")?;
    line.parse().ok()
}

pub fn is_below_zero(message: &str) -> bool {
    message.contains("subtract with overflow")
}
