//! The classroom page: the steps of both solvers as data, inside one file with their player.

mod code;

use std::collections::BTreeSet;

use anyhow::Result;
use itertools::Itertools;
use queens::{Attack, Line, Placement};
use serde_json::{Value, json};

use super::Solver;
use super::program::Program;
use super::step::Step;

const SCRIPTS: [&str; 7] = [
    include_str!("search.js"),
    include_str!("sentences.js"),
    include_str!("board.js"),
    include_str!("levels.js"),
    include_str!("tree.js"),
    include_str!("panels.js"),
    include_str!("player.js"),
];

/// A step names its kind and its line of attack by their places in these lists, to keep the file small.
const KINDS: [&str; 12] = [
    "reject", "keep", "place", "undo", "parent", "deadEnd", "solution", "call", "baseCase",
    "return", "start", "finish",
];
const LINES: [Line; 3] = [Line::Column, Line::Diagonal, Line::AntiDiagonal];

pub fn build(program: Program, first_view: Solver) -> Result<String> {
    // In a script element, only a `<` could end the data early.
    let data = data(program, first_view)?
        .to_string()
        .replace('<', "\\u003c");
    Ok(include_str!("page.html")
        .replace("/* style */", include_str!("page.css"))
        .replace("/* script */", &SCRIPTS.join("\n"))
        .replace("\"data goes here\"", &data))
}

/// search.js describes this document.
fn data(program: Program, first_view: Solver) -> Result<Value> {
    let (sets, backtrack) = (
        Solver::Sets.steps(program),
        Solver::Backtrack.steps(program),
    );
    let boards = Boards::reached_by(sets.iter().chain(&backtrack));
    let levels = sets.iter().filter_map(|step| match step {
        Step::BaseCase(level) | Step::Return(_, level) => {
            Some(level.iter().map(|placed| boards.id(placed)).collect_vec())
        }
        _ => None,
    });
    let view = |solver: Solver, steps: &[Step]| -> Result<Value> {
        let steps = steps.iter().map(|step| encode(step, &boards)).collect_vec();
        Ok(json!({ "code": code::listing(solver)?, "steps": steps }))
    };
    Ok(json!({
        "n": program.n,
        "firstView": first_view,
        "kinds": KINDS,
        "lines": LINES.map(|line| line.to_string()),
        "boards": boards.0.iter().map(Placement::columns).collect_vec(),
        "levels": levels.collect_vec(),
        "sets": view(Solver::Sets, &sets)?,
        "backtrack": view(Solver::Backtrack, &backtrack)?,
    }))
}

/// Every board of the search, in board order, which is also the order in which backtracking meets them.
struct Boards(Vec<Placement>);

impl Boards {
    fn reached_by<'a>(steps: impl Iterator<Item = &'a Step>) -> Self {
        let mut boards = BTreeSet::from([Placement::new()]);
        for step in steps {
            if let Step::Keep(parent, column) | Step::Place(parent, column) = step {
                boards.insert(parent.with_queen(*column));
            }
        }
        Self(boards.into_iter().collect())
    }

    fn id(&self, placed: &Placement) -> usize {
        self.0.partition_point(|board| board < placed)
    }
}

fn encode(step: &Step, boards: &Boards) -> Vec<usize> {
    let id = |placed: &Placement| boards.id(placed);
    let (kind, values) = match step {
        Step::Call(k) => ("call", vec![*k]),
        Step::BaseCase(_) => ("baseCase", vec![]),
        Step::Return(k, _) => ("return", vec![*k]),
        Step::Start => ("start", vec![]),
        Step::Finish(_) => ("finish", vec![]),
        Step::Parent(placed) => ("parent", vec![id(placed)]),
        Step::Solution(placed) => ("solution", vec![id(placed)]),
        Step::DeadEnd(placed) => ("deadEnd", vec![id(placed)]),
        Step::Keep(parent, column) => ("keep", vec![id(parent), *column]),
        Step::Place(parent, column) => ("place", vec![id(parent), *column]),
        Step::Undo(parent, column) => ("undo", vec![id(parent), *column]),
        Step::Reject(parent, column, objector) => {
            let mut values = vec![id(parent), *column];
            if let Some(attack) =
                objector.and_then(|queen| Attack::between(queen, (parent.len(), *column)))
            {
                values.push(attack.squares()[0].row());
                values.extend(LINES.iter().position(|&line| line == attack.line()));
            }
            ("reject", values)
        }
    };
    let kind = KINDS.iter().position(|&known| known == kind);
    kind.into_iter().chain(values).collect()
}
