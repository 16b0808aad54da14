//! Boards to text, and text to boards.

mod read;
mod write;

pub use read::{Entry, Notation, Reading};
pub use write::Format;
