//! The set solver. Read `solver.rs` first; the other files are its two data structures.

mod placement;
mod placement_set;
mod solver;

pub use placement::Placement;
pub use placement_set::PlacementSet;
pub use solver::{is_safe, place_queens, queens, show};
