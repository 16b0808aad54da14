//! Recognises the right answer for another n, as from a program that was run with the wrong size.

use std::collections::HashSet;

use itertools::Itertools;
use queens::{Board, Entry, Solution, Square};

use super::judged::{length, solution_of_own_size, written_queens};
use super::two_notations;
use super::whole_answer::LARGEST_WHOLE_ANSWER;

/// The smallest n that is recognised. `[0]` is the answer for n = 1, but it more likely comes from a
/// search that stopped after its first queen.
const SMALLEST: usize = 4;
/// The most bytes that `of_refused` reads a second time. That is enough for the grids for n = 11.
const LONGEST_READ_AGAIN: usize = 1 << 20;

pub fn sentence(other: usize, n: usize) -> String {
    format!("This is the right answer for n = {other}, but n = {n} was asked for.")
}

/// Like [`of_boards`], for a text that the reader refused. The reader refuses grids whose size is not
/// `n`, so this reads the text again without a size.
pub fn of_refused(bytes: &[u8], n: usize) -> Option<usize> {
    if bytes.len() > LONGEST_READ_AGAIN {
        return None;
    }
    let reading = Board::read_whole_answer(bytes, None).ok()?;
    of_boards(&two_notations::without_copies(reading.entries()), n)
}

/// The size, other than `n`, for which the boards are exactly the solutions.
pub fn of_boards(boards: &[&Entry], n: usize) -> Option<usize> {
    let entries = boards.iter().copied();
    let size = entries.clone().map(length).all_equal_value().ok()?;
    if size == n || !(SMALLEST..=LARGEST_WHOLE_ANSWER).contains(&size) {
        return None;
    }
    // With n = 6, the reader takes `2 4 1 3` to count from 0, though the student counted from 1.
    // A solution uses every column, so its lowest number shows where the student's count starts.
    let first_column = written_queens(boards[0]).map(Square::column).min();
    let base = first_column.filter(|&column| column <= 1)?;
    let as_solution = |entry| solution_of_own_size(entry, base);
    let given: HashSet<Solution> = entries.map(as_solution).collect::<Option<_>>()?;
    let expected = queens::solutions(size).ok()?.take(boards.len() + 1).count();
    (given.len() == boards.len() && given.len() == expected).then_some(size)
}
