//! A clean lab in a temporary folder, where each student's solver is built and run in turn.

use std::fs;
use std::io::ErrorKind;
use std::path::PathBuf;
use std::process::Command;
use std::sync::{Mutex, PoisonError};
use std::time::Duration;

use anyhow::{Context, Result, anyhow, bail, ensure};
use itertools::Itertools;
use serde_json::Value;
use tempfile::TempDir;

use super::deadline;
use super::template::{self, PLACEMENT, PLACEMENT_PATH, SOLVER_PATH};

pub const STAGES: usize = 8;

/// A solver builds in a second or two.
const BUILD_PATIENCE: Duration = Duration::from_secs(60);
/// More than all the stages allow themselves together.
const RUN_PATIENCE: Duration = Duration::from_secs(120);
/// The lab's tests then run every stage, and print a line for each.
const MARKING_VARIABLE: &str = "QUEENS_LAB_MARKING";
/// Methods of `Placement` that the first starter lacked, so that a student may have written them.
/// Such a solver is built without the given ones, which would clash with its own or hide them.
const NEWER_METHODS: [&str; 2] = ["fn head(", "fn tail("];

#[derive(PartialEq)]
pub enum Stage {
    Passed,
    Unwritten(String),
    Failed(String),
}

pub struct Workshop {
    /// Locked for a build. Stages run elsewhere, so a solver that hangs holds up no other.
    lab: Mutex<TempDir>,
}

/// One solver's tests, in a folder of their own.
pub struct Tests {
    folder: TempDir,
    program: PathBuf,
}

impl Workshop {
    /// Fails unless the solved lab builds and passes here, as any other fault would be a student's.
    pub fn new() -> Result<Self> {
        let lab = temporary_folder()?;
        template::write(lab.path(), true)?;
        // Cargo would build the lab's own program too, which no stage runs.
        fs::write(lab.path().join("src/main.rs"), "fn main() {}")?;
        let first_build = cargo_build(&lab)
            .output()
            .map_err(|error| match error.kind() {
                ErrorKind::NotFound => {
                    anyhow!("`cargo` was not found; get it from https://rustup.rs")
                }
                _ => anyhow!("cannot run `cargo`: {error}"),
            })?;
        ensure!(
            first_build.status.success(),
            "Cargo cannot build the solved lab. The first build needs a network. It says: {}",
            complaint(String::from_utf8_lossy(&first_build.stderr).lines())
        );

        let lab = Mutex::new(lab);
        let workshop = Self { lab };
        let solution = workshop.build(&template::solver(true))?;
        for stage in solution.map_err(|reason| anyhow!(reason))?.run()? {
            if let Stage::Failed(fault) = stage {
                bail!("the solved lab fails on this computer: {fault}");
            }
        }
        Ok(workshop)
    }

    /// The inner error is the solver's fault, and the outer one is not.
    pub fn build(&self, solver: &str) -> Result<Result<Tests, String>> {
        let own_methods = NEWER_METHODS.iter().filter(|name| solver.contains(*name));
        let hide = |text: String, name: &&str| text.replace(name, &name.replace('(', "_unused("));
        let placement = own_methods.fold(PLACEMENT.to_owned(), hide);
        let built = self.build_with(solver, &placement)?;
        if built.is_err() && placement != PLACEMENT {
            // Its function of that name may be no method, and call the given one.
            return Ok(self.build_with(solver, PLACEMENT)?.or(built));
        }
        Ok(built)
    }

