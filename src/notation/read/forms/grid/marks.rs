//! Decides which mark of a grid is the queen.
//!
//! The usual marks have their usual meanings, as in `. Q # .`. With other marks, the background
//! must be one mark, or two marks that alternate as on a chessboard. The remaining mark is the
//! queen, such as the `@` of `o o @ o`.

use std::cmp::Reverse;

use itertools::Itertools;

use super::cells::Cells;
use crate::notation::read::fault::{quoted, unreadable};
use crate::notation::read::forms::draft::{Doubt, Draft};
use crate::notation::read::scan::spelling::{EMPTIES, is_digits, is_one_of};
use crate::notation::read::thresholds::{SMALLEST_N_KNOWN_BY_SHAPE, SMALLEST_SOLVABLE_N};
use crate::{Error, Notation, Square};

/// No grid has this many different marks. Counting stops here, which keeps the time linear.
const TOO_MANY: usize = 32;
const USUAL_QUEENS: [&str; 3] = ["Q", "X", "1"];
const BLOCKED: &str = "#";

/// The marks of one board, with the commonest first. Each mark has the indices of its cells,
/// counted row by row.
struct Marks<'a> {
    n: usize,
    places: Vec<(&'a str, Vec<usize>)>,
}

/// What the marks of one board mean.
#[derive(Debug, PartialEq)]
struct Roles<'a> {
    queen: Option<&'a str>,
    /// Whether `#` is a blocked square. Otherwise it may be the background or the queen.
    blocks: bool,
}

pub fn board<'a>(rows: &[Cells]) -> Result<Draft<'a>, Error> {
    let marks = Marks::of(rows);
    let Roles { queen, blocks } = marks.roles().ok_or_else(|| marks.fault(rows))?;
    let queens = queen.map_or(Vec::new(), |queen| marks.squares(queen).collect());
    let mut draft = Draft::new(rows[0].line, Notation::Grid, marks.n, queens);
    if blocks {
        draft.blocked = marks.squares(BLOCKED).collect();
    }
    Ok(draft.in_doubt((marks.n == 1 && queen.is_none()).then_some(Doubt::Speck)))
}

impl<'a> Marks<'a> {
    fn of(rows: &[Cells<'a>]) -> Self {
        let cells = rows.iter().flat_map(|row| &row.cells);
        let are_queens_numbered = are_queens_numbered(rows);
        let mut places: Vec<(&str, Vec<usize>)> = Vec::new();
        for (at, cell) in cells.enumerate() {
            let mark = if are_queens_numbered && is_positive(cell) {
                "Q"
            } else {
                spelling(cell)
            };
            // A mark has so few bytes that this loop is faster than the function call behind `==`.
            match places
                .iter()
                .position(|(known, _)| known.bytes().eq(mark.bytes()))
            {
                Some(known) => places[known].1.push(at),
                None if places.len() < TOO_MANY => places.push((mark, vec![at])),
                None => break,
            }
        }
        places.sort_by_key(|(mark, places)| (Reverse(places.len()), !is_empty(mark)));
        Self {
            n: rows.len(),
            places,
        }
    }

    /// What the marks mean, or `None` if that is unclear. The first rule that fits decides.
    fn roles(&self) -> Option<Roles<'a>> {
        let all = self.places.iter().map(|&(mark, _)| mark).collect_vec();
        let blocks = all.contains(&BLOCKED);
        let queen = |mark: &'a str| Roles {
            queen: Some(mark),
            blocks: false,
        };
        let no_queen = Roles {
            queen: None,
            blocks: false,
        };
        Some(match (&all[..], &self.inked()[..]) {
            // `X X Q X`: a mark that is usually the queen is the background here.
            (&["X" | "1", mark], _) if self.is_one_a_row(mark) => queen(mark),
            // `. Q # .`: the usual marks.
            (_, &[mark]) if USUAL_QUEENS.contains(&mark) => Roles {
                blocks,
                ..queen(mark)
            },
            // `. . # .`: blocked squares and no queen. But in `# # * #`, with a star in each row,
            // the star is the queen.
            (&[.., rarest], []) if blocks && !self.is_queen_on_hashes(rarest) => {
                Roles { blocks, ..no_queen }
            }
            // `⬜⬛⬜⬛`: an empty chessboard.
            (&[a, b], _) if self.is_chequer(a, b) => no_queen,
            // `o o @ o`: the rarer of two marks is the queen.
            (&[_, mark], _) if self.is_rare(mark) => queen(mark),
            // `⬜👑⬜⬛`: queens on a chessboard.
            (&[a, b, mark], _) if self.is_chequer(a, b) => queen(mark),
            // `. _ . .`: every mark means an empty square.
            (_, []) => no_queen,
            // `o o o o`: an empty board in an unusual mark.
            (&[_], _) if self.n >= SMALLEST_N_KNOWN_BY_SHAPE => no_queen,
            _ => return None,
        })
    }

    fn fault(&self, rows: &[Cells]) -> Error {
        let inked = self.inked();
        let unusual = inked.iter().rfind(|mark| !USUAL_QUEENS.contains(mark));
        let odd = unusual.unwrap_or(&inked[inked.len() - 1]);
        let fault = match unusual {
            Some(_) => format!("unknown cell {}", quoted(odd)),
            None => format!("{} and {odd} are mixed", inked[0]),
        };
        let advice = "mark all queens alike, all empty squares alike, and blocked ones with #";
        let row = self.squares(odd).next().map_or(0, Square::row);
        unreadable(rows[row].line, format!("{fault}; {advice}"))
    }

    /// The marks other than `#` and the usual marks for an empty square.
    fn inked(&self) -> Vec<&'a str> {
        let marks = self.places.iter().map(|&(mark, _)| mark);
        marks
            .filter(|&mark| !is_empty(mark) && mark != BLOCKED)
            .collect()
    }

    fn squares(&self, wanted: &str) -> impl Iterator<Item = Square> {
        let found = self.places.iter().find(|(mark, _)| *mark == wanted);
        let places = found.map_or(&[][..], |(_, places)| places);
        places
            .iter()
            .map(|at| Square::new(at / self.n, at % self.n))
    }

    fn is_one_a_row(&self, mark: &str) -> bool {
        self.n >= SMALLEST_SOLVABLE_N && self.squares(mark).map(Square::row).eq(0..self.n)
    }

    fn is_queen_on_hashes(&self, mark: &str) -> bool {
        ![BLOCKED, "."].contains(&mark) && self.is_one_a_row(mark)
    }

    /// Whether the mark is rare enough to be the queen. It may appear up to n + 1 times, which
    /// allows for one queen too many.
    fn is_rare(&self, mark: &str) -> bool {
        self.n >= SMALLEST_N_KNOWN_BY_SHAPE && self.squares(mark).count() <= self.n + 1
    }

    /// Whether one mark stands only on light squares, and the other only on dark ones.
    fn is_chequer(&self, one: &str, other: &str) -> bool {
        let shade = |mark: &str| {
            let mut shades = self
                .squares(mark)
                .map(|square| (square.row() + square.column()) % 2);
            shades.all_equal_value().ok()
        };
        self.n >= SMALLEST_N_KNOWN_BY_SHAPE
            && self.squares(other).count() >= self.n
            && shade(one).zip(shade(other)).is_some_and(|(a, b)| a != b)
    }
}

