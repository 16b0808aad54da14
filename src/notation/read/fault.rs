//! Helpers that every stage uses to build an error, and to quote the user's text in it.

use std::fmt::Display;

use crate::Error;

const LONGEST_QUOTE: usize = 24;
const LONGEST_LINE: usize = 120;

pub fn unreadable(line: usize, cause: impl Display) -> Error {
    Error::Unreadable {
        line,
        cause: cause.to_string(),
        is_whole_text: false,
    }
}

/// A user's text for a message, cut short.
pub fn quoted(text: &str) -> String {
    match text.char_indices().nth(LONGEST_QUOTE) {
        Some((end, _)) => format!("`{}…`", text[..end].escape_debug()),
        None => format!("`{}`", text.escape_debug()),
    }
}

/// A whole line of a user's text for a message.
pub fn quoted_line(line: &str) -> String {
    format!("`{}`", shortened(line))
}

/// The line trimmed, cut to `LONGEST_LINE` characters, and with its control characters escaped.
pub fn shortened(line: &str) -> String {
    let mut characters = line.trim().chars();
    let mut shown = String::new();
    for c in characters.by_ref().take(LONGEST_LINE) {
        if c.is_control() {
            shown.extend(c.escape_debug());
        } else {
            shown.push(c);
        }
    }
    shown.extend(characters.next().map(|_| '…'));
    shown
}
