//! Searches that yield boards. None uses the set solver, which is their oracle in the tests.

mod completion;
mod construction;
mod greedy;
mod listing;
mod random;

pub use completion::Completions;
pub use construction::find;
pub use greedy::find_random;
pub use listing::{Solutions, solutions};
