//! `queens trace`: two recursions produce [`step::Step`]s, and three presenters show them.

mod backtrack;
mod page;
mod save;
mod sets;
mod step;
mod summary;
mod text;

use std::io::{self, IsTerminal};
use std::path::PathBuf;

use anyhow::{Result, ensure};
use clap::{Args, ValueEnum};
use queens::Limit;

use crate::Answer;
use crate::output::{note, to_stdout};
use crate::values::whole_number;
use step::Step;

const LARGEST_FULL_TRACE: usize = 8;

/// Follow the recursion: as text, step by step, or as a page for the classroom
#[derive(Args)]
#[command(after_help = "Examples:
  queens trace 4 --step
  queens trace 8 --summary --solver backtrack
  queens trace 6 --html lesson.html")]
pub struct Arguments {
    /// The size of the board: up to 8, or 14 with --summary
    #[arg(default_value = "4", value_parser = whole_number::<usize>, allow_negative_numbers = true)]
    n: usize,
    /// Which recursion to follow. The page has both, and opens on this one
    #[arg(long, default_value = "sets")]
    solver: Solver,
    /// Only a table of the boards and candidates at each level
    #[arg(long, group = "mode")]
    summary: bool,
    /// Wait for Enter before each step, so that the class can guess first
    #[arg(long, group = "mode")]
    step: bool,
    /// Write a self-contained page to FILE
    #[arg(long, value_name = "FILE", group = "mode")]
    html: Option<PathBuf>,
}

#[derive(Clone, Copy, PartialEq, Eq, ValueEnum, serde::Serialize)]
#[serde(rename_all = "lowercase")]
enum Solver {
    Sets,
    Backtrack,
}

impl Solver {
    fn steps(self, n: usize) -> Vec<Step> {
        match self {
            Self::Sets => sets::steps(n),
            Self::Backtrack => backtrack::steps(n),
        }
    }
}

pub fn run(arguments: &Arguments) -> Result<Answer> {
    let &Arguments { n, solver, .. } = arguments;
    let largest_summary = Limit::SetSolver.max();
    ensure!(
        n <= largest_summary,
        "n = {n} is past the limit of {LARGEST_FULL_TRACE} for a trace, and of \
         {largest_summary} with --summary; `queens count {n}` gives the number of solutions"
    );
    if arguments.summary {
        to_stdout(|out| summary::write(n, solver, out))?;
        return Ok(Answer::Yes);
    }
    ensure!(
        n <= LARGEST_FULL_TRACE,
        "n = {n} is past the limit of {LARGEST_FULL_TRACE} for a trace; \
         --summary goes up to {largest_summary}"
    );
    match &arguments.html {
        Some(path) if path.as_os_str() == "-" => {
            let page = page::build(n, solver)?;
            to_stdout(|out| out.write_all(page.as_bytes()))?;
        }
        Some(path) => {
            save::replace(path, &page::build(n, solver)?)?;
            note(format_args!(
                "Wrote {}. Open it in a browser.",
                path.display()
            ));
        }
        None => {
            ensure!(
                !arguments.step || (io::stdin().is_terminal() && io::stdout().is_terminal()),
                "--step waits for Enter, so it needs a terminal; leave it out for the whole trace"
            );
            to_stdout(|out| text::write(n, solver, arguments.step, out))?;
        }
    }
    Ok(Answer::Yes)
}
