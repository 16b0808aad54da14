use std::collections::BTreeSet;
use std::path::PathBuf;
use std::time::{Duration, Instant};

use anyhow::{Context, Result, bail};
use clap::Args;
use itertools::Itertools;
use queens::{Board, Error, Format, Limit, Notation, Square};

use crate::Status;
use crate::terminal::input;
use crate::terminal::output::{counted, note, print_boards};
use crate::terminal::progress::Indicator;
use crate::terminal::values::{format_for, format_name, positive, seconds, whole_number};

/// Finish a board with given queens and blocked squares, or prove that it cannot be done
#[derive(Args)]
#[command(after_help = "Examples:
  queens complete --size 8 --queen 3,3 --queen b4 --all
  queens complete puzzle.txt --block 0,0 --timeout 10

SQ is `row,column`, from 0 with row 0 on top, or algebraic, with rank 1 at the bottom.")]
pub struct Arguments {
    /// The board. With `-`, or with neither this nor --size, standard input
    file: Option<PathBuf>,
    /// The size. With no FILE, start from an empty board
    #[arg(long, value_name = "N", value_parser = whole_number::<usize>, allow_negative_numbers = true)]
    size: Option<usize>,
    /// Add a queen
    #[arg(long, value_name = "SQ", allow_hyphen_values = true)]
    queen: Vec<String>,
    /// Keep queens off a square
    #[arg(long, value_name = "SQ", allow_hyphen_values = true)]
    block: Vec<String>,
    /// List every completion
    #[arg(long)]
    all: bool,
    /// List up to K completions
    #[arg(long, value_name = "K", value_parser = positive, allow_negative_numbers = true)]
    limit: Option<usize>,
    /// Give up after this long, keeping the boards printed so far
    #[arg(long, value_name = "SECONDS", value_parser = seconds, allow_negative_numbers = true)]
    timeout: Option<Duration>,
    /// How to write the boards [default: stars, or columns above N = 64]
    #[arg(long, value_name = "F", value_parser = format_name())]
    format: Option<Format>,
}

pub fn run(arguments: &Arguments) -> Result<Status> {
    let board = puzzle(arguments)?;
    Limit::Completion.check(board.n())?;
    let format = format_for(board.n(), arguments.format)?;
    let limit = arguments
        .limit
        .unwrap_or(if arguments.all { usize::MAX } else { 1 });
    let start = Instant::now();
    let late = || {
        arguments
            .timeout
            .is_some_and(|most| start.elapsed() >= most)
    };

    // Only the search for one completion can fall back on the heuristic.
    let mut listing = (limit > 1).then(|| board.completions()).transpose()?;
    let mut search = || match &mut listing {
        Some(completions) => completions.next_until(late),
        None => board.complete_until(late),
    };
    let searching = Indicator::new("Searching");
    let mut failure: Option<Error> = None;
    let next = || {
        searching.during(&mut search).unwrap_or_else(|error| {
            failure = Some(error);
            None
        })
    };
    let mut found = std::iter::from_fn(next).take(limit).fuse();
    // An empty `[]` or `No solution!` would claim what a search that gave up does not know.
    let printed = match found.next() {
        Some(first) => print_boards(format, [first].into_iter().chain(found))?,
        None if failure.is_some() => 0,
        None => print_boards(format, [])?,
    };
    drop(searching);

    match failure {
        Some(Error::Stopped) => bail!(
            "ran out of time after {}, and the rest is undecided; give a longer --timeout",
            counted(printed, "completion")
        ),
        Some(error) => return Err(error.into()),
        None => {}
    }
    if printed == 0 {
        board.attacks().take(100).for_each(note);
        note(match board.attacking_pairs() {
            0 => "There is no completion.".to_owned(),
            pairs => format!(
                "There is no completion: the given queens make {}.",
                counted(pairs, "attacking pair")
            ),
        });
    } else if printed != limit as u64 {
        note(format_args!("{}.", counted(printed, "completion")));
    } else if arguments.limit.is_some() {
        note(format_args!(
            "Stopped at {}.",
            counted(printed, "completion")
        ));
    }
    Ok(Status::from(printed > 0))
}

fn puzzle(arguments: &Arguments) -> Result<Board> {
    Limit::Completion.check(arguments.size.unwrap_or(0))?;
    let mut board = match (&arguments.file, arguments.size) {
        (None, Some(n)) => {
            note(format_args!(
                "Starting from an empty {n}×{n} board. To pipe one in, give - as FILE."
            ));
            Board::new(n)?
        }
        (file, size) => {
            let reading = input::boards(file.as_deref(), size)?;
            note(input::how_read(&reading));
            reading.into_only()?.into_board()
        }
    };
    let n = board.n();
    let mut named: BTreeSet<Square> = BTreeSet::new();
    for text in &arguments.queen {
        let queen = square(text, n).with_context(|| format!("--queen {text}"))?;
        if !named.insert(queen) {
            note(format_args!(
                "--queen {text}: {queen} is given twice, and counts once."
            ));
        }
        board = board
            .with_queen(queen)
            .with_context(|| format!("--queen {text}"))?;
    }
    for text in &arguments.block {
        let added = square(text, n).and_then(|square| Ok(board.with_blocked(square)?));
        board = added.with_context(|| format!("--block {text}"))?;
    }
    Ok(board)
}

fn square(text: &str, n: usize) -> Result<Square> {
    let bare = text.trim().trim_matches(['(', ')', '[', ']']);
    let algebraic = || {
        let entry = Board::read_all(bare, Some(n)).ok()?.into_only().ok()?;
        let only = entry.board().queens().exactly_one().ok();
        only.filter(|_| entry.notation() == Notation::Algebraic)
    };
    bare.parse().ok().or_else(algebraic).with_context(|| {
        format!(
            "it is no square, or is off the {n}×{n} board; \
             write row,column from 0, as in 3,1, or algebraic, as in b4"
        )
    })
}
