//! A recursion without end kills its process, so the solver always runs in one of its own.

use std::alloc::System;
use std::io::Read;
use std::process::{self, Command, Stdio};
use std::sync::{mpsc, Arc, Mutex};
use std::time::{Duration, Instant};
use std::{env, io, mem, thread};

use cap::Cap;

use crate::calls::Recursion;
use crate::failure::{calling, Failure, Outcome};
use crate::output::{listen, send, End, Heard, Message};
use crate::panics::{catching, is_todo, keep_quiet};
use crate::stages::{Stage, STAGES};
use crate::tree::Tree;

/// Ample for a right answer, and far too short to find every solution in stage 7.
const PATIENCE: Duration = Duration::from_secs(10);
/// How long a stream may stay open after its process has ended. A program that the solver
/// started could keep it open for ever.
const LAST_WORDS: Duration = Duration::from_secs(3);
const MOST_MEGABYTES: usize = 500;
/// The same on every system, where the main thread's stack may be tiny, or have no limit.
/// It is large because a watched call takes more room than a plain one.
const STACK_BYTES: usize = 32 << 20;
/// The environment variable that tells a new process which job to run.
const JOB_VARIABLE: &str = "QUEENS_LAB_JOB";

#[global_allocator]
static MEMORY: Cap<System> = Cap::new(System, usize::MAX);

#[derive(Clone, Copy)]
pub enum Job {
    /// The stage with this number.
    Stage(usize),
    /// One call of a recursion, for a board of this size.
    Calls(Recursion, usize),
}

/// What came of a job.
pub struct Run {
    /// The stages' functions that ran.
    pub used: Vec<String>,
    /// The last call, the first lines that it printed, and the calls that it made.
    pub call: String,
    pub printed: Vec<String>,
    pub tree: Tree,
    /// `None` if the job came to a good end.
    pub failure: Option<Failure>,
    pub is_todo: bool,
    /// Whether the process ended early with no word of why. The computer may be to blame.
    pub has_vanished: bool,
}

impl Run {
    pub fn what_it_printed(&self) -> String {
        let lines = self.printed.join("\n    ");
        format!("{} printed:\n\n    {lines}\n", self.call)
    }
}

impl Job {
    /// Runs the job in a new process. The job passes only if that process sends `End::Passed`.
    /// An exit status is not enough, because a solver can call `process::exit(0)`.
    pub fn run_apart(self) -> io::Result<Run> {
        let start = Instant::now();
        let mut child = Command::new(env::current_exe()?)
            .env(JOB_VARIABLE, self.to_text())
            .stdin(Stdio::null())
            .stdout(Stdio::piped())
            .stderr(Stdio::piped())
            .spawn()?;
        let out = listen_meanwhile(child.stdout.take().unwrap())?;
        let errors = listen_meanwhile(child.stderr.take().unwrap())?;
        let status = child.wait()?;
        let is_late = start.elapsed() >= PATIENCE;
        let (out, errors) = (out(), errors());

        let printed = [out.printed, errors.printed].concat();
        // A stage sends its failure, and may then crash while it looks for a better hint.
        // So the end on standard output wins over a crash on standard error.
        let end = out.end.or(errors.end);
        let is_todo = matches!(end, Some(End::ReachedTodo));
        let has_vanished = end.is_none() && !is_late;
        let advice = |of: fn(&Stage) -> &'static str| match self {
            Self::Stage(number) => of(&STAGES[number - 1]),
            Self::Calls(..) => "",
        };
        let failure = match end {
            Some(End::Passed) => None,
            Some(End::Failed(failure)) => Some(failure),
            Some(End::ReachedTodo) => Some(Failure::new(
                "reached a `todo!`",
                advice(|stage| stage.to_begin),
            )),
            Some(End::StackOverflowed) => Some(Failure::new(
                "crashed: its stack overflowed",
                "Is the base case tested first, and is each call one step nearer to it?",
            )),
            Some(End::OutOfMemory) => Some(Failure::new(
                format!("wanted more than {MOST_MEGABYTES} MB of memory"),
                "Look for a vector, a set or a text that never stops growing.",
            )),
            None if is_late => Some(slow(advice(|stage| stage.if_slow), &printed)),
            None => Some(Failure::new(
                format!("ended the whole program ({status})"),
                "Return the answer to the caller. `process::exit` and `abort` never return.",
            )),
        };
        Ok(Run {
            used: out.used,
            call: out.call,
            printed,
            tree: out.tree,
            failure,
            is_todo,
            has_vanished,
        })
    }

    fn to_text(self) -> String {
        match self {
            Self::Stage(number) => number.to_string(),
            Self::Calls(recursion, n) => format!("{} {n}", recursion.name()),
        }
    }

    /// The job that this process is for, if `run_apart` started it.
    pub fn of_this_process() -> Option<Self> {
        let text = env::var(JOB_VARIABLE).ok()?;
        Some(match text.split_once(' ') {
            Some((name, n)) => Self::Calls(Recursion::named(name)?, n.parse().ok()?),
            None => Self::Stage(text.parse().ok()?),
        })
    }

    /// Runs the job in a thread, which exits the process when the job ends. So this function
    /// returns only if the job is still running after `PATIENCE`.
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
                    Err(panic) if is_todo(&panic) => End::ReachedTodo,
                    Err(panic) => End::Failed(Failure::panic(&panic)),
                }));
                process::exit(0);
            })?;
        thread::sleep(PATIENCE);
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
}

/// Reads the stream in another thread. Once the process has ended, call the returned closure to
/// get what was read.
fn listen_meanwhile(stream: impl Read + Send + 'static) -> io::Result<impl FnOnce() -> Heard> {
    let heard = Arc::new(Mutex::new(Heard::default()));
    let (shared, (is_listening, has_ended)) = (Arc::clone(&heard), mpsc::channel::<()>());
    thread::Builder::new().spawn(move || {
        listen(stream, &shared);
        drop(is_listening);
    })?;
    Ok(move || {
        let _ = has_ended.recv_timeout(LAST_WORDS);
        mem::take(&mut *heard.lock().unwrap())
    })
}

fn slow(advice: &str, printed: &[String]) -> Failure {
    let mut hint = format!("Look for a loop that never ends.\n{advice}");
    if !printed.is_empty() {
        hint += "\nPrinting is slow too: first take out each `dbg!` and `println!`.";
    }
    Failure::new(
        format!("was still running when the {PATIENCE:?} were up"),
        hint,
    )
}

/// Fails if this program was built from another copy of the lab. Two copies may share a target
/// folder, and Cargo unlocks that folder before it runs the tests.
fn is_own_build() -> Outcome {
    let folder = env::var_os("CARGO_MANIFEST_DIR");
    if folder.is_some_and(|folder| folder != env!("CARGO_MANIFEST_DIR")) {
        calling("Your solver".into());
        let seen = "was not run: another copy of the lab was built in the same target folder";
        return Err(Failure::new(seen, "Test one copy at a time."));
    }
    Ok(())
}
