//! Decides the two looks that a row cannot decide alone, from the other rows of its block.
//!
//! - Bits such as `0 1 0 0` may be a row of a matrix, or a column list. `0 1` may also be a pair.
//! - A filler such as `- - - -` may be an empty row of a grid, or a line between boards.

use super::look::Look;
use crate::notation::read::lines::row::{Form, Row};
use crate::notation::read::options::Options;
use crate::notation::read::scan::kind::Kind;
use crate::notation::read::scan::token::Tokens;
use crate::notation::read::thresholds::{SMALLEST_N_KNOWN_BY_SHAPE, SMALLEST_SOLVABLE_N};

/// How many rows a block has in all, and how many have each look.
struct Neighbours {
    all: usize,
    bits: usize,
    cells: usize,
    columns: usize,
    pairs: usize,
}

/// Replaces each `Look::Bits`, and each `Look::Filler` that is an empty row. A square block that is
/// really one grid becomes all `Look::Cells`, even if its rows look like lists.
pub fn settle_looks(looks: &mut [Look], block: &[Row], options: Options) {
    let neighbours = Neighbours::of(looks);
    if is_square(block) && (has_one_queen_a_row(block) || neighbours.are_matrix_with_slip()) {
        return looks.fill(Look::Cells);
    }
    let mut rest = block;
    for run in looks.chunk_by_mut(|a, b| a == b) {
        let (rows, after) = rest.split_at(run.len());
        rest = after;
        run.fill(match run[0] {
            Look::Bits => neighbours.settle_bits(rows, options),
            Look::Filler if neighbours.make_empty_rows_of(rows) => Look::Cells,
            look => look,
        });
    }
}

impl Neighbours {
    fn of(looks: &[Look]) -> Self {
        let count = |wanted: Look| looks.iter().filter(|&&look| look == wanted).count();
        Self {
            all: looks.len(),
            bits: count(Look::Bits),
            cells: count(Look::Cells),
            columns: count(Look::Columns),
            pairs: count(Look::Pair),
        }
    }

    fn settle_bits(&self, rows: &[Row], options: Options) -> Look {
        if self.make_pairs_of(rows) {
            Look::Pair
        } else if self.make_numbers_of(rows) {
            Look::Columns
        } else if self.cells > 0 {
            Look::Cells
        } else if options.is_answer && are_aliased_lists(rows) {
            Look::Columns
        } else if are_whole_matrices(rows)
            || are_packed_matrix(rows)
            || self.leave_only_a_grid(rows)
        {
            Look::Cells
        } else {
            Look::Columns
        }
    }

    /// Whether the block is a matrix with one mistyped row, such as `0 0 0 2` among three rows of
    /// bits. The block is then read as a grid, so that the error can name the wrong cell.
    fn are_matrix_with_slip(&self) -> bool {
        self.columns == 1 && self.bits >= SMALLEST_N_KNOWN_BY_SHAPE
    }

    /// Whether the neighbours show that these bits are pairs, as `0 1` is above `1 3`.
    fn make_pairs_of(&self, rows: &[Row]) -> bool {
        rows[0].width == 2 && self.pairs > 0
    }

    /// Whether these bits are plain numbers. Examples are the count `10`, and a single `0` or `1`
    /// in a block with no grid.
    fn make_numbers_of(&self, rows: &[Row]) -> bool {
        match &rows[0][..] {
            [only] if only.is(Kind::PACKED) => rows.len() == 1 && only.text.starts_with('1'),
            [_] => self.cells == 0,
            _ => false,
        }
    }

    /// Whether these bits can only be a grid, because the block has several rows and no list. An
    /// example is `0 1 0 0` above `0 0 0 1`.
    fn leave_only_a_grid(&self, rows: &[Row]) -> bool {
        self.columns == 0
            && (self.bits > 1
                || (self.all >= SMALLEST_N_KNOWN_BY_SHAPE && rows[0].form == Form::Bare))
    }

    /// Whether these fillers may be empty rows of a grid, as `- - - -` may beside `- Q - -`. `grid`
    /// later drops those that are only decoration.
    fn make_empty_rows_of(&self, fillers: &[Row]) -> bool {
        let is_beside_matrix = self.bits > 0 && self.columns + self.pairs == 0;
        self.cells > 0
            || is_beside_matrix
            || fillers.len() >= SMALLEST_N_KNOWN_BY_SHAPE
            || fillers.len() == self.all
    }
}

