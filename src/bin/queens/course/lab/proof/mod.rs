//! Builds the lab, and runs it on right and wrong solvers. That is slow, so these tests are ignored,
//! and CI runs them.

mod hints;
mod marks;

use std::sync::LazyLock;
use std::{env, fs};

use tempfile::TempDir;

use super::plan::STAGES_ARGUMENT;
use super::template::solver;
use super::workshop::{Built, Tests, Workshop};

/// One for all the tests, because its first build takes as long as ten solvers. A static is never
/// dropped, so it stays in Cargo's target folder until the next run clears it away.
static WORKSHOP: LazyLock<Workshop> = LazyLock::new(|| {
    let folder = env::current_exe().unwrap().with_file_name("lab-proof");
    let _ = fs::remove_dir_all(&folder);
    fs::create_dir(&folder).unwrap();
    Workshop::in_folder(TempDir::new_in(folder).unwrap()).unwrap()
});

fn build(source: &str) -> Tests {
    match WORKSHOP.build(source).unwrap() {
        Built::Ready(tests) => tests,
        Built::Failed(errors) => panic!("{}", errors[0]),
        Built::Refused(reason) => panic!("{reason}"),
    }
}

/// Whether the tests succeeded, and what they printed.
fn run(tests: &Tests, stage: Option<usize>) -> (bool, String) {
    let stage = stage.map_or(String::new(), |number| number.to_string());
    run_with(tests, &format!("{STAGES_ARGUMENT} {stage}"))
}

fn run_with(tests: &Tests, arguments: &str) -> (bool, String) {
    let output = tests
        .command()
        .args(arguments.split_whitespace())
        .output()
        .unwrap();
    let printed = String::from_utf8(output.stdout).unwrap();
    (output.status.success(), printed)
}

/// The solution, with the functions of `shape` in place of its own. A *shape* is the text of a few
/// functions, such as a file in `tests/labs`.
fn solution_with(shape: &str) -> String {
    let mut source = solver(true);
    let names = shape
        .lines()
        .filter_map(|line| line.strip_prefix("pub fn "));
    for (name, _) in names.filter_map(|rest| rest.split_once('(')) {
        let (before, rest) = source.split_once(&format!("pub fn {name}(")).unwrap();
        source = [before, rest.split_once("\n}\n").unwrap().1].concat();
    }
    source + shape
}
