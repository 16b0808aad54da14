//! A stage makes thousands of calls. Of all that they print, only the failing call's is worth seeing.
//!
//! So a stage's process marks up its output, and `listen` picks that call's part out of it.

use std::io::{self, BufRead, BufReader, Read};
use std::{fmt, process};

const CALL: &str = "\x01call ";
const ASIDE: &str = "\x01aside";
const REPORT: &str = "\x01report";
const MOST_LINES: usize = 20;

fn mark(line: &str) {
    println!("\n{line}");
    eprintln!("\n{line}");
}

pub fn begin(call: &str) {
    mark(&format!("{CALL}{call}"));
}

/// The calls from here on only look for a hint, so what they print is dropped.
pub fn aside() {
    mark(ASIDE);
}

pub fn exit_with(report: impl fmt::Display, status: i32) -> ! {
    // An endless loop may still be printing.
    let _last_word = io::stdout().lock();
    println!("\n{REPORT}\n{report}");
    process::exit(status)
}

#[derive(Default)]
pub struct Heard {
    /// The last call, and the first lines that it printed.
    pub call: String,
    pub printed: Vec<String>,
    pub report: String,
}

pub fn listen(stream: impl Read) -> Heard {
    let mut heard = Heard::default();
    let mut is_aside = false;
    let lines = BufReader::new(stream).split(b'\n').map_while(Result::ok);
    let mut lines = lines.map(|line| String::from_utf8_lossy(&line).into_owned());
    for line in lines.by_ref().take_while(|line| line != REPORT) {
        if let Some(call) = line.strip_prefix(CALL) {
            (heard.call, heard.printed, is_aside) = (call.into(), vec![], false);
        } else if line == ASIDE {
            is_aside = true;
        } else if !is_aside && !line.is_empty() && heard.printed.len() <= MOST_LINES {
            let fits = heard.printed.len() < MOST_LINES;
            heard.printed.push(if fits { line } else { "...".into() });
        }
    }
    heard.report = lines.collect::<Vec<_>>().join("\n");
    heard
}
