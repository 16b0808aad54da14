//! Finishing a board.
//!
//! - A row or a column is **open** if it has no queen, and a square if a queen may still go there.
//! - A **lane** is a row or a column. It needs exactly one queen, where a diagonal takes at most one.
//! - A **spot** is an open square, as the exact search numbers it.
//!
//! `vacancies` finds what is open. With few open rows the search is exact: `layout` packs the spots
//! into words, `branch` places the queens that are forced, `guess` picks a spot to try and later
//! rule out, and `matching`, `sums` and `weighing` refute a hopeless branch. With more open rows,
//! `repair` is a heuristic. `turns` has either give way now and then to `tight`, a plainer search
//! that is exact if it ends.

mod branch;
mod guess;
mod layout;
mod matching;
mod repair;
mod sums;
mod tight;
mod turns;
mod vacancies;
mod weighing;

use std::iter::FusedIterator;

use crate::{Board, Error, Limit, Solution};
use branch::Branch;
use layout::{Layout, Spot};
use vacancies::Vacancies;

type Proof = fn(&[Spot], &Layout) -> bool;

const PROOFS: [Proof; 3] = [matching::refutes, sums::refutes, weighing::refutes];
/// A proof costs as much as many guesses. So each goes on while it refutes branches, and once it
/// fails to, it rests for this many. Run at every step, counting the open lines would spare
/// the CSPLib puzzles at most 16% of their guesses, and cost more than it saves.
const RESTS: [u32; 3] = [500, 20_000, 20_000];

impl Board {
    /// A solution that keeps this board's queens and avoids its blocked squares, or `None` if there
    /// is none.
    ///
    /// With at most 64 rows to fill the search is exact, whatever n is. The problem is NP-complete,
    /// so a hard board can take very long; see [`complete_until`](Self::complete_until). With more
    /// rows the effort is bounded, and it may end [undecided](Error::Undecided). `None` is always
    /// proved.
    ///
    /// ```
    /// let board: queens::Board = "#...\n#...\n....\n....".parse()?;
    /// assert_eq!(board.complete()?.unwrap().columns(), [1, 3, 0, 2]);
    /// assert_eq!(board.with_queen((3, 3))?.complete()?, None);
    ///
    /// let large = queens::Board::new(10_000)?.with_queen((7, 7))?;
    /// assert_eq!(large.complete()?.unwrap().columns()[7], 7);
    /// # Ok::<(), queens::Error>(())
    /// ```
    ///
    /// # Errors
    ///
    /// [`Error::TooLarge`] past [`Limit::Completion`], or [`Error::Undecided`].
    pub fn complete(&self) -> Result<Option<Solution>, Error> {
        self.complete_until(|| false)
    }

    /// [`complete`](Self::complete), which gives up soon after `stop` returns true.
    ///
    /// ```
    /// use std::time::{Duration, Instant};
    ///
    /// let board = queens::Board::new(1_000)?;
    /// let deadline = Instant::now() + Duration::from_secs(600);
    /// assert!(board.complete_until(|| Instant::now() > deadline)?.is_some());
    /// assert_eq!(board.complete_until(|| true), Err(queens::Error::Stopped));
    /// # Ok::<(), queens::Error>(())
    /// ```
    ///
    /// # Errors
    ///
    /// [`Error::Stopped`], or an error of `complete`.
    pub fn complete_until(&self, stop: impl FnMut() -> bool) -> Result<Option<Solution>, Error> {
        Limit::Completion.check(self.n())?;
        match Vacancies::new(self) {
            None => Ok(None),
            Some(open) if open.rows.len() > Limit::OpenRows.max() => turns::many_rows(&open, stop),
            Some(open) => turns::few_rows(&open, stop),
        }
    }

    /// Every such solution, once each, lazily and in no promised order.
    ///
    /// ```
    /// // Nauck's puzzle of 1850.
    /// let board = queens::Board::new(8)?.with_queen((3, 3))?.with_queen((4, 1))?;
    /// assert_eq!(board.completions()?.count(), 2);
    /// # Ok::<(), queens::Error>(())
    /// ```
    ///
    /// # Errors
    ///
    /// [`Error::TooLarge`] past [`Limit::Completion`] or [`Limit::OpenRows`].
    pub fn completions(&self) -> Result<Completions, Error> {
        Limit::Completion.check(self.n())?;
        let open = Vacancies::new(self);
        Limit::OpenRows.check(open.as_ref().map_or(0, |open| open.rows.len()))?;
        Ok(Completions::new(open.as_ref()))
    }
}

