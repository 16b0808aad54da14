//! What a student is told about a call: what came of it, and a hint.

use itertools::Itertools;

use crate::panics::{is_below_zero, BELOW_ZERO};
use crate::report::Ending;

pub type Outcome = Result<(), Failure>;

#[derive(Clone)]
pub struct Failure {
    pub ending: Ending,
    /// One line that goes on from the call, as in "gave 3".
    pub seen: String,
    pub picture: String,
    pub hint: String,
}

impl Failure {
    pub fn new(seen: impl Into<String>, hint: impl Into<String>) -> Self {
        Self {
            ending: Ending::Failed,
            seen: seen.into(),
            picture: String::new(),
            hint: hint.into(),
        }
    }

    pub fn panic(message: &str) -> Self {
        const MOST_CHARACTERS: usize = 200;
        let hint = if is_below_zero(message) {
            format!("{BELOW_ZERO} What should stop it before that?")
        } else {
            "Work this call out by hand, up to the place where it panics.".into()
        };
        let message = format!("{message:.MOST_CHARACTERS$}");
        Self::new(message.lines().join(" "), hint)
    }

    pub fn ending_as(self, ending: Ending) -> Self {
        Self { ending, ..self }
    }

    pub fn showing(self, picture: String) -> Self {
        Self { picture, ..self }
    }

    /// What was seen, with its picture.
    pub fn what_was_seen(&self) -> String {
        match self.picture.as_str() {
            "" => format!("{}.", self.seen),
            picture => format!("{}:\n\n{picture}", self.seen),
        }
    }
}
