//! The course on recursion: a catalogue of mistakes, and the trace, page, lab and marking that
//! share it.

pub mod check;
pub mod lab;
mod mistake;
mod page;
pub mod trace;
