//! Squares, boards and solutions: what the solvers and the notations have in common.

mod attack;
mod chessboard;
mod solution;
mod square;
mod symmetry;

pub use attack::{Attack, Line};
pub use chessboard::{Board, Verdict};
pub use solution::Solution;
pub use square::Square;
pub use symmetry::Symmetry;
