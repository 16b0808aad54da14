//! What the tests do before each call of the student's code.

use crate::failure::Failure;
use crate::output::{send, End, Message};
use crate::panics::catching;
use crate::watch::log::{self, Limit};
use crate::watch::{budget, graph};

/// Far more calls than a student is shown, as many calls of a helper may share one line.
const LOGGED: Limit = Limit {
    calls: 200,
    depth: 200,
    stops_the_solver: false,
};

/// Says which call comes next, in case it fails or never returns. It is for a board of size `n`.
pub fn calling(n: usize, call: String) {
    send(Message::Call(call));
    graph::evidence();
    budget::allow(budget::for_size(n));
    log::begin(&LOGGED);
}

impl Failure {
    /// Replaces the hint, if `look` finds a better one. `look` calls the student's code, which may
    /// crash or hang. So the failure is first sent with its old hint.
    pub fn refined(self, look: impl FnOnce() -> Option<String>) -> Self {
        log::end();
        send(Message::End(End::Failed(self.clone())));
        budget::allow(budget::FOR_A_HINT);
        let hint = catching(look).ok().flatten().unwrap_or(self.hint);
        Self { hint, ..self }
    }
}
