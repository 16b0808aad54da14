//! Reads (row, column) pairs, such as `(0,1) (1,3) (2,0) (3,2)`. An indexed list and a map, such as
//! `{0: 1, 1: 3, 2: 0, 3: 2}`, are pairs too.
//!
//! A **lane** is a row or a column of the board.

use itertools::Itertools;

use super::draft::{Doubt, Draft, Drafts};
use super::list;
use crate::notation::read::fault::unreadable;
use crate::notation::read::lines::pairs::numbers;
use crate::notation::read::lines::row::{Form, Row};
use crate::notation::read::options::Options;
use crate::notation::read::scan::kind::Kind;
use crate::notation::read::scan::token::Tokens;
use crate::notation::read::thresholds::FEWEST_PAIRS;
use crate::{Error, Notation, Square};

pub fn read<'a>(rows: &[Row<'a>], options: Options) -> Drafts<'a> {
    let squares = rows.iter().map(square).collect_vec();
    let period = period(&squares);
    let is_board = || period.is_some() || have_a_lane_each(&squares);
    let has_other_size = options.size.is_some_and(|n| n != rows.len());
    let may_be_lists = rows.iter().all(may_be_short_list);
    if may_be_lists && (rows.len() < FEWEST_PAIRS || (has_other_size && !is_board())) {
        return list::read(rows, options);
    }
    let n = period.unwrap_or(squares.len());
    let boards = rows.chunks(n).zip(squares.chunks(n));
    boards
        .map(|(rows, squares)| board(&rows[0], squares))
        .collect()
}

/// Marks two pairs in round brackets on one line as squares, as in `[(2,3), (4,5)]`. This needs a
/// given size above 2, since the pairs could otherwise be two 2×2 boards. A single `(0, 2)` stays a
/// partial list.
pub fn settle_two_in_a_line(block: &mut [Row], options: Options) {
    let is_square = |row: &Row| row.is_round && row.width == 2 && row.has_only(Kind::NUMBER);
    let is_larger_board = options.size.is_some_and(|n| n > 2);
    for line in block.chunk_by_mut(|a, b| a.line == b.line) {
        if line.len() == 2 && line.iter().all(is_square) && is_larger_board {
            line.iter_mut().for_each(|row| row.form = Form::Pair);
        }
    }
}

/// Whether the squares are all in different rows, or all in different columns.
pub fn have_a_lane_each(squares: &[Square]) -> bool {
    let is_unique = |lane: fn(Square) -> usize| squares.iter().copied().map(lane).all_unique();
    is_unique(Square::row) || is_unique(Square::column)
}

/// Whether a pair could also be a list of two columns. `(0, 2)` could, but `0-2` and
/// `row 0, column 2` could not.
fn may_be_short_list(row: &Row) -> bool {
    matches!(row.form, Form::Bare | Form::Bracketed) && row.width != 1
}

/// The number of squares in each board, if several boards follow each other with nothing between
/// them. A new board starts where the rows, or the columns, start counting again. The rows 0, 1, 2,
/// 0, 1, 2 give 3.
fn period(squares: &[Square]) -> Option<usize> {
    [Square::row, Square::column].into_iter().find_map(|lane| {
        let values = squares.iter().copied().map(lane).collect_vec();
        let n = 1 + values[1..].iter().position(|&value| value == values[0])?;
        let counts = values[..n]
            .windows(2)
            .all(|pair| pair[0].abs_diff(pair[1]) == 1);
        (n >= FEWEST_PAIRS && counts && values.chunks(n).all_equal()).then_some(n)
    })
}

fn square(row: &Row) -> Square {
    if let [first, second] = &row[..] {
        return Square::new(first.value, second.value);
    }
    match &numbers(row)[..] {
        [first, .., second] => Square::new(first.token.value, second.token.value),
        // This cannot happen, because every row that looks like a pair has two numbers. If it did,
        // the square would be off any board.
        _ => Square::new(usize::MAX, usize::MAX),
    }
}

fn board<'a>(first: &Row, squares: &[Square]) -> Result<Draft<'a>, Error> {
    let draft = Draft::new(
        first.line,
        Notation::PairsFrom0,
        squares.len(),
        squares.to_vec(),
    );
    if let Form::Sentence { is_search } = first.form {
        return Ok(draft.in_doubt(Some(Doubt::Sentences { is_search })));
    }
    match squares.iter().duplicates().next() {
        Some(twice) => Err(unreadable(first.line, format!("{twice} is given twice"))),
        None => Ok(draft),
    }
}

#[cfg(test)]
mod tests {
    use super::{Square, square};
    use crate::notation::read::testing::{answer, assert_row_rule, assert_text_rule, drafts, rows};

    fn squares(text: &str) -> Vec<Square> {
        rows(text).iter().map(square).collect()
    }

    #[test]
    fn each_rule_takes_its_lines() {
        assert_text_rule(
            |text| drafts(text, answer(8)).0.len() == 1,
            "[(2,3), (4,5)]",
            "[[2,3], [4,5]]",
        );
        assert_row_rule(super::may_be_short_list, "0, 2", "0-2");
        assert_text_rule(
            |text| super::have_a_lane_each(&squares(text)),
            "0 2\n1 2",
            "0 2\n0 3\n1 3",
        );
        assert_text_rule(
            |text| super::period(&squares(text)) == Some(3),
            "0 1\n1 3\n2 0\n0 2\n1 0\n2 3",
            "0 1\n1 3\n2 0\n0 2\n1 0",
        );
    }
}
