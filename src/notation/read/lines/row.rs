//! A row, and the rows that only decorate a board.

use std::ops::Deref;

use itertools::Itertools;

use crate::notation::read::scan::kind::Kind;
use crate::notation::read::scan::token::{Token, Tokens};

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Form {
    Bare,
    Bracketed,
    /// In Scala's `List(…)`.
    Scala,
    /// Surely a row and a column.
    Pair,
    /// The same, in a sentence of its own, whose verb may be one of searching.
    Sentence {
        is_search: bool,
    },
}

#[derive(Clone)]
pub struct Row<'a> {
    pub line: usize,
    pub form: Form,
    /// The number of atoms.
    pub width: usize,
    /// It is an empty row, or else a line between boards or a prompt.
    pub is_filler: bool,
    /// It stood in round brackets, with no collection's name.
    pub is_round: bool,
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
        Self {
            line: tokens.first().map_or(1, |first| first.line),
            form,
            width: tokens.count(Kind::ATOM),
            is_filler: is_prompt(&tokens) || is_one_plain_mark(&tokens),
            is_round: false,
            tokens,
        }
    }

    /// For a row that may have no token to tell its line.
    pub fn on_line(self, line: usize) -> Self {
        Self { line, ..self }
    }

    pub fn into_tokens(self) -> Vec<Token<'a>> {
        self.tokens
    }
}

/// Prolog's `?-`, or Python's `...`
fn is_prompt(tokens: &[Token]) -> bool {
    matches!(tokens, [only] if ["?-", "..."].contains(&only.text))
}

/// `-----`, `* * * *`, `>` or `;;;;`. Dots and queens are always cells.
fn is_one_plain_mark(tokens: &[Token]) -> bool {
    let mut marks = tokens.atoms().flat_map(|atom| atom.text.chars());
    let is_plain = |c: char| !c.is_alphanumeric() && !matches!(c, '.' | '·' | '♛' | '♕');
    marks
        .next()
        .is_none_or(|first| is_plain(first) && marks.all(|c| c == first))
}

/// `+---+`, `|---|:-:|` or `┌─┐`. A line of one mark is not settled here: it may be an empty row.
pub fn is_frame(row: &Row) -> bool {
    let marks = || row.atoms().flat_map(|atom| atom.text.chars());
    let is_box_drawing = |c: char| ('─'..='╿').contains(&c);
    let has_corners = || marks().filter(|&c| c == '+').count() > 1 && !marks().all_equal();
    let is_table_rule = || {
        row.has(Kind::BAR)
            && row.joined().contains("--")
            && row.atoms().any(|atom| atom.text.len() > 1)
    };
    marks().all(|c| is_box_drawing(c) || "+=~-_:".contains(c))
        && (marks().any(is_box_drawing) || has_corners() || is_table_rule())
}

/// The `,` of `],`, which is left on a line of its own inside brackets.
pub fn is_punctuation(row: &Row) -> bool {
    row.form == Form::Bare && row.width == 0 && !row.is_empty() && !row.has(Kind::BAR)
}

#[cfg(test)]
mod tests {
    use crate::notation::read::testing::{assert_row_rule, assert_rule};

    #[test]
    fn each_rule_takes_its_line() {
        assert_rule(super::is_prompt, "...", "....");
        assert_rule(super::is_one_plain_mark, "* * * *", ". . . .");
        assert_row_rule(super::is_frame, "+---+", "-----");
        assert_row_rule(super::is_frame, "|---|:-:|", "| - | - |");
        assert_row_rule(super::is_frame, "┌─┐", "│ ♛ │");
        assert_row_rule(super::is_punctuation, ",", "| |");
    }
}
