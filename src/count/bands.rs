//! Every safe placement of a few rows, filed by the columns that it uses.

use super::masks::Masks;
use super::pieces::subsets;
use super::simd::portable::Portable;
use super::simd::{Instructions, WIDTH};
use crate::Limit;

/// Taller bands make longer lists, but their table soon outgrows the cache.
pub const TALLEST: usize = 5;

/// Pads each list to whole vectors. No real mask has this bit, and a join always forbids it.
pub const PADDING: u64 = 1 << 63;

/// Marks a band whose first queen is right of all its others. No diagonal has this bit.
pub const STARTS_RIGHTMOST: u64 = 1 << 31;

// A band touches n + rows − 1 diagonals of each kind, and each kind has 31 bits of the mask.
const _: () = assert!(Limit::Counting.max() + TALLEST - 1 <= 31);
// A stack of two bands fits in them too, up to n = 21: the last board whose bottoms are no taller.
const _: () = assert!((4 * TALLEST + 1) + 2 * TALLEST - 1 <= 31);

/// The bands of one height.
///
/// A mask has the `\` diagonals in its low half and the `/` in its high. In each half, those that
/// leave by the lower edge are the n − 1 bits from bit 0, and those that enter by the upper edge
/// are the n − 1 bits from bit `rows`.
pub struct Bands {
    rows: usize,
    masks: Vec<[u64; WIDTH]>,
    /// For each column set, in ascending order: where its masks start.
    starts: Vec<u32>,
}

impl Bands {
    /// The one band of no rows.
    pub fn empty() -> Self {
        let mut vector = [PADDING; WIDTH];
        vector[0] = 0;
        Self {
            rows: 0,
            masks: vec![vector],
            starts: vec![0, 1],
        }
    }

    /// Each of these bands with each safe queen in a row above it.
    pub fn taller(&self, n: usize) -> Self {
        let (rows, mut masks, mut starts) = (self.rows + 1, Vec::new(), vec![0]);
        let mut list = Masks::default();
        for columns in subsets((1 << n) - 1, rows) {
            list.clear();
            for column in subsets(columns, 1) {
                let queen = queen(n, column.trailing_zeros() as usize) << self.rows;
                let mark = if column > columns ^ column {
                    STARTS_RIGHTMOST
                } else {
                    0
                };
                let below = self.on(columns ^ column);
                let mut tail = list.append(below.len() * WIDTH);
                for vector in below {
                    let bands = Portable.load(vector) & Portable.splat(!STARTS_RIGHTMOST);
                    let tests = bands & Portable.splat(queen | PADDING);
                    tail.push_where_zero(Portable, bands | Portable.splat(queen | mark), tests);
                }
            }
            masks.extend(list.padded(PADDING));
            starts.push(masks.len() as u32);
        }
        Self {
            rows,
            masks,
            starts,
        }
    }

    /// The bands on exactly these columns, padded.
    #[inline(always)]
    pub fn on(&self, columns: u32) -> &[[u64; WIDTH]] {
        let rank = rank(columns);
        &self.masks[self.starts[rank] as usize..self.starts[rank + 1] as usize]
    }
}

/// The two diagonals of a queen in a band's last row.
fn queen(n: usize, column: usize) -> u64 {
    1 << column | 1 << (32 + n - 1 - column)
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
