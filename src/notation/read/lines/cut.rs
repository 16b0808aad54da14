//! Gathers rows into blocks. Blank lines, titles and outer brackets end a block.

use std::mem::take;

use itertools::Itertools;

use super::console_table::ConsoleTable;
use super::line::{Line, classify};
use super::parts::into_parts;
use super::row::{Form, Row, is_frame, is_punctuation};
use super::scattered;
use super::titles::Titles;
use super::words::mentions;
use crate::Error;
use crate::notation::read::fault::unreadable;
use crate::notation::read::scan::kind::Kind;
use crate::notation::read::scan::nest::Part;
use crate::notation::read::scan::token::{Token, Tokens};
use crate::notation::read::thresholds::SHORTEST_LIKELY_LIST;

/// Takes the lines one by one, and cuts them into blocks.
#[derive(Default)]
pub struct Cut<'a> {
    /// The blocks that are ready for the next stage.
    pub ready: Vec<Vec<Row<'a>>>,
    pub titles: Titles<'a>,
    /// A block ends after this many rows, if nothing ends it sooner.
    tallest: usize,
    table: ConsoleTable,
    block: Vec<Row<'a>>,
    /// Rows that each stood alone between blank lines. Together they make one block, because they
    /// may be a double-spaced grid.
    spaced_out: Vec<Row<'a>>,
    /// Squares from lines such as `row 0, column 5`. They wait here until it is known whether they
    /// make a board.
    squares: Vec<Row<'a>>,
    /// The words of the last title, or of the first line of `squares`.
    words: Vec<Token<'a>>,
    /// The number of the last line that had a row.
    last_row: Option<usize>,
    is_after_blank: bool,
}

impl<'a> Cut<'a> {
    pub fn new(tallest: usize) -> Self {
        Self {
            tallest,
            ..Self::default()
        }
    }

    pub fn take(&mut self, part: Part<'a>) -> Result<(), Error> {
        match part {
            Part::Line(mut tokens, around) => {
                self.table.strip(&mut tokens);
                if !tokens.is_empty() {
                    self.take_line(classify(tokens, around)?, around.is_some())?;
                }
                if self.spaced_out.len() + self.block.len() + self.squares.len() >= self.tallest {
                    self.end_block();
                }
            }
            Part::Blank if self.squares.is_empty() => self.is_after_blank = true,
            Part::Blank | Part::Boundary => self.end_block(),
        }
        Ok(())
    }

    fn take_line(&mut self, line: Line<'a>, is_nested: bool) -> Result<(), Error> {
        if is_nested && lists_blocked_squares(&line) {
            let cause = "only a grid or a .param file can block squares";
            return Err(unreadable(line.words[0].line, cause));
        }
        self.titles.note(&line, self.last_row);

        let has_part_of_board = has_part_of_board(&line, is_nested);
        let ends_block = if self.squares.is_empty() {
            is_title(&line)
        } else {
            !(has_part_of_board && scattered::start_alike(&line.words, &self.words))
        };
        if ends_block {
            self.end_block();
            self.words = line.words;
        }

        self.squares.extend(line.squares);
        if !has_part_of_board {
            self.end_squares();
        }
        for row in line.rows {
            let is_decoration = is_frame(&row) || (is_nested && is_punctuation(&row));
            if !is_decoration {
                self.take_row(row);
            }
        }
        Ok(())
    }

    fn take_row(&mut self, mut row: Row<'a>) {
        if !row.is_filler {
            self.last_row = Some(row.line);
        }
        self.titles.take_back(row.line..=row.line);
        if puts_column_first(&self.words) && index(&row).is_some() {
            row = Row::new(Form::Pair, row.atoms().rev().collect_vec());
        }
        let last = self.block.last();
        let is_cut =
            take(&mut self.is_after_blank) && !last.is_some_and(|last| counts_on(last, &row));
        // Each list is a board by itself. So ending the block here changes no result, and saves
        // memory.
        let follows_list = last.is_some_and(is_surely_list) && is_surely_list(&row);
        if is_cut && self.block.len() == 1 {
            self.spaced_out.append(&mut self.block);
        }
        let parts = into_parts(row);
        let is_whole_grid = parts.len() > 1;
        if is_whole_grid || follows_list || (is_cut && !self.block.is_empty()) {
            self.end_block();
        }
        if is_whole_grid {
            self.ready.push(parts);
        } else {
            self.block.extend(parts);
        }
    }

    fn end_squares(&mut self) {
        let squares = take(&mut self.squares);
        if scattered::are_a_board(&squares, &self.words) {
            let (first, last) = (squares[0].line, squares[squares.len() - 1].line);
            self.titles.take_back(first..=last);
            self.last_row = Some(last);
            self.ready.push(squares);
        }
    }

