//! `queens check`, which marks what a student's program printed. docs/check.md has its rules.
//!
//! An *answer* is all that one file holds. An *entry* is one board as the library's reader found it,
//! with its line and its notation. A *whole answer* is an answer under `--all`, which must have every
//! solution once.
//!
//! One file goes through these modules in turn:
//!
//! 1. `hand_in` turns the file into entries, and `guards` refuses entries that were probably misread.
//!    `no_board` and `java_array` explain two common files that have no entries.
//! 2. `two_notations` leaves out the copies in an answer that is printed twice.
//! 3. `judged` gives each board a verdict, `whole_answer` finds the missing solutions, and `marking`
//!    grades the answer.
//! 4. For a wrong answer, `other_size`, `diagnosis` and `clues` look for the cause.
//! 5. `findings` puts the result into sentences, and `text` or `json` writes the report.
//!
//! For several files, `files` chooses which to mark, and `class` writes a row for each.

mod class;
mod clue;
mod clues;
mod diagnosis;
mod files;
mod findings;
mod guards;
mod hand_in;
mod java_array;
mod json;
mod judged;
mod marking;
mod no_board;
mod numbering;
mod other_size;
mod shared_faults;
mod text;
mod two_notations;
mod whole_answer;

use std::path::{self, Path, PathBuf};

use anyhow::{Context, Result};
use clap::Args;
use glob::Pattern;
use queens::Limit;

use crate::Status;
use crate::course::sheet;
use crate::terminal::input;
use crate::terminal::output::note;
use crate::terminal::values::whole_number;
use marking::Marking;
use no_board::NoBoard;

/// Say whether boards are solutions, and if not, why; or mark a class's homework
#[derive(Args)]
#[command(after_help = "Examples:
  echo '1 3 0 2' | queens check
  queens check --all --size 8 answer.txt
  queens check --all --size 8 --csv --only \"*.txt\" homework > marks.csv

Boards may be grids, column lists, (row, column) pairs, algebraic squares, FEN or .param files.
Exit status: the worst result of any file: 0 right, 1 wrong, 2 unreadable.")]
pub struct Arguments {
    /// Files of boards, or folders of such files. With none, or `-`, standard input
    #[arg(value_name = "FILE")]
    files: Vec<PathBuf>,
    /// The size, where the notation leaves it open
    #[arg(long, value_name = "N", value_parser = whole_number::<usize>, allow_negative_numbers = true)]
    size: Option<usize>,
    /// Mark a whole answer: every solution must be there, once
    #[arg(long)]
    all: bool,
    /// In a folder, mark only the files whose names match, such as "*.txt". It may be repeated
    #[arg(long, value_name = "GLOB", value_parser = name_pattern)]
    only: Vec<Pattern>,
    /// Report as one JSON document
    #[arg(long)]
    json: bool,
    /// Report as a sheet, with a row for each file
    #[arg(long, conflicts_with = "json")]
    csv: bool,
}

fn name_pattern(text: &str) -> Result<Pattern, String> {
    if text.contains(path::is_separator) {
        return Err("it is matched against a file's name, so leave out the folders".to_owned());
    }
    if text.starts_with('\'') && text.ends_with('\'') {
        return Err("cmd keeps single quotes as part of the pattern; use double quotes".to_owned());
    }
    if text.contains('{') {
        return Err("braces are not understood; give --only once for each pattern".to_owned());
    }
    Pattern::new(&text.to_lowercase()).map_err(|error| error.msg.to_owned())
}

pub fn run(arguments: &Arguments) -> Result<Status> {
    Limit::Board.check(arguments.size.unwrap_or(0))?;
    if let (true, Some(n)) = (arguments.all, arguments.size) {
        whole_answer::check_size(n)?;
    }
    match &arguments.files[..] {
        [] if !arguments.csv => check_one(None, arguments),
        [file] if !arguments.csv && !file.is_dir() => check_one(Some(file), arguments),
        _ => class::check(arguments),
    }
}

fn check_one(file: Option<&Path>, arguments: &Arguments) -> Result<Status> {
    let (name, bytes) = hand_in::bytes(file, arguments)?;
    let reading = match hand_in::read(file, bytes, arguments).context(name) {
        Err(error) if NoBoard::needs_questions(&error) => {
            // `main` prints an error as one line, so both are printed here.
            note(format_args!("error: {error:#}"));
            no_board::QUESTIONS.lines().for_each(note);
            return Ok(Status::BadInput);
        }
        reading => reading?,
    };
    let marking = Marking::new(&reading, arguments.all, arguments.size)?;
    let how_read = input::how_read(&reading);
    sheet::report([marking.grade()], |out| {
        if arguments.json {
            note(how_read);
            json::write_one(&marking, out)
        } else {
            writeln!(out, "{}", text::report(&marking, how_read).join("\n"))
        }
    })
}
