//! Greedy placement and swap repair, after Sosič and Gu. Columns are always a permutation, so only
//! diagonals can clash.

use super::random::Random;
use crate::{Error, Limit, Solution, find};

/// Only small boards fail often, and an attempt at one is cheap.
const ATTEMPTS: usize = 10_000;
const BLOCK: usize = 64;
const TRIES_A_ROW: usize = 256;
const SWAPS_A_ROW: usize = 10_000;

/// A random solution of the n×n board, in time linear in n. `None` for n = 2 and 3.
///
/// The same seed gives the same board on any machine, within a release. Solutions are not all
/// equally likely.
///
/// ```
/// let board = queens::find_random(1_000, 7)?.unwrap();
/// assert_eq!(queens::Board::from(&board).attacking_pairs(), 0);
/// assert_eq!(queens::find_random(1_000, 7)?, Some(board));
/// # Ok::<(), queens::Error>(())
/// ```
///
/// # Errors
///
/// [`Error::TooLarge`] past [`Limit::Board`].
pub fn find_random(n: usize, seed: u64) -> Result<Option<Solution>, Error> {
    Limit::Board.check(n)?;
    if n <= 3 {
        return find(n);
    }
    let mut random = Random::new(seed);
    match (0..ATTEMPTS).find_map(|_| attempt(n, &mut random)) {
        Some(columns) => Ok(Some(Solution::trusted(columns))),
        // So that the search ends for certain, not just almost surely.
        None => find(n),
    }
}

fn attempt(n: usize, random: &mut Random) -> Option<Vec<usize>> {
    let mut columns = random.permutation(n);
    let mut taken = Diagonals::new(n);
    let mut unplaced = Vec::new();
    for first_row in (0..n).step_by(BLOCK) {
        place_block(first_row, &mut columns, &mut taken, &mut unplaced, random);
    }
    while let Some(row) = unplaced.pop() {
        repair(row, &unplaced, &mut columns, &mut taken, random)?;
    }
    Some(columns)
}

/// Gives each column of the block the first of its rows that is safe. One word holds the answer for
/// all the rows, so a queen costs little more than one look at each kind of diagonal.
fn place_block(
    first_row: usize,
    columns: &mut [usize],
    taken: &mut Diagonals,
    unplaced: &mut Vec<usize>,
    random: &mut Random,
) {
    let rest = &mut columns[first_row..];
    let height = BLOCK.min(rest.len());
    let mut open_rows = u64::MAX >> (BLOCK - height);
    let mut block = [0; BLOCK];
    for slot in 0..height {
        let mut safe_rows = open_rows & !taken.below(first_row, rest[slot]);
        let mut tries = TRIES_A_ROW.min(rest.len() - slot - 1);
        while safe_rows == 0 && tries > 0 {
            // The columns are shuffled already, so a near one is as good as any, and is in the cache.
            rest.swap(slot, slot + 1 + random.below(tries));
            safe_rows = open_rows & !taken.below(first_row, rest[slot]);
            tries -= 1;
        }
        let row = if safe_rows == 0 { open_rows } else { safe_rows }.trailing_zeros() as usize;
        open_rows ^= 1 << row;
        block[row] = rest[slot];
        if safe_rows == 0 {
            unplaced.push(first_row + row);
        } else {
            taken.toggle(first_row + row, rest[slot]);
        }
    }
    rest[..height].copy_from_slice(&block[..height]);
}

/// Places `row` by trading columns with a placed row, such that both queens are safe.
fn repair(
    row: usize,
    unplaced: &[usize],
    columns: &mut [usize],
    taken: &mut Diagonals,
    random: &mut Random,
) -> Option<()> {
    let column = columns[row];
    for _ in 0..SWAPS_A_ROW.min(4 * columns.len()) {
        let other = random.below(columns.len());
        let traded = columns[other];
        if row.abs_diff(other) == column.abs_diff(traded) || unplaced.contains(&other) {
            continue;
        }
        taken.toggle(other, traded);
        if (taken.below(other, column) | taken.below(row, traded)) & 1 == 0 {
            columns.swap(row, other);
            taken.toggle(other, column);
            taken.toggle(row, traded);
            return Some(());
        }
        taken.toggle(other, traded);
    }
    None
}

/// One bit for each diagonal that holds a queen.
struct Diagonals {
    n: usize,
    words: Vec<u64>,
}

impl Diagonals {
    fn new(n: usize) -> Self {
        let words = vec![0; 4 * n / 64 + 2];
        Self { n, words }
    }

    /// Both numbers go up by one with each row down.
    fn through(&self, row: usize, column: usize) -> [usize; 2] {
        [row + column, 3 * self.n + row - column]
    }

    /// Bit i tells whether a diagonal through (`row` + i, `column`) is taken.
    fn below(&self, row: usize, column: usize) -> u64 {
        let [one, other] = self.through(row, column).map(|bit| {
            let pair =
                u128::from(self.words[bit / 64 + 1]) << 64 | u128::from(self.words[bit / 64]);
            (pair >> (bit % 64)) as u64
        });
        one | other
    }

    fn toggle(&mut self, row: usize, column: usize) {
        for bit in self.through(row, column) {
            self.words[bit / 64] ^= 1 << (bit % 64);
        }
    }
}
