//! Keeps the suspects: skipped lines that may be boards after all, such as `Result 5: 123450`.
//! `settle` decides about them, once it knows the other boards of the file.

use std::collections::HashMap;

use super::line::Line;
use super::lone_numbers::LoneNumbers;
use super::row::Row;
use super::words::{STATISTIC, first_word, mentions};
use crate::notation::read::scan::kind::Kind;
use crate::notation::read::scan::spelling::{is_digit, is_packed_list};
use crate::notation::read::scan::token::{Token, Tokens};
use crate::notation::read::thresholds::SMALLEST_SOLVABLE_N;

/// This many different labels are remembered. That is plenty, as a program has few print statements
/// for its boards.
const MOST_LABELS: usize = 16;

/// A number at the end of a title, whose digits could be a packed list.
pub struct LabelledNumber<'a> {
    pub line: usize,
    pub text: &'a str,
    /// The 5 of `Result 5: 123450`.
    pub ordinal: Option<usize>,
    /// Whether the words call the number a figure, as in `Nodes: 1024`.
    pub is_statistic: bool,
}

#[derive(Default)]
pub struct Suspects<'a> {
    pub numbers: Vec<LabelledNumber<'a>>,
    /// The first words of the lines that have a row.
    labels: Vec<&'a str>,
    /// The number and the first word of the latest line that has words.
    last_label: Option<(usize, &'a str)>,
    /// The line number and the first word of each list that was skipped. Such a list is empty, as
    /// in `Result 5: []`, or was taken for a heading, as in `Row: 0 1 2 3`.
    skipped_lists: Vec<(usize, &'a str)>,
    /// The line number of a heading such as `Row: 0 1 2 3`, if no row has followed it yet.
    lone_heading: Option<usize>,
    lone_numbers: LoneNumbers,
    /// The latest run of fillers that have the same width.
    fillers: Option<Fillers>,
    /// For each width, the line of the first run of fillers that is as high as it is wide. Such a
    /// run may be lines between boards, or an empty board, as four lines of `----` may.
    empty_boards: HashMap<usize, usize>,
}

struct Fillers {
    line: usize,
    width: usize,
    height: usize,
}

impl<'a> Suspects<'a> {
    pub fn note(&mut self, line: &Line<'a>) {
        self.lone_numbers.note(line);
        line.rows.iter().for_each(|row| self.note_row(row));
        if line.rows.is_empty() {
            self.fillers = None;
        }
        if line.rows.iter().any(|row| !row.is_filler) {
            self.lone_heading = None;
        }
        let Some(label) = first_word(&line.words) else {
            return self.note_pairs(line);
        };
        let number = line.words[0].line;
        self.last_label = Some((number, label));
        if !line.rows.is_empty() {
            self.add_label(label);
        } else if line.says_none || line.is_heading {
            self.skipped_lists.push((number, label));
            self.lone_heading = self.lone_heading.or(line.is_heading.then_some(number));
        } else {
            self.numbers.extend(labelled_number(&line.words));
        }
    }

    /// An outer bracket cuts `Found [(0, 1), (1, 3)]` into pieces, so the label came earlier.
    fn note_pairs(&mut self, piece: &Line) {
        let pair = piece
            .rows
            .iter()
            .chain(&piece.squares)
            .find(|row| row.width == 2);
        if let (Some((line, label)), Some(pair)) = (self.last_label, pair)
            && pair.line == line
        {
            self.add_label(label);
        }
    }

    fn add_label(&mut self, label: &'a str) {
        if self.labels.len() < MOST_LABELS && !self.labels.contains(&label) {
            self.labels.push(label);
        }
    }

    fn note_row(&mut self, row: &Row) {
        if !row.is_filler {
            self.fillers = None;
            return;
        }
        let width = row.atoms().map(|atom| atom.length()).sum();
        let run = self.fillers.take().filter(|run| run.width == width);
        let (line, height) = run.map_or((row.line, 1), |run| (run.line, run.height + 1));
        if height == width && width >= SMALLEST_SOLVABLE_N {
            self.empty_boards.entry(width).or_insert(line);
        }
        self.fillers = Some(Fillers {
            line,
            width,
            height,
        });
    }

    /// The lines of a lone number and of an empty board, in a text with so many `boards` of size n.
    pub fn lines(&self, n: usize, boards: usize) -> impl Iterator<Item = usize> + use<> {
        let empty_board = self.empty_boards.get(&n).copied();
        [self.lone_numbers.first(n, boards), empty_board]
            .into_iter()
            .flatten()
    }

    /// The line number of a skipped list that may be a wrong board. Either its label is one that
    /// the boards have too, or it is a heading with no row below it.
    pub fn skipped_list(&self) -> Option<usize> {
        let like_boards = self
            .skipped_lists
            .iter()
            .find(|(_, label)| self.labels.contains(label));
        like_boards.map(|&(line, _)| line).or(self.lone_heading)
    }
}

/// The number that ends a title, if it could be a packed list, as in `Board size?246135`. The
/// decimals of `Took 0.2413` do not count.
fn labelled_number<'a>(words: &[Token<'a>]) -> Option<LabelledNumber<'a>> {
    let (last, label) = words.split_last()?;
    let before_digits = last.text.trim_end_matches(is_digit);
    let text = &last.text[before_digits.len()..];
    let is_measure = last.is(Kind::WORD) && before_digits.starts_with(is_digit);
    (is_packed_list(text, None) && !is_measure).then(|| LabelledNumber {
        line: last.line,
        text,
        ordinal: label
            .last()
            .and_then(|end| end.text.trim_start_matches(|c| !is_digit(c)).parse().ok()),
        is_statistic: mentions(words, STATISTIC),
    })
}

#[cfg(test)]
mod tests {
    use crate::notation::read::testing::{assert_rule, assert_text_rule, cut};

    #[test]
    fn each_rule_takes_its_line() {
        assert_rule(
            |words| super::labelled_number(words).is_some(),
            "Board size?246135",
            "Took 0.2413",
        );
        let has_skipped_list = |text: &str| cut(text).titles.suspects.skipped_list().is_some();
        assert_text_rule(
            has_skipped_list,
            "Result 1: [1, 3, 0, 2]\nResult 2: []",
            "Result 1: [1, 3, 0, 2]\nRejected: []",
        );
        assert_text_rule(
            has_skipped_list,
            "Found [(0, 1), (1, 3), (2, 0), (3, 2)]\nFound []",
            "Found [[1, 3, 0, 2], [2, 0, 3, 1]]\nFound []",
        );
        assert_text_rule(
            has_skipped_list,
            "1 3 0 2\nRow: 0 1 2 3",
            "Row: 0 1 2 3\n1 3 0 2",
        );
        assert_text_rule(
            |text| cut(text).titles.suspects.lines(4, 1).eq([1]),
            "----\n----\n----\n----\n----",
            "----\n----\nNext\n----\n----",
        );
    }
}
