//! `queens lab`: writes the crate in `src/assets/lab`, with or without its answers.

#[path = "../../../../assets/lab/tests/stages/fingerprint.rs"]
mod fingerprint;
#[cfg(test)]
mod proof;

use std::fs;
use std::io::{self, Write};
use std::path::{Path, PathBuf};

use anyhow::{Context, Result, ensure};
use clap::Args;

use crate::Status;
use crate::course::mistake::{CATALOGUE, Fault, Mistake};
use crate::terminal::output::note;
use fingerprint::fingerprint;

/// Write a small crate in which a student writes the recursion, stage by stage
#[derive(Args)]
#[command(after_help = "Examples:
  queens lab starter
  queens lab solved --solution")]
pub struct Arguments {
    /// A new or empty folder
    dir: PathBuf,
    /// Write the teacher's solved copy
    #[arg(long)]
    solution: bool,
}

macro_rules! templates {
    ($($path:literal),*) => {
        [$(($path, include_str!(concat!("../../../../assets/lab/", $path)))),*]
    };
}

/// The files that are copied as they are.
const GIVEN: [(&str, &str); 12] = templates![
    "README.md",
    "src/lib.rs",
    "src/main.rs",
    "src/placement.rs",
    "tests/stages/board.rs",
    "tests/stages/checks.rs",
    "tests/stages/failure.rs",
    "tests/stages/fingerprint.rs",
    "tests/stages/flaw.rs",
    "tests/stages/main.rs",
    "tests/stages/output.rs",
    "tests/stages/safety.rs"
];
/// `cargo package` would leave out a folder that held a file named Cargo.toml.
const MANIFEST: &str = include_str!("../../../../assets/lab/Cargo.toml.in");
const SOLVER: &str = include_str!("../../../../assets/lab/src/solver.rs");
/// Starts a function's body in `SOLVER`. The starter has the rest of that line for its whole body.
const STARTER_MARK: &str = "// Starter: ";

pub fn run(Arguments { dir, solution }: &Arguments) -> Result<Status> {
    write(dir, *solution).with_context(|| format!("cannot write the lab to {}", dir.display()))?;
    note(format_args!(
        "Wrote the lab. Read {}, and run `cargo test` in its folder.",
        dir.join("README.md").display()
    ));
    Ok(Status::Yes)
}

fn write(dir: &Path, solution: bool) -> Result<()> {
    ensure!(dir.is_dir() || !dir.exists(), "it is not a folder");
    fs::create_dir_all(dir)?;
    ensure!(
        dir.read_dir()?.next().is_none(),
        "it is not empty; give a new or empty folder"
    );
    // Under one name, two copies that share a target folder would be taken for each other.
    let copy = if solution { "solution" } else { "starter" };
    let made = [
        (".gitignore", "/target\n"),
        ("Cargo.toml", &MANIFEST.replace("{copy}", copy)),
        ("src/solver.rs", &solver(solution)),
        ("tests/stages/mistakes.tsv", &hints()),
    ];
    for (name, text) in GIVEN.into_iter().chain(made) {
        create(&dir.join(name), text)?;
    }
    Ok(())
}

fn create(path: &Path, text: &str) -> io::Result<()> {
    path.parent().map_or(Ok(()), fs::create_dir_all)?;
    fs::File::create_new(path)?.write_all(text.as_bytes())
}

fn solver(solution: bool) -> String {
    let mut text = String::new();
    let mut in_answer = false;
    for line in SOLVER.lines() {
        let is_stub = line.contains(STARTER_MARK);
        in_answer = is_stub || (in_answer && line != "}");
        if !in_answer || is_stub != solution {
            text += &line.replace(STARTER_MARK, "");
            text.push('\n');
        }
    }
    text
}

/// The catalogue without its code, which would give the answer away.
fn hints() -> String {
    let line = |mistake: &Mistake| {
        let print = match mistake.fault {
            Fault::Comparison(..) => fingerprint(|column, placed| mistake.is_safe(column, placed)),
            _ => "-".to_owned(),
        };
        format!("{mistake}\t{print}\t{}\n", mistake.sentence)
    };
    CATALOGUE.iter().map(line).collect()
}
