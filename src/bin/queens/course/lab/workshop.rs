//! A clean lab in a temporary folder, where each student's solver is built and run in turn.
//!
//! An `Err` from this module is never a student's fault, and stops the marking.

use std::fs::{self, File};
use std::io;
use std::path::{Path, PathBuf};
use std::process::Command;
use std::sync::{Mutex, PoisonError};
use std::time::Duration;

use anyhow::{Context, Result, anyhow, bail};
use tempfile::TempDir;
use walkdir::WalkDir;

use super::admission::{self, Admission};
use super::build_error::{BuildError, Place};
use super::cargo::{self, Compiled};
use super::deadline;
use super::plan::{FUNCTIONS, MARKING_VARIABLE, STAGES_ARGUMENT};
use super::report::{Ending, Report};
use super::template::{self, PLACEMENT, PLACEMENT_PATH, SOLVER_PATH};

/// Longer than the time after which a stage stops itself.
const STAGE_PATIENCE: Duration = Duration::from_secs(1800);
/// Methods of `Placement` or its set that an earlier starter lacked, so a student may have written
/// them. For such a solver the lab's own method is renamed, or it would clash with the student's
/// or hide it.
const NEWER_METHODS: [&str; 3] = ["fn head(", "fn tail(", "fn into_unordered("];

pub struct Workshop {
    /// Locked for a build. The stages run in a folder of their own.
    lab: Mutex<TempDir>,
}

/// One solver's tests, in a folder of their own.
pub struct Tests {
    folder: TempDir,
    program: PathBuf,
}

pub enum Built {
    Ready(Tests),
    /// The solver does not compile. There is at least one error.
    Failed(Vec<BuildError>),
    /// The solver was not shown to the compiler, for this reason.
    Refused(String),
}

impl Workshop {
    pub fn new() -> Result<Self> {
        Self::in_folder(temporary_folder()?)
    }

