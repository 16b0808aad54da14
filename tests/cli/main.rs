//! The real binary, against literal output.

mod run;
mod solve;
