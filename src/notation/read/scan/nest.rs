//! Gathers tokens into lines, and follows the brackets.
//!
//! A group stays whole in one line, even if the text wraps it, as in `[1, 3, ⏎ 0, 2]`. An outer
//! bracket is not kept in any line. It becomes a `Part::Boundary`, and what it holds is passed on
//! line by line. So a list of a million boards is never held whole.
//!
//! For example, `all = [[1, 3], [2, 0]]` gives the line `all =`, a boundary, the line
//! `[1, 3], [2, 0]` and another boundary.

use std::mem;

use super::kind::Kind;
use super::token::{Token, Tokens};
use crate::Error;
use crate::notation::read::fault::unreadable;

const DEEPEST: usize = 8;
/// A line of groups with more tokens than this is passed on in pieces.
const LONGEST_LINE: usize = 10_000;

pub enum Part<'a> {
    /// The tokens of a line, or of a piece of one, and the innermost outer bracket around them.
    Line(Vec<Token<'a>>, Option<&'a str>),
    Blank,
    /// An outer bracket opens or closes, or the text ends.
    Boundary,
}

#[derive(Default)]
pub struct Nest<'a> {
    /// The parts that are ready for the next stage.
    pub ready: Vec<Part<'a>>,
    line: Vec<Token<'a>>,
    /// The outer brackets that are open, with the innermost last.
    outer: Vec<Token<'a>>,
    /// The index in `line` of an open bracket that may still turn out to start a group.
    group: Option<usize>,
    /// Whether the current line of the text has had any token, and so is not blank.
    has_ink: bool,
}

impl<'a> Nest<'a> {
    pub fn take(&mut self, mut token: Token<'a>) -> Result<(), Error> {
        match (token.kind, self.group.take()) {
            (Kind::CLOSE, Some(at))
                if closes(&token, &self.line[at]) && !has_rows(&self.line[at..]) =>
            {
                self.unwrap_lines_from(at);
            }
            (Kind::OPEN | Kind::CLOSE, Some(at)) => return self.make_outer(at, token),
            (Kind::OPEN, None) if self.outer.len() == DEEPEST => {
                let cause = format!("brackets are nested past the limit of {DEEPEST}; remove some");
                return Err(unreadable(token.line, cause));
            }
            (Kind::OPEN, None) => self.group = Some(self.line.len()),
            (Kind::CLOSE, None) if self.outer.last().is_some_and(|outer| closes(&token, outer)) => {
                self.end_line(Some(Part::Boundary));
                self.outer.pop();
                self.has_ink = true;
                return Ok(());
            }
            // The `)` of the ordinal `3)` acts as a colon. Any other unmatched bracket becomes a
            // mark, which is harmless in a title but damages a board.
            (Kind::CLOSE, None) if token.text == ")" && self.line.len() == 1 => {
                token.retype(Kind::COLON)
            }
            (Kind::CLOSE, None) => token.retype(Kind::MARKS | Kind::SLIP),
            (Kind::LINE_END, Some(at)) if is_prose(&self.line[at..]) => {
                self.line[at].retype(Kind::QUOTE);
                return self.take(token);
            }
            (Kind::LINE_END, None) => {
                let is_blank = !mem::take(&mut self.has_ink);
                self.end_line(is_blank.then_some(Part::Blank));
                return Ok(());
            }
            (Kind::SEPARATOR, None) if self.is_long_and_between_groups() => self.end_line(None),
            (_, group) => self.group = group,
        }
        self.has_ink = true;
        self.line.push(token);
        Ok(())
    }

    pub fn finish(&mut self) -> Result<(), Error> {
        if let Some(at) = self.group.take_if(|at| is_prose(&self.line[*at..])) {
            self.line[at].retype(Kind::QUOTE);
        }
        let unclosed = self.group.map(|at| self.line[at]).or(self.outer.pop());
        if let Some(Token { line, text, .. }) = unclosed {
            return Err(unreadable(line, format!("this `{text}` is never closed")));
        }
        self.end_line(Some(Part::Boundary));
        Ok(())
    }

