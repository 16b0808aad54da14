//! Squares such as `c4` or `Qc4`, in one line or one a line. Rank 1 is the bottom row, and the
//! files past z are `aa`, `ab` and so on.

use std::collections::BTreeSet;

use crate::notation::read::forms::draft::{Doubt, Draft, Drafts, Rules};
use crate::notation::read::lines::row::Row;
use crate::notation::read::scan::token::{atoms, is_digits, joined};
use crate::notation::read::{quoted, unreadable};
use crate::{Error, Notation, Square};

/// The file and the rank, both from 1.
pub fn square(text: &str) -> Option<(usize, usize)> {
    let after_piece = text.strip_prefix(['Q', '♛', '♕']);
    let text = after_piece.filter(|rest| !is_digits(rest)).unwrap_or(text);
    let (letters, rank) = text.split_at(text.find(|c: char| !c.is_ascii_alphabetic())?);
    // `Q000` is a packed row.
    let is_square = (1..5).contains(&letters.len()) && !rank.starts_with(['0', '+']);
    let file = || {
        letters
            .bytes()
            .fold(0, |file, letter| 26 * file + usize::from(letter & 31))
    };
    is_square.then(file).zip(rank.parse().ok())
}

pub fn read<'a>(rows: &[Row], rules: Rules) -> Drafts<'a> {
    let is_downward = rows.iter().all(|row| row.width == 1);
    let top = rows
        .iter()
        .filter_map(|row| Some(square(row[0].text)?.1))
        .max();
    let n = rules
        .size
        .or(top)
        .filter(|&n| n > 3 && rows.len().is_multiple_of(n));
    let boards = rows.chunks(if is_downward {
        n.unwrap_or(rows.len())
    } else {
        1
    });
    boards.map(|rows| board(rows, rules)).collect()
}

fn board<'a>(rows: &[Row], rules: Rules) -> Result<Draft<'a>, Error> {
    let mut named: BTreeSet<(usize, usize)> = BTreeSet::new();
    for atom in rows.iter().flat_map(|row| atoms(row)) {
        let fault = match (square(atom.text), rules.size) {
            (Some((file, rank)), Some(n)) if file.max(rank) > n && !rules.is_answer => {
                &format!("is off the {n}×{n} board")
            }
            (Some(square), _) if named.insert(square) => continue,
            (Some(_), _) => "is given twice",
            (None, _) => "is not a square such as a1",
        };
        return Err(unreadable(
            atom.line,
            format!("{} {fault}", quoted(atom.text)),
        ));
    }
    let reach = named.iter().map(|&(file, rank)| file.max(rank));
    let n = rules.size.unwrap_or(reach.fold(named.len(), usize::max));
    // A rank above the top has no row, so it counts as one as far below the bottom.
    let place = |&(file, rank): &(usize, usize)| {
        Square::new(n.checked_sub(rank).unwrap_or(rank - 1), file - 1)
    };
    let queens = named.iter().map(place).collect();
    let mut draft = Draft::new(rows[0].line, Notation::Algebraic, n, queens);
    draft.doubt = (named.len() == 1 && !joined(&rows[0]).contains(char::is_lowercase))
        .then_some(Doubt::Speck);
    Ok(draft)
}
