//! `queens lab`: `template` writes the lab, and `marking` marks a class's. It has `hand_ins` find
//! the solvers, and `workshop` build and run each one.

mod deadline;
#[path = "../../../../assets/lab/tests/stages/fingerprint.rs"]
mod fingerprint;
mod hand_ins;
mod marking;
#[cfg(test)]
mod proof;
mod template;
mod workshop;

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
  queens lab --mark labs/ --csv > marks.csv

--mark runs students' code with your rights, and a determined student could fool it.
It needs Cargo, and a network for the first build.
Its exit status is the worst result of any file: 0 right, 1 wrong, 2 unreadable.")]
pub struct Arguments {
    /// A new or empty folder. With --mark, the folder of what was handed in
    dir: PathBuf,
    /// Write the teacher's solved copy
    #[arg(long, conflicts_with_all = ["mark", "csv"])]
    solution: bool,
    /// Run every stage on each .rs file under DIR that has "solver" in its name
    #[arg(long)]
    mark: bool,
    /// With --mark, report as a sheet, with a row for each file
    #[arg(long, requires = "mark")]
    csv: bool,
}

pub fn run(arguments: &Arguments) -> Result<Status> {
    let dir = &arguments.dir;
    if arguments.mark {
        return marking::mark(dir, arguments.csv);
    }
    template::write(dir, arguments.solution)
        .with_context(|| format!("cannot write the lab to {}", dir.display()))?;
    note(format_args!(
        "Wrote the lab. Read {}, and run `cargo test` in its folder.",
        dir.join("README.md").display()
    ));
    Ok(Status::Yes)
}
