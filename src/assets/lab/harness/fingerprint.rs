//! Knows a faulty `is_safe` by what it lets through, so that it does not matter how it is written.

use std::collections::HashMap;

use itertools::Itertools;

/// For a few sizes: how many rows can be filled, and in how many ways.
///
/// A board mirrored or transposed is still one board, so both diagonals have one fingerprint, and
/// so have a distance too long and one too short.
pub fn fingerprint(is_safe: impl Fn(usize, &[usize]) -> bool) -> String {
    // Each question is asked once, because a student's `is_safe` may print, which is slow.
    let mut answers = HashMap::new();
    let mut passes = |board: &Vec<usize>| {
        (0..board.len()).all(|r| {
            let answer = answers.entry(board[..=r].to_vec());
            *answer.or_insert_with(|| is_safe(board[r], &board[..r]))
        })
    };
    let deepest = |n: usize| {
        (0..=n).rev().find_map(|rows| {
            let boards = (0..rows).map(|_| 0..n).multi_cartesian_product();
            let ways = boards.filter(&mut passes).count();
            (ways > 0).then(|| format!("{rows}:{ways}"))
        })
    };
    (4..=6).filter_map(deepest).join(" ")
}
