//! Stage 8.

use itertools::Itertools;

use crate::ask;
use crate::board::{draw, peaceful, Board, SIZES, SOLUTIONS};
use crate::calling::calling;
use crate::failure::{Failure, Outcome};

/// The numbers of solutions for n = 1 to 8, up to symmetry: OEIS A002562.
const UNIQUE: [usize; 8] = [1, 0, 0, 1, 2, 1, 6, 12];
/// How often to repeat a call, to see whether its answer varies. An answer as random as a coin toss
/// stays the same 24 times in only one run of eight million.
const TOSSES: usize = 24;

pub fn count_unique() -> Outcome {
    for n in SIZES.into_iter().chain([7, 8]) {
        calling(n, format!("count_unique({n})"));
        let (given, all, right) = (ask::count_unique(n), SOLUTIONS[n - 1], UNIQUE[n - 1]);
        if given == right {
            continue;
        }
        let seen = format!("gave {given}, but the published count is {right}, of {all} in all");
        let half_turn = |board: &Board| board.iter().rev().map(|c| n - 1 - c).collect_vec();
        let boards = peaceful(n, n).into_iter();
        let failure = match boards.min_by_key(|board| *board != half_turn(board)) {
            Some(example) => {
                let hint = format!("Draw {example:?} in its four turns, and the mirror image of each. Are all eight\n\
                     different? Which one could stand for them all, whichever you start from?");
                Failure::new(seen, hint).showing(draw(n, &example))
            }
            None => Failure::new(seen, "This size has no solution."),
        };
        return Err(failure.refined(hint_for_chance));
    }
    Ok(())
}

/// The hint for an answer that changes from call to call. Each `im` set has its own random order,
/// and is hashed in that order. So two equal sets can have different hashes.
fn hint_for_chance() -> Option<String> {
    let varies = |n: usize| !(0..TOSSES).map(|_| ask::count_unique(n)).all_equal();
    let hint = "The answer changes from call to call, as the order inside a set does. If you collect each\n\
                board's images in a `PlacementSet`, and count those with `.unique()`, the idea is right,\n\
                but equal `im::HashSet`s hash differently. Sort each one into a vector first:\n\
                `images.iter().map(Placement::columns).sorted().collect_vec()`.";
    (4..=6).any(varies).then(|| hint.into())
}
