//! Whether text among words could be a board. A damaged board must still look like one.

use itertools::Itertools;

use super::counts::is_timed_count;
use crate::notation::read::scan::kind::Kind;
use crate::notation::read::scan::spelling::{
    EMPTIES, QUEENS, is_boolean, is_digit, is_digits, is_packed_row,
};
use crate::notation::read::scan::token::{Token, Tokens};
use crate::notation::read::thresholds::{
    SHORTEST_LIKELY_LIST, SHORTEST_POSSIBLE_LIST, SHORTEST_POSSIBLE_ROW,
};

/// What may stand for one queen.
const COLUMN: Kind = Kind::BIT
    .union(Kind::SMALL)
    .union(Kind::SQUARE)
    .union(Kind::SLIP)
    .union(Kind::UNSET);

/// Whether skipping this could lose a board, whole or damaged.
pub fn could_be_board(tokens: &[Token]) -> bool {
    let has_list = starts_as_list(tokens) || has_run_of_columns(tokens);
    (has_list && !is_timed_count(tokens))
        || has_run_of_cells(tokens)
        || tokens.has(Kind::LONG)
        || has_lettered_columns(tokens)
}

/// Whether all that follows a label is a board or a row. `1 of 2`, `4 x 4` and `0.01` are not.
pub fn is_content(rest: &[Token]) -> bool {
    could_be_board(rest) || is_row_of_any_marks(rest) || is_joined_list(rest) || are_bits(rest)
}

/// The stretches in which every atom is of these kinds. A colon ends one too.
fn runs<'t, 'a>(tokens: &'t [Token<'a>], kinds: Kind) -> impl Iterator<Item = &'t [Token<'a>]> {
    tokens.split(move |token| token.is(Kind::ATOM | Kind::COLON) && !token.is(kinds))
}

/// `2 0 oops 1`, or `2 oops 3 1`, in which three quarters of the atoms are columns.
fn starts_as_list(tokens: &[Token]) -> bool {
    let start = &tokens[..tokens.place_of(Kind::COLON).unwrap_or(tokens.len())];
    let mut are_columns = start.atoms().map(|atom| atom.is(COLUMN));
    let is_mostly_columns = || {
        let (columns, atoms) = (start.count(COLUMN), start.count(Kind::ATOM));
        (columns > 1 && 4 * columns >= 3 * atoms)
            || start.count(Kind::SQUARE) >= SHORTEST_POSSIBLE_LIST
    };
    are_columns.next() == Some(true) && (are_columns.next() == Some(true) || is_mostly_columns())
}

/// `Found 1 3 0 2`. Large numbers count for less, or `1,234,567 nodes` would be a list.
fn has_run_of_columns(tokens: &[Token]) -> bool {
    runs(tokens, COLUMN | Kind::LARGE).any(|run| {
        run.count(COLUMN) >= SHORTEST_POSSIBLE_LIST || run.count(Kind::ATOM) > SHORTEST_LIKELY_LIST
    })
}

/// `Size? . Q . .`: a queen and an empty square, in their usual marks.
fn has_run_of_cells(tokens: &[Token]) -> bool {
    let is_no_cell =
        |c: char| c == '/' || (c.is_alphanumeric() && c != '0' && !QUEENS.contains(&c));
    let is_row = |cells: String| {
        cells.chars().count() >= SHORTEST_POSSIBLE_ROW
            && cells.contains(QUEENS)
            && cells.contains(EMPTIES)
    };
    runs(tokens, Kind::MARKS | Kind::ZERO | Kind::PACKED)
        .flat_map(|run| run.split(|token| token.text.contains(is_no_cell)))
        .map(Tokens::joined)
        .any(is_row)
}

/// `A=0 B=2 C=1 D=3`
fn has_lettered_columns(tokens: &[Token]) -> bool {
    let unquoted = tokens.iter().filter(|token| !token.is(Kind::QUOTE));
    let entries = unquoted.tuple_windows().filter(|(key, colon, value)| {
        key.is(Kind::MARKS) && colon.is(Kind::COLON) && value.is(COLUMN)
    });
    entries.count() >= SHORTEST_LIKELY_LIST
}

/// `o o @ o` or `Q000`, but not the number `1000`.
fn is_row_of_any_marks(rest: &[Token]) -> bool {
    let cells = rest.joined();
    let is_number =
        rest.count(Kind::ATOM) == 1 && rest.has(Kind::NUMBER) && !cells.starts_with('0');
    cells.chars().count() >= SHORTEST_POSSIBLE_ROW
        && is_packed_row(&cells)
        && cells.matches(|c| ('1'..='9').contains(&c)).count() <= 1
        && !is_number
        && !rest.has(Kind::WORD)
}

/// `2-0-3-1`
fn is_joined_list(rest: &[Token]) -> bool {
    let numbers = |text: &str| {
        text.split(|c| !is_digit(c))
            .filter(|part| is_digits(part))
            .count()
    };
    let only = rest.atoms().exactly_one();
    only.is_ok_and(|only| only.is(Kind::MARKS) && numbers(only.text) >= SHORTEST_LIKELY_LIST)
}

/// `1000 0100 0010 0001`, or `False True False False`.
fn are_bits(rest: &[Token]) -> bool {
    rest.count(Kind::ATOM) >= SHORTEST_POSSIBLE_ROW
        && rest
            .atoms()
            .all(|atom| atom.is(Kind::PACKED) || is_boolean(atom.text))
}

#[cfg(test)]
mod tests {
    use crate::notation::read::testing::assert_rule;

    #[test]
    fn each_rule_takes_its_line() {
        assert_rule(super::starts_as_list, "2 0 oops 1", "1 of 2");
        assert_rule(super::starts_as_list, "2 oops 3 1", "2 solutions in 3 ms");
        assert_rule(
            super::has_run_of_columns,
            "Found 1 3 0 2",
            "1,234,567 nodes",
        );
        assert_rule(super::has_run_of_cells, "Size? . Q . .", "Size? . . . .");
        assert_rule(super::has_lettered_columns, "A=0 B=2 C=1 D=3", "n=4 k=2");
        assert_rule(super::is_row_of_any_marks, "o o @ o", "1000");
        assert_rule(super::is_joined_list, "2-0-3-1", "1-2-26");
        assert_rule(super::are_bits, "1000 0100 0010 0001", "100 1000");
    }
}
