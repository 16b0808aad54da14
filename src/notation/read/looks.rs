//! What some text on a line with words looks like. A damaged board must still look like a board.

use itertools::Itertools;

use super::chess::file_and_rank;
use super::item::{EMPTIES, QUEENS, has_glyph, is_constructor, is_digits, items};

/// What programs print in place of a cell or a column.
const VALUES: [&str; 7] = ["true", "false", "none", "null", "nil", "nan", "undefined"];

/// A word has two letters in a row, or one of a script with no case. `QX`, `OQOO` and `Qa1` have none.
pub fn like_word(item: &str) -> bool {
    let is_word = |letters: &str| {
        letters.contains(|c: char| !c.is_lowercase() && !c.is_uppercase())
            || (letters.chars().count() >= 2 && letters.contains(|c| !"QqXxOo".contains(c)))
    };
    let is_digit = |c: char| c.is_ascii_digit();
    let is_damaged_number = item.starts_with(is_digit) && item.ends_with(is_digit);
    !is_constructor(item)
        && !is_damaged_number
        && !VALUES.iter().any(|value| item.eq_ignore_ascii_case(value))
        && file_and_rank(item).is_none()
        && item.split(|c: char| !c.is_alphabetic()).any(is_word)
}

/// Three columns or squares in a row, or a row of cells with a queen. Not a date, nor `1,234,567`.
pub fn like_holding_board(text: &str) -> bool {
    // A long list is known by its start.
    let start = items(text).take(1_000).collect_vec();
    let are_columns = |streak: &[&str]| {
        streak.len() > 4 || streak.iter().filter(|item| is_small_column(item)).count() >= 3
    };
    let is_row = |streak: &[&str]| {
        let cells = streak.concat();
        cells.chars().count() >= 3 && cells.contains(QUEENS) && cells.contains(EMPTIES)
    };
    let is_cells = |item: &str| {
        has_glyph(item) && !item.contains(|c: char| c.is_alphanumeric() && !QUEENS.contains(&c))
    };
    start.split(|item| !is_column(item)).any(are_columns)
        || start.split(|item| !is_cells(item)).any(is_row)
}

/// The inside of a bracket: at least `fewest` single items between commas, or a board as above.
pub fn like_list(inside: &str, fewest: usize) -> bool {
    let fields = || {
        inside
            .split(',')
            .take(1_000)
            .map(|field| items(field).count())
    };
    (fields().filter(|&count| count == 1).count() >= fewest && fields().all(|count| count <= 1))
        || like_holding_board(inside)
        || (items(inside).nth(fewest - 1).is_some() && like_bare_board(inside))
}

/// `0: 1, 1: 3`, which no notation reads, but which is no title either.
pub fn like_indexed_list(inside: &str) -> bool {
    let is_entry = |field: &str| {
        field
            .split_once(':')
            .is_some_and(|(index, _)| is_digits(index.trim()))
    };
    inside.contains(',') && inside.split(',').all(is_entry)
}

/// All that follows a label: `0 1`, `2 0 oops 1`, `2-0-3-1` or `Q000`. Not `1 of 2`, nor `0.01`.
pub fn like_bare_board(text: &str) -> bool {
    let start = || items(text).take(1_000);
    let (all, columns) = (
        start().count(),
        start().filter(|item| is_small_column(item)).count(),
    );
    let numbers = || {
        text.split(|c: char| !c.is_ascii_digit())
            .filter(|digits| !digits.is_empty())
    };
    let is_joined = !text.contains(char::is_alphabetic)
        && !text.contains(':')
        && numbers().all(is_small_column)
        && numbers().count() >= 4;
    (columns >= 2 && 4 * columns >= 3 * all) || is_joined || is_one_row(text)
}

/// `1 3 zero 2`: it starts as a list does.
pub fn like_damaged_list(text: &str) -> bool {
    items(text)
        .take(2)
        .filter(|item| is_small_column(item))
        .count()
        == 2
        || (items(text).next().is_some_and(is_column) && like_bare_board(text))
}

/// Cells and nothing else, with one queen: `Q000` or `1 . . .`, but not `0.01` or `10 x 10`.
fn is_one_row(text: &str) -> bool {
    let cells = || items(text).flat_map(str::chars);
    let others = cells().filter(|c| !EMPTIES.contains(c) && !"0#".contains(*c));
    let has_one_queen = others
        .exactly_one()
        .is_ok_and(|c| c == '1' || QUEENS.contains(&c));
    has_one_queen && cells().count() >= 3 && items(text).any(has_glyph)
}

/// A column or a square, whole or with a slip in it: `3`, `-1`, `c4`, `O`, `?`.
fn is_column(item: &str) -> bool {
    is_digits(item.trim_start_matches('-'))
        || file_and_rank(item).is_some()
        || ["O", "o", "l", "?"].contains(&item)
}

fn is_small_column(item: &str) -> bool {
    is_column(item) && (!is_digits(item) || (item.len() <= 2 && item != "00"))
}
