//! Tells a recursion from a loop, and from one that repeats its work, by the boards that it makes.
//!
//! Right recursions come in many shapes, so no rule has a fixed limit. Each compares a function with
//! itself on a smaller problem, and passes it where the evidence is not clear.

use std::collections::HashSet;

use itertools::Itertools;
use queens_lab::placement::Placement;
use queens_lab::watch::{watching, Made};

use crate::board::{attack, first_child, Board};
use crate::failure::{Failure, Outcome};
use crate::flaw::sorted;

/// One call of a student's function.
pub struct Watched {
    pub answer: Vec<Board>,
    made: Vec<Made>,
}

impl Watched {
    pub fn new<Boards: IntoIterator<Item = Placement>>(call: impl FnOnce() -> Boards) -> Self {
        let (answer, made) = watching(call);
        let answer = sorted(&answer.into_iter().collect_vec());
        Self { answer, made }
    }

    pub fn times_made(&self, board: &[usize]) -> usize {
        self.made.iter().filter(|made| made.board == board).count()
    }

    pub fn has_made(&self, board: &[usize]) -> bool {
        self.times_made(board) > 0
    }

    /// Each further call of a recursion makes its boards at a new depth. A loop, however long it
    /// runs, makes them at the same few.
    pub fn reaches_new_depth(&self, smaller: &Self) -> bool {
        let known: HashSet<usize> = smaller.made.iter().map(|made| made.depth).collect();
        self.made.iter().any(|made| !known.contains(&made.depth))
    }

    /// A search in plain vectors shows nothing. Besides its answers, it may make placements of one
    /// row's tries, or of what it has found, each from the empty board.
    fn shows_its_search(&self, smaller: &Self) -> bool {
        let is_in_answer = |made: &Made| self.answer.iter().any(|b| b.starts_with(&made.board));
        let others = self.made.iter().filter(|made| !is_in_answer(made));
        let is_one_row = others.map(|made| made.board.len()).all_equal();
        !is_one_row && self.times_made(&[]) <= smaller.times_made(&[])
    }

    /// Whether some call made a board, searched below it, and then put its next queen on that board.
    pub fn builds_on_last_try(&self) -> bool {
        self.made.iter().enumerate().any(|(index, tried)| {
            let later = &self.made[index + 1..];
            let Some(back) = later.iter().position(|made| made.depth <= tried.depth) else {
                return false;
            };
            let (below, next) = (&later[..back], &later[back]);
            let rows = tried.board.len();
            below.iter().any(|made| made.board.len() > rows + 1)
                && next.depth == tried.depth
                && next.board.len() == rows + 1
                && next.board.starts_with(&tried.board)
        })
    }
}

/// Not in an optimised build, where the compiler makes loops of some recursions.
pub fn can_be_seen() -> bool {
    option_env!("QUEENS_LAB_OPTIMISED").is_none()
}

/// Fails a function whose calls go no deeper for the `larger` problem.
pub fn calls_itself(smaller: &Watched, larger: &Watched, hint: &str) -> Outcome {
    if can_be_seen() && larger.shows_its_search(smaller) && !larger.reaches_new_depth(smaller) {
        let seen = "gave the right answer, but it never called itself row by row: \
                    it went no deeper than for fewer rows";
        return Err(Failure::new(seen, hint));
    }
    Ok(())
}

/// Each of the `calls` has one row more to fill than the one before. However a solver builds its
/// boards, it is done with a dead end once it has left it. So if each new row has all the
/// shortest dead ends made more often, the work is repeated.
pub fn does_not_repeat(n: usize, calls: &[Watched; 3], what: &str) -> Outcome {
    let is_dead_end = |board: &&Board| {
        board.len() < n && attack(board).is_none() && first_child(n, board).is_none()
    };
    let boards = calls[0].made.iter().map(|made| &made.board).unique();
    let dead_ends = boards
        .filter(is_dead_end)
        .min_set_by_key(|board| board.len());
    let times = |board: &Board| calls.each_ref().map(|call| call.times_made(board));
    let grows = |board: &&Board| times(board).windows(2).all(|pair| pair[0] < pair[1]);
    match dead_ends.iter().min() {
        Some(board) if dead_ends.iter().all(grows) => {
            let [.., most] = times(board);
            let seen = format!(
                "gave the right answer, but it worked out the same {what} again: \
                 it made {board:?} {most} times"
            );
            let hint =
                "The same call gives the same answer each time, and does all its work again.\n\
                        Make each call once, and name its answer with `let` if you need it twice.";
            Err(Failure::new(seen, hint))
        }
        _ => Ok(()),
    }
}
