//! Runs an N-Queens program that may have one classic mistake in it.
//!
//! The library's solver has no hooks for mistakes. So [`Program`] has its own copy of each part of
//! a solver, and the mistake's [`Behaviour`] changes that part. `trace` shows what a program does.
//! `check` compares a program's boards with a student's.

use std::ops::ControlFlow;

use clap::ValueEnum;
use itertools::Itertools;
use queens::{Attack, Placement, PlacementSet, is_safe, place_queens};
use serde::Serialize;

use crate::course::mistake::{Answers, BaseCase, Behaviour, Fault, Group, Mistake};

/// A solver for `n` queens. With no `mistake`, it is the right one.
#[derive(Clone, Copy)]
pub struct Program {
    pub n: usize,
    pub mistake: Option<&'static Mistake>,
}

#[derive(Clone, Copy, PartialEq, Eq, ValueEnum, Serialize)]
#[serde(rename_all = "lowercase")]
pub enum Solver {
    Sets,
    Backtrack,
}

/// The mistakes that `trace` and the page can run, one group after the other.
pub fn runnable_mistakes() -> impl Iterator<Item = &'static Mistake> {
    Group::ALL.into_iter().flat_map(Group::mistakes)
}

/// The one solver in which this mistake can be made, or `None` if it can be made in both.
/// For example, only backtracking has a loop to return from.
pub fn only_solver(mistake: &Mistake) -> Option<Solver> {
    let behaviour = mistake.fault.behaviour();
    match (behaviour.base_case, behaviour.answers) {
        (BaseCase::Empty, _) => Some(Solver::Sets),
        (_, Answers::Dropped | Answers::Returned) => Some(Solver::Backtrack),
        (BaseCase::Right | BaseCase::Early | BaseCase::Missing, Answers::Collected) => None,
    }
}

impl Program {
    pub fn fault(self) -> Option<Fault> {
        self.mistake.map(|mistake| mistake.fault)
    }

    pub fn behaviour(self) -> Behaviour {
        self.fault().map_or(Behaviour::RIGHT, Fault::behaviour)
    }

    pub fn runs_in(self, solver: Solver) -> bool {
        let only = self.mistake.and_then(only_solver);
        only.is_none_or(|only| only == solver)
    }

    pub fn has_base_case(self) -> bool {
        self.behaviour().base_case != BaseCase::Missing
    }

    /// Whether each call is given a smaller problem than its caller's.
    pub fn makes_progress(self) -> bool {
        self.behaviour().makes_progress
    }

    pub fn answers(self) -> Answers {
        self.behaviour().answers
    }

    /// The k that `place_queens` takes for its base case: 0, or 1 with `base-case-early`.
    pub fn base_k(self) -> usize {
        self.n - self.rows()
    }

    /// Whether this program's `backtrack` takes the board for a solution.
    pub fn is_done(self, placed: &Placement) -> bool {
        self.has_base_case() && placed.len() == self.rows()
    }

    pub fn columns(self) -> std::ops::Range<usize> {
        self.mistake
            .map_or(0..self.n, |mistake| mistake.columns(self.n))
    }

    pub fn is_safe(self, column: usize, placed: &Placement) -> bool {
        match self.mistake {
            None => is_safe(column, placed),
            Some(_) => self.objector(column, placed).is_none(),
        }
    }

    /// The (row, column) of the queen that makes `is_safe` reject `column`, or `None` if it accepts.
    /// `is_safe` tests the newest queen first, and stops at the first one that fails.
    pub fn objector(self, column: usize, placed: &Placement) -> Option<(usize, usize)> {
        let new = (placed.len(), column);
        let mut queens = (0..placed.len()).rev().zip(placed.newest_first());
        queens.find(|&queen| match self.mistake {
            None => Attack::between(queen, new).is_some(),
            Some(mistake) => !mistake.allows(queen, new),
        })
    }

