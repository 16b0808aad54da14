//! Cuts the rows of a grid into cells, and drops the lines that only decorate the grid.

use itertools::Itertools;

use crate::notation::read::lines::row::Row;
use crate::notation::read::scan::kind::Kind;
use crate::notation::read::scan::spelling::EMPTIES;
use crate::notation::read::scan::token::{Token, Tokens};
use crate::notation::read::thresholds::SMALLEST_N_KNOWN_BY_SHAPE;

/// This many marks from the top of a grid are enough to know which marks the grid uses.
const SAMPLED_MARKS: usize = 100;

/// What stands between the cells of a row.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
enum Parting {
    Bars,
    Separators,
    Spaces,
    Nothing,
}

/// One row of a grid, cut into cells.
pub struct Cells<'a> {
    pub line: usize,
    pub cells: Vec<&'a str>,
    parting: Parting,
    is_filler: bool,
}

impl<'a> Cells<'a> {
    pub fn new(line: usize, cells: Vec<&'a str>) -> Self {
        Self {
            line,
            cells,
            parting: Parting::Nothing,
            is_filler: false,
        }
    }

    /// A row in which each character is a cell, as in `.Q..`.
    pub fn packed(line: usize, tokens: &[Token<'a>]) -> Self {
        Self::new(line, characters(tokens))
    }
}

pub fn split<'a>(rows: &[Row<'a>]) -> Vec<Cells<'a>> {
    // A bar at the edge is a frame only if every row with bars has one there. Otherwise an empty
    // cell lies beyond that bar, as in the second row of `Q| ⏎ |Q`.
    let is_tab = |token: &Token| token.text == "\t";
    let barred = || {
        rows.iter()
            .filter(|row| row.has(Kind::BAR))
            .map(|row| row.trimmed(is_tab))
    };
    let left = usize::from(barred().all(|row| row[0].is(Kind::BAR)));
    let right = usize::from(barred().all(|row| row[row.len() - 1].is(Kind::BAR)));
    let cut = |row: &Row<'a>| {
        let inside = if !row.has(Kind::BAR) {
            &row[..]
        } else if row.has_text(",") {
            // MiniZinc's `| 0, 1 |`, where commas part the cells.
            row.trimmed(|token| token.is(Kind::BAR))
        } else {
            let framed = row.trimmed(is_tab);
            framed.get(left..framed.len() - right).unwrap_or(&[])
        };
        let (cells, parting) = cells(inside);
        Cells {
            line: row.line,
            cells,
            parting,
            is_filler: row.is_filler,
        }
    };
    without_decoration(rows.iter().map(cut).collect())
}

/// The commonest number of cells in a row. In a tie, a width that makes the grid square wins.
pub fn usual_width<'r, 'a: 'r>(rows: impl Iterator<Item = &'r Cells<'a>>) -> Option<usize> {
    let widths = rows.map(|row| row.cells.len()).sorted_unstable();
    let height = widths.len();
    let rank = |&(count, width): &(usize, usize)| (count, width == height, width);
    Some(widths.dedup_with_count().max_by_key(rank)?.1)
}

fn cells<'a>(mut tokens: &[Token<'a>]) -> (Vec<&'a str>, Parting) {
    if tokens.has(Kind::SEPARATOR) && marks_empty_squares(tokens) {
        tokens = tokens.trimmed(|token| token.is(Kind::SEPARATOR));
    }
    if tokens.has(Kind::BAR) {
        (fields(tokens, |token| token.is(Kind::BAR)), Parting::Bars)
    } else if tokens.has(Kind::SEPARATOR) {
        let uses = |mark: &&str| tokens.iter().filter(|token| token.text == *mark).count();
        let commonest = ["\t", ";", ","].into_iter().max_by_key(uses);
        (
            fields(tokens, |token| Some(token.text) == commonest),
            Parting::Separators,
        )
    } else if tokens.windows(2).any(|pair| pair[0].end() != pair[1].x) {
        (
            tokens.iter().map(|token| token.text).collect(),
            Parting::Spaces,
        )
    } else {
        (characters(tokens), Parting::Nothing)
    }
}

