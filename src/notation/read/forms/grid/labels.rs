//! What stands along the edges of a grid: numbers, letters, or a comment's prefix.

use itertools::Itertools;

use crate::Notation;
use crate::notation::read::forms::draft::{Doubt, Draft, Drafts};
use crate::notation::read::forms::grid;
use crate::notation::read::lines::row::{Form, Row};
use crate::notation::read::scan::token::*;

/// Whether the labels count up from 0, 1 or a, or down to it.
pub fn are_in_order<'a>(labels: impl Iterator<Item = Token<'a>>) -> bool {
    let value = |label: Token| match label.text.as_bytes() {
        &[letter] if letter.is_ascii_alphabetic() => Some(usize::from(letter & 31)),
        _ => is_digits(label.text).then_some(label.value),
    };
    let mut values: Vec<usize> = labels.map(value).collect::<Option<_>>().unwrap_or_default();
    if values.first() > values.last() {
        values.reverse();
    }
    values.len() > 1 && values[0] <= 1 && values.iter().zip(values[0]..).all(|(&a, b)| a == b)
}

/// `None` unless the block is a grid with labels or a prefix.
pub fn read<'a>(block: &[Row<'a>]) -> Option<Drafts<'a>> {
    let first = block.iter().position(|row| !row.is_filler)?;
    let last = block
        .iter()
        .rposition(|row| !row.is_filler)
        .filter(|&last| last > first)?;
    let is_heading = |&at: &usize| {
        block[at].form == Form::Bare
            && are_in_order(atoms(&block[at]))
            && !only(&block[at], ZERO | ONE)
    };
    let (top, bottom) = (
        Some(first).filter(is_heading),
        Some(last).filter(is_heading),
    );
    let heading = top.or(bottom).map(|at| &block[at]);
    let body = &block[top.map_or(0, |at| at + 1)..bottom.unwrap_or(block.len())];

    let solid = || body.iter().filter(|row| !row.is_filler);
    let firsts = || solid().filter_map(|row| atoms(row).next());
    let is_prefix = |prefix: &str| {
        let is_cell = solid().any(|row| atoms(row).skip(1).any(|atom| atom.text.contains(prefix)));
        !is_cell
            && !prefix.contains(|c: char| c.is_alphanumeric() || !c.is_ascii())
            && solid().all(|row| row.width > 1 && row.width != solid().count() || row.width == 2)
    };
    let is_ranked = are_in_order(firsts());
    let is_prefixed = || {
        body.len() < 2_000
            && firsts()
                .map(|first| first.text)
                .all_equal_value()
                .is_ok_and(is_prefix)
    };
    let rows = if is_ranked || is_prefixed() {
        let ends = |row: &Row<'a>| {
            [atoms(row).next(), atoms(row).next_back()].map(|end| end.map(|end| end.text))
        };
        let on_both_sides = solid().all(|row| ends(row).iter().all_equal());
        solid()
            .map(|row| without_rank(row, on_both_sides))
            .collect_vec()
    } else {
        heading.map(|_| body.to_vec())?
    };
    // Lists can start 0, 1, 2 as well, so what is left must look like a grid.
    if rows.len() < 2
        || !rows
            .iter()
            .all(|row| only(row, ZERO | ONE | PACKED | MARKS | SQUARE))
    {
        return None;
    }
    let mut drafts =
        match grid::read(&rows).or_else(|error| grid::by_place(&rows, heading).ok_or(error)) {
            Ok(drafts) if drafts.iter().any(|draft| draft.n > 1) => drafts,
            Err(error) if rows.len() > 2 && rows.iter().all(|row| has(row, MARKS)) => {
                return Some(Err(error));
            }
            _ => return None,
        };
    if let Some(row) = heading.filter(|row| !is_ranked && only(row, NUMBER) && row[0].is(NUMBER)) {
        drafts.push(Draft::new(row.line, Notation::ColumnsFrom0, 0, Vec::new()));
        drafts.last_mut()?.doubt = Some(Doubt::Heading);
    }
    Some(Ok(drafts))
}

fn without_rank<'a>(row: &Row<'a>, on_both_sides: bool) -> Row<'a> {
    let start = row
        .iter()
        .position(|token| token.is(ATOM))
        .map_or(0, |rank| rank + 1);
    let rest = &row[start + usize::from(starts(&row[start..], &[SEPARATOR]))..];
    let has_rank = on_both_sides && rest.last().is_some_and(|last| last.is(ATOM));
    let mut inner = Row::new(row.form, &rest[..rest.len() - usize::from(has_rank)]);
    inner.line = row.line;
    inner
}
