//! The `queens` command: one file a subcommand, with `input`, `output` and `values` in common.

mod draw;
mod input;
mod output;
mod solve;
mod trace;
mod values;

use std::env;
use std::io;
use std::process::ExitCode;

use anyhow::Result;
use clap::{Parser, Subcommand};

use output::{escape_controls, note};

/// Place N queens on an N×N board so that none attacks another.
#[derive(Parser)]
#[command(
    version,
    args_conflicts_with_subcommands = true,
    after_help = "Examples:
  queens                     a short demo
  queens 8                   all 92 boards of 8×8 (the same as `queens solve 8`)
  queens trace 4             follow the recursion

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
}

/// How a command that ran to its end came out.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Answer {
    Yes,
    #[expect(dead_code)]
    No,
}

fn main() -> ExitCode {
    match run() {
        Ok(Answer::Yes) => ExitCode::SUCCESS,
        Ok(Answer::No) => ExitCode::from(1),
        Err(error) if is_closed_pipe(&error) => ExitCode::SUCCESS,
        Err(error) => {
            note(format_args!("error: {error:#}"));
            ExitCode::from(2)
        }
    }
}

fn run() -> Result<Answer> {
    let cli = parse_arguments()?;
    match cli.command.unwrap_or(Command::Solve(cli.solve)) {
        Command::Solve(arguments) => solve::run(&arguments),
        Command::Trace(arguments) => trace::run(&arguments),
    }
}

fn parse_arguments() -> Result<Cli> {
    let error = match Cli::try_parse() {
        Ok(cli) => return Ok(cli),
        Err(error) => error,
    };
    // clap quotes arguments as they are, so let it complain about escaped ones.
    let escaped = env::args_os().map(|argument| escape_controls(&argument.to_string_lossy()));
    let error = Cli::try_parse_from(escaped).err().unwrap_or(error);
    if !error.use_stderr() {
        error.print()?;
        std::process::exit(0);
    }
    error.exit()
}

fn is_closed_pipe(error: &anyhow::Error) -> bool {
    error
        .downcast_ref::<io::Error>()
        .is_some_and(|error| error.kind() == io::ErrorKind::BrokenPipe)
}
