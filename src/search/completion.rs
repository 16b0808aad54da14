//! Finishing a board: place what is forced, then guess a square, and later rule it out.

use std::iter::FusedIterator;

use super::guess::best_guess;
use super::options::Options;
use crate::{Board, Error, Limit, Solution};

impl Board {
    /// A solution that keeps this board's queens and avoids its blocked squares, or `None` if there
    /// is none. The problem is NP-complete, so a hard board can take very long.
    ///
    /// ```
    /// let board: queens::Board = "#...\n#...\n....\n....".parse()?;
    /// assert_eq!(board.complete()?.unwrap().columns(), [1, 3, 0, 2]);
    /// assert_eq!(board.with_queen((3, 3))?.complete()?, None);
    /// # Ok::<(), queens::Error>(())
    /// ```
    ///
    /// # Errors
    ///
    /// [`Error::TooLarge`] past [`Limit::Completion`].
    pub fn complete(&self) -> Result<Option<Solution>, Error> {
        Ok(self.completions()?.next())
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
    /// [`Error::TooLarge`] past [`Limit::Completion`].
    pub fn completions(&self) -> Result<Completions, Error> {
        Limit::Completion.check(self.n())?;
        Ok(Completions {
            n: self.n(),
            pending: Options::new(self).into_iter().collect(),
        })
    }
}

/// The iterator that [`Board::completions`] returns.
#[derive(Clone, Debug)]
#[must_use = "iterators are lazy and do nothing unless consumed"]
pub struct Completions {
    n: usize,
    /// The parts of the search that are still to do. No two share a solution.
    pending: Vec<Options>,
}

impl Iterator for Completions {
    type Item = Solution;

    fn next(&mut self) -> Option<Solution> {
        let mut options = self.pending.pop()?;
        loop {
            if !options.propagate() {
                options = self.pending.pop()?;
                continue;
            }
            let Some((lane, place)) = best_guess(&options) else {
                return Some(options.solution(self.n));
            };
            self.pending.push(options.clone());
            self.pending.last_mut()?.exclude(lane, place);
            options.place(lane, place);
        }
    }
}

impl FusedIterator for Completions {}
