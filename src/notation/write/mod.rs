//! Boards to text.

mod display;
mod format;
mod svg;
mod unicode;

pub use format::Format;
