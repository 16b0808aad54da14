//! One row of a grid, cut into cells.

use itertools::Itertools;

use super::item::{EMPTIES, QUOTES, RULES, items, number};
use super::run::Run;

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Parting {
    Packed,
    Spaces,
    Fields,
    Rules,
}

pub struct Row<'a> {
    pub line: usize,
    pub cells: Vec<&'a str>,
    pub parting: Parting,
    pub is_filler: bool,
}

/// `;;;;`, `-----` or `* * * *`: an empty or blocked row, or else just a line between boards.
pub fn is_filler(text: &str) -> bool {
    let marks = || items(text).flat_map(str::chars);
    marks().all(|c| "-_*#".contains(c)) && marks().all_equal()
}

pub fn split<'a>(runs: &'a [Run<'_>]) -> Vec<Row<'a>> {
    // A rule at the edge is a frame only if every row has it. Otherwise an empty cell is beyond it.
    let ruled = || {
        runs.iter()
            .map(|run| run.text.trim())
            .filter(|text| text.contains(RULES))
    };
    let framed_left = ruled().all(|text| text.starts_with(RULES));
    let framed_right = ruled().all(|text| text.ends_with(RULES));
    let row = |run: &'a Run<'_>| {
        let mut text: &str = &run.text;
        if framed_left {
            text = text.trim_start().strip_prefix(RULES).unwrap_or(text);
        }
        if framed_right {
            text = text.trim_end().strip_suffix(RULES).unwrap_or(text);
        }
        if text.contains(',') {
            // MiniZinc's `| 0, 1 |`, where commas part the cells.
            text = text.trim_matches(' ').trim_matches(RULES);
        }
        let (parting, cells) = cells(text);
        let is_filler = is_filler(text);
        Row {
            line: run.line,
            cells,
            parting,
            is_filler,
        }
    };
    runs.iter().map(row).collect()
}

fn cells(text: &str) -> (Parting, Vec<&str>) {
    if text.contains(RULES) {
        return (Parting::Rules, text.split(RULES).map(unquoted).collect());
    }
    let separator = ['\t', ';', ',']
        .into_iter()
        .max_by_key(|&c| text.matches(c).count());
    if let Some(separator) = separator.filter(|&c| text.contains(c)) {
        let is_padding = |c: char| c.is_whitespace() || [',', ';'].contains(&c);
        let marks_empties =
            items(text).any(|item| item.contains(EMPTIES) || number(item) == Some(0));
        // Where empty squares have a mark, a blank field at the edge is only padding.
        let text = if marks_empties {
            text.trim_matches(is_padding)
        } else {
            text
        };
        if text.contains(separator) {
            return (
                Parting::Fields,
                text.split(separator).map(unquoted).collect(),
            );
        }
        return cells(text);
    }
    let text = text.trim();
    if text.contains(char::is_whitespace) {
        (
            Parting::Spaces,
            text.split_whitespace().map(unquoted).collect(),
        )
    } else {
        (
            Parting::Packed,
            unquoted(text).split_inclusive(|_: char| true).collect(),
        )
    }
}

fn unquoted(cell: &str) -> &str {
    cell.trim().trim_matches(QUOTES).trim()
}
