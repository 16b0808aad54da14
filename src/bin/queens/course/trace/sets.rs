//! The steps of the set solver.
//!
//! `place_queens` does not report its steps, so they are worked out from the levels that it returns.
//! A square counts as kept if the board with that queen is in the next level.

use queens::Placement;

use super::step::Step;
use crate::course::program::Program;

pub fn steps(program: Program) -> Vec<Step> {
    let (n, base_k) = (program.n, program.base_k());
    let call = |k: usize| Step::Call {
        depth: n - k,
        k: k as isize,
        next_k: k as isize - 1,
    };
    let mut steps: Vec<Step> = (base_k + 1..=n).rev().map(call).collect();
    let mut parents: Vec<Placement> = program.level(base_k).into_iter().collect();
    steps.push(Step::BaseCase(base_k, parents.clone()));
    for k in base_k + 1..=n {
        let level = program.level(k);
        for parent in &parents {
            steps.push(Step::Parent(parent.clone()));
            steps.extend(program.columns().map(|column| {
                if level.contains(&parent.with_queen(column)) {
                    Step::Keep(parent.clone(), column)
                } else {
                    Step::Reject(parent.clone(), column, program.objector(column, parent))
                }
            }));
        }
        parents = level.into_iter().collect();
        steps.push(Step::Return(k, parents.clone()));
    }
    steps
}
