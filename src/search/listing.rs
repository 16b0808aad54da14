use std::iter::FusedIterator;

use crate::{Error, Limit, Solution};

/// All solutions of the n×n board, one at a time, in board order and constant memory.
///
/// ```
/// let first = queens::solutions(8)?.next().unwrap();
/// assert_eq!(first.columns(), [0, 4, 7, 5, 2, 6, 1, 3]);
/// # Ok::<(), queens::Error>(())
/// ```
///
/// # Errors
///
/// [`Error::TooLarge`] past [`Limit::Listing`].
pub fn solutions(n: usize) -> Result<Solutions, Error> {
    Limit::Listing.check(n)?;
    let all = ((1u64 << n) - 1) as u32;
    let mut rows = [Row::default(); Limit::Listing.max() + 1];
    rows[0].free_columns = all;
    rows[0].untried = all;
    Ok(Solutions {
        n,
        rows,
        with_choice: 1,
    })
}

/// The iterator that [`solutions`] returns: a backtracking search, paused between solutions.
#[derive(Clone, Debug)]
#[must_use = "iterators are lazy and do nothing unless consumed"]
pub struct Solutions {
    n: usize,
    rows: [Row; Limit::Listing.max() + 1],
    /// One bit for each row that the search must come back to.
    with_choice: u32,
}

/// One row of the search. Each field is a set of columns, one bit a column.
#[derive(Clone, Copy, Debug, Default)]
struct Row {
    free_columns: u32,
    on_diagonals: u32,
    on_anti_diagonals: u32,
    untried: u32,
}

impl Row {
    /// The next row, once `queen` stands in this one.
    fn below(self, queen: u32) -> Self {
        let free_columns = self.free_columns ^ queen;
        let on_diagonals = (self.on_diagonals | queen) << 1;
        let on_anti_diagonals = (self.on_anti_diagonals | queen) >> 1;
        Self {
            free_columns,
            on_diagonals,
            on_anti_diagonals,
            untried: free_columns & !(on_diagonals | on_anti_diagonals),
        }
    }
}

impl Solutions {
    fn current(&self) -> Solution {
        let column = |pair: &[Row]| (pair[0].free_columns ^ pair[1].free_columns).ilog2() as usize;
        Solution::trusted(self.rows[..=self.n].windows(2).map(column).collect())
    }
}

impl Iterator for Solutions {
    type Item = Solution;

    fn next(&mut self) -> Option<Solution> {
        // Going straight back to the last row with a choice spares the CPU a loop that it cannot predict.
        let mut with_choice = self.with_choice;
        while let Some(last) = with_choice.checked_ilog2() {
            with_choice ^= 1 << last;
            let mut depth = last as usize;
            let mut row = self.rows[depth];
            while row.untried != 0 {
                let queen = row.untried & row.untried.wrapping_neg();
                row.untried ^= queen;
                with_choice |= u32::from(row.untried != 0) << depth;
                self.rows[depth] = row;
                row = row.below(queen);
                depth += 1;
            }
            if depth == self.n {
                self.rows[depth] = row;
                self.with_choice = with_choice;
                return Some(self.current());
            }
        }
        self.with_choice = 0;
        None
    }
}

impl FusedIterator for Solutions {}
