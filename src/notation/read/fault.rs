//! How every stage words a refusal.

use std::fmt::Display;

use crate::Error;

const LONGEST_QUOTE: usize = 24;

pub fn unreadable(line: usize, cause: impl Display) -> Error {
    let cause = cause.to_string();
    Error::Unreadable { line, cause }
}

/// A user's text for a message, cut short.
pub fn quoted(text: &str) -> String {
    match text.char_indices().nth(LONGEST_QUOTE) {
        Some((end, _)) => format!("`{}…`", text[..end].escape_debug()),
        None => format!("`{}`", text.escape_debug()),
    }
}
