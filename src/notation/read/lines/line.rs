//! Splits a line into rows and words. In doubt it refuses the line, because a skipped board is
//! worse than a refusal.

use super::group::{Group, Meaning, are_bracketed_cells, unbracket_cells};
use super::label::{AfterLabel, after_label, label_length, prefix_length};
use super::lookalike::could_be_board;
use super::pairs;
use super::row::{Form, Row};
use crate::Error;
use crate::notation::read::fault::{quoted, unreadable};
use crate::notation::read::scan::kind::Kind;
use crate::notation::read::scan::token::{Token, Tokens};
use crate::notation::read::thresholds::SHORTEST_LIKELY_ROW;

/// Only this many tokens before a group are used as its label. The bound keeps a line with many
/// groups fast.
const LONGEST_GROUP_LABEL: usize = 8;

#[derive(Default)]
pub struct Line<'a> {
    pub rows: Vec<Row<'a>>,
    /// Squares that stand among words, as in `row 0, column 5`. `scattered` decides later whether
    /// they make a board.
    pub squares: Vec<Row<'a>>,
    pub words: Vec<Token<'a>>,
    /// Whether the line has an empty collection of boards, such as `solutions = []` or `Set()`.
    pub says_none: bool,
    /// Whether the line only numbers the rows, as `Row: 1 2 3 4` does.
    pub is_heading: bool,
}

/// Splits one line into its rows and its words. `around` is the outer bracket that the line is in.
pub fn classify<'a>(mut tokens: Vec<Token<'a>>, around: Option<&str>) -> Result<Line<'a>, Error> {
    let mut line = Line::default();
    if is_only_cells(&tokens) {
        line.rows.push(Row::new(Form::Bare, tokens));
    } else if is_heading_in_r(&tokens) {
        // The heading is dropped, so the line has neither rows nor words.
    } else if let Some((label, pairs)) = pairs_after_label(&tokens) {
        line.take_words(&tokens[..label])?;
        line.words
            .extend(tokens[label..].iter().filter(|token| token.is(Kind::WORD)));
        line.squares = pairs;
    } else {
        if around.is_none() && are_bracketed_cells(&tokens) {
            unbracket_cells(&mut tokens);
        }
        match line.take_groups(&mut tokens, around)? {
            0 => line.take_text(tokens)?,
            taken => line.take_words(&tokens[taken..])?,
        }
    }
    Ok(line)
}

/// Whether the line has only one-character cells and bars, as in `. Q . .` or `| 0 | 1 | 0 | 0 |`.
fn is_only_cells(line: &[Token]) -> bool {
    let is_cell =
        |token: &Token| token.is(Kind::MARKS | Kind::BIT | Kind::BAR) && token.text.len() == 1;
    line.len() >= SHORTEST_LIKELY_ROW && line.iter().all(is_cell)
}

/// Whether the line is the heading that R prints above a matrix: `[,1] [,2] [,3] [,4]`.
fn is_heading_in_r(line: &[Token]) -> bool {
    line.starts_as(&[Kind::OPEN, Kind::SEPARATOR, Kind::ONE, Kind::CLOSE])
}

/// Finds the pairs in a line such as `Solution 1: (0,1) (1,3) (2,0) (3,2)`. Returns the number of
/// tokens in the label, which may be 0, and the pairs.
fn pairs_after_label<'a>(line: &[Token<'a>]) -> Option<(usize, Vec<Row<'a>>)> {
    let after_colon = line.place_of(Kind::COLON).map(|colon| colon + 1);
    let mut labels = [Some(0), after_colon, line.place_of(Kind::OPEN)]
        .into_iter()
        .flatten();
    labels.find_map(|label| Some((label, pairs::find(&line[label..])?)))
}

/// How many tokens after a FEN position still belong to it. The usual `w - - 0 1` gives 5.
fn fen_fields(after: &[Token]) -> usize {
    const FIELDS: usize = 5;
    match after.first() {
        Some(turn) if ["w", "b"].contains(&turn.text) => after
            .iter()
            .take(FIELDS)
            .take_while(|field| field.is(Kind::ATOM))
            .count(),
        _ => 0,
    }
}

