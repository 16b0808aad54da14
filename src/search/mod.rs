//! Searches that yield boards. None uses the set solver, which is their oracle in the tests.

mod listing;

pub use listing::{Solutions, solutions};
