//! `queens check`: `marking` judges the boards, and `text` or `json` reports.

mod json;
mod marking;
mod mistake;
mod text;

use std::path::PathBuf;

use anyhow::Result;
use clap::Args;

use crate::output::{is_closed_pipe, note, to_stdout};
use crate::values::whole_number;
use crate::{Answer, input};
use marking::Marking;

/// The most attacks, or missing boards, that a report lists.
const LISTED: usize = 100;

/// Say whether boards are solutions, and if not, why
#[derive(Args)]
#[command(after_help = "Examples:
  echo '1 3 0 2' | queens check
  queens check homework.txt --all --size 8

Boards may be grids, column lists, algebraic squares, FEN or CSPLib .param files.")]
pub struct Arguments {
    /// The boards. With none, or `-`, standard input
    file: Option<PathBuf>,
    /// The size, where the notation leaves it open
    #[arg(long, value_name = "N", value_parser = whole_number::<usize>, allow_negative_numbers = true)]
    size: Option<usize>,
    /// Mark a whole answer: every solution must be there, once
    #[arg(long)]
    all: bool,
    /// Report as one JSON document
    #[arg(long)]
    json: bool,
}

pub fn run(arguments: &Arguments) -> Result<Answer> {
    if let (true, Some(n)) = (arguments.all, arguments.size) {
        marking::check_whole_answer_size(n)?;
    }
    let reading = input::boards(arguments.file.as_deref(), arguments.size)?;
    let marking = Marking::new(reading.entries(), arguments.all, arguments.size)?;
    let how_read = input::how_read(&reading);
    let written = if arguments.json {
        note(how_read);
        marking.mistake.inspect(|mistake| note(mistake));
        to_stdout(|out| json::write(&marking, out))
    } else {
        to_stdout(|out| text::write(&marking, &how_read, out))
    };
    match written {
        // `queens check | head` must not turn a failure into a pass.
        Err(error) if !is_closed_pipe(&error) => Err(error),
        _ => Ok(Answer::from(marking.passes())),
    }
}
