//! Recognises a table or a list of how many solutions each n has, such as `4 2 ⏎ 5 10`. Without
//! these rules it would be read as pairs or as columns.

use itertools::Itertools;

use super::row::{Form, Row};
use crate::notation::read::scan::kind::Kind;
use crate::notation::read::scan::token::{Token, Tokens};
use crate::notation::read::thresholds::SMALLEST_SOLVABLE_N;

/// The numbers of solutions from n = 0, as OEIS A000170 has them. The table goes up to the largest
/// n for which a whole answer is marked.
#[rustfmt::skip]
pub const COUNTS: [usize; 15] =
    [1, 1, 0, 0, 2, 10, 4, 40, 92, 352, 724, 2680, 14200, 73712, 365_596];
/// A row of such a table has an n, its count, and perhaps a time.
const WIDEST_TABLE: usize = 3;
/// A list with fewer counts than this may be a board, as `1, 0, 0, 2` may.
const SHORTEST_LIST: usize = 7;
/// Fewer pairs in brackets, such as `(4, 2) (5, 10)`, are more likely squares than a table.
const FEWEST_BRACKETED_ROWS: usize = 4;

/// Whether the line starts with an n and its true number of solutions, as `6 -> 4` does. For an n
/// past `COUNTS`, any large number will do.
fn starts_with_count(tokens: &[Token]) -> bool {
    let Some((n, count)) = tokens.atoms().next_tuple() else {
        return false;
    };
    let is_its_count = match COUNTS.get(n.value) {
        Some(&known) => count.is(Kind::NUMBER) && count.value == known,
        None => count.is(Kind::LARGE),
    };
    n.is(Kind::NUMBER) && is_its_count
}

/// Whether the line is an n, its count and a time, such as `5 10 0.02`.
pub fn is_timed_count(tokens: &[Token]) -> bool {
    starts_with_count(tokens)
        && tokens.count(Kind::NUMBER) <= WIDEST_TABLE
        && tokens.atoms().any(|atom| atom.text.contains('.'))
}

/// Whether the rows give the counts for a rising n, as `4 2 ⏎ 5 10` does. A single row counts only
/// if it has a colon or an arrow, as `6 -> 4` has.
pub fn is_count_table(rows: &[Row]) -> bool {
    let (first, last) = (&rows[0], &rows[rows.len() - 1]);
    let fewest_rows = if first.form == Form::Bracketed {
        FEWEST_BRACKETED_ROWS
    } else {
        2
    };
    let n_of = |row: &Row| row.atoms().next().map(|n| n.value);
    (rows.len() >= fewest_rows || (first.has(Kind::COLON) && first.has(Kind::SMALL)))
        && rows
            .iter()
            .all(|row| row.width <= WIDEST_TABLE && starts_with_count(row))
        && n_of(last).is_some_and(|n| n >= SMALLEST_SOLVABLE_N)
        && rows.iter().map(n_of).is_sorted_by(|a, b| a < b)
}

/// Whether the row lists the counts from n = 0 or from n = 1, as `[1, 0, 0, 2, 10, 4, 40, 92]`
/// does.
pub fn is_count_list(row: &Row) -> bool {
    if row.width < SHORTEST_LIST || !row.has(Kind::SMALL) {
        return false;
    }
    let values = row
        .atoms()
        .take(COUNTS.len())
        .map(|atom| atom.value)
        .collect_vec();
    COUNTS.starts_with(&values) || COUNTS[1..].starts_with(&values)
}

#[cfg(test)]
mod tests {
    use crate::notation::read::testing::{assert_row_rule, assert_rule, assert_text_rule, rows};

    #[test]
    fn each_rule_takes_true_counts_only() {
        assert_rule(super::starts_with_count, "6 -> 4", "6 -> 5");
        assert_rule(super::is_timed_count, "5 10 0.02", "5 10 0 2");
        let is_table = |text: &str| super::is_count_table(&rows(text));
        assert_text_rule(is_table, "4 2\n5 10", "5 10\n4 2");
        assert_text_rule(is_table, "6 -> 4", "6 4");
        assert_row_rule(
            super::is_count_list,
            "1, 0, 0, 2, 10, 4, 40, 92",
            "1, 0, 0, 2",
        );
    }
}
