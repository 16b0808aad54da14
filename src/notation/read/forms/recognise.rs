//! Stage 5: blocks to drafts. Each row has a look, its neighbours settle a doubtful one, and each
//! run of one look goes to that notation.

use itertools::Itertools;

use crate::notation::read::forms::draft::{Drafts, Rules};
use crate::notation::read::lines::row::{Form, Row};
use crate::notation::read::lines::words::{COUNTS, is_count};
use crate::notation::read::scan::token::*;
use crate::notation::read::{
    forms::algebraic, forms::fen, forms::grid, forms::grid::labels, forms::list, forms::pairs,
    unreadable,
};

#[derive(Clone, Copy, PartialEq, Eq)]
enum Look {
    Cells,
    Columns,
    Pair,
    Squares,
    Fen,
    /// 0s and 1s: a row of a grid, or a list.
    Bits,
    /// An empty row, or a line between boards.
    Filler,
    /// `a b c d`, or a list of counts.
    Aside,
}

pub fn recognise<'a>(block: &[Row<'a>], rules: Rules) -> Drafts<'a> {
    if let Some(drafts) = labels::read(block) {
        return drafts;
    }
    let mut looks = block.iter().map(look).collect_vec();
    settle_looks(&mut looks, block, rules);
    if looks.starts_with(&[Look::Squares, Look::Columns])
        && atoms(&block[0])
            .map(|atom| atom.text.chars().next())
            .all_equal()
        && block[1].width > 1
    {
        let cause =
            "this could be a heading or squares; put a word in it, or a blank line after it";
        return Err(unreadable(block[0].line, cause));
    }
    let (mut drafts, mut rest) = (Vec::new(), block);
    for run in looks.chunk_by(|a, b| a == b) {
        let rows;
        (rows, rest) = rest.split_at(run.len());
        drafts.extend(match run[0] {
            _ if is_count_table(rows) => continue,
            Look::Cells => grid::read(rows)?,
            Look::Columns | Look::Bits => list::read(rows, rules)?,
            Look::Pair => pairs::read(rows, rules)?,
            Look::Squares => algebraic::read(rows, rules)?,
            Look::Fen => fen::read(rows)?,
            Look::Filler | Look::Aside => continue,
        });
    }
    Ok(drafts)
}

fn look(row: &Row) -> Look {
    let width = row.width;
    let is_packed = |atom: Token| atom.is(PACKED) && atom.text.len() > 2;
    let is_link = |atom: Token| atom.text.split('-').map(is_digits).eq([true, true]);
    let is_mark =
        |atom: &Token| atom.is(MARKS) && !atom.text.contains(|c| ('2'..='9').contains(&c));
    match width {
        _ if matches!(row.form, Form::Pair | Form::Sentence(_)) => Look::Pair,
        0 if row.is_empty() => Look::Columns,
        _ if row.is_filler => Look::Filler,
        7.. if has(row, SMALL) && is_count_list(row) => Look::Aside,
        _ if only(row, MARKS) && labels::are_in_order(atoms(row)) => Look::Aside,
        1 if has(row, FEN) => Look::Fen,
        1 if atoms(row).all(is_link) => Look::Pair,
        1 if only(row, PACKED) => Look::Bits,
        1 if row.len() == 1 && has(row, NUMBER) && row.form == Form::Bare => Look::Columns,
        2.. if atoms(row).all(is_packed) && has(row, ZERO | ONE | SMALL) | (width > 3) => {
            Look::Cells
        }
        _ if 2 * count(row, SQUARE) >= width && (width > 1 || row.len() < 4) => Look::Squares,
        _ if only(row, ZERO | ONE) && !has(row, COLON) => Look::Bits,
        _ if 2 * atoms(row).filter(is_mark).count() > width => Look::Cells,
        _ if !has(row, SMALL | LARGE | LONG) && !only(row, NUMBER | UNSET) => Look::Cells,
        2 if row.form != Form::Scala && only(row, NUMBER) => Look::Pair,
        _ => Look::Columns,
    }
}

fn settle_looks(looks: &mut [Look], block: &[Row], rules: Rules) {
    let of = |wanted: Look| looks.iter().filter(|&&look| look == wanted).count();
    let [bits, columns, pairs, cells] =
        [Look::Bits, Look::Columns, Look::Pair, Look::Cells].map(of);
    // A square of 0s with one queen a row, however marked, or a matrix with a slip in one row.
    let is_square = block.len() > 3 && block.iter().all(|row| row.width == block.len());
    let has_one_queen = |row: &Row| count(row, ZERO | UNSET) + 1 == row.width;
    if is_square && (block.iter().all(has_one_queen) || (columns == 1 && bits > 2)) {
        return looks.fill(Look::Cells);
    }
    let mut rest = block;
    for run in looks.chunk_by_mut(|a, b| a == b) {
        let (height, rows) = (run.len(), &rest[..run.len()]);
        rest = &rest[height..];
        let (width, is_bare) = (rows[0].width, rows[0].form == Form::Bare);
        let is_matrix = width > 2 && height.is_multiple_of(width);
        // A program that saves its list without a copy may print [0, 0, 0, 0] for every board.
        let is_aliased = || {
            rules.is_answer
                && width > 2
                && height != width
                && !(is_bare && is_matrix)
                && rows.iter().all(|row| only(row, ZERO))
        };
        let is_lone = rows[0].len() == 1
            && if has(&rows[0], PACKED) {
                height == 1 && rows[0][0].text.starts_with('1')
            } else {
                cells == 0
            };
        let is_alone = columns == 0 && (bits > 1 || (block.len() > 2 && is_bare));
        run.fill(match run[0] {
            Look::Bits if width == 2 && pairs > 0 => Look::Pair,
            Look::Bits if is_lone || (cells == 0 && is_aliased()) => Look::Columns,
            Look::Bits if cells > 0 || is_matrix || is_alone || (width == 1 && height > 2) => {
                Look::Cells
            }
            Look::Bits => Look::Columns,
            Look::Filler
                if cells > 0
                    || height > 2
                    || height == block.len()
                    || (bits > 0 && columns + pairs == 0) =>
            {
                Look::Cells
            }
            look => look,
        });
    }
}

/// Lines of an n and its number of solutions, for one n after another.
fn is_count_table(rows: &[Row]) -> bool {
    let is_long_enough = rows.len()
        > if rows[0].form == Form::Bracketed {
            3
        } else {
            1
        };
    (is_long_enough || has(&rows[0], COLON) && has(&rows[0], SMALL))
        && rows.iter().all(|row| row.width < 4 && is_count(row))
        && atoms(&rows[rows.len() - 1])
            .next()
            .is_some_and(|n| n.value > 3)
        && rows
            .iter()
            .flat_map(|row| atoms(row).next())
            .is_sorted_by(|a, b| a.value < b.value)
}

/// `[1, 0, 0, 2, 10, 4, 40, 92]`
fn is_count_list(row: &Row) -> bool {
    let values = atoms(row)
        .take(COUNTS.len())
        .map(|atom| atom.value)
        .collect_vec();
    COUNTS.starts_with(&values) || COUNTS[1..].starts_with(&values)
}
