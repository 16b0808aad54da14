//! Given: how the tests call your functions. If the compiler finds an error here, give your
//! function the name, the parameters and the result that it had in the starter.

use crate::placement::{Placement, PlacementSet};
use crate::solver;

pub fn show(placed: &Placement) -> String {
    solver::show(placed).trim().to_owned()
}

pub fn is_safe(column: usize, placed: &Placement) -> bool {
    solver::is_safe(column, placed)
}

pub fn place_queens(n: usize, k: usize) -> Vec<Placement> {
    Vec::from_iter(solver::place_queens(n, k))
}

pub fn next_level(n: usize, level: &PlacementSet) -> Vec<Placement> {
    Vec::from_iter(solver::next_level(n, level))
}

pub fn queens(n: usize) -> Vec<Placement> {
    Vec::from_iter(solver::queens(n))
}

pub fn backtrack(n: usize, placed: &Placement) -> Vec<Placement> {
    Vec::from_iter(solver::backtrack(n, placed))
}

pub fn first_solution(n: usize, placed: &Placement) -> Vec<Placement> {
    Vec::from_iter(solver::first_solution(n, placed))
}

pub fn count_unique(n: usize) -> usize {
    solver::count_unique(n)
}
