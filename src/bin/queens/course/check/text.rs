//! The report on one file, for the student to read.

use itertools::Itertools;
use queens::{Notation, Reading, Verdict};

use super::clues::clues;
use super::judged::Judged;
use super::marking::{Marking, WholeAnswer};
use crate::terminal::draw;
use crate::terminal::output::{counted, escape_controls};

pub const NEEDS_ALL: &str = "This is an answer with no boards. To mark it, add --all --size N.";

/// For an answer with no boards. Those about the recursion come first.
const QUESTIONS: &str = "
With no boards to go by, nothing shows the cause. Ask of the program:
  Is the base case ever reached, and does it give a board?
  Is the answer of every recursive call used?
  When a call comes back, does the loop go on to its next column, with its own counter?
  If one board is changed in place, is each queen taken back after the call?
  Is every column tried, and does the safety test ever accept a second queen?";

const IF_TURNED: &str = "The mistake that is named fits only if the program fills the board in another order, such as by columns or from the bottom.";

const MOST_LINES: usize = 60;
const LARGEST_DRAWN: usize = 20;
const MOST_EXAMPLES: usize = 3;
/// Of attacks on one board, and of missing boards.
const MOST_LISTED: usize = 5;

/// The lines of the report.
pub fn report(marking: &Marking<'_>, reading: &Reading, how_read: String) -> Vec<String> {
    let mut lines = vec![how_read];
    if marking.boards.is_empty() && marking.whole.is_none() {
        lines.push(NEEDS_ALL.to_owned());
        return lines;
    }
    let verdict = if marking.is_right() { "Right" } else { "Wrong" };
    lines.push(format!("{verdict}. {}", findings(marking).join("\n")));
    lines.extend(causes(marking));
    let mut missing = Vec::new();
    if let Some(whole) = marking
        .whole
        .as_ref()
        .filter(|whole| !whole.missing.is_empty())
    {
        missing = [
            missing_solutions(whole, marking.base()),
            skipped_lines(reading),
        ]
        .concat();
    }
    let height = |lines: &[String]| {
        lines
            .iter()
            .map(|line| line.split('\n').count())
            .sum::<usize>()
    };

    let is_faulty = |judged: &Judged<'_>| !judged.is_solution() || judged.repeats.is_some();
    let shows_all = marking.whole.is_none() && marking.boards.len() <= MOST_EXAMPLES;
    let mut examples = (1..)
        .zip(&marking.boards)
        .filter(|(_, judged)| shows_all || is_faulty(judged));
    let mut rest = examples.clone().count();
    for (number, judged) in examples.by_ref().take(MOST_EXAMPLES) {
        let example = example(number, judged);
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

/// What the answer has and lacks, and clues if no mistake explains it.
pub fn findings(marking: &Marking<'_>) -> Vec<String> {
    let [solutions, invalid, duplicates] = marking.counts();
    let has = match &marking.whole {
        None if solutions == 0 => String::new(),
        None => format!("It has {}", counted(solutions, "solution")),
        Some(whole) if whole.expected() == 0 => format!("There is no solution for n = {}", whole.n),
        Some(whole) => {
            let (n, expected, missing_count) = (whole.n, whole.expected(), whole.missing.len());
            let all = format!("{} for n = {n}", counted(expected, "solution"));
            match (missing_count, solutions) {
                _ if marking.boards.is_empty() && expected == 1 => {
                    format!("It found none, but there is {all}")
                }
                _ if marking.boards.is_empty() => format!("It found none of the {all}"),
                (0, 1) => format!("It has the {all}"),
                (0, _) => format!("It has all {all}"),
                (_, 0) if expected == 1 => format!("It lacks the {all}"),
                (_, 0) => format!("It has none of the {all}"),
                _ => format!("It lacks {missing_count} of the {all}"),
            }
        }
    };
    let faults = [(invalid, "invalid board"), (duplicates, "duplicate")];
    let extra = faults
        .iter()
        .filter(|(count, _)| *count > 0)
        .map(|(count, noun)| counted(count, noun))
        .join(" and ");
    let is_whole = marking
        .whole
        .as_ref()
        .is_some_and(|whole| whole.missing.is_empty());
    let sentence = match (extra.is_empty(), is_whole) {
        _ if has.is_empty() => format!("It has {extra}."),
        (true, _) => format!("{has}."),
        (false, true) => format!("{has}, but it also has {extra}."),
        (false, false) => format!("{has}, and it has {extra}."),
    };
    let mut findings = vec![sentence];
    if marking.mistakes.is_empty() || marking.needs_turn {
        findings.extend(clues(marking));
    }
    if marking.needs_turn {
        findings.push(IF_TURNED.to_owned());
    }
    findings
}

fn causes(marking: &Marking<'_>) -> Vec<String> {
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

fn example(number: usize, judged: &Judged<'_>) -> Vec<String> {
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
        .then(|| draw::labelled(board));
    let strays = judged
        .entry
        .off_board()
        .iter()
        .filter(|_| judged.entry.notation() != Notation::Algebraic);
    let strays = strays.take(1).map(|queen| {
        format!(
            "{queen} is past the last row or column, which is {}",
            n.saturating_sub(1)
        )
    });
    let attacks = judged
        .listed_attacks()
        .take(MOST_LISTED)
        .map(|attack| attack.to_string());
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

fn missing_solutions(whole: &WholeAnswer, base: usize) -> Vec<String> {
    let lists = whole.missing.iter().take(MOST_LISTED).map(|solution| {
        solution
            .columns()
            .iter()
            .map(|column| column + base)
            .join(" ")
    });
    let heading = [format!("\nMissing, as columns from {base}:")];
    let listed = lists.chain(overflow(whole.missing.len() as u64));
    heading
        .into_iter()
        .chain(listed.map(|line| format!("  {line}")))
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

fn overflow(count: u64) -> Option<String> {
    (count > MOST_LISTED as u64).then(|| format!("and {} more", count - MOST_LISTED as u64))
}
