//! Finds crash reports, such as a Python traceback, and blanks them out. A report quotes code and
//! numbers, which must not be read as boards.
//!
//! In this file, a **frame** is a line of a stack trace, such as `at place (queens.js:3:10)`.

use std::borrow::Cow;

use itertools::Itertools;

use super::lookalike::could_be_board;
use crate::Error;
use crate::notation::read::fault::{quoted_line, unreadable};
use crate::notation::read::scan::decode::lines;
use crate::notation::read::scan::lex::Lexer;
use crate::notation::read::scan::spelling::is_digits;

const TRACEBACK: &str = "Traceback (most recent call last)";
const PANIC: &str = "panicked at";
/// Phrases that only a language's runtime, a shell or a compiler prints.
const FATAL: [&str; 18] = [
    "Exception in thread",
    "Unhandled exception",
    PANIC,
    "has overflowed its stack",
    "fatal runtime error",
    "panic: ",
    "Segmentation fault",
    "core dumped",
    "zsh: ",
    "interrupted by signal",
    "(0xC0000",
    "Assertion `",
    "Assertion failed",
    "stack smashing",
    "terminate called",
    "AddressSanitizer",
    ": error:",
    "error[E",
];
const SIGNALS: [&str; 4] = ["Aborted", "Killed", "Bus error", "Floating point exception"];
const THROWN: [&str; 2] = ["Error", "Exception"];
/// This many tokens are enough to tell whether a line starts with a board.
const MOST_TOKENS: usize = 100;

/// Where a line stands in a report.
#[derive(Clone, Copy, Default, PartialEq)]
enum Place {
    #[default]
    Outside,
    /// Among the frames of a Python traceback. Python names the error after them.
    BeforeError,
    /// Just after Rust's `panicked at` line. Rust gives its message on the next line.
    BeforeMessage,
    /// After the error message, where more frames may follow.
    AfterError,
}

/// Follows the reports of a text, line by line.
#[derive(Default)]
struct Reports {
    place: Place,
    /// The line number and the text of the first report's message. Until a Python traceback has
    /// named its error, another line of the traceback stands in.
    message: Option<(usize, String)>,
    is_message_whole: bool,
}

/// Returns the text with its crash reports blanked out, and an error that quotes the first report.
/// A report may come before or after the boards, so all other lines are kept, and keep their
/// numbers.
pub fn take_out(text: &str) -> (Cow<'_, str>, Option<Error>) {
    if !has_small_letter(text) || !text.lines().any(may_report) {
        return (text.into(), None);
    }
    let (mut reports, mut rest) = (Reports::default(), String::new());
    for (number, (line, next)) in (1..).zip(lines(text).chain([""]).tuple_windows()) {
        rest.push_str(reports.outside(number, line, next));
        rest.push('\n');
    }
    let Some((line, message)) = reports.message else {
        return (text.into(), None);
    };
    let cause = format!(
        "the program crashed or failed, with the error message {}",
        quoted_line(&message)
    );
    (rest.into(), Some(unreadable(line, cause)))
}

impl Reports {
    /// Takes the next line, and returns the part of it that is not in a report. That is the whole
    /// line, nothing, or a board that stands before the report.
    fn outside<'a>(&mut self, number: usize, line: &'a str, next: &str) -> &'a str {
        match self.place {
            Place::BeforeError if is_indented(line) => {}
            Place::BeforeError if line.starts_with(char::is_alphabetic) => {
                self.note(Place::AfterError, number, line);
            }
            Place::BeforeMessage => self.place = Place::AfterError,
            Place::AfterError if is_frame(line) => {}
            _ if points_at_code(line) || points_at_code(next) => self.place = Place::Outside,
            _ => {
                let Some((start, place)) = start_of_report(line, next) else {
                    self.place = Place::Outside;
                    return line;
                };
                match place {
                    Place::BeforeMessage => self.note(place, number, &format!("{line} {next}")),
                    _ => self.note(place, number, line),
                }
                if starts_with_board(&line[..start]) {
                    return &line[..start];
                }
            }
        }
        ""
    }

    fn note(&mut self, place: Place, number: usize, message: &str) {
        self.place = place;
        if !self.is_message_whole {
            self.message = Some((number, message.to_owned()));
            self.is_message_whole = place != Place::BeforeError;
        }
    }
}

/// Whether the line could belong to a report. This test is quick, and spares most texts the full
/// search.
fn may_report(line: &str) -> bool {
    let mut signs = FATAL
        .iter()
        .chain(&THROWN)
        .chain(&SIGNALS)
        .chain(&[TRACEBACK]);
    has_small_letter(line) && signs.any(|sign| line.contains(sign))
}

fn has_small_letter(line: &str) -> bool {
    line.bytes().any(|byte| byte.is_ascii_lowercase())
}

