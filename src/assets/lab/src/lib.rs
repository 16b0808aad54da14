//! A lab on recursion. README.md says what to do, and your code goes in `solver.rs`.

pub mod ask;
pub mod placement;
pub mod solver;

/// The tests build these files a second time, with a `watch` that takes notes.
mod watch {
    pub fn made(_: &crate::placement::Placement) {}
}
