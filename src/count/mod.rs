//! Counting by joining half boards. docs/counting.md explains the method, with a picture.
//!
//! - A **piece** is one choice of the columns that the top half uses, and on an even board the
//!   opposite choice too: the unit of work.
//! - The **long diagonals** run from corner to corner. A half is **clear** if no queen is on them.
//! - A **band** is a safe placement of a few rows, from a table.
//! - A **stack** is one or more bands, one below another, that do not clash. A half is a stack.
//! - A **flip** turns a stack or a board upside down.
//! - A **mask** has a bit for each diagonal that a band or a half occupies.
//! - To **squeeze** a mask is to drop the bits on which the halves of its piece cannot clash.
//!
//! Read `pieces`, `halves` and `disjoint`, then `join`, which puts the three together.

mod bands;
mod counter;
mod disjoint;
mod halves;
mod join;
mod masks;
#[cfg(test)]
mod naive;
mod pieces;
mod simd;
mod sliced;
mod squeeze;
mod symmetric;

pub use counter::{Counter, Progress};

use crate::Error;

/// How many solutions the n×n board has. Uses every core; [`Counter`] gives more control.
///
/// ```
/// assert_eq!(queens::count(12)?, 14_200);
/// # Ok::<(), queens::Error>(())
/// ```
///
/// # Errors
///
/// [`Error::TooLarge`] past [`Limit::Counting`](crate::Limit::Counting).
pub fn count(n: usize) -> Result<u128, Error> {
    Counter::new(n).count()
}

/// How many solutions there are, if turns and reflections of one count as the same.
///
/// ```
/// assert_eq!(queens::count_unique(8)?, 12);
/// # Ok::<(), queens::Error>(())
/// ```
///
/// # Errors
///
/// [`Error::TooLarge`] past [`Limit::Counting`](crate::Limit::Counting).
pub fn count_unique(n: usize) -> Result<u128, Error> {
    Counter::new(n).count_unique()
}
