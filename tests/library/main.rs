//! The library, through its public API alone.

mod board;
mod formats;
mod listing;
mod oracle;
mod persistence;
mod set_solver;
