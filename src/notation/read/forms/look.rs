//! Decides which notation one row looks like, without regard to the other rows.

use itertools::Itertools;

use crate::notation::read::lines::counts::is_count_list;
use crate::notation::read::lines::label::are_in_order;
use crate::notation::read::lines::row::{Form, Row};
use crate::notation::read::scan::kind::Kind;
use crate::notation::read::scan::spelling::{is_digits, is_high_digit};
use crate::notation::read::scan::token::{Token, Tokens};
use crate::notation::read::thresholds::{
    SHORTEST_LIKELY_ROW, SHORTEST_POSSIBLE_ROW, SMALLEST_SOLVABLE_N,
};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Look {
    /// A row of a grid, such as `. Q . .`.
    Cells,
    /// A column list such as `1 3 0 2`, or a number alone.
    Columns,
    /// One (row, column) pair, such as `1 6`.
    Pair,
    /// Chess squares, such as `b4 d3 a2 c1`.
    Squares,
    Fen,
    /// Only 0s and 1s, which may be a row of a grid or a list. `neighbours` decides.
    Bits,
    /// A filler, which may be an empty row or a line between boards. `neighbours` decides.
    Filler,
    /// No part of a board, such as the heading `a b c d`.
    Aside,
}

/// The look of a row. The first rule that fits decides.
pub fn look(row: &Row) -> Look {
    match row.form {
        Form::Pair | Form::Sentence { .. } => Look::Pair,
        _ if row.is_empty() => Look::Columns,
        _ if row.is_filler => Look::Filler,
        _ if is_count_list(row) || names_the_files(row) => Look::Aside,
        _ if is_one(row, Kind::FEN) => Look::Fen,
        _ if is_dashed_pair(row) => Look::Pair,
        _ if is_one(row, Kind::PACKED) => Look::Bits,
        _ if is_number_alone(row) => Look::Columns,
        _ if are_packed_rows(row) => Look::Cells,
        _ if is_mostly_squares(row) => Look::Squares,
        _ if are_bits(row) => Look::Bits,
        _ if is_mostly_marks(row) || has_no_column(row) => Look::Cells,
        _ if is_two_numbers(row) => Look::Pair,
        _ => Look::Columns,
    }
}

fn is_one(row: &Row, kind: Kind) -> bool {
    row.width == 1 && row.has(kind)
}

/// Whether the row is a heading of letters, such as `a b c d`.
fn names_the_files(row: &Row) -> bool {
    row.has_only(Kind::MARKS) && are_in_order(row.atoms())
}

/// `0-5`
fn is_dashed_pair(row: &Row) -> bool {
    let halves = row
        .atoms()
        .exactly_one()
        .ok()
        .and_then(|only| only.text.split_once('-'));
    halves.is_some_and(|(first, second)| is_digits(first) && is_digits(second))
}

/// `92`
fn is_number_alone(row: &Row) -> bool {
    row.form == Form::Bare && row.len() == 1 && row.has(Kind::NUMBER)
}

/// `0100 0001 1000 0010`
fn are_packed_rows(row: &Row) -> bool {
    let is_packed = |atom: Token| atom.is(Kind::PACKED) && atom.text.len() >= SHORTEST_POSSIBLE_ROW;
    row.width >= SMALLEST_SOLVABLE_N && row.atoms().all(is_packed)
}

/// Whether at least half of the atoms are squares, as in `b4, d3, a2, c1`. The cells `,Q1,,` do not
/// count: there `Q1` is a numbered queen.
fn is_mostly_squares(row: &Row) -> bool {
    2 * row.count(Kind::SQUARE) >= row.width && (row.width > 1 || row.len() < SHORTEST_LIKELY_ROW)
}

/// Whether the row has only 0s and 1s, as `0 1 0 0` has. The pair `0: 1` does not count.
fn are_bits(row: &Row) -> bool {
    row.has_only(Kind::BIT) && !row.has(Kind::COLON)
}

/// Whether more than half of the atoms are marks. An example is `. . 3 .`, from a grid whose queens
/// are numbered.
fn is_mostly_marks(row: &Row) -> bool {
    let is_mark = |atom: &Token| atom.is(Kind::MARKS) && !atom.text.contains(is_high_digit);
    2 * row.atoms().filter(is_mark).count() > row.width
}

/// Whether the row has a mark and no number above 1, as in `0 Q 0 0`. The list `1, -1, -1, -1` does
/// not count.
fn has_no_column(row: &Row) -> bool {
    !row.has(Kind::SMALL | Kind::LARGE | Kind::LONG) && !row.has_only(Kind::NUMBER | Kind::UNSET)
}

/// `1 6`
fn is_two_numbers(row: &Row) -> bool {
    row.width == 2 && row.form != Form::Scala && row.has_only(Kind::NUMBER)
}

#[cfg(test)]
mod tests {
    use crate::notation::read::testing::assert_row_rule;

    #[test]
    fn each_rule_takes_its_line() {
        assert_row_rule(super::names_the_files, "a b c d", "o o o Q");
        assert_row_rule(super::is_dashed_pair, "0-5", "0-5-1");
        assert_row_rule(super::is_number_alone, "92", "|9|");
        assert_row_rule(
            super::are_packed_rows,
            "0100 0001 1000 0010",
            "10 11 100 101",
        );
        assert_row_rule(super::is_mostly_squares, "b4, d3, a2, c1", ",Q1,,");
        assert_row_rule(super::are_bits, "0 1 0 0", "0: 1");
        assert_row_rule(super::is_mostly_marks, ". . 3 .", "1 3 O 2");
        assert_row_rule(super::has_no_column, "0 Q 0 0", "1, -1, -1, -1");
        assert_row_rule(super::is_two_numbers, "1 6", "1 -1");
    }
}