/// The iterator that [`Board::completions`] returns.
#[derive(Clone, Debug)]
#[must_use = "iterators are lazy and do nothing unless consumed"]
pub struct Completions {
    layout: Layout,
    /// The parts of the search that are still to do. No two share a solution.
    pending: Vec<Branch>,
    /// What is left of the [`RESTS`].
    rests: [u32; 3],
}

impl Completions {
    fn new(open: Option<&Vacancies<'_>>) -> Self {
        let layout = open.and_then(Layout::new);
        Self {
            pending: layout.iter().map(Branch::whole).collect(),
            layout: layout.unwrap_or_default(),
            // Most boards are solved before the dearer proofs would pay.
            rests: [0, 1_000, 1_000],
        }
    }

    /// Like `next`, but gives up soon after `stop` returns true. A later call goes on from there.
    ///
    /// `stop` is called before each step of the search, so it should be cheap.
    ///
    /// ```
    /// let mut completions = queens::Board::new(6)?.completions()?;
    /// assert_eq!(completions.next_until(|| true), Err(queens::Error::Stopped));
    /// assert!(completions.next_until(|| false)?.is_some());
    /// assert_eq!(completions.count(), 3);
    /// # Ok::<(), queens::Error>(())
    /// ```
    ///
    /// # Errors
    ///
    /// [`Error::Stopped`].
    pub fn next_until(
        &mut self,
        mut stop: impl FnMut() -> bool,
    ) -> Result<Option<Solution>, Error> {
        while !self.pending.is_empty() {
            if stop() {
                return Err(Error::Stopped);
            }
            if let Some(solution) = self.step() {
                return Ok(Some(solution));
            }
        }
        Ok(None)
    }

    /// Solves the last branch, refutes it, or splits it in two.
    fn step(&mut self) -> Option<Solution> {
        let mut branch = self.pending.pop()?;
        if !branch.place_forced(&self.layout) {
            return None;
        }
        let spots = branch.spots(&self.layout);
        if spots.is_empty() {
            return Some(self.layout.solution(&branch.queens(&self.layout)));
        }
        for (proof, refutes) in PROOFS.iter().enumerate() {
            match self.rests[proof] {
                0 if refutes(&spots, &self.layout) => return None,
                0 => self.rests[proof] = RESTS[proof],
                _ => self.rests[proof] -= 1,
            }
        }
        let guess = guess::best(&spots, &self.layout)?;
        self.pending.extend(branch.split(guess, &self.layout));
        None
    }
}

impl Iterator for Completions {
    type Item = Solution;

    fn next(&mut self) -> Option<Solution> {
        self.next_until(|| false).ok().flatten()
    }
}

impl FusedIterator for Completions {}

#[cfg(test)]
mod tests {
    use itertools::Itertools;

    use super::*;
    use crate::Square;
    use crate::search::random::Random;

    /// The proofs rest most of the time, so a small board would hardly meet them.
    #[test]
    fn proofs_at_every_step_lose_no_completion() {
        let mut random = Random::new(1850);
        let mut refuted = [0; 3];
        for n in (5..=9).cycle().take(300) {
            let squares = (0..n).cartesian_product(0..n).map(Square::from);
            let blocked = squares.filter(|_| random.below(10) < 3);
            let board = Board::from_squares(n, [], blocked).unwrap();
            let fits = |s: &Solution| !Board::from(s).queens().any(|q| board.is_blocked(q));
            let expected = crate::solutions(n).unwrap().filter(fits).collect_vec();

            let steps = [[0, 1, 1], [1, 0, 1], [1, 1, 0], [1, 1, 1]].map(|rests| {
                let mut search = board.completions().unwrap();
                let (mut found, mut steps) = (Vec::new(), 0);
                while !search.pending.is_empty() {
                    search.rests = rests;
                    found.extend(search.step());
                    steps += 1;
                }
                found.sort();
                assert_eq!(found, expected, "\n{board}");
                steps
            });
            (0..3).for_each(|proof| refuted[proof] += steps[3] - steps[proof]);
        }
        assert!(refuted.iter().all(|&steps| steps > 0), "{refuted:?}");
    }
}
