//! Stages 6 and 7: the solvers that finish one board at a time.

use std::iter::successors;

use itertools::Itertools;

use crate::ask;
use crate::board::{draw, first_child, peaceful, placement, sorted, Board, LARGEST_SIZE, SIZES};
use crate::calling::calling;
use crate::failure::{Failure, Outcome};
use crate::flaw::{all_sound, same, without_last_column};
use crate::mistake::perhaps;
use crate::panics::unless_todo;
use crate::placement::Placement;
use crate::recursion::{self, does_not_repeat, Watched};
use crate::report::Ending;
use crate::watch::{budget, graph};

/// A size with few solutions and many dead ends. Even a wasteful search finishes it quickly.
const WATCHED_SIZE: usize = 6;
/// A size whose first solution takes many tries, so that a small recursion is dwarfed by them.
const LONG_SEARCH_SIZE: usize = 12;
/// A large board may take so many times the steps of all the small ones together. That is ample
/// for a lazy search, and too little to find every solution.
const LAZY_ALLOWANCE: usize = 100;
/// A search that is wasteful on the small boards too earns no more than this.
const MOST_LAZY_STEPS: usize = 16_000_000;

pub fn backtrack() -> Outcome {
    let search = Search {
        name: "backtrack",
        wants_one: false,
        run: ask::backtrack,
    };
    search.check()?;
    if !recursion::is_seen() {
        // A solver with a cache may have answered every call so far without a recursion.
        // No call has had this size yet, so the solver must search.
        let n = WATCHED_SIZE + 1;
        graph::switch(true);
        search.is_sound(n, budget::for_size(n))?;
    }
    search.is_a_recursion()
}

pub fn first_solution() -> Outcome {
    let search = Search {
        name: "first_solution",
        wants_one: true,
        run: ask::first_solution,
    };
    search.check()?;
    let steps = LAZY_ALLOWANCE * budget::steps_of_the_search();
    let steps = steps.min(MOST_LAZY_STEPS);
    search.is_sound(LARGEST_SIZE, steps)?;
    // Watching is slow, so it waits until the search has proved to be lazy.
    graph::switch(true);
    search.is_sound(LONG_SEARCH_SIZE, steps)?;
    search.is_a_recursion()
}

/// A board to start from, and the solutions that it leads to.
struct Start {
    n: usize,
    board: Board,
    ends: Vec<Board>,
}

/// Every safe board of each size, as a start. Those with the fewest empty rows come first.
fn starts() -> Vec<Start> {
    let mut starts = Vec::new();
    for n in SIZES {
        let solutions = peaceful(n, n);
        for board in (0..=n).flat_map(|rows| peaceful(n, rows)) {
            let ends = starting_with(&board, &solutions);
            starts.push(Start { n, board, ends });
        }
    }
    starts.sort_by_key(|start| start.n - start.board.len());
    starts
}

fn starting_with(start: &[usize], boards: &[Board]) -> Vec<Board> {
    let boards = boards.iter().filter(|board| board.starts_with(start));
    boards.cloned().collect()
}

struct Search {
    name: &'static str,
    wants_one: bool,
    run: fn(usize, &Placement) -> Vec<Placement>,
}

impl Search {
    fn check(&self) -> Outcome {
        graph::switch(true);
        let starts = starts();
        self.finds_the_solutions(&starts)
            .map_err(|failure| failure.refined(|| diagnosis(self, &starts)))?;
        self.finds_no_others()?;
        self.makes_each_board_once()
    }

    fn announce(&self, n: usize, start: &[usize]) {
        calling(n, format!("{}({n}, {start:?})", self.name));
    }

    fn ask(&self, n: usize, start: &[usize]) -> Vec<Board> {
        self.announce(n, start);
        sorted(&(self.run)(n, &placement(start)))
    }

    fn watched(&self, n: usize, start: &[usize]) -> Watched {
        let placed = placement(start);
        self.announce(n, start);
        Watched::new(|| (self.run)(n, &placed))
    }

    fn finds_the_solutions(&self, starts: &[Start]) -> Outcome {
        // A wrong board says more than a missing one, so look for those first.
        for start @ Start { n, board, .. } in starts {
            let given = unless_todo(|| self.ask(*n, board));
            let given = given.map_err(|panic| self.panicked(start, &panic))?;
            let hint =
                "Only a board with n queens is a solution, and n is the same in every call.\n\
                        Which of your calls is the first to return such a board, and why?";
            all_sound(*n, *n, &given, hint)?;
        }
        // The next loop repeats the same calls, so watching it would add no evidence of recursion.
        graph::switch(false);
        for Start { n, board, ends } in starts {
            let given = self.ask(*n, board);
            let hint = if board.len() == *n {
                "This board is full already, so it is the base case. What has been found?"
            } else {
                "Each safe column needs a call of its own, with the same n, whose answer you keep.\n\
                 If one column leads to a dead end, the next may not. Which call is missing or wrong?"
            };
            if !(self.wants_one && is_one_of(&given, ends)) {
                same(*n, &given, ends, hint)?;
            }
        }
        Ok(())
    }