    pub fn in_folder(lab: TempDir) -> Result<Self> {
        template::write(lab.path(), true)?;
        if let Compiled::Errors(errors) = cargo::build(lab.path(), true)? {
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

    /// Another workshop, so that two solvers can be built at once. It starts with this one's
    /// compiled crates. Cargo goes by the times of those files, so they are kept.
    pub fn duplicate(&self) -> Result<Self> {
        let lab = self.lab.lock().unwrap_or_else(PoisonError::into_inner);
        let copy = temporary_folder()?;
        for entry in WalkDir::new(lab.path()).min_depth(1) {
            let entry = entry?;
            let path = copy.path().join(entry.path().strip_prefix(lab.path())?);
            let copied = match entry.file_type().is_dir() {
                true => fs::create_dir(&path),
                false => copy_with_its_time(entry.path(), &path),
            };
            copied.with_context(|| format!("this computer cannot write {}", path.display()))?;
        }
        let lab = Mutex::new(copy);
        Ok(Self { lab })
    }

    /// Fails unless the solved lab builds and passes here and now.
    fn prove_the_computer(&self) -> Result<()> {
        let blame = |fault: &dyn std::fmt::Display| {
            anyhow!("the solved lab fails on this computer, so the fault is no student's: {fault}")
        };
        let tests = match self.build_once(&template::solver(true), PLACEMENT)? {
            Built::Ready(tests) => tests,
            Built::Failed(errors) => return Err(blame(&errors[0])),
            Built::Refused(reason) => return Err(blame(&reason)),
        };
        for number in 1..=FUNCTIONS.len() {
            let report = tests.run_once(number)?;
            if report.ending != Ending::Passed {
                return Err(blame(&format!("{} {}", report.call, report.seen)));
            }
        }
        Ok(())
    }

    pub fn build(&self, solver: &str) -> Result<Built> {
        let own_methods = NEWER_METHODS.iter().filter(|name| solver.contains(*name));
        let hide = |text: String, name: &&str| text.replace(name, &name.replace('(', "_unused("));
        let placement = own_methods.fold(PLACEMENT.to_owned(), hide);
        let errors = match self.build_with(solver, &placement)? {
            Built::Failed(errors) if placement != PLACEMENT => errors,
            built => return Ok(built),
        };
        // The student's `fn head` may be a plain function that calls the lab's method `head`.
        // So try again with no method renamed.
        Ok(match self.build_with(solver, PLACEMENT)? {
            Built::Failed(others) => Built::Failed(std::cmp::min_by_key(errors, others, Vec::len)),
            built => built,
        })
    }

    /// Builds the solver. An error with no place may come from the computer, as on a full disk. So
    /// the student is blamed only if the solved lab passes, and a second build fails too.
    fn build_with(&self, solver: &str, placement: &str) -> Result<Built> {
        match self.build_once(solver, placement)? {
            Built::Failed(errors) if matches!(errors[0].place, Place::Unknown) => {
                self.prove_the_computer()?;
                let again = self.build_once(solver, placement)?;
                if !matches!(again, Built::Ready(_)) {
                    self.prove_the_computer()?;
                }
                Ok(again)
            }
            built => Ok(built),
        }
    }

    /// Every solver reaches the compiler through here, and only if it is admitted.
    fn build_once(&self, solver: &str, placement: &str) -> Result<Built> {
        match admission::of(solver) {
            Admission::Admitted => {}
            Admission::Mistyped(error) => return Ok(Built::Failed(vec![error])),
            Admission::Refused(reason) => return Ok(Built::Refused(reason)),
        }
        let lab = self.lab.lock().unwrap_or_else(PoisonError::into_inner);
        let cannot_write = || format!("this computer cannot write to {}", lab.path().display());
        for (path, text) in [(SOLVER_PATH, solver), (PLACEMENT_PATH, placement)] {
            fs::write(lab.path().join(path), text).with_context(cannot_write)?;
        }
        let built = match cargo::build(lab.path(), false)? {
            Compiled::Program(built) => built,
            Compiled::Errors(errors) => return Ok(Built::Failed(errors)),
        };
        // A copy, because some linkers write the next student's program over this one.
        let folder = temporary_folder()?;
        let program = folder.path().join(built.file_name().unwrap_or_default());
        fs::copy(built, &program).with_context(cannot_write)?;
        Ok(Built::Ready(Tests { folder, program }))
    }

    /// Runs one stage. A run that ends without a result may have been killed by the computer. So
    /// the student is blamed only if the solved lab passes, and a second run fails too.
    pub fn run(&self, tests: &Tests, number: usize) -> Result<Report> {
        if let Ok(report) = tests.run_once(number)
            && report.ending != Ending::Vanished
        {
            return Ok(report);
        }
        self.prove_the_computer()?;
        let report = tests.run_once(number)?;
        if report.ending == Ending::Vanished {
            self.prove_the_computer()?;
        }
        Ok(report)
    }
}

impl Tests {
    fn run_once(&self, number: usize) -> Result<Report> {
        let mut command = self.command();
        command.args([STAGES_ARGUMENT, &number.to_string()]);
        command.env(MARKING_VARIABLE, "");
        let printed = deadline::run(command, STAGE_PATIENCE)
            .context("this computer cannot run the lab's tests")?;
        let report = printed
            .lines
            .first()
            .and_then(|line| Report::from_line(line));
        Ok(report.unwrap_or_else(|| Report::untold(Ending::Vanished)))
    }

    pub fn command(&self) -> Command {
        let mut command = Command::new(&self.program);
        // If Cargo started `queens`, this would tell the tests that they are another copy's.
        command.env_remove("CARGO_MANIFEST_DIR");
        command.current_dir(&self.folder);
        command
    }
}

fn copy_with_its_time(from: &Path, to: &Path) -> io::Result<()> {
    fs::copy(from, to)?;
    let time = from.metadata()?.modified()?;
    File::options().write(true).open(to)?.set_modified(time)
}

fn temporary_folder() -> Result<TempDir> {
    TempDir::with_prefix(".queens-lab-").context("this computer cannot make a temporary folder")
}
