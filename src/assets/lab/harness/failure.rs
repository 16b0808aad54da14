//! What a student is told: the call, what came of it, and a hint.

use itertools::Itertools;

use crate::mistake::CLASSIC;
use crate::output::{self, End, Message};
use crate::panics::{catching, is_below_zero, BELOW_ZERO};
use crate::watch::graph;
use crate::watch::log::{self, Limit};

/// Far more calls than a student is shown, as many calls of a helper may share one line.
const LOGGED: Limit = Limit {
    calls: 200,
    depth: 200,
    stops_the_solver: false,
};

/// Says which call comes next, in case it fails or never returns.
pub fn calling(call: String) {
    calling_within(&LOGGED, call);
}

pub fn calling_within(limit: &Limit, call: String) {
    output::send(Message::Call(call));
    graph::evidence();
    log::begin(limit);
}

pub type Outcome = Result<(), Failure>;

#[derive(Clone)]
pub struct Failure {
    /// One line that goes on from the call, as in "gave 3".
    pub seen: String,
    pub picture: String,
    pub hint: String,
}

impl Failure {
    pub fn new(seen: impl Into<String>, hint: impl Into<String>) -> Self {
        let (seen, picture, hint) = (seen.into(), String::new(), hint.into());
        Self {
            seen,
            picture,
            hint,
        }
    }

    pub fn panic(message: &str) -> Self {
        const MOST_CHARACTERS: usize = 200;
        let hint = if is_below_zero(message) {
            format!("{BELOW_ZERO} What should stop it before that?")
        } else {
            "Work this call out by hand, up to the line that the message names.".into()
        };
        let message = format!("{message:.MOST_CHARACTERS$}");
        Self::new(message.lines().join(" "), hint)
    }

    pub fn showing(self, picture: String) -> Self {
        Self { picture, ..self }
    }

    /// Replaces the hint, if `look` finds a better one. `look` calls the student's code, which may
    /// crash or hang. So the failure is first sent with its old hint.
    pub fn refined(self, look: impl FnOnce() -> Option<String>) -> Self {
        log::end();
        output::send(Message::End(End::Failed(self.clone())));
        let hint = catching(look).ok().flatten().unwrap_or(self.hint);
        Self { hint, ..self }
    }

    /// What was seen, and the name of the mistake if the hint has one.
    pub fn in_one_line(&self) -> String {
        let names = self.hint.lines().filter(|line| line.contains(CLASSIC));
        names.fold(format!("{}.", self.seen), |line, name| line + " " + name)
    }

    /// What was seen, with its picture.
    pub fn what_was_seen(&self) -> String {
        match self.picture.as_str() {
            "" => format!("{}.", self.seen),
            picture => format!("{}:\n\n{picture}", self.seen),
        }
    }
}
