//! Puts the marking of one answer into sentences. A sheet has them as its `reason`, and the report on
//! one file starts with them.

use itertools::Itertools;

use super::clues::clues;
use super::marking::Marking;
use super::other_size;
use crate::terminal::output::{counted, escape_controls};

const IF_TURNED: &str = "The mistake that is named fits only if the program fills the board in another order, such as by columns or from the bottom.";

pub struct Findings {
    pub sentences: Vec<String>,
    /// Whether the sentences say that rows and columns count from 1.
    pub state_numbering: bool,
}

/// Says what the answer has and lacks, and adds clues if no mistake explains it.
///
/// `draws_boards` is true if drawings will follow. Drawings show the numbers of rows and columns, so
/// the sentences must then say if those count from 1.
pub fn findings(marking: &Marking<'_>, draws_boards: bool) -> Findings {
    if let (Some(other), Some(whole)) = (marking.other_size, &marking.whole) {
        return Findings {
            sentences: vec![other_size::sentence(other, whole.n)],
            state_numbering: false,
        };
    }
    let mut sentences = vec![tally(marking)];
    let mut shows_places = draws_boards;
    if marking.mistakes.is_empty() || marking.needs_turn {
        for clue in clues(marking) {
            shows_places |= clue.names_a_place;
            sentences.push(clue.sentence);
        }
    }
    let notice = marking.numbering.notice().filter(|_| shows_places);
    let state_numbering = notice.is_some();
    sentences.extend(notice);
    sentences.extend(marking.needs_turn.then(|| IF_TURNED.to_owned()));
    sentences.extend(last_line(marking));
    Findings {
        sentences,
        state_numbering,
    }
}

/// Quotes the answer's last line, if solutions are missing and that line is not a board. The line
/// may say why the program stopped, in any language. It may also be just a total, so we do not call
/// it a crash.
fn last_line(marking: &Marking<'_>) -> Option<String> {
    marking
        .whole
        .as_ref()
        .filter(|whole| !whole.missing.is_empty())?;
    let (_, text) = marking.reading.skipped_last_line()?;
    Some(format!(
        "It ends with the line `{}`.",
        escape_controls(text)
    ))
}

/// How many solutions, invalid boards and duplicates the answer has.
fn tally(marking: &Marking<'_>) -> String {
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
    match (extra.is_empty(), is_whole) {
        _ if has.is_empty() => format!("It has {extra}."),
        (true, _) => format!("{has}."),
        (false, true) => format!("{has}, but it also has {extra}."),
        (false, false) => format!("{has}, and it has {extra}."),
    }
}
