//! A program that can be run: the library's own, or one with a student's mistake in it.

use std::ops::ControlFlow;

use itertools::Itertools;
use queens::{Attack, Placement, PlacementSet, is_safe, place_queens};

use crate::course::mistake::{CATALOGUE, Fault, Mistake};

#[derive(Clone, Copy)]
pub struct Program {
    pub n: usize,
    pub mistake: Option<&'static Mistake>,
}

pub fn runnable_mistakes() -> impl Iterator<Item = &'static Mistake> {
    CATALOGUE.iter().filter(|mistake| mistake.edit().is_some())
}

impl Program {
    pub fn has_empty_base_case(self) -> bool {
        self.mistake
            .is_some_and(|mistake| matches!(mistake.fault, Fault::EmptyBaseCase))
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

    /// The queen at which this program's `is_safe` stops.
    pub fn objector(self, column: usize, placed: &Placement) -> Option<(usize, usize)> {
        let new = (placed.len(), column);
        let mut queens = (0..placed.len()).rev().zip(placed.newest_first());
        queens.find(|&queen| match self.mistake {
            None => Attack::between(queen, new).is_some(),
            Some(mistake) => !mistake.allows(queen, new),
        })
    }

    /// What this program's `place_queens(n, k)` returns.
    pub fn level(self, k: usize) -> PlacementSet {
        if self.mistake.is_none() {
            return place_queens(self.n, k);
        }
        let base_case = (!self.has_empty_base_case()).then(Placement::new);
        (0..k).fold(base_case.into_iter().collect(), |level, _| {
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
        let stops_early = self
            .mistake
            .is_some_and(|mistake| matches!(mistake.fault, Fault::BaseCaseEarly));
        self.n.saturating_sub(usize::from(stops_early))
    }

    /// Shows `visit` each board that this program reaches, depth first, until it breaks.
    ///
    /// It holds one path only, so a caller that breaks early is quick however large the search is.
    pub fn search(self, mut visit: impl FnMut(&Placement) -> ControlFlow<()>) -> ControlFlow<()> {
        self.search_from(&Placement::new(), &mut visit)
    }

    fn search_from(
        self,
        placed: &Placement,
        visit: &mut impl FnMut(&Placement) -> ControlFlow<()>,
    ) -> ControlFlow<()> {
        visit(placed)?;
        if placed.len() < self.rows() {
            for child in self.children(placed) {
                self.search_from(&child, visit)?;
            }
        }
        ControlFlow::Continue(())
    }

    /// How many boards this program takes for solutions, or `None` if that is more than `most`.
    pub fn count_up_to(self, most: usize) -> Option<usize> {
        self.sum_up_to(most, |placed| usize::from(placed.len() == self.rows()))
    }

    /// The largest size, up to this one, at which the search tests at most so many candidates.
    pub fn largest_n_within(self, candidates: usize) -> usize {
        let too_large = |&n: &usize| {
            let program = Self { n, ..self };
            let tested = |placed: &Placement| match placed.len() < program.rows() {
                true => program.columns().len(),
                false => 0,
            };
            program.sum_up_to(candidates, tested).is_none()
        };
        (1..=self.n).find(too_large).map_or(self.n, |n| n - 1)
    }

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
