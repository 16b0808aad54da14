//! The real binary, against literal output.

mod lesson;
mod manual;
mod run;
mod solve;
mod trace;
