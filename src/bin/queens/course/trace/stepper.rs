//! `--step`: the trace as questions for the class.
//!
//! The steps are cut into groups, called answers. Each answer is printed after its question and a
//! press of Enter. Nothing is erased, so the class can scroll back.

use std::io::{self, BufRead, Write};

use queens::Placement;

use super::step::Step;
use super::{effect, text, wording};
use crate::course::program::{Program, Solver};
use crate::terminal::draw::{list, next_row_in_question};

const KEYS: &str =
    "Enter answers. Before it, b goes back, n finishes the level or branch, q stops.";

pub fn run(
    program: Program,
    solver: Solver,
    keys: &mut dyn BufRead,
    out: &mut dyn Write,
) -> io::Result<()> {
    let steps = super::steps(program, solver);
    let answers: Vec<&[Step]> = steps.chunk_by(in_one_answer).collect();
    if let Some(mistake) = program.mistake {
        let cause = effect::cause(mistake.sentence);
        writeln!(out, "Mistake {mistake}: {cause}")?;
    }
    writeln!(out, "{}\n{KEYS}", text::NOTATION)?;
    let mut at = 0;
    while let Some(answer) = answers.get(at) {
        write!(out, "\n{} ", question(&answer[0], program.n))?;
        out.flush()?;
        let mut reply = Vec::new();
        if keys.read_until(b'\n', &mut reply)? == 0 {
            return writeln!(out);
        }
        match &reply.trim_ascii().to_ascii_lowercase()[..] {
            b"" => {}
            b"n" => at += end_of_level(&answers[at..]),
            b"b" => {
                at = at.saturating_sub(1);
                continue;
            }
            b"q" => return Ok(()),
            _ => {
                writeln!(out, "{KEYS}")?;
                continue;
            }
        }
        text::write_steps(answers[at], program, solver, out)?;
        at += 1;
    }
    text::write_totals(&steps, out)?;
    text::write_mistake(program, &steps, out)
}

/// Whether `next` belongs to the same answer as `step`. In the set solver, one answer covers every
/// column of one parent. In backtracking, one answer runs until a queen is placed or a call is stuck.
fn in_one_answer(step: &Step, next: &Step) -> bool {
    match step {
        Step::Parent(_) | Step::Keep(..) | Step::Reject(..) | Step::Undo { .. } => {
            !matches!(next, Step::Parent(_) | Step::Return(..))
        }
        _ => false,
    }
}

/// Where the key `n` jumps to: the index of the answer that ends the current level or branch.
fn end_of_level(answers: &[&[Step]]) -> usize {
    let depth = answers[0][0].board().map_or(0, Placement::len);
    let ends = |step: &Step| match step {
        Step::BaseCase(..) | Step::Return(..) => true,
        // The first call ends only with the whole search, so from there `n` finishes one branch.
        Step::Undo { parent, .. } => parent.len() < depth.max(1),
        _ => false,
    };
    let end = answers.iter().position(|answer| answer.iter().any(ends));
    end.unwrap_or(answers.len() - 1)
}

/// The question to ask before this step. It is not indented like the trace, because the depth
/// would give the answer away.
fn question(step: &Step, n: usize) -> String {
    let about = |placed: &Placement, words: &str| {
        let board = next_row_in_question(placed, n).join("\n");
        format!("{board}\nThe board is {}. {words}", list(placed))
    };
    match step {
        Step::Call { k, .. } => format!("What does {} do first?", wording::call(n, *k)),
        Step::BaseCase(k, _) => format!("What does place_queens({n}, {k}) return?"),
        Step::Return(k, _) => format!("How many boards does place_queens({n}, {k}) return?"),
        Step::Parent(placed) => about(placed, "Which squares of the next row are kept?"),
        Step::Keep(placed, _) | Step::Place(placed, _) | Step::Reject(placed, ..) => {
            about(placed, "Where does the next queen go, if anywhere?")
        }
        Step::Again { placed, .. } => about(placed, "Which board does the next call get?"),
        Step::Undo { parent, column, .. } => {
            let returning = list(&parent.with_queen(*column));
            format!(
                "backtrack({returning}) returns. With how many boards? Which queen moves, and where to?"
            )
        }
        Step::Start => "Which board does backtracking start from?".to_owned(),
        Step::Solution(_) | Step::DeadEnd(_) | Step::Finish { .. } | Step::Endless(_) => {
            "What happens next?".to_owned()
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::course::program::runnable_mistakes;

    fn screen(solver: Solver, keys: &str) -> String {
        let (program, mut out) = (
            Program {
                n: 4,
                mistake: None,
            },
            Vec::new(),
        );
        run(program, solver, &mut keys.as_bytes(), &mut out).unwrap();
        String::from_utf8(out).unwrap()
    }

    fn last_question(solver: Solver, keys: &str) -> String {
        screen(solver, keys).lines().last().unwrap().to_owned()
    }

    #[test]
    fn four_queens_take_24_presses_and_nothing_is_erased() {
        for solver in [Solver::Sets, Solver::Backtrack] {
            assert!(!screen(solver, &"\n".repeat(23)).contains("In all"));
            let whole = screen(solver, &"\n".repeat(24));
            assert!(whole.contains("In all") && !whole.contains('\x1b'));
            assert_eq!(whole.matches("reject").count(), 60 - 16);
        }
    }

    #[test]
    fn every_mistake_is_stepped_through_to_the_lines_of_its_trace() {
        let solvers = [Solver::Sets, Solver::Backtrack];
        for (mistake, n, solver) in
            itertools::iproduct!(runnable_mistakes().collect::<Vec<_>>(), 0..=4, solvers)
        {
            let program = Program {
                n,
                mistake: Some(mistake),
            };
            if !program.runs_in(solver) {
                continue;
            }
            let (mut stepped, mut whole) = (Vec::new(), Vec::new());
            run(program, solver, &mut &[b'\n'; 1000][..], &mut stepped).unwrap();
            text::write(program, solver, &mut whole).unwrap();
            let [stepped, whole] = [stepped, whole].map(|bytes| String::from_utf8(bytes).unwrap());
            // The plain trace starts with the mistake's whole sentence. That gives the effect away,
            // so `--step` prints it last.
            let (sentence, trace) = whole.split_once('\n').unwrap();
            let (cause, mut rest) = stepped.split_once('\n').unwrap();
            assert!(cause.len() < sentence.len(), "{cause}");
            assert!(sentence.starts_with(cause.trim_end_matches('.')), "{cause}");
            for line in trace.lines().chain([sentence]) {
                rest = rest.split_once(line).expect(line).1;
            }
        }
    }

    #[test]
    fn a_question_draws_its_board() {
        let board = "  0 1 2 3\n0 Q . . .\n1 ? ? ? ?\n2 . . . .\n3 . . . .\nThe board is [0].";
        assert!(screen(Solver::Sets, "n\nn\n").contains(board));
        assert!(screen(Solver::Backtrack, "\n\n").contains(board));
    }

    #[test]
    fn it_skips_goes_back_and_stops() {
        assert!(screen(Solver::Sets, "n\nn\nn\n").contains("(4, 2) returns 6 boards"));
        assert!(last_question(Solver::Sets, "n\nb\n").contains("(4, 0) return?"));
        assert!(last_question(Solver::Sets, "b\nwhat\n").contains("(4, 4) do first?"));
        assert!(last_question(Solver::Sets, "q\n\n\n").contains("(4, 4) do first?"));
        assert!(last_question(Solver::Backtrack, "\n\nn\n").contains("The board is [1]."));
    }
}
