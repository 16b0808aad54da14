//! The steps of a recursion that never returns, such as one with `no-progress`.
//!
//! Such a program is not run. Its first calls are written out, and a last step says what Rust and
//! Scala would do next.

use itertools::Itertools;
use queens::Placement;

use super::step::{Endless, Outlook, Step};
use super::wording;
use crate::course::program::{Program, Solver};
use crate::terminal::draw::list;

/// How much deeper than the right program's deepest call a trace goes.
const EXTRA_CALLS: usize = 3;

const NO_PROGRESS: Outlook = Outlook {
    alike: "Every call has the same arguments, so each does what the one before did.",
    rust: "Rust goes on until the stack overflows, and then aborts.",
    scala: "Scala goes on until it throws a StackOverflowError.",
};

const NO_BASE_CASE: Outlook = Outlook {
    alike: "The calls are alike but for k: each waits for the next, and none stops at 0.",
    rust: "Rust panics: 0 - 1 overflows, or in a release build wraps and fails the assert.",
    scala: "Scala goes on below 0 until it throws a StackOverflowError.",
};

/// What happens when this program does not end, or `None` if it always ends. A program with an
/// outlook may still end for some n or in one solver: [`is_endless`] decides that.
pub fn outlook(program: Program) -> Option<&'static Outlook> {
    match (program.makes_progress(), program.has_base_case()) {
        (false, _) => Some(&NO_PROGRESS),
        (true, false) => Some(&NO_BASE_CASE),
        (true, true) => None,
    }
}

fn is_endless(program: Program, solver: Solver) -> bool {
    // For n = 0 the first call is the base case, and needs no progress.
    let is_stuck = !program.makes_progress() && program.n > 0;
    // Backtracking ends without a base case, because a full board leaves no safe column.
    is_stuck || (!program.has_base_case() && solver == Solver::Sets)
}

/// The steps up to where the trace gives up, or `None` if the program ends.
pub fn steps(program: Program, solver: Solver) -> Option<Vec<Step>> {
    let outlook = outlook(program).filter(|_| is_endless(program, solver))?;
    let calls = program.n + 1 + EXTRA_CALLS;
    let (mut steps, stack) = match solver {
        Solver::Sets => calls_of_sets(program, calls),
        Solver::Backtrack => calls_of_backtracking(calls),
    };
    steps.push(Step::Endless(Endless { stack, outlook }));
    Some(steps)
}

fn calls_of_sets(program: Program, calls: usize) -> (Vec<Step>, Vec<String>) {
    let progress = isize::from(program.makes_progress());
    let ks = std::iter::successors(Some(program.n as isize), |k| Some(k - progress)).take(calls);
    let pairs = ks.clone().tuple_windows().enumerate();
    let steps = pairs.map(|(depth, (k, next_k))| Step::Call { depth, k, next_k });
    let stack = ks.map(|k| wording::call(program.n, k));
    (steps.collect(), stack.collect())
}

/// Each call gets the empty board, on which the first column is safe.
fn calls_of_backtracking(calls: usize) -> (Vec<Step>, Vec<String>) {
    let again = |depth| Step::Again {
        depth,
        placed: Placement::new(),
        column: 0,
    };
    let steps = [Step::Start].into_iter().chain((0..calls - 1).map(again));
    let frame = format!("backtrack({})", list(&Placement::new()));
    (steps.collect(), vec![frame; calls])
}
