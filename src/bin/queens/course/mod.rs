//! The course on recursion: a catalogue of mistakes, and the trace, page, lab and marking that
//! share it.

pub mod check;
mod download;
pub mod lab;
mod mistake;
mod page;
mod program;
mod sheet;
pub mod trace;
