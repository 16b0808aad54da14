//! The reports of `--json`. Lists are streamed, because a board may have a hundred million queens.

use std::io::{self, Write};

use itertools::Itertools;
use queens::{Board, Solution, Square};
use serde::{Serialize, Serializer};
use serde_json::ser::Formatter;
use serde_json::value::RawValue;

use super::judged::Judged;
use super::marking::Marking;
use crate::course::sheet::Grade;
use crate::terminal::output::is_control;

/// The most missing boards that a report lists.
const LISTED_MISSING: usize = 100;

#[derive(Serialize)]
struct Report<'a> {
    #[serde(skip_serializing_if = "Option::is_none")]
    file: Option<&'a str>,
    #[serde(serialize_with = "each_board")]
    boards: &'a [Judged<'a>],
    duplicates: Vec<usize>,
    missing: &'a [Solution],
    missing_count: usize,
    result: Grade,
    mistakes: Vec<&'static str>,
}

#[derive(Serialize)]
struct BoardReport<'a> {
    n: usize,
    read_as: String,
    #[serde(serialize_with = "each_queen")]
    queens: &'a Board,
    verdict: String,
    attacking_pairs: u64,
    attacks: Vec<[Square; 2]>,
}

#[derive(Serialize)]
struct ClassReport<'a> {
    files: Vec<ClassEntry<'a>>,
}

#[derive(Serialize)]
#[serde(untagged)]
pub enum ClassEntry<'a> {
    /// The report on a file that could be read, as [`of_file`] wrote it.
    Read(&'a RawValue),
    Unreadable {
        file: &'a str,
        reason: String,
        result: Grade,
    },
}

pub fn write_one(marking: &Marking<'_>, out: &mut dyn Write) -> io::Result<()> {
    write_line(&report(None, marking), out)
}

pub fn of_file(file: &str, marking: &Marking<'_>) -> serde_json::Result<Box<RawValue>> {
    serde_json::value::to_raw_value(&report(Some(file), marking))
}

pub fn write_class<'a>(
    entries: impl Iterator<Item = ClassEntry<'a>>,
    out: &mut dyn Write,
) -> io::Result<()> {
    let files = entries.collect();
    write_line(&ClassReport { files }, out)
}

fn write_line(document: &impl Serialize, out: &mut dyn Write) -> io::Result<()> {
    document.serialize(&mut serde_json::Serializer::with_formatter(
        &mut *out,
        EscapingControls,
    ))?;
    writeln!(out)
}

/// Escapes the characters that JSON allows in a string, but that a terminal would obey.
struct EscapingControls;

impl Formatter for EscapingControls {
    fn write_string_fragment<W: Write + ?Sized>(
        &mut self,
        out: &mut W,
        text: &str,
    ) -> io::Result<()> {
        let mut written = 0;
        for (at, control) in text.match_indices(is_control) {
            out.write_all(&text.as_bytes()[written..at])?;
            for unit in control.encode_utf16() {
                write!(out, "\\u{unit:04x}")?;
            }
            written = at + control.len();
        }
        out.write_all(&text.as_bytes()[written..])
    }

    /// In the compact JSON of [`of_file`], such a character can only be inside a string.
    fn write_raw_fragment<W: Write + ?Sized>(&mut self, out: &mut W, json: &str) -> io::Result<()> {
        self.write_string_fragment(out, json)
    }
}

fn report<'a>(file: Option<&'a str>, marking: &'a Marking<'a>) -> Report<'a> {
    let missing = marking
        .whole
        .as_ref()
        .map_or(&[][..], |whole| &whole.missing);
    let boards = &marking.boards;
    let duplicates = boards.iter().positions(|judged| judged.repeats.is_some());
    let mistakes = marking.mistakes.iter().map(|mistake| mistake.name);
    Report {
        file,
        boards,
        duplicates: duplicates.collect(),
        missing: &missing[..missing.len().min(LISTED_MISSING)],
        missing_count: missing.len(),
        result: marking.grade(),
        mistakes: mistakes.collect(),
    }
}

fn board_report<'a>(judged: &Judged<'a>) -> BoardReport<'a> {
    let board = judged.entry.board();
    let attacks = judged.listed_attacks().map(|attack| attack.squares());
    BoardReport {
        n: board.n(),
        read_as: judged.entry.notation().to_string(),
        queens: board,
        verdict: match judged.verdict() {
            Some(verdict) => verdict.to_string(),
            None => "off-board".to_owned(),
        },
        attacking_pairs: judged.attacking_pairs,
        attacks: attacks.collect(),
    }
}

fn each_board<S: Serializer>(boards: &[Judged<'_>], serializer: S) -> Result<S::Ok, S::Error> {
    serializer.collect_seq(boards.iter().map(board_report))
}

fn each_queen<S: Serializer>(board: &Board, serializer: S) -> Result<S::Ok, S::Error> {
    serializer.collect_seq(board.queens())
}
