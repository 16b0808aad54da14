//! `queens trace`: shows each step of a recursion.
//!
//! First a run becomes a list of [`step::Step`]s. [`sets`] and [`backtrack`] make the list for the
//! two solvers, and [`endless`] makes it for a program that never returns.
//!
//! Then the list is shown. [`text`] prints it, [`stepper`] turns it into questions, and
//! [`recording`] stores it for the page. [`summary`] only counts boards, so it needs no list.

mod backtrack;
mod effect;
mod endless;
mod recording;
mod sets;
mod step;
mod stepper;
mod summary;
mod text;
mod wording;

use std::io::{self, IsTerminal};
use std::path::PathBuf;

use anyhow::{Result, bail, ensure};
use clap::Args;
use itertools::Itertools;
use queens::Limit;

use crate::Status;
use crate::course::mistake::{Group, Mistake};
use crate::course::page;
use crate::course::program::{Program, Solver, only_solver, runnable_mistakes};
use crate::terminal::output::to_stdout;
use crate::terminal::values::whole_number;
use step::Step;

const LARGEST_FULL_TRACE: usize = 8;
/// The most squares that a program with a mistake may test in a trace, which keeps every step in memory.
const TRACE_CANDIDATES: usize = 1_000_000;
/// The same limit for a summary. It is higher, because a summary keeps only the boards of a level.
const SUMMARY_CANDIDATES: usize = 10_000_000;

const EXAMPLES: &str = "Examples:
  queens trace 4 --step
  queens trace 8 --summary --solver backtrack
  queens trace 5 --summary --mistake no-diagonals
  queens trace 4 --solver backtrack --mistake result-dropped
  queens trace 6 --html lesson.html";

/// Follow the recursion: as text, step by step, or as a page for the classroom
#[derive(Args)]
#[command(after_help = format!("{}\n\n{EXAMPLES}", list_of_mistakes()))]
pub struct Arguments {
    /// The size of the board: up to 8, or 14 with --summary
    #[arg(default_value = "4", value_parser = whole_number::<usize>, allow_negative_numbers = true)]
    n: usize,
    /// Which recursion to follow. The page has both, and opens on this one
    #[arg(long, default_value = "sets")]
    solver: Solver,
    /// Run the program with one of the mistakes below in it
    #[arg(long, value_name = "NAME", value_parser = runnable_mistake)]
    mistake: Option<&'static Mistake>,
    /// Only a table of the boards and candidates at each level
    #[arg(long, group = "mode")]
    summary: bool,
    /// Draw the board and wait for Enter, so that the class can guess first
    #[arg(long, group = "mode")]
    step: bool,
    /// Write a self-contained page to FILE, or to standard output if FILE is -
    #[arg(long, value_name = "FILE", group = "mode")]
    html: Option<PathBuf>,
}

fn steps(program: Program, solver: Solver) -> Vec<Step> {
    endless::steps(program, solver).unwrap_or_else(|| match solver {
        Solver::Sets => sets::steps(program),
        Solver::Backtrack => backtrack::steps(program),
    })
}

fn list_of_mistakes() -> String {
    let entry = |mistake: &Mistake| match only_solver(mistake) {
        None => format!("  {mistake}"),
        Some(Solver::Sets) => format!("  {mistake} (--solver sets only)"),
        Some(Solver::Backtrack) => format!("  {mistake} (--solver backtrack only)"),
    };
    let list = |group: Group| {
        let entries = group.mistakes().map(entry).join("\n");
        format!("Mistakes {}:\n{entries}", group.title().to_lowercase())
    };
    Group::ALL.map(list).join("\n\n")
}

fn runnable_mistake(name: &str) -> Result<&'static Mistake, String> {
    let found = runnable_mistakes().find(|mistake| mistake.name == name);
    found.ok_or_else(|| {
        format!(
            "the mistakes that can be run are {}",
            runnable_mistakes().join(", ")
        )
    })
}

pub fn run(arguments: &Arguments) -> Result<Status> {
    let &Arguments {
        n, solver, mistake, ..
    } = arguments;
    let program = Program { n, mistake };
    check_limits(program, arguments)?;
    check_solver(program, solver)?;
    if let Some(path) = &arguments.html {
        page::save::write(path, &page::build(recording::data(program, solver)?))?;
    } else if arguments.summary {
        to_stdout(|out| summary::write(program, solver, out))?;
    } else if arguments.step {
        ensure!(
            io::stdin().is_terminal() && io::stdout().is_terminal(),
            "--step waits for Enter, so it needs a terminal; leave it out for the whole trace"
        );
        to_stdout(|out| stepper::run(program, solver, &mut io::stdin().lock(), out))?;
    } else {
        to_stdout(|out| text::write(program, solver, out))?;
    }
    Ok(Status::Yes)
}

fn check_solver(program: Program, solver: Solver) -> Result<()> {
    let Some(mistake) = program.mistake.filter(|_| !program.runs_in(solver)) else {
        return Ok(());
    };
    match solver {
        Solver::Sets => {
            bail!("{mistake} is a mistake of backtracking only; use --solver backtrack")
        }
        Solver::Backtrack => {
            bail!("{mistake} is a mistake of the set solver only; use --solver sets")
        }
    }
}

fn check_limits(program: Program, arguments: &Arguments) -> Result<()> {
    let (n, largest_summary) = (program.n, Limit::SetSolver.max());
    ensure!(
        n <= largest_summary,
        "n = {n} is past the limit of {LARGEST_FULL_TRACE} for a trace, and of \
         {largest_summary} with --summary; `queens count {n}` gives the number of solutions"
    );
    ensure!(
        n <= LARGEST_FULL_TRACE || arguments.summary,
        "n = {n} is past the limit of {LARGEST_FULL_TRACE} for a trace; \
         --summary goes up to {largest_summary}"
    );
    // Only a wrong comparison can make a search much larger than the right one. `--html` is never
    // refused for this: the page leaves such a search out, and says so.
    if let Some(mistake) = program.mistake
        && program.behaviour().comparison.is_some()
        && arguments.html.is_none()
    {
        let (candidates, way_out) = match arguments.summary {
            true => (SUMMARY_CANDIDATES, ""),
            false => (TRACE_CANDIDATES, ", or --summary"),
        };
        let largest = program.largest_n_within(candidates);
        ensure!(
            n == largest,
            "with {mistake}, the search for n = {n} is too large: it tests more than \
             {candidates} candidates; use n = {largest} or less{way_out}"
        );
    }
    Ok(())
}