/// Whether each queen is shown by its own number, as in `0 1 0 0` above `0 0 0 2`, and so on. The
/// grid must have n numbers above 0, all different.
fn are_queens_numbered(rows: &[Cells]) -> bool {
    let numbers = rows
        .iter()
        .flat_map(|row| &row.cells)
        .filter(|cell| is_positive(cell));
    rows.len() >= SMALLEST_SOLVABLE_N
        && numbers.clone().all_unique()
        && numbers.count() == rows.len()
}

fn is_positive(cell: &str) -> bool {
    matches!(cell.as_bytes(), [b'1'..=b'9', ..]) && is_digits(cell)
}

/// The standard spelling of a mark. For example, `q`, `♛` and `Q1` all become `Q`, and `true`
/// becomes `1`.
fn spelling(cell: &str) -> &str {
    match without_floor_or_shade(cell) {
        "q" | "♛" | "♕" => "Q",
        "x" => "X",
        text if text.len() == 1 => text,
        text if is_one_of(text, &["false", "0.", "0.0", "00"]) => "0",
        text if is_one_of(text, &["true", "1.", "1.0"]) => "1",
        text if text.strip_prefix(['Q', 'q']).is_some_and(is_digits) => "Q",
        text => text,
    }
}

/// Removes the decoration around a mark. In `|___|_Q_|`, the underscores draw the floor of each
/// cell. In `|#Q#|`, the hashes shade a dark square.
fn without_floor_or_shade(cell: &str) -> &str {
    if cell.len() == 1 {
        return cell;
    }
    match cell.trim_matches(['_', '#', ':']) {
        "" => cell,
        inner => inner,
    }
}

fn is_empty(mark: &str) -> bool {
    let is_usual = |c: char| c == '0' || EMPTIES.contains(&c);
    mark.trim_matches('_').is_empty() || mark.chars().exactly_one().is_ok_and(is_usual)
}

#[cfg(test)]
mod tests {
    use super::{Cells, Marks, Roles, spelling};

    /// Each character is a cell, and spaces part the rows.
    fn roles(grid: &str) -> Option<Roles<'_>> {
        let cells = |row| Cells::new(1, str::split_inclusive(row, |_: char| true).collect());
        Marks::of(&grid.split(' ').map(cells).collect::<Vec<_>>()).roles()
    }

    #[test]
    fn each_rule_takes_its_grid() {
        for (grid, queen, blocks) in [
            ("XQXX XXXQ QXXX XXQX", Some("Q"), false),
            (".Q#. .... .... ....", Some("Q"), true),
            ("..#. .... .... ....", None, true),
            ("#*## ###* *### ##*#", Some("*"), false),
            ("⬜⬛⬜ ⬛⬜⬛ ⬜⬛⬜", None, false),
            ("oo@o oooo oooo oooo", Some("@"), false),
            ("⬜👑⬜ ⬛⬜⬛ ⬜⬛⬜", Some("👑"), false),
            ("._ ..", None, false),
            ("ooo ooo ooo", None, false),
            ("0100 0002 3000 0040", Some("Q"), false),
        ] {
            assert_eq!(roles(grid), Some(Roles { queen, blocks }), "{grid}");
        }
        for near_miss in [
            "⬜👑⬛ ⬛⬜⬛ ⬜⬛⬜",
            "oo@@ oo@@ oo@@ oooo",
            "oo oo",
            "0100 0002 3000 0030",
        ] {
            assert_eq!(roles(near_miss), None, "{near_miss}");
        }
    }

    #[test]
    fn a_mark_has_one_spelling() {
        let spelled = ["_Q_", "#♛#", "Q12", "True", "0.", "___", "Qa"].map(spelling);
        assert_eq!(spelled, ["Q", "Q", "Q", "1", "0", "___", "Qa"]);
    }
}
