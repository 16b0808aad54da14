//! Drops the diagonals on which a piece's halves cannot clash. Fewer bits need fewer look-ups.

use super::disjoint::WEIGHT_SHIFT;
use super::halves::long_diagonals;
use super::masks::Masks;
use super::pieces::Piece;
use super::simd::Instructions;

pub struct Squeeze {
    /// The runs of bits that stay, each with how far down it moves.
    runs: [(u64, usize); 4],
    /// How many bits stay.
    pub bits: usize,
}

impl Squeeze {
    pub fn new(n: usize, piece: Piece) -> Self {
        let mirrored = piece.mirrored(n);
        let kinds = [reachable(n, piece), reachable(n, mirrored) << 32];
        // Tops keep off the long diagonals, which cut each kind in two.
        let [one, other] = long_diagonals(n.div_ceil(2).max(1));
        let cut = |kind: u64, long: u64| [kind & (long - 1), kind & !(2 * long - 1)];
        let ([a, b], [c, d]) = (cut(kinds[0], one), cut(kinds[1], other));
        let mut bits = 0;
        let runs = [a, b, c, d].map(|run| {
            let start = run.trailing_zeros() as usize;
            let gap = if run == 0 { 0 } else { start - bits };
            bits += run.count_ones() as usize;
            (run, gap)
        });
        Self { runs, bits }
    }

    /// Closes the gaps in each mask, and adds the weight.
    pub fn apply(&self, cpu: impl Instructions, masks: &mut [u64], weight: u64) {
        let runs = self.runs;
        cpu.change_each(masks, move |mask| {
            let moved = runs.iter().map(|&(run, gap)| (mask & run) >> gap);
            moved.fold(weight << WEIGHT_SHIFT, |all, run| all | run)
        });
    }

    /// Squeezed bottoms as tops. A flip swaps the two kinds of diagonal and reverses each.
    pub fn turn_over(&self, cpu: impl Instructions, bottoms: &[u64], tops: &mut Masks) {
        let unused_bits = 64 - self.bits as u32;
        tops.copy_from(bottoms);
        cpu.change_each(tops, move |mask| {
            mask.reverse_bits().unbounded_shr(unused_bits)
        });
    }
}

/// The `\` diagonals that cross the cut right of the top's first column and left of the bottom's last.
fn reachable(n: usize, piece: Piece) -> u64 {
    let up_to = |column: u32| (1u64 << column) - 1;
    let last = piece.bottom_columns(n).checked_ilog2().unwrap_or(0);
    up_to(last) & !up_to(piece.top_columns.trailing_zeros())
}

#[cfg(test)]
mod tests {
    use itertools::Itertools;

    use super::*;
    use crate::count::naive;
    use crate::count::pieces::pieces;
    use crate::count::simd::portable::Portable;

    #[test]
    fn the_same_halves_clash_as_before() {
        for n in 2..=10 {
            let [one, other] = long_diagonals(usize::div_ceil(n, 2));
            for piece in pieces(n, 0, 1) {
                let squeeze = Squeeze::new(n, piece);
                let squeezed = |mask: u64| {
                    let mut masks = [mask];
                    squeeze.apply(Portable, &mut masks, 0);
                    assert_eq!(masks[0] >> squeeze.bits, 0);
                    masks[0]
                };
                let tops = naive::tops(n, piece.top_columns);
                let bottoms = naive::bottoms(n, piece.bottom_columns(n));
                for (top, bottom) in tops.into_iter().cartesian_product(bottoms) {
                    assert_eq!(
                        (squeezed(top) & squeezed(bottom)).count_ones(),
                        (top & bottom & !(one | other)).count_ones()
                    );
                }
            }
        }
    }
}
