//! Runs the stages in order, and stops at the first that fails. With a number, runs that stage alone.

mod apart;
mod board;
mod depth_first;
mod failure;
mod fingerprint;
mod flaw;
mod levels;
mod mistake;
mod output;
mod panics;
mod picture;
mod recursion;
mod safety;
mod stages;
mod symmetry;

use std::process::ExitCode;
use std::{env, io};

use apart::Stopped;
use stages::{LAST_REQUIRED, STAGES};

/// The exit status of any Rust test that fails.
const FAILED: u8 = 101;
const NOT_RUN: u8 = 2;
/// `queens lab --mark` sets this.
const MARKING_VARIABLE: &str = "QUEENS_LAB_MARKING";
/// Editors and scripts pass these to every Rust test, each with a value.
const OPTIONS_WITH_VALUE: [&str; 4] = ["--test-threads", "--color", "--format", "-Z"];

fn main() -> ExitCode {
    match run() {
        Ok(true) => ExitCode::SUCCESS,
        Ok(false) => ExitCode::from(FAILED),
        Err(error) => {
            eprintln!("Cannot run the stages: {error}");
            ExitCode::from(NOT_RUN)
        }
    }
}

fn run() -> io::Result<bool> {
    if let Some(stage) = apart::own_stage() {
        return apart::run_here(stage).map(|()| false);
    }
    if env::var_os(MARKING_VARIABLE).is_some() {
        return for_marking();
    }
    if !recursion::can_be_seen() {
        println!("This build is optimised, so the tests cannot tell a recursion from a loop.\n");
    }
    match chosen_stage()? {
        Some(number) => alone(number),
        None => in_order(),
    }
}

fn chosen_stage() -> io::Result<Option<usize>> {
    let mut arguments = env::args_os().map(|text| text.to_string_lossy().into_owned());
    let mut chosen = None;
    arguments.next();
    while let Some(argument) = arguments.next() {
        if OPTIONS_WITH_VALUE.contains(&argument.as_str()) {
            arguments.next();
        } else if !argument.starts_with('-') {
            let number = argument.parse().ok();
            let number = number.filter(|n| chosen.is_none() && (1..=STAGES.len()).contains(n));
            let advice = "give one stage from 1 to 8, as in `cargo test -- 5`.";
            chosen = Some(number.ok_or(io::Error::other(advice))?);
        }
    }
    Ok(chosen)
}

fn in_order() -> io::Result<bool> {
    for (number, stage) in (1..).zip(&STAGES) {
        match apart::run(number)? {
            None => println!("Stage {number} passed: {}", stage.title),
            Some(stopped) if stopped.is_todo && number > LAST_REQUIRED => println!(
                "Stage {number} is optional: {}\n\n{}",
                stage.title, stage.to_begin
            ),
            Some(stopped) => {
                println!("Stage {number} is next: {}\n", stage.title);
                explain(&stopped);
                return Ok(false);
            }
        }
    }
    println!("\nThe lab is done. `cargo run -- 6` prints your boards.");
    Ok(true)
}

fn alone(number: usize) -> io::Result<bool> {
    let title = STAGES[number - 1].title;
    let Some(stopped) = apart::run(number)? else {
        println!("Stage {number} passed: {title}");
        return Ok(true);
    };
    println!("Stage {number} failed: {title}\n");
    explain(&stopped);
    if number > 1 {
        println!("The fault may be in an earlier stage instead. `cargo test` tries those first.\n");
    }
    Ok(false)
}

/// Runs every stage, and prints a line for each: its result, a tab, and the fault.
fn for_marking() -> io::Result<bool> {
    for number in 1..=STAGES.len() {
        match apart::run(number)? {
            None => println!("passed\t"),
            Some(stopped) => {
                let result = if stopped.is_todo { "todo" } else { "failed" };
                println!(
                    "{result}\t{} {}",
                    stopped.call,
                    stopped.failure.in_one_line()
                );
            }
        }
    }
    Ok(true)
}

fn explain(stopped: &Stopped) {
    let call = &stopped.call;
    if !stopped.printed.is_empty() {
        let lines = stopped.printed.join("\n    ");
        println!("{call} printed:\n\n    {lines}\n");
    }
    println!("{call} {}\n", stopped.failure);
}
