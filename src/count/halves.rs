//! All half boards on a set of columns, stacked downwards band by band.
//!
//! A half's mask keeps only the diagonals that cross the cut: n − 1 bits of each kind.

use super::bands::{Bands, PADDING, STARTS_RIGHTMOST, TALLEST};
use super::masks::Masks;
use super::pieces::subsets;
use super::simd::{Instructions, WIDTH};

/// The same bit in both halves of a mask.
const BOTH: u64 = 1 << 32 | 1;

/// Which stacks to make.
#[derive(Clone, Copy)]
enum Wanted {
    All,
    /// Those with no queen on a long diagonal.
    Clear,
    /// One of each stack and its flip: the one whose rightmost queen, any middle row aside, is
    /// below the middle. Only for stacks of two bands.
    OneWayUp,
}

impl Wanted {
    /// The bits that a stack on the `upper` columns must not have, and those that the band below it
    /// must not, on the `lower` ones. `None` if no such pair is wanted.
    #[inline(always)]
    fn forbidden(self, upper: u32, lower: u32) -> Option<[u64; 2]> {
        let rows = (upper | lower).count_ones();
        match self {
            Self::All => Some([0, 0]),
            Self::Clear => Some([upper.count_ones(), rows].map(|rows| {
                let [one, other] = long_diagonals(rows as usize);
                one | other
            })),
            // The greater of two sets has the rightmost column.
            Self::OneWayUp if lower < upper => None,
            Self::OneWayUp => {
                // A middle row is the band's first. If the rightmost queen is there, the next
                // rightmost decides.
                let next_is_above = (lower ^ (1 << lower.ilog2())) < upper;
                let not_in_middle = rows % 2 == 1 && next_is_above;
                Some([0, if not_in_middle { STARTS_RIGHTMOST } else { 0 }])
            }
        }
    }
}

pub struct Halves {
    n: usize,
    /// By number of rows.
    tables: Vec<Bands>,
}

/// The two long diagonals, where they leave the first `rows` rows.
pub fn long_diagonals(rows: usize) -> [u64; 2] {
    [1 << rows >> 1, (1 << rows >> 1) << 32]
}

impl Halves {
    pub fn new(n: usize) -> Self {
        let mut tables = vec![Bands::empty()];
        for rows in 0..band_height(n.div_ceil(2)) {
            tables.push(tables[rows].taller(n));
        }
        Self { n, tables }
    }

    fn edge(&self) -> u64 {
        ((1 << self.n.saturating_sub(1)) - 1) * BOTH
    }

    /// Replaces `out` with the clear tops on `columns`.
    pub fn tops(&self, cpu: impl Instructions, columns: u32, out: &mut Masks) {
        let edge = self.edge();
        self.stack(cpu, Wanted::Clear, columns, out);
        cpu.change_each(out, move |stack| stack & edge);
    }

    /// The tops of an odd board whose last queen is on the centre square, which `tops` leaves out.
    pub fn tops_with_centre(&self, cpu: impl Instructions, columns: u32, out: &mut Masks) {
        let centre = 1 << (self.n / 2);
        if self.n.is_multiple_of(2) || columns & centre == 0 {
            return out.clear();
        }
        // The rows above keep off the long diagonals, so the centre queen is always safe.
        self.tops(cpu, columns ^ centre, out);
        let ([one, other], edge) = (long_diagonals(self.n.div_ceil(2)), self.edge());
        cpu.change_each(out, move |top| (top << 1 | one | other) & edge);
    }

    /// Replaces `out` with the bottoms on `columns`.
    pub fn bottoms(&self, cpu: impl Instructions, columns: u32, out: &mut Masks) {
        let (n, rows, edge) = (self.n, columns.count_ones() as usize, self.edge());
        // A flip swaps the two kinds of diagonal and reverses each. The n − 1 bits that led each
        // 32 then end it, and are shifted back.
        let flipped = move |stack: u64| stack.reverse_bits() >> (33 - n) & edge;
        if (2..=2 * TALLEST).contains(&rows) {
            // A stack this short still has its upper edge, so it is a bottom either way up.
            self.stack(cpu, Wanted::OneWayUp, columns, out);
            let (stacks, copies) = out.doubled();
            cpu.change_each(stacks, move |stack| stack >> rows & edge);
            cpu.change_each(copies, flipped);
        } else {
            self.stack(cpu, Wanted::All, columns, out);
            cpu.change_each(out, flipped);
        }
    }

