use anyhow::Result;
use clap::Args;
use queens::{Format, Limit};

use crate::Status;
use crate::terminal::output::{note, print_boards};
use crate::terminal::values::{format_for, format_name, whole_number};

/// Print one solution, for any N up to 100,000,000
#[derive(Args)]
#[command(after_help = "Examples:
  queens find 20
  queens find 1000000 --seed 7 | queens check")]
pub struct Arguments {
    /// The size of the board
    #[arg(value_parser = whole_number::<usize>, allow_negative_numbers = true)]
    n: usize,
    /// Give a random solution, the same for the same S. Without it, a formula is used
    #[arg(long, value_name = "S", value_parser = whole_number::<u64>, allow_negative_numbers = true)]
    seed: Option<u64>,
    /// How to write the board [default: stars, or columns above N = 64]
    #[arg(long, value_name = "F", value_parser = format_name())]
    format: Option<Format>,
}

pub fn run(&Arguments { n, seed, format }: &Arguments) -> Result<Status> {
    Limit::Board.check(n)?;
    let format = format_for(n, format)?;
    let solution = match seed {
        Some(seed) => queens::find_random(n, seed)?,
        None => queens::find(n)?,
    };
    let found = print_boards(format, solution)? > 0;
    if !found {
        note(format_args!("There is no solution for n = {n}."));
    }
    Ok(Status::from(found))
}
