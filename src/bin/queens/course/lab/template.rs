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
    "harness/apart.rs",
    "harness/board.rs",
    "harness/boards.rs",
    "harness/build/copy.rs",
    "harness/build/handing_on.rs",
    "harness/build/main.rs",
    "harness/build/reach/allowed.rs",
    "harness/build/reach/constructs.rs",
    "harness/build/reach/macros.rs",
    "harness/build/reach/mod.rs",
    "harness/build/reach/objection.rs",
    "harness/build/reach/paths.rs",
    "harness/build/reach/words.rs",
    "harness/calling.rs",
    "harness/calls.rs",
    "harness/depth_first.rs",
    "harness/failure.rs",
    "harness/fingerprint.rs",
    "harness/flaw.rs",
    "harness/job.rs",
    "harness/levels.rs",
    "harness/main.rs",
    "harness/mistake.rs",
    "harness/output.rs",
    "harness/panics.rs",
    "harness/picture.rs",
    "harness/plan.rs",
    "harness/recursion.rs",
    "harness/report.rs",
    "harness/safety.rs",
    "harness/stages.rs",
    "harness/symmetry.rs",
    "harness/testing.rs",
    "harness/tree.rs",
    "harness/true_path.rs",
    "harness/watch/budget.rs",
    "harness/watch/graph.rs",
    "harness/watch/log.rs",
    "harness/watch/mod.rs",
    "harness/watch/shown.rs",
    "src/lib.rs",
    "tests/stages.rs"
];
/// The only file besides the solver that calls a student's functions.
pub const ASK_PATH: &str = "src/ask.rs";
pub const ASK: &str = asset!("src/ask.rs");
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
        (ASK_PATH, ASK),
        (PLACEMENT_PATH, PLACEMENT),
        (SOLVER_PATH, &solver(solution)),
        ("harness/mistakes.tsv", &hints()),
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

/// The first line of one of the starter's functions, without its `{`.
pub fn signature(name: &str) -> &'static str {
    let start = format!("pub fn {name}(");
    let line = SOLVER.lines().find(|line| line.starts_with(&start));
    line.unwrap_or_default().trim_end_matches([' ', '{'])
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
