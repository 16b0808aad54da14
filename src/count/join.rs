//! Counts one piece: makes its tops and its bottoms, and counts the pairs that fit.

use super::disjoint::Disjoint;
use super::halves::{Halves, long_diagonals};
use super::masks::Masks;
use super::pieces::Piece;
use super::simd::Instructions;
use super::squeeze::Squeeze;

/// One thread's lists, kept from piece to piece.
pub struct Joiner<'a> {
    n: usize,
    halves: &'a Halves,
    disjoint: Disjoint,
    tops: Masks,
    bottoms: [Masks; 2],
}

impl<'a> Joiner<'a> {
    pub fn new(n: usize, halves: &'a Halves) -> Self {
        Self {
            n,
            halves,
            disjoint: Disjoint::default(),
            tops: Masks::default(),
            bottoms: Default::default(),
        }
    }

    /// With the fastest instructions that this CPU has.
    pub fn count(&mut self, piece: Piece) -> u128 {
        #[cfg(feature = "fast")]
        return fearless_simd::dispatch!(fearless_simd::Level::new(), simd => {
            self.count_with(super::simd::vectors::Vectors::<_>(simd), piece)
        });
        #[cfg(not(feature = "fast"))]
        self.count_with(super::simd::portable::Portable, piece)
    }

    fn count_with(&mut self, cpu: impl Instructions, piece: Piece) -> u128 {
        let total = if self.n.is_multiple_of(2) {
            self.count_even(cpu, piece)
        } else {
            self.count_odd(cpu, piece)
        };
        total * piece.mirror_weight(self.n)
    }

    fn count_odd(&mut self, cpu: impl Instructions, piece: Piece) -> u128 {
        let squeeze = Squeeze::new(self.n, piece);
        let clear = self.make_bottoms(cpu, piece, 0);
        let (tops, bottoms) = (&mut self.tops, &self.bottoms[0]);
        self.halves.tops(cpu, piece.top_columns, tops);
        squeeze.apply(cpu, tops, 0);
        let off_centre = self.disjoint.count(cpu, squeeze.bits, tops, bottoms);

        // A queen on the centre square holds both long diagonals.
        self.halves.tops_with_centre(cpu, piece.top_columns, tops);
        squeeze.apply(cpu, tops, 0);
        let bottoms = &bottoms[..clear];
        off_centre + self.disjoint.count(cpu, squeeze.bits, tops, bottoms)
    }

    /// Here a top is a bottom upside down, so two lists serve the piece and its flip.
    fn count_even(&mut self, cpu: impl Instructions, piece: Piece) -> u128 {
        let flip = Piece {
            top_columns: piece.bottom_columns(self.n),
        };
        let squeeze = Squeeze::new(self.n, piece);
        let clear = self.make_bottoms(cpu, piece, 0);
        let flip_clear = self.make_bottoms(cpu, flip, 1);
        let (tops, [bottoms, flip_bottoms]) = (&mut self.tops, &self.bottoms);
        squeeze.turn_over(cpu, &flip_bottoms[..flip_clear], tops);
        let mut total = self.disjoint.count(cpu, squeeze.bits, tops, bottoms);
        if piece.has_flip(self.n) {
            squeeze.turn_over(cpu, &bottoms[..clear], tops);
            // Two clear halves were paired above already, the other way up and with weight 2.
            let bottoms = &flip_bottoms[flip_clear..];
            total += self.disjoint.count(cpu, squeeze.bits, tops, bottoms);
        }
        total
    }

    /// Fills one list of bottoms, lightest first. Those clear of the long diagonals lead it, and
    /// their number is returned.
    fn make_bottoms(&mut self, cpu: impl Instructions, piece: Piece, list: usize) -> usize {
        let (n, unsorted, bottoms) = (self.n, &mut self.tops, &mut self.bottoms[list]);
        self.halves.bottoms(cpu, piece.bottom_columns(n), unsorted);
        let [long, _] = long_diagonals(n.div_ceil(2).max(1));
        let squeeze = Squeeze::new(n, piece);
        bottoms.clear();
        let [clear, ..] = [0, 1, 2].map(|occupied| {
            let start = bottoms.len();
            bottoms.extend_where_zero(
                cpu,
                unsorted,
                #[inline(always)]
                move |masks| {
                    let [one, other] = [masks & cpu.splat(long), masks >> 32 & cpu.splat(long)];
                    (one + other) ^ cpu.splat(long * u64::from(occupied))
                },
            );
            let weight = piece.diagonal_weight(n, occupied);
            squeeze.apply(cpu, &mut bottoms[start..], weight);
            bottoms.len()
        });
        clear
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::count::naive;
    use crate::count::pieces::pieces;

    #[test]
    fn each_piece_equals_its_listed_solutions() {
        for n in 0..=12 {
            let (halves, pieces) = (Halves::new(n), pieces(n, 0, 1));
            let expected = naive::piece_counts(n, &pieces);
            naive::on_every_level!(|cpu| {
                let mut joiner = Joiner::new(n, &halves);
                let counts: Vec<u128> = pieces
                    .iter()
                    .map(|&piece| joiner.count_with(cpu, piece))
                    .collect();
                assert_eq!(counts, expected, "n = {n}");
            });
        }
    }

    #[test]
    #[cfg(feature = "fast")]
    fn every_level_equals_the_portable_path() {
        assert_every_level_equals_the_portable_path([16, 17], 5_000);
    }

    #[test]
    #[cfg(feature = "fast")]
    #[ignore = "slow without --release"]
    fn every_level_equals_the_portable_path_on_large_pieces() {
        assert_every_level_equals_the_portable_path([19, 20], 30_000);
    }

    #[cfg(feature = "fast")]
    fn assert_every_level_equals_the_portable_path(sizes: [usize; 2], step: usize) {
        for n in sizes {
            let halves = Halves::new(n);
            let mut joiner = Joiner::new(n, &halves);
            for piece in pieces(n, 0, step) {
                let expected = joiner.count_with(crate::count::simd::portable::Portable, piece);
                naive::on_every_level!(|cpu| assert_eq!(joiner.count_with(cpu, piece), expected));
            }
        }
    }
}
