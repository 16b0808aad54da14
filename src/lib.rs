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
//! # Three kinds of board
//!
//! | Type | Use it for | To a `Placement` | To a `Solution` | To a `Board` |
//! |---|---|---|---|---|
//! | [`Placement`] | the recursion: queens in the first rows, in a set, or to [`show`] | | `Solution::try_from(&placed)?`, which takes n to be the placement's length | `placed.to_board(n)?` |
//! | [`Solution`] | a full board that is known to be right: to turn, or to write in a [`Format`] | `Placement::from(&solution)` | | `Board::from(&solution)` |
//! | [`Board`] | any queens and blocked squares: to read, check or complete | `Placement::try_from(&board)?` | `Solution::try_from(&board)?` | |
//!
//! A `Vec<usize>` of columns, row 0 first, becomes `Placement::from(columns)` or
//! `Solution::try_from(columns)?`. Both types give it back with `.columns()`.
//!
//! ```
//! use queens::{Board, Placement, PlacementSet, Solution, Symmetry};
//!
//! let placed = Placement::from([1, 3, 0, 2]);
//! let solution = Solution::try_from(&placed)?;
//! let board = placed.to_board(4)?;
//! assert_eq!(Placement::from(&solution), placed);
//! assert_eq!(Board::from(&solution), board);
//! assert_eq!(Placement::try_from(&board)?, placed);
//! assert_eq!(Solution::try_from(&board)?, solution);
//!
//! // Show a solution.
//! assert!(queens::show(&Placement::from(&solution)).starts_with("\n* X * * \n"));
//!
//! // Turn a placement. It must be a whole solution.
//! let upright = Placement::from([0, 2, 4, 1, 3]);
//! let turned = Solution::try_from(&upright)?.transformed(Symmetry::HalfTurn);
//! assert_eq!(Placement::from(turned), Placement::from([1, 3, 0, 2, 4]));
//!
//! // Collect solutions into a set.
//! let set: PlacementSet = queens::solutions(6)?.map(Placement::from).collect();
//! assert_eq!(set, queens::queens(6)?);
//! # Ok::<(), queens::Error>(())
//! ```
//!
//! # Sets are values
//!
//! No operation changes a [`PlacementSet`]; each returns a new one. Here the 92 solutions for n = 8
//! are split by their last queen, and one half is shown to be the mirror image of the other.
//!
//! ```
//! let all = queens::queens(8)?;
//! let left = all.filter(|placed| placed.head() < Some(4));
//! let right = left.map(|placed| placed.columns().iter().map(|column| 7 - column).collect());
//!
//! assert_eq!(all.difference(&left), right);
//! assert_eq!(left.union(&right), all);
//! assert!(left.intersection(&right).is_empty());
//! # Ok::<(), queens::Error>(())
//! ```
//!
//! # Features
//!
//! | Feature | Default | Gives |
//! |---|---|---|
//! | `fast` | on | Vector instructions for counting. The results are the same without it. |
//! | `cli` | on | The `queens` command, and its dependencies. It turns on `serde`. |
//! | `serde` | only with `cli` | `Serialize` and `Deserialize` for the value types. |
//!
//! With `serde`, a [`Square`] is `[row, column]`; a [`Solution`] or a [`Placement`] is its column
//! list; a [`PlacementSet`] is a list of those; a [`Board`] is `{n, queens, blocked}`; an [`Attack`]
//! is `{squares, line}`; and an enum is its name, such as `"anti-diagonal"`. Deserializing checks
//! all that the constructors check.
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
//! once, except that [`place_queens`] panics.
//! The library never prints and never exits.

mod board;
mod count;
mod error;
mod functional;
mod limit;
mod notation;
mod pad;
mod search;
#[cfg(feature = "serde")]
mod serialize;

pub use board::{Attack, Board, Line, Solution, Square, Symmetry, Verdict};
pub use count::{Counter, Progress, count, count_unique};
pub use error::Error;
pub use functional::{InBoardOrder, Placement, PlacementSet, is_safe, place_queens, queens, show};
pub use limit::Limit;
pub use notation::{Entry, Format, Notation, Reading};
pub use search::{Completions, Solutions, find, find_random, solutions};

#[cfg(doctest)]
#[doc = include_str!("../README.md")]
struct Readme;

#[cfg(doctest)]
#[doc = include_str!("../docs/lesson.md")]
struct Lesson;
