//! Grids: one or several of one size, under each other or side by side. Where the cells make no
//! square, it allows for uneven spaces, and for spaces as empty squares.

mod cells;
pub mod labels;
mod marks;

use itertools::Itertools;

use crate::notation::read::forms::draft::{Draft, Drafts};
use crate::notation::read::forms::grid::cells::{Cells, split, usual_width};
use crate::notation::read::forms::grid::marks::board;
use crate::notation::read::lines::row::Row;
use crate::notation::read::scan::token::*;
use crate::notation::read::unreadable;

pub fn read<'a>(rows: &[Row<'a>]) -> Drafts<'a> {
    // `.Q.. ...Q Q... ..Q.` is a board, but n such lines with wide gaps stand side by side.
    let n = rows[0].len();
    let is_board = |row: &Row| row.len() == n && row.iter().all(|token| token.end() - token.x == n);
    let is_wide = || rows.len() == n && rows[0][1].x > rows[0][0].end() + 1;
    if n > 1 && rows.iter().all(is_board) && !is_wide() {
        let atoms = rows.iter().flat_map(|row| row.chunks(1));
        return stacked(
            &atoms
                .map(|atom| Cells::packed(atom[0].line, atom))
                .collect_vec(),
        );
    }
    stacked(&split(rows)).or_else(|error| {
        let rows = rows
            .iter()
            .filter(|row| !row.is_filler)
            .cloned()
            .collect_vec();
        let unspaced = || {
            stacked(
                &rows
                    .iter()
                    .map(|row| Cells::packed(row.line, row))
                    .collect_vec(),
            )
            .ok()
        };
        let found = side_by_side(&rows)
            .or_else(unspaced)
            .or_else(|| by_place(&rows, None));
        found
            .filter(|drafts| drafts.first().is_some_and(|first| first.n > 2))
            .ok_or(error)
    })
}

fn stacked<'a>(rows: &[Cells]) -> Drafts<'a> {
    let (Some(n), height) = (usual_width(rows.iter()), rows.len()) else {
        return Ok(Vec::new());
    };
    if let Some(Cells { line, cells, .. }) = rows.iter().find(|row| row.cells.len() != n) {
        let cause = format!(
            "this row is {} wide, but the others have {n} cells",
            cells.len()
        );
        return Err(unreadable(*line, cause));
    }
    let shape = || format!("this grid is {n} cells wide and {height} high, but a board is square");
    let cause = match height.checked_rem(n) {
        Some(0) if n > 1 || rows.is_sorted_by(|a, b| b.line != a.line + 1) => {
            return rows.chunks(n).map(board).collect();
        }
        Some(0) => {
            "each row has one cell; a space cannot mark an empty square here, so write .".to_owned()
        }
        _ if n > height && rows.iter().all(|row| row.cells.last() == Some(&"")) => {
            shape() + "; add the missing rows, or remove the separator that ends each row"
        }
        _ => shape(),
    };
    Err(unreadable(rows[0].line, cause))
}

/// Rows that are several boards wide, with a blank cell or a wider gap after each.
fn side_by_side<'a>(rows: &[Row]) -> Option<Vec<Draft<'a>>> {
    let (n, mut cells) = (Some(rows.len()).filter(|&n| n > 2)?, split(rows));
    let is_ruled = |row: &Cells| {
        row.cells.len() > n
            && row.cells.len() % (n + 1) == n
            && row
                .cells
                .iter()
                .skip(n)
                .step_by(n + 1)
                .all(|cell| cell.is_empty())
    };
    let pitch = n + usize::from(cells.iter().all(is_ruled));
    for (row, cells) in rows.iter().zip(&mut cells).filter(|_| pitch == n) {
        let places: Vec<usize>;
        (places, cells.cells) = atoms(row).flat_map(characters).unzip();
        let gap = |at: usize| places[at].saturating_sub(places[at - 1]);
        let has_gutters = (n..places.len()).step_by(n).all(|at| gap(at) > gap(1));
        if !has_gutters || !places.len().is_multiple_of(n) {
            return None;
        }
    }
    let width = cells
        .iter()
        .map(|row| row.cells.len())
        .all_equal_value()
        .ok()?;
    let board_at = |left: usize| {
        let parts = cells
            .iter()
            .map(|row| Cells::new(row.line, row.cells[left..left + n].to_vec()));
        board(&parts.collect_vec()).ok()
    };
    (0..width).step_by(pitch).map(board_at).collect()
}

/// Where a space is a square, the marks and the heading must show n evenly spaced columns.
pub fn by_place<'a>(rows: &[Row<'a>], heading: Option<&Row<'a>>) -> Option<Vec<Draft<'a>>> {
    let marked = rows
        .iter()
        .chain(heading)
        .flat_map(|row| row.iter().copied().flat_map(characters));
    let places = marked
        .map(|(x, _)| x)
        .sorted_unstable()
        .dedup()
        .collect_vec();
    let is_even = places.windows(2).map(|pair| pair[1] - pair[0]).all_equal();
    let n =
        Some(rows.len()).filter(|&n| n == places.len() && is_even && (4..=1_000).contains(&n))?;
    let cut = |row: &Row<'a>| {
        let mut cells = vec![" "; n];
        for (x, cell) in row.iter().copied().flat_map(characters) {
            cells[places.partition_point(|&place| place < x)] = cell;
        }
        Cells::new(row.line, cells)
    };
    Some(vec![board(&rows.iter().map(cut).collect_vec()).ok()?])
}
