//! Reads a flat grid, which has all its n² cells on one line. This needs a given size, because
//! nothing else says where a row ends.

use itertools::Itertools;

use super::cells::Cells;
use super::marks;
use crate::notation::read::forms::draft::Draft;
use crate::notation::read::lines::row::Row;
use crate::notation::read::scan::kind::Kind;
use crate::notation::read::scan::token::Tokens;
use crate::notation::read::thresholds::SMALLEST_N_KNOWN_BY_SHAPE;

/// For each row of the block, the board that the row holds, or `None`. The result is empty if the
/// block has no flat grid.
pub fn read<'a>(block: &[Row], size: Option<usize>) -> Vec<Option<Draft<'a>>> {
    let Some(n) = size.filter(|&n| n >= SMALLEST_N_KNOWN_BY_SHAPE) else {
        return Vec::new();
    };
    let flat_rows = block
        .iter()
        .filter(|row| has_all_cells(row, n))
        .collect_vec();
    if flat_rows.is_empty() || may_stand_side_by_side(&flat_rows, n) {
        return Vec::new();
    }
    let boards = block.iter().map(|row| board(row, n)).collect_vec();
    // If each line has only one queen, the lines are the rows of one larger board.
    if boards.iter().flatten().all(|board| board.queens.len() == 1) {
        return Vec::new();
    }
    boards
}

/// Whether the row has n² cells, with or without spaces. For n = 4, an example is
/// `0 1 0 0 0 0 0 1 1 0 0 0 0 0 1 0`.
fn has_all_cells(row: &Row, n: usize) -> bool {
    let cells = match &row[..] {
        [packed] => packed.length(),
        _ => row.width,
    };
    Some(cells) == n.checked_mul(n)
        && !row.is_filler
        && row.has_only(Kind::BIT | Kind::PACKED | Kind::MARKS)
}

/// Whether the rows could be n boards side by side, which also have n² cells in a line. They could
/// if there are n rows, and some gaps in the first row are wider than others.
fn may_stand_side_by_side(rows: &[&Row], n: usize) -> bool {
    let mut gaps = rows[0]
        .atoms()
        .tuple_windows()
        .map(|(left, right)| right.x.abs_diff(left.end()));
    rows.len() == n && !gaps.all_equal()
}

fn board<'a>(row: &Row, n: usize) -> Option<Draft<'a>> {
    let cells = match &row[..] {
        _ if !has_all_cells(row, n) => return None,
        [_packed] => Cells::packed(row.line, row).cells,
        _ => row.atoms().map(|atom| atom.text).collect(),
    };
    let rows = cells
        .chunks(n)
        .map(|cells| Cells::new(row.line, cells.to_vec()));
    marks::board(&rows.collect_vec()).ok()
}

#[cfg(test)]
mod tests {
    use crate::notation::read::testing::{assert_text_rule, rows};

    #[test]
    fn a_line_is_a_board_only_if_nothing_else_explains_its_length() {
        let is_flat = |text: &str| !super::read(&rows(text), Some(3)).is_empty();
        assert_text_rule(is_flat, "0 1 0 0 0 1 1 0 0", "0 1 0 0 0 1 1 0");
        assert_text_rule(is_flat, ".Q...QQ..", ".Q.......");
        assert_text_rule(
            is_flat,
            &[". Q . . . Q Q . ."; 3].join("\n"),
            &[". Q .  . . Q  Q . ."; 3].join("\n"),
        );
    }
}
