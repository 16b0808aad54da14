use anyhow::{Result, ensure};
use clap::{Args, ValueEnum};
use itertools::{Either, Itertools};
use queens::{Format, Limit, Placement, Solution, Symmetry};

use crate::Status;
use crate::terminal::input;
use crate::terminal::output::{counted, note, print_boards, to_stdout};
use crate::terminal::values::{format_name, positive, whole_number};

const LARGEST_AUTO_SET: usize = 10;

/// From here on even the unique solutions overfill a picture, and finding that out can be slow.
const FIRST_TOO_MANY_FOR_SVG: usize = 12;

/// List the solutions of an N×N board
#[derive(Args)]
#[command(after_help = "Examples:
  queens solve 8 --unique --format unicode
  echo 5 | queens solve --format java")]
pub struct Arguments {
    /// The size of the board. It may be piped in; with none at all, a short demo
    #[arg(value_parser = whole_number::<usize>, allow_negative_numbers = true)]
    n: Option<usize>,
    /// How to write the boards
    #[arg(long, value_name = "F", default_value = "stars", value_parser = format_name())]
    format: Format,
    /// Stop after K boards
    #[arg(long, value_name = "K", value_parser = positive, allow_negative_numbers = true)]
    limit: Option<usize>,
    /// Leave out boards that are a turn or reflection of an earlier one
    #[arg(long)]
    unique: bool,
    /// `auto` takes sets up to N = 10 and backtracking above. All print the same
    #[arg(long, default_value = "auto")]
    solver: Solver,
}

#[derive(Clone, Copy, PartialEq, Eq, ValueEnum)]
enum Solver {
    Auto,
    Sets,
    Backtrack,
}

impl Solver {
    fn uses_sets(self, n: usize) -> bool {
        self == Self::Sets || (self == Self::Auto && n <= LARGEST_AUTO_SET)
    }
}

pub fn run(arguments: &Arguments) -> Result<Status> {
    let size = match arguments.n {
        None => input::piped_size()?,
        given => given,
    };
    match size {
        Some(n) => solve(n, arguments)?,
        None => demo(arguments)?,
    }
    Ok(Status::Yes)
}

fn solve(n: usize, arguments: &Arguments) -> Result<()> {
    let format = arguments.format;
    let limit = arguments.limit.unwrap_or(usize::MAX);
    Limit::Listing.check(n)?;
    if format == Format::Svg && n >= FIRST_TOO_MANY_FOR_SVG {
        Limit::SvgBoards.check(limit)?;
    }
    let boards = all_solutions(n, arguments.solver)?
        .filter(|board| !arguments.unique || *board == board.canonical())
        .take(limit);
    if format == Format::Java {
        // The Java program fills columns where we fill rows, and prints no summary.
        print_boards(format, boards.map(|b| b.transformed(Symmetry::Transpose)))?;
        return Ok(());
    }
    let printed = if format == Format::Stars && arguments.solver.uses_sets(n) {
        print_with_show(boards)?
    } else {
        print_boards(format, boards)?
    };
    let noun = if arguments.unique {
        "unique solution"
    } else {
        "solution"
    };
    let found = counted(printed, noun);
    match printed {
        0 => note(format_args!("There is no solution for n = {n}.")),
        _ if printed == limit as u64 => note(format_args!("Stopped at {found} for n = {n}.")),
        _ => note(format_args!("{found} for n = {n}.")),
    }
    Ok(())
}

fn all_solutions(n: usize, solver: Solver) -> Result<impl Iterator<Item = Solution>> {
    if solver.uses_sets(n) {
        let boards: Vec<Solution> = queens::queens(n)?
            .iter()
            .map(Solution::try_from)
            .try_collect()?;
        Ok(Either::Left(boards.into_iter()))
    } else {
        Ok(Either::Right(queens::solutions(n)?))
    }
}

/// The bytes of [`Format::Stars`], drawn as the Scala program draws them.
fn print_with_show(boards: impl Iterator<Item = Solution>) -> Result<u64> {
    to_stdout(|out| {
        let mut printed = 0;
        for placed in boards.map(Placement::from) {
            // A drawing starts with a blank line, which the first board does without.
            let skipped = usize::from(printed == 0);
            for line in queens::show(&placed).lines().skip(skipped) {
                writeln!(out, "{line}")?;
            }
            printed += 1;
        }
        Ok(printed)
    })
}

fn demo(arguments: &Arguments) -> Result<()> {
    ensure!(
        !arguments.unique && arguments.limit.is_none(),
        "--unique and --limit need a size, as in `queens 8 --unique`"
    );
    let boards = all_solutions(8, arguments.solver)?.collect_vec();
    let count = boards.len();
    let first = boards.into_iter().take(1);
    let tour = format!(
        "
Eight queens, and none attacks another: one of {count} solutions. Try next:

  queens 6 --format unicode   all solutions of a 6×6 board
  queens trace 4              follow the recursion, step by step
  queens count 16             count 16×16 without listing (more in --help)"
    );
    if arguments.format == Format::Stars {
        print_with_show(first)?;
        return to_stdout(|out| writeln!(out, "{tour}"));
    }
    print_boards(arguments.format, first)?;
    // Another format may be meant for a program.
    tour.lines().for_each(note);
    Ok(())
}
