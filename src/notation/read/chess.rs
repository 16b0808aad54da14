//! The notations of chess, in which rank 1 is the bottom row.

use std::collections::HashSet;

use itertools::Itertools;

use super::item::{is_digits, items};
use super::run::Run;
use super::{Entry, Notation, quoted, unreadable};
use crate::{Error, Square};

/// `c4` or `Qc4` as (3, 4).
pub fn file_and_rank(item: &str) -> Option<(usize, usize)> {
    let square = item
        .strip_prefix(['Q', '♛', '♕'])
        .filter(|rest| !is_digits(rest))
        .unwrap_or(item);
    let (file, rank) = (
        square.bytes().next()?.to_ascii_lowercase(),
        square.get(1..)?,
    );
    // `Q000` is a packed row.
    let is_square = file.is_ascii_lowercase() && is_digits(rank) && !rank.starts_with('0');
    Some((usize::from(file.checked_sub(b'a')?) + 1, rank.parse().ok()?)).filter(|_| is_square)
}

/// An algebraic square of an n×n board. The error is the cause, in words.
pub fn algebraic_square(item: &str, n: usize) -> Result<Square, String> {
    match file_and_rank(item) {
        Some((file, rank)) if file.max(rank) <= n => Ok(Square::new(n - rank, file - 1)),
        Some(_) => Err(format!("{} is off the {n}×{n} board", quoted(item))),
        None => Err(format!("{} is not a square such as a1", quoted(item))),
    }
}

pub fn read_squares(runs: &[Run<'_>], size: Option<usize>) -> Result<Entry, Error> {
    let named = || {
        runs.iter()
            .flat_map(|run| items(&run.text).map(|item| (run.line, item)))
    };
    let reach = named()
        .filter_map(|(_, item)| file_and_rank(item))
        .map(|(file, rank)| file.max(rank));
    let n = size.unwrap_or_else(|| reach.fold(named().count(), usize::max));
    let mut queens = HashSet::new();
    for (line, item) in named() {
        if !queens.insert(algebraic_square(item, n).map_err(|cause| unreadable(line, cause))?) {
            return Err(unreadable(line, format!("{} is given twice", quoted(item))));
        }
    }
    Entry::new(runs[0].line, Notation::Algebraic, n, queens, Vec::new())
}

/// Whether the item is meant as FEN, damaged or not. A date or a path is not.
pub fn is_fen(item: &str) -> bool {
    let ranks = || item.split('/');
    let is_word =
        |letters: &str| letters.len() > 1 && letters.contains(|c| !"KQRBNPkqrbnp".contains(c));
    let is_empty_board = || {
        ranks()
            .all_equal_value()
            .is_ok_and(|rank| rank.parse() == Ok(ranks().count()))
    };
    item.contains('/')
        && item.contains(|c: char| c.is_ascii_digit())
        && item.chars().all(|c| c == '/' || c.is_ascii_alphanumeric())
        && !item.split(|c: char| !c.is_ascii_alphabetic()).any(is_word)
        && (item.contains(['Q', 'q']) || is_empty_board())
}

pub fn read_fen(run: &Run<'_>) -> Result<Entry, Error> {
    let ranks = run.text.split('/').collect_vec();
    let n = ranks.len();
    let mut queens = Vec::new();
    for (row, rank) in ranks.into_iter().enumerate() {
        let mut width: usize = 0;
        for (index, gap) in rank.split(['Q', 'q']).enumerate() {
            if index > 0 {
                queens.push(Square::new(row, width));
                width = width.saturating_add(1);
            }
            if let Some(piece) = gap.chars().find(|c| !c.is_ascii_digit()) {
                return Err(unreadable(
                    run.line,
                    format!("unknown piece `{piece}`; only queens may stand on the board"),
                ));
            }
            if !gap.is_empty() {
                width = width.saturating_add(gap.parse().unwrap_or(usize::MAX));
            }
        }
        if width != n {
            let cause = format!(
                "the rank {} has {width} squares, but there are {n} ranks",
                quoted(rank)
            );
            return Err(unreadable(run.line, cause));
        }
    }
    Entry::new(run.line, Notation::Fen, n, queens, Vec::new())
}
