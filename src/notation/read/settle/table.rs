//! Removes the ordinals from lists that are printed as a numbered table, as pandas prints them.

use itertools::Itertools;

use crate::Notation;
use crate::notation::read::forms::draft::Draft;
use crate::notation::read::options::Options;
use crate::notation::read::thresholds::SMALLEST_SOLVABLE_N;

/// Drops the first number of each list in a table such as `0  1 3 0 2` above `1  2 0 3 1`. This
/// needs a given size. The lists must have n + 1 numbers, and their first numbers must count up
/// from 0 or 1. The table's heading is dropped too.
pub fn drop_ordinals(drafts: &mut Vec<Draft>, options: Options) {
    let Some(n) = options.size.filter(|&n| n >= SMALLEST_SOLVABLE_N) else {
        return;
    };
    let is_row =
        |draft: &Draft| draft.notation == Notation::ColumnsFrom0 && draft.queens.len() == n + 1;
    let rows = drafts.iter().filter(|draft| is_row(draft));
    if !are_ordinals(&rows.map(|row| row.queens[0].column()).collect_vec()) {
        return;
    }
    if is_heading(&drafts[0], n) {
        drafts.remove(0);
    }
    for row in drafts.iter_mut().filter(|draft| is_row(draft)) {
        row.queens = Draft::of_columns(row.line, row.columns().skip(1)).queens;
        row.n -= 1;
    }
}

fn are_ordinals(numbers: &[usize]) -> bool {
    matches!(numbers, &[first @ (0 | 1), _, ..] if numbers.iter().zip(first..).all(|(&a, b)| a == b))
}

/// Whether the first list only numbers the columns, as `0 1 2 3` does.
fn is_heading(first: &Draft, n: usize) -> bool {
    let mut offsets = first
        .queens
        .iter()
        .map(|queen| queen.column().wrapping_sub(queen.row()));
    first.n == n && offsets.all_equal()
}

#[cfg(test)]
mod tests {
    use crate::notation::read::testing::{answer, columns, drafts};

    fn lists(text: &str) -> Vec<Vec<usize>> {
        let mut drafts = drafts(text, answer(4)).0;
        super::drop_ordinals(&mut drafts, answer(4));
        columns(&drafts)
    }

    #[test]
    fn first_numbers_are_ordinals_only_if_they_count_up() {
        assert_eq!(
            lists("0 1 2 3\n0 1 3 0 2\n1 2 0 3 1"),
            [[1, 3, 0, 2], [2, 0, 3, 1]]
        );
        assert_eq!(
            lists("0 1 3 0 2\n2 2 0 3 1"),
            [[0, 1, 3, 0, 2], [2, 2, 0, 3, 1]]
        );
    }
}
