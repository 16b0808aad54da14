// What the page's Rust needs around it to run, with a line printed for each call, test and return.
// The types are plain stand-ins, so that nothing here comes from the program under test.
#![allow(unused)]

use std::collections::BTreeSet;
use std::sync::atomic::{AtomicUsize, Ordering::Relaxed};

#[derive(Clone, Default, PartialEq, Eq, PartialOrd, Ord)]
struct Placement(Vec<usize>);

impl Placement {
    fn new() -> Self {
        Self::default()
    }
    fn len(&self) -> usize {
        self.0.len()
    }
    fn newest_first(&self) -> impl Iterator<Item = usize> + '_ {
        self.0.iter().rev().copied()
    }
    fn with_queen(&self, column: usize) -> Self {
        Self([&self.0[..], &[column]].concat())
    }
    fn list(&self) -> String {
        format!("{:?}", self.0).replace(' ', "")
    }
}

type PlacementSet = BTreeSet<Placement>;

trait Level: IntoIterator + Extend<Placement> + Sized {
    fn with(mut self, placed: Placement) -> Self {
        self.extend([placed]);
        self
    }
    fn into_unordered(self) -> Self::IntoIter {
        self.into_iter()
    }
}
impl Level for PlacementSet {}

trait CollectVec: Iterator + Sized {
    fn collect_vec(self) -> Vec<Self::Item> {
        self.collect()
    }
}
impl<I: Iterator> CollectVec for I {}

enum Limit {
    SetSolver,
}

impl Limit {
    fn max(self) -> usize {
        14
    }
}

/// So many lines are printed. The run goes on in silence, to show how it ends.
static LINES_LEFT: AtomicUsize = AtomicUsize::new(20_000);

fn note(line: String) {
    if LINES_LEFT.fetch_update(Relaxed, Relaxed, |left| left.checked_sub(1)).is_ok() {
        println!("{line}");
    }
}

/// Stands beside a program whose functions have been renamed `shown_…`, and takes their calls.
macro_rules! watch {
    () => {
        fn place_queens(n: usize, k: usize) -> PlacementSet {
            note(format!("call {}", k as isize));
            let level = shown_place_queens(n, k);
            note(format!("return {}", level.len()));
            level
        }

        fn backtrack(n: usize, placed: &Placement) -> Vec<Placement> {
            note(format!("call {}", placed.list()));
            let found = shown_backtrack(n, placed);
            note(format!("return {}", found.len()));
            found
        }

        fn is_safe(column: usize, placed: &Placement) -> bool {
            let safe = shown_is_safe(column, placed);
            note(format!("test {} {column} {safe}", placed.list()));
            safe
        }

        pub fn run(solver: &str, n: usize) {
            match solver {
                "sets" => drop(place_queens(n, n)),
                _ => drop(backtrack(n, &Placement::new())),
            }
        }
    };
}

/// The arguments are the place of a program in `PROGRAMS`, a solver, and n.
fn main() {
    let arguments: Vec<String> = std::env::args().collect();
    let number = |at: usize| arguments[at].parse::<usize>().unwrap();
    PROGRAMS[number(1)](&arguments[2], number(3));
}
