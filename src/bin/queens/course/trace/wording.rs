//! What the text trace says about each step.

use std::ops::Range;

use itertools::Itertools;
use queens::{Attack, Placement, Square, is_safe};

use super::step::{Endless, Step};
use crate::course::mistake::Answers;
use crate::course::program::Program;
use crate::terminal::draw::{gallery, list};
use crate::terminal::output::counted;

/// A call of the set solver. Only Scala's k can be negative, so such a call has Scala's name.
pub fn call(n: usize, k: isize) -> String {
    let name = if k < 0 { "placeQueens" } else { "place_queens" };
    format!("{name}({n}, {k})")
}

/// Words such as ", although (0,0) attacks (1,1) …" for a board with an attack, and "" for a safe
/// board. If the newest queen is attacked, that attack is the one named.
fn flaw(placed: &Placement) -> String {
    let queens = (0..placed.len()).rev().zip(placed.newest_first());
    let mut pairs = queens.collect_vec().into_iter().array_combinations();
    let attack = pairs.find_map(|[one, other]| Attack::between(one, other));
    attack.map_or(String::new(), |attack| format!(", although {attack}"))
}

fn square(parent: &Placement, column: usize) -> Square {
    Square::new(parent.len(), column)
}

/// The lines that tell one step. Most steps take one line. Boards are drawn side by side, as many
/// as fit in `width` characters.
pub fn describe(step: &Step, program: Program, width: usize) -> Vec<String> {
    let mut lines = what_happens(step, program, width);
    for square in never_tried(step, program) {
        lines.push(format!("  miss   {square}: safe, but never tried"));
    }
    lines
}

/// The safe squares that are left untried, if this step ends the loop over a row's columns.
fn never_tried(step: &Step, program: Program) -> Vec<Square> {
    let (parent, tried) = match step {
        Step::Parent(parent) => (parent, 0),
        Step::Keep(parent, column)
        | Step::Reject(parent, column, _)
        | Step::Undo { parent, column, .. } => (parent, column + 1),
        _ => return Vec::new(),
    };
    let returns = matches!(step, Step::Undo { .. }) && program.answers() == Answers::Returned;
    if returns || tried == program.columns().len() {
        safe_squares(parent, tried..program.n)
    } else {
        Vec::new()
    }
}

fn safe_squares(parent: &Placement, columns: Range<usize>) -> Vec<Square> {
    let safe = columns.filter(|&column| is_safe(column, parent));
    safe.map(|column| square(parent, column)).collect()
}