    /// The failure for a panic. The hint blames a dead end only if `start` is one, and the solver
    /// does not also panic on `[1, 3, 0]`, which is no dead end.
    fn panicked(&self, start: &Start, panic: &str) -> Failure {
        let Start { n, board, .. } = start;
        let is_dead_end = board.len() < *n && first_child(*n, board).is_none();
        let nothing = if self.wants_one {
            "`None`"
        } else {
            "an empty vector"
        };
        let hint = format!(
            "This board is a dead end: no column of the next row is safe. Its answer is {nothing}."
        );
        let failure = Failure::panic(panic).showing(draw(*n, board));
        failure.refined(|| {
            // If this call panics too, `refined` keeps the hint for any panic.
            (self.run)(4, &placement(&[1, 3, 0]));
            is_dead_end.then_some(hint)
        })
    }

    /// Fails a function that has every solution worked out, and then picks from them.
    fn finds_no_others(&self) -> Outcome {
        let solutions = peaceful(WATCHED_SIZE, WATCHED_SIZE);
        for start in [&solutions[0][..1], &[]] {
            let call = self.watched(WATCHED_SIZE, start);
            let (given, all) = (call.answer.len(), solutions.len());
            if given < all && solutions.iter().all(|board| call.has_made(board)) {
                let seen = format!(
                    "gave the right answer, but it worked out all {all} solutions to give {given}"
                );
                let hint = if start.is_empty() {
                    "Do not find them all, and then take one. `backtrack`, `queens` and `collect`\n\
                     all run to the end before they return. When can you stop trying columns?"
                } else {
                    "It searched from boards that it was not handed, as `queens` does. This stage wants\n\
                     a recursion of its own: add a queen to `placed`, and let the function call itself."
                };
                return Err(Failure::new(seen, hint).ending_as(Ending::WrongMethod));
            }
        }
        Ok(())
    }

    fn makes_each_board_once(&self) -> Outcome {
        // A search for one solution meets only the dead ends on its way to that solution.
        // So each watched call starts from the first rows of the solver's own solution.
        let whole = self.ask(WATCHED_SIZE, &[]);
        let way = whole.first().filter(|board| board.len() == WATCHED_SIZE);
        way.map_or(Ok(()), |way| {
            let calls = [2, 1, 0].map(|rows| self.watched(WATCHED_SIZE, &way[..rows]));
            does_not_repeat(WATCHED_SIZE, &calls, "boards")
        })
    }

    /// Checks that the answer for `n` has a board, and that each board is a solution. This is for
    /// a size that is too large to compare with all its solutions. The search gets so many `steps`.
    fn is_sound(&self, n: usize, steps: usize) -> Outcome {
        let hint = "Does your code count on the board being small?";
        self.announce(n, &[]);
        budget::allow(steps);
        let given = sorted(&(self.run)(n, &Placement::new()));
        if given.is_empty() {
            return Err(Failure::new(
                "found none, but this size has solutions",
                hint,
            ));
        }
        all_sound(n, n, &given, hint)
    }

    fn is_a_recursion(&self) -> Outcome {
        if recursion::is_seen() {
            return Ok(());
        }
        // The failure shows the tree of the last call, so make one whose tree is short.
        self.ask(4, &[]);
        Err(recursion::not_seen(
            "This stage is about recursion. Add one queen, and let the function call itself to\n\
             finish that board. The calls remember where to go back to.",
        ))
    }
}

/// Whether `given` is one of the `boards`, or none where there are none.
fn is_one_of(given: &[Board], boards: &[Board]) -> bool {
    match given {
        [] => boards.is_empty(),
        [board] => boards.contains(board),
        _ => false,
    }
}

/// The classic mistake whose answers the `search` gives from every start.
fn diagnosis(search: &Search, starts: &[Start]) -> Option<String> {
    let answer = |start: &Start| sorted(&(search.run)(start.n, &placement(&start.board)));
    let answers = starts.iter().map(|start| (start, answer(start)));
    let (full, open): (Vec<_>, Vec<_>) = answers.partition(|(s, _)| s.board.len() == s.n);
    let acts_like = |mistake: fn(&Start) -> Vec<Board>| {
        open.iter().all(|(start, given)| match search.wants_one {
            true => is_one_of(given, &mistake(start)),
            false => *given == mistake(start),
        })
    };
    let maybe = |seen: &str, name: &str| Some(format!("{seen}\n{}", perhaps(name)));

    if acts_like(|s| starting_with(&s.board, &peaceful(s.n, s.n - 1))) {
        maybe(
            "Every board that it finds is one queen short.",
            "base-case-early",
        )
    } else if full.iter().any(|(start, given)| *given != start.ends) {
        None
    } else if acts_like(|_| vec![]) {
        let hint = "It finds nothing unless the board is full already. Does each safe column get a call,\n\
                    with the same n? Does `is_safe` get the board before the new queen joins it?";
        Some(hint.into())
    } else if acts_like(|s| without_last_column(s.n, s.board.len(), &s.ends)) {
        maybe(
            "It misses just the solutions that need a new queen in the last column.",
            "last-column-skipped",
        )
    } else if acts_like(by_first_safe_columns) {
        let seen = "It finds a solution only if the first safe column of each row leads to it.\n\
                    After a dead end, does it go on to the next column, with the board as it was?";
        maybe(seen, "returns-in-loop")
    } else if open.iter().all(|(s, given)| is_one_of(given, &s.ends)) {
        maybe(
            "It returns one solution at most. Keep all that every column leads to.",
            "first-solution-only",
        )
    } else {
        None
    }
}

fn by_first_safe_columns(start: &Start) -> Vec<Board> {
    let way = successors(Some(start.board.clone()), |b| first_child(start.n, b));
    way.filter(|board| board.len() == start.n).collect_vec()
}
