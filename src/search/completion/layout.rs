//! What the exact search works out once. Only open lines and squares get a number, so the cost of a
//! step does not depend on n.

use itertools::Itertools;

use super::vacancies::{Vacancies, diagonals};
use crate::{Limit, Solution};

/// Rows are numbered from 0, columns from `SIDE`, and diagonals from `LANES`.
pub const SIDE: usize = Limit::OpenRows.max();
pub const LANES: usize = 2 * SIDE;

/// An open square, as the numbers of its row, its column, its `/` diagonal and its `\` diagonal.
#[derive(Clone, Copy, Debug, Default)]
pub struct Spot([u16; 4]);

impl Spot {
    #[inline]
    pub fn lines(self) -> [usize; 4] {
        let [row, column, one, other] = self.0.map(usize::from);
        // The remainders change nothing, but spare the bounds checks.
        [row % LANES, column % LANES, one, other]
    }
}

/// Where the fields of one word lie. A **field** is a run of bits, one for each spot of a lane, so
/// each spot has two bits: one for its row, and one for its column.
#[derive(Clone, Copy, Debug, Default)]
pub struct Fields {
    pub lowest: u64,
    pub highest: u64,
}

#[derive(Clone, Debug, Default)]
pub struct Layout {
    pub given_columns: Vec<usize>,
    /// For each line, the board's own number for it.
    pub on_board: Vec<usize>,
    /// For each word. The first `row_words` hold the rows, and the rest the columns.
    pub fields: Vec<Fields>,
    pub row_words: usize,
    /// For each word, the spot of each bit.
    pub spots: Vec<[Spot; 64]>,
    /// For each line, the words that have the bits of its spots.
    masks: Vec<Vec<u64>>,
}

impl Layout {
    /// `None` if some lane has no spot.
    pub fn new(open: &Vacancies<'_>) -> Option<Self> {
        let mut layout = Self {
            given_columns: open.given_columns(),
            ..Self::default()
        };
        let spots = layout.number_lines(open);
        let by_row = spots.iter().copied().into_group_map_by(|s| s.lines()[0]);
        let by_column = spots.iter().copied().into_group_map_by(|s| s.lines()[1]);
        let count = open.rows.len();
        layout.masks = vec![Vec::new(); layout.on_board.len()];
        layout.pack((0..count).map(|row| by_row.get(&row)))?;
        layout.row_words = layout.fields.len();
        layout.pack((0..count).map(|column| by_column.get(&(SIDE + column))))?;
        for mask in &mut layout.masks {
            mask.resize(layout.fields.len(), 0);
        }
        Some(layout)
    }

    fn number_lines(&mut self, open: &Vacancies<'_>) -> Vec<Spot> {
        let (n, count) = (open.board.n(), open.rows.len());
        let squares: Vec<(usize, usize, [usize; 2])> = (0..count)
            .cartesian_product(0..count)
            .filter(|&(r, c)| open.allows(open.rows[r], open.columns[c]))
            .map(|(r, c)| (r, c, diagonals(n, open.rows[r], open.columns[c])))
            .collect();
        let crossed = squares.iter().flat_map(|square| square.2);
        let crossed: Vec<usize> = crossed.sorted_unstable().dedup().collect();
        let unused = &[0; SIDE][count..];
        self.on_board = [&open.rows, unused, &open.columns, unused, &crossed].concat();

        let number = |diagonal: usize| LANES + crossed.partition_point(|&d| d < diagonal);
        let spot = |(row, column, [one, other]): (usize, usize, [usize; 2])| {
            Spot([row, SIDE + column, number(one), number(other)].map(|line| line as u16))
        };
        squares.into_iter().map(spot).collect()
    }

    /// Gives each lane a field, starting in a new word.
    fn pack<'a>(&mut self, lanes: impl Iterator<Item = Option<&'a Vec<Spot>>>) -> Option<()> {
        let mut bit: usize = 64;
        for lane in lanes {
            let lane = lane?;
            if bit + lane.len() > 64 {
                self.fields.push(Fields::default());
                self.spots.push([Spot::default(); 64]);
                bit = 0;
            }
            let word = self.fields.len() - 1;
            self.fields[word].lowest |= 1 << bit;
            for &spot in lane {
                self.spots[word][bit] = spot;
                for line in spot.lines() {
                    self.masks[line].resize(word + 1, 0);
                    self.masks[line][word] |= 1 << bit;
                }
                bit += 1;
            }
            self.fields[word].highest |= 1 << (bit - 1);
        }
        Some(())
    }

    #[inline]
    pub fn masks(&self, spot: Spot) -> [&[u64]; 4] {
        let [row, column, one, other] = spot.lines();
        let mask = |line: usize| &self.masks[line][..self.fields.len()];
        [mask(row), mask(column), mask(one), mask(other)]
    }

    pub fn solution(&self, queens: &[Spot]) -> Solution {
        let mut columns = self.given_columns.clone();
        for [row, column, ..] in queens.iter().map(|queen| queen.lines()) {
            columns[self.on_board[row]] = self.on_board[column];
        }
        Solution::trusted(columns)
    }
}
