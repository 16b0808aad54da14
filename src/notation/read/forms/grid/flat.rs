//! All n² cells of a board on one line. Only the size tells where its rows end.

use itertools::Itertools;

use super::cells::Cells;
use super::marks;
use crate::notation::read::forms::draft::Draft;
use crate::notation::read::lines::row::Row;
use crate::notation::read::scan::kind::Kind;
use crate::notation::read::scan::token::Tokens;
use crate::notation::read::thresholds::SMALLEST_N_KNOWN_BY_SHAPE;

/// The board of each row that is one. It is empty unless some row is.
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
    // With a queen in each, they are the rows of a larger board.
    if boards.iter().flatten().all(|board| board.queens.len() == 1) {
        return Vec::new();
    }
    boards
}

/// `0 1 0 0 0 0 0 1 1 0 0 0 0 0 1 0` for n = 4, with or without spaces.
fn has_all_cells(row: &Row, n: usize) -> bool {
    let cells = match &row[..] {
        [packed] => packed.length(),
        _ => row.width,
    };
    Some(cells) == n.checked_mul(n)
        && !row.is_filler
        && row.has_only(Kind::BIT | Kind::PACKED | Kind::MARKS)
}

/// n such rows with wider gaps in them are also what n boards look like side by side.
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
