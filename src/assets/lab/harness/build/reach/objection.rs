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

/// A file's objection is the first of the earliest kind here.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Ground {
    /// A keyword where a name should be, as in `let unsafe`. Its later uses look like `unsafe {`.
    Keyword,
    ReachesOut,
    Harness,
    /// A glob or a new name for a module that is only partly allowed.
    Hidden,
    InAMacro,
    /// A built-in macro's name for one of the student's.
    Replaced,
    /// On no list, so most likely misspelt.
    Unknown,
}

impl Objection {
    /// Whether it is a slip of typing, and no sign of what the solver could do.
    pub fn is_a_slip(&self) -> bool {
        matches!(self.ground, Ground::Keyword | Ground::Unknown)
    }
}

/// Goes on from the line, as in "line 6 uses `std::fs`, which ...".
impl fmt::Display for Objection {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let why = match self.ground {
            Ground::Keyword => ", which is a keyword of Rust, where it cannot stand",
            Ground::ReachesOut => {
                ", which could reach a file, a program, the network or the environment"
            }
            Ground::Harness => ", which belongs to the lab's tests",
            Ground::Hidden => {
                " with a `*` or an `as`, which hides the names that are taken from it"
            }
            Ground::InAMacro => {
                " inside a macro of this file, or hands it to one, where its use cannot be judged"
            }
            Ground::Replaced => " for a macro of this file, though it is the name of one of Rust's",
            Ground::Unknown => ", which the lab does not know, and counts as a compile error",
        };
        write!(f, "uses `{}`{why}", self.thing)
    }
}
