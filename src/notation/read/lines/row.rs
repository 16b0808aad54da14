//! The type `Row`, and the tests for rows that only decorate a board, such as `+---+`.

use std::ops::Deref;

use itertools::Itertools;

use crate::notation::read::scan::kind::Kind;
use crate::notation::read::scan::token::{Token, Tokens};

/// How a row was written.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Form {
    /// Without brackets, as in `1 3 0 2`.
    Bare,
    /// In brackets, as in `[1, 3, 0, 2]`.
    Bracketed,
    /// In Scala's `List(…)`.
    Scala,
    /// As a pair that is known to be a row and a column, such as one of `(0,1) (1,3) (2,0)`.
    Pair,
    /// As a pair in a sentence of its own, such as `row 0, column 5`.
    Sentence {
        /// Whether the sentence sounds like a step of a search, as `Trying row 1, column 2` does.
        is_search: bool,
    },
}

#[derive(Clone)]
pub struct Row<'a> {
    pub line: usize,
    pub form: Form,
    /// The number of atoms.
    pub width: usize,
    /// Whether the row is a filler, such as `- - - -`. A bare prompt such as `?-` counts as one
    /// too.
    pub is_filler: bool,
    /// Whether the row stood in round brackets without a collection's name, as `(1, 3)` does.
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

    /// Sets the line number. A row with no tokens, such as `[]`, has no other way to know it.
    pub fn on_line(self, line: usize) -> Self {
        Self { line, ..self }
    }

    pub fn into_tokens(self) -> Vec<Token<'a>> {
        self.tokens
    }
}

/// Whether the row is only a prompt: Prolog's `?-`, or Python's `...`.
fn is_prompt(tokens: &[Token]) -> bool {
    matches!(tokens, [only] if ["?-", "..."].contains(&only.text))
}

/// Whether the row has no mark but one repeated sign, as in `-----`, `* * * *`, `>` or `;;;;`. Dots
/// and queens do not count, because they are always cells.
fn is_one_plain_mark(tokens: &[Token]) -> bool {
    let mut marks = tokens.atoms().flat_map(|atom| atom.text.chars());
    let is_plain = |c: char| !c.is_alphanumeric() && !matches!(c, '.' | '·' | '♛' | '♕');
    marks
        .next()
        .is_none_or(|first| is_plain(first) && marks.all(|c| c == first))
}

/// Whether the row is a line of a grid's frame, such as `+---+`, `|---|:-:|` or `┌─┐`. A plain
/// `-----` does not count, because it may be an empty row.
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

/// Whether the row is only punctuation. An example is the `,` of `],`, which is left over after an
/// outer bracket closes.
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
