//! Which mark of a grid is the queen. The usual marks mean what they usually do. Otherwise the
//! background is one mark or a regular chequer, and the queen is the one other mark.

use itertools::Itertools;

use crate::notation::read::forms::draft::{Doubt, Draft};
use crate::notation::read::forms::grid::cells::Cells;
use crate::notation::read::scan::token::{EMPTIES, is_digits, is_one_of};
use crate::notation::read::{quoted, unreadable};
use crate::{Error, Notation, Square};

/// More kinds of mark than a grid can have. Stopping here keeps the time linear.
const TOO_MANY: usize = 32;

/// One spelling for each mark.
fn mark(cell: &str) -> &str {
    // In `|___|_Q_|` the underscores are the floor of the cell, and in `|#Q#|` the hashes its shade.
    let inner = if cell.len() > 1 {
        cell.trim_matches(['_', '#', ':'])
    } else {
        cell
    };
    match if inner.is_empty() { cell } else { inner } {
        "q" | "♛" | "♕" => "Q",
        "x" => "X",
        text if text.len() == 1 => text,
        text if is_one_of(text, "false 0. 0.0 00") => "0",
        text if is_one_of(text, "true 1. 1.0") => "1",
        text if text.strip_prefix(['Q', 'q']).is_some_and(is_digits) => "Q",
        text => text,
    }
}

fn is_empty(mark: &str) -> bool {
    let is_usual = |c: char| c == '0' || EMPTIES.contains(&c);
    mark.trim_matches('_').is_empty() || mark.chars().exactly_one().is_ok_and(is_usual)
}

pub fn board<'a>(rows: &[Cells]) -> Result<Draft<'a>, Error> {
    let n = rows.len();
    let cells = rows.iter().flat_map(|row| &row.cells);
    let is_number = |cell: &&&str| matches!(cell.as_bytes(), [b'1'..=b'9', ..]) && is_digits(cell);
    let numbers = cells.clone().filter(is_number);
    let is_numbered = n > 3 && numbers.clone().all_unique() && numbers.count() == n;
    // The places of each mark, the commonest mark first.
    let mut found: Vec<(&str, Vec<usize>)> = Vec::new();
    for (at, cell) in cells.enumerate() {
        let mark = if is_numbered && is_number(&cell) {
            "Q"
        } else {
            mark(cell)
        };

        match found
            .iter()
            .position(|(known, _)| known.bytes().eq(mark.bytes()))
        {
            Some(known) => found[known].1.push(at),
            None if found.len() < TOO_MANY => found.push((mark, vec![at])),
            None => break,
        }
    }
    found.sort_by_key(|(mark, squares)| (n * n - squares.len(), !is_empty(mark)));
    let kinds = found.iter().map(|&(mark, _)| mark).collect_vec();
    let squares = |wanted: &str| {
        let places = found
            .iter()
            .filter(|(mark, _)| *mark == wanted)
            .flat_map(|(_, places)| places);
        places.map(|at| Square::new(at / n, at % n)).collect_vec()
    };
    let shades = |mark: &str| {
        squares(mark)
            .iter()
            .map(|square| (square.row() + square.column()) % 2)
            .all_equal_value()
            .ok()
    };
    let is_chequer = |a: &str, b: &str| {
        n > 2 && squares(b).len() >= n && shades(a).zip(shades(b)).is_some_and(|(a, b)| a != b)
    };
    let is_one_a_row =
        |mark: &str| n > 3 && squares(mark).iter().map(|square| square.row()).eq(0..n);
    let others = kinds
        .iter()
        .copied()
        .filter(|&mark| !is_empty(mark) && mark != "#")
        .collect_vec();
    let has_blocked = kinds.contains(&"#");

    let (queen, blocked) = match (&kinds[..], &others[..]) {
        (&["X" | "1", queen], _) if is_one_a_row(queen) => (Some(queen), false),
        (_, &[queen @ ("Q" | "X" | "1")]) => (Some(queen), has_blocked),
        (&[.., rarest], [])
            if has_blocked && (["#", "."].contains(&rarest) || !is_one_a_row(rarest)) =>
        {
            (None, true)
        }
        (&[a, b], _) if is_chequer(a, b) => (None, false),
        (&[_, queen], _) if n > 2 && squares(queen).len() <= n + 1 => (Some(queen), false),
        (&[a, b, queen], _) if is_chequer(a, b) => (Some(queen), false),
        (_, []) => (None, false),
        (&[_], _) if n > 2 => (None, false),
        _ => {
            let unusual = others.iter().rfind(|mark| !["Q", "X", "1"].contains(mark));
            let odd = unusual.unwrap_or(&others[others.len() - 1]);
            let fault = match unusual {
                Some(_) => format!("unknown cell {}", quoted(odd)),
                None => format!("{} and {odd} are mixed", others[0]),
            };
            let advice = "mark all queens alike, all empty squares alike, and blocked ones with #";
            return Err(unreadable(
                rows[squares(odd)[0].row()].line,
                format!("{fault}; {advice}"),
            ));
        }
    };
    let mut draft = Draft::new(
        rows[0].line,
        Notation::Grid,
        n,
        queen.map_or(Vec::new(), squares),
    );
    draft.blocked = if blocked { squares("#") } else { Vec::new() };
    draft.doubt = (n == 1 && queen.is_none()).then_some(Doubt::Speck);
    Ok(draft)
}
