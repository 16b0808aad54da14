//! Results to standard output, and everything else to standard error.

use std::fmt::Display;
use std::io::{self, BufWriter, IsTerminal, Write};

use anstream::{AutoStream, ColorChoice};
use anyhow::{Context, Result};
use queens::{Format, Solution};

/// Runs `write` on standard output, and reports a failed write or flush.
pub fn to_stdout<T>(write: impl FnOnce(&mut dyn Write) -> io::Result<T>) -> Result<T> {
    let stdout = io::stdout().lock();
    // A terminal sees each line as it is found; a pipe gets large writes.
    let capacity = if stdout.is_terminal() { 0 } else { 1 << 16 };
    let mut out = BufWriter::with_capacity(capacity, stdout);
    match write(&mut out).and_then(|result| out.flush().map(|()| result)) {
        Err(error) if error.get_ref().is_some_and(|e| e.is::<queens::Error>()) => Err(error.into()),
        result => result.context("cannot write to standard output"),
    }
}

/// Prints solutions, and returns how many there were.
pub fn print_boards(format: Format, boards: impl IntoIterator<Item = Solution>) -> Result<u64> {
    let colour = AutoStream::choice(&io::stdout()) != ColorChoice::Never;
    to_stdout(|out| match format {
        Format::Unicode if colour && io::stdout().is_terminal() => {
            queens::internal::write_chequered(boards, out)
        }
        _ => format.write(boards, out),
    })
}

/// One line on standard error. If that fails there is nowhere left to say so.
pub fn note(message: impl Display) {
    let _ = writeln!(io::stderr(), "{}", escape_controls(&message.to_string()));
}

pub fn is_closed_pipe(error: &anyhow::Error) -> bool {
    error
        .downcast_ref::<io::Error>()
        .is_some_and(|error| error.kind() == io::ErrorKind::BrokenPipe)
}

/// "1 board", "2 boards".
pub fn counted(count: impl Display, noun: &str) -> String {
    let count = count.to_string();
    let ending = if count == "1" { "" } else { "s" };
    format!("{count} {noun}{ending}")
}

/// Keeps a user's text from moving a terminal's cursor, or turning the line around.
pub fn escape_controls(text: &str) -> String {
    let mut escaped = String::with_capacity(text.len());
    for c in text.chars() {
        if c.is_control() || matches!(c, '\u{202a}'..='\u{202e}' | '\u{2066}'..='\u{2069}') {
            escaped.extend(c.escape_default());
        } else {
            escaped.push(c);
        }
    }
    escaped
}
