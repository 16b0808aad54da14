//! The program that a trace follows: the library's own, or one with a student's mistake in it.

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

    /// The largest size, up to this one, at which the search tests at most so many candidates.
    ///
    /// It holds one path and gives up at the limit, so it is quick however large the search is.
    pub fn largest_n_within(self, candidates: usize) -> usize {
        let too_large = |&n: &usize| {
            let program = Self { n, ..self };
            program.left_after(&Placement::new(), candidates).is_none()
        };
        (1..=self.n).find(too_large).map_or(self.n, |n| n - 1)
    }

    fn left_after(self, placed: &Placement, candidates: usize) -> Option<usize> {
        if placed.len() == self.n {
            return Some(candidates);
        }
        let left = candidates.checked_sub(self.columns().len())?;
        self.children(placed)
            .try_fold(left, |left, child| self.left_after(&child, left))
    }
}
