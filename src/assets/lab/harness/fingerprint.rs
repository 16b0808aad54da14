//! Knows a faulty `is_safe` by what it lets through, so that it does not matter how it is written.

use std::collections::HashMap;

use itertools::Itertools;

/// For n = 4, 5 and 6: how many rows `is_safe` lets a search fill, and in how many ways. The right
/// `is_safe` gives `4:2 5:10 6:4`.
///
/// Mirroring or transposing the boards does not change those counts. So it does not matter which
/// diagonal a student forgot, or whether a distance is one too long or one too short.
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
