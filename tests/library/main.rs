//! The library, through its public API alone.

mod board;
mod completion;
mod counting;
mod finding;
mod formats;
mod listing;
mod oracle;
mod persistence;
mod reading;
mod reading_properties;
#[cfg(feature = "serde")]
mod serializing;
mod set_solver;
mod text;