impl<'a> Line<'a> {
    /// Takes each row that is in brackets or in FEN, and the words before it. Returns how many
    /// tokens it has used, which is 0 if it took nothing.
    fn take_groups(
        &mut self,
        line: &mut [Token<'a>],
        around: Option<&str>,
    ) -> Result<usize, Error> {
        let (mut taken, mut end) = (0, 0);
        while let Some(skipped) = line[end..].place_of(Kind::OPEN | Kind::FEN) {
            let start = end + skipped;
            let meaning = if line[start].is(Kind::FEN) {
                end = start + 1 + fen_fields(&line[start + 1..]);
                Meaning::Row(Row::new(Form::Bare, [line[start]]))
            } else {
                end = line[start..]
                    .place_of(Kind::CLOSE)
                    .map_or(line.len(), |close| start + close + 1);
                let before = &line[taken.max(start.saturating_sub(LONGEST_GROUP_LABEL))..start];
                Group::new(before, &line[start..end], line.get(end)).meaning(around)
            };
            match meaning {
                Meaning::Row(row) => self.rows.push(row),
                Meaning::Pairs(pairs) => self.rows.extend(pairs),
                Meaning::NoBoards => self.says_none = true,
                Meaning::Nothing => {}
                Meaning::Remark => {
                    line[start].retype(Kind::WORD);
                    line[end - 1].retype(Kind::COLON);
                    continue;
                }
            }
            self.take_words(&line[taken..start])?;
            taken = end;
        }
        Ok(taken)
    }

    /// Takes a line that has no row in brackets. The line is one of these:
    ///
    /// - a row, such as `1 3 0 2`
    /// - a label and a row, such as `Solution 1: 1 3 0 2`
    /// - a square in a sentence, such as `row 0, column 5`
    /// - a title, such as `Homework 3`
    fn take_text(&mut self, mut line: Vec<Token<'a>>) -> Result<(), Error> {
        let Some(length) = label_length(&line) else {
            self.words.extend(line.drain(..prefix_length(&line)));
            if !line.is_empty() {
                self.rows.push(Row::new(Form::Bare, line));
            }
            return Ok(());
        };
        let (label, rest) = (&line[..length], Row::new(Form::Bare, &line[length..]));
        match after_label(label, &rest) {
            AfterLabel::Row => {
                self.rows.push(rest);
                self.take_words(label)
            }
            AfterLabel::Heading => {
                self.is_heading = true;
                self.take_words(label)
            }
            AfterLabel::Words => {
                self.squares.extend(pairs::find_in_sentence(&line));
                self.take_words(&line)
            }
        }
    }

    /// Takes tokens as words, which will be skipped. Refuses them if they could be a board, as
    /// `2 0 3 1 comes next` could.
    fn take_words(&mut self, text: &[Token<'a>]) -> Result<(), Error> {
        self.words.extend(text.atoms());
        match text.atoms().next() {
            Some(first) if could_be_board(text) || pairs::are_damaged(text) => {
                let word = text.atoms().find(|atom| atom.is(Kind::WORD));
                let word = quoted(word.unwrap_or(first).text);
                let advice =
                    "give a board a line of its own, or put it in brackets or after a colon";
                let cause = format!("{word} stands among what looks like a board; {advice}");
                Err(unreadable(first.line, cause))
            }
            _ => Ok(()),
        }
    }
}

#[cfg(test)]
mod tests {
    use itertools::Itertools;

    use super::{Tokens, classify};
    use crate::notation::read::testing::{assert_rule, tokens};

    #[test]
    fn each_rule_takes_its_line() {
        assert_rule(super::is_only_cells, "| 0 | 1 | 0 | 0 |", "1 3 0 2");
        assert_rule(
            super::is_heading_in_r,
            "[,1] [,2] [,3] [,4]",
            "[1,] 0 1 0 0",
        );
        assert_rule(
            |line| super::pairs_after_label(line).is_some(),
            "Solution 1: (0,1) (1,3) (2,0) (3,2)",
            "Solution 1: (0,1) (1,3)",
        );
        assert_rule(
            |after| super::fen_fields(after) == 5,
            "w - - 0 1",
            "0 1 2 3 4",
        );
    }

    #[test]
    fn a_line_is_parted_into_rows_and_words_or_refused() {
        let parted = |text| {
            let line = classify(tokens(text), None).ok()?;
            Some((
                line.rows.iter().map(|row| row.joined()).join(" "),
                line.words.joined(),
            ))
        };
        let expect = |rows: &str, words: &str| Some((rows.to_owned(), words.to_owned()));
        assert_eq!(
            parted("Found [1, 3] and [2, 0]"),
            expect("13 20", "Foundand")
        );
        assert_eq!(parted("Row 0: [ ][Q][ ][ ]"), expect(".Q..", "Row0"));
        assert_eq!(parted("Row 2: - - - -"), expect("----", "Row2"));
        assert_eq!(parted("Total: ----"), expect("", "Total----"));
        assert_eq!(parted("2 0 3 1 comes next"), None);
    }
}
