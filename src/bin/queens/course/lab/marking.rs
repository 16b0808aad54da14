//! `queens lab --mark`: a row for each student, with a mark for each stage.

use std::io::{self, Write};
use std::num::NonZero;
use std::path::{Path, PathBuf};
use std::sync::{Mutex, mpsc};
use std::thread;

use anyhow::{Context, Result};
use itertools::Itertools;

use super::hand_ins;
use super::workshop::{STAGES, Stage, Workshop};
use crate::Status;
use crate::course::download::Named;
use crate::course::sheet::{self, Grade, Line};
use crate::terminal::input;
use crate::terminal::progress::Indicator;

#[rustfmt::skip]
const HEADER: [&str; STAGES + 3] = [
    "file", "result",
    "stage1", "stage2", "stage3", "stage4", "stage5", "stage6", "stage7", "stage8",
    "reason",
];
/// The stages after this one are optional.
const LAST_REQUIRED: usize = 7;
/// Solvers are built one at a time, so more workers would only wait.
const MOST_WORKERS: usize = 4;

struct Row {
    file: String,
    grade: Grade,
    passed: [bool; STAGES],
    reason: String,
}

pub fn mark(dir: &Path, csv: bool) -> Result<Status> {
    let hand_ins = hand_ins::list(dir).with_context(|| format!("cannot mark {}", dir.display()))?;
    let rows = Indicator::new("Building the lab")
        .during(Workshop::new)
        .and_then(|workshop| mark_all(hand_ins, &workshop))
        .context("nobody was marked")?;
    sheet::report(rows.iter().map(|row| row.grade), |out| {
        if csv {
            sheet::write_csv(&HEADER, rows.iter().map(cells), out)
        } else {
            sheet::write_lines(&rows.iter().map(line).collect_vec(), out)?;
            write_totals(&rows, out)
        }
    })
}

/// Marks several at once, as a solver that hangs takes ten seconds a stage.
fn mark_all(hand_ins: Vec<Named>, workshop: &Workshop) -> Result<Vec<Row>> {
    let (senders, rows): (Vec<_>, Vec<_>) = hand_ins.iter().map(|_| mpsc::channel()).unzip();
    let waiting = Mutex::new(hand_ins.into_iter().zip(senders));
    let next = || waiting.lock().ok()?.next();
    let cores = thread::available_parallelism().map_or(1, NonZero::get);
    thread::scope(|scope| {
        for _ in 0..cores.min(MOST_WORKERS) {
            thread::Builder::new().spawn_scoped(scope, || {
                while let Some(((file, path), row)) = next() {
                    let _ = row.send(mark_one(file, path, workshop));
                }
            })?;
        }
        sheet::mark_each(rows, |row| row.recv()?)
            .into_iter()
            .collect()
    })
}

fn mark_one(file: String, path: Result<PathBuf>, workshop: &Workshop) -> Result<Row> {
    let built = match path.and_then(|path| read(&path)) {
        Ok(solver) => workshop.build(&solver)?,
        Err(error) => Err(format!("{error:#}")),
    };
    Ok(match built {
        Ok(tests) => graded(file, &tests.run()?),
        Err(reason) => Row {
            file,
            grade: Grade::Unreadable,
            passed: [false; STAGES],
            reason,
        },
    })
}

/// Rust reads only UTF-8. A file in UTF-16, or a comment in an older encoding, costs no mark.
fn read(path: &Path) -> Result<String> {
    let (_, bytes) = input::read(Some(path))?;
    Ok(encoding_rs::UTF_8.decode(&bytes).0.into_owned())
}

fn graded(file: String, stages: &[Stage; STAGES]) -> Row {
    let passed = stages.each_ref().map(|stage| *stage == Stage::Passed);
    let is_right = passed[..LAST_REQUIRED].iter().all(|&passed| passed);
    let first_fault = (1..).zip(stages).find_map(|(number, stage)| match stage {
        Stage::Passed => None,
        Stage::Unwritten(_) if number > LAST_REQUIRED => None,
        Stage::Unwritten(fault) | Stage::Failed(fault) => Some(format!("Stage {number}: {fault}")),
    });
    Row {
        file,
        grade: if is_right { Grade::Right } else { Grade::Wrong },
        passed,
        reason: first_fault.unwrap_or_default(),
    }
}

fn cells(row: &Row) -> Vec<String> {
    let mut cells = vec![row.file.clone(), row.grade.to_string()];
    cells.extend(row.passed.map(|passed| u8::from(passed).to_string()));
    cells.push(row.reason.clone());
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
        file: &row.file,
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

    fn row(unwritten: usize) -> Row {
        let stages = std::array::from_fn(|index| match index + 1 == unwritten {
            true => Stage::Unwritten("not written.".to_owned()),
            false => Stage::Passed,
        });
        graded("solver.rs".to_owned(), &stages)
    }

    #[test]
    fn only_the_last_stage_is_optional() {
        let (seventh, eighth) = (row(7), row(8));
        assert_eq!((seventh.grade, eighth.grade), (Grade::Wrong, Grade::Right));
        assert_eq!(line(&seventh).reason, "123456.8  Stage 7: not written.");
        assert_eq!(line(&eighth).reason, "1234567.");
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
