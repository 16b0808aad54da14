//! Column lists. Whether they count from 0 or from 1 is settled for the whole file.

use super::item::{items, number};
use super::run::{Run, Wrap};
use super::{Entry, Notation, quoted, unreadable};
use crate::{Error, Square};

pub enum Found {
    Board(Entry),
    List(List),
}

pub struct List {
    line: usize,
    last_row_first: bool,
    values: Vec<usize>,
}

/// One list: a single run, or one number a line.
pub fn read(runs: &[Run<'_>]) -> Result<List, Error> {
    let mut values = Vec::new();
    for run in runs {
        let fields = run
            .text
            .trim_end_matches([' ', '\t', ',', ';'])
            .split([',', ';']);
        for field in fields.filter(|_| !run.text.is_empty()) {
            let before = values.len();
            for item in items(field) {
                let not_a_column = || {
                    let cause = format!(
                        "{} is not a column; a list holds whole numbers, from 0 or 1",
                        quoted(item)
                    );
                    unreadable(run.line, cause)
                };
                values.push(number(item).ok_or_else(not_a_column)?);
            }
            if values.len() == before {
                return Err(unreadable(
                    run.line,
                    "a column is missing beside a comma or semicolon",
                ));
            }
        }
    }
    let last_row_first = runs[0].wrap == Wrap::ScalaList;
    Ok(List {
        line: runs[0].line,
        last_row_first,
        values,
    })
}

/// Lists count from 1 if the file has no 0 and its largest value is n.
pub fn settle(found: Vec<Found>, size: Option<usize>) -> Result<Vec<Entry>, Error> {
    let lists = || {
        found.iter().filter_map(|found| match found {
            Found::List(list) => Some(&list.values),
            Found::Board(_) => None,
        })
    };
    let n = size.or(lists().map(Vec::len).max());
    let from_one =
        !lists().any(|values| values.contains(&0)) && lists().flatten().max().copied() == n;
    let entry = |found: Found| match found {
        Found::Board(entry) => Ok(entry),
        Found::List(list) => list.into_entry(usize::from(from_one), size),
    };
    found.into_iter().map(entry).collect()
}

impl List {
    fn into_entry(mut self, base: usize, size: Option<usize>) -> Result<Entry, Error> {
        let (length, line) = (self.values.len(), self.line);
        let n = size.unwrap_or(length);
        if length > n {
            return Err(unreadable(
                line,
                format!("this list has {length} columns, but the size given is {n}"),
            ));
        }
        if let Some(value) = self.values.iter().find(|&&value| value - base >= n) {
            let hint = if size.is_none() {
                "; for a partial list, give the size"
            } else {
                ""
            };
            let cause =
                format!("column {value} is off the {n}×{n} board, counting from {base}{hint}");
            return Err(unreadable(line, cause));
        }
        if self.last_row_first {
            self.values.reverse();
        }
        let notation = match (self.last_row_first, base) {
            (false, 0) => Notation::ColumnsFrom0,
            (false, _) => Notation::ColumnsFrom1,
            (true, 0) => Notation::ScalaFrom0,
            (true, _) => Notation::ScalaFrom1,
        };
        let queens = self
            .values
            .iter()
            .enumerate()
            .map(|(row, value)| Square::new(row, value - base));
        Entry::new(line, notation, n, queens, Vec::new())
    }
}
