//! All half boards on a set of columns, stacked band by band from the rim of the board to the cut.
//!
//! A stack's mask keeps only the diagonals that cross its open edge: n − 1 bits in each half.

use super::bands::{Bands, PADDING, TALLEST};
use super::lanes::{Aligned, Lanes, WIDTH};
use super::masks::Masks;
use super::pieces::subsets;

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
        let mut tables = vec![Bands::empty()];
        for rows in 0..tallest {
            tables.push(tables[rows].taller(n));
        }
        Self { n, tables }
    }

    fn edge(&self) -> u64 {
        ((1 << self.n.saturating_sub(1)) - 1) * BOTH
    }

    /// Replaces `out` with the masks of all stacks that use exactly `columns`.
    pub fn stack(&self, lanes: impl Lanes, side: Side, columns: u32, out: &mut Masks) {
        let rows = columns.count_ones() as usize;
        let bands = &self.tables[band_height(rows)];
        let (joint, rest) = (side.joint(rows, bands.rows), rows - bands.rows);
        let (mut stacks, mut allowed) = (Masks::default(), Masks::default());
        out.clear();
        lanes.vectorize(
            #[inline(always)]
            || {
                // Not `collect`, which would be compiled apart, without this CPU's instructions.
                let mut choices = Vec::with_capacity(1 << rows);
                for choice in subsets(columns, bands.rows) {
                    choices.push(choice);
                }
                let lists = bands.fetch(choices.iter().copied());
                // Empty if the other rows are too many for one band.
                let rest_lists = match self.tables.get(rest) {
                    Some(table) => table.fetch(choices.iter().map(|choice| columns ^ choice)),
                    None => Vec::new(),
                };
                for (index, list) in lists.into_iter().enumerate() {
                    match rest_lists.get(index) {
                        Some(list) => self.stack_of_one(lanes, side, rest, list, &mut stacks),
                        None => self.stack(lanes, side, columns ^ choices[index], &mut stacks),
                    }
                    if side == Side::Top {
                        // Many bands of a top are on a long diagonal, so drop those first.
                        keep_allowed(lanes, list, joint.forbidden, &mut allowed);
                        let vectors = allowed.padded(PADDING).iter();
                        pair_up(lanes, &stacks, joint.before, vectors, out);
                    } else {
                        let vectors = list.iter().map(|vector| &vector.0);
                        pair_up(lanes, &stacks, joint.before, vectors, out);
                    }
                }
                let edge = self.edge();
                for mask in out.iter_mut() {
                    *mask = *mask >> joint.after & edge;
                }
            },
        );
    }

    /// [`stack`](Self::stack), without its overhead where one band of `rows` is all that is left.
    #[inline(always)]
    fn stack_of_one(
        &self,
        lanes: impl Lanes,
        side: Side,
        rows: usize,
        bands: &[Aligned],
        out: &mut Masks,
    ) {
        let joint = side.joint(rows, rows);
        let (edge, forbidden) = (lanes.splat(self.edge()), lanes.splat(joint.forbidden));
        out.clear();
        let mut tail = out.append(bands.len() * WIDTH);
        for vector in bands {
            let band = lanes.load(&vector.0);
            tail.push_where_zero(lanes, band >> joint.after & edge, band & forbidden);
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

/// Replaces `out` with the bands that have no `forbidden` bit.
#[inline(always)]
fn keep_allowed(lanes: impl Lanes, bands: &[Aligned], forbidden: u64, out: &mut Masks) {
    out.clear();
    let mut tail = out.append(bands.len() * WIDTH);
    for vector in bands {
        let band = lanes.load(&vector.0);
        tail.push_where_zero(lanes, band, band & lanes.splat(forbidden));
    }
}

/// Appends each stack, moved up by `shift`, with each band that does not clash with it.
#[inline(always)]
fn pair_up<'a>(
    lanes: impl Lanes,
    stacks: &[u64],
    shift: u32,
    bands: impl ExactSizeIterator<Item = &'a [u64; WIDTH]> + Clone,
    out: &mut Masks,
) {
    let mut tail = out.append(stacks.len() * bands.len() * WIDTH);
    for &stack in stacks {
        let stack = lanes.splat(stack << shift | PADDING);
        for band in bands.clone() {
            let band = lanes.load(band);
            tail.push_where_zero(lanes, band | stack, band & stack);
        }
    }
}

/// A taller band has fewer clashes left to find, but its table must be built and kept.
fn band_height(rows: usize) -> usize {
    rows.saturating_sub(3).max(rows.div_ceil(2)).min(TALLEST)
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
