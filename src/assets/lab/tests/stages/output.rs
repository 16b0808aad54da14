//! A stage makes thousands of calls. Of all that they print, only the failing call's is worth seeing.
//!
//! So a stage's process sends messages among that output, and `listen` takes the two apart.

use std::io::{BufRead, BufReader, Read};
use std::iter;

use itertools::Itertools;

use crate::failure::Failure;

/// A message is one line. These begin each of its fields, and stand for a line break inside one.
const FIELD: &str = "\x01";
const BREAK: &str = "\x02";

const MOST_LINES: usize = 20;
const WIDEST_LINE: usize = 200;
/// Longer than any message. Output with no line breaks is read in pieces of this many bytes.
const LONGEST_PIECE: u64 = 1 << 16;

#[derive(Clone)]
pub enum Message {
    Call(String),
    Passed,
    ReachedTodo,
    Failed(Failure),
    // The last two come from Rust itself, as it ends the process.
    StackOverflowed,
    OutOfMemory,
}

pub fn send(message: Message) {
    let fields = match &message {
        Message::Call(call) => vec!["call", call],
        Message::Passed => vec!["passed"],
        Message::ReachedTodo => vec!["todo"],
        Message::Failed(failure) => vec!["failed", &failure.seen, &failure.picture, &failure.hint],
        Message::StackOverflowed | Message::OutOfMemory => return,
    };
    let clean = |field: &&str| {
        field
            .replace(FIELD, "?")
            .replace(BREAK, "?")
            .replace('\n', BREAK)
    };
    let line = format!("\n{FIELD}{}\n", fields.iter().map(clean).join(FIELD));
    print!("{line}");
    eprint!("{line}");
}

fn receive(line: &str) -> Option<Message> {
    let line = line.replace(BREAK, "\n");
    Some(match line.split(FIELD).collect_vec()[..] {
        ["", "call", call] => Message::Call(call.into()),
        ["", "passed"] => Message::Passed,
        ["", "todo"] => Message::ReachedTodo,
        ["", "failed", seen, picture, hint] => {
            Message::Failed(Failure::new(seen, hint).showing(picture.into()))
        }
        [text] if text.ends_with("has overflowed its stack") => Message::StackOverflowed,
        [text] if text.contains("memory allocation of ") => Message::OutOfMemory,
        _ => return None,
    })
}

#[derive(Default)]
pub struct Heard {
    /// The last call, and the first lines that it printed.
    pub call: String,
    pub printed: Vec<String>,
    /// The last message after that call.
    pub end: Option<Message>,
}

pub fn listen(stream: impl Read) -> Heard {
    let mut heard = Heard::default();
    for line in lines(stream).filter(|line| !line.is_empty()) {
        match receive(&line) {
            Some(Message::Call(call)) => {
                heard = Heard::default();
                heard.call = call;
            }
            Some(end) => heard.end = Some(end),
            None if heard.end.is_some() || heard.printed.len() > MOST_LINES => {}
            None if heard.printed.len() == MOST_LINES => heard.printed.push("...".into()),
            None => heard.printed.push(format!("{line:.WIDEST_LINE$}")),
        }
    }
    heard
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
