//! Stages 6 and 7: the solvers that finish one board at a time.

use std::iter::successors;

use itertools::Itertools;
use queens_lab::placement::Placement;
use queens_lab::solver;

use crate::board::{first_child, peaceful, placement, Board, SIZES};
use crate::failure::{calling, Failure, Outcome};
use crate::flaw::{all_sound, same, sorted, without_last_column};
use crate::mistake::{named, perhaps, CLASSIC};
use crate::recursion::{calls_itself, does_not_repeat, Watched};

/// Has few solutions and many dead ends, and is quick even for a search that wastes its work.
const WATCHED_SIZE: usize = 6;
/// Has too many solutions to find them all.
const LARGE_SIZE: usize = 15;

pub fn backtrack() -> Outcome {
    let search = Search {
        name: "backtrack",
        wants_one: false,
        run: solver::backtrack,
    };
    search.check()
}

pub fn first_solution() -> Outcome {
    let search = Search {
        name: "first_solution",
        wants_one: true,
        run: |n, placed| Vec::from_iter(solver::first_solution(n, placed)),
    };
    search.check()?;

    let hint = "Does your code count on the board being small?";
    let given = search.ask(LARGE_SIZE, &[]);
    if given.is_empty() {
        return Err(Failure::new("found none, but there are millions", hint));
    }
    all_sound(LARGE_SIZE, LARGE_SIZE, &given, hint)
}

/// A board to start from, and the solutions that it leads to.
struct Start {
    n: usize,
    board: Board,
    ends: Vec<Board>,
}

/// Every start. The nearest to the end come first.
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
        let starts = starts();
        self.finds_the_solutions(&starts)
            .map_err(|failure| failure.refined(|| diagnosis(self, &starts)))?;
        self.finds_no_others()?;
        self.is_a_recursion()
    }

    fn announce(&self, n: usize, start: &[usize]) {
        calling(format!("{}({n}, {start:?})", self.name));
    }

    fn ask(&self, n: usize, start: &[usize]) -> Vec<Board> {
        self.announce(n, start);
        sorted(&(self.run)(n, &placement(start)))
    }

    fn watched(&self, n: usize, start: &[usize]) -> Watched {
        let placed = placement(start);
        Watched::new(|| (self.run)(n, &placed))
    }

    fn finds_the_solutions(&self, starts: &[Start]) -> Outcome {
        // A wrong board says more than a missing one, so look for those first.
        for Start { n, board, .. } in starts {
            let hint = "Only a board with n queens is a solution. Which call should return it?";
            all_sound(*n, *n, &self.ask(*n, board), hint)?;
        }
        for Start { n, board, ends } in starts {
            let given = self.ask(*n, board);
            let hint = if board.len() == *n {
                "This board is full already, so it is the base case. What has been found?"
            } else {
                "Each safe column needs a call of its own, whose answer you keep. If one leads to a\n\
                 dead end, the next may not."
            };
            if !(self.wants_one && is_one_of(&given, ends)) {
                same(*n, &given, ends, hint)?;
            }
        }
        Ok(())
    }

    /// Fails a function that has every solution worked out, and then picks from them.
    fn finds_no_others(&self) -> Outcome {
        let solutions = peaceful(WATCHED_SIZE, WATCHED_SIZE);
        for start in [&solutions[0][..1], &[]] {
            self.announce(WATCHED_SIZE, start);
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
                return Err(Failure::new(seen, hint));
            }
        }
        Ok(())
    }

    fn is_a_recursion(&self) -> Outcome {
        self.announce(WATCHED_SIZE, &[]);
        let whole = self.watched(WATCHED_SIZE, &[]);
        let hint =
            "This stage is about recursion. Add one queen, and let the function call itself to\n\
                    finish that board. The calls remember where to go back to.";
        calls_itself(&self.watched(4, &[]), &whole, hint)?;

        // A search for one solution meets only the dead ends on the way to its own.
        let way = whole
            .answer
            .first()
            .filter(|board| board.len() == WATCHED_SIZE);
        way.map_or(Ok(()), |way| {
            let calls = [2, 1, 0].map(|rows| self.watched(WATCHED_SIZE, &way[..rows]));
            does_not_repeat(WATCHED_SIZE, &calls, "boards")
        })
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

/// The classic mistake that explains what the `search` does from every start.
fn diagnosis(search: &Search, starts: &[Start]) -> Option<String> {
    let whole = search.watched(WATCHED_SIZE, &[]);
    if whole.builds_on_last_try() {
        return Some(format!(
            "{}\nStart each column from `placed`, and not from the board of the last try.",
            named("no-undo")
        ));
    }
    let answer = |start: &Start| sorted(&(search.run)(start.n, &placement(&start.board)));
    let answers = starts.iter().map(|start| (start, answer(start)));
    let (full, open): (Vec<_>, Vec<_>) = answers.partition(|(s, _)| s.board.len() == s.n);
    let acts_like = |mistake: fn(&Start) -> Vec<Board>| {
        open.iter().all(|(start, given)| match search.wants_one {
            true => is_one_of(given, &mistake(start)),
            false => *given == mistake(start),
        })
    };
    let finds_nothing = acts_like(|_| vec![]);
    let solutions = peaceful(WATCHED_SIZE, WATCHED_SIZE);
    let loses_all = finds_nothing && solutions.iter().any(|board| whole.has_made(board));

    if acts_like(|s| starting_with(&s.board, &peaceful(s.n, s.n - 1))) {
        Some(named("base-case-early"))
    } else if full.iter().any(|(start, given)| *given != start.ends) {
        let seen =
            "It reaches full boards, but no call returns one. What should the base case give?";
        loses_all.then(|| format!("{seen}\n{}", perhaps("no-base-case")))
    } else if loses_all {
        let seen = "It reaches solutions, and the base case is right, but none comes back.";
        Some(format!("{seen}\n{}", perhaps("result-dropped")))
    } else if finds_nothing {
        let hint = "It finds nothing unless the board is full already. Does each safe column get a call,\n\
                    whose answer you keep? `is_safe` wants the board before the new queen joins it.";
        Some(hint.into())
    } else if acts_like(|s| without_last_column(s.n, s.board.len(), &s.ends)) {
        Some(named("last-column-skipped"))
    } else if acts_like(by_first_safe_columns) {
        Some(never_goes_back(&whole))
    } else {
        let gives_one = open.iter().all(|(s, given)| is_one_of(given, &s.ends));
        gives_one.then(|| {
            format!(
                "This is {CLASSIC} `first-solution-only`.\n\
                 It returns one solution at most. Keep all that every column leads to."
            )
        })
    }
}

fn by_first_safe_columns(start: &Start) -> Vec<Board> {
    let way = successors(Some(start.board.clone()), |b| first_child(start.n, b));
    way.filter(|board| board.len() == start.n).collect_vec()
}

/// A vector with a `push` and no `pop` gives these answers too. Such a search makes its placements
/// from nothing, or makes none.
fn never_goes_back(whole: &Watched) -> String {
    if whole.has_made(&[]) || !whole.has_made(&[0]) {
        let seen =
            "It follows the first safe column of each row, and never goes back to try another.";
        format!(
            "{seen}\n{}\n{}",
            perhaps("no-undo"),
            perhaps("returns-in-loop")
        )
    } else {
        named("returns-in-loop")
    }
}
