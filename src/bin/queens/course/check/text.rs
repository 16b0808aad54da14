//! The report on one file, for the student to read.

use itertools::Itertools;
use queens::{Notation, Reading, Verdict};

use super::findings::findings;
use super::judged::Judged;
use super::marking::Marking;
use super::no_board::QUESTIONS;
use super::numbering::Numbering;
use crate::terminal::draw;
use crate::terminal::output::{counted, escape_controls};

pub const NEEDS_ALL: &str = "This is an answer with no boards. To mark it, add --all --size N.";

const MOST_LINES: usize = 60;
const LARGEST_DRAWN: usize = 20;
const MOST_EXAMPLES: usize = 3;
/// A report lists at most so many attacks on one board, and so many missing solutions.
const MOST_LISTED: usize = 5;

/// The lines of the report.
pub fn report(marking: &Marking<'_>, how_read: String) -> Vec<String> {
    let mut lines = vec![how_read];
    if marking.boards.is_empty() && marking.whole.is_none() {
        let unsolved = marking.size_left_unsolved();
        lines.extend(
            unsolved.map(|n| format!("Wrong. It found no solution, but n = {n} can be solved.")),
        );
        lines.extend(unsolved.is_none().then(|| NEEDS_ALL.to_owned()));
        lines.extend(causes(marking));
        return lines;
    }
    let copies = marking.reading.entries().len() - marking.boards.len();
    if copies > 0 {
        lines.push(format!(
            "Left out {} printed before in another notation.",
            counted(copies, "board")
        ));
    }

    let is_faulty = |judged: &Judged<'_>| !judged.is_solution() || judged.repeats.is_some();
    let shows_all = marking.whole.is_none() && marking.boards.len() <= MOST_EXAMPLES;
    let examples = (1..)
        .zip(&marking.boards)
        .filter(|(_, judged)| shows_all || is_faulty(judged));
    let draws_boards = examples
        .clone()
        .take(MOST_EXAMPLES)
        .any(|(_, judged)| shows_places(judged));

    let findings = findings(marking, draws_boards);
    let verdict = if marking.is_right() { "Right" } else { "Wrong" };
    lines.push(format!("{verdict}. {}", findings.sentences.join("\n")));
    if marking.other_size.is_some() {
        return lines;
    }
    lines.extend(causes(marking));
    let missing = missing_solutions(marking, findings.state_numbering);

    let mut rest = examples.clone().count();
    for (number, judged) in examples.take(MOST_EXAMPLES) {
        let example = example(number, judged, marking.numbering);
        if height(&lines) + height(&example) + height(&missing) + 2 > MOST_LINES {
            break;
        }
        lines.extend(example);
        rest -= 1;
    }
    if rest > 0 {
        lines.push(format!(
            "\nNot shown: {}. --json has every board.",
            counted(rest, if shows_all { "board" } else { "faulty board" })
        ));
    }
    [lines, missing].concat()
}

fn height(lines: &[String]) -> usize {
    lines.iter().map(|line| line.split('\n').count()).sum()
}

/// Whether the example for this board has a drawing, or names a square.
fn shows_places(judged: &Judged<'_>) -> bool {
    let names_squares = matches!(judged.verdict(), None | Some(Verdict::Attack));
    judged.repeats.is_none() && (judged.entry.board().n() <= LARGEST_DRAWN || names_squares)
}

/// The mistakes that fit, each with its sentence. An answer with no boards gets the questions.
pub fn causes(marking: &Marking<'_>) -> Vec<String> {
    let heading = match marking.mistakes.len() {
        _ if marking.boards.is_empty() && !marking.is_right() => QUESTIONS,
        0 => return Vec::new(),
        1 => "\nThe boards fit a classic mistake:",
        _ => "\nThe boards fit each of these classic mistakes:",
    };
    let explained = marking
        .mistakes
        .iter()
        .map(|mistake| format!("  {mistake}: {}", mistake.sentence));
    [heading.to_owned()].into_iter().chain(explained).collect()
}

/// One board of the report: a heading, a drawing, and what is wrong with the board.
fn example(number: usize, judged: &Judged<'_>, numbering: Numbering) -> Vec<String> {
    let (board, line, pairs) = (
        judged.entry.board(),
        judged.entry.line(),
        judged.attacking_pairs,
    );
    let n = board.n();
    let verdict = match judged.verdict() {
        None => format!(
            "{} off the board",
            counted(judged.entry.off_board().len(), "queen")
        ),
        Some(Verdict::Attack) => format!("attack, {}", counted(pairs, "pair")),
        Some(Verdict::Partial) => format!("partial, {} of {n} queens", board.queens().len()),
        Some(verdict) => verdict.to_string(),
    };
    let heading = format!("\nBoard {number} (line {line}, {n}×{n}): {verdict}");
    if let Some(first) = judged.repeats {
        return vec![format!("{heading}, a duplicate of board {}", first + 1)];
    }
    let drawn = (1..=LARGEST_DRAWN)
        .contains(&n)
        .then(|| draw::labelled(board, numbering.first));
    let strays = judged
        .entry
        .off_board()
        .iter()
        .filter(|_| judged.entry.notation() != Notation::Algebraic);
    let strays = strays.take(1).map(|&queen| {
        format!(
            "{} is past the last row or column, which is {}",
            numbering.square(queen),
            numbering.number(n.saturating_sub(1))
        )
    });
    let attacks = judged
        .listed_attacks()
        .take(MOST_LISTED)
        .map(|attack| numbering.attack(attack).to_string());
    let details = drawn
        .into_iter()
        .flatten()
        .chain(strays)
        .chain(attacks)
        .chain(overflow(pairs));
    [heading]
        .into_iter()
        .chain(details.map(|line| format!("  {line}")))
        .collect()
}

fn missing_solutions(marking: &Marking<'_>, is_numbering_stated: bool) -> Vec<String> {
    let Some(whole) = marking
        .whole
        .as_ref()
        .filter(|whole| !whole.missing.is_empty())
    else {
        return Vec::new();
    };
    let heading = if is_numbering_stated {
        "\nMissing, as columns:".to_owned()
    } else {
        format!("\nMissing, as columns from {}:", marking.numbering.first)
    };
    let listed = whole
        .missing
        .iter()
        .take(MOST_LISTED)
        .map(|solution| marking.numbering.columns(solution.columns(), " "))
        .chain(overflow(whole.missing.len() as u64));
    [heading]
        .into_iter()
        .chain(listed.map(|line| format!("  {line}")))
        .chain(skipped_lines(marking.reading))
        .collect()
}

fn skipped_lines(reading: &Reading) -> Vec<String> {
    let quoted = reading
        .skipped_samples()
        .map(|(line, text)| format!("  line {line}: {}", escape_controls(text)));
    let mut lines = quoted.collect_vec();
    if !lines.is_empty() {
        lines.insert(
            0,
            "\nLines like these were skipped. If one holds a board, print that alone, as a list:"
                .to_owned(),
        );
    }
    lines
}

/// The line `and 3 more`, if a list of `count` things was cut short.
fn overflow(count: u64) -> Option<String> {
    (count > MOST_LISTED as u64).then(|| format!("and {} more", count - MOST_LISTED as u64))
}
