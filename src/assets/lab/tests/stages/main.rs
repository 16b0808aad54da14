//! Runs the stages in order, and stops at the first that fails.

mod board;
mod checks;
mod failure;
mod fingerprint;
mod flaw;
mod output;
mod safety;

use std::process::{self, Command, ExitCode, Stdio};
use std::time::Duration;
use std::{env, panic, thread};

use checks::{Stage, STAGES};
use failure::{catching, is_todo, Failure};
use output::{exit_with, listen, Heard};

/// Ample for a right answer, and far too short to find every solution in stage 7.
const PATIENCE: Duration = Duration::from_secs(10);

/// How a stage's process ends. Any other status is a crash.
const PASSED: i32 = 0;
const FAILED: i32 = 101;
const LEFT_OUT: i32 = 11;
const TOO_SLOW: i32 = 12;

fn main() -> ExitCode {
    if let Ok(number) = env::var("QUEENS_LAB_STAGE") {
        process::exit(run(number.parse().expect("a stage's number")));
    }
    for (number, stage) in (1..).zip(&STAGES) {
        let (status, heard) = run_apart(number);
        match status {
            Some(PASSED) => println!("Stage {number} passed: {}", stage.title),
            Some(LEFT_OUT) => println!(
                "Stage {number} is optional: {}\n\n{}",
                stage.title, stage.to_begin
            ),
            _ => {
                println!("Stage {number} is next: {}\n", stage.title);
                explain(&heard);
                if status == Some(TOO_SLOW) && !heard.printed.is_empty() {
                    println!("Printing is slow too: first take out each `dbg!` and `println!`.\n");
                }
                return ExitCode::from(FAILED as u8);
            }
        }
    }
    println!("\nThe lab is done. `cargo run -- 6` prints your boards.");
    ExitCode::SUCCESS
}

/// A recursion without end kills its process, so each stage gets one of its own.
fn run_apart(number: usize) -> (Option<i32>, Heard) {
    let mut child = Command::new(env::current_exe().expect("the tests' own path"))
        .env("QUEENS_LAB_STAGE", number.to_string())
        .stdout(Stdio::piped())
        .stderr(Stdio::piped())
        .spawn()
        .expect("a process for the stage");
    let errors = child.stderr.take().unwrap();
    let errors = thread::spawn(|| listen(errors));
    let mut heard = listen(child.stdout.take().unwrap());
    heard.printed.extend(errors.join().unwrap().printed);
    (child.wait().expect("the stage's end").code(), heard)
}

fn explain(heard: &Heard) {
    if !heard.printed.is_empty() {
        let lines = heard.printed.join("\n    ");
        println!("{} printed:\n\n    {lines}\n", heard.call);
    }
    if heard.report.is_empty() {
        println!("{}\n", Failure::crash(&heard.call));
    } else {
        println!("{}\n", heard.report);
    }
}

fn run(number: usize) -> i32 {
    let stage: &Stage = &STAGES[number - 1];
    thread::spawn(move || {
        thread::sleep(PATIENCE);
        let seen = format!("gave no answer in {PATIENCE:?}.");
        exit_with(Failure::new(seen, stage.if_slow), TOO_SLOW);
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
    exit_with(failure, FAILED)
}
