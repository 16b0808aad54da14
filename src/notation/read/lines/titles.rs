//! Records which lines were skipped as titles, and what they said.

use std::ops::RangeInclusive;

use super::line::Line;
use super::messages::{says_error, says_none};
use super::suspects::Suspects;

#[derive(Default)]
pub struct Titles<'a> {
    /// The numbers of the lines that were skipped as titles.
    pub lines: Vec<usize>,
    /// Whether the text has any words, in a title or beside a board.
    pub has_words: bool,
    /// Whether the text says that there is no solution.
    pub say_none: bool,
    /// The line of the first error message.
    pub error: Option<usize>,
    pub suspects: Suspects<'a>,
    /// The lines of the drafts that turned out to be no boards.
    pub set_aside: Vec<usize>,
}

impl<'a> Titles<'a> {
    /// Records what one line says. `last_row` is the number of the last line that had a row.
    pub fn note(&mut self, line: &Line<'a>, last_row: Option<usize>) {
        self.suspects.note(line);
        // Once there is a board, neither "no solution" nor an error message changes anything.
        let has_message = last_row.is_none() && !line.words.is_empty();
        let is_none = line.says_none || (has_message && says_none(&line.words));
        self.say_none |= is_none;
        self.has_words |= !line.words.is_empty();
        let (Some(first), []) = (line.words.first(), &line.rows[..]) else {
            return;
        };
        if has_message && says_error(&line.words) {
            self.error.get_or_insert(first.line);
        }
        // An outer bracket cuts a line into pieces, but the line must count as one title at most.
        let is_after = |earlier: Option<usize>| earlier.is_none_or(|line| first.line > line);
        let is_new_line = is_after(self.lines.last().copied()) && is_after(last_row);
        if is_new_line && !is_none {
            self.lines.push(first.line);
        }
    }

    /// Stops counting these lines as titles, because they hold a board after all. They must be the
    /// latest lines.
    pub fn take_back(&mut self, lines: RangeInclusive<usize>) {
        while self.lines.pop_if(|title| lines.contains(title)).is_some() {}
    }
}

#[cfg(test)]
mod tests {
    use crate::notation::read::testing::cut;

    #[test]
    fn a_title_has_words_and_no_board() {
        assert_eq!(
            cut("Mine\nall = [[1, 3, 0, 2]] done\nEnd").titles.lines,
            [1, 3]
        );
    }

    #[test]
    fn a_message_counts_only_before_the_first_board() {
        let before = cut("No solution\nError\n1 3 0 2").titles;
        assert_eq!((before.say_none, before.error), (true, Some(2)));
        let after = cut("1 3 0 2\nNo solution\nError").titles;
        assert_eq!((after.say_none, after.error), (false, None));
    }
}
