//! Bytes to the text that a terminal would show.

use std::borrow::Cow;

use super::spelling::is_digit;

/// Characters that are removed because nobody sees them. In order, they are NUL, the byte-order
/// mark, the zero-width space, the two emoji selectors, and the end-of-file mark of DOS. NUL is
/// there because UTF-16 without a byte-order mark has one beside each ASCII character.
const INVISIBLE: [&str; 6] = [
    "\0", "\u{feff}", "\u{200b}", "\u{fe0e}", "\u{fe0f}", "\u{1a}",
];
const CODE_START: &str = "\x1b[";

pub fn decode(bytes: &[u8]) -> Cow<'_, str> {
    let mut text = encoding_rs::UTF_8.decode(bytes).0;
    for mark in INVISIBLE {
        if text.contains(mark) {
            text = text.replace(mark, "").into();
        }
    }
    if text.contains(CODE_START) {
        text = without_terminal_codes(&text).into();
    }
    text
}

/// The lines of the text, split as the lexer counts them: at `\n`, `\r\n` or `\r`.
pub fn lines(text: &str) -> impl Iterator<Item = &str> {
    text.lines().flat_map(|line| line.split('\r'))
}

/// Leaves out the codes that colour the text or clear the screen, such as `ESC[1;31m`.
fn without_terminal_codes(text: &str) -> String {
    let mut pieces = text.split(CODE_START);
    let mut plain = pieces.next().unwrap_or_default().to_owned();
    for piece in pieces {
        let after_numbers = piece.trim_start_matches(|c| is_digit(c) || c == ';');
        match after_numbers.strip_prefix(['m', 'H', 'J', 'K']) {
            Some(rest) => plain.push_str(rest),
            None => plain.extend([CODE_START, piece]),
        }
    }
    plain
}

#[cfg(test)]
mod tests {
    use super::decode;

    #[test]
    fn only_what_cannot_be_seen_is_left_out() {
        assert_eq!(decode(b"\xef\xbb\xbf. \x1b[1;31mQ\x1b[0m\x1a"), ". Q");
        assert_eq!(decode(b"\xff\xfe.\0Q\0"), ".Q");
        assert_eq!(decode(b". \x1b[2A"), ". \x1b[2A");
    }
}
