//! Several files at once: a line, a sheet's row or a JSON entry for each.

use std::cmp::Reverse;
use std::io::{self, Write};
use std::path::PathBuf;

use anyhow::{Result, ensure};
use itertools::Itertools;
use serde_json::json;

use super::marking::Marking;
use super::{Arguments, files, json, read, text};
use crate::Status;
use crate::course::mistake::{CATALOGUE, Mistake};
use crate::terminal::input;
use crate::terminal::output::{counted, escape_controls, to_stdout};
use crate::terminal::progress::Indicator;

const RESULTS: [(&str, Status); 3] = [
    ("right", Status::Yes),
    ("wrong", Status::No),
    ("unreadable", Status::BadInput),
];

#[derive(Default)]
struct Mark {
    file: String,
    result: &'static str,
    /// Solutions, missing, invalid and duplicates, where they are known.
    counts: [Option<usize>; 4],
    mistakes: Vec<&'static Mistake>,
    /// With no boards, the mistakes are only possibilities.
    has_boards: bool,
    reason: String,
    json: Vec<u8>,
}

/// The worst result, and how the writing of the report went.
pub fn check(arguments: &Arguments) -> Result<(Status, Result<()>)> {
    let files = files::list(&arguments.files)?;
    let (indicator, total) = (Indicator::new("Marking"), files.len() as f64);
    let mark_next = |(done, (file, path)): (usize, files::Named)| {
        indicator.advance(done as f64 / total);
        mark(&file, path, arguments).unwrap_or_else(|error| unreadable(file, format!("{error:#}")))
    };
    let marks = indicator.during(|| files.into_iter().enumerate().map(mark_next).collect_vec());
    let written = to_stdout(|out| match arguments {
        Arguments { csv: true, .. } => write_sheet(&marks, out),
        Arguments { json: true, .. } => {
            let entries = marks.iter().map(|mark| String::from_utf8_lossy(&mark.json));
            writeln!(out, r#"{{"files":[{}]}}"#, entries.format(","))
        }
        _ => write_lines(&marks, out),
    });
    let worst = RESULTS
        .iter()
        .rfind(|(result, _)| marks.iter().any(|mark| mark.result == *result));
    Ok((worst.map_or(Status::Yes, |&(_, answer)| answer), written))
}

fn mark(file: &str, path: Result<PathBuf>, arguments: &Arguments) -> Result<Mark> {
    let reading = read(input::read(Some(&path?))?.1, arguments)?;
    let has_boards = !reading.entries().is_empty();
    ensure!(has_boards || arguments.all, text::NEEDS_ALL);
    let marking = Marking::new(reading.entries(), arguments.all, arguments.size)?;
    let mut json = Vec::new();
    if arguments.json {
        json::write(Some(file), &marking, &mut json)?;
    }
    let missing = marking.whole.as_ref().map(|whole| whole.missing_count);
    let [solutions, invalid, duplicates] = marking.counts().map(Some);
    Ok(Mark {
        file: file.to_owned(),
        result: marking.result(),
        counts: [solutions, missing, invalid, duplicates],
        reason: text::findings(&marking).join(" "),
        mistakes: marking.mistakes,
        has_boards,
        json,
    })
}

fn unreadable(file: String, reason: String) -> Mark {
    let result = "unreadable";
    let json = json!({"file": file, "result": result, "reason": reason})
        .to_string()
        .into_bytes();
    Mark {
        file,
        result,
        reason,
        json,
        ..Mark::default()
    }
}

fn write_lines(marks: &[Mark], out: &mut dyn Write) -> io::Result<()> {
    let names = marks
        .iter()
        .map(|mark| escape_controls(&mark.file))
        .collect_vec();
    let width = names
        .iter()
        .map(|name| name.chars().count().min(40))
        .max()
        .unwrap_or(0);
    for (mark, name) in marks.iter().zip(names) {
        let Mark { result, reason, .. } = mark;
        let mistakes = match (mark.mistakes.iter().join(", "), mark.has_boards) {
            (names, _) if names.is_empty() => names,
            (names, true) => format!(" Mistake: {names}."),
            (names, false) => format!(" Perhaps: {names}."),
        };
        writeln!(
            out,
            "{name:width$}  {result:10}  {}{mistakes}",
            escape_controls(reason)
        )?;
    }
    let totals = RESULTS.map(|(result, _)| {
        format!(
            "{} {result}",
            marks.iter().filter(|mark| mark.result == result).count()
        )
    });
    writeln!(
        out,
        "\n{}: {}.",
        counted(marks.len(), "file"),
        totals.join(", ")
    )?;

    let (with_boards, without): (Vec<&Mark>, Vec<&Mark>) = marks
        .iter()
        .filter(|mark| !mark.mistakes.is_empty())
        .partition(|mark| mark.has_boards);
    let named = with_boards
        .iter()
        .flat_map(|mark| &mark.mistakes)
        .counts_by(|mistake| mistake.name);
    let common = CATALOGUE.iter().filter_map(|mistake| {
        Some((
            *named.get(mistake.name)?,
            format!("{mistake}. {}", mistake.sentence),
        ))
    });
    let no_boards = without.first().map(|mark| {
        (
            without.len(),
            format!(
                "no boards at all. The usual causes: {}.",
                mark.mistakes.iter().format(", ")
            ),
        )
    });
    for (rank, (files, mistake)) in common
        .chain(no_boards)
        .sorted_by_key(|&(files, _)| Reverse(files))
        .take(5)
        .enumerate()
    {
        let heading = if rank == 0 {
            "The most common mistakes:\n"
        } else {
            ""
        };
        writeln!(out, "{heading}{files:>5}  {mistake}")?;
    }
    Ok(())
}

fn write_sheet(marks: &[Mark], out: &mut dyn Write) -> io::Result<()> {
    let mut sheet = csv::Writer::from_writer(Vec::new());
    sheet.write_record(
        "file,result,solutions,missing,invalid,duplicates,mistakes,reason".split(','),
    )?;
    for mark in marks {
        let counts = mark.counts.map(|count| count.iter().join(""));
        let (before, after) = (
            [as_text(&mark.file), mark.result.to_owned()],
            [mark.mistakes.iter().join(" "), as_text(&mark.reason)],
        );
        sheet.write_record(before.iter().chain(&counts).chain(&after))?;
    }
    out.write_all(&sheet.into_inner().map_err(io::Error::other)?)
}

/// An apostrophe keeps a spreadsheet from taking a cell for a formula. Some cut cells at `;` too.
fn as_text(cell: &str) -> String {
    let guard = |piece: &str| {
        let is_formula = piece
            .trim_start_matches([' ', '"'])
            .starts_with(['=', '+', '-', '@']);
        format!("{}{piece}", if is_formula { "'" } else { "" })
    };
    escape_controls(cell).split(';').map(guard).join(";")
}
