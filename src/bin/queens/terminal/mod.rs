//! What every subcommand needs to talk to its user.

pub mod draw;
pub mod input;
pub mod output;
pub mod progress;
pub mod values;
