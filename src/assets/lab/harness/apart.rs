//! A recursion without end kills its process, so the solver always runs in one of its own.

use std::collections::hash_map::RandomState;
use std::hash::BuildHasher;
use std::io::Read;
use std::process::{Command, ExitStatus, Stdio};
use std::sync::{mpsc, Arc, Mutex};
use std::time::{Duration, Instant};
use std::{env, io, mem, thread};

use crate::failure::Failure;
use crate::job::{Job, JOB_VARIABLE, MOST_MEGABYTES, PATIENCE};
use crate::output::{listen, End, Heard, PASSWORD_VARIABLE};
use crate::report::Ending;
use crate::stages::STAGES;
use crate::tree::Tree;

/// How long a stream may stay open after its process has ended. A program that the solver
/// started could keep it open for ever.
const LAST_WORDS: Duration = Duration::from_secs(10);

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
}

impl Run {
    /// Runs the job in a new process. The job passes only if that process sends `End::Passed`.
    /// An exit status is not enough, because a solver can call `process::exit(0)`.
    pub fn of(job: Job) -> io::Result<Self> {
        let password = RandomState::new().hash_one(()).to_string();
        let start = Instant::now();
        let mut child = Command::new(env::current_exe()?)
            .env(JOB_VARIABLE, job.to_text())
            .env(PASSWORD_VARIABLE, &password)
            .stdin(Stdio::null())
            .stdout(Stdio::piped())
            .stderr(Stdio::piped())
            .spawn()?;
        let out = listen_meanwhile(child.stdout.take().unwrap(), password.clone())?;
        let errors = listen_meanwhile(child.stderr.take().unwrap(), password)?;
        let status = child.wait()?;
        let is_late = start.elapsed() >= PATIENCE;
        let (out, errors) = (out(), errors());

        // A stage sends its failure, and may then crash while it looks for a better hint.
        // So the end on standard output wins over a crash on standard error.
        let failure = match out.end.or(errors.end) {
            Some(end) => failure(job, end),
            None if is_late => Some(late()),
            None => Some(vanished(status)),
        };
        Ok(Self {
            used: out.used,
            call: out.call,
            printed: [out.printed, errors.printed].concat(),
            tree: out.tree,
            failure,
        })
    }

    pub fn what_it_printed(&self) -> String {
        let lines = self.printed.join("\n    ");
        format!("{} printed:\n\n    {lines}\n", self.call)
    }
}

/// Reads the stream in another thread. Once the process has ended, call the returned closure to
/// get what was read.
fn listen_meanwhile(
    stream: impl Read + Send + 'static,
    password: String,
) -> io::Result<impl FnOnce() -> Heard> {
    let heard = Arc::new(Mutex::new(Heard::default()));
    let (shared, (is_listening, has_ended)) = (Arc::clone(&heard), mpsc::channel::<()>());
    thread::Builder::new().spawn(move || {
        listen(stream, &password, &shared);
        drop(is_listening);
    })?;
    Ok(move || {
        let _ = has_ended.recv_timeout(LAST_WORDS);
        mem::take(&mut *heard.lock().unwrap())
    })
}

fn failure(job: Job, end: End) -> Option<Failure> {
    Some(match end {
        End::Passed => return None,
        End::Failed(failure) => failure,
        End::OverBudget(steps) => {
            let advice = match job {
                Job::Stage(number) => STAGES[number - 1].if_slow,
                Job::Calls(..) => "",
            };
            Failure::new(
                format!("was stopped after {steps}"),
                format!(
                    "A step is a call, a round of a loop, or a new placement.\n\
                     Look for a loop or a recursion that never ends.\n{advice}"
                ),
            )
        }
        End::StackOverflowed => Failure::new(
            "crashed: its stack overflowed",
            "Is the base case tested first, and is each call one step nearer to it?",
        ),
        End::OutOfMemory => Failure::new(
            format!("wanted more than {MOST_MEGABYTES} MB of memory"),
            "Look for a vector, a set or a text that never stops growing.",
        ),
    })
}

fn late() -> Failure {
    Failure::new(
        format!("was still running after {PATIENCE:?}"),
        "Look for a range with no end, such as `0..`, or for a sleep.\n\
         Printing is slow too: take out each `dbg!` and `println!`.",
    )
}

fn vanished(status: ExitStatus) -> Failure {
    Failure::new(
        format!("ended the whole program ({status})"),
        "Return the answer to the caller. `process::exit` and `abort` never return.",
    )
    .ending_as(Ending::Vanished)
}
