//! `queens merge`: reads records into a `ledger`, then prints the total or what is missing.

mod ledger;
mod scan;

use std::path::PathBuf;

use anyhow::{Context, Result, ensure};
use clap::Args;
use itertools::Itertools;
use queens::Counter;

use crate::Status;
use crate::count::record::Job;
use crate::terminal::input;
use crate::terminal::output::{counted, note, to_stdout};
use crate::terminal::progress::Indicator;
use ledger::Ledger;

const MOST_COMMANDS: usize = 1_000;

/// Add up the records that `count --shard` printed
#[derive(Args)]
#[command(after_help = "Examples:
  queens merge shards.jsonl
  queens merge results/*.jsonl --unique")]
pub struct Arguments {
    /// Files of records, in any order. With none, or `-`, standard input
    #[arg(value_name = "FILE")]
    files: Vec<PathBuf>,
    /// Count turns and reflections of a solution as one
    #[arg(long)]
    unique: bool,
}

pub fn run(arguments: &Arguments) -> Result<Status> {
    let mut ledger = Ledger::default();
    let mut torn = false;
    for file in arguments
        .files
        .iter()
        .map(|file| Some(file.as_path()))
        .pad_using(1, |_| None)
    {
        let (name, bytes) = input::read(file)?;
        torn |= scan::enter(&name, &bytes, &mut ledger)?;
    }
    let Some(job) = ledger.job() else {
        ensure!(
            torn,
            "there is no shard record here; `queens count N --shard I/M` prints one"
        );
        note("No record is whole, so every shard is missing.");
        return Ok(Status::No);
    };
    let Some(mut total) = ledger.total()? else {
        report_missing(job, &ledger);
        return Ok(Status::No);
    };
    if arguments.unique {
        let unique = Indicator::new("Counting symmetric solutions")
            .during(|| Counter::new(job.n).unique_from_total(total))?;
        total = unique
            .context("the total fails the symmetry check, so a record is wrong; count again")?;
    }
    to_stdout(|out| writeln!(out, "{total}"))?;
    note(format_args!(
        "Merged {} for n = {}.",
        counted(job.shards, "shard"),
        job.n
    ));
    Ok(Status::Yes)
}

fn report_missing(Job { n, shards, split }: &Job, ledger: &Ledger) {
    let missing = ledger.missing();
    let ranges = missing
        .iter()
        .map(|range| match (range.start(), range.end()) {
            (first, last) if first == last => first.to_string(),
            (first, last) => format!("{first}-{last}"),
        });
    let count = shards - ledger.len();
    note(format_args!(
        "Missing {} of {shards}: {}",
        counted(count, "shard"),
        ranges.format(",")
    ));
    if split != Counter::SPLIT {
        note(format_args!(
            "Run them with the release that wrote the others, whose split is {split}."
        ));
        return;
    }
    for shard in missing.into_iter().flatten().take(MOST_COMMANDS) {
        note(format_args!("queens count {n} --shard {shard}/{shards}"));
    }
    if count > MOST_COMMANDS {
        note(format_args!("and {} more", count - MOST_COMMANDS));
    }
}
