//! Given: `cargo run -- N` prints the boards that your solver finds.

use std::env;
use std::io::{self, ErrorKind, Write};
use std::process::ExitCode;

use itertools::Itertools;
use queens_lab::solver::{queens, show};

/// The set solver holds a whole level in memory, and each size takes about five times the last.
const LARGEST: usize = 12;

fn main() -> ExitCode {
    let argument = env::args_os().skip(1).exactly_one().ok();
    let size = argument.and_then(|text| text.to_str()?.parse().ok());
    let Some(n @ 1..=LARGEST) = size else {
        eprintln!("Give one size from 1 to {LARGEST}, as in `cargo run -- 6`.");
        return ExitCode::from(2);
    };
    match print_boards(n) {
        Err(error) if error.kind() != ErrorKind::BrokenPipe => {
            eprintln!("Cannot print the boards: {error}");
            ExitCode::from(2)
        }
        _ => ExitCode::SUCCESS,
    }
}

fn print_boards(n: usize) -> io::Result<()> {
    let boards = queens(n);
    let mut out = io::stdout().lock();
    for placed in boards.iter().sorted_by_key(|placed| placed.columns()) {
        writeln!(out, "{}\n", show(placed).trim())?;
    }
    let ending = if boards.len() == 1 { "" } else { "s" };
    writeln!(out, "{} solution{ending} for n = {n}.", boards.len())
}
