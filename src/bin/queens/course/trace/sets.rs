//! The set solver's steps, worked out from what `place_queens` really returns.

use queens::Placement;

use super::step::Step;
use crate::course::program::Program;

pub fn steps(program: Program) -> Vec<Step> {
    let mut steps: Vec<Step> = (1..=program.n).rev().map(Step::Call).collect();
    let mut parents: Vec<Placement> = program.level(0).into_iter().collect();
    steps.push(Step::BaseCase(parents.clone()));
    for k in 1..=program.n {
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