/// If a report starts in this line, returns the byte at which it starts, and the `Place` of the
/// next line.
fn start_of_report(line: &str, next: &str) -> Option<(usize, Place)> {
    if !has_small_letter(line) {
        return None;
    }
    if let Some(start) = line.find(TRACEBACK) {
        Some((start, Place::BeforeError))
    } else if is_python_frame(line) {
        Some((0, Place::BeforeError))
    } else if let Some(start) = FATAL.iter().filter_map(|sign| line.find(sign)).min() {
        let has_message_below = line.contains(PANIC) && line.ends_with(':');
        Some((
            start,
            if has_message_below {
                Place::BeforeMessage
            } else {
                Place::AfterError
            },
        ))
    } else {
        (is_thrown(line, next) || names_signal(line)).then_some((0, Place::AfterError))
    }
}

/// Whether the line is a Python frame, such as `  File "queens.py", line 4`. The report of a syntax
/// error starts with one, and has no `Traceback` line.
fn is_python_frame(line: &str) -> bool {
    line.trim_start().starts_with("File \"") && line.contains("\", line ")
}

/// Whether the line names a thrown error, as `RangeError: Maximum call stack size exceeded` does. A
/// plain `Error: 0` counts only if a frame follows it.
fn is_thrown(line: &str, next: &str) -> bool {
    let name = line.split([':', ' ']).next().unwrap_or(line);
    let has_frame_below = is_frame(next) && next.trim_start().starts_with("at ");
    THROWN
        .iter()
        .any(|kind| name.ends_with(kind) && (name != *kind || has_frame_below))
}

/// Whether the line says that a signal ended the program, as `Killed` and
/// `bash: line 1:  7079 Aborted  ./queens` do. `Aborted branches: 12` does not.
fn names_signal(line: &str) -> bool {
    let is_from_shell = line.contains(": line ");
    SIGNALS
        .iter()
        .any(|&signal| line == signal || (is_from_shell && line.contains(signal)))
}

/// Whether the line continues a report, as `    at place (queens.js:3:10)` does. An indented board
/// after a report, such as `  Solution 1: [1, 3, 0, 2]`, does not.
fn is_frame(line: &str) -> bool {
    const STARTS: [&str; 4] = ["at ", "... ", "left: ", "right: "];
    let text = line.trim_start();
    let is_detail = STARTS.iter().any(|start| text.starts_with(start)) && has_small_letter(text);
    (is_indented(line) && (is_detail || is_rust_frame(text))) || line == "stack backtrace:"
}

/// Whether the text is a frame of a Rust backtrace, such as `3: core::panicking::panic_fmt`.
fn is_rust_frame(text: &str) -> bool {
    text.split_once(": ").is_some_and(|(number, function)| {
        is_digits(number)
            && has_small_letter(function)
            && (function.contains("::") || !function.contains([' ', ',']))
    })
}

/// Whether the line only underlines the code above it, as `    ~~~~^~~` does.
fn points_at_code(line: &str) -> bool {
    let pointer = line.trim_start_matches([' ', '\t', '|']).trim_end();
    pointer.contains('^') && pointer.chars().all(|c| c == '^' || c == '~')
}

fn is_indented(line: &str) -> bool {
    line.starts_with([' ', '\t'])
}

/// Whether a board stands before the report on its line, as in `2 0 3 1 Segmentation fault`. That
/// happens if the program crashed before it ended the line.
fn starts_with_board(before_report: &str) -> bool {
    could_be_board(
        &Lexer::new(before_report, None)
            .take(MOST_TOKENS)
            .collect_vec(),
    )
}

#[cfg(test)]
mod tests {
    use crate::notation::read::testing::assert_text_rule;

    #[test]
    fn each_rule_takes_its_line() {
        assert_text_rule(
            super::is_python_frame,
            r#"  File "queens.py", line 4"#,
            r#"File "boards.txt" saved"#,
        );
        assert_text_rule(
            |line| super::is_thrown(line, ""),
            "RangeError: Maximum call stack size exceeded",
            "Error: 0",
        );
        assert_text_rule(
            |next| super::is_thrown("Error: no board", next),
            "    at place (queens.js:3:10)",
            "  in total",
        );
        assert_text_rule(
            super::is_frame,
            "    at place (queens.js:3:10)",
            "  Solution 1: [1, 3, 0, 2]",
        );
        assert_text_rule(
            super::is_rust_frame,
            "3: core::panicking::panic_fmt",
            "3: b4 d3 a2 c1",
        );
        assert_text_rule(
            super::names_signal,
            "bash: line 1:  7079 Aborted  ./queens",
            "Aborted branches: 12",
        );
        assert_text_rule(super::points_at_code, "    ~~~~^~~", "~ ^ ~ ~");
        assert_text_rule(super::starts_with_board, "2 0 3 1 ", "bash: line 1: 2413 ");
    }
}
