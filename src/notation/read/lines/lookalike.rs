//! Tests whether text that stands among words could be a board. The tests are loose on purpose: a
//! damaged board must pass them too, so that it is refused and not skipped.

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

/// The kinds of token that can give the place of one queen.
const COLUMN: Kind = Kind::BIT
    .union(Kind::SMALL)
    .union(Kind::SQUARE)
    .union(Kind::SLIP)
    .union(Kind::UNSET);

/// Whether skipping these tokens could lose a board, whole or damaged.
pub fn could_be_board(tokens: &[Token]) -> bool {
    let has_list = starts_as_list(tokens) || has_run_of_columns(tokens);
    (has_list && !is_timed_count(tokens))
        || has_run_of_cells(tokens)
        || tokens.has(Kind::LONG)
        || has_lettered_columns(tokens)
}

/// Whether the text after a label is a board, or a row of one. `1 3 0 2` and `o o @ o` are, but
/// `1 of 2`, `4 x 4` and `0.01` are not.
pub fn is_content(rest: &[Token]) -> bool {
    could_be_board(rest) || is_row_of_any_marks(rest) || is_joined_list(rest) || are_bits(rest)
}

/// Splits the tokens into stretches whose atoms are all of these kinds. A colon also ends a
/// stretch.
fn runs<'t, 'a>(tokens: &'t [Token<'a>], kinds: Kind) -> impl Iterator<Item = &'t [Token<'a>]> {
    tokens.split(move |token| token.is(Kind::ATOM | Kind::COLON) && !token.is(kinds))
}

/// Whether the tokens start as a list does. The first atom must be a column. Then one of these must
/// hold:
///
/// - The second atom is a column too, as in `2 0 oops 1`.
/// - Three quarters of the atoms are columns, as in `2 oops 3 1`.
/// - Three of the atoms are squares such as `c4`.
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

/// Whether three columns follow each other, as they do in `Found 1 3 0 2`. Five numbers of any size
/// count too. Three large ones do not, or `1,234,567 nodes` would be a list.
fn has_run_of_columns(tokens: &[Token]) -> bool {
    runs(tokens, COLUMN | Kind::LARGE).any(|run| {
        run.count(COLUMN) >= SHORTEST_POSSIBLE_LIST || run.count(Kind::ATOM) > SHORTEST_LIKELY_LIST
    })
}

/// Whether cells follow each other, as in `Size? . Q . .`. They must include a queen and an empty
/// square, both in their usual marks.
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

/// Whether single letters are given a column each, as in `A=0 B=2 C=1 D=3`.
fn has_lettered_columns(tokens: &[Token]) -> bool {
    let unquoted = tokens.iter().filter(|token| !token.is(Kind::QUOTE));
    let entries = unquoted.tuple_windows().filter(|(key, colon, value)| {
        key.is(Kind::MARKS) && colon.is(Kind::COLON) && value.is(COLUMN)
    });
    entries.count() >= SHORTEST_LIKELY_LIST
}

/// Whether the text is one mark repeated, with at most one other mark, as in `o o @ o` or `Q000`.
/// The number `1000` does not count.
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

/// Whether the text is one atom that holds a whole list, such as `2-0-3-1`.
fn is_joined_list(rest: &[Token]) -> bool {
    let numbers = |text: &str| {
        text.split(|c| !is_digit(c))
            .filter(|part| is_digits(part))
            .count()
    };
    let only = rest.atoms().exactly_one();
    only.is_ok_and(|only| only.is(Kind::MARKS) && numbers(only.text) >= SHORTEST_LIKELY_LIST)
}

/// Whether the text is packed rows of bits, such as `1000 0100 0010 0001`, or booleans, such as
/// `False True False False`.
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
