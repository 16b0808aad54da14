//! Stage 6: what only the whole file can decide. Which doubtful drafts are boards, where counting
//! starts, and whether each board is printed twice.

mod doubts;

use itertools::Itertools;

use crate::Notation::{self, ColumnsFrom0, Grid, PairsFrom0, ScalaFrom0};
use crate::notation::read::forms::draft::{Draft, Rules};
use crate::notation::read::lines::cut::Titles;
use crate::notation::read::settle::doubts::settle_doubts;
use crate::notation::read::{Entry, unreadable};
use crate::{Board, Error, Square};

pub fn settle(
    mut drafts: Vec<Draft>,
    titles: &mut Titles,
    rules: Rules,
) -> Result<Vec<Entry>, Error> {
    settle_doubts(&mut drafts, titles, rules)?;
    let lists = bases(&drafts, &[ColumnsFrom0, ScalaFrom0], rules);
    let pairs = bases(&drafts, &[PairsFrom0], rules);
    // In a program's answer no square is blocked, so `#` alone marks the queens.
    let hash_is_queen = drafts.iter().all(|draft| draft.queens.is_empty());
    let entry = |mut draft: Draft| {
        if rules.is_answer {
            let hashes = std::mem::take(&mut draft.blocked);
            draft.queens.extend(
                hashes
                    .iter()
                    .filter(|_| hash_is_queen && hashes.len() <= 2 * draft.n),
            );
        }
        let (line, n) = (draft.line, rules.size.unwrap_or(draft.n));
        let notation = match draft.notation {
            ColumnsFrom0 | ScalaFrom0 => count_from((0, lists.1), &mut draft, rules)?,
            PairsFrom0 => count_from(pairs, &mut draft, rules)?,
            notation if draft.n == n => notation,
            _ => {
                return Err(unreadable(
                    line,
                    format!("this board is {0}×{0}, but the size given is {n}", draft.n),
                ));
            }
        };
        let is_off = |queen: &mut Square| rules.is_answer && queen.row().max(queen.column()) >= n;
        let off_board = draft.queens.extract_if(.., is_off).collect();
        let board = Board::from_squares(n, draft.queens, draft.blocked);
        let board = board.map_err(|error| unreadable(line, error))?;
        Ok(Entry {
            board,
            off_board,
            notation,
            line,
        })
    };
    let mut entries: Vec<Entry> = drafts.into_iter().map(entry).collect::<Result<_, _>>()?;
    drop_echoes(&mut entries, titles.has_words, rules);
    Ok(entries)
}

/// Rows, and columns, count from 1 if none is 0 and the numbers reach n.
fn bases(drafts: &[Draft], notations: &[Notation], rules: Rules) -> (usize, usize) {
    let drafts = drafts
        .iter()
        .filter(|draft| notations.contains(&draft.notation));
    let n = rules
        .size
        .or(drafts.clone().map(|draft| draft.n).max())
        .unwrap_or(0);
    let squares = || {
        drafts
            .clone()
            .flat_map(|draft| draft.queens.iter().copied())
    };
    // A value above n is a fault either way, and counting from 1 lays the blame on that value alone.
    let reaches_n = squares().any(|square| square.row().max(square.column()) >= n);
    let base =
        |axis: fn(Square) -> usize| usize::from(reaches_n && !squares().map(axis).contains(&0));
    (base(Square::row), base(Square::column))
}

fn count_from(
    (top, left): (usize, usize),
    draft: &mut Draft,
    rules: Rules,
) -> Result<Notation, Error> {
    let (length, n) = (draft.n, rules.size.unwrap_or(draft.n));
    if length > n && !rules.is_answer && draft.notation != PairsFrom0 {
        let cause = format!("this list has {length} columns, but the size given is {n}");
        return Err(unreadable(draft.line, cause));
    }
    for queen in &mut draft.queens {
        for (axis, value, base) in [("column", queen.column(), left), ("row", queen.row(), top)] {
            let hint = match rules.size {
                _ if value - base < n => continue,
                // In so short a list, it is more likely a year, or columns run together.
                _ if length < n.clamp(2, 4) && value / 100 > n.max(9) => {
                    "; part the columns with spaces or commas"
                }
                _ if rules.is_answer => continue,
                None => "; for a partial board, give the size",
                Some(_) => "",
            };
            let cause =
                format!("{axis} {value} is off the {n}×{n} board, counting from {base}{hint}");
            return Err(unreadable(draft.line, cause));
        }
        *queen = Square::new(queen.row() - top, queen.column() - left);
    }
    Ok(match (draft.notation, left) {
        (ColumnsFrom0, 1) => Notation::ColumnsFrom1,
        (ScalaFrom0, 1) => Notation::ScalaFrom1,
        (PairsFrom0, 1) => Notation::PairsFrom1,
        (notation, _) => notation,
    })
}

/// A board that is printed again at once, in another notation, is the same board. A list may give
/// the rows of the columns, or start at the bottom, but only if every board of the file agrees.
fn drop_echoes(entries: &mut Vec<Entry>, has_titles: bool, rules: Rules) {
    let transpose = |queen: Square, _: usize| Square::new(queen.column(), queen.row());
    let flip = |queen: Square, n: usize| Square::new(n - 1 - queen.row(), queen.column());
    let is_turned = |turn: fn(Square, usize) -> Square| {
        entries.iter().tuples().all(|(first, second)| {
            let turned = first
                .board
                .queens()
                .map(|queen| turn(queen, first.board.n()));
            first.notation != second.notation && turned.sorted().eq(second.board.queens())
        })
    };
    // The two solutions for n = 4 are each other turned, so there it takes one title over both.
    let is_telling = match &entries[..] {
        [first, second] => {
            rules.is_answer
                && (first.board.n() > 4
                    || has_titles && second.notation == Grid && second.line == first.line + 1)
        }
        _ => true,
    };
    if is_telling
        && entries.len() > 1
        && entries.len().is_multiple_of(2)
        && (is_turned(transpose) || is_turned(flip))
    {
        let kept = usize::from(entries[1].notation == Grid);
        *entries = entries.drain(..).skip(kept).step_by(2).collect();
        return;
    }
    let mut echoes: Vec<Notation> = Vec::new();
    entries.dedup_by(|next, kept| {
        let is_new = next.notation != kept.notation && !echoes.contains(&next.notation);
        let is_echo = is_new && (&next.board, &next.off_board) == (&kept.board, &kept.off_board);
        echoes.push(next.notation);
        echoes.retain(|_| is_echo);
        is_echo
    });
}
