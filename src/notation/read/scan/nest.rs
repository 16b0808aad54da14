//! Stage 3: tokens to lines. A line keeps only its groups, wrapped or not. Other brackets are
//! passed on as they open and close, so that a list of a million boards is never held whole.

use crate::Error;
use crate::notation::read::scan::token::*;
use crate::notation::read::unreadable;

const DEEPEST: usize = 8;
const LONGEST_LINE: usize = 10_000;

pub enum Part<'a> {
    /// A line or a piece of one, with the bracket that is open around it.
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
    outer: Vec<Token<'a>>,
    /// The place in `line` of the last bracket to open, if no other has come since.
    group: Option<usize>,
    has_ink: bool,
}

impl<'a> Nest<'a> {
    pub fn take(&mut self, mut token: Token<'a>) -> Result<(), Error> {
        let closes = |opener: &Token| {
            ["()", "[]", "{}"]
                .iter()
                .any(|pair| pair.split_at(1) == (opener.text, token.text))
        };
        match (token.kinds, self.group.take()) {
            (CLOSE, Some(at)) if closes(&self.line[at]) && !has_rows(&self.line[at..]) => {
                self.line
                    .extract_if(at.., |token| token.is(LINE_END))
                    .count();
            }
            (OPEN | CLOSE, Some(at)) => {
                let inside = self.line.split_off(at + 1);
                let opener = self.line.pop();
                self.end_line(Some(Part::Boundary));
                self.outer.extend(opener);
                return inside
                    .into_iter()
                    .chain([token])
                    .try_for_each(|token| self.take(token));
            }
            (OPEN, None) if self.outer.len() == DEEPEST => {
                let cause = format!("brackets are nested past the limit of {DEEPEST}; remove some");
                return Err(unreadable(token.line, cause));
            }
            (OPEN, None) => self.group = Some(self.line.len()),
            (CLOSE, None) if self.outer.last().is_some_and(closes) => {
                self.end_line(Some(Part::Boundary));
                self.outer.pop();
                self.has_ink = true;
                return Ok(());
            }
            // `3)` numbers a board. Any other stray is a mark, which only a title may have.
            (CLOSE, None) if token.text == ")" && self.line.len() == 1 => token.kinds = COLON,
            (CLOSE, None) => token.kinds = MARKS | SLIP,
            (LINE_END, Some(at)) if is_prose(&self.line[at..]) => {
                self.line[at].kinds = QUOTE;
                return self.take(token);
            }
            (LINE_END, None) => {
                let is_blank = !std::mem::take(&mut self.has_ink);
                self.end_line(is_blank.then_some(Part::Blank));
                return Ok(());
            }
            (SEPARATOR, None)
                if self.line.len() > LONGEST_LINE && self.line[self.line.len() - 1].is(CLOSE) =>
            {
                self.end_line(None);
            }
            (_, group) => self.group = group,
        }
        self.has_ink = true;
        self.line.push(token);
        Ok(())
    }

    pub fn finish(&mut self) -> Result<(), Error> {
        if let Some(at) = self.group.take_if(|at| is_prose(&self.line[*at..])) {
            self.line[at].kinds = QUOTE;
        }
        if let Some(Token { line, text, .. }) =
            self.group.map(|at| self.line[at]).or(self.outer.pop())
        {
            return Err(unreadable(line, format!("this `{text}` is never closed")));
        }
        self.end_line(Some(Part::Boundary));
        Ok(())
    }

    fn end_line(&mut self, then: Option<Part<'a>>) {
        let around = self.outer.last().map(|opener| opener.text);
        if !self.line.is_empty() {
            // The next line is likely as long.
            let next = Vec::with_capacity(self.line.len().min(LONGEST_LINE));
            self.ready
                .push(Part::Line(std::mem::replace(&mut self.line, next), around));
        }
        self.ready.extend(then);
    }
}

/// Whether this is the end of a title that leaves a bracket open.
fn is_prose(group: &[Token]) -> bool {
    let ends_label = group[0].text == "("
        && !has(group, LINE_END)
        && count(group, NUMBER) < 2
        && has(group, COLON | WORD);
    ends_label || (group[0].text != "{" && starts(group, &[OPEN, WORD]))
}

/// Whether each line inside a bracket is a whole row or list, and no part of a wrapped one.
fn has_rows(inside: &[Token]) -> bool {
    let lines = inside.split(|token| token.is(LINE_END));
    let widths: Vec<usize> = lines
        .map(|line| count(line, ATOM))
        .filter(|&n| n > 0)
        .collect();
    let [width, _, ..] = widths[..] else {
        return false;
    };
    let is_even = widths.iter().all(|&other| other == width) && !has(inside, COLON);
    let fits = inside.iter().all(|token| token.value <= width);
    let is_whole = widths.len() >= width || has(inside, SMALL);
    count(inside, RULE) > 2 || (width > 1 && is_even && fits && is_whole)
}
