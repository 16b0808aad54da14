//! `queens check`: `judged` looks at each board, `marking` at the whole answer, and `diagnosis`
//! explains a wrong one. `text` and `json` report on one file, and `class` on several.

mod class;
mod diagnosis;
mod json;
mod judged;
mod marking;
mod text;

use std::path::{Path, PathBuf};

use anyhow::{Context, Result};
use clap::Args;
use queens::{Board, Limit, Reading};

use crate::Status;
use crate::course::sheet;
use crate::terminal::input;
use crate::terminal::output::note;
use crate::terminal::values::whole_number;
use marking::Marking;

/// Say whether boards are solutions, and if not, why; or mark a class's homework
#[derive(Args)]
#[command(after_help = "Examples:
  echo '1 3 0 2' | queens check
  queens check --all --size 8 answer.txt
  queens check --all --size 8 --csv homework/ > marks.csv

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
    /// Report as one JSON document
    #[arg(long)]
    json: bool,
    /// Report as a sheet, with a row for each file
    #[arg(long, conflicts_with = "json")]
    csv: bool,
}

pub fn run(arguments: &Arguments) -> Result<Status> {
    Limit::Board.check(arguments.size.unwrap_or(0))?;
    if let (true, Some(n)) = (arguments.all, arguments.size) {
        marking::check_whole_answer_size(n)?;
    }
    match &arguments.files[..] {
        [] if !arguments.csv => check_one(None, arguments),
        [file] if !arguments.csv && !file.is_dir() => check_one(Some(file), arguments),
        _ => class::check(arguments),
    }
}

fn check_one(file: Option<&Path>, arguments: &Arguments) -> Result<Status> {
    let (name, bytes) = input::read(file)?;
    let reading = read(bytes, arguments).context(name)?;
    let marking = Marking::new(reading.entries(), arguments.all, arguments.size)?;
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

fn read(bytes: Vec<u8>, &Arguments { all, size, .. }: &Arguments) -> Result<Reading> {
    if all {
        return Ok(Board::read_answer(bytes, size)?);
    }
    // A queen off the board makes any answer wrong, not unreadable.
    let has_stray = |reading: &Reading| reading.entries().iter().any(|e| !e.off_board().is_empty());
    let as_answer = || Board::read_answer(&bytes, size).ok().filter(has_stray);
    Ok(Board::read_all(&bytes, size).or_else(|error| as_answer().ok_or(error))?)
}
