//! The third stage, which turns blocks of rows into drafts.
//!
//! 1. `look` says what each row looks like by itself. For example, `1 3 0 2` looks like a column
//!    list.
//! 2. `neighbours` decides the unclear looks from the other rows of the block. For example,
//!    `0 1 0 0` may be a list or a row of a grid.
//! 3. Each run of rows with the same look goes to the module for that notation: `grid`, `list`,
//!    `pairs`, `algebraic` or `fen`.
//!
//! Two kinds of grid are tried before these steps: a grid on one line, and a grid with labels on
//! its edges. `param` reads a whole `.param` file by itself.

mod algebraic;
pub mod draft;
mod fen;
mod grid;
mod list;
mod look;
mod neighbours;
pub mod pairs;
pub mod param;

use itertools::Itertools;

use super::fault::unreadable;
use super::lines::counts::is_count_table;
use super::lines::row::Row;
use super::options::Options;
use super::scan::token::Tokens;
use crate::Error;
use draft::{Draft, Drafts};
use look::{Look, look};
use neighbours::settle_looks;

/// Takes the blocks one by one, and makes drafts of them.
///
/// A stray blank line can cut a grid into two blocks, neither of which is a board. So a block that
/// fails is joined to the next block, and tried once more.
pub struct Drafter<'a> {
    options: Options,
    drafts: Vec<Draft<'a>>,
    /// The block that is waiting for its second try, and the error from its first.
    failed: Option<(Vec<Row<'a>>, Error)>,
}

impl<'a> Drafter<'a> {
    pub fn new(options: Options) -> Self {
        Self {
            options,
            drafts: Vec::new(),
            failed: None,
        }
    }

    pub fn drafts(&self) -> &[Draft<'a>] {
        &self.drafts
    }

    pub fn take(&mut self, mut block: Vec<Row<'a>>) -> Result<(), Error> {
        pairs::settle_two_in_a_line(&mut block, self.options);
        if let Some((mut whole, error)) = self.failed.take() {
            whole.extend(block);
            match recognise(&whole, self.options) {
                Ok(drafts) if drafts.len() == 1 => self.drafts.extend(drafts),
                _ => return Err(error),
            }
        } else {
            match recognise(&block, self.options) {
                Ok(drafts) => self.drafts.extend(drafts),
                Err(error) => self.failed = Some((block, error)),
            }
        }
        Ok(())
    }

    pub fn finish(self) -> Drafts<'a> {
        match self.failed {
            Some((_, error)) => Err(error),
            None => Ok(self.drafts),
        }
    }
}

/// The drafts of one block. A row that holds a whole grid is read first, and the other rows are
/// read by their looks.
fn recognise<'a>(block: &[Row<'a>], options: Options) -> Drafts<'a> {
    let flat_boards = grid::flat::read(block, options.size);
    let (mut drafts, mut start) = (Vec::new(), 0);
    for (at, board) in flat_boards.into_iter().enumerate() {
        if let Some(board) = board {
            drafts.extend(by_looks(&block[start..at], options)?);
            drafts.push(board);
            start = at + 1;
        }
    }
    drafts.extend(by_looks(&block[start..], options)?);
    Ok(drafts)
}

fn by_looks<'a>(block: &[Row<'a>], options: Options) -> Drafts<'a> {
    if let Some(drafts) = grid::read_labelled(block, options) {
        return drafts;
    }
    let mut looks = block.iter().map(look).collect_vec();
    settle_looks(&mut looks, block, options);
    if may_be_sheets_heading(&looks, block) {
        let cause =
            "this could be a heading or squares; if it is a heading, use words, such as col1";
        return Err(unreadable(block[0].line, cause));
    }
    let (mut drafts, mut rest) = (Vec::new(), block);
    for run in looks.chunk_by(|a, b| a == b) {
        let (rows, after) = rest.split_at(run.len());
        rest = after;
        drafts.extend(match run[0] {
            _ if is_count_table(rows) => continue,
            Look::Cells => grid::read(rows, options)?,
            Look::Columns | Look::Bits => list::read(rows, options)?,
            Look::Pair => pairs::read(rows, options)?,
            Look::Squares => algebraic::read(rows, options)?,
            Look::Fen => fen::read(rows)?,
            Look::Filler | Look::Aside => continue,
        });
    }
    Ok(drafts)
}

/// Whether the first row could be either squares or a sheet's heading, as `Q1,Q2,Q3,Q4` could above
/// the list `2,4,1,3`, or above a grid.
fn may_be_sheets_heading(looks: &[Look], block: &[Row]) -> bool {
    matches!(looks, [Look::Squares, Look::Columns | Look::Cells, ..])
        && block[0]
            .atoms()
            .map(|atom| atom.text.chars().next())
            .all_equal()
        && block[1].width > 1
}

#[cfg(test)]
mod tests {
    use super::{Look, may_be_sheets_heading};
    use crate::notation::read::testing::{BOARDS, assert_text_rule, columns, drafts, rows};

    #[test]
    fn squares_of_one_file_may_be_a_heading() {
        let rule = |text: &str| may_be_sheets_heading(&[Look::Squares, Look::Columns], &rows(text));
        assert_text_rule(rule, "Q1,Q2,Q3,Q4\n2,4,1,3", "b4,d3,a2,c1\n2,4,1,3");
    }

    #[test]
    fn a_heading_above_a_grid_is_not_taken_for_a_wrong_board() {
        let sheet = "c1,c2,c3,c4\n0,1,0,0\n0,0,0,1\n1,0,0,0\n0,0,1,0";
        let refusal = crate::Board::read_all(sheet, None).unwrap_err().to_string();
        assert!(refusal.contains("could be a heading"), "{refusal}");
    }

    #[test]
    fn a_grid_that_a_blank_line_cuts_is_joined() {
        assert_eq!(
            columns(&drafts(".Q..\n...Q\n\nQ...\n..Q.", BOARDS).0),
            [[1, 3, 0, 2]]
        );
    }
}
