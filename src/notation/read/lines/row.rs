//! A row, and the ways in which one piece of text is several rows.

use std::ops::Deref;

use itertools::Itertools;

use crate::notation::read::scan::token::*;

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Form {
    Bare,
    Bracketed,
    /// In Scala's `List(…)`.
    Scala,
    /// Surely a row and a column.
    Pair,
    /// The same, in a sentence of its own, and whether its verb is one of searching.
    Sentence(bool),
}

#[derive(Clone)]
pub struct Row<'a> {
    pub line: usize,
    pub form: Form,
    /// The number of atoms.
    pub width: usize,
    /// `;;;;`, `-----`, `* * * *` or `>`: an empty row, or else a line between boards or a prompt.
    pub is_filler: bool,
    tokens: Vec<Token<'a>>,
}

impl<'a> Deref for Row<'a> {
    type Target = [Token<'a>];

    fn deref(&self) -> &[Token<'a>] {
        &self.tokens
    }
}

impl<'a> Row<'a> {
    pub fn new(form: Form, tokens: impl Into<Vec<Token<'a>>>) -> Self {
        let tokens: Vec<Token<'a>> = tokens.into();
        let line = tokens.first().map_or(1, |first| first.line);
        Self {
            line,
            form,
            width: count(&tokens, ATOM),
            is_filler: is_filler(&tokens),
            tokens,
        }
    }

    /// The rows of `"Q..", "..Q"`, of `Q.., ..Q` or of `0 1; 1 0`.
    pub fn into_parts(mut self) -> Vec<Self> {
        if self.width == self.len() {
            return vec![self];
        }
        let quotes = self.iter().positions(|token| token.is(QUOTE)).collect_vec();
        let strings = quotes
            .iter()
            .tuples()
            .map(|(&open, &close)| &self[open + 1..close]);
        let mut parts = strings.collect_vec();
        let quoted: usize = parts.iter().map(|part| count(part, ATOM)).sum();
        if quoted < self.width || parts.iter().all(|part| joined(part).chars().count() < 2) {
            // NumPy's `' ' 'Q'` has nothing but its quotes to show an empty cell.
            let is_spaced = !has(&self, SEPARATOR) && self.width > 0;
            for (&at, _) in quotes
                .iter()
                .tuples()
                .filter(|&(a, b)| is_spaced && a + 1 == *b)
            {
                (self.tokens[at].kinds, self.tokens[at].text) = (MARKS, ".");
            }
            self.tokens.retain(|token| !token.is(QUOTE));
            self = Self {
                line: self.line,
                ..Self::new(self.form, self.tokens)
            };
            parts = parted(&self);
        }
        match parts[..] {
            [] if self.is_empty() && !quotes.is_empty() => Vec::new(),
            [] => vec![self],
            [only] => vec![Self::new(self.form, only)],
            _ => parts
                .iter()
                .map(|&part| Self::new(Form::Bare, part))
                .collect(),
        }
    }
}

fn parted<'t, 'a>(tokens: &'t [Token<'a>]) -> Vec<&'t [Token<'a>]> {
    let inner = trimmed(tokens, |token| !token.is(ATOM));
    let Some(mark) = ["|", ";", ","]
        .into_iter()
        .find(|mark| has_text(inner, mark))
    else {
        return Vec::new();
    };
    let parts = inner
        .split(|token| token.text == mark)
        .filter(|part| !part.is_empty());
    let height = parts.clone().count();
    let is_row = |part: &[Token]| match part {
        [one] if mark == "|" || one.is(PACKED) => height > 3 && one.end() - one.x == height,
        [one] => one.is(MARKS) && one.end() > one.x + 1 && !is_one_of(one.text, "true false"),
        _ if mark == "|" => has_text(part, ","),
        _ => count(part, ATOM) > 1 && part.iter().all(|token| token.is(ATOM) || token.text == ","),
    };
    if parts.clone().all(is_row) {
        parts.collect()
    } else {
        Vec::new()
    }
}

pub fn trimmed<'t, 'a>(tokens: &'t [Token<'a>], is_padding: fn(&Token) -> bool) -> &'t [Token<'a>] {
    let start = tokens.iter().position(|token| !is_padding(token));
    let end = tokens.iter().rposition(|token| !is_padding(token));
    start
        .zip(end)
        .map_or(&[], |(start, end)| &tokens[start..=end])
}

fn is_filler(tokens: &[Token]) -> bool {
    let mut marks = atoms(tokens).flat_map(|atom| atom.text.chars());
    let is_plain = |c: char| !c.is_alphanumeric() && !matches!(c, '.' | '·' | '♛' | '♕');
    let is_prompt = matches!(tokens, [only] if ["?-", "..."].contains(&only.text));
    is_prompt
        || marks
            .next()
            .is_none_or(|first| is_plain(first) && marks.all(|c| c == first))
}
