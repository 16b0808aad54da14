//! `queens lab` writes the lab, and `queens lab --mark` marks a class's labs.
//!
//! `template` writes the lab. For marking, `hand_ins` finds the solvers, and `admission` refuses any
//! that could reach the computer. `workshop` builds and runs the others. `credit` decides which
//! stages each gets, `reason` says why, and `marking` makes the sheet.
//!
//! For partial credit, `repair` leaves out what does not compile, and `stand_ins` puts solved
//! functions in.

mod admission;
mod build_error;
mod cargo;
mod credit;
mod cut;
mod deadline;
mod hand_ins;
mod interrupt;
mod lexing;
mod marking;
mod pieces;
#[cfg(test)]
mod proof;
mod reason;
mod repair;
mod stand_ins;
mod template;
mod workshop;

// The lab has these files too. They are formatted as a part of it, in its own edition's style.
#[rustfmt::skip]
#[path = "../../../../assets/lab/harness/fingerprint.rs"]
mod fingerprint;
#[rustfmt::skip]
#[path = "../../../../assets/lab/harness/plan.rs"]
mod plan;
#[rustfmt::skip]
#[path = "../../../../assets/lab/harness/build/reach/mod.rs"]
mod reach;
#[rustfmt::skip]
#[allow(dead_code)]
#[path = "../../../../assets/lab/harness/report.rs"]
mod report;

use std::path::PathBuf;

use anyhow::{Context, Result};
use clap::Args;

use crate::Status;
use crate::terminal::output::note;

/// Write a small crate in which a student writes the recursion; or mark a class's labs
#[derive(Args)]
#[command(after_help = "Examples:
  queens lab starter
  queens lab solved --solution
  queens lab --mark labs/ --partial-credit --csv > marks.csv

--mark builds and runs no solver that could reach a file, a program, the network or the environment.
It needs Cargo, and a network for the first build.
Its exit status is the worst result of any file: 0 right, 1 wrong, 2 unreadable.")]
pub struct Arguments {
    /// A new or empty folder. With --mark, the folder of what was handed in, or one solver
    dir: PathBuf,
    /// Write the teacher's solved copy
    #[arg(long, conflicts_with_all = ["mark", "csv", "partial_credit"])]
    solution: bool,
    /// Run every stage on each .rs file under DIR that has "solver" in its name, or on the one file named
    #[arg(long)]
    mark: bool,
    /// With --mark, report as a sheet, with a row for each file
    #[arg(long, requires = "mark")]
    csv: bool,
    /// With --mark, leave out what does not compile, and let solved functions stand in for those of other stages that fail
    #[arg(long, requires = "mark")]
    partial_credit: bool,
}

pub fn run(arguments: &Arguments) -> Result<Status> {
    let dir = &arguments.dir;
    if arguments.mark {
        return marking::mark(arguments);
    }
    template::write(dir, arguments.solution)
        .with_context(|| format!("cannot write the lab to {}", dir.display()))?;
    note(format_args!(
        "Wrote the lab. Read {}, and run `cargo test` in its folder.",
        dir.join("README.md").display()
    ));
    Ok(Status::Yes)
}
