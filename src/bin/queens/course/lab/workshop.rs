//! A clean lab in a temporary folder, where each student's solver is built and run in turn.
//!
//! An outer `Err` from this module is never a student's fault, and stops the marking.

use std::fs;
use std::path::PathBuf;
use std::process::Command;
use std::sync::{Mutex, PoisonError};
use std::time::Duration;

use anyhow::{Context, Result, anyhow, bail};
use itertools::Itertools;
use tempfile::TempDir;

use super::cargo::{self, BuildError, Place};
use super::deadline;
use super::plan::{FUNCTIONS, MARKING_VARIABLE, STAGES_ARGUMENT};
use super::template::{self, PLACEMENT, PLACEMENT_PATH, SOLVER_PATH};

/// Longer than the 10 seconds after which a stage stops itself.
const STAGE_PATIENCE: Duration = Duration::from_secs(30);
/// Methods of `Placement` or its set that an earlier starter lacked, so a student may have written
/// them. For such a solver the lab's own method is renamed, or it would clash with the student's
/// or hide it.
const NEWER_METHODS: [&str; 3] = ["fn head(", "fn tail(", "fn into_unordered("];

#[derive(PartialEq)]
pub enum Verdict {
    Passed,
    Unwritten(String),
    Failed(String),
}

pub struct StageRun {
    pub verdict: Verdict,
    /// The stages' functions that ran.
    pub used: Vec<String>,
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

/// The inner error is the solver's fault.
pub type Built = Result<Result<Tests, Vec<BuildError>>>;

impl Workshop {
    pub fn new() -> Result<Self> {
        let lab = temporary_folder()?;
        template::write(lab.path(), true)?;
        if let Err(errors) = cargo::build(lab.path(), true)? {
            let error = &errors[0];
            bail!(
                "Cargo cannot build the solved lab. The first build needs a network, and room on the disk. Cargo says: {error}"
            );
        }
        let lab = Mutex::new(lab);
        let workshop = Self { lab };
        workshop.prove_the_computer()?;
        Ok(workshop)
    }

    #[cfg(test)]
    pub fn folder(&self) -> PathBuf {
        self.lab.lock().unwrap().path().to_owned()
    }

    /// Fails unless the solved lab builds and passes here and now.
    fn prove_the_computer(&self) -> Result<()> {
        let blame = |fault: &dyn std::fmt::Display| {
            anyhow!("the solved lab fails on this computer, so the fault is no student's: {fault}")
        };
        let built = self.build_once(&template::solver(true), PLACEMENT)?;
        let tests = built.map_err(|errors| blame(&errors[0]))?;
        for number in 1..=FUNCTIONS.len() {
            let (Ok(run) | Err(run)) = tests.run_once(number)?;
            if let Verdict::Failed(fault) = run.verdict {
                return Err(blame(&fault));
            }
        }
        Ok(())
    }

    pub fn build(&self, solver: &str) -> Built {
        let own_methods = NEWER_METHODS.iter().filter(|name| solver.contains(*name));
        let hide = |text: String, name: &&str| text.replace(name, &name.replace('(', "_unused("));
        let placement = own_methods.fold(PLACEMENT.to_owned(), hide);
        match self.build_with(solver, &placement)? {
            // The student's `fn head` may be a plain function that calls the lab's method `head`.
            // So try again with no method renamed.
            Err(errors) if placement != PLACEMENT => {
                let fewer = |others| std::cmp::min_by_key(errors, others, Vec::len);
                Ok(self.build_with(solver, PLACEMENT)?.map_err(fewer))
            }
            built => Ok(built),
        }
    }

    /// Builds the solver. An error with no place may come from the computer, as on a full disk. So
    /// the student is blamed only if the solved lab passes, and a second build fails too.
    fn build_with(&self, solver: &str, placement: &str) -> Built {
        match self.build_once(solver, placement)? {
            Err(errors) if matches!(errors[0].place, Place::Unknown) => {
                self.prove_the_computer()?;
                let again = self.build_once(solver, placement)?;
                if again.is_err() {
                    self.prove_the_computer()?;
                }
                Ok(again)
            }
            built => Ok(built),
        }
    }

    fn build_once(&self, solver: &str, placement: &str) -> Built {
        let lab = self.lab.lock().unwrap_or_else(PoisonError::into_inner);
        let cannot_write = || format!("this computer cannot write to {}", lab.path().display());
        for (path, text) in [(SOLVER_PATH, solver), (PLACEMENT_PATH, placement)] {
            fs::write(lab.path().join(path), text).with_context(cannot_write)?;
        }
        let built = match cargo::build(lab.path(), false)? {
            Ok(built) => built,
            Err(errors) => return Ok(Err(errors)),
        };
        // A copy, because some linkers write the next student's program over this one.
        let folder = temporary_folder()?;
        let program = folder.path().join(built.file_name().unwrap_or_default());
        fs::copy(built, &program).with_context(cannot_write)?;
        Ok(Ok(Tests { folder, program }))
    }

    /// Runs one stage. A run that ends without a result may have been killed by the computer. So
    /// the student is blamed only if the solved lab passes, and a second run fails too.
    pub fn run(&self, tests: &Tests, number: usize) -> Result<StageRun> {
        if let Ok(Ok(run)) = tests.run_once(number) {
            return Ok(run);
        }
        self.prove_the_computer()?;
        tests.run_once(number)?.or_else(|run| {
            self.prove_the_computer()?;
            Ok(run)
        })
    }
}

impl Tests {
    /// The inner error is a failure for which the computer may be to blame.
    fn run_once(&self, number: usize) -> Result<Result<StageRun, StageRun>> {
        let mut command = self.command();
        command.args([STAGES_ARGUMENT, &number.to_string()]);
        command.env(MARKING_VARIABLE, "");
        let printed = deadline::run(command, STAGE_PATIENCE)
            .context("this computer cannot run the lab's tests")?;
        let line = printed.lines.first().map_or("", String::as_str);
        let unfinished = ("vanished", "", "the tests did not reach their end.");
        let (result, used, fault) = line.splitn(3, '\t').collect_tuple().unwrap_or(unfinished);
        let verdict = match result {
            "passed" => Verdict::Passed,
            "todo" => Verdict::Unwritten(fault.to_owned()),
            _ => Verdict::Failed(fault.to_owned()),
        };
        let used = used.split_whitespace().map(str::to_owned).collect();
        let run = StageRun { verdict, used };
        Ok(if result == "vanished" {
            Err(run)
        } else {
            Ok(run)
        })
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
    TempDir::with_prefix(".queens-lab-").context("this computer cannot make a temporary folder")
}
