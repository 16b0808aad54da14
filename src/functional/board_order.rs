use std::borrow::Borrow;
use std::iter::FusedIterator;
use std::vec;

use itertools::Itertools;

use crate::Placement;

/// The iterator over a [`PlacementSet`](crate::PlacementSet), whose items are `Placement` or
/// `&Placement`.
#[derive(Clone, Debug)]
#[must_use = "iterators do nothing unless consumed"]
pub struct InBoardOrder<P>(vec::IntoIter<P>);

impl<P: Borrow<Placement>> InBoardOrder<P> {
    pub(super) fn new(placements: impl Iterator<Item = P>) -> Self {
        Self(placements.sorted_by_cached_key(|placed| placed.borrow().columns()))
    }
}

impl<P> Iterator for InBoardOrder<P> {
    type Item = P;

    fn next(&mut self) -> Option<P> {
        self.0.next()
    }

    fn size_hint(&self) -> (usize, Option<usize>) {
        self.0.size_hint()
    }
}

impl<P> DoubleEndedIterator for InBoardOrder<P> {
    fn next_back(&mut self) -> Option<P> {
        self.0.next_back()
    }
}

impl<P> ExactSizeIterator for InBoardOrder<P> {}

impl<P> FusedIterator for InBoardOrder<P> {}
