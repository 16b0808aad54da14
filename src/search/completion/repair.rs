//! The heuristic for many open rows: place queens at random, and where none fits, push one out.
//!
//! As in Sosič and Gu's search, the open rows own the open columns, and swap them. A row is
//! **waiting** until its queen stands in its column. No two standing queens ever attack each other.

use std::collections::BTreeSet;

use super::Completions;
use super::layout::SIDE;
use super::vacancies::{Vacancies, diagonals};
use crate::search::random::Random;
use crate::{Board, Error, Solution, Square};

const EXACT_STEPS: usize = 1_000;
/// How often a lane looks for a square that disturbs no one, before it pushes a queen out.
const POLITE_TRIES: usize = 32;
/// Pushing early suits most boards, and patience those that are mostly blocked. So patience starts
/// at one try for each open row, and grows by as much again after this many rounds.
const ROUNDS_A_PATIENCE: usize = 40;
const TRIES_BETWEEN_STOPS: usize = 1 << 10;
/// Zero, so that the memory of diagonals which no queen comes near is never touched.
const NOBODY: u32 = 0;

pub struct Repair<'a> {
    open: &'a Vacancies<'a>,
    column_of: Vec<usize>,
    /// For each diagonal, the [`tag`] of the queen that this search has put on it.
    holders: Vec<u32>,
    /// The last of these is looking for a square, in its row or else in its column. A column with
    /// few open squares would seldom be found from the side of the rows.
    waiting: Vec<usize>,
    by_column: bool,
    /// How many squares it has tried.
    tried: usize,
    random: Random,
}

impl<'a> Repair<'a> {
    pub fn new(open: &'a Vacancies<'a>) -> Self {
        let mut column_of = open.given_columns();
        for (&row, &column) in open.rows.iter().zip(&open.columns) {
            column_of[row] = column;
        }
        Self {
            open,
            column_of,
            holders: vec![NOBODY; 4 * open.board.n()],
            waiting: open.rows.clone(),
            by_column: false,
            tried: 0,
            random: Random::new(0),
        }
    }

    /// One round of tries. True as soon as no row is waiting.
    pub fn try_squares(
        &mut self,
        tries: usize,
        round: usize,
        stop: &mut impl FnMut() -> bool,
    ) -> Result<bool, Error> {
        let patience = (1 + round / ROUNDS_A_PATIENCE) * self.open.rows.len();
        for tried in 0..tries {
            if tried % TRIES_BETWEEN_STOPS == 0 && stop() {
                return Err(Error::Stopped);
            }
            self.try_a_square(patience);
            if self.waiting.is_empty() {
                return Ok(true);
            }
        }
        Ok(false)
    }

    /// For when no row is waiting.
    pub fn into_solution(self) -> Solution {
        Solution::trusted(self.column_of)
    }

    /// Looks at one square, and puts a queen there if that pushes few enough out.
    fn try_a_square(&mut self, patience: usize) {
        let waiter = self.waiting[self.waiting.len() - 1];
        self.tried += 1;
        let polite = self.tried <= POLITE_TRIES.min(2 * self.waiting.len());
        let partners = if polite {
            &self.waiting
        } else {
            &self.open.rows
        };
        let partner = partners[self.random.below(partners.len())];
        let (row, owner) = if self.by_column {
            (partner, waiter)
        } else {
            (waiter, partner)
        };
        let column = self.column_of[owner];
        if !self.open.allows(row, column) {
            return;
        }

        let [one, other] = self.diagonals(row, column).map(|d| self.holders[d]);
        let standing = !polite && self.is_standing(partner);
        let in_the_way = [one, other, if standing { tag(partner) } else { NOBODY }];
        let pushed = || in_the_way.into_iter().filter(|&queen| queen != NOBODY);
        // Each time that its patience runs out, a lane may push out one more queen.
        let allowed = usize::from(!polite) + self.tried / patience;
        if pushed().count() > allowed {
            return;
        }

        for pushed_row in pushed().map(row_of) {
            self.hold(pushed_row, NOBODY);
            self.waiting.push(pushed_row);
        }
        if let Some(index) = self.waiting.iter().rposition(|&waiter| waiter == row) {
            self.waiting.swap_remove(index);
        }
        self.column_of.swap(row, owner);
        self.hold(row, tag(row));
        self.tried = 0;
        // Among many waiting rows, it takes long to strike one off that is not the last.
        self.by_column = (!polite || self.waiting.len() < SIDE) && self.random.below(2) == 0;
        if let Some(last) = self.waiting.len().checked_sub(1) {
            self.waiting.swap(last, self.random.below(last + 1));
        }
    }

    fn is_standing(&self, row: usize) -> bool {
        self.holders[self.diagonals(row, self.column_of[row])[0]] == tag(row)
    }

    fn diagonals(&self, row: usize, column: usize) -> [usize; 2] {
        diagonals(self.column_of.len(), row, column)
    }

    fn hold(&mut self, row: usize, holder: u32) {
        for diagonal in self.diagonals(row, self.column_of[row]) {
            self.holders[diagonal] = holder;
        }
    }

    /// Whether the lane that is looking has no open square at all.
    pub fn is_on_a_closed_lane(&self) -> bool {
        let (open, row) = (self.open, self.waiting[self.waiting.len() - 1]);
        let column = self.column_of[row];
        !open.columns.iter().any(|&c| open.allows(row, c))
            || !open.rows.iter().any(|&r| open.allows(r, column))
    }

    /// Gives the exact search a short turn at the waiting rows, and as many others as it can take.
    pub fn finish_exactly(&mut self) -> Result<Option<Solution>, Error> {
        // Among many open rows, a few chosen at random are seldom the ones in the way.
        if self.waiting.len() > SIDE / 2 || self.open.rows.len() > 16 * SIDE {
            return Ok(None);
        }
        let (board, rows) = (self.open.board, &self.open.rows);
        let mut lifted: BTreeSet<usize> = self.waiting.iter().copied().collect();
        while lifted.len() < SIDE {
            lifted.insert(rows[self.random.below(rows.len())]);
        }
        let queens = self.column_of.iter().copied().enumerate().map(Square::from);
        let kept = queens.filter(|queen| !lifted.contains(&queen.row()));
        let rest = Board::from_squares(board.n(), kept, board.blocked())?;
        let mut search = Completions::new(Vacancies::new(&rest).as_ref());
        Ok((0..EXACT_STEPS).find_map(|_| search.step()))
    }
}

/// A number for the queen of `row` that is not [`NOBODY`].
fn tag(row: usize) -> u32 {
    row as u32 + 1
}

fn row_of(tag: u32) -> usize {
    tag as usize - 1
}
