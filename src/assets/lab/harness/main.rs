//! The lab's program, and no part of the lab itself: you need not read this folder.
//!
//! It prints your boards, prints your calls, and runs the stages for `cargo test`.

mod apart;
mod board;
mod boards;
mod calling;
mod calls;
mod depth_first;
mod failure;
mod fingerprint;
mod flaw;
mod job;
mod levels;
mod mistake;
mod output;
mod panics;
mod picture;
#[allow(dead_code)]
mod plan;
mod recursion;
#[allow(dead_code)]
mod report;
mod safety;
mod stages;
mod symmetry;
mod testing;
mod tree;
mod true_path;
#[macro_use]
mod watch;

// The files of `src` once more, with the watched copy of the solver. A student may add methods to
// `Placement`, which works only within one crate.
#[path = "../src/ask.rs"]
mod ask;
#[allow(dead_code)]
#[path = "../src/placement.rs"]
mod placement;
include!(concat!(env!("OUT_DIR"), "/module.rs"));

use std::io::{self, ErrorKind};
use std::process::ExitCode;

use itertools::Itertools;

use job::{Job, Recursion};

/// The set solver holds a whole level in memory, and each size takes about five times the last.
const LARGEST: usize = 12;
/// The exit status of any Rust test that fails, and of any Rust program that panics.
const FAILED: u8 = 101;
const NOT_RUN: u8 = 2;

fn main() -> ExitCode {
    match run() {
        Ok(true) => ExitCode::SUCCESS,
        Ok(false) => ExitCode::from(FAILED),
        Err(error) if error.kind() == ErrorKind::BrokenPipe => ExitCode::SUCCESS,
        Err(error) => {
            eprintln!("error: {error}");
            ExitCode::from(NOT_RUN)
        }
    }
}

/// Whether all went well with the student's code.
fn run() -> io::Result<bool> {
    if let Some(job) = Job::of_this_process() {
        return job.run_here().map(|()| false);
    }
    let arguments = std::env::args_os().skip(1);
    let arguments = arguments
        .map(|text| text.to_string_lossy().into_owned())
        .collect_vec();
    match arguments.iter().map(String::as_str).collect_vec()[..] {
        [plan::STAGES_ARGUMENT, ref rest @ ..] => testing::run(rest),
        [n, "--calls", name] | ["--calls", name, n] => calls::print(recursion(name)?, size(n)?),
        [n] => boards::print(size(n)?).map(|()| true),
        _ => Err(usage()),
    }
}

fn size(text: &str) -> io::Result<usize> {
    let size = text.parse().ok().filter(|n| (1..=LARGEST).contains(n));
    size.ok_or_else(usage)
}

fn recursion(name: &str) -> io::Result<Recursion> {
    Recursion::named(name).ok_or_else(usage)
}

fn usage() -> io::Error {
    io::Error::other(format!(
        "give one size from 1 to {LARGEST}, as in `cargo run -- 6`. To see your calls, add \
         `--calls place_queens`, `--calls backtrack` or `--calls first_solution`."
    ))
}
