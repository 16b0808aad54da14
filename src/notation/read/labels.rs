//! The numbers and letters along the edges of a grid.

use itertools::Itertools;

use super::item::{has_glyph, is_binary, is_digits, items, offset_of};
use super::row::{self, is_filler};
use super::run::{Run, Wrap};

/// `a b c d`, or `ABCD`.
pub fn is_file_letters(line: &str) -> bool {
    let letters = || {
        items(line)
            .flat_map(str::chars)
            .map(|c| c.to_ascii_lowercase())
    };
    letters().nth(1).is_some()
        && letters()
            .zip('a'..)
            .all(|(letter, expected)| letter == expected)
}

/// A number, or a letter with `a` as 1.
fn value(label: &str) -> Option<usize> {
    match label.as_bytes() {
        &[letter] if letter.is_ascii_alphabetic() => {
            Some(usize::from(letter.to_ascii_lowercase() - b'a') + 1)
        }
        _ => label.parse().ok().filter(|_| is_digits(label)),
    }
}

/// Whether the labels count up from 0 or 1, or down to it.
fn are_in_order<'a>(labels: impl Iterator<Item = &'a str>) -> bool {
    let Some(mut values) = labels.map(value).collect::<Option<Vec<usize>>>() else {
        return false;
    };
    if values.first() > values.last() {
        values.reverse();
    }
    values.len() > 1 && values[0] <= 1 && values.iter().zip(values[0]..).all(|(&a, b)| a == b)
}

/// The rows without their labels, if the block is a labelled grid.
pub fn strip<'a>(block: &[Run<'a>]) -> Option<Vec<Run<'a>>> {
    let is_solid = |run: &Run<'_>| !is_filler(&run.text);
    let first = block.iter().position(is_solid)?;
    let last = block
        .iter()
        .rposition(is_solid)
        .filter(|&last| last > first)?;
    let is_heading = |run: &Run<'_>| {
        run.wrap == Wrap::Bare && !is_binary(&run.text) && are_in_order(items(&run.text))
    };
    let start = if is_heading(&block[first]) {
        first + 1
    } else {
        0
    };
    let end = if is_heading(&block[last]) {
        last
    } else {
        block.len()
    };
    let body = &block[start..end];

    let ranked = body.iter().filter(|run| is_solid(run)).collect_vec();
    let firsts = ranked
        .iter()
        .map(|run| items(&run.text).next().unwrap_or(""));
    let rows = if are_in_order(firsts) {
        let on_both_sides = ranked
            .iter()
            .all(|run| items(&run.text).next() == items(&run.text).next_back());
        ranked
            .into_iter()
            .map(|run| without_rank(run, on_both_sides))
            .collect()
    } else if body.len() < block.len() {
        body.to_vec()
    } else {
        return None;
    };
    // Lists can start 0, 1, 2 as well, so what is left must look like a grid.
    let has_glyphs = rows.len() > 2 && rows.iter().any(|run| items(&run.text).any(has_glyph));
    let is_square = || {
        row::split(&rows)
            .iter()
            .all(|row| row.cells.len() == rows.len())
    };
    let is_cells = |run: &Run<'_>| is_binary(&run.text) || items(&run.text).any(has_glyph);
    (rows.len() > 1 && rows.iter().all(is_cells) && (has_glyphs || is_square())).then_some(rows)
}

fn without_rank<'a>(run: &Run<'a>, on_both_sides: bool) -> Run<'a> {
    let text: &str = &run.text;
    let label = items(text).next().unwrap_or(text);
    let rest = text[offset_of(label, text) + label.len()..].trim_start_matches(['"', ' ']);
    let rest = rest.strip_prefix([',', ';', '\t']).unwrap_or(rest);
    let inner = rest
        .trim_end()
        .strip_suffix(label)
        .filter(|_| on_both_sides);
    run.with_text(inner.unwrap_or(rest).to_owned())
}
