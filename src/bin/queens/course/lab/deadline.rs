//! Runs a program that might never end.

use std::io::{self, BufRead, BufReader};
use std::process::{Child, Command, Stdio};
use std::sync::mpsc::{self, RecvTimeoutError};
use std::thread;
use std::time::{Duration, Instant};

use super::interrupt;

/// How often a silent program is checked for lateness and for Ctrl-C.
const POLL: Duration = Duration::from_millis(50);

pub struct Printed {
    /// From both of its streams.
    pub lines: Vec<String>,
    pub is_late: bool,
}

/// Runs the program to its end, or until `patience` is over, or until Ctrl-C, which is an error.
/// In each case, every process that it started is ended too.
pub fn run(mut command: Command, patience: Duration) -> io::Result<Printed> {
    let (reader, writer) = io::pipe()?;
    command.stdin(Stdio::null());
    command.stdout(writer.try_clone()?).stderr(writer);
    #[cfg(unix)]
    std::os::unix::process::CommandExt::process_group(&mut command, 0);
    let mut child = command.spawn()?;
    // `command` holds the writing end of the pipe, so the reader would never reach the end.
    drop(command);

    let (sender, receiver) = mpsc::channel();
    thread::Builder::new().spawn(move || {
        let mut lines = BufReader::new(reader).split(b'\n').map_while(Result::ok);
        lines.try_for_each(|line| sender.send(String::from_utf8_lossy(&line).into_owned()))
    })?;
    let (start, mut lines) = (Instant::now(), Vec::new());
    let is_late = loop {
        match receiver.recv_timeout(POLL) {
            Ok(line) => lines.push(line),
            Err(RecvTimeoutError::Timeout) => {}
            Err(RecvTimeoutError::Disconnected) => break false,
        }
        if start.elapsed() >= patience || interrupt::has_come() {
            break true;
        }
    };
    end_with_its_children(&mut child)?;
    child.wait()?;
    if interrupt::has_come() {
        return Err(io::ErrorKind::Interrupted.into());
    }
    Ok(Printed { lines, is_late })
}

#[cfg(unix)]
fn end_with_its_children(child: &mut Child) -> io::Result<()> {
    use rustix::process::{Pid, Signal, kill_process_group};
    kill_process_group(Pid::from_child(child), Signal::KILL).or_else(|_| child.kill())
}

/// On Windows, Cargo sees to it that its children end with it.
#[cfg(not(unix))]
fn end_with_its_children(child: &mut Child) -> io::Result<()> {
    child.kill()
}

#[cfg(all(test, unix))]
mod tests {
    use super::*;

    fn shell(script: &str, patience: Duration) -> Printed {
        let mut command = Command::new("sh");
        command.args(["-c", script]);
        run(command, patience).unwrap()
    }

    #[test]
    fn both_streams_of_a_program_that_ends_are_kept() {
        let printed = shell("echo out; echo error >&2", Duration::from_secs(600));
        assert_eq!(printed.lines, ["out", "error"]);
        assert!(!printed.is_late);
    }

    #[test]
    fn a_program_that_never_ends_is_ended() {
        assert!(shell("while :; do sleep 1; done", Duration::ZERO).is_late);
    }
}
