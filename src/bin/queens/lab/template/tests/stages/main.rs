//! Runs the stages in order, and stops at the first that fails.

mod board;
mod checks;
mod failure;
mod fingerprint;
mod flaw;
mod safety;

use std::process::{self, Command, ExitCode};
use std::time::Duration;
use std::{env, panic, thread};

use checks::{Stage, STAGES};
use failure::{catching, is_todo, Failure};

/// Ample for a right answer, and far too short to find every solution in stage 7.
const PATIENCE: Duration = Duration::from_secs(10);

/// How a stage's process ends. Any other status is a crash.
const PASSED: i32 = 0;
const FAILED: i32 = 101;
const LEFT_OUT: i32 = 11;

fn main() -> ExitCode {
    if let Ok(number) = env::var("QUEENS_LAB_STAGE") {
        process::exit(run(number.parse().expect("a stage's number")));
    }
    for (number, stage) in (1..).zip(&STAGES) {
        // A recursion without end kills its process, so each stage gets one of its own.
        let status = Command::new(env::current_exe().expect("the tests' own path"))
            .env("QUEENS_LAB_STAGE", number.to_string())
            .status()
            .expect("a process for the stage");
        match status.code() {
            Some(PASSED) => println!("Stage {number} passed: {}", stage.title),
            Some(LEFT_OUT) => println!(
                "Stage {number} is optional: {}\n\n{}",
                stage.title, stage.to_begin
            ),
            Some(FAILED) => return ExitCode::from(FAILED as u8),
            _ => {
                report(number, &Failure::crash());
                return ExitCode::from(FAILED as u8);
            }
        }
    }
    println!("\nThe lab is done. `cargo run -- 6` prints your boards.");
    ExitCode::SUCCESS
}

fn run(number: usize) -> i32 {
    let stage: &Stage = &STAGES[number - 1];
    thread::spawn(move || {
        thread::sleep(PATIENCE);
        let seen = format!("gave no answer in {PATIENCE:?}.");
        report(number, &Failure::new(seen, stage.if_slow));
        process::exit(FAILED);
    });
    panic::set_hook(Box::new(|info| failure::note_panic(info.to_string())));
    let failure = match catching(stage.check) {
        Ok(Ok(())) => return PASSED,
        Ok(Err(failure)) => failure,
        Err(panic) if !is_todo(&panic) => {
            Failure::panic(&panic, "What should stop it before that?")
        }
        Err(_) if number == STAGES.len() => return LEFT_OUT,
        Err(_) => Failure::new("reached a `todo!` in src/solver.rs.", stage.to_begin),
    };
    report(number, &failure);
    FAILED
}

fn report(number: usize, failure: &Failure) {
    let title = STAGES[number - 1].title;
    println!("Stage {number} is next: {title}\n\n{failure}\n");
}
