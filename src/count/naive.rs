//! Slow and plain twins of the parts, for their tests.

use itertools::Itertools;

use super::pieces::Piece;

/// Runs the body with the portable path, with each instruction set that this CPU has, and with
/// AVX-512's branches on the plainest set.
macro_rules! on_every_level {
    (|$cpu:ident| $body:expr) => {{
        let $cpu = $crate::count::simd::portable::Portable;
        $body;
        #[cfg(all(feature = "fast", any(target_arch = "x86", target_arch = "x86_64")))]
        $crate::count::naive::on_every_level!([as_sse2 as_sse4_2 as_avx2 as_avx512 as_sse2(true)] |$cpu| $body);
        #[cfg(all(feature = "fast", target_arch = "aarch64"))]
        $crate::count::naive::on_every_level!([as_neon as_neon(true)] |$cpu| $body);
    }};
    ([$($level:ident $(($as_native:literal))?)*] |$cpu:ident| $body:expr) => {$(
        if let Some(simd) = fearless_simd::Level::new().$level() {
            let $cpu = $crate::count::simd::vectors::Vectors::<_ $(, $as_native)?>(simd);
            $body;
        }
    )*};
}
pub(super) use on_every_level;

type Queen = (usize, usize);

fn on_long_diagonal(n: usize, (row, column): Queen) -> bool {
    let is_centre = row == column && row + column == n - 1;
    !is_centre && (row == column || row + column == n - 1)
}

/// Each piece's weighted count, from the listed solutions.
pub fn piece_counts(n: usize, pieces: &[Piece]) -> Vec<u128> {
    let mut counts = vec![0; pieces.len()];
    for solution in crate::solutions(n).unwrap() {
        let queens = solution.columns().iter().copied().enumerate().collect_vec();
        let (top, bottom) = queens.split_at(n.div_ceil(2));
        let long = |half: &[Queen]| {
            half.iter()
                .filter(|&&queen| on_long_diagonal(n, queen))
                .count()
        };
        let columns: u32 = top.iter().map(|(_, column)| 1 << column).sum();
        let takes_in = |piece: &Piece| {
            let is_flip = piece.has_flip(n) && piece.bottom_columns(n) == columns;
            piece.top_columns == columns || (is_flip && long(bottom) > 0)
        };
        if let (0, Some(at)) = (long(top), pieces.iter().position(takes_in)) {
            let weight = pieces[at].diagonal_weight(n, long(bottom) as u32);
            counts[at] += u128::from(weight) * pieces[at].mirror_weight(n);
        }
    }
    counts
}

pub fn tops(n: usize, columns: u32) -> Vec<u64> {
    halves(n, 0, columns, &|queen| !on_long_diagonal(n, queen))
}

pub fn bottoms(n: usize, columns: u32) -> Vec<u64> {
    halves(n, n.div_ceil(2), columns, &|_| true)
}

fn halves(n: usize, first_row: usize, columns: u32, allowed: &dyn Fn(Queen) -> bool) -> Vec<u64> {
    let mut level: Vec<Vec<Queen>> = vec![vec![]];
    for row in first_row..first_row + columns.count_ones() as usize {
        let squares = (0..n)
            .filter(|column| columns >> column & 1 == 1)
            .map(|column| (row, column));
        level = level
            .iter()
            .cartesian_product(squares.filter(|&square| allowed(square)))
            .filter(|(half, new)| {
                half.iter()
                    .all(|&old| crate::Attack::between(old, *new).is_none())
            })
            .map(|(half, new)| [half, &[new][..]].concat())
            .collect();
    }
    // A diagonal is named by where it passes the last row of the top half, counting from the side
    // that it comes from.
    let bit = |row: usize, column: usize| {
        let passes = (column + n.div_ceil(2)).checked_sub(row + 1);
        passes
            .filter(|passes| passes + 1 < n)
            .map_or(0, |passes| 1u64 << passes)
    };
    let mask = |half: &Vec<Queen>| {
        half.iter()
            .map(|&(r, c)| bit(r, c) | bit(r, n - 1 - c) << 32)
            .sum()
    };
    level.iter().map(mask).sorted().collect()
}
