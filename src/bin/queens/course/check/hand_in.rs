//! Reads the boards in one file. A file that is not a program's output, such as source code or a
//! picture, gets an error that says what it is.

use std::error::Error;
use std::fmt;
use std::path::Path;

use anyhow::{Result, anyhow, bail};
use infer::MatcherType;
use queens::{Board, Limit, Reading};

use super::marking::has_solutions;
use super::{Arguments, other_size};
use crate::terminal::input;

#[rustfmt::skip]
const SOURCE_EXTENSIONS: &[&str] = &[
    "c", "cc", "clj", "cpp", "cs", "cxx", "dart", "erl", "ex", "exs", "f90", "fs", "go", "h", "hpp",
    "hs", "ipynb", "java", "jl", "js", "kt", "lisp", "lua", "m", "mjs", "ml", "mzn", "pas", "php",
    "pl", "py", "r", "rb", "rkt", "rs", "sc", "scala", "scm", "sh", "sml", "swift", "ts",
];
const ARCHIVE: &str = "an archive";
const ADVICE: &str = "mark what the program prints, saved as plain text";

/// The error for an empty file under `--all`.
#[derive(Debug)]
pub struct Empty {
    size: Option<usize>,
}

impl Empty {
    /// Whether a right program might print nothing too. That is so for n = 2 and n = 3.
    pub fn may_be_right(&self) -> bool {
        self.size.is_some_and(|n| !has_solutions(n))
    }
}

impl fmt::Display for Empty {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(
            "the input is empty: the program printed no board, or its output was not saved",
        )?;
        if self.may_be_right() {
            f.write_str("; if it finds none, have it print `No solution`")?;
        }
        Ok(())
    }
}

impl Error for Empty {}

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
    let size = arguments.size;
    if arguments.all {
        return Board::read_whole_answer(&bytes, size)
            .map_err(|error| refusal(error, &bytes, size));
    }
    // `read_all` refuses a queen that is off the board. Such an answer is wrong, not unreadable, so
    // it is read again with `read_answer`, which keeps that queen.
    let has_stray = |reading: &Reading| reading.entries().iter().any(|e| !e.off_board().is_empty());
    let as_answer = || Board::read_answer(&bytes, size).ok().filter(has_stray);
    Ok(Board::read_all(&bytes, size).or_else(|error| as_answer().ok_or(error))?)
}

/// The error for a whole answer that the reader refused. An empty file, and the right answer for
/// another n, get a more helpful message than the reader's.
fn refusal(error: queens::Error, bytes: &[u8], size: Option<usize>) -> anyhow::Error {
    if encoding_rs::UTF_8.decode(bytes).0.trim().is_empty() {
        return Empty { size }.into();
    }
    match size.and_then(|n| Some((other_size::of_refused(bytes, n)?, n))) {
        Some((other, n)) => anyhow!(other_size::sentence(other, n)),
        None => error.into(),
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