    fn unwrap_lines_from(&mut self, at: usize) {
        let line_ends = self.line.extract_if(at.., |token| token.is(Kind::LINE_END));
        line_ends.for_each(drop);
    }

    /// Makes the bracket at `at` an outer bracket. The tokens after it were gathered as a group, so
    /// they are taken again, this time as lines.
    fn make_outer(&mut self, at: usize, next: Token<'a>) -> Result<(), Error> {
        let inside = self.line.split_off(at + 1);
        let opener = self.line.pop();
        self.end_line(Some(Part::Boundary));
        self.outer.extend(opener);
        inside
            .into_iter()
            .chain([next])
            .try_for_each(|token| self.take(token))
    }

    fn is_long_and_between_groups(&self) -> bool {
        self.line.len() > LONGEST_LINE && self.line.last().is_some_and(|last| last.is(Kind::CLOSE))
    }

    fn end_line(&mut self, then: Option<Part<'a>>) {
        let around = self.outer.last().map(|opener| opener.text);
        if !self.line.is_empty() {
            // The next line is likely as long.
            let next = Vec::with_capacity(self.line.len().min(LONGEST_LINE));
            self.ready
                .push(Part::Line(mem::replace(&mut self.line, next), around));
        }
        self.ready.extend(then);
    }
}

fn closes(closer: &Token, opener: &Token) -> bool {
    matches!(
        (opener.text, closer.text),
        ("(", ")") | ("[", "]") | ("{", "}")
    )
}

/// Whether an unclosed bracket is only part of a title, as the `(8 queens` of `Results (8 queens`
/// is. Such a bracket ends with its line. The `(1, 3,` of a wrapped list goes on to the next line.
fn is_prose(group: &[Token]) -> bool {
    let is_remark = group[0].text == "("
        && !group.has(Kind::LINE_END)
        && group.count(Kind::NUMBER) <= 1
        && group.has(Kind::COLON | Kind::WORD);
    is_remark || (group[0].text != "{" && group.starts_as(&[Kind::OPEN, Kind::WORD]))
}

/// Whether the lines inside a bracket are separate rows, and not one wrapped list. Examples are
/// `[0 1 ⏎ 1 0]` and MiniZinc's `[| 0, 1 ⏎ | 1, 0 |]`.
fn has_rows(inside: &[Token]) -> bool {
    const BARS_OF_ONE_ROW: usize = 2;
    let lines = inside.split(|token| token.is(Kind::LINE_END));
    let widths: Vec<usize> = lines
        .map(|line| line.count(Kind::ATOM))
        .filter(|&n| n > 0)
        .collect();
    let [width, _, ..] = widths[..] else {
        return false;
    };
    let is_even = widths.iter().all(|&other| other == width) && !inside.has(Kind::COLON);
    let fits = inside.iter().all(|token| token.value <= width);
    let is_whole = widths.len() >= width || inside.has(Kind::SMALL);
    inside.count(Kind::BAR) > BARS_OF_ONE_ROW || (width > 1 && is_even && fits && is_whole)
}

#[cfg(test)]
mod tests {
    use itertools::Itertools;

    use super::{Nest, Part, has_rows, is_prose};
    use crate::notation::read::testing::{assert_rule, tokens};

    #[test]
    fn each_rule_takes_its_bracket() {
        assert_rule(is_prose, "(8 queens", "(1, 3,");
        assert_rule(has_rows, "[| 0, 1\n | 1, 0 |", "[0 2 4\n 1 3");
        assert_rule(has_rows, "[0 1\n1 0", "[5 1\n4 0");
    }

    #[test]
    fn groups_stay_in_their_line_and_outer_brackets_are_boundaries() {
        let mut nest = Nest::default();
        for token in tokens("all = [[1,\n3], [2]]\n\nend") {
            nest.take(token).unwrap();
        }
        nest.finish().unwrap();
        let shown = |part: &Part| match part {
            Part::Line(line, _) => line.iter().map(|token| token.text).join(""),
            Part::Blank => "blank".to_owned(),
            Part::Boundary => "¦".to_owned(),
        };
        assert_eq!(
            nest.ready.iter().map(shown).join(" "),
            "all= ¦ [1,3],[2] ¦ blank end ¦"
        );
    }
}
