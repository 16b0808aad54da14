//! Boards to text.

mod format;
mod svg;
mod unicode;

pub use format::{Format, write_chequered};
