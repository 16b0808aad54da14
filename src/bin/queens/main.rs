//! The `queens` command. `course` has the subcommands for a class, and `terminal` what all share.

mod complete;
mod count;
mod course;
mod find;
mod solve;
mod terminal;

use std::env;
use std::process::ExitCode;

use anyhow::{Result, bail};
use clap::error::{ContextKind, ErrorKind};
use clap::{CommandFactory, Parser, Subcommand};
use itertools::Itertools;

use count::merge;
use course::{check, lab, trace};
use terminal::output::{escape_controls, is_closed_pipe, note};

/// Place N queens on an N×N board so that none attacks another.
#[derive(Parser)]
#[command(
    version,
    args_conflicts_with_subcommands = true,
    after_help = "Examples:
  queens                     a short demo
  queens 8                   all 92 boards of 8×8 (the same as `queens solve 8`)
  queens trace 4             follow the recursion
  queens lab starter         write a lab for students
  queens count 16            only the number
  queens check board.txt     is it right, and if not, why?

Exit status: 0 done, 1 the answer is no, 2 bad input, a limit or an I/O error."
)]
struct Cli {
    #[command(subcommand)]
    command: Option<Command>,
    #[command(flatten)]
    solve: solve::Arguments,
}

#[derive(Subcommand)]
enum Command {
    Solve(solve::Arguments),
    Trace(trace::Arguments),
    Lab(lab::Arguments),
    Check(check::Arguments),
    Complete(complete::Arguments),
    Find(find::Arguments),
    Count(count::Arguments),
    Merge(merge::Arguments),
}

/// The exit status of a command that ran to its end.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Status {
    Yes,
    No,
    /// Some of the input was bad, and the report says why.
    BadInput,
}

impl From<bool> for Status {
    fn from(yes: bool) -> Self {
        if yes { Self::Yes } else { Self::No }
    }
}

fn main() -> ExitCode {
    match run() {
        Ok(Status::Yes) => ExitCode::SUCCESS,
        Ok(Status::No) => ExitCode::from(1),
        Ok(Status::BadInput) => ExitCode::from(2),
        Err(error) if is_closed_pipe(&error) => ExitCode::SUCCESS,
        Err(error) => {
            note(format_args!("error: {error:#}"));
            ExitCode::from(2)
        }
    }
}

fn run() -> Result<Status> {
    let cli = parse_arguments()?;
    match cli.command.unwrap_or(Command::Solve(cli.solve)) {
        Command::Solve(arguments) => solve::run(&arguments),
        Command::Trace(arguments) => trace::run(&arguments),
        Command::Lab(arguments) => lab::run(&arguments),
        Command::Check(arguments) => check::run(&arguments),
        Command::Complete(arguments) => complete::run(&arguments),
        Command::Find(arguments) => find::run(&arguments),
        Command::Count(arguments) => count::run(&arguments),
        Command::Merge(arguments) => merge::run(&arguments),
    }
}

fn parse_arguments() -> Result<Cli> {
    let error = match Cli::try_parse() {
        Ok(cli) => return Ok(cli),
        Err(error) => error,
    };
    let first = env::args_os().nth(1).unwrap_or_default();
    let first = first.to_string_lossy();
    let command = Cli::command();
    if first.starts_with(char::is_alphabetic)
        && first != "help"
        && command.find_subcommand(&*first).is_none()
    {
        let names = command
            .get_subcommands()
            .map(clap::Command::get_name)
            .join(", ");
        bail!(
            "'{first}' is not a whole number or a command; give a size such as 8, or one of: {names}"
        );
    }
    if error.kind() == ErrorKind::ArgumentConflict
        && let Some(extra) = error.get(ContextKind::InvalidSubcommand)
    {
        bail!(
            "unexpected argument '{extra}'; give one size, and put a command before its options, as in `queens solve 8 --unique`"
        );
    }
    // clap quotes arguments as they are, so let it complain about escaped ones.
    let escaped = env::args_os().map(|argument| escape_controls(&argument.to_string_lossy()));
    let error = Cli::try_parse_from(escaped).err().unwrap_or(error);
    if !error.use_stderr() {
        error.print()?;
        std::process::exit(0);
    }
    error.exit()
}
