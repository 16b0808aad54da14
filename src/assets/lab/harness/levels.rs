//! Stages 3 to 5: the solver that makes a whole level of boards at a time.

use itertools::Itertools;

use crate::ask;
use crate::board::{peaceful, placement, sorted, unfinished, Board, SIZES, SOLUTIONS};
use crate::calling::calling;
use crate::failure::{Failure, Outcome};
use crate::flaw::{all_sound, same, without_last_column};
use crate::mistake::{named, perhaps};
use crate::panics::{catching, is_below_zero, unless_todo, BELOW_ZERO};
use crate::placement::PlacementSet;
use crate::recursion::{self, does_not_repeat, Watched};
use crate::watch::graph;

pub fn base_case() -> Outcome {
    for n in SIZES {
        calling(n, format!("place_queens({n}, 0)"));
        let given = unless_todo(|| sorted(&ask::place_queens(n, 0))).map_err(|panic| {
            Failure::panic(&panic).refined(|| is_below_zero(&panic).then(|| below_zero_hint(n)))
        })?;
        all_sound(n, 0, &given, "k is the number of queens on each board.")?;
        same(n, &given, &[vec![]], &named("empty-base-case"))?;
    }
    Ok(())
}

/// The hint where k = 0 makes a number go below 0. A base case at a larger k is no lack of one.
fn below_zero_hint(n: usize) -> String {
    let answer = |k: usize| catching(|| ask::place_queens(n, k));
    let first_to_stop = (1..=n).find(|&k| !answer(k).is_err_and(|panic| is_below_zero(&panic)));
    let cause = match first_to_stop {
        Some(k) if answer(k).is_ok() => format!(
            "It has an answer for k = {k}, but none for k = 0.\n\
             In how many ways can you place no queens? Let that be the base case."
        ),
        Some(_) => "Is k = 0 tested first?".into(),
        None => format!("Is k = 0 tested first?\n{}", perhaps("no-base-case")),
    };
    format!("{BELOW_ZERO} {cause}")
}

pub fn next_level() -> Outcome {
    for (n, rows) in unfinished() {
        let (parents, children) = (peaceful(n, rows), peaceful(n, rows + 1));
        // Each board alone, and then all together.
        for level in parents.chunks(1).chain([&parents[..]]) {
            let of_level = |child: &&Board| level.iter().any(|parent| child.starts_with(parent));
            let right = children.iter().filter(of_level).cloned().collect_vec();
            extends(n, rows, level, &right)?;
        }
    }
    Ok(())
}

fn extends(n: usize, rows: usize, level: &[Board], right: &[Board]) -> Outcome {
    calling(
        n,
        format!("next_level({n}, {{{:?}}})", level.iter().format(", ")),
    );
    let set: PlacementSet = level.iter().map(|board| placement(board)).collect();
    let given = sorted(&ask::next_level(n, &set));

    let length_hint = if given.iter().any(|board| board.len() > rows + 1) {
        format!(
            "Each new board is an old one and one queen. Does every column start from the old board?\n\
             In a loop, `board = board.with_queen(c)` keeps the queen of the last try.\n{}",
            perhaps("no-undo")
        )
    } else {
        "Each new board is an old one and one queen. `with_queen` returns it, and leaves\n\
         the old one as it was, which does not belong in the new level."
            .into()
    };
    all_sound(n, rows + 1, &given, &length_hint)?;

    let missing_hint = if level.len() > 1 {
        "It is right for each of these boards alone. Keep what comes of every one of them.".into()
    } else if given.is_empty() {
        "Do you keep the new set that `with` returns? It leaves the old one as it was.\n\
         Does `is_safe` get the board as it is before the new queen joins it?"
            .into()
    } else if rows == 0 && given == without_last_column(n, rows, right) {
        let hint = "Only the last column is missing. `0..n` stops before n already.";
        format!("{hint}\n{}", perhaps("last-column-skipped"))
    } else {
        "Try every column on every board, and keep each safe one.".into()
    };
    same(n, &given, right, &missing_hint)
}

pub fn whole_recursion() -> Outcome {
    graph::switch(true);
    // The smallest board first: on a larger one, repeated work might outlast the stage.
    let [smallest, larger @ ..] = SIZES;
    fills_each_level(smallest)?;
    does_not_repeat(4, &[2, 3, 4].map(|k| watched(4, k)), "level")?;
    larger.into_iter().try_for_each(fills_each_level)?;
    // This stage wants the recursion in `place_queens`, so one in `queens` must not count.
    graph::switch(false);

    for (n, published) in (1..).zip(SOLUTIONS) {
        calling(n, format!("queens({n})"));
        let count = ask::queens(n).len();
        if count != published {
            let seen = format!("found {count} boards. The published count is {published}");
            let hint = "Does your code count on the board being small?";
            return Err(Failure::new(seen, hint));
        }
    }

    // Some solvers repeat only the levels several rows back, and n = 4 may not show that.
    does_not_repeat(7, &[5, 6, 7].map(|k| watched(7, k)), "level")?;

    if recursion::is_seen() {
        return Ok(());
    }
    // The failure shows the tree of the last call, so make one whose tree is short.
    watched(4, 4);
    Err(recursion::not_seen(
        "This stage is about recursion. Let `place_queens` ask itself for the boards with\n\
         one row fewer, and do only what is left.",
    ))
}

fn watched(n: usize, k: usize) -> Watched {
    calling(n, format!("place_queens({n}, {k})"));
    Watched::new(|| ask::place_queens(n, k))
}

fn fills_each_level(n: usize) -> Outcome {
    let hint = "Each call asks for one row fewer of the same board, so n stays the same.\n\
                It adds one row to that answer, in every safe way, and returns the result.\n\
                Which of your calls does something else?";
    for k in (1..=n).rev() {
        calling(n, format!("place_queens({n}, {k})"));
        let given = sorted(&ask::place_queens(n, k));
        all_sound(n, k, &given, hint)
            .and_then(|()| same(n, &given, &peaceful(n, k), hint))
            .map_err(|failure| failure.refined(|| stops_a_row_short(n, k, &given)))?;
    }
    Ok(())
}

fn stops_a_row_short(n: usize, k: usize, given: &[Board]) -> Option<String> {
    let is_short = !given.is_empty() && given == peaceful(n, k - 1);
    let seen = "These are the right boards for one row fewer.";
    is_short.then(|| format!("{seen}\n{}", perhaps("base-case-early")))
}
