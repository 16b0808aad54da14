//! The set solver. Read `solver.rs` first; the other files hold its list and its set.

mod board_order;
mod conversions;
mod hasher;
mod placement;
mod placement_set;
mod solver;

pub use board_order::InBoardOrder;
pub use placement::Placement;
pub use placement_set::PlacementSet;
pub use solver::{is_safe, place_queens, queens, show};
