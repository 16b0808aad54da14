//! Rows of cells to boards.

use itertools::Itertools;

use super::item::{BLOCKED, EMPTIES, QUEENS, number};
use super::row::{self, Parting, Row};
use super::run::Run;
use super::{Entry, Notation, quoted, unreadable};
use crate::{Error, Square};

enum Cell {
    Empty,
    Blocked,
    /// With its mark: `Q`, `X` or `1`.
    Queen(char),
}

fn cell(text: &str) -> Option<Cell> {
    // In `|___|_Q_|` the underscores are the floor of the cell.
    let text = text.trim_matches('_');
    match text.chars().at_most_one() {
        Ok(None) => Some(Cell::Empty),
        Ok(Some(BLOCKED)) => Some(Cell::Blocked),
        Ok(Some('X' | 'x')) => Some(Cell::Queen('X')),
        Ok(Some(mark)) if QUEENS.contains(&mark) => Some(Cell::Queen('Q')),
        Ok(Some(mark)) if EMPTIES.contains(&mark) => Some(Cell::Empty),
        _ if text.eq_ignore_ascii_case("false") => Some(Cell::Empty),
        _ if text.eq_ignore_ascii_case("true") => Some(Cell::Queen('1')),
        _ => match number(text)? {
            0 => Some(Cell::Empty),
            1 => Some(Cell::Queen('1')),
            _ => None,
        },
    }
}

/// The runs hold one grid, or several of one size with nothing between them.
pub fn read(runs: &[Run<'_>]) -> Result<Vec<Entry>, Error> {
    let rows = without_decoration(row::split(runs));
    for row in &rows {
        if let Some(text) = row.cells.iter().find(|text| cell(text).is_none()) {
            let cause = format!(
                "unknown cell {}; write Q for a queen, . for an empty square, # for a blocked one",
                quoted(text)
            );
            return Err(unreadable(row.line, cause));
        }
    }
    let Some(n) = usual_width(rows.iter()) else {
        return Ok(Vec::new());
    };
    if let Some(row) = rows.iter().find(|row| row.cells.len() != n) {
        let cause = format!(
            "this row is {} wide, but the others have {n} cells",
            row.cells.len()
        );
        return Err(unreadable(row.line, cause));
    }
    if n == 0 || !rows.len().is_multiple_of(n) {
        let height = rows.len();
        let ends_blank = |row: &Row<'_>| row.cells.last().is_some_and(|cell| cell.is_empty());
        let hint = if n > height && rows.iter().all(ends_blank) {
            "; add the missing rows, or remove the separator that ends each row"
        } else {
            ""
        };
        let cause =
            format!("this grid is {n} cells wide and {height} high, but a board is square{hint}");
        return Err(unreadable(rows[0].line, cause));
    }
    if n == 1 && rows.windows(2).any(|pair| pair[1].line == pair[0].line + 1) {
        let cause =
            "each row has one cell; a space cannot mark an empty square, so write . instead";
        return Err(unreadable(rows[0].line, cause));
    }
    rows.chunks(n).map(board).collect()
}

/// The commonest width. In a tie, the one that makes a square.
fn usual_width<'a, 'text: 'a>(rows: impl Iterator<Item = &'a Row<'text>>) -> Option<usize> {
    let counts = rows.counts_by(|row| row.cells.len());
    let height: usize = counts.values().sum();
    let rank = |&(width, count): &(usize, usize)| (count, width == height, width);
    counts.into_iter().max_by_key(rank).map(|(width, _)| width)
}

/// Drops the filler rows that are frames or padding, and keeps those that are rows of a board.
fn without_decoration(mut rows: Vec<Row<'_>>) -> Vec<Row<'_>> {
    let solid = || rows.iter().filter(|row| !row.is_filler);
    let Some(n) = usual_width(solid()).filter(|&n| n > 0) else {
        let is_square = rows.len() > 1 && rows.iter().all(|row| row.cells.len() == rows.len());
        let is_ruling = rows.len() <= 2 || rows.iter().all(is_blank_fields);
        return if is_ruling && !is_square {
            Vec::new()
        } else {
            rows
        };
    };
    let partings = solid().map(|row| row.parting).dedup().collect_vec();
    let marks = solid()
        .flat_map(|row| row.cells.iter().copied())
        .unique()
        .collect_vec();
    rows.retain(|row| !row.is_filler || (row.cells.len() == n && partings.contains(&row.parting)));

    // A filler made of the board's own marks is a row, even if that leaves one too many.
    let is_spacer =
        |row: &Row<'_>| row.is_filler && (is_blank_fields(row) || !marks.contains(&row.cells[0]));
    if rows.len() != n && rows.split(is_spacer).all(|between| between.len() % n == 0) {
        rows.retain(|row| !is_spacer(row));
    }
    rows
}

fn is_blank_fields(row: &Row<'_>) -> bool {
    row.parting == Parting::Fields && row.cells.iter().all(|cell| cell.is_empty())
}

fn board(rows: &[Row<'_>]) -> Result<Entry, Error> {
    let (mut queens, mut blocked) = (Vec::new(), Vec::new());
    let mut queen_mark = None;
    for (index, row) in rows.iter().enumerate() {
        for (column, text) in row.cells.iter().enumerate() {
            let square = Square::new(index, column);
            match cell(text) {
                Some(Cell::Queen(mark)) => {
                    let first = *queen_mark.get_or_insert(mark);
                    if mark != first {
                        let cause = format!(
                            "{first} and {mark} are mixed; mark every queen alike, and a blocked square with #"
                        );
                        return Err(unreadable(row.line, cause));
                    }
                    queens.push(square);
                }
                Some(Cell::Blocked) => blocked.push(square),
                Some(Cell::Empty) | None => {}
            }
        }
    }
    Entry::new(rows[0].line, Notation::Grid, rows.len(), queens, blocked)
}
