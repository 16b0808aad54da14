//! Given: a list and a set that never change. Adding to one makes a new one, which shares the old.

use std::fmt;
use std::iter::successors;
use std::rc::Rc;

/// The columns of the queens in the first rows of a board, newest row first: Scala's `List[Int]`.
#[derive(Clone, Default, PartialEq, Eq, Hash)]
pub struct Placement(Option<Rc<Cell>>);

#[derive(PartialEq, Eq, Hash)]
struct Cell {
    column: usize,
    tail: Placement,
}

impl Placement {
    /// The board with no queens.
    pub fn new() -> Self {
        list(None)
    }

    /// This board with a queen in `column` of the next row: one new cell, which points to the rest.
    #[must_use = "a placement never changes: this makes a new one"]
    pub fn with_queen(&self, column: usize) -> Self {
        let tail = self.clone();
        list(Some(Rc::new(Cell { column, tail })))
    }

    /// The newest queen's column, or `None` for the board with no queens.
    pub fn head(&self) -> Option<usize> {
        self.0.as_ref().map(|cell| cell.column)
    }

    /// This board without its newest queen, or `None` for the board with no queens.
    pub fn tail(&self) -> Option<Self> {
        self.0.as_ref().map(|cell| cell.tail.clone())
    }

    /// The columns in list order: the newest row first, row 0 last. It cannot be reversed.
    pub fn newest_first(&self) -> impl Iterator<Item = usize> + '_ {
        successors(self.0.as_deref(), |cell| cell.tail.0.as_deref()).map(|cell| cell.column)
    }

    /// The columns, row 0 first.
    pub fn columns(&self) -> Vec<usize> {
        let mut columns: Vec<usize> = self.newest_first().collect();
        columns.reverse();
        columns
    }

    /// How many queens are placed, which is also the number of the next row.
    pub fn len(&self) -> usize {
        self.newest_first().count()
    }

    pub fn is_empty(&self) -> bool {
        self.0.is_none()
    }
}

/// `{:?}` prints the columns, row 0 first.
impl fmt::Debug for Placement {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{:?}", self.columns())
    }
}

/// Scala's `Set[List[Int]]`. It has `new`, `iter` and `len`, and `collect` can make one.
pub type PlacementSet = im::HashSet<Placement>;

pub trait With {
    /// This set and one more board.
    #[must_use = "this makes a new set, and leaves the old one as it was"]
    fn with(&self, placed: Placement) -> Self;

    /// The boards of this set, in no particular order. The lecture's name for `into_iter`.
    fn into_unordered(self) -> im::hashset::ConsumingIter<Placement>;
}

impl With for PlacementSet {
    fn with(&self, placed: Placement) -> Self {
        self.update(placed)
    }

    fn into_unordered(self) -> im::hashset::ConsumingIter<Placement> {
        self.into_iter()
    }
}

// You can stop reading here. The rest is for the tests.

fn list(first: Option<Rc<Cell>>) -> Placement {
    let placed = Placement(first);
    crate::watch::made(&placed);
    placed
}
