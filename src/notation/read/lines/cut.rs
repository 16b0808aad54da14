//! Stage 4: lines to blocks of rows. Blank lines, titles and outer brackets end a block.

use std::mem::take;

use itertools::Itertools;

use crate::Error;
use crate::notation::read::lines::line::{Sorted, sort};
use crate::notation::read::lines::row::{Form, Row};
use crate::notation::read::lines::words::{PLACE, mentions, says_error, says_none};
use crate::notation::read::scan::nest::Part;
use crate::notation::read::scan::token::*;
use crate::notation::read::unreadable;

/// What the lines of words came to.
#[derive(Default)]
pub struct Titles {
    pub lines: Vec<usize>,
    /// In a title, or beside a board.
    pub has_words: bool,
    pub say_none: bool,
    /// The line of the first error message.
    pub error: Option<usize>,
}

#[derive(Default)]
pub struct Cut<'a> {
    /// The blocks that are ready for the next stage.
    pub ready: Vec<Vec<Row<'a>>>,
    pub titles: Titles,
    block: Vec<Row<'a>>,
    /// Single rows between blank lines, as in a double-spaced grid.
    spaced_out: Vec<Row<'a>>,
    /// Squares among words, and the words of the first.
    squares: Vec<Row<'a>>,
    words: Vec<Token<'a>>,
    last_row: usize,
    after_blank: bool,
}

impl<'a> Cut<'a> {
    pub fn take(&mut self, part: Part<'a>) -> Result<(), Error> {
        match part {
            Part::Line(line, around) => self.take_line(sort(line, around)?, around.is_some())?,
            Part::Blank if self.squares.is_empty() => self.after_blank = true,
            Part::Blank | Part::Boundary => self.end_block(),
        }
        Ok(())
    }

    fn take_line(&mut self, line: Sorted<'a>, is_nested: bool) -> Result<(), Error> {
        let (rows, words) = (line.rows, line.words);
        // Once there is a board, neither "no solution" nor an error message changes anything.
        let is_first = self.last_row == 0 && !words.is_empty();
        let is_none = line.says_none || (is_first && says_none(&words));
        self.titles.say_none |= is_none;
        self.titles.has_words |= !words.is_empty();
        if let Some(&Token {
            line: number, text, ..
        }) = words.first().filter(|_| rows.is_empty())
        {
            if text == "blocked" && is_nested && !line.says_none {
                return Err(unreadable(
                    number,
                    "only a grid or a .param file can block squares",
                ));
            }
            if is_first && says_error(&words) {
                self.titles.error.get_or_insert(number);
            }
            if !is_none && Some(&number) > self.titles.lines.last().max(Some(&self.last_row)) {
                self.titles.lines.push(number);
            }
        }
        // Outside brackets, a line of several squares is a board by itself.
        let is_part = line.squares.len() == 1 || (is_nested && !line.squares.is_empty());
        let first_word = |words: &[Token<'a>]| {
            words
                .first()
                .map(|word| word.text.trim_end_matches(is_digit))
        };
        let goes_on =
            is_part && first_word(&words) == first_word(&self.words) && !self.squares.is_empty();
        let is_title = rows.is_empty() && !(words.is_empty() && line.squares.is_empty());
        if !goes_on && (is_title || !self.squares.is_empty()) {
            self.end_block();
            self.words = words;
        }
        self.squares.extend(line.squares);
        if !is_part {
            self.end_squares();
        }
        let is_punctuation = |row: &Row| {
            is_nested
                && row.form == Form::Bare
                && row.width == 0
                && !has(row, RULE)
                && !row.is_empty()
        };
        for row in rows
            .into_iter()
            .filter(|row| !is_frame(row) && !is_punctuation(row))
        {
            self.take_row(row);
        }
        Ok(())
    }

    fn take_row(&mut self, mut row: Row<'a>) {
        if !row.is_filler {
            self.last_row = row.line;
        }
        self.titles.lines.pop_if(|title| *title == row.line);
        if matches!(self.words[..], [left, right] if mentions(&[left], "col column") && mentions(&[right], "row"))
            && index(&row).is_some()
        {
            row = Row::new(Form::Pair, atoms(&row).rev().collect_vec());
        }
        // A blank line does not cut pairs that go on counting.
        let last = self.block.last();
        let counts_on = last
            .and_then(index)
            .is_some_and(|last| index(&row) == last.checked_add(1));
        let follows_list = last.is_some_and(is_list) && is_list(&row);
        let is_cut = take(&mut self.after_blank) && !counts_on;
        let parts = row.into_parts();
        if is_cut && self.block.len() == 1 {
            self.spaced_out.append(&mut self.block);
        }
        if parts.len() > 1 || follows_list || (is_cut && !self.block.is_empty()) {
            self.end_block();
        }
        if parts.len() > 1 {
            self.ready.push(parts)
        } else {
            self.block.extend(parts)
        }
    }

    /// Squares in like words are a board if the words say so, or three fit together.
    fn end_squares(&mut self) {
        let squares = take(&mut self.squares);
        let are_near = squares
            .iter()
            .flat_map(|row| row.iter())
            .all(|number| number.value <= squares.len() + 1);
        let is_tally = || mentions(&self.words, "solutions boards count time ms nodes");
        let is_sure = || !has(&self.words, WORD) || mentions(&self.words, PLACE);
        if let [first, .., last] = &squares[..]
            && (is_sure()
                || (are_near && squares.len() > 2)
                || (first.line == last.line && !is_tally()))
        {
            while self
                .titles
                .lines
                .pop_if(|title| (first.line..=last.line).contains(title))
                .is_some()
            {}
            self.last_row = last.line;
            self.ready.push(squares);
        }
    }

    fn end_block(&mut self) {
        // A matrix's first row reads as a list, so no later stage would join it to the rest.
        let is_top = matches!(&self.spaced_out[..], [top] if only(top, ZERO | ONE) && top.width == self.block.len() + 1);
        if self.block.len() == 1 || is_top {
            self.spaced_out.append(&mut self.block);
        }
        let ended = [take(&mut self.spaced_out), take(&mut self.block)];
        self.ready
            .extend(ended.into_iter().filter(|block| !block.is_empty()));
        self.end_squares();
    }
}

/// Surely a column list, and no row of a grid or a table, so a block may end between two.
fn is_list(row: &Row) -> bool {
    row.width > 3
        && only(row, NUMBER)
        && count(row, SMALL) > 1
        && !has(row, RULE)
        && row[0].value != row[row.len() - 1].value
}

/// `+---+`, `|---|:-:|` or `┌─┐`. A line of one mark is not settled here: it may be an empty row.
fn is_frame(row: &Row) -> bool {
    let mut marks = atoms(row).flat_map(|atom| atom.text.chars());
    let is_box = |c: char| ('─'..='╿').contains(&c);
    let is_ruled = || {
        has(row, RULE) && joined(row).contains("--") && atoms(row).any(|atom| atom.text.len() > 1)
    };
    marks.clone().all(|c| is_box(c) || "+=~-_:".contains(c))
        && (is_ruled()
            || marks.clone().any(is_box)
            || (joined(row).matches('+').count() > 1 && !marks.all_equal()))
}

/// The first number of a pair.
fn index(row: &Row) -> Option<usize> {
    (row.width == 2 && only(row, NUMBER) && row[0].is(NUMBER)).then(|| row[0].value)
}
