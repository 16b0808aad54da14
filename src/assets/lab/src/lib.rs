//! A lab on recursion. README.md says what to do, and your code goes in `solver.rs`.

pub mod placement;
pub mod solver;
pub mod watch;
