//! Keeps the suspects: titles that may be boards after all, such as `Result 5: 123450`. `settle`
//! decides about them, once it knows the other boards of the file.

use super::line::Line;
use super::words::{STATISTIC, first_word, mentions};
use crate::notation::read::scan::kind::Kind;
use crate::notation::read::scan::spelling::{is_digit, is_packed_list};
use crate::notation::read::scan::token::Token;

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
    /// The line number and the first word of each list that was skipped. Such a list is empty, as
    /// in `Result 5: []`, or was taken for a heading, as in `Row: 0 1 2 3`.
    skipped_lists: Vec<(usize, &'a str)>,
    /// The line number of a heading such as `Row: 0 1 2 3`, if no row has followed it yet.
    lone_heading: Option<usize>,
}

impl<'a> Suspects<'a> {
    pub fn note(&mut self, line: &Line<'a>) {
        if line.rows.iter().any(|row| !row.is_filler) {
            self.lone_heading = None;
        }
        let Some(label) = first_word(&line.words) else {
            return;
        };
        let number = line.words[0].line;
        if !line.rows.is_empty() {
            if self.labels.len() < MOST_LABELS && !self.labels.contains(&label) {
                self.labels.push(label);
            }
        } else if line.says_none || line.is_heading {
            self.skipped_lists.push((number, label));
            self.lone_heading = self.lone_heading.or(line.is_heading.then_some(number));
        } else {
            self.numbers.extend(labelled_number(&line.words));
        }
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
            "1 3 0 2\nRow: 0 1 2 3",
            "Row: 0 1 2 3\n1 3 0 2",
        );
    }
}