    fn end_block(&mut self) {
        if self.block.len() == 1 || is_top_of_matrix(&self.spaced_out, &self.block) {
            self.spaced_out.append(&mut self.block);
        }
        let ended = [take(&mut self.spaced_out), take(&mut self.block)];
        self.ready
            .extend(ended.into_iter().filter(|block| !block.is_empty()));
        self.end_squares();
    }
}

/// Whether the line starts the `"blocked": [[0, 1]]` of a board in JSON. The caller refuses such a
/// line, because its squares would be taken for queens.
fn lists_blocked_squares(line: &Line) -> bool {
    let is_key = line.words.first().is_some_and(|key| key.text == "blocked");
    is_key && line.rows.is_empty() && !line.says_none
}

/// Whether the line has squares that the next line may add to, as `row 0, column 5` has. A line
/// with several squares is a whole board, unless it is inside outer brackets.
fn has_part_of_board(line: &Line, is_nested: bool) -> bool {
    line.squares.len() == 1 || (is_nested && !line.squares.is_empty())
}

/// Whether the line has words or squares but no row, as `Solution 1:` has. Such a line ends a
/// block.
fn is_title(line: &Line) -> bool {
    line.rows.is_empty() && !(line.words.is_empty() && line.squares.is_empty())
}

/// Whether a sheet's heading says that each pair has its column first, as `col,row` does.
fn puts_column_first(heading: &[Token]) -> bool {
    matches!(heading, &[left, right] if mentions(&[left], &["col", "column"]) && mentions(&[right], &["row"]))
}

/// The first number of the row, if the row is a pair of numbers.
fn index(row: &Row) -> Option<usize> {
    let is_pair = row.width == 2 && row.has_only(Kind::NUMBER) && row[0].is(Kind::NUMBER);
    is_pair.then(|| row[0].value)
}

/// Whether both rows are pairs, and their first numbers count up by one, as in `0,1 ⏎ 1,3`. A
/// blank line between such pairs does not end the block.
fn counts_on(last: &Row, row: &Row) -> bool {
    index(last).is_some_and(|last| index(row) == last.checked_add(1))
}

/// Whether the row can only be a column list, as `1 3 0 2` can. `2 0 1 0 0 2` could also be a row
/// of a matrix, with its row number at both ends.
fn is_surely_list(row: &Row) -> bool {
    row.width >= SHORTEST_LIKELY_LIST
        && row.has_only(Kind::NUMBER)
        && row.count(Kind::SMALL) > 1
        && !row.has(Kind::BAR)
        && row[0].value != row[row.len() - 1].value
}

/// Whether a blank line has cut the first row off a matrix. An example is `0,1,0,0`, a blank line,
/// and three more rows. By itself, that first row would be read as a list.
fn is_top_of_matrix(before_blank: &[Row], rest: &[Row]) -> bool {
    matches!(before_blank, [top] if top.has_only(Kind::BIT) && top.width == rest.len() + 1)
}

#[cfg(test)]
mod tests {
    use super::{Line, classify};
    use crate::notation::read::testing::{
        assert_row_rule, assert_rule, assert_text_rule, cut, row, rows, tokens,
    };

    #[track_caller]
    fn assert_line_rule(rule: fn(&Line) -> bool, line: &str, near_miss: &str) {
        assert_text_rule(
            |text| rule(&classify(tokens(text), None).unwrap()),
            line,
            near_miss,
        );
    }

    #[test]
    fn each_rule_takes_its_line() {
        assert_line_rule(
            super::lists_blocked_squares,
            r#""blocked":"#,
            r#""blocked": []"#,
        );
        assert_line_rule(
            |line| super::has_part_of_board(line, false),
            "row 0, column 5",
            "(0,1) (1,3) (2,0)",
        );
        assert_line_rule(super::is_title, "Solution 1:", "Solution 1: 1 3 0 2");
        assert_rule(super::puts_column_first, "col row", "row col");
        assert_row_rule(|next| super::counts_on(&row("1,2"), next), "2,4", "0,4");
        assert_row_rule(super::is_surely_list, "1 3 0 2", "2 0 1 0 0 2");
        let rest = rows("0,0,0,1\n1,0,0,0\n0,0,1,0");
        assert_text_rule(
            |top| super::is_top_of_matrix(&rows(top), &rest),
            "0,1,0,0",
            "1,3,0,2",
        );
    }

    #[test]
    fn blank_lines_titles_and_outer_brackets_end_a_block() {
        let heights = |text| cut(text).ready.iter().map(Vec::len).collect::<Vec<_>>();
        assert_eq!(heights("Q.\n..\n\n.Q\n..\nNext\nQ.\n.."), [2, 2, 2]);
        assert_eq!(heights("[[[0,1],[0,0]],[[1,0],[0,0]]]"), [2, 2]);
        assert_eq!(heights("Q..\n\n+-+\n..Q\n\n..."), [3]);
    }
}
