//! Tells a recursion from a loop, and from one that repeats its work.

use itertools::Itertools;

use crate::board::{attack, first_child, sorted, Board};
use crate::failure::{Failure, Outcome};
use crate::placement::Placement;
use crate::report::Ending;
use crate::watch::boards_made;
use crate::watch::graph::{evidence, Evidence};

/// A recursion counts as the search if one start of it takes at least 1/40 of the steps of a call.
///
/// For n = 6, a search starts at most 20 times: once for each board with two rows filled. A
/// recursive helper inside a loop starts 149 times: once for each unfinished board.
const MOST_STARTS: usize = 40;

/// Whether this stage has so far seen a recursion large enough to be the search. See `MOST_STARTS`.
pub fn is_seen() -> bool {
    let Evidence {
        largest_call,
        largest_recursion,
    } = evidence();
    largest_recursion.is_some_and(|recursion| recursion.steps * MOST_STARTS >= largest_call)
}

/// The failure of a function whose answers are right, where `is_seen` is false.
pub fn not_seen(hint: &str) -> Failure {
    let seen = "gave the right answer, but the tests saw no recursion in its search";
    if let Some(unwatched) = crate::UNWATCHED {
        let seen = format!("{seen}, and they cannot watch {unwatched}");
        let hint = format!(
            "If your recursion is in there, move it to a plain `fn`. Until then, your solver\n\
             could not be marked. If it is not:\n{hint}"
        );
        return Failure::new(seen, hint).ending_as(Ending::Unwatched);
    }
    let seen = match evidence().largest_recursion.and_then(|small| small.name) {
        None => seen.to_owned(),
        Some(name) => {
            format!("{seen}: `{name}` calls itself, but each time for a small part of the work")
        }
    };
    let hint = format!("{hint}\nA recursion inside `is_safe` or `next_level` does not count here.");
    Failure::new(seen, hint).ending_as(Ending::WrongMethod)
}

/// One call of a student's function, with the placements that it made.
pub struct Watched {
    pub answer: Vec<Board>,
    made: Vec<Board>,
}

impl Watched {
    pub fn new(call: impl FnOnce() -> Vec<Placement>) -> Self {
        let (answer, made) = boards_made(call);
        let answer = sorted(&answer);
        Self { answer, made }
    }

    fn times_made(&self, board: &[usize]) -> usize {
        self.made.iter().filter(|made| *made == board).count()
    }

    pub fn has_made(&self, board: &[usize]) -> bool {
        self.times_made(board) > 0
    }
}

/// Fails if the solver repeats its work. Each of the `calls` has one more row to fill than the call
/// before, as with `place_queens(4, k)` for k = 2, 3 and 4.
///
/// A right solver never comes back to a dead end, however many rows there are to fill. So the
/// check fails if every shortest dead end is built more often with each extra row.
pub fn does_not_repeat(n: usize, calls: &[Watched; 3], what: &str) -> Outcome {
    let is_dead_end = |board: &&Board| {
        board.len() < n && attack(board).is_none() && first_child(n, board).is_none()
    };
    let boards = calls[0].made.iter().unique();
    let dead_ends = boards
        .filter(is_dead_end)
        .min_set_by_key(|board| board.len());
    let times = |board: &Board| [0, 1, 2].map(|index| calls[index].times_made(board));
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
            Err(Failure::new(seen, hint).ending_as(Ending::WrongMethod))
        }
        _ => Ok(()),
    }
}
