//! A stage makes thousands of calls. Of all that they print, only the failing call's is worth seeing.
//!
//! So a stage's process sends messages among that output, and `listen` takes the two apart.

use std::io::{BufRead, BufReader, Read};
use std::sync::{Mutex, OnceLock};
use std::{env, iter};

use itertools::Itertools;

use crate::failure::Failure;
use crate::report::Ending;
use crate::tree::{Entry, Tree};
use crate::true_path::with_true_path;

/// Each message starts with this variable's value. A solver that is marked cannot read it, and so
/// cannot print a message of its own.
pub const PASSWORD_VARIABLE: &str = "QUEENS_LAB_PASSWORD";
/// A message is one line. `FIELD` begins each field, and `BREAK` stands for a line break in one.
const FIELD: &str = "\x01";
const BREAK: &str = "\x02";

const MOST_LINES: usize = 20;
const WIDEST_LINE: usize = 200;
/// Longer than any message. Output with no line breaks is read in pieces of this many bytes.
const LONGEST_PIECE: u64 = 1 << 16;

pub enum Message {
    /// The tests are about to make this call.
    Call(String),
    /// A stage's function runs for the first time.
    Used(String),
    Entered(Entry),
    /// The number of an entry, and its answer.
    Returned(usize, String),
    TooManyCalls,
    End(End),
}

pub enum End {
    Passed,
    Failed(Failure),
    /// The budget that was used up, as in "1000000 steps".
    OverBudget(String),
    // The last two come from Rust itself, as it ends the process.
    StackOverflowed,
    OutOfMemory,
}

pub fn send(message: Message) {
    match message {
        Message::Call(call) => to_both_streams(&["call", &call]),
        Message::Used(name) => print!("{}", line(&["used", &name])),
        Message::Entered(entry) => {
            let (number, depth) = (entry.number.to_string(), entry.depth.to_string());
            let fields = ["entered", &number, &depth, &entry.name, &entry.arguments];
            print!("{}", line(&fields));
        }
        Message::Returned(number, answer) => {
            print!("{}", line(&["returned", &number.to_string(), &answer]));
        }
        Message::TooManyCalls => print!("{}", line(&["cut"])),
        Message::End(End::Passed) => to_both_streams(&["passed"]),
        Message::End(End::OverBudget(steps)) => to_both_streams(&["over", &steps]),
        Message::End(End::Failed(failure)) => {
            let ending = failure.ending.to_text();
            to_both_streams(&[
                "failed",
                &ending,
                &failure.seen,
                &failure.picture,
                &failure.hint,
            ]);
        }
        Message::End(End::StackOverflowed | End::OutOfMemory) => {}
    }
}

/// The student's code can print to either stream. So both streams need the messages that mark where
/// one call's output starts and ends.
fn to_both_streams(fields: &[&str]) {
    let line = line(fields);
    print!("{line}");
    eprint!("{line}");
}

fn line(fields: &[&str]) -> String {
    let clean = |field: &&str| {
        field
            .replace(FIELD, "?")
            .replace(BREAK, "?")
            .replace('\n', BREAK)
    };
    static PASSWORD: OnceLock<String> = OnceLock::new();
    let password = PASSWORD.get_or_init(|| env::var(PASSWORD_VARIABLE).unwrap_or_default());
    let fields = fields.iter().map(clean).join(FIELD);
    format!("\n{password}{FIELD}{fields}\n")
}

fn receive(line: &str, password: &str) -> Option<Message> {
    let Some(line) = line.strip_prefix(password) else {
        return crash(line).map(Message::End);
    };
    let line = line.replace(BREAK, "\n");
    Some(match line.split(FIELD).collect_vec()[..] {
        ["", "call", call] => Message::Call(call.into()),
        ["", "used", name] => Message::Used(name.into()),
        ["", "entered", number, depth, name, arguments] => Message::Entered(Entry {
            number: number.parse().ok()?,
            depth: depth.parse().ok()?,
            name: name.into(),
            arguments: arguments.into(),
            answer: None,
        }),
        ["", "returned", number, answer] => Message::Returned(number.parse().ok()?, answer.into()),
        ["", "cut"] => Message::TooManyCalls,
        ["", "passed"] => Message::End(End::Passed),
        ["", "over", steps] => Message::End(End::OverBudget(steps.into())),
        ["", "failed", ending, seen, picture, hint] => Message::End(End::Failed(
            Failure::new(seen, hint)
                .showing(picture.into())
                .ending_as(Ending::from_text(ending)?),
        )),
        _ => return None,
    })
}

fn crash(line: &str) -> Option<End> {
    match line {
        _ if line.ends_with("has overflowed its stack") => Some(End::StackOverflowed),
        _ if line.contains("memory allocation of ") => Some(End::OutOfMemory),
        _ => None,
    }
}

#[derive(Default)]
pub struct Heard {
    /// The stages' functions that ran, in any call.
    pub used: Vec<String>,
    /// The last call that the tests made. The fields below are about that call.
    pub call: String,
    pub printed: Vec<String>,
    pub tree: Tree,
    pub end: Option<End>,
}

impl Heard {
    fn take_in(&mut self, message: Message) {
        match message {
            Message::Call(call) => {
                let used = std::mem::take(&mut self.used);
                *self = Self {
                    used,
                    call,
                    ..Self::default()
                };
            }
            Message::Used(name) => self.used.push(name),
            Message::Entered(entry) => self.tree.entries.push(entry),
            Message::Returned(number, answer) => {
                let mut entries = self.tree.entries.iter_mut();
                if let Some(entry) = entries.rfind(|entry| entry.number == number) {
                    entry.answer = Some(answer);
                }
            }
            Message::TooManyCalls => self.tree.is_cut = true,
            // The search for a better hint went over its budget. The failure before it stands.
            Message::End(End::OverBudget(_)) if self.end.is_some() => {}
            Message::End(end) => self.end = Some(end),
        }
    }

    fn take_in_printed(&mut self, line: &str) {
        if self.end.is_some() || self.printed.len() > MOST_LINES {
            return;
        }
        self.printed.push(match self.printed.len() {
            MOST_LINES => "...".into(),
            _ => format!("{:.WIDEST_LINE$}", with_true_path(line)),
        });
    }
}

/// Reads a stream to its end. What has been heard so far can be taken at any time.
pub fn listen(stream: impl Read, password: &str, heard: &Mutex<Heard>) {
    for line in lines(stream).filter(|line| !line.is_empty()) {
        let mut heard = heard.lock().unwrap();
        match receive(&line, password) {
            Some(message) => heard.take_in(message),
            None => heard.take_in_printed(&line),
        }
    }
}

fn lines(stream: impl Read) -> impl Iterator<Item = String> {
    let mut stream = BufReader::new(stream);
    iter::from_fn(move || {
        let mut line = Vec::new();
        let mut piece = stream.by_ref().take(LONGEST_PIECE);
        let length = piece.read_until(b'\n', &mut line).ok()?;
        let text = String::from_utf8_lossy(&line);
        (length > 0).then(|| text.trim_end_matches(['\r', '\n']).to_owned())
    })
}
