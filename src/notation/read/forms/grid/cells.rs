//! The rows of a grid, cut into cells, and without the lines that only decorate them.

use itertools::Itertools;

use crate::notation::read::lines::row::{Row, trimmed};
use crate::notation::read::scan::token::*;

#[derive(Default)]
pub struct Cells<'a> {
    pub line: usize,
    pub cells: Vec<&'a str>,
    /// The kind of token between the cells; `MARKS` for spaces, and `PACKED` for nothing.
    parting: Kinds,
    is_filler: bool,
}

impl<'a> Cells<'a> {
    pub fn new(line: usize, cells: impl IntoIterator<Item = &'a str>) -> Self {
        let mut row = Self::default();
        (row.line, row.cells) = (line, cells.into_iter().collect());
        row
    }

    /// A cell for each character.
    pub fn packed(line: usize, tokens: &[Token<'a>]) -> Self {
        let characters = tokens.iter().flat_map(|&token| characters(token));
        Self::new(line, characters.map(|(_, cell)| cell))
    }

    fn is_blank_fields(&self) -> bool {
        self.parting == SEPARATOR && self.cells.iter().all(|cell| cell.is_empty())
    }
}

pub fn split<'a>(rows: &[Row<'a>]) -> Vec<Cells<'a>> {
    // A rule at the edge is a frame only if every row has it. Otherwise an empty cell is beyond it.
    let is_tab = |token: &Token| token.text == "\t";
    let ruled = || {
        rows.iter()
            .filter(|row| has(row, RULE))
            .map(|row| trimmed(row, is_tab))
    };
    let left = usize::from(ruled().all(|row| row[0].is(RULE)));
    let right = usize::from(ruled().all(|row| row[row.len() - 1].is(RULE)));
    let cut = |row: &Row<'a>| {
        let mut tokens = &row[..];
        if has(row, RULE) && has_text(row, ",") {
            // MiniZinc's `| 0, 1 |`, where commas part the cells.
            tokens = trimmed(row, |token| token.is(RULE));
        } else if has(row, RULE) {
            tokens = trimmed(row, is_tab);
            tokens = tokens.get(left..tokens.len() - right).unwrap_or(&[]);
        }
        let mut cells = cells(row.line, tokens);
        cells.is_filler = row.is_filler;
        cells
    };
    without_decoration(rows.iter().map(cut).collect())
}

fn cells<'a>(line: usize, mut tokens: &[Token<'a>]) -> Cells<'a> {
    // Where empty squares have a mark, a blank field at the edge is only padding.
    let marks = || {
        atoms(tokens)
            .map(|atom| atom.text)
            .filter(|&text| text != "#")
    };
    if has(tokens, SEPARATOR)
        && (!marks().all_equal() || marks().any(|text| text == "0" || text.contains(EMPTIES)))
    {
        tokens = trimmed(tokens, |token| token.is(SEPARATOR));
    }
    let uses = |mark: &&str| tokens.iter().filter(|token| token.text == *mark).count();
    let parting = [RULE, SEPARATOR]
        .into_iter()
        .find(|&kind| has(tokens, kind));
    let is_spaced = tokens.windows(2).any(|pair| pair[0].end() != pair[1].x);
    let mut row = match parting {
        Some(kind) => {
            let separator = ["\t", ";", ","].into_iter().max_by_key(uses);
            let fields = tokens
                .split(|token| token.is(kind) && (kind == RULE || Some(token.text) == separator));
            Cells::new(
                line,
                fields.flat_map(|field| atoms(field).map(|atom| atom.text).pad_using(1, |_| "")),
            )
        }
        None if is_spaced => Cells::new(line, tokens.iter().map(|token| token.text)),
        None => Cells::packed(line, tokens),
    };
    row.parting = parting.unwrap_or(if is_spaced { MARKS } else { PACKED });
    row
}

/// The commonest width. In a tie, the one that makes a square.
pub fn usual_width<'r, 'a: 'r>(rows: impl Iterator<Item = &'r Cells<'a>>) -> Option<usize> {
    let widths = rows.map(|row| row.cells.len()).sorted_unstable();
    let height = widths.len();
    let rank = |&(count, width): &(usize, usize)| (count, width == height, width);
    Some(widths.dedup_with_count().max_by_key(rank)?.1)
}

/// Drops the filler rows that are frames or padding, and keeps those that are rows of a board.
fn without_decoration(mut rows: Vec<Cells>) -> Vec<Cells> {
    let solid = || rows.iter().filter(|row| !row.is_filler);
    let Some(n) = usual_width(solid()) else {
        let is_square = rows.iter().all(|row| row.cells.len() == rows.len());
        let is_board = is_square && (rows.len() > 1 || rows[0].cells == ["#"]);
        let is_damaged = rows.len() > 2 && rows.iter().all(|row| row.parting == MARKS);
        return if is_board || is_damaged {
            rows
        } else {
            Vec::new()
        };
    };
    let partings: Kinds = solid().fold(0, |kinds, row| kinds | row.parting);
    let marks = solid()
        .take(n)
        .flat_map(|row| row.cells.clone())
        .dedup()
        .take(100)
        .collect_vec();
    rows.retain(|row| !row.is_filler || (row.cells.len() == n && partings & row.parting != 0));

    // A filler made of the board's own marks is a row, even if that leaves one too many.
    let is_spacer = |row: &Cells| {
        row.is_filler
            && (row.is_blank_fields() || !row.cells.iter().all(|cell| marks.contains(cell)))
    };
    if rows.len() != n
        && rows
            .split(is_spacer)
            .all(|board| board.len().is_multiple_of(n))
    {
        rows.retain(|row| !is_spacer(row));
    }
    rows
}
