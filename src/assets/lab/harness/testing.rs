//! Runs the stages in order, and stops at the first that fails. With a number, runs that stage alone.

use std::{env, io};

use crate::apart::Run;
use crate::failure::Failure;
use crate::job::Job;
use crate::plan::{LAST_REQUIRED, MARKING_VARIABLE};
use crate::report::{Ending, Report};
use crate::stages::STAGES;

/// Editors and scripts pass these to every Rust test, each with a value.
const OPTIONS_WITH_VALUE: [&str; 4] = ["--test-threads", "--color", "--format", "-Z"];
const MOST_LINES_OF_CALLS: usize = 20;

/// Whether the stages passed.
pub fn run(arguments: &[&str]) -> io::Result<bool> {
    let passed = match chosen_stage(arguments)? {
        Some(number) if env::var_os(MARKING_VARIABLE).is_some() => return for_marking(number),
        Some(number) => alone(number)?,
        None => in_order()?,
    };
    if let Some(objection) = crate::OBJECTION {
        println!(
            "\nYour solver could not be marked as it is: {objection}.\n\
             Take that out, or write it plainly, before you hand it in.\n"
        );
    }
    Ok(passed)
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
    let mut run = Run::of(Job::Stage(number))?;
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
            Some(failure) if is_todo(failure) && number > LAST_REQUIRED => println!(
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

fn for_marking(number: usize) -> io::Result<bool> {
    let run = run_stage(number)?;
    let passed = Failure::new("", "").ending_as(Ending::Passed);
    let failure = run.failure.unwrap_or(passed);
    let report = Report {
        ending: failure.ending,
        used: run.used,
        call: run.call,
        seen: failure.seen,
        hint: failure.hint,
    };
    println!("{}", report.to_line());
    Ok(true)
}

fn is_todo(failure: &Failure) -> bool {
    matches!(failure.ending, Ending::Todo(_))
}

fn explain(number: usize, run: &Run, failure: &Failure) {
    if !run.printed.is_empty() {
        println!("{}", run.what_it_printed());
    }
    println!("{} {}\n", run.call, failure.what_was_seen());
    // Below a `todo!` that is reached at once, there are no calls to read.
    let is_unwritten = is_todo(failure) && run.tree.entries.len() <= 1;
    if STAGES[number - 1].shows_calls && !is_unwritten && !run.tree.entries.is_empty() {
        let lines = run.tree.first_lines(MOST_LINES_OF_CALLS);
        println!("Your calls:\n\n    {}\n", lines.join("\n    "));
    }
    println!("Hint: {}\n", failure.hint.replace('\n', "\n      "));
}
