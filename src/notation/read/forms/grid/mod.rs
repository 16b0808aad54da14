//! Reads grids, which have a cell for every square. The steps are:
//!
//! 1. `labels` removes the row numbers and the heading from the edges.
//! 2. `cells` cuts each row into cells.
//! 3. `layout` finds where each board lies among the cells.
//! 4. `marks` decides which mark is the queen.
//!
//! `flat` reads a grid that has all its cells on one line. `rules` finds lines between boards that
//! were taken for rows.

mod cells;
pub mod flat;
mod labels;
mod layout;
mod marks;
mod rules;

use itertools::Itertools;

pub use labels::read as read_labelled;

use super::draft::Drafts;
use crate::notation::read::lines::row::Row;
use crate::notation::read::options::Options;
use crate::notation::read::thresholds::SMALLEST_N_KNOWN_BY_SHAPE;
use cells::{Cells, split};
use layout::{by_place, side_by_side, stacked, unevenly_spaced};

/// Reads rows as grids that stand under each other. If that fails, tries the rarer layouts. If
/// those fail too, returns the first error.
pub fn read<'a>(rows: &[Row<'a>], options: Options) -> Drafts<'a> {
    if are_a_board_each(rows) {
        let atoms = rows.iter().flat_map(|row| row.chunks(1));
        return stacked(
            &atoms
                .map(|atom| Cells::packed(atom[0].line, atom))
                .collect_vec(),
        );
    }
    let drafts = stacked(&split(rows)).map(|drafts| rules::settle(drafts, rows, options));
    drafts.or_else(|error| {
        let solid = rows
            .iter()
            .filter(|row| !row.is_filler)
            .cloned()
            .collect_vec();
        let found = side_by_side(&solid)
            .or_else(|| unevenly_spaced(&solid))
            .or_else(|| by_place(&solid, None));
        found
            .filter(|drafts| {
                drafts
                    .first()
                    .is_some_and(|first| first.n >= SMALLEST_N_KNOWN_BY_SHAPE)
            })
            .map(|drafts| rules::mark_ruled_log(drafts, rows))
            .ok_or(error)
    })
}

/// Whether each line is a whole board of packed rows, as `.Q.. ...Q Q... ..Q.` is. The exception is
/// exactly n such lines with wide gaps, which are n boards side by side.
fn are_a_board_each(rows: &[Row]) -> bool {
    let n = rows[0].len();
    let is_board = |row: &Row| row.len() == n && row.iter().all(|token| token.length() == n);
    let has_wide_gaps = || rows[0][1].x > rows[0][0].end() + 1;
    n > 1 && rows.iter().all(is_board) && !(rows.len() == n && has_wide_gaps())
}

#[cfg(test)]
mod tests {
    use crate::notation::read::testing::{assert_text_rule, rows};

    #[test]
    fn packed_rows_in_one_line_are_a_board() {
        let rule = |text: &str| super::are_a_board_each(&rows(text));
        assert_text_rule(rule, ".Q.. ...Q Q... ..Q.", ".Q.. ...Q Q...");
        assert_text_rule(rule, "Q. ..\n.Q ..", "Q.  ..\n.Q  ..");
    }
}
