//! Place n queens on an n×n board so that no two share a row, a column or a diagonal.
//!
//! ```
//! let boards = queens::queens(4)?;
//! assert_eq!(boards.len(), 2);
//!
//! let first = boards.iter().next().unwrap();
//! assert_eq!(first.columns(), [1, 3, 0, 2]);
//! assert_eq!(queens::show(first), "\n* X * * \n* * * X \nX * * * \n* * X * ");
//! # Ok::<(), queens::Error>(())
//! ```
//!
//! | To | Use |
//! |---|---|
//! | learn or teach the recursion | [`queens`], [`place_queens`], [`is_safe`], [`show`] |
//! | list solutions one at a time | [`solutions`] |
//! | count them | [`count`], [`count_unique`], [`Counter`] |
//! | get one solution of a huge board | [`find`], [`find_random`] |
//! | check or finish a board | [`Board`] |
//! | read and write boards | [`Board::read_all`], [`Format`] |
//!
//! # Words
//!
//! - A **square** is (row, column), both from 0, with row 0 on top.
//! - A **column list** gives the column of each row's queen, row 0 first.
//! - A **placement** has one queen in each of the first k rows.
//! - A **solution** has n queens, and none attacks another. n = 0 has one: the empty board.
//! - **Board order** is ascending by column list: `[1, 3, 0, 2]`, then `[2, 0, 3, 1]`.
//!
//! "No solution" is an empty result, never an [`Error`]. A size past a [`Limit`] is an error, at
//! once. The library never prints and never exits.

mod board;
mod count;
mod error;
mod functional;
mod limit;
mod notation;
mod search;

pub use board::{Attack, Board, Line, Solution, Square, Symmetry, Verdict};
pub use count::{Counter, Progress, count, count_unique};
pub use error::Error;
pub use functional::{InBoardOrder, Placement, PlacementSet, is_safe, place_queens, queens, show};
pub use limit::Limit;
pub use notation::{Entry, Format, Notation, Reading};
pub use search::{Completions, Solutions, find, find_random, solutions};

/// What the binary needs beyond the public API. Nothing here is promised.
#[doc(hidden)]
pub mod internal {
    pub use crate::count::{SPLIT, count_shard, unique_from_total};
    pub use crate::notation::{algebraic_square, write_chequered};
}

#[cfg(doctest)]
#[doc = include_str!("../README.md")]
struct Readme;

#[cfg(doctest)]
#[doc = include_str!("../docs/lesson.md")]
struct Lesson;
