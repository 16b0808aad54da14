//! Stages 3 to 5: the solver that makes a whole level of boards at a time.

use itertools::Itertools;
use queens_lab::placement::PlacementSet;
use queens_lab::solver;

use crate::board::{peaceful, placement, unfinished, Board, SIZES, SOLUTIONS};
use crate::failure::{calling, Failure, Outcome};
use crate::flaw::{all_sound, same, sorted, without_last_column};
use crate::mistake::{named, perhaps, CLASSIC};
use crate::panics::{is_below_zero, unless_todo, BELOW_ZERO};
use crate::recursion::{calls_itself, does_not_repeat, Watched};

pub fn base_case() -> Outcome {
    for n in SIZES {
        calling(format!("place_queens({n}, 0)"));
        let given = unless_todo(|| sorted(&solver::place_queens(n, 0))).map_err(|panic| {
            let hint = format!(
                "{BELOW_ZERO} Is k = 0 tested first?\n{}",
                perhaps("no-base-case")
            );
            Failure::panic(&panic).refined(|| is_below_zero(&panic).then_some(hint))
        })?;
        all_sound(n, 0, &given, "k is the number of queens on each board.")?;
        same(n, &given, &[vec![]], &named("empty-base-case"))?;
    }
    Ok(())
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
    calling(format!(
        "next_level({n}, {{{:?}}})",
        level.iter().format(", ")
    ));
    let set: PlacementSet = level.iter().map(|board| placement(board)).collect();
    let given = sorted(&solver::next_level(n, &set));

    let length_hint = if given.iter().any(|board| board.len() > rows + 1) {
        format!(
            "Each new board is an old one and one queen. Does every column start from the old board?\n\
             This may be {CLASSIC} `no-undo`.\n\
             In a loop, `board = board.with_queen(c)` keeps the queen of the last try."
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
        "Nothing was kept. `with` returns a new set, and leaves the old one as it was.\n\
         And `is_safe` wants the board as it is before the new queen joins it."
            .into()
    } else if rows == 0 && given == without_last_column(n, rows, right) {
        named("last-column-skipped")
    } else {
        "Try every column on every board, and keep each safe one.".into()
    };
    same(n, &given, right, &missing_hint)
}

pub fn whole_recursion() -> Outcome {
    // The smallest board first: on a larger one, repeated work might outlast the stage.
    let [smallest, larger @ ..] = SIZES;
    fills_each_level(smallest)?;
    calling("place_queens(4, 4)".into());
    does_not_repeat(4, &[2, 3, 4].map(|k| watched(4, k)), "level")?;
    larger.into_iter().try_for_each(fills_each_level)?;

    for (n, published) in (1..).zip(SOLUTIONS) {
        calling(format!("queens({n})"));
        let count = solver::queens(n).len();
        if count != published {
            let seen = format!("found {count} boards. The published count is {published}");
            let hint = "Does your code count on the board being small?";
            return Err(Failure::new(seen, hint));
        }
    }

    // Some repeat only the levels that lie further back.
    calling("place_queens(8, 8)".into());
    does_not_repeat(8, &[6, 7, 8].map(|k| watched(8, k)), "level")?;

    calling("place_queens(6, 6)".into());
    let hint = "This stage is about recursion. Let `place_queens` ask itself for the boards with\n\
                one row fewer, and do only what is left.";
    calls_itself(&watched(6, 3), &watched(6, 6), hint)
}

fn watched(n: usize, k: usize) -> Watched {
    Watched::new(|| solver::place_queens(n, k))
}

fn fills_each_level(n: usize) -> Outcome {
    let hint =
        "Each call adds one row, in every safe way, to what the call for one row fewer returns.";
    for k in (1..=n).rev() {
        calling(format!("place_queens({n}, {k})"));
        let given = sorted(&solver::place_queens(n, k));
        all_sound(n, k, &given, hint)
            .and_then(|()| same(n, &given, &peaceful(n, k), hint))
            .map_err(|failure| failure.refined(|| diagnosis(n, k)))?;
    }
    Ok(())
}

fn diagnosis(n: usize, k: usize) -> Option<String> {
    let call = watched(n, k);
    let recurs = call.reaches_new_depth(&watched(n, k / 2));
    let first_row = peaceful(n, 1);
    if recurs && call.answer == first_row && call.times_made(&[0]) == k {
        let seen = "It filled row 0 once for each call, and no other row.";
        return Some(format!("{seen}\n{}", perhaps("result-dropped")));
    }
    if !call.answer.is_empty() {
        let is_one_short = call.answer == peaceful(n, k - 1);
        return is_one_short.then(|| named("base-case-early"));
    }
    // The answer is empty, so look at how far the boards got.
    let (tried, untried): (Vec<_>, Vec<_>) = first_row.into_iter().partition(|b| call.has_made(b));
    if tried.is_empty() {
        let seen = "It went down to the base case, but put no queen on the board that came back.";
        // If n shrinks from call to call, no column is left here, but one is for a single row.
        let is_dropped = recurs && !watched(n, 1).has_made(&[0]);
        return is_dropped.then(|| format!("{seen}\n{}", perhaps("result-dropped")));
    }
    match &untried[..] {
        [] => Some("It made boards, but returned none. Is every call's answer passed on?".into()),
        [column] if *column == [n - 1] => Some(named("last-column-skipped")),
        _ => Some(format!(
            "In row 0 it tried only {} of the {n} columns. The smaller problem has one row fewer,\n\
             but every level is just as wide: n stays n.",
            tried.len()
        )),
    }
}