fn is_square(block: &[Row]) -> bool {
    block.len() >= SMALLEST_SOLVABLE_N && block.iter().all(|row| row.width == block.len())
}

/// Whether each row has exactly one cell that is not empty, as in `0 0 3 0` or `-1 -1 2 -1`. Here 0
/// and -1 count as empty.
fn has_one_queen_a_row(block: &[Row]) -> bool {
    block
        .iter()
        .all(|row| row.count(Kind::ZERO | Kind::UNSET) + 1 == row.width)
}

/// Whether the rows make one or more whole matrices. Four or eight rows like `0 1 0 0` do.
fn are_whole_matrices(rows: &[Row]) -> bool {
    rows[0].width >= SMALLEST_N_KNOWN_BY_SHAPE && rows.len().is_multiple_of(rows[0].width)
}

/// Whether there are three or more packed rows, such as `0100`.
fn are_packed_matrix(rows: &[Row]) -> bool {
    rows[0].width == 1 && rows.len() >= SMALLEST_N_KNOWN_BY_SHAPE
}

/// Whether the rows are lists of zeros, such as `[0, 0, 0, 0]`, and cannot be empty grids. A
/// program prints such lists if it saves its board without making a copy.
fn are_aliased_lists(rows: &[Row]) -> bool {
    let (width, is_bare) = (rows[0].width, rows[0].form == Form::Bare);
    let may_be_grids = rows.len() == width || (is_bare && are_whole_matrices(rows));
    width >= SMALLEST_N_KNOWN_BY_SHAPE
        && !may_be_grids
        && rows.iter().all(|row| row.has_only(Kind::ZERO))
}

#[cfg(test)]
mod tests {
    use super::{Look, Neighbours, Row};
    use crate::notation::read::forms::look::look;
    use crate::notation::read::testing::{assert_text_rule, block};

    /// Runs the rule on the first run of one look.
    #[track_caller]
    fn assert_block_rule(rule: fn(&Neighbours, &[Row]) -> bool, text: &str, near_miss: &str) {
        let on_first_run = |text: &str| {
            let block = block(text);
            let looks: Vec<Look> = block.iter().map(look).collect();
            let run = looks.iter().take_while(|&&look| look == looks[0]).count();
            rule(&Neighbours::of(&looks), &block[..run])
        };
        assert_text_rule(on_first_run, text, near_miss);
    }

    #[test]
    fn each_rule_takes_its_block() {
        assert_block_rule(
            |all, _| all.are_matrix_with_slip(),
            "0 1 0 0\n0 0 0 2\n1 0 0 0\n0 0 1 0",
            "0 1 0 0\n0 0 0 2\n2 0 0 0\n0 0 1 0",
        );
        assert_block_rule(Neighbours::make_pairs_of, "0 1\n1 3", "0 1\n1 0");
        assert_block_rule(Neighbours::make_numbers_of, "10", "01");
        assert_block_rule(
            Neighbours::leave_only_a_grid,
            "0 1 0 0\n0 0 0 1",
            "0 1 0 0\n0 0 0 1\n0 0 0 2",
        );
        assert_block_rule(
            Neighbours::make_empty_rows_of,
            "- - - -\n- Q - -",
            "- - - -\n1 3 0 2",
        );
        assert_block_rule(
            |_, rows| super::has_one_queen_a_row(rows),
            "0 0 3 0",
            "0 1 3 0",
        );
        assert_block_rule(
            |_, rows| super::are_whole_matrices(rows),
            "0 1 0\n0 0 0\n1 0 0",
            "0 1 0\n0 0 0",
        );
        assert_block_rule(
            |_, rows| super::are_packed_matrix(rows),
            "0100\n0001\n1000",
            "0100\n0001",
        );
        assert_block_rule(
            |_, rows| super::are_aliased_lists(rows),
            "[0, 0, 0, 0]\n[0, 0, 0, 0]",
            "[0, 0, 0]\n[0, 0, 0]\n[0, 0, 0]",
        );
    }
}
