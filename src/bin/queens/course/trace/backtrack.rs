//! The steps of backtracking. It reaches the same boards as the set solver, but depth first.

use queens::Placement;

use super::step::Step;
use crate::course::mistake::Answers;
use crate::course::program::Program;

pub fn steps(program: Program) -> Vec<Step> {
    let mut steps = vec![Step::Start];
    let returned = visit(program, &Placement::new(), &mut steps);
    let solutions = steps
        .iter()
        .filter(|step| matches!(step, Step::Solution(_)));
    let reached = solutions.count();
    steps.push(Step::Finish { returned, reached });
    steps
}

/// Records one call, and returns how many boards it hands to its caller.
fn visit(program: Program, placed: &Placement, steps: &mut Vec<Step>) -> usize {
    if program.is_done(placed) {
        steps.push(Step::Solution(placed.clone()));
        return 1;
    }
    let mut collected = 0;
    let mut dead_end = true;
    for column in program.columns() {
        if !program.is_safe(column, placed) {
            let objector = program.objector(column, placed);
            steps.push(Step::Reject(placed.clone(), column, objector));
            continue;
        }
        dead_end = false;
        steps.push(Step::Place(placed.clone(), column));
        let handed = visit(program, &placed.with_queen(column), steps);
        collected = program.answers().total(collected, handed);
        steps.push(Step::Undo {
            parent: placed.clone(),
            column,
            handed,
            collected,
        });
        if program.answers() == Answers::Returned {
            break;
        }
    }
    if dead_end {
        steps.push(Step::DeadEnd(placed.clone()));
    }
    collected
}

/// Checks the steps against the `backtrack` that the page shows. That function is compiled here,
/// with an `is_safe` that records each call.
#[cfg(test)]
mod tests {
    use std::cell::RefCell;

    use super::*;

    include!("../../../../assets/page/backtrack.rs");

    thread_local!(static TRIED: RefCell<Vec<(Placement, usize, bool)>> = RefCell::default());

    fn is_safe(column: usize, placed: &Placement) -> bool {
        let safe = queens::is_safe(column, placed);
        TRIED.with_borrow_mut(|tried| tried.push((placed.clone(), column, safe)));
        safe
    }

    #[test]
    fn it_visits_what_the_trace_says() {
        for n in 0..=8 {
            let (mut tried, mut found) = (Vec::new(), Vec::new());
            for step in steps(Program { n, mistake: None }) {
                match step {
                    Step::Place(placed, column) => tried.push((placed, column, true)),
                    Step::Reject(placed, column, _) => tried.push((placed, column, false)),
                    Step::Solution(placed) => found.push(placed),
                    _ => {}
                }
            }
            assert_eq!(backtrack(n, &Placement::new()), found);
            assert_eq!(TRIED.take(), tried);
        }
    }
}
