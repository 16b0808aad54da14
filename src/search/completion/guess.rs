//! Where to guess. Any choice gives the right answers; a good one gives them far sooner.

use super::layout::{LANES, Layout, Spot};

/// What a spot is worth to a lane that has this many. The curve is the best of those tried.
const WORTH: [f32; 256] = {
    let (mut table, mut spots) = ([0.0; 256], 1);
    while spots < table.len() {
        table[spots] = 1.0 / (spots * spots * (spots + 1)) as f32;
        spots += 1;
    }
    table
};

/// The spot to try. Its lane is one whose queens are few and all do much harm, so that a hopeless
/// board fails early. In that lane it does the least harm, so that a solvable one succeeds.
/// `None` if there are no spots.
pub fn best(spots: &[Spot], layout: &Layout) -> Option<Spot> {
    let lines = || spots.iter().map(|spot| spot.lines());
    let mut counts = [0u8; LANES];
    for [row, column, ..] in lines() {
        counts[row] += 1;
        counts[column] += 1;
    }

    // What it costs the rest of the board to lose the spots of each line.
    let mut harm = vec![0.0f32; layout.on_board.len()];
    let mut freedom = vec![0.0f32; spots.len()];
    for ([row, column, one, other], freedom) in lines().zip(&mut freedom) {
        let to_row = WORTH[usize::from(counts[row])];
        let to_column = WORTH[usize::from(counts[column])];
        harm[row] += to_column;
        harm[column] += to_row;
        harm[one] += to_row + to_column;
        harm[other] += to_row + to_column;
        *freedom = to_row + to_column;
    }

    let mut lane_freedom = [0.0f32; LANES];
    for ([row, column, one, other], freedom) in lines().zip(&mut freedom) {
        // A queen's lines count her own spot three times, though it is no loss.
        let own = 2.999 * *freedom;
        *freedom = 1.0 / ((harm[row] + harm[column]) + (harm[one] + harm[other]) - own);
        lane_freedom[row] += *freedom;
        lane_freedom[column] += *freedom;
    }

    // A positive float's bits are in the order of its value, and a filled lane's 0 wraps to the end.
    let rank = |lane: usize| lane_freedom[lane].to_bits().wrapping_sub(1) & !127 | lane as u32;
    let tightest = (0..LANES).map(rank).min()? as usize % LANES;
    let in_lane = |spot: &Spot| (spot.lines()[0] == tightest) | (spot.lines()[1] == tightest);
    let candidates = spots.iter().zip(freedom).filter(|(spot, _)| in_lane(spot));
    Some(*candidates.max_by_key(|(_, freedom)| freedom.to_bits())?.0)
}