    /// Replaces `out` with the stacks that use exactly `columns`. Their diagonals are laid out as
    /// a band's are, but from n = 22 only the lower edge is whole. Other bits mean nothing.
    fn stack(&self, cpu: impl Instructions, wanted: Wanted, columns: u32, out: &mut Masks) {
        let rows = columns.count_ones() as usize;
        let height = band_height(rows);
        let [mut untabled, mut uppers, mut lowers] = [(); 3].map(|()| Masks::default());
        out.clear();
        cpu.vectorize(
            #[inline(always)]
            || {
                for lower in subsets(columns, height) {
                    let upper = columns ^ lower;
                    let Some([above, below]) = wanted.forbidden(upper, lower) else {
                        continue;
                    };
                    let stacks = if let Some(table) = self.tables.get(rows - height) {
                        table.on(upper)
                    } else {
                        self.stack(cpu, wanted, upper, &mut untabled);
                        untabled.padded(PADDING)
                    };
                    keep_allowed(cpu, stacks, above, height as u32, &mut uppers);
                    let mut bands = self.tables[height].on(lower);
                    if below != 0 {
                        keep_allowed(cpu, bands, below, 0, &mut lowers);
                        bands = lowers.padded(PADDING);
                    }
                    pair_up(cpu, &uppers, bands, out);
                }
            },
        );
    }
}

/// Replaces `out` with the masks that have no `forbidden` bit, as they are seen `rows` further down.
#[inline(always)]
fn keep_allowed(
    cpu: impl Instructions,
    masks: &[[u64; WIDTH]],
    forbidden: u64,
    rows: u32,
    out: &mut Masks,
) {
    // Each kind of diagonal has 31 bits, and what would move past them is dropped.
    let staying = cpu.splat(((1 << (31 - rows)) - 1) * BOTH);
    let forbidden = cpu.splat(forbidden | PADDING);
    out.clear();
    let mut tail = out.append(masks.len() * WIDTH);
    for vector in masks {
        let masks = cpu.load(vector);
        tail.push_where_zero(cpu, (masks & staying) << rows, masks & forbidden);
    }
}

/// Appends each stack with each band that does not clash with it.
#[inline(always)]
fn pair_up(cpu: impl Instructions, stacks: &[u64], bands: &[[u64; WIDTH]], out: &mut Masks) {
    let mut tail = out.append(stacks.len() * bands.len() * WIDTH);
    for &stack in stacks {
        let stack = cpu.splat(stack);
        let taken = stack | cpu.splat(PADDING);
        for band in bands {
            let band = cpu.load(band);
            tail.push_where_zero(cpu, band | stack, band & taken);
        }
    }
}

/// The lower half of a stack, with any middle row, if that is tabled.
fn band_height(rows: usize) -> usize {
    rows.div_ceil(2).min(TALLEST)
}

#[cfg(test)]
mod tests {
    use itertools::Itertools;

    use super::*;
    use crate::count::naive;
    use crate::count::pieces::pieces;

    #[test]
    fn stacks_equal_a_plain_search() {
        assert_stacks_equal_a_plain_search(0..=14);
    }

    /// From n = 21 a top needs three bands, and from 22 a bottom does.
    #[test]
    #[ignore = "slow without --release"]
    fn tall_stacks_equal_a_plain_search() {
        assert_stacks_equal_a_plain_search((15..=19).chain([21, 22]));
    }

    fn assert_stacks_equal_a_plain_search(sizes: impl Iterator<Item = usize>) {
        for n in sizes {
            let step = 1 << usize::saturating_sub(3 * n / 2, 12);
            let halves = Halves::new(n);
            for piece in pieces(n, 0, step) {
                let (top, bottom) = (piece.top_columns, piece.bottom_columns(n));
                let expected = [naive::tops(n, top), naive::bottoms(n, bottom)];
                naive::on_every_level!(|cpu| {
                    let [mut tops, mut centred, mut bottoms] = [(); 3].map(|()| Masks::default());
                    halves.tops(cpu, top, &mut tops);
                    halves.tops_with_centre(cpu, top, &mut centred);
                    halves.bottoms(cpu, bottom, &mut bottoms);
                    let found = [[&tops[..], &centred[..]].concat(), bottoms.to_vec()];
                    assert_eq!(
                        found.map(|masks| masks.into_iter().sorted().collect_vec()),
                        expected,
                        "n = {n}"
                    );
                });
            }
        }
    }
}
