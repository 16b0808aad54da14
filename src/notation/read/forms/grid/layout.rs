//! Finds the boards in a block of grid rows. Each public function tries one layout, such as boards
//! under each other, or boards side by side.

use itertools::Itertools;

use super::cells::{Cells, split, usual_width};
use super::marks::board;
use crate::Limit;
use crate::notation::read::fault::unreadable;
use crate::notation::read::forms::draft::{Draft, Drafts};
use crate::notation::read::lines::row::Row;
use crate::notation::read::scan::token::{Token, Tokens};
use crate::notation::read::thresholds::{SMALLEST_N_KNOWN_BY_SHAPE, SMALLEST_SOLVABLE_N};

/// Reads one board, or several boards of the same size under each other.
pub fn stacked<'a>(rows: &[Cells]) -> Drafts<'a> {
    let (Some(n), height) = (usual_width(rows.iter()), rows.len()) else {
        return Ok(Vec::new());
    };
    if let Some(row) = rows.iter().find(|row| row.cells.len() != n) {
        let cause = format!(
            "this row is {} wide, but the others have {n} cells",
            row.cells.len()
        );
        return Err(unreadable(row.line, cause));
    }
    if !height.is_multiple_of(n) {
        let mut cause =
            format!("this grid is {n} cells wide and {height} high, but a board is square");
        if n > height && rows.iter().all(|row| row.cells.last() == Some(&"")) {
            cause += "; add the missing rows, or remove the separator that ends each row";
        }
        return Err(unreadable(rows[0].line, cause));
    }
    if n == 1 && rows.windows(2).any(|pair| pair[1].line == pair[0].line + 1) {
        let cause = "each row has one cell; a space cannot mark an empty square here, so write .";
        return Err(unreadable(rows[0].line, cause));
    }
    rows.chunks(n).map(board).collect()
}

/// Reads boards that stand side by side, as in `.Q..   ..Q.`. A blank cell or a wider gap must
/// separate the boards.
pub fn side_by_side<'a>(rows: &[Row]) -> Option<Vec<Draft<'a>>> {
    let n = Some(rows.len()).filter(|&n| n >= SMALLEST_N_KNOWN_BY_SHAPE)?;
    let mut wide = split(rows);
    let has_blank_cells = wide.iter().all(|row| has_blank_after_each(&row.cells, n));
    if !has_blank_cells {
        for (row, cells) in rows.iter().zip(&mut wide) {
            cells.cells = cells_between_gutters(row, n)?;
        }
    }
    let width = wide
        .iter()
        .map(|row| row.cells.len())
        .all_equal_value()
        .ok()?;
    let board_at = |left: usize| {
        let parts = wide
            .iter()
            .map(|row| Cells::new(row.line, row.cells[left..left + n].to_vec()));
        board(&parts.collect_vec()).ok()
    };
    (0..width)
        .step_by(n + usize::from(has_blank_cells))
        .map(board_at)
        .collect()
}

/// Reads rows such as `. Q. . `, from a program that prints no space after its queen. Every
/// character but a space is a cell.
pub fn unevenly_spaced<'a>(rows: &[Row]) -> Option<Vec<Draft<'a>>> {
    stacked(
        &rows
            .iter()
            .map(|row| Cells::packed(row.line, row))
            .collect_vec(),
    )
    .ok()
}

/// Reads a grid whose empty squares are spaces. A mark's place in its line gives its column. The
/// marks and the heading together must show n evenly spaced columns.
pub fn by_place<'a>(rows: &[Row<'a>], heading: Option<&Row<'a>>) -> Option<Vec<Draft<'a>>> {
    let n = rows.len();
    if !(SMALLEST_SOLVABLE_N..=Limit::Grid.max()).contains(&n) {
        return None;
    }
    let marks = rows.iter().chain(heading).flat_map(|row| characters(row));
    let places = marks
        .map(|(x, _)| x)
        .sorted_unstable()
        .dedup()
        .collect_vec();
    if places.len() != n || !places.windows(2).map(|pair| pair[1] - pair[0]).all_equal() {
        return None;
    }
    let cut = |row: &Row<'a>| {
        let mut cells = vec![" "; n];
        for (x, cell) in characters(row) {
            cells[places.partition_point(|&place| place < x)] = cell;
        }
        Cells::new(row.line, cells)
    };
    Some(vec![board(&rows.iter().map(cut).collect_vec()).ok()?])
}

fn characters<'a>(tokens: &[Token<'a>]) -> impl Iterator<Item = (usize, &'a str)> {
    tokens.iter().flat_map(|token| token.characters())
}

/// Whether a blank cell separates each n cells from the next n, as in `|.|Q|.| |Q|.|.|`.
fn has_blank_after_each(cells: &[&str], n: usize) -> bool {
    let mut between = cells.iter().skip(n).step_by(n + 1);
    cells.len() > n && cells.len() % (n + 1) == n && between.all(|cell| cell.is_empty())
}

/// The cells of a row such as `. Q .   Q . .`, if it has a gutter after every n cells. A gutter is
/// a gap that is wider than the gap between the first two cells.
fn cells_between_gutters<'a>(row: &Row<'a>, n: usize) -> Option<Vec<&'a str>> {
    let (places, cells): (Vec<usize>, Vec<&str>) = row.atoms().flat_map(Token::characters).unzip();
    let gap = |at: usize| places[at].saturating_sub(places[at - 1]);
    let has_gutters = (n..places.len()).step_by(n).all(|at| gap(at) > gap(1));
    (has_gutters && places.len().is_multiple_of(n)).then_some(cells)
}

#[cfg(test)]
mod tests {
    use super::{by_place, side_by_side, unevenly_spaced};
    use crate::notation::read::testing::{columns, rows};

    #[test]
    fn each_layout_takes_its_grid() {
        let two = [[1, 0, 2], [0, 2, 1]];
        for text in [
            ". Q .   Q . .\nQ . .   . . Q\n. . Q   . Q .",
            "|.|Q|.| |Q|.|.|\n|Q|.|.| |.|.|Q|\n|.|.|Q| |.|Q|.|",
        ] {
            assert_eq!(columns(&side_by_side(&rows(text)).unwrap()), two);
        }
        assert!(side_by_side(&rows(". Q . Q . .\nQ . . . . Q\n. . Q . Q .")).is_none());

        assert_eq!(
            columns(&unevenly_spaced(&rows(". Q.\nQ. .\n. . Q")).unwrap()),
            two[..1]
        );
        assert!(unevenly_spaced(&rows(". Q.\nQ.\n. . Q")).is_none());

        assert_eq!(
            columns(&by_place(&rows(" Q\n   Q\nQ\n  Q"), None).unwrap()),
            [[1, 3, 0, 2]]
        );
        assert!(by_place(&rows(" Q\n    Q\nQ\n  Q"), None).is_none());
    }
}
