//! Tokens. A token may be of several kinds: `100` is a large number and also a packed row.

use itertools::Itertools;

/// A set of kinds, a bit each.
pub type Kinds = u32;

pub const ZERO: Kinds = 1;
pub const ONE: Kinds = 1 << 1;
/// From 2 to 99.
pub const SMALL: Kinds = 1 << 2;
pub const LARGE: Kinds = 1 << 3;
/// The rest of a long list, as one token.
pub const LONG: Kinds = 1 << 4;
/// `0100`
pub const PACKED: Kinds = 1 << 5;
/// A negative number or `None`, which programs print for a row with no queen.
pub const UNSET: Kinds = 1 << 6;
/// A column with a slip of the keys: `O`, `?` or `1w0`.
pub const SLIP: Kinds = 1 << 7;
/// `c4` or `Qc4`
pub const SQUARE: Kinds = 1 << 8;
pub const FEN: Kinds = 1 << 9;
/// Also a date, a time or a fraction: what only a title has.
pub const WORD: Kinds = 1 << 10;
/// Any other atom.
pub const MARKS: Kinds = 1 << 11;
/// `,`, `;` or a tab.
pub const SEPARATOR: Kinds = 1 << 12;
pub const RULE: Kinds = 1 << 13;
/// `:`, `=` or an arrow.
pub const COLON: Kinds = 1 << 14;
pub const QUOTE: Kinds = 1 << 15;
pub const OPEN: Kinds = 1 << 16;
pub const CLOSE: Kinds = 1 << 17;
pub const LINE_END: Kinds = 1 << 18;

pub const NUMBER: Kinds = ZERO | ONE | SMALL | LARGE;
pub const ATOM: Kinds = SEPARATOR - 1;

pub const QUEENS: [char; 6] = ['Q', 'q', '♛', '♕', 'X', 'x'];
pub const EMPTIES: [char; 8] = ['.', '*', '-', '_', '·', '⋅', '•', '\u{fffd}'];

#[derive(Clone, Copy)]
pub struct Token<'a> {
    pub kinds: Kinds,
    pub text: &'a str,
    /// Of a number; otherwise 0.
    pub value: usize,
    pub line: usize,
    /// In characters from the start of the line.
    pub x: usize,
}

impl Token<'_> {
    pub fn is(&self, kinds: Kinds) -> bool {
        self.kinds & kinds != 0
    }

    pub fn end(&self) -> usize {
        self.x
            + if self.text.len() == 1 {
                1
            } else {
                self.text.chars().count()
            }
    }
}

pub fn atoms<'a>(tokens: &[Token<'a>]) -> impl DoubleEndedIterator<Item = Token<'a>> + Clone {
    tokens.iter().copied().filter(|token| token.is(ATOM))
}

pub fn count(tokens: &[Token], kinds: Kinds) -> usize {
    tokens.iter().filter(|token| token.is(kinds)).count()
}

pub fn has(tokens: &[Token], kinds: Kinds) -> bool {
    tokens.iter().any(|token| token.is(kinds))
}

/// Whether every atom is of these kinds.
pub fn only(tokens: &[Token], kinds: Kinds) -> bool {
    atoms(tokens).all(|atom| atom.is(kinds))
}

pub fn starts(tokens: &[Token], pattern: &[Kinds]) -> bool {
    tokens.len() >= pattern.len() && tokens.iter().zip(pattern).all(|(t, &kinds)| t.is(kinds))
}

pub fn has_text(tokens: &[Token], text: &str) -> bool {
    tokens.iter().any(|token| token.text == text)
}

/// Each character, with its place in the line.
pub fn characters<'a>(token: Token<'a>) -> impl Iterator<Item = (usize, &'a str)> + Clone {
    (token.x..).zip(token.text.split_inclusive(|_: char| true))
}

pub fn joined(tokens: &[Token]) -> String {
    atoms(tokens).map(|atom| atom.text).join("")
}

/// `words` are parted by spaces.
pub fn is_one_of(text: &str, words: &str) -> bool {
    let mut words = words.as_bytes().split(|&byte| byte == b' ');
    text.len() > 1 && words.any(|word| word.eq_ignore_ascii_case(text.as_bytes()))
}

pub fn is_digit(c: char) -> bool {
    c.is_ascii_digit()
}

pub fn is_digits(text: &str) -> bool {
    !text.is_empty() && text.chars().all(is_digit)
}

/// One mark repeated, and another at most once: `..Q.` or `EEKE`.
pub fn is_packed_row(text: &str) -> bool {
    let others = |background: char| text.chars().filter(|&c| c != background).count();
    text.chars().take(2).any(|c| others(c) <= 1)
}
