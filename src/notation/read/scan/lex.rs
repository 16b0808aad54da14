//! Stages 1 and 2: bytes to text, and text to tokens, lazily.

use std::borrow::Cow;

use crate::notation::read::scan::token::*;
use crate::notation::read::{forms::algebraic, forms::fen};

/// NUL, which is half of each character in unmarked UTF-16; byte-order marks; zero-width spaces;
/// emoji selectors; and the end-of-file mark of DOS.
const INVISIBLE: &str = "\0\u{feff}\u{200b}\u{fe0e}\u{fe0f}\u{1a}";

/// After so many evenly parted numbers, the rest of them are one token.
const LONG_LIST: usize = 1_000;

/// The text, without what cannot be seen: those characters, and a terminal's colour codes.
pub fn decode(bytes: &[u8]) -> Cow<'_, str> {
    let mut text = encoding_rs::UTF_8.decode(bytes).0;
    if INVISIBLE.chars().any(|mark| text.contains(mark)) {
        text = text.replace(|c| INVISIBLE.contains(c), "").into();
    }
    if let Some((start, rest)) = text.split_once("\x1b[") {
        let plain = rest.split("\x1b[").flat_map(|piece| {
            let end = piece.trim_start_matches(|c| is_digit(c) || c == ';');
            let after_code = end.strip_prefix(['m', 'H', 'J', 'K']);
            after_code.map_or(["\x1b[", piece], |rest| ["", rest])
        });
        text = [start].into_iter().chain(plain).collect();
    }
    text
}

pub fn lex(text: &str, size: Option<usize>) -> impl Iterator<Item = Token<'_>> {
    let (mut at, mut line, mut x) = (0, 1, 0);
    let (mut last_number_end, mut last_gap, mut streak) = (0, "", 0);
    std::iter::from_fn(move || {
        // A short cut for most of a grid: single marks between spaces.
        if let [
            b' ',
            b'.' | b'*' | b'-' | b'_' | b'Q' | b'X',
            b' ' | b'\n',
            ..,
        ] = text.as_bytes()[at..]
        {
            (at, x) = (at + 2, x + 2);
            return Some(Token {
                kinds: MARKS,
                text: &text[at - 1..at],
                value: 0,
                line,
                x: x - 1,
            });
        }
        let (spaces, rest) = text[at..].split_at(text[at..].find(|c| !is_space(c))?);
        (at, x) = (at + spaces.len(), x + spaces.chars().count());
        let (kinds, length) = punctuation(rest).unwrap_or_else(|| (0, atom_length(rest)));
        let (kinds, value) = if kinds == 0 {
            classify(&rest[..length], size)
        } else {
            (kinds, 0)
        };
        let mut token = Token {
            kinds,
            text: &rest[..length],
            value,
            line,
            x,
        };
        if token.is(NUMBER) {
            let gap = &text[last_number_end..at];
            streak = if gap == last_gap { streak + 1 } else { 0 };
            // A long row of 0s and 1s may be a grid's.
            if streak >= LONG_LIST
                && token.value > 1
                && is_digits(token.text)
                && ["", ",", ";"].contains(&gap.trim())
            {
                (token.kinds, token.text) = (LONG, long_list(rest, length, gap));
                line += token.text.matches('\n').count();
            }
            (last_number_end, last_gap) = (at + token.text.len(), gap);
        }
        (at, x) = (at + token.text.len(), token.end());
        if token.is(LINE_END) {
            (line, x) = (line + usize::from(token.text != "\\n"), 0);
        }
        Some(token)
    })
}

/// The numbers at the start of `text` that `gap` parts, but for the last, which may go on as a word.
fn long_list<'a>(text: &'a str, mut end: usize, gap: &str) -> &'a str {
    while let Some(next) = text[end..].strip_prefix(gap)
        && let digits @ 1..19 = next.bytes().take_while(u8::is_ascii_digit).count()
        && next[digits..].starts_with(gap)
    {
        end += gap.len() + digits;
    }
    &text[..end]
}

fn is_space(c: char) -> bool {
    c.is_whitespace() && !matches!(c, '\n' | '\r' | '\t')
}

/// The kind and length of the token that starts `text`, unless it is an atom.
#[inline(always)]
fn punctuation(text: &str) -> Option<(Kinds, usize)> {
    let first = text.chars().next()?;
    let kind = match (first, &text.as_bytes()[1..]) {
        // A debugger writes a string's line ends as `\n`.
        ('\r', [b'\n', ..]) | ('\\', [b'n', ..]) => return Some((LINE_END, 2)),
        // A query that Prolog echoes.
        ('?', [b'-', b' ', ..]) => {
            let line = text
                .bytes()
                .take(200)
                .position(|byte| byte == b'\n' || byte == b'\r');
            return line
                .or(Some(text.len()))
                .filter(|&end| text[..end].ends_with(")."))
                .map(|end| (WORD, end));
        }
        ('-' | '=', [b'>', ..]) => return Some((COLON, 2)),
        (':', [b'('] | [b'(', b'\r' | b'\n', ..]) => return Some((WORD, 2)),
        // `:::` is a shaded square, and `====` a frame.
        (':', [b':', ..]) | ('=', [b'=', ..]) => {
            return Some((MARKS, text.len() - text.trim_start_matches(first).len()));
        }
        ('\n' | '\r', _) => LINE_END,
        (',' | ';' | '\t', _) => SEPARATOR,
        ('|' | '│' | '┃' | '║', _) => RULE,
        (':' | '=' | '→', _) => COLON,
        ('"' | '\'' | '`' | '“' | '”' | '‘' | '’', _) => QUOTE,
        ('[' | '(' | '{', _) => OPEN,
        (']' | ')' | '}', _) => CLOSE,
        _ => return None,
    };
    Some((kind, first.len_utf8()))
}

