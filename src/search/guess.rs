//! Where to guess. Any choice gives the right answers; a good one gives them far sooner.

use super::options::{Lane, Options, SIDE, bits};

/// What it costs the rest of the board to lose the open squares of each line.
struct Harm {
    lanes: [[f32; SIDE]; 2],
    diagonals: [[f32; 2 * SIDE]; 2],
}

impl Harm {
    /// A square is worth more the fewer others its row and its column have.
    fn new(options: &Options, worth: &[[f32; SIDE]; 2]) -> Self {
        let mut harm = Self {
            lanes: [[0.0; SIDE]; 2],
            diagonals: [[0.0; 2 * SIDE]; 2],
        };
        for lane in options.unfilled(0) {
            for column in bits(options.places(lane)) {
                let row = lane.index;
                harm.lanes[0][row] += worth[1][column];
                harm.lanes[1][column] += worth[0][row];
                harm.diagonals[0][row + column] += worth[0][row] + worth[1][column];
                harm.diagonals[1][SIDE + row - column] += worth[0][row] + worth[1][column];
            }
        }
        harm
    }

    fn of_queen(&self, lane: Lane, place: usize) -> f32 {
        let (row, column) = if lane.axis == 0 {
            (lane.index, place)
        } else {
            (place, lane.index)
        };
        self.lanes[0][row]
            + self.lanes[1][column]
            + self.diagonals[0][row + column]
            + self.diagonals[1][SIDE + row - column]
    }
}

/// Of the lanes with the fewest places, the one whose queens all do much harm, so that a hopeless
/// board fails early; and in it the least harmful place, so that a solvable one succeeds.
/// `None` if every lane is filled.
pub fn best_guess(options: &Options) -> Option<(Lane, usize)> {
    let mut worth = [[0.0f32; SIDE]; 2];
    let mut highest: f32 = 0.0;
    for (axis, worth) in worth.iter_mut().enumerate() {
        for lane in options.unfilled(axis) {
            let places = options.places(lane).count_ones() as f32;
            worth[lane.index] = 1.0 / (places * places);
            highest = highest.max(worth[lane.index]);
        }
    }
    let harm = Harm::new(options, &worth);
    let freedom = |lane: Lane, place: usize| 1.0 / harm.of_queen(lane, place);
    let (lane, _) = (0..2)
        .flat_map(|axis| options.unfilled(axis))
        .filter(|lane| worth[lane.axis][lane.index] == highest)
        .map(|lane| {
            (
                lane,
                bits(options.places(lane))
                    .map(|place| freedom(lane, place))
                    .sum::<f32>(),
            )
        })
        .min_by(|a, b| a.1.total_cmp(&b.1))?;
    let place = bits(options.places(lane))
        .max_by(|&a, &b| freedom(lane, a).total_cmp(&freedom(lane, b)))?;
    Some((lane, place))
}
