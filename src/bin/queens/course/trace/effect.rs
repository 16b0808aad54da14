//! What is said about a mistake: its cause before the run, and its effect after it.

use queens::{Placement, place_queens};

use super::step::Step;

/// A mistake's sentence up to its last comma. The rest tells the effect, which the class should predict.
pub fn cause(sentence: &str) -> String {
    match sentence.rsplit_once(", ") {
        Some((cause, _)) => format!("{cause}."),
        None => sentence.to_owned(),
    }
}

/// What stands for a mistake's sentence where the effect that it tells does not come about.
pub fn no_difference(sentence: &str) -> String {
    let cause = cause(sentence);
    format!("{cause} It makes no difference to the result at this size.")
}

/// Whether a run for `n` queens ends, and returns every solution and no other board.
pub fn has_right_result(steps: &[Step], n: usize) -> bool {
    returned_boards(steps).is_some_and(|boards| place_queens(n, n).into_iter().eq(boards))
}

/// The boards that the first call returns, in order, or `None` if it never returns.
fn returned_boards(steps: &[Step]) -> Option<Vec<Placement>> {
    match steps.last()? {
        Step::BaseCase(_, boards) | Step::Return(_, boards) => Some(boards.clone()),
        Step::Finish { returned, .. } => {
            let reached = steps.iter().filter_map(|step| match step {
                Step::Solution(placed) => Some(placed.clone()),
                _ => None,
            });
            Some(reached.take(*returned).collect())
        }
        _ => None,
    }
}
