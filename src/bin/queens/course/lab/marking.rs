//! `queens lab --mark`: a row for each student, with a mark for each stage.

use std::io::{self, Write};
use std::num::NonZero;
use std::path::Path;
use std::sync::{Mutex, mpsc};
use std::thread;

use anyhow::{Context, Result, ensure};
use itertools::{Itertools, chain};

use super::credit::{self, Marked};
use super::plan::{FUNCTIONS, LAST_REQUIRED};
use super::workshop::Workshop;
use super::{Arguments, hand_ins, interrupt};
use crate::Status;
use crate::course::download::HandIn;
use crate::course::sheet::{self, Grade, Label, Line};
use crate::terminal::input;
use crate::terminal::progress::Indicator;

const STAGES: usize = FUNCTIONS.len();
/// Each worker has a workshop of its own, which takes about 100 MB of disk.
const MOST_WORKERS: usize = 4;
/// A further workshop takes as long to set up as a few solvers take to mark.
const SOLVERS_FOR_A_WORKER: usize = 10;
/// Fifty times the solved file.
const MOST_BYTES: usize = 200_000;

struct Row {
    label: Label,
    grade: Grade,
    passed: [bool; STAGES],
    reason: String,
}

pub fn mark(arguments: &Arguments) -> Result<Status> {
    let dir = &arguments.dir;
    let hand_ins = hand_ins::list(dir).with_context(|| format!("cannot mark {}", dir.display()))?;
    let rows = interrupt::put_off_during(|| {
        let building = Indicator::new("Building the lab");
        let workshops = building.during(|| workshops_for(hand_ins.len()))?;
        mark_all(hand_ins, &workshops, arguments.partial_credit)
    })?;
    let rows = rows.context("nobody was marked")?;
    sheet::report(rows.iter().map(|row| row.grade), |out| {
        if arguments.csv {
            let stages = (1..=STAGES)
                .map(|number| format!("stage{number}"))
                .collect_vec();
            let stages = stages.iter().map(String::as_str);
            let last = ["reason", "passed", "student", "id"];
            let header = chain!(["file", "result"], stages, last).collect_vec();
            sheet::write_csv(&header, rows.iter().map(cells), out)
        } else {
            sheet::write_lines(&rows.iter().map(line).collect_vec(), out)?;
            write_totals(&rows, out)
        }
    })
}

fn workshops_for(solvers: usize) -> Result<Vec<Workshop>> {
    let cores = thread::available_parallelism().map_or(1, NonZero::get);
    let worth_it = solvers.div_ceil(SOLVERS_FOR_A_WORKER);
    let mut workshops = vec![Workshop::new()?];
    while workshops.len() < worth_it.min(cores).min(MOST_WORKERS) {
        workshops.push(workshops[0].duplicate()?);
    }
    Ok(workshops)
}

/// Marks a solver in each workshop at once.
fn mark_all(
    hand_ins: Vec<HandIn>,
    workshops: &[Workshop],
    partial_credit: bool,
) -> Result<Vec<Row>> {
    let (senders, rows): (Vec<_>, Vec<_>) = hand_ins.iter().map(|_| mpsc::channel()).unzip();
    let waiting = Mutex::new(hand_ins.into_iter().zip(senders));
    let next = || waiting.lock().ok()?.next();
    thread::scope(|scope| {
        for workshop in workshops {
            thread::Builder::new().spawn_scoped(scope, || {
                while let Some((hand_in, sender)) = next() {
                    let row = mark_one(hand_in, workshop, partial_credit);
                    if row.is_err() {
                        // The fault is not a student's, so nobody else is marked.
                        while next().is_some() {}
                    }
                    let _ = sender.send(row);
                }
            })?;
        }
        sheet::mark_each(rows, |row| row.recv()?)
            .into_iter()
            .collect()
    })
}

fn mark_one(
    HandIn { label, path }: HandIn,
    workshop: &Workshop,
    partial_credit: bool,
) -> Result<Row> {
    let marked = match path.and_then(|path| read(&path)) {
        Ok(solver) => credit::mark(workshop, &solver, partial_credit)?,
        Err(error) => Marked::Unreadable(format!("{error:#}")),
    };
    // Until this is called, the thread keeps each text that it has split into tokens.
    proc_macro2::extra::invalidate_current_thread_spans();
    Ok(graded(label, marked))
}

/// Reads a solver as UTF-8, which is all that the compiler takes. A file in UTF-16 is converted,
/// and bytes of an older encoding are replaced, so that the encoding costs no mark.
fn read(path: &Path) -> Result<String> {
    let (_, bytes) = input::read(Some(path))?;
    ensure!(
        bytes.len() <= MOST_BYTES,
        "the file has more than {MOST_BYTES} bytes, which is too many for a solver"
    );
    let text = encoding_rs::UTF_8.decode(&bytes).0;
    Ok(text.trim_start_matches('\u{feff}').to_owned())
}

fn graded(label: Label, marked: Marked) -> Row {
    let (grade, passed, reason) = match marked {
        Marked::Unreadable(reason) => (Grade::Unreadable, [false; STAGES], reason),
        Marked::Stages { passed, reason } => match passed[..LAST_REQUIRED].contains(&false) {
            true => (Grade::Wrong, passed, reason),
            false => (Grade::Right, passed, reason),
        },
    };
    Row {
        label,
        grade,
        passed,
        reason,
    }
}

fn cells(row: &Row) -> Vec<String> {
    let mut cells = vec![row.label.file.clone(), row.grade.to_string()];
    cells.extend(row.passed.map(|passed| u8::from(passed).to_string()));
    let required = &row.passed[..LAST_REQUIRED];
    let passed = required.iter().filter(|&&passed| passed).count();
    cells.extend([row.reason.clone(), passed.to_string()]);
    cells.extend([row.label.student.clone(), row.label.id.clone()]);
    cells
}

/// The numbers of the stages that passed, with a dot for each other one, and then the reason.
fn line(row: &Row) -> Line<'_> {
    let stage = |(number, passed): (usize, bool)| match passed {
        true => number.to_string(),
        false => ".".to_owned(),
    };
    let stages = (1..).zip(row.passed).map(stage).join("");
    Line {
        file: &row.label.file,
        grade: row.grade,
        reason: format!("{stages}  {}", row.reason).trim_end().to_owned(),
    }
}

fn write_totals(rows: &[Row], out: &mut dyn Write) -> io::Result<()> {
    for index in 0..STAGES {
        let passed = rows.iter().filter(|row| row.passed[index]).count();
        writeln!(out, "Stage {}: {passed} passed.", index + 1)?;
    }
    Ok(())
}

#[cfg(test)]
mod tests {
    use super::*;

    fn row(lost: usize) -> Row {
        let passed = std::array::from_fn(|index| index + 1 != lost);
        let reason = "Why.".to_owned();
        graded(Label::default(), Marked::Stages { passed, reason })
    }

    #[test]
    fn only_the_last_stage_is_optional() {
        let (seventh, eighth) = (row(7), row(8));
        assert_eq!((seventh.grade, eighth.grade), (Grade::Wrong, Grade::Right));
        assert_eq!(line(&seventh).reason, "123456.8  Why.");
    }

    #[test]
    fn the_totals_count_each_stage() {
        let mut out = Vec::new();
        write_totals(&[row(1), row(8), row(8)], &mut out).unwrap();
        let totals = String::from_utf8(out).unwrap();
        assert!(totals.starts_with("Stage 1: 2 passed.\nStage 2: 3 passed.\n"));
        assert!(totals.ends_with("Stage 7: 3 passed.\nStage 8: 1 passed.\n"));
    }
}
