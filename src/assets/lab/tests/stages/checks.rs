//! What each stage must do, and its hints.

use itertools::Itertools;
use queens_lab::placement::{Placement, PlacementSet};
use queens_lab::solver;

use crate::board::{draw, peaceful, placement, unfinished, Board, SIZES};
use crate::failure::{calling, named, Failure, Outcome};
use crate::flaw::{all_sound, same, skips_last_column, sorted};
use crate::safety::is_safe;

pub struct Stage {
    pub title: &'static str,
    pub check: fn() -> Outcome,
    pub to_begin: &'static str,
    pub if_slow: &'static str,
}

const ENDLESS: &str = "Look for a loop that never ends, or a range such as `0..` with no end.";

pub static STAGES: [Stage; 8] = [
    Stage {
        title: "draw a board, in `show`",
        check: show,
        to_begin: "Make the line for one queen first. Then make one for each, and join them.",
        if_slow: ENDLESS,
    },
    Stage {
        title: "test a square, in `is_safe`",
        check: is_safe,
        to_begin: "Give each placed queen its row. On paper, put two queens on a diagonal:\n\
                   how many rows apart are they, and how many columns?",
        if_slow: ENDLESS,
    },
    Stage {
        title: "the base case, in `place_queens`",
        check: base_case,
        to_begin: "Answer only for k = 0. In how many ways can you place no queens?",
        if_slow: ENDLESS,
    },
    Stage {
        title: "one level from the level before, in `next_level`",
        check: next_level,
        to_begin: "Start with one board: which boards can it become? Then do that for each.",
        if_slow: ENDLESS,
    },
    Stage {
        title: "the whole recursion, in `place_queens`",
        check: recursion,
        to_begin: "Trust that `place_queens` works for fewer rows. What is left to do?",
        if_slow: "Is the recursive call inside a loop? Its answer is the same each time.",
    },
    Stage {
        title: "backtracking, in `backtrack`",
        check: backtrack,
        to_begin: "When is there nothing left to place? Otherwise, which boards are one queen\n\
                   nearer to that, and who can finish them?",
        if_slow: "Go on only from the columns that are safe.",
    },
    Stage {
        title: "a first solution, lazily, in `first_solution`",
        check: first_solution,
        to_begin: "It has the shape of `backtrack`. When can it stop trying columns?",
        if_slow: "This board has millions of solutions. Do you find them all, and then take one?\n\
                  `backtrack`, `queens` and `collect` all run to the end before they return.",
    },
    Stage {
        title: "count up to symmetry, in `count_unique`",
        check: count_unique,
        to_begin:
            "Turn a board four times, and mirror each: those eight count as one. Which of them could\n\
             stand for all? Vectors can be compared, and a chain has `.min()` and `.unique()`.",
        if_slow: "Call `queens` once, and keep its answer.",
    },
];

/// The numbers of solutions for n = 1 to 8, in all and up to symmetry: OEIS A000170 and A002562.
const SOLUTIONS: [usize; 8] = [1, 0, 0, 2, 10, 4, 40, 92];
const UNIQUE: [usize; 8] = [1, 0, 0, 1, 2, 1, 6, 12];

fn show() -> Outcome {
    // The first differs from itself mirrored, upside down and transposed.
    let pictures: [(&[usize], &str); 3] = [
        (&[1, 2, 0], "* X *\n* * X\nX * *"),
        (&[1, 3, 0, 2], "* X * *\n* * * X\nX * * *\n* * X *"),
        (&[0], "X"),
    ];
    for (board, right) in pictures {
        calling(format!("show({board:?})"));
        let drawn = solver::show(&placement(board));
        let given = drawn.trim().lines().map(str::trim_end).join("\n");
        let hint = match given.as_str() {
            _ if given == right => continue,
            "X * *\n* * X\n* X *" => "It is upside down. Which row does the list start with?",
            "* X *\nX * *\n* * X" => "It is mirrored. Column 0 is on the left.",
            "* * X\nX * *\n* X *" => "Rows and columns are swapped. Each number is a column.",
            "" => "Return the text, instead of printing it.",
            _ if given.lines().count() != board.len() => "Each queen gets one line of its own.",
            _ if given.replace(' ', "") == right.replace(' ', "") => {
                "Put one space between squares."
            }
            _ => {
                "A row has as many squares as the board has queens: one `X`, and `*` for the rest."
            }
        };
        let seen = format!("drew\n\n{given}\n\ninstead of\n\n{right}");
        return Err(Failure::new(seen, hint));
    }
    Ok(())
}

fn base_case() -> Outcome {
    for n in SIZES {
        calling(format!("place_queens({n}, 0)"));
        let given = sorted(&solver::place_queens(n, 0));
        all_sound(n, 0, &given, |_| {
            "k is the number of queens on each board.".into()
        })?;
        same(n, &given, &[vec![]], &named("empty-base-case"))?;
    }
    Ok(())
}

