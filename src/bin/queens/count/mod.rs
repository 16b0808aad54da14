//! `queens count`, and `queens merge`, which adds up the records of its shards.

pub mod merge;
mod record;

use std::num::NonZero;
use std::ops::ControlFlow;

use anyhow::Result;
use clap::Args;
use queens::{Counter, Progress};

use crate::Status;
use crate::terminal::output::to_stdout;
use crate::terminal::progress::Indicator;
use crate::terminal::values::{positive, whole_number};
use record::Record;

/// Print the number of solutions
#[derive(Args)]
#[command(after_help = "Examples:
  queens count 16
  queens count 22 --shard 3/100 >> shards.jsonl")]
pub struct Arguments {
    /// The size of the board
    #[arg(value_parser = whole_number::<usize>, allow_negative_numbers = true)]
    n: usize,
    /// Count turns and reflections of a solution as one. For shards, give it to `merge`
    #[arg(long, conflicts_with = "shard")]
    unique: bool,
    /// How many threads to use [default: one for each core]
    #[arg(long, value_name = "T", value_parser = positive, allow_negative_numbers = true)]
    threads: Option<usize>,
    /// Count only part I (from 1) of M, and print a record for `queens merge`
    #[arg(long, value_name = "I/M", value_parser = shard)]
    shard: Option<(usize, NonZero<usize>)>,
}

fn shard(text: &str) -> Result<(usize, NonZero<usize>), String> {
    let numbers = text
        .split_once('/')
        .and_then(|(i, m)| i.trim().parse().ok().zip(m.trim().parse().ok()));
    numbers
        .filter(|&(index, shards): &(usize, NonZero<usize>)| (1..=shards.get()).contains(&index))
        .ok_or_else(|| "write I/M in whole numbers, with I from 1 to M, as in 3/8".to_owned())
}

pub fn run(
    &Arguments {
        n,
        unique,
        threads,
        shard,
    }: &Arguments,
) -> Result<Status> {
    let indicator = Indicator::new("Counting");
    let counter =
        Counter::new(n)
            .threads(threads.unwrap_or(0))
            .on_progress(|progress: Progress| {
                indicator.advance(progress.fraction());
                ControlFlow::Continue(())
            });
    let count = indicator.during(|| match shard {
        Some((index, shards)) => counter.count_shard(index, shards),
        None if unique => counter.count_unique(),
        None => counter.count(),
    })?;
    let line = match shard {
        Some((index, shards)) => Record::new(n, index, shards.get(), count).to_line()?,
        None => format!("{count}\n"),
    };
    // One write, so that workers which append to one file do not interleave.
    to_stdout(|out| out.write_all(line.as_bytes()))?;
    Ok(Status::Yes)
}
