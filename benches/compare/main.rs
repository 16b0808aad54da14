//! `cargo bench -- [SUITE]`. docs/performance.md has the suites, and how to add a peer.

mod race;

use std::env;

use race::{Entrant, race};

fn main() {
    let arguments: Vec<String> = env::args().skip(1).filter(|a| a != "--bench").collect();
    match arguments.iter().map(String::as_str).collect::<Vec<_>>()[..] {
        ["--job", job, argument] => println!("{}", run_job(job, argument)),
        // `cargo test --all-targets` runs this program too, without the flag.
        _ if env::args().all(|argument| argument != "--bench") => {}
        [] | ["list"] => list(),
        _ => panic!("the suites are: list"),
    }
}

fn run_job(job: &str, argument: &str) -> String {
    let n = || argument.parse::<usize>().expect("a size");
    match job {
        "queens" => queens::queens(n()).unwrap().len().to_string(),
        "solutions" => queens::solutions(n())
            .unwrap()
            .map(std::hint::black_box)
            .count()
            .to_string(),
        _ => panic!("no job is called {job}"),
    }
}

fn list() {
    let ours = ["solutions", "queens"].map(|job| Entrant::ours(job, 13));
    let entrants = ours.into_iter().chain(Entrant::peer("LIST_PEER", 13));
    race(
        "All solutions, n = 13",
        5,
        entrants.map(|e| e.expecting(73_712)),
    );
}
