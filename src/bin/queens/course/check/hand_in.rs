//! Reads the boards in one file. A file that is not a program's output, such as source code or a
//! picture, gets an error that says what it is.

use std::path::Path;

use anyhow::{Result, anyhow, bail};
use infer::MatcherType;
use queens::{Board, Error, Limit, Reading};

use super::no_board::NoBoard;
use super::{Arguments, java_array, other_size};
use crate::terminal::input;

#[rustfmt::skip]
const SOURCE_EXTENSIONS: &[&str] = &[
    "c", "cc", "clj", "cpp", "cs", "cxx", "dart", "erl", "ex", "exs", "f90", "fs", "go", "h", "hpp",
    "hs", "ipynb", "java", "jl", "js", "kt", "lisp", "lua", "m", "mjs", "ml", "mzn", "pas", "php",
    "pl", "py", "r", "rb", "rkt", "rs", "sc", "scala", "scm", "sh", "sml", "swift", "ts",
];
const ARCHIVE: &str = "an archive";
const ADVICE: &str = "mark what the program prints, saved as plain text";

/// The bytes of a file, or of standard input, with the name that messages give it.
pub fn bytes(file: Option<&Path>, arguments: &Arguments) -> Result<(String, Vec<u8>)> {
    input::read_up_to(
        if arguments.all {
            Limit::WholeAnswer
        } else {
            Limit::Input
        },
        file,
    )
}

pub fn read(file: Option<&Path>, bytes: Vec<u8>, arguments: &Arguments) -> Result<Reading> {
    if let Some(kind) = file.and_then(kind_by_name) {
        bail!("this is {kind}; {ADVICE}");
    }
    if let Some((kind, extension)) = kind_by_content(&bytes) {
        let advice = if kind == ARCHIVE {
            "unpack it, and mark again"
        } else {
            ADVICE
        };
        bail!("this is not text, but {kind} ({extension}); {advice}");
    }
    let reading = match arguments.all {
        true => Board::read_whole_answer(&bytes, arguments.size),
        false => read_boards(&bytes, arguments.size),
    };
    reading.map_err(|error| refusal(error, &bytes, arguments))
}

/// Reads a file that may be a puzzle with blocked squares, or what a program printed.
fn read_boards(bytes: &[u8], size: Option<usize>) -> Result<Reading, Error> {
    let as_answer = || Board::read_answer(bytes, size);
    match Board::read_all(bytes, size) {
        // Knowing that it is an answer may settle the doubt.
        Ok(reading) if reading.doubt().is_some() => Ok(as_answer().unwrap_or(reading)),
        Ok(reading) => Ok(reading),
        // `read_all` refuses a queen that is off the board. Such an answer is wrong, not unreadable,
        // and `read_answer` keeps that queen.
        Err(error) => match as_answer() {
            Ok(answer) if answer.doubt().is_some() || has_stray(&answer) => Ok(answer),
            // A start board can make `read_all` blame a later, right board.
            Err(other) if line_of(&other) <= line_of(&error) => Err(other),
            _ => Err(error),
        },
    }
}

fn has_stray(reading: &Reading) -> bool {
    let mut entries = reading.entries().iter();
    entries.any(|entry| !entry.off_board().is_empty())
}

fn line_of(error: &Error) -> usize {
    match error {
        Error::Unreadable { line, .. } => *line,
        _ => usize::MAX,
    }
}

/// The error for an answer that the reader refused. Some get a more helpful one than the reader's.
fn refusal(error: Error, bytes: &[u8], &Arguments { all, size, .. }: &Arguments) -> anyhow::Error {
    let text = encoding_rs::UTF_8.decode(bytes).0;
    let for_another_size = || {
        let n = size.filter(|_| all)?;
        Some(other_size::sentence(other_size::of_refused(bytes, n)?, n))
    };
    match (java_array::reason(&text).or_else(for_another_size), error) {
        (Some(reason), _) => anyhow!(reason),
        (
            None,
            Error::Unreadable {
                is_whole_text: true,
                ..
            },
        ) => NoBoard::new(&text, size).into(),
        (None, error) => error.into(),
    }
}

fn kind_by_name(file: &Path) -> Option<&'static str> {
    match file.extension()?.to_str()?.to_lowercase().as_str() {
        "svg" => Some("a picture"),
        "pyc" => Some("a compiled program"),
        extension => SOURCE_EXTENSIONS
            .contains(&extension)
            .then_some("a program's source"),
    }
}

/// What kind of file the first bytes show, and its usual extension: `("a picture", "png")`.
fn kind_by_content(bytes: &[u8]) -> Option<(&'static str, &'static str)> {
    let found = infer::get(bytes)?;
    let kind = match (found.matcher_type(), found.extension()) {
        (_, "pdf" | "rtf" | "ps") | (MatcherType::Doc | MatcherType::Book, _) => "a document",
        // Plain text can start like a binary format: `BM` starts a bitmap, and also `BMW team`.
        _ if !bytes.contains(&0) && str::from_utf8(bytes).is_ok() => return None,
        (MatcherType::Text, _) => return None,
        (MatcherType::Archive, _) => ARCHIVE,
        (MatcherType::Image, _) => "a picture",
        (MatcherType::App, _) => "a compiled program",
        _ => "a binary file",
    };
    Some((kind, found.extension()))
}
