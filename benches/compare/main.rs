//! `cargo bench -- [SUITE]`. docs/performance.md has the suites, and how to add a peer.

mod puzzles;
mod race;
mod textbook;

use std::env;
use std::hint::black_box;

use itertools::Itertools;
use queens::{Counter, PlacementSet};

use race::{Entrant, race};

fn main() {
    let arguments: Vec<String> = env::args().skip(1).filter(|a| a != "--bench").collect();
    match arguments.iter().map(String::as_str).collect::<Vec<_>>()[..] {
        ["--job", job, argument] => println!("{}", run_job(job, argument)),
        // `cargo test --all-targets` runs this program too, without the flag.
        _ if env::args().all(|argument| argument != "--bench") => {}
        [] => {
            list();
            set();
            find();
            count(&["16", "17", "18"]);
        }
        ["list"] => list(),
        ["find"] => find(),
        ["complete", folder] => complete("Every puzzle in answers.csv", folder),
        ["share", n, ref open @ ..] => share(n, open),
        ["band", n, first, last] => band(number(n), number(first), number(last)),
        ["set"] => set(),
        ["count", ref sizes @ ..] => count(sizes),
        _ => panic!(
            "the suites are: list, set, find, complete FOLDER, share N OPEN..., \
             band N FIRST LAST, count N..."
        ),
    }
}

fn run_job(job: &str, argument: &str) -> String {
    let n = || argument.parse::<usize>().expect("a size");
    match job {
        "queens" => queens::queens(n()).unwrap().len().to_string(),
        "solutions" => queens::solutions(n())
            .unwrap()
            .map(black_box)
            .count()
            .to_string(),
        "find_random" => black_box(queens::find_random(n(), 1).unwrap().unwrap())
            .n()
            .to_string(),
        "complete" => puzzles::solve_all(argument.as_ref()).to_string(),
        "rows differ first" => family([], [1; 6]).len().to_string(),
        "rows differ last" => family([1; 6], []).len().to_string(),
        "count, 1 thread" => Counter::new(n()).threads(1).count().unwrap().to_string(),
        "count, 2 threads" => Counter::new(n()).threads(2).count().unwrap().to_string(),
        "unit" => textbook::count(n()).to_string(),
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

/// Every order of eight columns, between rows that all the lists share.
fn family<const A: usize, const B: usize>(before: [usize; A], after: [usize; B]) -> PlacementSet {
    let list = |order: Vec<usize>| before.into_iter().chain(order).chain(after).collect();
    (0..8).permutations(8).map(list).collect()
}

fn set() {
    let jobs = ["rows differ first", "rows differ last"];
    let entrants = jobs.map(|job| Entrant::ours(job, 0).expecting(40_320));
    race("A set of 40,320 lists of 14 rows", 5, entrants);
}

fn find() {
    for n in [1_000_000, 10_000_000] {
        let ours = Entrant::ours("find_random", n).expecting(n);
        let entrants = [ours].into_iter().chain(Entrant::peer("FIND_PEER", n));
        race(&format!("One random solution, n = {n}"), 5, entrants);
    }
}

fn complete(title: &str, folder: &str) {
    let peer = Entrant::peer("COMPLETE_PEER", folder);
    let entrants = [Entrant::ours("complete", folder)].into_iter().chain(peer);
    race(title, 1, entrants);
}

fn share(n: &str, open_rows: &[&str]) {
    for open in open_rows {
        let folder = tempfile::tempdir().expect("a temporary folder");
        puzzles::write_share(number(n), number(open), folder.path());
        let title = format!("A random solution less {open} queens, n = {n}");
        complete(&title, &folder.path().to_string_lossy());
    }
}

fn band(n: usize, first: usize, last: usize) {
    let folder = tempfile::tempdir().expect("a temporary folder");
    puzzles::write_band(n, first..=last, folder.path());
    let title = format!("The formula's solution less rows {first} to {last}, n = {n}");
    complete(&title, &folder.path().to_string_lossy());
}

fn number(text: &str) -> usize {
    text.parse().expect("a number")
}

fn count(sizes: &[&str]) {
    /// OEIS A000170, from n = 15.
    const PUBLISHED: [u64; 7] = [
        2_279_184,
        14_772_512,
        95_815_104,
        666_090_624,
        4_968_057_848,
        39_029_188_884,
        314_666_222_712,
    ];
    for size in sizes {
        let n: usize = size.parse().expect("a size");
        let expected = PUBLISHED
            .get(n.wrapping_sub(15))
            .expect("a size from 15 to 21");
        let ours = ["count, 1 thread", "count, 2 threads"].map(|job| Entrant::ours(job, n));
        let counters = ours
            .into_iter()
            .chain(Entrant::peer("COUNT_PEER", n))
            .map(|e| e.expecting(expected));
        let unit = Entrant::ours("unit", 15).expecting(PUBLISHED[0]);
        race(
            &format!("Counting, n = {n}"),
            if n <= 18 { 7 } else { 1 },
            [unit].into_iter().chain(counters),
        );
    }
}
