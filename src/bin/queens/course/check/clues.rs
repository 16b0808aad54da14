//! Clues for a wrong answer that no classic mistake explains. A clue states a fact about the boards,
//! so it is true whatever the bug is.
//!
//! The *start* of a board is the columns of its first rows. `[1]` and `[1, 3]` are starts of
//! `[1, 3, 0, 2]`.

use itertools::Itertools;
use queens::{Attack, Board, Solution, Square};

use super::clue::Clue;
use super::judged::Judged;
use super::marking::Marking;
use super::numbering::Numbering;
use super::shared_faults;

pub fn clues(marking: &Marking<'_>) -> Vec<Clue> {
    let (boards, numbering) = (&marking.boards, marking.numbering);
    let mut clues = shared_faults::of_invalid_boards(boards, numbering);
    let Some(whole) = marking.whole.as_ref().filter(|_| !boards.is_empty()) else {
        return clues;
    };
    let starts = starts(boards);

    clues.extend(shared_faults::of_missing_solutions(whole, numbering));
    clues.extend(shortest_attacked_start(&starts, numbering));
    // A board with two queens in one row has no single start, so we cannot say which starts are missing.
    if !boards
        .iter()
        .any(|judged| has_crowded_row(judged.entry.board()))
    {
        clues.extend(shortest_missing_start(&starts, &whole.missing, numbering));
    }
    clues
}

/// The longest start of each board, sorted. A start ends above the first row that does not have
/// exactly one queen.
fn starts(boards: &[Judged<'_>]) -> Vec<Vec<usize>> {
    let start = |judged: &Judged<'_>| {
        let queens = judged.entry.board().queens().collect_vec();
        let rows = queens.chunk_by(|a, b| a.row() == b.row()).enumerate();
        let column = |(row, queens): (usize, &[Square])| match queens {
            [only] if only.row() == row => Some(only.column()),
            _ => None,
        };
        rows.map_while(column).collect_vec()
    };
    let different = boards.iter().filter(|judged| judged.repeats.is_none());
    different.map(start).sorted_unstable().collect()
}

fn has_crowded_row(board: &Board) -> bool {
    board
        .queens()
        .tuple_windows()
        .any(|(a, b)| a.row() == b.row())
}

/// The shortest start after which the program accepted a queen that is attacked.
fn shortest_attacked_start(starts: &[Vec<usize>], numbering: Numbering) -> Option<Clue> {
    let attacked = starts
        .iter()
        .filter_map(|start| Some((start, first_attack(start)?)));
    let (start, [attacker, new]) = attacked.min_by_key(|(_, [_, new])| new.row())?;
    Some(Clue::with_place(format!(
        "The smallest case to debug: column {} was accepted after {}, though {} attacks it.",
        numbering.number(new.column()),
        list(&start[..new.row()], numbering),
        numbering.square(attacker),
    )))
}

/// Finds the first queen that an earlier queen attacks. Returns the attacker, and then that queen.
fn first_attack(columns: &[usize]) -> Option<[Square; 2]> {
    let queen = |row: usize| (row, columns[row]);
    let mut rows = (0..columns.len()).flat_map(|row| (0..row).map(move |above| (above, row)));
    rows.find_map(|(above, row)| Attack::between(queen(above), queen(row)))
        .map(Attack::squares)
}

/// The shortest start that a missing solution has, and that no board of the answer has.
fn shortest_missing_start(
    starts: &[Vec<usize>],
    missing: &[Solution],
    numbering: Numbering,
) -> Option<Clue> {
    let is_reached = |start: &[usize]| {
        let first_after = starts.partition_point(|other| &other[..] < start);
        starts
            .get(first_after)
            .is_some_and(|other| other.starts_with(start))
    };
    let lacked = missing.iter().map(Solution::columns).filter_map(|columns| {
        let length = (1..=columns.len()).find(|&length| !is_reached(&columns[..length]))?;
        Some((length, columns))
    });
    let (length, solution) = lacked.min()?;
    // A start that is a whole solution is no clue, because the report lists the missing solutions.
    (length < solution.len()).then(|| {
        let (start, solution) = (
            list(&solution[..length], numbering),
            list(solution, numbering),
        );
        Clue::with_place(format!(
            "No board starts with {start}, though the solution {solution} does."
        ))
    })
}

fn list(columns: &[usize], numbering: Numbering) -> String {
    format!("[{}]", numbering.columns(columns, ", "))
}
