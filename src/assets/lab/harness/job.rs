//! The work of the solver's own process: one stage, or one tree of calls.

use std::alloc::System;
use std::time::{Duration, Instant};
use std::{env, io, process, thread};

use cap::Cap;

use crate::ask;
use crate::calling::calling;
use crate::failure::{Failure, Outcome};
use crate::output::{send, End, Message};
use crate::panics::{catching, keep_quiet, line_of_todo};
use crate::placement::Placement;
use crate::report::Ending;
use crate::stages::STAGES;
use crate::watch::budget;
use crate::watch::log::{self, Limit};

/// Only for work that `watch::budget` cannot count, such as `(0..).count()` or a sleep.
pub const PATIENCE: Duration = Duration::from_secs(60);
/// Added for each step that is counted, so that the clock does not stop such work on a slow computer.
const TIME_FOR_A_STEP: Duration = Duration::from_micros(1);
pub const MOST_MEGABYTES: usize = 500;
/// The same on every system, where the main thread's stack may be tiny, or have no limit.
/// It is large because a watched call takes more room than a plain one.
const STACK_BYTES: usize = 32 << 20;
/// The environment variable that tells a new process which job to run.
pub const JOB_VARIABLE: &str = "QUEENS_LAB_JOB";
/// Enough for the whole of `backtrack` at n = 8.
pub const WHOLE_TREE: Limit = Limit {
    calls: 5000,
    depth: 100,
    stops_the_solver: true,
};

#[global_allocator]
static MEMORY: Cap<System> = Cap::new(System, usize::MAX);

#[derive(Clone, Copy)]
pub enum Job {
    /// The stage with this number.
    Stage(usize),
    /// One call of a recursion, for a board of this size.
    Calls(Recursion, usize),
}

impl Job {
    pub fn to_text(self) -> String {
        match self {
            Self::Stage(number) => number.to_string(),
            Self::Calls(recursion, n) => format!("{} {n}", recursion.name()),
        }
    }

    /// The job that this process is for, if it is the solver's own.
    pub fn of_this_process() -> Option<Self> {
        let text = env::var(JOB_VARIABLE).ok()?;
        Some(match text.split_once(' ') {
            Some((name, n)) => Self::Calls(Recursion::named(name)?, n.parse().ok()?),
            None => Self::Stage(text.parse().ok()?),
        })
    }

    /// Runs the job in a thread, which exits the process when the job ends. So this function
    /// returns only if the job is still running when its time is up.
    pub fn run_here(self) -> io::Result<()> {
        keep_quiet();
        // This fails only if the limit is passed already.
        let _ = MEMORY.set_limit(MOST_MEGABYTES * 1_000_000);
        thread::Builder::new()
            .stack_size(STACK_BYTES)
            .spawn(move || {
                send(Message::End(match catching(|| self.work()) {
                    Ok(Ok(())) => End::Passed,
                    Ok(Err(failure)) => End::Failed(failure),
                    Err(panic) => End::Failed(self.panicked(&panic)),
                }));
                process::exit(0);
            })?;
        let (start, mut patience) = (Instant::now(), PATIENCE);
        while let Some(left) = patience.checked_sub(start.elapsed()) {
            thread::sleep(left);
            patience = PATIENCE + TIME_FOR_A_STEP.mul_f64(budget::all_steps() as f64);
        }
        Ok(())
    }

    fn work(self) -> Outcome {
        is_own_build()?;
        match self {
            Self::Stage(number) => (STAGES[number - 1].check)()?,
            Self::Calls(recursion, n) => recursion.call(n),
        }
        Ok(())
    }

    fn panicked(self, panic: &str) -> Failure {
        let Some(line) = line_of_todo(panic) else {
            return Failure::panic(panic);
        };
        let hint = match self {
            Self::Stage(number) => STAGES[number - 1].to_begin,
            Self::Calls(..) => "",
        };
        Failure::new(format!("reached a `todo!` on line {line}"), hint)
            .ending_as(Ending::Todo(line))
    }
}

#[derive(Clone, Copy)]
pub enum Recursion {
    PlaceQueens,
    Backtrack,
    FirstSolution,
}

impl Recursion {
    pub fn named(name: &str) -> Option<Self> {
        let all = [Self::PlaceQueens, Self::Backtrack, Self::FirstSolution];
        all.into_iter().find(|each| each.name() == name)
    }

    pub fn name(self) -> &'static str {
        match self {
            Self::PlaceQueens => "place_queens",
            Self::Backtrack => "backtrack",
            Self::FirstSolution => "first_solution",
        }
    }

    /// Makes the call that solves the whole n×n board.
    pub fn call(self, n: usize) {
        let start = match self {
            Self::PlaceQueens => n.to_string(),
            Self::Backtrack | Self::FirstSolution => "[]".into(),
        };
        calling(n, format!("{}({n}, {start})", self.name()));
        log::begin(&WHOLE_TREE);
        match self {
            Self::PlaceQueens => ask::place_queens(n, n),
            Self::Backtrack => ask::backtrack(n, &Placement::new()),
            Self::FirstSolution => ask::first_solution(n, &Placement::new()),
        };
    }
}

/// Fails if this program was built from another copy of the lab. Two copies may share a target
/// folder, and Cargo unlocks that folder before it runs the tests.
fn is_own_build() -> Outcome {
    let folder = env::var_os("CARGO_MANIFEST_DIR");
    if folder.is_some_and(|folder| folder != env!("CARGO_MANIFEST_DIR")) {
        calling(0, "Your solver".into());
        let seen = "was not run: another copy of the lab was built in the same target folder";
        return Err(Failure::new(seen, "Test one copy at a time."));
    }
    Ok(())
}