/// The colons of `10:20:30` and the brackets of NumPy's `np.int64(3)` do not end an atom.
fn atom_length(text: &str) -> usize {
    let ends = |&(at, c): &(usize, char)| {
        !c.is_ascii_alphanumeric() && (is_space(c) || punctuation(&text[at..]).is_some())
    };
    let end = text.char_indices().find(ends).map(|(at, _)| at);
    let length = end.unwrap_or(text.len());
    match &text.as_bytes()[length..] {
        [
            b':',
            b'0'..=b'5',
            b'0'..=b'9',
            b':',
            b'0'..=b'5',
            b'0'..=b'9',
            ..,
        ] => length + 6,
        [b'(', _, b')', ..] if text.starts_with("np.int") => length + 3,
        [b'(', _, _, b')', ..] if text.starts_with("np.int") => length + 4,
        _ => length,
    }
}

/// The kinds of an atom, and its value.
fn classify(text: &str, size: Option<usize>) -> (Kinds, usize) {
    match text.as_bytes() {
        b"O" | b"o" | b"l" | b"?" => return (MARKS | SLIP, 0),
        b"0" => return (ZERO, 0),
        [mark] if !mark.is_ascii_digit() => return (MARKS, 0),
        _ => {}
    }
    let whole = text.strip_suffix(".0").or(text.strip_suffix('.'));
    let wrapped = text
        .strip_suffix(')')
        .and_then(|text| text.split('(').nth(1));
    let value: Option<usize> = whole.or(wrapped).unwrap_or(text).parse().ok();
    let is_slip = text.starts_with(is_digit) && text.ends_with(is_digit);
    let mut kinds = match value {
        Some(_) if text.len() > 2 && is_digits(text) => LARGE,
        Some(0) => ZERO,
        Some(1) => ONE,
        Some(2..100) => SMALL,
        Some(_) => LARGE,
        None if !text.contains(char::is_alphanumeric) => MARKS,
        None if text.strip_prefix('-').is_some_and(is_digits)
            || is_one_of(text, "none null nil nan undefined") =>
        {
            UNSET
        }
        // Past `az` a file needs the size, or `hw3` would be a square.
        None if algebraic::square(text).is_some_and(|(file, rank)| {
            (file <= 52 && rank < 10_000) || Some(file.max(rank)) <= size
        }) =>
        {
            SQUARE
        }
        None if text.contains('/') && fen::is_fen(text) => FEN,
        None if is_measure(text) && is_slip && text.len() == 3 => WORD | SLIP,
        None if is_measure(text) || (is_word(text) && !is_slip) => WORD,
        None if is_slip => MARKS | SLIP,
        None => MARKS,
    };
    if text.len() > 1 && text.chars().all(|c| c == '0' || c == '1') {
        kinds |= PACKED;
    }
    (kinds, value.unwrap_or(0))
}

/// Two letters in a row, or one of a script with no case. But not `QX`, `EEQE` or `true`.
fn is_word(text: &str) -> bool {
    let is_word = |letters: &str| {
        letters.contains(|c: char| !c.is_lowercase() && !c.is_uppercase())
            || (letters.chars().count() >= 2 && letters.contains(|c| !"QqXxOo".contains(c)))
    };
    let is_cells = is_one_of(text, "true false") || text.chars().count() > 3 && is_packed_row(text);
    !is_cells && text.split(|c: char| !c.is_alphabetic()).any(is_word)
}

/// `0.25`, `0.25s`, `2e-05`, `8x8`, `1..8`, `10:20:30` or `2026-01-02`.
fn is_measure(text: &str) -> bool {
    let is_size = |mark: &str| {
        text.split_once(mark)
            .is_some_and(|(_, n)| n.parse::<u32>().is_ok_and(|n| n > 3))
    };
    let is_year = |part: &str| part.len() == 4 && part.starts_with("20");
    let is_fraction = text.trim_end_matches(['s', '%']).parse::<f64>().is_ok() && !is_digits(text);
    let is_time = text.contains(':') || text.split(['-', '/', '.']).any(is_year);
    text.starts_with(is_digit)
        && (is_fraction || is_time || ["x", "×", ".."].into_iter().any(is_size))
}
