//! Results to standard output, and everything else to standard error.

use std::fmt::Display;
use std::io::{self, BufWriter, IsTerminal, Write};
use std::sync::mpsc::{self, RecvTimeoutError, Sender};
use std::thread;
use std::time::Duration;

use anstream::{AutoStream, ColorChoice};
use anyhow::{Context, Result};
use clap::builder::styling::Ansi256Color;
use queens::{Format, Solution};

/// Runs `write` on standard output, and reports a failed write or flush.
pub fn to_stdout<T>(write: impl FnOnce(&mut dyn Write) -> io::Result<T>) -> Result<T> {
    let stdout = io::stdout().lock();
    // A terminal sees each line as it is found, through an adapter that lets an old Windows console
    // show colour. A pipe gets large writes.
    let mut out: Box<dyn Write> = if stdout.is_terminal() {
        Box::new(AutoStream::always(stdout))
    } else {
        Box::new(BufWriter::with_capacity(1 << 16, stdout))
    };
    match write(&mut *out).and_then(|result| out.flush().map(|()| result)) {
        Err(error) if error.get_ref().is_some_and(|e| e.is::<queens::Error>()) => Err(error.into()),
        result => result.context("cannot write to standard output"),
    }
}

/// Prints solutions, and returns how many there were.
pub fn print_boards(format: Format, boards: impl IntoIterator<Item = Solution>) -> Result<u64> {
    let colour = AutoStream::choice(&io::stdout()) != ColorChoice::Never;
    to_stdout(|out| match format {
        Format::Unicode if colour && io::stdout().is_terminal() => write_chequered(boards, out),
        _ => format.write(boards, out),
    })
}

/// [`Format::Unicode`], with a colour for each square.
fn write_chequered(
    boards: impl IntoIterator<Item = Solution>,
    out: &mut dyn Write,
) -> io::Result<u64> {
    let black_on = |shade: u8| Ansi256Color(16).on(Ansi256Color(shade));
    let colours = [black_on(230), black_on(180)];
    boards.into_iter().try_fold(0, |written: u64, board| {
        let mut plain = Vec::from(if written == 0 { "" } else { "\n" });
        Format::Unicode.write([board], &mut plain)?;
        let mut row: usize = 0;
        for line in String::from_utf8_lossy(&plain).lines() {
            let Some(cells) = line.strip_prefix('│') else {
                writeln!(out, "{line}")?;
                continue;
            };
            for (column, cell) in cells.split_terminator('│').enumerate() {
                let colour = colours[(row + column) % 2];
                write!(out, "│{colour}{cell}{colour:#}")?;
            }
            writeln!(out, "│")?;
            row += 1;
        }
        Ok(written + 1)
    })
}

/// One line on standard error. If that fails there is nowhere left to say so.
pub fn note(message: impl Display) {
    let _ = writeln!(io::stderr(), "{}", escape_controls(&message.to_string()));
}

/// A [`note`] after a second, unless the result has been dropped by then.
#[must_use]
pub fn note_if_slow(message: &'static str) -> Sender<()> {
    const PATIENCE: Duration = Duration::from_secs(1);
    let (waiting, ended) = mpsc::channel();
    // Without the thread, only the note is lost.
    let _ = thread::Builder::new().spawn(move || {
        if ended.recv_timeout(PATIENCE) == Err(RecvTimeoutError::Timeout) {
            note(message);
        }
    });
    waiting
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

/// Whether the character could move a terminal's cursor, end the line, or turn the line around.
pub fn is_control(c: char) -> bool {
    let is_line_end = matches!(c, '\u{2028}' | '\u{2029}');
    let sets_direction = matches!(
        c,
        '\u{61c}' | '\u{200e}' | '\u{200f}' | '\u{202a}'..='\u{202e}' | '\u{2066}'..='\u{2069}'
    );
    c.is_control() || is_line_end || sets_direction
}

/// Keeps a user's text from [controlling](is_control) a terminal.
pub fn escape_controls(text: &str) -> String {
    let mut escaped = String::with_capacity(text.len());
    for c in text.chars() {
        if is_control(c) {
            escaped.extend(c.escape_default());
        } else {
            escaped.push(c);
        }
    }
    escaped
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn chequering_adds_only_colour() {
        let (mut plain, mut coloured) = (Vec::new(), Vec::new());
        let boards = || queens::solutions(4).unwrap();
        Format::Unicode.write(boards(), &mut plain).unwrap();
        assert_eq!(write_chequered(boards(), &mut coloured).unwrap(), 2);
        assert_eq!(anstream::adapter::strip_bytes(&coloured).into_vec(), plain);
        let text = String::from_utf8(coloured).unwrap();
        let shades: String = text.split("48;5;").skip(1).map(|s| &s[..1]).collect();
        assert_eq!(shades, "2121121221211212".repeat(2));
    }
}
