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

/// A round of tries ends in a short exact search. Its length grows with the board.
const ROUNDS: usize = 200;
const TRIES_A_ROUND: usize = 200_000;
const EXACT_STEPS: usize = 1_000;
/// How often a lane looks for a square that disturbs no one, before it pushes a queen out.
const POLITE_TRIES: usize = 32;
/// Pushing early suits most boards, and patience those that are mostly blocked. So patience starts
/// at one try for each open row, and grows by as much again after this many rounds.
const ROUNDS_A_PATIENCE: usize = 40;
const TRIES_BETWEEN_STOPS: usize = 1 << 10;
const NOBODY: u32 = u32::MAX;

pub fn complete(
    open: &Vacancies<'_>,
    mut stop: impl FnMut() -> bool,
) -> Result<Option<Solution>, Error> {
    let mut repair = Repair::new(open);
    let size = open.board.n() + open.board.blocked().len();
    for round in 0..ROUNDS {
        let patience = (1 + round / ROUNDS_A_PATIENCE) * open.rows.len();
        for tries in 0..TRIES_A_ROUND + size / 2 {
            if tries % TRIES_BETWEEN_STOPS == 0 && stop() {
                return Err(Error::Stopped);
            }
            repair.try_a_square(patience);
            if repair.waiting.is_empty() {
                return Ok(Some(Solution::trusted(repair.column_of)));
            }
        }
        if repair.is_on_a_closed_lane() {
            return Ok(None);
        }
        if let Some(solution) = repair.finish_exactly()? {
            return Ok(Some(solution));
        }
    }
    Err(Error::Undecided)
}

struct Repair<'a> {
    open: &'a Vacancies<'a>,
    column_of: Vec<usize>,
    /// For each diagonal, the row of the queen that this search has put on it.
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
    fn new(open: &'a Vacancies<'a>) -> Self {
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
        let in_the_way = [one, other, if standing { partner as u32 } else { NOBODY }];
        let pushed = || in_the_way.into_iter().filter(|&queen| queen != NOBODY);
        // Each time that its patience runs out, a lane may push out one more queen.
        let allowed = usize::from(!polite) + self.tried / patience;
        if pushed().count() > allowed {
            return;
        }

        for queen in pushed() {
            self.hold(queen as usize, NOBODY);
            self.waiting.push(queen as usize);
        }
        if let Some(index) = self.waiting.iter().rposition(|&waiter| waiter == row) {
            self.waiting.swap_remove(index);
        }
        self.column_of.swap(row, owner);
        self.hold(row, row as u32);
        self.tried = 0;
        // Among many waiting rows, it takes long to strike one off that is not the last.
        self.by_column = (!polite || self.waiting.len() < SIDE) && self.random.below(2) == 0;
        if let Some(last) = self.waiting.len().checked_sub(1) {
            self.waiting.swap(last, self.random.below(last + 1));
        }
    }

    fn is_standing(&self, row: usize) -> bool {
        self.holders[self.diagonals(row, self.column_of[row])[0]] == row as u32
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
    fn is_on_a_closed_lane(&self) -> bool {
        let (open, row) = (self.open, self.waiting[self.waiting.len() - 1]);
        let column = self.column_of[row];
        !open.columns.iter().any(|&c| open.allows(row, c))
            || !open.rows.iter().any(|&r| open.allows(r, column))
    }

    /// Gives the exact search a short turn at the waiting rows, and as many others as it can take.
    fn finish_exactly(&mut self) -> Result<Option<Solution>, Error> {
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
        let mut search = Completions::new(Vacancies::new(&rest));
        Ok((0..EXACT_STEPS).find_map(|_| search.step()))
    }
}
