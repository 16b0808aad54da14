//! Every safe placement of a few rows, filed by the columns that it uses.

use super::lanes::{Aligned, WIDTH};
use super::pieces::column_sets;
use crate::Limit;

/// Taller bands make longer lists, but their table soon outgrows the cache.
pub const TALLEST: usize = 5;

/// Pads each list to whole vectors. No real mask has this bit, and a join always forbids it.
pub const PADDING: u64 = 1 << 63;

// A band touches n + rows − 1 diagonals of each kind, and each kind has 31 bits of the mask.
const _: () = assert!(Limit::Counting.max() + TALLEST - 1 <= 31);

/// A queen's two diagonals in a band of `rows`: `\` in the low half of the mask, `/` in the high.
///
/// In each half, the diagonals that leave by the lower edge are the n − 1 bits from bit 0, and
/// those that enter by the upper edge are the n − 1 bits from bit `rows`.
fn queen(n: usize, rows: usize, row: usize, column: usize) -> u64 {
    (1 << column | 1 << (32 + n - 1 - column)) << (rows - 1 - row)
}

pub struct Bands {
    pub rows: usize,
    masks: Vec<Aligned>,
    /// For each column set, in ascending order: where its masks start.
    starts: Vec<u32>,
}

impl Bands {
    pub fn new(n: usize, rows: usize) -> Self {
        let mut bands = Self {
            rows,
            masks: Vec::new(),
            starts: vec![0],
        };
        let mut list = Vec::new();
        for columns in column_sets(n, rows) {
            list.clear();
            search(n, rows, columns, 0, &mut list);
            list.resize(list.len().next_multiple_of(WIDTH), PADDING);
            bands
                .masks
                .extend(list.as_chunks().0.iter().copied().map(Aligned));
            bands.starts.push(bands.masks.len() as u32);
        }
        bands
    }

    /// The bands on exactly these columns, padded.
    #[inline(always)]
    pub fn on(&self, columns: u32) -> &[Aligned] {
        let rank = rank(columns);
        &self.masks[self.starts[rank] as usize..self.starts[rank + 1] as usize]
    }
}

fn search(n: usize, rows: usize, free: u32, mask: u64, list: &mut Vec<u64>) {
    if free == 0 {
        return list.push(mask);
    }
    let row = rows - free.count_ones() as usize;
    let mut untried = free;
    while untried != 0 {
        let column = untried.trailing_zeros();
        untried &= untried - 1;
        let diagonals = queen(n, rows, row, column as usize);
        if mask & diagonals == 0 {
            search(n, rows, free ^ 1 << column, mask | diagonals, list);
        }
    }
}

/// How many smaller sets have the same size: the combinatorial number system.
#[inline(always)]
fn rank(mut columns: u32) -> usize {
    let mut rank = 0;
    for choose in &CHOOSE[1..] {
        rank += choose[columns.trailing_zeros() as usize];
        columns &= columns.wrapping_sub(1);
    }
    rank as usize
}

/// `CHOOSE[k][n]` is "n choose k" for n below 32. It is 0 at 32, where a set has run out of columns.
const CHOOSE: [[u32; 33]; TALLEST + 1] = {
    let mut table = [[0; 33]; TALLEST + 1];
    table[0] = [1; 33];
    let mut cell = 32;
    while cell < 32 * (TALLEST + 1) {
        let (k, n) = (cell / 32, cell % 32);
        if n > 0 {
            table[k][n] = table[k][n - 1] + table[k - 1][n - 1];
        }
        cell += 1;
    }
    table
};
