//! Proofs by matching that a branch has no completion, which guessing would take ages to find.
//!
//! Each open row needs a column of its own, and each open lane a diagonal of its own in either
//! direction. And however the queens pair rows with columns, Σ(r + c) and Σ(r − c) come out the
//! same, so the open diagonals must be able to reach those sums.

use super::branch::bits;
use super::layout::{LANES, Layout, SIDE, Spot};
use super::vacancies::diagonals;

pub fn refutes(spots: &[Spot], layout: &Layout) -> bool {
    // The rows and the columns that are open, and those in which each line has a spot.
    let mut open = [0u64; 2];
    let mut crossed = vec![[0u64; 2]; layout.on_board.len()];
    for lines in spots.iter().map(|spot| spot.lines()) {
        for axis in 0..2 {
            let lane = 1 << (lines[axis] % SIDE);
            open[axis] |= lane;
            lines.iter().for_each(|&line| crossed[line][axis] |= lane);
        }
    }
    let columns = crossed[SIDE..LANES].iter().map(|&[rows, _]| (0, rows));
    if greedy_matching(open[0], columns).is_none() {
        return true;
    }

    let (n, on_board) = (layout.given_columns.len(), &layout.on_board);
    let reachable = |direction: usize, axis: usize| -> Option<bool> {
        let any_pairing = bits(open[0]).zip(bits(open[1]));
        let sum: u64 = any_pairing
            .map(|(r, c)| diagonals(n, on_board[r], on_board[SIDE + c])[direction] as u64)
            .sum();
        let ascending = (LANES..on_board.len())
            .filter(|&line| on_board[line] / (2 * n) == direction)
            .map(|line| (on_board[line] as u64, crossed[line][axis]));
        let least = greedy_matching(open[axis], ascending.clone())?;
        let most = greedy_matching(open[axis], ascending.rev())?;
        Some((least..=most).contains(&sum))
    };
    (0..2).any(|direction| (0..2).any(|axis| reachable(direction, axis) != Some(true)))
}

/// Gives each of the `lanes` a line of its own, and sums those lines' numbers. `None` if it cannot.
///
/// Each line comes with the lanes that it could serve, and is taken if it still fits. The sets that
/// fit form a matroid, so ascending lines give the least sum, and descending ones the greatest.
fn greedy_matching(lanes: u64, lines: impl Iterator<Item = (u64, u64)>) -> Option<u64> {
    let mut matching = Matching {
        unserved: lanes,
        served_by: [0; SIDE],
    };
    let mut unvisited = lanes;
    let mut total: u64 = 0;
    for (number, line) in lines {
        // Lanes from which a failed attempt found no way stay visited until the matching changes.
        if matching.add(line, &mut unvisited) {
            total += number;
            unvisited = lanes;
        }
        if matching.unserved == 0 {
            return Some(total);
        }
    }
    None
}

struct Matching {
    unserved: u64,
    /// For each served lane, all the lanes that its line could serve.
    served_by: [u64; SIDE],
}

impl Matching {
    /// Gives `line` a lane, moving other lines along if need be.
    fn add(&mut self, line: u64, unvisited: &mut u64) -> bool {
        if let Some(lane) = bits(line & self.unserved).next() {
            self.unserved ^= 1 << lane;
            self.served_by[lane] = line;
            return true;
        }
        while let Some(lane) = bits(line & *unvisited).next() {
            *unvisited ^= 1 << lane;
            if self.add(self.served_by[lane], unvisited) {
                self.served_by[lane] = line;
                return true;
            }
        }
        false
    }
}
