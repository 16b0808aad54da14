//! Boards to text, and text to boards.

mod format;
mod read;
mod svg;
mod unicode;

pub use format::{Format, write_chequered};
pub use read::{Entry, Notation, Reading, algebraic_square};