/// The cells between the separators or bars. Where there is no atom between two of them, the cell
/// is empty.
fn fields<'a>(tokens: &[Token<'a>], is_parting: impl Fn(&Token<'a>) -> bool) -> Vec<&'a str> {
    let fields = tokens.split(is_parting);
    fields
        .flat_map(|field| field.atoms().map(|atom| atom.text).pad_using(1, |_| ""))
        .collect()
}

fn characters<'a>(tokens: &[Token<'a>]) -> Vec<&'a str> {
    tokens
        .iter()
        .flat_map(|token| token.characters())
        .map(|(_, cell)| cell)
        .collect()
}

/// Whether the row has a mark for its empty squares, as `0,1,0,0,` has. A blank field at the edge
/// is then only padding. `,Q,,` has no such mark, so its blank fields are squares.
fn marks_empty_squares(tokens: &[Token]) -> bool {
    let marks = || {
        tokens
            .atoms()
            .map(|atom| atom.text)
            .filter(|&text| text != "#")
    };
    !marks().all_equal() || marks().any(|text| text == "0" || text.contains(EMPTIES))
}

/// Drops the filler rows that are frames or padding, and keeps those that are rows of a board.
fn without_decoration(mut rows: Vec<Cells>) -> Vec<Cells> {
    let solid = || rows.iter().filter(|row| !row.is_filler);
    let Some(n) = usual_width(solid()) else {
        return if are_an_empty_board(&rows) {
            rows
        } else {
            Vec::new()
        };
    };
    if rows.iter().all(|row| !row.is_filler) {
        return rows;
    }
    let partings = solid().map(|row| row.parting).unique().collect_vec();
    let first_cells = solid().take(n).flat_map(|row| row.cells.iter().copied());
    let marks = first_cells.dedup().take(SAMPLED_MARKS).collect_vec();
    rows.retain(|row| !row.is_filler || (row.cells.len() == n && partings.contains(&row.parting)));

    let is_spacer = |row: &Cells| is_spacer(row, &marks);
    let leave_whole_boards = rows
        .split(is_spacer)
        .all(|board| board.len().is_multiple_of(n));
    if rows.len() != n && leave_whole_boards {
        rows.retain(|row| !is_spacer(row));
    }
    rows
}

/// Whether a block of nothing but fillers is a board with no queens. It is in these cases:
///
/// - The rows make a square, as three rows of `* * *` do. A 1×1 square counts only if it is `#`.
/// - There are three or more rows with spaces between their cells. They count even if they make no
///   square, so that a damaged board is refused and not skipped.
fn are_an_empty_board(fillers: &[Cells]) -> bool {
    let is_square = fillers.iter().all(|row| row.cells.len() == fillers.len());
    let are_spaced = fillers.iter().all(|row| row.parting == Parting::Spaces);
    (is_square && (fillers.len() > 1 || fillers[0].cells == ["#"]))
        || (are_spaced && fillers.len() >= SMALLEST_N_KNOWN_BY_SHAPE)
}

/// Whether a filler only separates two boards. `;;;` does, and so does `----` between boards of
/// dots. A filler in the board's own `marks` is a row, even if the board then has one row too many.
fn is_spacer(row: &Cells, marks: &[&str]) -> bool {
    let is_blank =
        || row.parting == Parting::Separators && row.cells.iter().all(|cell| cell.is_empty());
    row.is_filler && (is_blank() || !row.cells.iter().all(|cell| marks.contains(cell)))
}

#[cfg(test)]
mod tests {
    use itertools::Itertools;

    use super::split;
    use crate::notation::read::testing::{assert_rule, rows};

    fn cut(text: &str) -> String {
        split(&rows(text))
            .iter()
            .map(|row| row.cells.join("¦"))
            .join(" ")
    }

    #[test]
    fn a_blank_at_the_edge_is_a_cell_unless_it_is_padding_or_a_frame() {
        assert_rule(super::marks_empty_squares, "0,1,0,0,", ",Q,,");
        assert_eq!(cut("|Q| |\n| |Q|"), "Q¦ ¦Q");
        assert_eq!(cut("Q| \n |Q"), "Q¦ ¦Q");
        assert_eq!(cut("| 0, 1 |\n| 1, 0 |"), "0¦1 1¦0");
    }

    #[test]
    fn a_filler_is_a_row_only_in_the_marks_of_the_board() {
        assert_eq!(cut("Q.\n.Q\n--"), "Q¦. .¦Q");
        assert_eq!(cut("Q-\n-Q\n--"), "Q¦- -¦Q -¦-");
        assert_eq!(cut("* *\n* *"), "*¦* *¦*");
        assert_eq!(cut("****\n****"), "");
    }
}
