//! Steps as lines of text, indented by the depth of the call stack.

use std::io::{self, Write};

use queens::Placement;

use super::effect;
use super::step::Step;
use super::wording::describe;
use crate::course::program::{Program, Solver};
use crate::terminal::output::counted;

const PAGE_WIDTH: usize = 80;
pub const NOTATION: &str =
    "Squares are (row,column). A list has the column of each queen, row 0 first.";

pub fn write(program: Program, solver: Solver, out: &mut dyn Write) -> io::Result<()> {
    let steps = super::steps(program, solver);
    write_mistake(program, &steps, out)?;
    writeln!(out, "{NOTATION}\n")?;
    write_steps(&steps, program, solver, out)?;
    write_totals(&steps, out)
}

pub fn write_mistake(program: Program, steps: &[Step], out: &mut dyn Write) -> io::Result<()> {
    let Some(mistake) = program.mistake else {
        return Ok(());
    };
    let sentence = match effect::has_right_result(steps, program.n) {
        true => effect::no_difference(mistake.sentence),
        false => mistake.sentence.to_owned(),
    };
    writeln!(out, "Mistake {mistake}: {sentence}")
}

pub fn write_steps(
    steps: &[Step],
    program: Program,
    solver: Solver,
    out: &mut dyn Write,
) -> io::Result<()> {
    for step in steps {
        let indent = "  ".repeat(depth(step, program, solver));
        for line in describe(step, program, PAGE_WIDTH - indent.len()) {
            writeln!(out, "{}", format!("{indent}{line}").trim_end())?;
        }
    }
    Ok(())
}

pub fn write_totals(steps: &[Step], out: &mut dyn Write) -> io::Result<()> {
    let count = |is: fn(&Step) -> bool| steps.iter().filter(|step| is(step)).count();
    let calls = 1 + count(|step| {
        matches!(
            step,
            Step::Call { .. } | Step::Place(..) | Step::Again { .. }
        )
    });
    let kept = count(|step| matches!(step, Step::Keep(..) | Step::Place(..)));
    let tested = kept + count(|step| matches!(step, Step::Reject(..) | Step::Again { .. }));
    let span = match steps.last() {
        Some(Step::Endless(_)) => "So far",
        _ => "In all",
    };
    writeln!(
        out,
        "{span}: {}, {} tested, {} kept.",
        counted(calls, "call"),
        counted(tested, "candidate"),
        counted(kept, "board")
    )
}

/// How many calls are waiting at this step. The set solver fills row 0 deep in the stack, and the
/// last row in its first call. Backtracking does the opposite.
fn depth(step: &Step, program: Program, solver: Solver) -> usize {
    let row = step.board().map_or(0, Placement::len);
    match (step, solver) {
        (Step::Call { depth, .. } | Step::Again { depth, .. }, _) => *depth,
        (Step::BaseCase(k, _) | Step::Return(k, _), _) => program.n - k,
        (Step::Endless(_), _) => 0,
        (_, Solver::Sets) => program.rows() - (row + 1),
        (_, Solver::Backtrack) => row,
    }
}
