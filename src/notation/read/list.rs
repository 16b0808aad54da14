//! Column lists. Whether they count from 0 or from 1 is settled for the whole file.

use itertools::Itertools;

use super::item::{items, number, offset_of};
use super::run::{Run, Wrap};
use super::{Entry, Notation, quoted, unreadable};
use crate::{Error, Square};

pub enum Found {
    Board(Entry),
    List(List),
}

pub struct List {
    line: usize,
    wrap: Wrap,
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
                    let lines_before = run.text[..offset_of(item, &run.text)].matches('\n').count();
                    unreadable(run.line + lines_before, cause)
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
    Ok(List {
        line: runs[0].line,
        wrap: runs[0].wrap,
        values,
    })
}

/// Lists count from 1 if the file has no 0 and its largest value is n.
pub fn settle(found: Vec<Found>, size: Option<usize>) -> Result<Vec<Entry>, Error> {
    let lists: Vec<&List> = found
        .iter()
        .filter_map(|found| match found {
            Found::List(list) => Some(list),
            Found::Board(_) => None,
        })
        .collect();
    refuse_lookalikes(&lists, found.len())?;
    let values = || lists.iter().flat_map(|list| &list.values).copied();
    let n = size.or(lists.iter().map(|list| list.values.len()).max());
    // A value above n is an error either way, and counting from 1 lays the blame on that value alone.
    let from_one = !values().contains(&0) && values().max() >= n;
    let entry = |found: Found| match found {
        Found::Board(entry) => Ok(entry),
        Found::List(list) => list.into_entry(usize::from(from_one), size),
    };
    found.into_iter().map(entry).collect()
}

/// Numbers that could be partial lists, but more likely mean something else.
fn refuse_lookalikes(lists: &[&List], boards: usize) -> Result<(), Error> {
    if lists.len() > 2
        && lists.iter().all(|list| list.values.len() == 2)
        && lists.iter().map(|list| list.values[0]).all_unique()
    {
        let cause = "these look like (row, column) pairs; give only the columns, row 0 first, as in 1 3 0 2";
        return Err(unreadable(lists[0].line, cause));
    }
    let is_lone =
        |list: &&&List| list.wrap == Wrap::Bare && matches!(list.values[..], [value] if value > 1);
    match lists.iter().find(is_lone).filter(|_| boards > 1) {
        Some(list) => Err(unreadable(
            list.line,
            "a number alone could be a size, a count or a board; put a word beside it, as in `Total: 2`",
        )),
        None => Ok(()),
    }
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
            let hint = if value.ilog10() > n.ilog10() + 2 {
                "; part the columns with spaces or commas"
            } else if size.is_none() {
                "; for a partial list, give the size"
            } else {
                ""
            };
            let cause =
                format!("column {value} is off the {n}×{n} board, counting from {base}{hint}");
            return Err(unreadable(line, cause));
        }
        let last_row_first = self.wrap == Wrap::ScalaList;
        if last_row_first {
            self.values.reverse();
        }
        let notation = match (last_row_first, base) {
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
