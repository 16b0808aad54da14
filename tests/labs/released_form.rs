//! The solver, in the order of the stages. `cargo test` says which is next.

// A student's file for the first starter that was released. Every lab since must mark it right.

#[allow(unused_imports)]
use {crate::placement::With, itertools::Itertools};

use crate::placement::{Placement, PlacementSet};

// That starter's `Placement` had no `head` or `tail`.
impl Placement {
    fn head(&self) -> usize {
        self.newest_first().next().unwrap()
    }

    fn tail(&self) -> Placement {
        let older = self.columns().into_iter().dropping_back(1);
        older.fold(Placement::default(), |placed, c| placed.with_queen(c))
    }
}

pub fn show(placed: &Placement) -> String {
    let line = |c| {
        (0..placed.len())
            .map(|i| if i == c { "X" } else { "*" })
            .join(" ")
    };
    placed.columns().into_iter().map(line).join("\n")
}

pub fn is_safe(column: usize, placed: &Placement) -> bool {
    fn clear(column: usize, placed: &Placement, rows: usize) -> bool {
        placed.is_empty()
            || (![0, rows].contains(&placed.head().abs_diff(column))
                && clear(column, &placed.tail(), rows + 1))
    }
    clear(column, placed, 1)
}

pub fn place_queens(n: usize, k: usize) -> PlacementSet {
    match k {
        0 => im::HashSet::unit(Placement::new()),
        _ => next_level(n, &place_queens(n, k - 1)),
    }
}

pub fn next_level(n: usize, level: &PlacementSet) -> PlacementSet {
    let children = |placed: &Placement| {
        let columns = (0..n).filter(|&c| is_safe(c, placed)).collect_vec();
        columns.iter().fold(PlacementSet::new(), |set, &c| {
            set.with(placed.with_queen(c))
        })
    };
    PlacementSet::unions(level.iter().map(children))
}

pub fn queens(n: usize) -> PlacementSet {
    place_queens(n, n)
}

pub fn backtrack(n: usize, placed: &Placement) -> Vec<Placement> {
    if placed.len() == n {
        return vec![placed.clone()];
    }
    let children = next_level(n, &PlacementSet::new().with(placed.clone()));
    children.iter().map(|child| backtrack(n, child)).concat()
}

pub fn first_solution(n: usize, placed: &Placement) -> Option<Placement> {
    if placed.len() == n {
        return Some(placed.clone());
    }
    for column in 0..n {
        if is_safe(column, placed) {
            if let Some(found) = first_solution(n, &placed.with_queen(column)) {
                return Some(found);
            }
        }
    }
    None
}

pub fn count_unique(n: usize) -> usize {
    todo!("count the really different solutions for n = {n}")
}