    /// The boards that this program's `place_queens(n, k)` returns. Ask only if the program ends,
    /// and only for a `k` of at least [`Self::base_k`].
    pub fn level(self, k: usize) -> PlacementSet {
        if self.mistake.is_none() {
            return place_queens(self.n, k);
        }
        let is_empty = self.behaviour().base_case == BaseCase::Empty;
        let base_case = (!is_empty).then(Placement::new);
        (self.base_k()..k).fold(base_case.into_iter().collect(), |level, _| {
            let parents = level.into_unordered();
            parents
                .flat_map(|placed| self.children(&placed).collect_vec())
                .collect()
        })
    }

    fn children(self, placed: &Placement) -> impl Iterator<Item = Placement> {
        self.columns()
            .filter(move |&column| self.is_safe(column, placed))
            .map(|column| placed.with_queen(column))
    }

    /// How many queens this program places before it takes a board for a solution.
    pub fn rows(self) -> usize {
        let stops_early = self.behaviour().base_case == BaseCase::Early;
        self.n.saturating_sub(usize::from(stops_early))
    }

    /// Calls `visit` with each board that this program reaches, depth first. The search stops as
    /// soon as `visit` returns `Break`, so a caller can give up on a huge search quickly.
    ///
    /// The search always ends: it treats `no-progress` as the right program.
    pub fn search(self, mut visit: impl FnMut(&Placement) -> ControlFlow<()>) -> ControlFlow<()> {
        self.search_from(&Placement::new(), &mut visit)
    }

    fn search_from(
        self,
        placed: &Placement,
        visit: &mut impl FnMut(&Placement) -> ControlFlow<()>,
    ) -> ControlFlow<()> {
        visit(placed)?;
        if !self.is_done(placed) {
            for child in self.children(placed) {
                self.search_from(&child, visit)?;
                if self.answers() == Answers::Returned {
                    break;
                }
            }
        }
        ControlFlow::Continue(())
    }

    /// How many boards this program takes for solutions, or `None` if that is more than `most`.
    pub fn count_up_to(self, most: usize) -> Option<usize> {
        self.sum_up_to(most, |placed| usize::from(self.is_done(placed)))
    }

    /// The largest n, up to `self.n`, for which the search tests at most `candidates` squares.
    pub fn largest_n_within(self, candidates: usize) -> usize {
        let too_large = |&n: &usize| {
            let program = Self { n, ..self };
            let tested = |placed: &Placement| match program.is_done(placed) {
                true => 0,
                false => program.columns().len(),
            };
            program.sum_up_to(candidates, tested).is_none()
        };
        (1..=self.n).find(too_large).map_or(self.n, |n| n - 1)
    }

    /// Adds up `worth` over every board of the search. It gives `None` once the sum passes `most`.
    fn sum_up_to(self, most: usize, worth: impl Fn(&Placement) -> usize) -> Option<usize> {
        let mut sum = 0;
        let end = self.search(|placed| {
            sum += worth(placed);
            if sum > most {
                ControlFlow::Break(())
            } else {
                ControlFlow::Continue(())
            }
        });
        end.is_continue().then_some(sum)
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::course::mistake::CATALOGUE;

    #[test]
    fn the_table_in_the_docs_has_every_mistake_and_its_solver() {
        let docs = include_str!("../../../../docs/check.md");
        let (_, section) = docs.split_once("\n## Mistakes\n").unwrap();
        let section = section.split("\n#").next().unwrap();
        let rows = section.lines().filter(|line| line.starts_with("| `"));
        let documented = rows.map(|row| {
            let cells = row.split('|').map(str::trim).collect_vec();
            (cells[1].trim_matches('`'), cells[3])
        });
        let in_the_code = CATALOGUE.iter().map(|mistake| {
            let solver = match (mistake.group(), only_solver(mistake)) {
                (None, _) => "neither",
                (_, None) => "both",
                (_, Some(Solver::Sets)) => "sets",
                (_, Some(Solver::Backtrack)) => "backtrack",
            };
            (mistake.name, solver)
        });
        assert_eq!(
            documented.sorted().collect_vec(),
            in_the_code.sorted().collect_vec(),
            "the table of mistakes in docs/check.md, and the catalogue"
        );
    }
}
