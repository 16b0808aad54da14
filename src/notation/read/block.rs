//! Decides which notation each run of a block is in.

use itertools::Itertools;

use super::item::{has_glyph, is_binary, items};
use super::list::{self, Found};
use super::row::is_filler;
use super::run::{Run, Wrap};
use super::{chess, grid, labels, unreadable};
use crate::Error;

#[derive(Clone, Copy, PartialEq, Eq)]
enum Kind {
    Fen,
    Squares,
    Numbers,
    Cells,
    /// A row of a grid, or a list: its neighbours decide.
    Binary,
    /// An empty row, or a line between boards.
    Filler,
}

fn kind_of(run: &Run<'_>) -> Kind {
    let text: &str = &run.text;
    let first = items(text).next().unwrap_or("");
    if text.is_empty() && run.wrap != Wrap::Bare || text.trim() == "0" {
        Kind::Numbers
    } else if is_filler(text) {
        Kind::Filler
    } else if chess::is_fen(first) {
        Kind::Fen
    } else if items(text)
        .take(2)
        .any(|item| chess::file_and_rank(item).is_some())
    {
        Kind::Squares
    } else if is_binary(text) {
        Kind::Binary
    } else if !text.contains(|c: char| c.is_ascii_digit()) || items(text).any(has_glyph) {
        Kind::Cells
    } else {
        Kind::Numbers
    }
}

pub fn read(block: &[Run<'_>], size: Option<usize>) -> Result<Vec<Found>, Error> {
    if let Some(rows) = labels::strip(block) {
        return Ok(grid::read(&rows)?.into_iter().map(Found::Board).collect());
    }
    let mut found = Vec::new();
    let kinds = settle_kinds(block, size);
    if let ([first, ..], [Kind::Squares, next, ..]) = (block, &kinds[..])
        && *next != Kind::Squares
        && items(&first.text)
            .map(|item| item.chars().next())
            .all_equal()
    {
        let cause = "this could be a heading or squares; put a word in a heading, or a blank line after squares";
        return Err(unreadable(first.line, cause));
    }
    let runs = kinds
        .into_iter()
        .zip(block)
        .filter(|(kind, _)| *kind != Kind::Filler);
    for (kind, group) in &runs.chunk_by(|(kind, _)| *kind) {
        let runs = group.map(|(_, run)| run.clone()).collect_vec();
        if kind == Kind::Cells {
            found.extend(grid::read(&runs)?.into_iter().map(Found::Board));
            continue;
        }
        // One item a line is one board, written downwards.
        let downwards = kind != Kind::Fen
            && runs.iter().all(Run::is_lone_item)
            && runs.iter().any(|run| run.text.trim() != "0");
        for board in runs.chunks(if downwards { runs.len() } else { 1 }) {
            found.push(match kind {
                Kind::Fen => Found::Board(chess::read_fen(&board[0])?),
                Kind::Squares => Found::Board(chess::read_squares(board, size)?),
                _ => Found::List(list::read(board)?),
            });
        }
    }
    Ok(found)
}

/// Leaves no `Binary`, and `Filler` only where it is no part of a grid.
fn settle_kinds(block: &[Run<'_>], size: Option<usize>) -> Vec<Kind> {
    let kinds = block.iter().map(kind_of).collect_vec();
    let count = |wanted: Kind| kinds.iter().filter(|&&kind| kind == wanted).count();
    let (binary, numbers) = (count(Kind::Binary), count(Kind::Numbers));
    // One odd row in a square of 0s and 1s is a slip in a matrix, not a reason to read lists.
    let is_square = || {
        block
            .iter()
            .all(|run| items(&run.text).count() == block.len())
    };
    if numbers == 1 && binary >= 3 && is_square() {
        return vec![Kind::Cells; block.len()];
    }
    let lone_one = block.len() == 1 && block[0].text.trim() == "1" && size.is_none();
    let is_grid = count(Kind::Cells) > 0
        || (numbers == 0 && (binary > 1 || lone_one))
        || (binary == 1
            && numbers == 0
            && block.iter().all(|run| run.wrap == Wrap::Bare)
            && block.len() > 2)
        || count(Kind::Filler) == block.len();
    let settle = |kind: Kind| match kind {
        Kind::Binary | Kind::Filler if is_grid => Kind::Cells,
        Kind::Binary => Kind::Numbers,
        other => other,
    };
    // So many fillers together are an empty board, not a line between boards.
    let streaks = kinds.chunk_by(|a, b| a == b);
    let settle_streak = |streak: &[Kind]| match streak {
        [Kind::Filler, _, _, ..] => vec![Kind::Cells; streak.len()],
        _ => vec![settle(streak[0]); streak.len()],
    };
    streaks.flat_map(settle_streak).collect()
}
