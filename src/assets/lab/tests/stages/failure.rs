//! What a student is told: the call, what came of it, and a hint.

use std::fmt;
use std::panic::{self, UnwindSafe};
use std::sync::Mutex;

use crate::output;

/// The call in progress, kept here for when it panics or never returns.
static CALL: Mutex<String> = Mutex::new(String::new());
static PANIC: Mutex<String> = Mutex::new(String::new());

/// A classic mistake on each line: its name, its fingerprint if it is in `is_safe`, and its hint.
const MISTAKES: &str = include_str!("mistakes.tsv");

pub fn calling(call: String) {
    output::begin(&call);
    *CALL.lock().unwrap() = call;
}

pub fn note_panic(message: String) {
    *PANIC.lock().unwrap() = message;
}

/// The result of `run`, or the message with which it panicked.
pub fn catching<T>(run: impl FnOnce() -> T + UnwindSafe) -> Result<T, String> {
    panic::catch_unwind(run).map_err(|_| PANIC.lock().unwrap().clone())
}

pub fn is_todo(panic: &str) -> bool {
    panic.contains("not yet implemented")
}

/// The hint for the classic mistake with this name or fingerprint.
pub fn classic(key: &str) -> Option<String> {
    MISTAKES.lines().find_map(|line| {
        let (name, rest) = line.split_once('\t')?;
        let (fingerprint, sentence) = rest.split_once('\t')?;
        (key == name || key == fingerprint)
            .then(|| format!("This is the classic mistake `{name}`.\n{sentence}"))
    })
}

pub fn named(name: &str) -> String {
    classic(name).expect("a name from mistakes.tsv")
}

pub type Outcome = Result<(), Failure>;

pub struct Failure {
    seen: String,
    hint: String,
}

impl Failure {
    /// `seen` goes on from the call in progress, as in "gave 3."
    pub fn new(seen: impl fmt::Display, hint: impl Into<String>) -> Self {
        let seen = format!("{} {seen}", CALL.lock().unwrap());
        let hint = hint.into();
        Self { seen, hint }
    }

    /// `if_below_zero` is the hint for a subtraction that overflowed.
    pub fn panic(message: &str, if_below_zero: &str) -> Self {
        let hint = if message.contains("subtract with overflow") {
            format!("A `usize` cannot go below 0. {if_below_zero}")
        } else {
            "Go to that line, and work it out by hand for this call.".into()
        };
        Self::new(message, hint)
    }

    pub fn crash(call: &str) -> Self {
        Self {
            seen: format!("{call} crashed. If its stack overflowed, the calls never ended."),
            hint: "Is the base case tested first, and is each call one step nearer to it?".into(),
        }
    }
}

impl fmt::Display for Failure {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let hint = self.hint.replace('\n', "\n      ");
        write!(f, "{}\n\nHint: {hint}", self.seen)
    }
}
