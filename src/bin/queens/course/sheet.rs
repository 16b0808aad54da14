//! Prints a class's results, as lines of text or as a CSV sheet. `check` and `lab --mark` both use it.

use std::fmt;
use std::io::{self, Write};

use anyhow::Result;
use itertools::Itertools;
use serde::Serialize;

use crate::Status;
use crate::terminal::output::{counted, escape_controls, is_closed_pipe, to_stdout};
use crate::terminal::progress::Indicator;

/// The column of file names is at most this wide. A longer name shifts only its own line.
const WIDEST_NAME: usize = 40;

/// The result for one file. The order is from best to worst, so `max` gives the worst.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize)]
#[serde(rename_all = "lowercase")]
pub enum Grade {
    Right,
    Wrong,
    Unreadable,
}

impl Grade {
    const ALL: [Self; 3] = [Self::Right, Self::Wrong, Self::Unreadable];
}

impl fmt::Display for Grade {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(match self {
            Self::Right => "right",
            Self::Wrong => "wrong",
            Self::Unreadable => "unreadable",
        })
    }
}

/// The cells that say whose row it is.
#[derive(Clone, Default)]
pub struct Label {
    pub file: String,
    /// The student's name, as the download gives it.
    pub student: String,
    /// The course system's key for the student. It is empty if the download gives none.
    pub id: String,
}

/// One file's line in a report.
pub struct Line<'a> {
    pub file: &'a str,
    pub grade: Grade,
    pub reason: String,
}

/// Marks each file in turn, and shows the progress.
pub fn mark_each<File, Row>(files: Vec<File>, mut mark: impl FnMut(File) -> Row) -> Vec<Row> {
    let indicator = Indicator::new("Marking");
    let total = files.len() as f64;
    let mark_next = |(done, file): (usize, File)| {
        indicator.advance(done as f64 / total);
        mark(file)
    };
    indicator.during(|| files.into_iter().enumerate().map(mark_next).collect())
}

/// Prints a report, and gives the exit status of the worst grade.
pub fn report(
    grades: impl IntoIterator<Item = Grade>,
    write: impl FnOnce(&mut dyn Write) -> io::Result<()>,
) -> Result<Status> {
    let status = match grades.into_iter().max() {
        None | Some(Grade::Right) => Status::Yes,
        Some(Grade::Wrong) => Status::No,
        Some(Grade::Unreadable) => Status::BadInput,
    };
    match to_stdout(write) {
        // `queens check | head` must not turn a failure into a pass.
        Err(error) if !is_closed_pipe(&error) => Err(error),
        _ => Ok(status),
    }
}

/// Writes the lines in columns, and then how many files have each grade.
pub fn write_lines(lines: &[Line<'_>], out: &mut dyn Write) -> io::Result<()> {
    let names = lines.iter().map(|line| escape_controls(line.file));
    let widths = names.clone().map(|name| name.chars().count());
    let width = widths.max().unwrap_or(0).min(WIDEST_NAME);
    for (Line { grade, reason, .. }, name) in lines.iter().zip(names) {
        writeln!(
            out,
            "{name:width$}  {grade:10}  {}",
            escape_controls(reason)
        )?;
    }
    let totals = Grade::ALL.map(|grade| {
        let files = lines.iter().filter(|line| line.grade == grade).count();
        format!("{files} {grade}")
    });
    let files = counted(lines.len(), "file");
    writeln!(out, "\n{files}: {}.", totals.join(", "))
}

/// Writes a sheet in which no cell can be taken for a formula.
pub fn write_csv(
    header: &[&str],
    rows: impl IntoIterator<Item = Vec<String>>,
    out: &mut dyn Write,
) -> io::Result<()> {
    let mut sheet = csv::Writer::from_writer(Vec::new());
    sheet.write_record(header)?;
    for row in rows {
        sheet.write_record(row.iter().map(|cell| as_text(cell)))?;
    }
    out.write_all(&sheet.into_inner().map_err(io::Error::other)?)
}

/// Puts an apostrophe before a cell such as `=1+1`, so that a spreadsheet does not run it. Some
/// spreadsheets also start a new cell at each `;`, so the text after a `;` gets the same care.
fn as_text(cell: &str) -> String {
    let guard = |piece: &str| {
        let is_formula = piece
            .trim_start_matches([' ', '"'])
            .starts_with(['=', '+', '-', '@', '＝', '＋', '－', '＠']);
        format!("{}{piece}", if is_formula { "'" } else { "" })
    };
    escape_controls(cell).split(';').map(guard).join(";")
}
