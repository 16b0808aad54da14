//! Runs the stages in order, and stops at the first that fails. With a number, runs that stage alone.

use std::{env, io};

use crate::apart::{Job, Run};
use crate::failure::Failure;
use crate::plan::{LAST_REQUIRED, MARKING_VARIABLE};
use crate::stages::STAGES;

/// Editors and scripts pass these to every Rust test, each with a value.
const OPTIONS_WITH_VALUE: [&str; 4] = ["--test-threads", "--color", "--format", "-Z"];
const MOST_LINES_OF_CALLS: usize = 20;

/// Whether the stages passed.
pub fn run(arguments: &[&str]) -> io::Result<bool> {
    match chosen_stage(arguments)? {
        Some(number) if env::var_os(MARKING_VARIABLE).is_some() => for_marking(number),
        Some(number) => alone(number),
        None => in_order(),
    }
}

fn chosen_stage(arguments: &[&str]) -> io::Result<Option<usize>> {
    let (mut arguments, mut chosen) = (arguments.iter(), None);
    while let Some(argument) = arguments.next() {
        if OPTIONS_WITH_VALUE.contains(argument) {
            arguments.next();
        } else if !argument.starts_with('-') {
            let last = STAGES.len();
            let number = argument.parse().ok();
            let number = number.filter(|n| chosen.is_none() && (1..=last).contains(n));
            let advice = format!("give one stage from 1 to {last}, as in `cargo test -- 5`.");
            chosen = Some(number.ok_or(io::Error::other(advice))?);
        }
    }
    Ok(chosen)
}

/// Runs one stage. If the tree of calls shows a classic mistake, that mistake replaces the hint,
/// because the calls are better evidence than the answers.
fn run_stage(number: usize) -> io::Result<Run> {
    let mut run = Job::Stage(number).run_apart()?;
    if let Some((failure, mistake)) = run.failure.as_mut().zip(run.tree.mistake()) {
        failure.hint = mistake;
    }
    Ok(run)
}

fn in_order() -> io::Result<bool> {
    for (number, stage) in (1..).zip(&STAGES) {
        let run = run_stage(number)?;
        match &run.failure {
            None => println!("Stage {number} passed: {}", stage.title),
            Some(_) if run.is_todo && number > LAST_REQUIRED => println!(
                "Stage {number} is optional: {}\n\n{}",
                stage.title, stage.to_begin
            ),
            Some(failure) => {
                println!("Stage {number} is next: {}\n", stage.title);
                explain(number, &run, failure);
                return Ok(false);
            }
        }
    }
    println!("\nThe lab is done. `cargo run -- 6` prints your boards.");
    Ok(true)
}

fn alone(number: usize) -> io::Result<bool> {
    let (title, run) = (STAGES[number - 1].title, run_stage(number)?);
    let Some(failure) = &run.failure else {
        println!("Stage {number} passed: {title}");
        return Ok(true);
    };
    println!("Stage {number} failed: {title}\n");
    explain(number, &run, failure);
    if number > 1 {
        println!("The fault may be in an earlier stage instead. `cargo test` tries those first.\n");
    }
    Ok(false)
}

/// Prints three fields with tabs between them: the result, the functions that ran, and the fault.
fn for_marking(number: usize) -> io::Result<bool> {
    let run = run_stage(number)?;
    let used = run.used.join(" ");
    match &run.failure {
        None => println!("passed\t{used}\t"),
        Some(failure) => {
            let result = if run.is_todo {
                "todo"
            } else if run.has_vanished {
                "vanished"
            } else {
                "failed"
            };
            println!("{result}\t{used}\t{} {}", run.call, failure.in_one_line());
        }
    }
    Ok(true)
}

fn explain(number: usize, run: &Run, failure: &Failure) {
    if !run.printed.is_empty() {
        println!("{}", run.what_it_printed());
    }
    println!("{} {}\n", run.call, failure.what_was_seen());
    // Below a `todo!` that is reached at once, there are no calls to read.
    let is_unwritten = run.is_todo && run.tree.entries.len() <= 1;
    if STAGES[number - 1].shows_calls && !is_unwritten && !run.tree.entries.is_empty() {
        let lines = run.tree.first_lines(MOST_LINES_OF_CALLS);
        println!("Your calls:\n\n    {}\n", lines.join("\n    "));
    }
    println!("Hint: {}\n", failure.hint.replace('\n', "\n      "));
}
