//! A recursion without end kills its process, so each stage runs in one of its own.

use std::alloc::System;
use std::process::{self, Command, Stdio};
use std::time::{Duration, Instant};
use std::{env, io, thread};

use cap::Cap;

use crate::failure::{calling, Failure};
use crate::mistake::perhaps;
use crate::output::{listen, send, Message};
use crate::panics::{catching, is_todo, keep_quiet};
use crate::stages::{Stage, STAGES};

/// Ample for a right answer, and far too short to find every solution in stage 7.
const PATIENCE: Duration = Duration::from_secs(10);
const MOST_MEGABYTES: usize = 500;
/// The same on every system, where the main thread's stack may be tiny, or have no limit.
const STACK_BYTES: usize = 8 << 20;
/// Tells a process which stage is its own.
const STAGE_VARIABLE: &str = "QUEENS_LAB_STAGE";

#[global_allocator]
static MEMORY: Cap<System> = Cap::new(System, MOST_MEGABYTES * 1_000_000);

/// A stage that did not reach its end.
pub struct Stopped {
    /// The last call, and the first lines that it printed.
    pub call: String,
    pub printed: Vec<String>,
    pub failure: Failure,
    pub is_todo: bool,
}

/// Runs a stage in a new process. It passes only if it says so: an exit status is not enough.
pub fn run(number: usize) -> io::Result<Option<Stopped>> {
    let (stage, start) = (&STAGES[number - 1], Instant::now());
    let mut child = Command::new(env::current_exe()?)
        .env(STAGE_VARIABLE, number.to_string())
        .stdin(Stdio::null())
        .stdout(Stdio::piped())
        .stderr(Stdio::piped())
        .spawn()?;
    let errors = child.stderr.take().unwrap();
    let errors = thread::spawn(|| listen(errors));
    let (out, errors) = (listen(child.stdout.take().unwrap()), errors.join().unwrap());
    let status = child.wait()?;

    let printed = [out.printed, errors.printed].concat();
    // What the stage said comes before a crash in the search for a better hint.
    let end = out.end.or(errors.end);
    let is_todo = matches!(end, Some(Message::ReachedTodo));
    let failure = match end {
        Some(Message::Passed) => return Ok(None),
        Some(Message::Failed(failure)) => failure,
        Some(Message::ReachedTodo) => Failure::new("reached a `todo!`", stage.to_begin),
        Some(Message::StackOverflowed) => endless(stage),
        Some(Message::OutOfMemory) => Failure::new(
            format!("wanted more than {MOST_MEGABYTES} MB of memory"),
            "Look for a vector, a set or a text that never stops growing.",
        ),
        _ if start.elapsed() >= PATIENCE => slow(stage, &printed),
        _ => Failure::new(
            format!("ended the whole program ({status})"),
            "Return the answer to the caller. `process::exit` and `abort` never return.",
        ),
    };
    Ok(Some(Stopped {
        call: out.call,
        printed,
        failure,
        is_todo,
    }))
}

fn endless(stage: &Stage) -> Failure {
    let mut hint = "Is the base case tested first, and is each call one step nearer to it?".into();
    if let Some(name) = stage.if_endless {
        hint = format!("{hint}\n{}", perhaps(name));
    }
    Failure::new("crashed: its stack overflowed", hint)
}

fn slow(stage: &Stage, printed: &[String]) -> Failure {
    let mut hint = format!("Look for a loop that never ends.\n{}", stage.if_slow);
    if !printed.is_empty() {
        hint += "\nPrinting is slow too: first take out each `dbg!` and `println!`.";
    }
    Failure::new(
        format!("was still running when the stage's {PATIENCE:?} were up"),
        hint,
    )
}

/// The stage that this process is for, if `run` started it.
pub fn own_stage() -> Option<&'static Stage> {
    let number: usize = env::var(STAGE_VARIABLE).ok()?.parse().ok()?;
    STAGES.get(number.checked_sub(1)?)
}

/// Returns only when the time is up.
pub fn run_here(stage: &'static Stage) -> io::Result<()> {
    keep_quiet();
    let check = || is_own_build().and_then(|()| (stage.check)());
    thread::Builder::new()
        .stack_size(STACK_BYTES)
        .spawn(move || {
            send(match catching(check) {
                Ok(Ok(())) => Message::Passed,
                Ok(Err(failure)) => Message::Failed(failure),
                Err(panic) if is_todo(&panic) => Message::ReachedTodo,
                Err(panic) => Message::Failed(Failure::panic(&panic)),
            });
            process::exit(0);
        })?;
    thread::sleep(PATIENCE);
    Ok(())
}

/// Cargo unlocks the target folder before it runs the tests, so another copy can replace them.
fn is_own_build() -> Result<(), Failure> {
    let folder = env::var_os("CARGO_MANIFEST_DIR");
    if folder.is_some_and(|folder| folder != env!("CARGO_MANIFEST_DIR")) {
        calling("Your solver".into());
        let seen = "was not run: another copy of the lab was built in the same target folder";
        return Err(Failure::new(seen, "Test one copy at a time."));
    }
    Ok(())
}
