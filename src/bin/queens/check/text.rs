use std::io::{self, Write};

use itertools::Itertools;
use queens::{Notation, Verdict};

use super::LISTED;
use super::marking::{Marked, Marking, WholeAnswer};
use crate::draw;
use crate::output::counted;

const LARGEST_DRAWN: usize = 20;
const MOST_DRAWN: usize = 10;

pub fn write(marking: &Marking<'_>, how_read: &str, out: &mut dyn Write) -> io::Result<()> {
    writeln!(out, "{how_read}")?;
    let few = marking.boards.len() <= MOST_DRAWN && marking.whole.is_none();
    let is_faulty =
        |marked: &Marked<'_>| marked.verdict != Verdict::Solution || marked.repeats.is_some();
    let reported = (1..)
        .zip(&marking.boards)
        .filter(|(_, marked)| few || is_faulty(marked));
    for (reported_before, (number, marked)) in reported.enumerate() {
        write_board(number, marked, reported_before < MOST_DRAWN, out)?;
    }
    if let Some(whole) = &marking.whole {
        let counts_from_1 = |marked: &Marked<'_>| marked.entry.notation() == Notation::ColumnsFrom1;
        write_missing(
            whole,
            usize::from(marking.boards.iter().any(counts_from_1)),
            out,
        )?;
    }
    if marking.boards.len() != 1 || marking.whole.is_some() {
        writeln!(out, "\n{}", totals(marking))?;
    }
    marking
        .mistake
        .map_or(Ok(()), |mistake| writeln!(out, "{mistake}"))
}

fn write_board(
    number: usize,
    marked: &Marked<'_>,
    draw: bool,
    out: &mut dyn Write,
) -> io::Result<()> {
    let (board, line, pairs) = (
        marked.entry.board(),
        marked.entry.line(),
        marked.attacking_pairs,
    );
    let n = board.n();
    write!(
        out,
        "\nBoard {number} (line {line}, {n}×{n}): {}",
        marked.verdict
    )?;
    match marked.verdict {
        Verdict::Attack => write!(out, ", {}", counted(pairs, "pair"))?,
        Verdict::Partial => write!(out, ", {} of {n} queens", board.queens().len())?,
        _ => {}
    }
    if let Some(first) = marked.repeats {
        return writeln!(out, ", a duplicate of board {}", first + 1);
    }
    writeln!(out)?;
    if draw && (1..=LARGEST_DRAWN).contains(&n) {
        draw::labelled(board)
            .iter()
            .try_for_each(|row| writeln!(out, "  {row}"))?;
    }
    for attack in marked.listed_attacks() {
        writeln!(out, "  {attack}")?;
    }
    write_overflow(pairs, out)
}

fn write_missing(whole: &WholeAnswer, base: usize, out: &mut dyn Write) -> io::Result<()> {
    if whole.missing_count > 0 {
        writeln!(out, "\nMissing, as columns from {base}:")?;
    }
    whole.missing.iter().try_for_each(|solution| {
        writeln!(
            out,
            "  {}",
            solution
                .columns()
                .iter()
                .map(|column| column + base)
                .format(" ")
        )
    })?;
    write_overflow(whole.missing_count as u64, out)
}

fn write_overflow(count: u64, out: &mut dyn Write) -> io::Result<()> {
    match count.saturating_sub(LISTED as u64) {
        0 => Ok(()),
        more => writeln!(out, "  and {more} more"),
    }
}

fn totals(marking: &Marking<'_>) -> String {
    let solutions = marking.solutions();
    let invalid = marking.boards.len() - solutions;
    let duplicates = counted(marking.duplicates().count(), "duplicate");
    match &marking.whole {
        None if marking.boards.is_empty() => {
            "This is an answer with no boards. To mark it, add --all --size N.".to_owned()
        }
        None => format!(
            "{}, {invalid} invalid, {duplicates}.",
            counted(solutions, "solution")
        ),
        Some(WholeAnswer {
            n,
            expected,
            missing_count,
            ..
        }) => format!(
            "{}: {} of {} for n = {n}, {missing_count} missing, {invalid} invalid, {duplicates}.",
            if marking.passes() { "Right" } else { "Wrong" },
            expected - missing_count,
            counted(expected, "solution"),
        ),
    }
}
