//! All half boards on a set of columns, stacked band by band from the rim of the board to the cut.
//!
//! A stack's mask keeps only the diagonals that cross its open edge: n − 1 bits in each half.

use super::bands::{Bands, PADDING, TALLEST};
use super::lanes::{Lanes, WIDTH};
use super::masks::Masks;

/// The same bit in both halves of a mask.
const BOTH: u64 = 1 << 32 | 1;

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Side {
    /// Grows downwards, and keeps off the long diagonals.
    Top,
    /// Grows upwards.
    Bottom,
}

/// How a band goes onto a stack.
struct Joint {
    /// Shifts the stack's edge up to the edge of the band that meets it.
    before: u32,
    /// Shifts the band's other edge down to bit 0.
    after: u32,
    /// Bits that the band must not have.
    forbidden: u64,
}

impl Side {
    /// For the band of `height` that brings a stack to `rows`.
    fn joint(self, rows: usize, height: usize) -> Joint {
        let ([one, other], height) = (long_diagonals(rows), height as u32);
        match self {
            Self::Top => Joint {
                before: height,
                after: 0,
                forbidden: PADDING | one | other,
            },
            Self::Bottom => Joint {
                before: 0,
                after: height,
                forbidden: PADDING,
            },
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
        let tallest = band_height(n.div_ceil(2)).max(band_height(n / 2));
        let tables = (0..=tallest).map(|rows| Bands::new(n, rows)).collect();
        Self { n, tables }
    }

    fn edge(&self) -> u64 {
        ((1 << self.n.saturating_sub(1)) - 1) * BOTH
    }

    /// Replaces `out` with the masks of all stacks that use exactly `columns`.
    pub fn stack(&self, lanes: impl Lanes, side: Side, columns: u32, out: &mut Masks) {
        let rows = columns.count_ones() as usize;
        let bands = &self.tables[band_height(rows)];
        let joint = side.joint(rows, bands.rows);
        let (mut stacks, mut allowed) = (Masks::default(), Masks::default());
        out.clear();
        lanes.vectorize(
            #[inline(always)]
            || {
                for band_columns in subsets(columns, bands.rows) {
                    self.shorter_stack(lanes, side, columns ^ band_columns, &mut stacks);
                    stacks
                        .iter_mut()
                        .for_each(|stack| *stack = *stack << joint.before | PADDING);
                    let vectors = bands.on(band_columns).iter().map(|vector| &vector.0);
                    if side == Side::Bottom {
                        pair_up(lanes, &stacks, vectors, joint.after, self.edge(), out);
                        continue;
                    }
                    // Many bands of a top are on a long diagonal, so drop those first.
                    allowed.clear();
                    let mut tail = allowed.append(vectors.len() * WIDTH);
                    for band in vectors.map(|vector| lanes.load(vector)) {
                        tail.push_where_zero(lanes, band, band & lanes.splat(joint.forbidden));
                    }
                    drop(tail);
                    pair_up(
                        lanes,
                        &stacks,
                        allowed.padded(PADDING).iter(),
                        joint.after,
                        self.edge(),
                        out,
                    );
                }
            },
        );
    }

    /// [`stack`](Self::stack), without its overhead where one band is all that is left.
    #[inline(always)]
    fn shorter_stack(&self, lanes: impl Lanes, side: Side, columns: u32, out: &mut Masks) {
        let rows = columns.count_ones() as usize;
        let Some(bands) = self.tables.get(rows) else {
            return self.stack(lanes, side, columns, out);
        };
        let Joint {
            after, forbidden, ..
        } = side.joint(rows, rows);
        let (edge, forbidden) = (lanes.splat(self.edge()), lanes.splat(forbidden));
        let vectors = bands.on(columns);
        out.clear();
        let mut tail = out.append(vectors.len() * WIDTH);
        for vector in vectors {
            let band = lanes.load(&vector.0);
            tail.push_where_zero(lanes, band >> after & edge, band & forbidden);
        }
    }

    /// The tops of an odd board whose last queen is on the centre square, which `stack` leaves out.
    pub fn tops_with_centre(&self, lanes: impl Lanes, columns: u32, out: &mut Masks) {
        let centre = 1 << (self.n / 2);
        if self.n.is_multiple_of(2) || columns & centre == 0 {
            return out.clear();
        }
        // The rows above keep off the long diagonals, so the centre queen is always safe.
        self.stack(lanes, Side::Top, columns ^ centre, out);
        let [one, other] = long_diagonals(self.n.div_ceil(2));
        out.iter_mut()
            .for_each(|mask| *mask = (*mask << 1 | one | other) & self.edge());
    }
}

/// Appends each stack with each band that does not clash with it, cut down to the new edge.
#[inline(never)]
fn pair_up<'a>(
    lanes: impl Lanes,
    stacks: &[u64],
    bands: impl ExactSizeIterator<Item = &'a [u64; WIDTH]>,
    after: u32,
    edge: u64,
    out: &mut Masks,
) {
    lanes.vectorize(
        #[inline(always)]
        move || {
            let edge = lanes.splat(edge);
            let mut tail = out.append(stacks.len() * bands.len() * WIDTH);
            for band in bands {
                let band = lanes.load(band);
                for &stack in stacks {
                    let stack = lanes.splat(stack);
                    tail.push_where_zero(lanes, (band | stack) >> after & edge, band & stack);
                }
            }
        },
    );
}

/// A taller band has fewer clashes left to find, but its table must be built and kept.
fn band_height(rows: usize) -> usize {
    rows.saturating_sub(3).max(rows.div_ceil(2)).min(TALLEST)
}

/// The subsets of `set` with `size` members.
#[inline(always)]
fn subsets(set: u32, size: usize) -> Vec<u32> {
    let mut subsets = vec![0; 1 << set.count_ones()];
    let (mut subset, mut found) = (set, 0);
    for _ in 0..subsets.len() {
        subsets[found] = subset;
        found += usize::from(subset.count_ones() as usize == size);
        subset = subset.wrapping_sub(1) & set;
    }
    subsets.truncate(found);
    subsets
}

#[cfg(test)]
mod tests {
    use itertools::Itertools;

    use super::*;
    use crate::count::naive;
    use crate::count::pieces::pieces;

    #[test]
    fn stacks_equal_a_plain_search() {
        // From n = 21 a half can need three bands.
        for (n, step) in [
            (0, 1),
            (1, 1),
            (4, 1),
            (7, 1),
            (10, 5),
            (13, 60),
            (21, 1 << 30),
            (22, 1 << 30),
        ] {
            let halves = Halves::new(n);
            for piece in pieces(n, 0, step) {
                let (top, bottom) = (piece.top_columns, piece.bottom_columns(n));
                let expected = [naive::tops(n, top), naive::bottoms(n, bottom)];
                naive::on_every_level!(|lanes| {
                    let [mut tops, mut centred, mut bottoms] = [(); 3].map(|()| Masks::default());
                    halves.stack(lanes, Side::Top, top, &mut tops);
                    halves.tops_with_centre(lanes, top, &mut centred);
                    halves.stack(lanes, Side::Bottom, bottom, &mut bottoms);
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
