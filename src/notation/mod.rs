//! Boards to text, and text to boards.

mod display;
mod format;
mod read;
mod svg;
mod unicode;

pub use format::Format;
pub use read::{Entry, Notation, Reading};
