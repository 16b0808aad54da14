//! Why a solver is not marked.

use std::fmt;

use proc_macro2::Span;

pub struct Objection {
    pub span: Span,
    /// What the solver uses, as in `std::fs::write`.
    pub thing: String,
    pub ground: Ground,
}

/// The `thing` and the `ground` of an objection.
pub type Fault = (String, Ground);

/// The order is from the most serious to the least.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Ground {
    ReachesOut,
    Harness,
    /// A glob, a new name or a macro could lead from here to anything.
    CannotBeFollowed,
    /// On no list, so most likely misspelt.
    Unknown,
}

/// Goes on from the line, as in "line 6 uses `std::fs`, which ...".
impl fmt::Display for Objection {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let why = match self.ground {
            Ground::ReachesOut => {
                "which could reach a file, a program, the network or the environment"
            }
            Ground::Harness => "which belongs to the lab's tests",
            Ground::CannotBeFollowed => {
                "where a `*`, an `as` or a macro hides what it may be used for"
            }
            Ground::Unknown => "which is not a name that the lab knows",
        };
        write!(f, "uses `{}`, {why}", self.thing)
    }
}