fn next_level() -> Outcome {
    for (n, rows) in unfinished() {
        let (parents, children) = (peaceful(n, rows), peaceful(n, rows + 1));
        // Each board alone, and then all together.
        for level in parents.chunks(1).chain([&parents[..]]) {
            calling(format!(
                "next_level({n}, {{{:?}}})",
                level.iter().format(", ")
            ));
            let set: PlacementSet = level.iter().map(|board| placement(board)).collect();
            let given = sorted(&solver::next_level(n, &set));
            all_sound(n, rows + 1, &given, |_| {
                "Each new board is an old one and one queen. `with_queen` returns it, and leaves\n\
                 the old one as it was, which does not belong in the new level."
                    .into()
            })?;
            let of_level = |child: &&Board| level.iter().any(|parent| child.starts_with(parent));
            let right = children.iter().filter(of_level).cloned().collect_vec();
            let hint = if skips_last_column(n, rows, &given, &right) {
                named("last-column-skipped")
            } else if given.is_empty() {
                "Nothing was kept. `with` returns a new set, and leaves the old one as it was.\n\
                 And `is_safe` wants the board as it is before the new queen joins it."
                    .into()
            } else {
                "Try every column on every board, and keep each safe one.".into()
            };
            same(n, &given, &right, &hint)?;
        }
    }
    Ok(())
}

fn recursion() -> Outcome {
    for (n, k) in SIZES
        .into_iter()
        .flat_map(|n| (1..=n).rev().map(move |k| (n, k)))
    {
        calling(format!("place_queens({n}, {k})"));
        let given = sorted(&solver::place_queens(n, k));
        all_sound(n, k, &given, |queens| match queens + 1 == k {
            true => named("base-case-early"),
            false => "Each call adds one row to what the call for one row fewer returns.".into(),
        })?;
        let hint =
            "The smaller problem has one row fewer, but every level is just as wide: n stays n.";
        same(n, &given, &peaceful(n, k), hint)?;
    }
    for (n, published) in (1..).zip(SOLUTIONS) {
        calling(format!("queens({n})"));
        let count = solver::queens(n).len();
        if count != published {
            let seen = format!("found {count} boards. The published count is {published}.");
            return Err(Failure::new(
                seen,
                "Does your code count on the board being small?",
            ));
        }
    }
    Ok(())
}

/// Every start, with the solutions that it leads to. The nearest to the end come first.
fn starts() -> Vec<(usize, Board, Vec<Board>)> {
    let mut starts = Vec::new();
    for n in SIZES {
        let solutions = peaceful(n, n);
        for start in (0..=n).flat_map(|rows| peaceful(n, rows)) {
            let ends = solutions.iter().filter(|end| end.starts_with(&start));
            let ends = ends.cloned().collect();
            starts.push((n, start, ends));
        }
    }
    starts.sort_by_key(|(n, start, _)| n - start.len());
    starts
}

/// Checks a `search` from every start. It may return `one` solution, or must return them all.
fn depth_first(name: &str, one: bool, search: fn(usize, &Placement) -> Vec<Placement>) -> Outcome {
    let ask = |n: usize, start: &Board| {
        calling(format!("{name}({n}, {start:?})"));
        sorted(&search(n, &placement(start)))
    };
    let starts = starts();
    let stops_early = ask(4, &vec![1, 3, 0]) == [[1, 3, 0]];
    // A wrong board says more than a missing one, so look for those first.
    for (n, start, _) in &starts {
        all_sound(*n, *n, &ask(*n, start), |_| match stops_early {
            true => named("base-case-early"),
            false => "Only a full board is a solution. Which call finishes this one?".into(),
        })?;
    }
    for (n, start, right) in starts {
        let given = ask(n, &start);
        if one && given.iter().any(|board| right.contains(board)) {
            continue;
        }
        let hint = if start.len() == n {
            "This board is full already, so it is the base case. What has been found?".into()
        } else if skips_last_column(n, start.len(), &given, &right) {
            named("last-column-skipped")
        } else if given.len() == 1 && right.starts_with(&given) {
            named("first-solution-only")
        } else {
            "Each safe column needs a call of its own, whose answer you keep. If one leads to a\n\
             dead end, the next may not."
                .into()
        };
        same(n, &given, &right, &hint)?;
    }
    Ok(())
}

fn backtrack() -> Outcome {
    depth_first("backtrack", false, solver::backtrack)
}

fn first_solution() -> Outcome {
    let search = |n: usize, placed: &Placement| Vec::from_iter(solver::first_solution(n, placed));
    depth_first("first_solution", true, search)?;
    calling("first_solution(15, [])".into());
    let hint = "Does your code count on the board being small?";
    let given = sorted(&search(15, &Placement::new()));
    if given.is_empty() {
        return Err(Failure::new("found none, but there are millions.", hint));
    }
    all_sound(15, 15, &given, |_| hint.into())
}

fn count_unique() -> Outcome {
    for n in SIZES.into_iter().chain([7, 8]) {
        calling(format!("count_unique({n})"));
        let (given, all, right) = (solver::count_unique(n), SOLUTIONS[n - 1], UNIQUE[n - 1]);
        if given != right {
            let half_turn = |board: &Board| board.iter().rev().map(|c| n - 1 - c).collect_vec();
            let boards = peaceful(n, n).into_iter();
            let example = boards.min_by_key(|board| *board != half_turn(board));
            let seen = format!(
                "gave {given}, but the published count is {right}, of {all} in all.{}",
                example.map_or(String::new(), |board| draw(n, &board))
            );
            let hint =
                "Draw this board in its four turns, and the mirror image of each. Are all eight\n\
                 different? Which one could stand for them all, whichever you start from?";
            return Err(Failure::new(seen, hint));
        }
    }
    Ok(())
}