    fn build_with(&self, solver: &str, placement: &str) -> Result<Result<Tests, String>> {
        let lab = self.lab.lock().unwrap_or_else(PoisonError::into_inner);
        fs::write(lab.path().join(SOLVER_PATH), solver)?;
        fs::write(lab.path().join(PLACEMENT_PATH), placement)?;
        let mut command = cargo_build(&lab);
        command.args(["--offline", "--message-format=json"]);
        let printed = deadline::run(command, BUILD_PATIENCE)?;
        if printed.is_late {
            return Ok(Err(format!("does not compile within {BUILD_PATIENCE:?}")));
        }

        let lines = printed.lines.iter().map(String::as_str);
        let messages: Vec<Value> = lines.clone().flat_map(serde_json::from_str).collect();
        if let Some(error) = messages.iter().find_map(compiler_error) {
            return Ok(Err(format!("does not compile: {error}")));
        }
        let Some(built) = messages.iter().find_map(tests_program) else {
            return Ok(Err(format!("could not be built: {}", complaint(lines))));
        };
        // Moved, so that it is not there to be taken for the next student's.
        let folder = temporary_folder()?;
        let program = folder.path().join(built.file_name().unwrap_or_default());
        fs::rename(built, &program)?;
        Ok(Ok(Tests { folder, program }))
    }
}

impl Tests {
    pub fn run(&self) -> Result<[Stage; STAGES]> {
        let mut command = self.command();
        command.env(MARKING_VARIABLE, "");
        let printed = deadline::run(command, RUN_PATIENCE).context("cannot run the lab's tests")?;
        let mut lines = printed.lines.iter().map(|line| line.split_once('\t'));
        Ok(std::array::from_fn(|_| match lines.next().flatten() {
            Some(("passed", _)) => Stage::Passed,
            Some(("todo", fault)) => Stage::Unwritten(fault.to_owned()),
            Some(("failed", fault)) => Stage::Failed(fault.to_owned()),
            _ => Stage::Failed("the tests did not reach their end.".to_owned()),
        }))
    }

    pub fn command(&self) -> Command {
        let mut command = Command::new(&self.program);
        // If Cargo started `queens`, this would tell the tests that they are another copy's.
        command.env_remove("CARGO_MANIFEST_DIR");
        command.current_dir(&self.folder);
        command
    }
}

fn temporary_folder() -> Result<TempDir> {
    TempDir::with_prefix(".queens-lab-").context("cannot make a temporary folder")
}

/// The teacher's own settings must not change a mark: optimisation would hide a recursion, and
/// `-D warnings` would refuse a right solver.
fn cargo_build(lab: &TempDir) -> Command {
    let target = lab.path().join("target");
    let mut command = Command::new("cargo");
    command
        .args(["test", "--no-run", "--test=stages", "--locked", "--quiet"])
        .arg("--color=never")
        .current_dir(lab)
        .env("CARGO_TARGET_DIR", &target)
        .env("CARGO_BUILD_BUILD_DIR", &target)
        .env("CARGO_ENCODED_RUSTFLAGS", "")
        .env("CARGO_PROFILE_TEST_OPT_LEVEL", "0")
        .env("CARGO_PROFILE_TEST_OVERFLOW_CHECKS", "true")
        // These three only save time.
        .env("CARGO_PROFILE_TEST_DEBUG", "false")
        .env("CARGO_PROFILE_TEST_DEBUG_ASSERTIONS", "false")
        .env("CARGO_INCREMENTAL", "1");
    command
}

/// Cargo's error and its causes, in one line.
fn complaint<'a>(lines: impl Iterator<Item = &'a str>) -> String {
    let from_error = lines.skip_while(|line| !line.starts_with("error"));
    let words = from_error.filter(|line| !line.starts_with('{'));
    words.flat_map(str::split_whitespace).join(" ")
}

fn compiler_error(message: &Value) -> Option<String> {
    let error = Some(&message["message"]).filter(|error| error["level"] == "error")?;
    let text = error["message"].as_str()?.lines().next()?;
    let in_solver = |span: &&Value| {
        let file = span["file_name"].as_str().unwrap_or_default();
        span["is_primary"] == true && file.ends_with("solver.rs")
    };
    let spans = error["spans"].as_array()?;
    Some(match spans.iter().find(in_solver) {
        Some(span) => format!("line {}: {text}", span["line_start"]),
        None if spans.is_empty() => text.to_owned(),
        None => format!("its functions are not those of the starter: {text}"),
    })
}

fn tests_program(message: &Value) -> Option<PathBuf> {
    let program = message["executable"].as_str()?;
    (message["target"]["name"] == "stages").then(|| program.into())
}
