//! Proofs by weights that a branch has no completion, for shortages that plain counting misses.
//!
//! Give each lane any weight, and each diagonal a weight of at most 0. A spot weighs what its four
//! lines do together. The queens of a completion stand on every lane once, and on no diagonal twice,
//! so they weigh at least as much as all the lines. If the heaviest spots of the rows weigh less
//! than that, there is no completion.
//!
//! To find such weights, spread each queen over her lane, and scale each line in turn to hold one
//! queen, or for a diagonal at most one (Sinkhorn's method). If that cannot settle, the logarithms
//! of the factors are the weights. The proof is checked, so rounding can only make it miss.

use super::layout::{LANES, Layout, SIDE, Spot};

const ROUNDS_A_CHECK: usize = 4;
const CHECKS: usize = 64;
const SETTLED: f64 = 0.01;
/// Far above any rounding error in the proof's sums.
const MARGIN: f64 = 1e-6;
/// Keeps shares from underflowing.
const TINY: f64 = 1e-30;

pub fn refutes(spots: &[Spot], layout: &Layout) -> bool {
    let lines = layout.on_board.len();
    let mut shares = vec![1.0f64; spots.len()];
    let mut scales = vec![1.0f64; lines];
    for _ in 0..CHECKS {
        let before = scales.clone();
        for kind in (0..4).rev().cycle().take(4 * ROUNDS_A_CHECK) {
            scale(kind, spots, &mut shares, &mut scales);
        }
        let weight = |line: usize| match (scales[line] / before[line]).ln() {
            weight if line < LANES => weight,
            weight => weight.min(0.0),
        };
        let weights: Vec<f64> = (0..lines).map(weight).collect();
        if is_proof(spots, &weights) {
            return true;
        }
        if weights.iter().all(|weight| weight.abs() < SETTLED) {
            break;
        }
        scales[..LANES].fill(1.0);
    }
    false
}

/// Scales the lines of one kind: the rows, the columns, or the diagonals of one direction.
fn scale(kind: usize, spots: &[Spot], shares: &mut [f64], scales: &mut [f64]) {
    let mut factors = vec![0.0f64; scales.len()];
    for (spot, share) in spots.iter().zip(&*shares) {
        factors[spot.lines()[kind]] += share;
    }
    for (factor, scale) in factors
        .iter_mut()
        .zip(scales)
        .filter(|(sum, _)| **sum > 0.0)
    {
        let most = if kind < 2 { f64::MAX } else { 1.0 };
        let scaled = (*scale / *factor).clamp(TINY, most);
        (*factor, *scale) = (scaled / *scale, scaled);
    }
    for (spot, share) in spots.iter().zip(shares) {
        *share = (*share * factors[spot.lines()[kind]]).max(TINY);
    }
}

/// A line without spots must weigh 0.
fn is_proof(spots: &[Spot], weights: &[f64]) -> bool {
    let mut heaviest = [None::<f64>; SIDE];
    for lines in spots.iter().map(|spot| spot.lines()) {
        let weight: f64 = lines.iter().map(|&line| weights[line]).sum();
        heaviest[lines[0]] = Some(heaviest[lines[0]].map_or(weight, |most| most.max(weight)));
    }
    let all_lines: f64 = weights.iter().sum();
    all_lines.is_finite() && heaviest.iter().flatten().sum::<f64>() < all_lines - MARGIN
}
