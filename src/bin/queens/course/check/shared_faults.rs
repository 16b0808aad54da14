//! Clues about what all the faults of an answer have in common, such as `Every attack is along a
//! column.` A few attacks, or a few missing solutions, can have something in common by chance. So a
//! clue about those must pass `is_past_chance`.

use std::collections::HashSet;

use itertools::{Itertools, iproduct};
use queens::{Attack, Line, Solution, Square};

use super::clue::Clue;
use super::judged::Judged;
use super::numbering::Numbering;
use super::whole_answer::WholeAnswer;

/// The largest n whose attacks are compared. Larger boards can have too many.
const LARGEST_OBSERVED: usize = 32;
/// A clue is given only if random faults would earn it with less than this probability.
const CHANCE: f64 = 0.01;
/// A clue about a distance or a place needs so many boards. With fewer, one misplaced queen could
/// cause all the attacks.
const FEWEST_BOARDS: usize = 3;

/// Something that can be true of an attack, such as that it is along a column.
#[derive(Clone, Copy)]
enum Trait {
    Along(Line),
    AlongADiagonal,
    RowsApart(usize),
    AtLeastRowsApart(usize),
    AtMostRowsApart(usize),
    OnSquare(Square),
    InRow(usize),
    InColumn(usize),
}

/// What all the invalid boards share.
pub fn of_invalid_boards(boards: &[Judged<'_>], numbering: Numbering) -> Vec<Clue> {
    let is_new_fault = |judged: &&Judged<'_>| !judged.is_solution() && judged.repeats.is_none();
    let invalid = boards.iter().filter(is_new_fault).collect_vec();
    let Some(n) = invalid.iter().map(|judged| judged.entry.board().n()).max() else {
        return Vec::new();
    };
    let have_stray = || {
        invalid
            .iter()
            .map(|judged| !judged.entry.off_board().is_empty())
    };
    let attacked = invalid.iter().filter(|judged| judged.attacking_pairs > 0);
    if have_stray().all(|has_stray| has_stray) {
        vec![Clue::general(
            "Every invalid board has a queen off the board.",
        )]
    } else if n > LARGEST_OBSERVED {
        Vec::new()
    } else if attacked.clone().next().is_none() {
        vec![Clue::general(
            "No queen attacks another, but some rows have none.",
        )]
    } else {
        let boards = attacked.clone().count();
        let attacks = attacked
            .flat_map(|judged| judged.entry.board().attacks())
            .collect();
        let shared = shared_traits(&attacks, boards, n).into_iter();
        shared.map(|shared| shared.clue(numbering)).collect()
    }
}

/// A square that every missing solution has.
pub fn of_missing_solutions(whole: &WholeAnswer, numbering: Numbering) -> Option<Clue> {
    let missing = &whole.missing;
    let first = missing.first()?.columns();
    let squares = first.len() * first.len();
    let (row, column) = first.iter().copied().enumerate().find(|&(row, column)| {
        let has_it = |solution: &&Solution| solution.columns()[row] == column;
        let share = || {
            let all = whole.given.iter().chain(missing);
            all.filter(has_it).count() as f64 / whole.expected() as f64
        };
        missing.iter().all(|solution| has_it(&solution))
            && is_past_chance(share(), missing.len(), squares)
    })?;
    let square = numbering.square(Square::new(row, column));
    Some(Clue::with_place(format!(
        "Every missing solution has a queen on {square}."
    )))
}

/// The traits that all the `attacks` have. `boards` is the number of boards that they come from.
///
/// There are three sorts of trait: the direction, the distance and the place. Only the narrowest
/// trait of each sort is returned. For example, one square is narrower than its row.
fn shared_traits(attacks: &HashSet<Attack>, boards: usize, n: usize) -> Vec<Trait> {
    let squares = || iproduct!(0..n, 0..n).map(Square::from);
    let lines = [Line::Row, Line::Column, Line::Diagonal, Line::AntiDiagonal].map(Trait::Along);
    let mut sorts: Vec<Vec<Trait>> =
        vec![lines.into_iter().chain([Trait::AlongADiagonal]).collect()];
    if boards >= FEWEST_BOARDS {
        let exact = (1..n).map(Trait::RowsApart);
        let bounded = (1..n)
            .rev()
            .map(Trait::AtLeastRowsApart)
            .chain((1..n).map(Trait::AtMostRowsApart));
        sorts.push(exact.chain(bounded).collect());
        let lanes = (0..n).map(Trait::InRow).chain((0..n).map(Trait::InColumn));
        sorts.push(squares().map(Trait::OnSquare).chain(lanes).collect());
    }
    // A column list cannot have two queens in one row. So random faults include attacks along a row
    // only if the answer has such an attack.
    let has_row_attack = attacks.iter().any(|attack| attack.line() == Line::Row);
    let possible = iproduct!(squares(), squares())
        .filter_map(|(one, other)| Attack::between(one, other))
        .filter(|attack| has_row_attack || attack.line() != Line::Row)
        .collect_vec();
    let faults = boards.max(attacks.len());
    let narrowest = |sort: Vec<Trait>| {
        let tried = sort.len();
        sort.into_iter().find(|shared| {
            let has_it = |attack: &&Attack| shared.fits(**attack);
            let share = || possible.iter().filter(has_it).count() as f64 / possible.len() as f64;
            attacks.iter().all(|attack| has_it(&attack)) && is_past_chance(share(), faults, tried)
        })
    };
    sorts.into_iter().filter_map(narrowest).collect()
}

/// Whether chance is an unlikely reason for all the `faults` to have one trait.
///
/// `share` is the probability that one random fault has the trait. `tried` is the number of traits
/// that we looked at, each of which was another opportunity for a coincidence.
fn is_past_chance(share: f64, faults: usize, tried: usize) -> bool {
    share.powf(faults as f64) * (tried as f64) < CHANCE
}

impl Trait {
    fn fits(self, attack: Attack) -> bool {
        let [upper, lower] = attack.squares();
        let rows_apart = lower.row() - upper.row();
        match self {
            Self::Along(line) => attack.line() == line,
            Self::AlongADiagonal => matches!(attack.line(), Line::Diagonal | Line::AntiDiagonal),
            Self::RowsApart(rows) => rows_apart == rows,
            Self::AtLeastRowsApart(rows) => rows_apart >= rows,
            Self::AtMostRowsApart(rows) => rows_apart <= rows,
            Self::OnSquare(square) => [upper, lower].contains(&square),
            Self::InRow(row) => [upper.row(), lower.row()].contains(&row),
            Self::InColumn(column) => [upper.column(), lower.column()].contains(&column),
        }
    }

    fn clue(self, numbering: Numbering) -> Clue {
        let shared = match self {
            Self::Along(line) => format!("is along a {line}"),
            Self::AlongADiagonal => "is along a diagonal".to_owned(),
            Self::RowsApart(1) => "is between neighbouring rows".to_owned(),
            Self::RowsApart(rows) => format!("is between rows that are {rows} apart"),
            Self::AtLeastRowsApart(rows) => {
                format!("is between rows that are at least {rows} apart")
            }
            Self::AtMostRowsApart(rows) => format!("is between rows that are at most {rows} apart"),
            Self::OnSquare(square) => format!("involves a queen on {}", numbering.square(square)),
            Self::InRow(row) => format!("involves a queen in row {}", numbering.number(row)),
            Self::InColumn(column) => {
                format!("involves a queen in column {}", numbering.number(column))
            }
        };
        Clue {
            sentence: format!("Every attack {shared}."),
            names_a_place: matches!(self, Self::OnSquare(_) | Self::InRow(_) | Self::InColumn(_)),
        }
    }
}
