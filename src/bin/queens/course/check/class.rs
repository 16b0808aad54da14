//! Marks several files. Each file gets a line of text, a row of a sheet, or an entry in the JSON.

use std::cmp::Reverse;
use std::io::{self, Write};
use std::path::PathBuf;

use anyhow::{Result, ensure};
use itertools::Itertools;
use serde_json::value::RawValue;

use super::findings::findings;
use super::marking::Marking;
use super::no_board::{NoBoard, QUESTIONS};
use super::{Arguments, files, guards, hand_in, json, text};
use crate::Status;
use crate::course::download::HandIn;
use crate::course::mistake::{CATALOGUE, Mistake};
use crate::course::sheet::{self, Grade, Label, Line};

#[rustfmt::skip]
const HEADER: [&str; 10] =
    ["file", "result", "solutions", "missing", "invalid", "duplicates", "mistakes", "reason", "student", "id"];
const MOST_COMMON_MISTAKES: usize = 5;

/// The result for one file. Without `--json` it holds no boards, so only one file's boards are in
/// memory at a time.
struct Row {
    label: Label,
    grade: Grade,
    /// The sheet's columns `solutions`, `missing`, `invalid` and `duplicates`. `None` is an empty cell.
    counts: [Option<usize>; 4],
    mistakes: Vec<&'static Mistake>,
    reason: String,
    /// The mistakes' sentences, or the questions about the recursion. They follow the `reason` in
    /// a sheet, which goes to the students. A line of text has no room for them.
    advice: String,
    /// The file's JSON report. `None` without `--json`, and for an unreadable file.
    json: Option<Box<RawValue>>,
}

pub fn check(arguments: &Arguments) -> Result<Status> {
    let rows = sheet::mark_each(files::list(arguments)?, |HandIn { label, path }| {
        mark(&label, path, arguments).unwrap_or_else(|error| unreadable(label, &error))
    });
    sheet::report(rows.iter().map(|row| row.grade), |out| match arguments {
        Arguments { csv: true, .. } => sheet::write_csv(&HEADER, rows.iter().map(cells), out),
        Arguments { json: true, .. } => json::write_class(rows.iter().map(json_entry), out),
        _ => {
            sheet::write_lines(&rows.iter().map(line).collect_vec(), out)?;
            write_common_mistakes(&rows, out)
        }
    })
}

fn mark(label: &Label, path: Result<PathBuf>, arguments: &Arguments) -> Result<Row> {
    let path = path?;
    let (_, bytes) = hand_in::bytes(Some(&path), arguments)?;
    let reading = hand_in::read(Some(&path), bytes, arguments)?;
    let has_boards = !reading.entries().is_empty();
    ensure!(has_boards || arguments.all, text::NEEDS_ALL);
    guards::check_blocked_are_no_queens(reading.entries())?;
    let marking = Marking::new(&reading, arguments.all, arguments.size)?;
    let json = arguments.json.then(|| json::of_file(&label.file, &marking));
    let missing = marking.whole.as_ref().map(|whole| whole.missing.len());
    let [solutions, invalid, duplicates] = marking.counts().map(Some);
    Ok(Row {
        label: label.clone(),
        grade: marking.grade(),
        counts: [solutions, missing, invalid, duplicates],
        reason: findings(&marking, false).sentences.join(" "),
        advice: on_one_line(&text::causes(&marking).join("\n")),
        json: json.transpose()?,
        mistakes: marking.mistakes,
    })
}

fn unreadable(label: Label, error: &anyhow::Error) -> Row {
    let questions = NoBoard::needs_questions(error).then(|| on_one_line(QUESTIONS));
    Row {
        label,
        grade: Grade::Unreadable,
        counts: [None; 4],
        mistakes: Vec::new(),
        reason: format!("{error:#}"),
        advice: questions.unwrap_or_default(),
        json: None,
    }
}

fn on_one_line(text: &str) -> String {
    text.split_whitespace().join(" ")
}

/// All that the student is told.
fn full_reason(Row { reason, advice, .. }: &Row) -> String {
    match advice.is_empty() {
        true => reason.clone(),
        false => format!("{}. {advice}", reason.trim_end_matches('.')),
    }
}

fn cells(row: &Row) -> Vec<String> {
    let mut cells = vec![row.label.file.clone(), row.grade.to_string()];
    cells.extend(row.counts.map(|count| count.iter().join("")));
    cells.extend([row.mistakes.iter().join(" "), full_reason(row)]);
    cells.extend([row.label.student.clone(), row.label.id.clone()]);
    cells
}

fn json_entry(row: &Row) -> json::ClassEntry<'_> {
    match &row.json {
        Some(report) => json::ClassEntry::Read(report),
        None => json::ClassEntry::Unreadable {
            file: &row.label.file,
            reason: full_reason(row),
            result: row.grade,
        },
    }
}

fn line(row: &Row) -> Line<'_> {
    let mistakes = match &row.mistakes[..] {
        [] => String::new(),
        named => format!(" Mistake: {}.", named.iter().format(", ")),
    };
    Line {
        file: &row.label.file,
        grade: row.grade,
        reason: format!("{}{mistakes}", row.reason),
    }
}

fn write_common_mistakes(rows: &[Row], out: &mut dyn Write) -> io::Result<()> {
    let named = rows
        .iter()
        .flat_map(|row| &row.mistakes)
        .counts_by(|mistake| mistake.name);
    let with_count = |mistake: &'static Mistake| Some((*named.get(mistake.name)?, mistake));
    let mut common = CATALOGUE.iter().filter_map(with_count).collect_vec();
    common.sort_by_key(|&(files, _)| Reverse(files));
    if !common.is_empty() {
        writeln!(out, "The most common mistakes:")?;
    }
    for (files, mistake) in common.iter().take(MOST_COMMON_MISTAKES) {
        writeln!(out, "{files:>5}  {mistake}. {}", mistake.sentence)?;
    }
    Ok(())
}
