//! What leads a line: a label, an ordinal, a bullet or a comment's prefix.

use crate::notation::read::lines::words::{BOARD, mentions};
use crate::notation::read::scan::token::*;

/// The place of the last real word, or 0 for a line that is a label or a heading without one.
pub fn last_word(text: &[Token]) -> Option<usize> {
    let word = text.iter().rposition(|token| token.is(WORD));
    word.or_else(|| (starts_with_name(text) || is_heading(text)).then_some(0))
}

/// `n = 8`, `Q 1:` or `"n": 8`, but not the cells `Q : : :`.
fn starts_with_name(text: &[Token]) -> bool {
    let name = &text[usize::from(text[0].is(QUOTE))..];
    let is_named = starts(name, &[ATOM, COLON]) || starts(name, &[ATOM, NUMBER | QUOTE, COLON]);
    let are_cells =
        || !has(text, NUMBER) && (count(text, COLON) > 1 || joined(text).contains([':', '=']));
    is_named && name[0].text.starts_with(char::is_alphabetic) && !are_cells()
}

/// `None`, `#1`, `1-`, `3 s`, `8 x 8` or `-- 1 --`, alone on a line.
fn is_heading(text: &[Token]) -> bool {
    match text {
        [only] if only.text.starts_with(char::is_alphabetic) => {
            only.is(UNSET) || is_one_of(only.text, "true false")
        }
        [only] => {
            let ordinal = only.text.strip_prefix('#').or(only.text.strip_suffix('-'));
            ordinal.is_some_and(|digits| is_digits(digits) && !digits.starts_with('0'))
        }
        [number, unit] => number.is(NUMBER) && unit.text == "s",
        [left, _, right] if left.text == right.text => {
            starts(text, &[SMALL, MARKS]) || (starts(text, &[MARKS, NUMBER]) && left.text.len() > 1)
        }
        _ => false,
    }
}

/// A label ends at a colon, at the dash of `Solution 1 -`, or where a list with commas starts.
pub fn label_length(text: &[Token], last_word: usize) -> usize {
    let ends_label = |&at: &usize| text[at].is(COLON) || text[at].text.ends_with('>');
    let after = (last_word..text.len()).find(ends_label);
    let is_list = |at: usize| count(&text[at..], ATOM) > 3 && only(&text[at..], NUMBER);
    let is_value = |at: usize| text[at].text == "=" && starts(&text[at + 1..], &[NUMBER, COLON]);
    let second = text.get(last_word + 2).map(|token| token.text);
    match (after.or((0..last_word).rfind(ends_label)), second) {
        (Some(colon), _) if is_value(colon) => colon + 3,
        (Some(colon), _) => colon + 1,
        (_, Some("-")) if is_list(last_word + 3) => last_word + 3,
        (_, Some(",")) if is_list(last_word + 1) && !has(text, LARGE) => last_word + 1,
        _ => text.len(),
    }
}

/// The length of a leading `3:`, `#3:` or `3.`, of a comment's `//`, or of a bullet before a list.
pub fn numbering(text: &[Token]) -> usize {
    let (first, rest) = (text[0].text, &text[1..]);
    let is_ordinal = |text: &str| is_digits(text.trim_start_matches('#'));
    if starts(rest, &[COLON]) && is_ordinal(first) {
        let is_pair = rest.len() == 2 && rest[1].is(NUMBER) && rest[1].text.len() < 4;
        let is_chain = has_text(&rest[1..], rest[0].text);
        return if is_pair || is_chain { 0 } else { 2 };
    }
    let is_list =
        || count(rest, ATOM) > 2 && only(rest, NUMBER | SQUARE) && has(rest, SMALL | SQUARE);
    // NumPy's `1. 0. 0.` are cells.
    let is_plain = |next: &Token| {
        next.is(ATOM)
            && (next.text.trim_matches('.') == next.text
                || next.text.contains('Q') && rest.len() > 2)
    };
    match first.strip_suffix('.').ok_or(first) {
        Ok(number) => usize::from(is_ordinal(number) && rest.first().is_some_and(is_plain)),
        Err("//" | "///") => 1 + usize::from(starts(rest, &[RULE]) && rest[0].x == text[0].end()),
        Err("#" | "%" | ">" | "-" | "--" | "*" | "•") => usize::from(is_list()),
        Err(_) => 0,
    }
}

/// `Board 3:`, as against `Solutions:` or `n = 3:`.
pub fn is_board_label(label: &[Token]) -> bool {
    let mut last = atoms(label).rev();
    let is_numbered = last.next().is_some_and(|end| end.text.ends_with(is_digit));
    is_numbered && mentions(last.next().as_slice(), BOARD)
}
