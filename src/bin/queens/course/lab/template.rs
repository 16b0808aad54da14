//! The lab's files, from the solved crate in `src/assets/lab`.

use std::fs;
use std::io;
use std::path::Path;

use anyhow::{Result, ensure};
use itertools::Itertools;

use super::fingerprint::fingerprint;
use crate::course::mistake::{CATALOGUE, Fault, Mistake};

macro_rules! asset {
    ($path:expr) => {
        include_str!(concat!("../../../../assets/lab/", $path))
    };
}

macro_rules! with_paths {
    ($($path:literal),*) => {
        &[$(($path, asset!($path))),*]
    };
}

/// The files that are copied as they are.
const GIVEN: &[(&str, &str)] = with_paths![
    "README.md",
    "build.rs",
    "src/lib.rs",
    "src/main.rs",
    "src/watch.rs",
    "tests/stages/apart.rs",
    "tests/stages/board.rs",
    "tests/stages/depth_first.rs",
    "tests/stages/failure.rs",
    "tests/stages/fingerprint.rs",
    "tests/stages/flaw.rs",
    "tests/stages/levels.rs",
    "tests/stages/main.rs",
    "tests/stages/mistake.rs",
    "tests/stages/output.rs",
    "tests/stages/panics.rs",
    "tests/stages/picture.rs",
    "tests/stages/recursion.rs",
    "tests/stages/safety.rs",
    "tests/stages/stages.rs",
    "tests/stages/symmetry.rs"
];
pub const PLACEMENT_PATH: &str = "src/placement.rs";
pub const PLACEMENT: &str = asset!("src/placement.rs");
pub const SOLVER_PATH: &str = "src/solver.rs";
const SOLVER: &str = asset!("src/solver.rs");
/// Starts a function's body in `SOLVER`. The starter has the rest of that line for its whole body.
const STARTER_MARK: &str = "// Starter: ";
/// Holds the files until all are written. One that a killed run left behind is cleared away.
const UNFINISHED: &str = ".unfinished-queens-lab";

/// Writes the whole lab into a new or empty folder, or leaves that folder empty.
pub fn write(dir: &Path, solution: bool) -> Result<()> {
    ensure!(dir.is_dir() || !dir.exists(), "it is not a folder");
    fs::create_dir_all(dir)?;
    let entries: Vec<_> = dir.read_dir()?.try_collect()?;
    ensure!(
        entries.iter().all(|entry| entry.file_name() == UNFINISHED),
        "it is not empty; give a new or empty folder"
    );
    let unfinished = dir.join(UNFINISHED);
    if !entries.is_empty() {
        fs::remove_dir_all(&unfinished)?;
    }
    let written = write_files(&unfinished, solution).and_then(|()| move_all(&unfinished, dir));
    let cleared = fs::remove_dir_all(&unfinished);
    Ok(written.and(cleared)?)
}

fn write_files(dir: &Path, solution: bool) -> io::Result<()> {
    let made = [
        (".gitignore", "/target\n"),
        // `cargo package` would leave out a folder that held a file named Cargo.toml.
        ("Cargo.toml", asset!("Cargo.toml.in")),
        // With this, one copy's first build downloads all that any other copy needs.
        ("Cargo.lock", asset!("Cargo.lock.in")),
        (PLACEMENT_PATH, PLACEMENT),
        (SOLVER_PATH, &solver(solution)),
        ("tests/stages/mistakes.tsv", &hints()),
    ];
    for (name, text) in GIVEN.iter().chain(&made) {
        let path = dir.join(name);
        path.parent().map_or(Ok(()), fs::create_dir_all)?;
        fs::write(path, text)?;
    }
    Ok(())
}

/// Moves everything in a folder, or nothing.
fn move_all(from: &Path, to: &Path) -> io::Result<()> {
    let names: Vec<_> = from.read_dir()?.map_ok(|e| e.file_name()).try_collect()?;
    let move_one = |name| fs::rename(from.join(name), to.join(name));
    names.iter().try_for_each(move_one).inspect_err(|_| {
        for name in &names {
            let _ = fs::rename(to.join(name), from.join(name));
        }
    })
}

pub fn solver(solution: bool) -> String {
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