fn what_happens(step: &Step, program: Program, width: usize) -> Vec<String> {
    let n = program.n;
    let with_boards = |line: String, indent: &str, boards: &[Placement]| -> Vec<String> {
        let drawn = gallery(boards, n, width)
            .into_iter()
            .map(|row| format!("{indent}{row}"));
        [line].into_iter().chain(drawn).collect()
    };
    let line = match step {
        Step::Call { k: 0, next_k, .. } => format!(
            "{} goes on. Rust panics here; Scala calls {}",
            call(n, 0),
            call(n, *next_k)
        ),
        Step::Call { k, next_k, .. } => format!("{} calls {}", call(n, *k), call(n, *next_k)),
        Step::BaseCase(k, boards) => return base_case(n, *k, boards),
        Step::Parent(parent) => {
            let k = program.base_k() + parent.len() + 1;
            format!("place_queens({n}, {k}) extends {}", list(parent))
        }
        Step::Keep(parent, column) => {
            let (new, child) = (square(parent, *column), parent.with_queen(*column));
            format!("  keep   {new}: {}{}", list(&child), flaw(&child))
        }
        Step::Reject(parent, column, objector) => rejection(square(parent, *column), *objector),
        Step::Return(k, boards) => {
            let mut line = format!(
                "place_queens({n}, {k}) returns {}",
                counted(boards.len(), "board")
            );
            if let Some(short) = boards.first().filter(|board| board.len() < *k) {
                line += &format!(", with {} and not {k}", counted(short.len(), "queen"));
            }
            return with_boards(line, "", boards);
        }
        Step::Endless(endless) => return giving_up(endless, n),
        Step::Start => "backtrack([]) starts with the empty board".to_owned(),
        Step::Place(parent, column) => {
            let (new, child) = (square(parent, *column), parent.with_queen(*column));
            format!(
                "  place  {new}: call backtrack({}){}",
                list(&child),
                flaw(&child)
            )
        }
        Step::Again { placed, column, .. } => format!(
            "  place  {}: but call backtrack({}), without it",
            square(placed, *column),
            list(placed)
        ),
        Step::Solution(placed) => {
            let line = match placed.len() {
                row if row < n => {
                    format!("  solution: says the base case, although row {row} has no queen")
                }
                _ => format!("  solution: every row has a queen{}", flaw(placed)),
            };
            return with_boards(line, "  ", std::slice::from_ref(placed));
        }
        Step::DeadEnd(placed) => dead_end(placed, n),
        Step::Undo {
            parent,
            column,
            handed,
            collected,
        } => format!(
            "  undo   {}: back in backtrack({}) with {}; {}",
            square(parent, *column),
            list(parent),
            counted(handed, "board"),
            what_the_caller_does(program.answers(), *collected)
        ),
        Step::Finish { returned, reached } if returned < reached => format!(
            "backtrack([]) returns {}, although the search reached {}",
            counted(returned, "board"),
            counted(reached, "solution")
        ),
        Step::Finish { returned, .. } => format!(
            "backtrack([]) returns, with {} found",
            counted(returned, "solution")
        ),
    };
    vec![line]
}

fn base_case(n: usize, k: usize, boards: &[Placement]) -> Vec<String> {
    let line = format!("place_queens({n}, {k}) is the base case");
    if boards.is_empty() {
        return vec![format!("{line}, and returns no boards")];
    }
    let remark = match k {
        0 => "which is not the same as no boards".to_owned(),
        _ => format!("although it was asked for {}", counted(k, "queen")),
    };
    let boards = counted(boards.len(), "empty board");
    vec![line, format!("and returns {boards}, [], {remark}")]
}

fn rejection(new: Square, objector: Option<(usize, usize)>) -> String {
    let reason = match objector.map(Square::from) {
        None => "no queen attacks it".to_owned(),
        Some(queen) => match Attack::between(queen, new) {
            Some(attack) => format!("{queen} attacks it along a {}", attack.line()),
            None => format!("is_safe blames {queen}, which does not attack it"),
        },
    };
    format!("  reject {new}: {reason}")
}

fn dead_end(placed: &Placement, n: usize) -> String {
    if placed.len() == n {
        return "  dead end, although every row has a queen: no base case says so".to_owned();
    }
    match &safe_squares(placed, 0..n)[..] {
        [] => format!("  dead end: row {} has no safe square", placed.len()),
        [only] => format!("  dead end, although {only} is safe"),
        [others @ .., last] => {
            let others = others.iter().join(", ");
            format!("  dead end, although {others} and {last} are safe")
        }
    }
}

fn what_the_caller_does(answers: Answers, collected: usize) -> String {
    match answers {
        Answers::Collected => format!("it has {collected} in all"),
        Answers::Dropped => format!("it drops the answer, and has {collected}"),
        Answers::Returned => "it returns that at once".to_owned(),
    }
}

fn giving_up(endless: &Endless, n: usize) -> Vec<String> {
    let mut lines = vec![format!(
        "The trace stops {} calls deep, where the right program goes at most {} deep:",
        endless.stack.len(),
        n + 1
    )];
    lines.extend(endless.stack.iter().map(|frame| format!("  {frame}")));
    let outlook = endless.outlook;
    lines.extend([outlook.alike, outlook.rust, outlook.scala].map(str::to_owned));
    lines
}
