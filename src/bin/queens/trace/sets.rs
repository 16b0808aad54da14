//! The set solver's steps, worked out from what `place_queens` really returns.

use queens::{Placement, place_queens};

use super::step::Step;

pub fn steps(n: usize) -> Vec<Step> {
    let mut steps: Vec<Step> = (1..=n).rev().map(Step::Call).collect();
    let mut parents: Vec<Placement> = place_queens(n, 0).into_iter().collect();
    steps.push(Step::BaseCase(parents.clone()));
    for k in 1..=n {
        let level = place_queens(n, k);
        for parent in &parents {
            steps.push(Step::Parent(parent.clone()));
            steps.extend((0..n).map(|column| {
                if level.contains(&parent.with_queen(column)) {
                    Step::Keep(parent.clone(), column)
                } else {
                    Step::reject(parent, column)
                }
            }));
        }
        parents = level.into_iter().collect();
        steps.push(Step::Return(k, parents.clone()));
    }
    steps
}
