//! The real binary, against literal output.

mod check;
mod clues;
mod complete_and_find;
mod count_and_merge;
mod downloads;
mod hand_ins;
mod lab;
mod lesson;
mod manual;
mod run;
mod solve;
mod trace;
mod whole_answers;
