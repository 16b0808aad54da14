//! `cargo run -- N` prints the boards that the solver finds.

use std::io::{self, Write};

use itertools::Itertools;
use queens_lab::ask::{queens, show};

pub fn print(n: usize) -> io::Result<()> {
    let boards = queens(n);
    let mut out = io::stdout().lock();
    for placed in boards.iter().sorted_by_key(|placed| placed.columns()) {
        writeln!(out, "{}\n", show(placed))?;
    }
    let ending = if boards.len() == 1 { "" } else { "s" };
    writeln!(out, "{} solution{ending} for n = {n}.", boards.len())
}
