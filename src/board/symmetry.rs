use crate::Solution;

/// The eight ways to turn or reflect a board. Each maps a solution to a solution.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
#[cfg_attr(feature = "serde", serde(rename_all = "kebab-case"))]
#[non_exhaustive]
pub enum Symmetry {
    /// No change.
    Identity,
    /// A quarter turn clockwise.
    QuarterTurn,
    /// A half turn.
    HalfTurn,
    /// Three quarter turns clockwise.
    ThreeQuarterTurn,
    /// Left and right change places.
    Mirror,
    /// Top and bottom change places.
    Flip,
    /// Rows become columns: a reflection in the long `\` diagonal.
    Transpose,
    /// A reflection in the long `/` diagonal.
    AntiTranspose,
}

impl Symmetry {
    /// All eight.
    pub const ALL: [Self; 8] = [
        Self::Identity,
        Self::QuarterTurn,
        Self::HalfTurn,
        Self::ThreeQuarterTurn,
        Self::Mirror,
        Self::Flip,
        Self::Transpose,
        Self::AntiTranspose,
    ];

    fn move_square(self, row: usize, column: usize, last: usize) -> (usize, usize) {
        match self {
            Self::Identity => (row, column),
            Self::QuarterTurn => (column, last - row),
            Self::HalfTurn => (last - row, last - column),
            Self::ThreeQuarterTurn => (last - column, row),
            Self::Mirror => (row, last - column),
            Self::Flip => (last - row, column),
            Self::Transpose => (column, row),
            Self::AntiTranspose => (last - column, last - row),
        }
    }
}

impl Solution {
    /// This solution, turned or reflected.
    ///
    /// ```
    /// use queens::{Solution, Symmetry};
    ///
    /// let solution = Solution::from_columns([0, 2, 4, 1, 3])?;
    /// assert_eq!(solution.transformed(Symmetry::Mirror).columns(), [4, 2, 0, 3, 1]);
    /// # Ok::<(), queens::Error>(())
    /// ```
    #[must_use]
    pub fn transformed(&self, symmetry: Symmetry) -> Self {
        let mut columns = vec![0; self.n()];
        for (row, &column) in self.columns().iter().enumerate() {
            let (row, column) = symmetry.move_square(row, column, self.n() - 1);
            columns[row] = column;
        }
        Self::trusted(columns)
    }

    /// The first in board order of this solution's eight images, which stands for them all.
    ///
    /// ```
    /// let unique = queens::solutions(8)?.filter(|solution| *solution == solution.canonical());
    /// assert_eq!(unique.count(), 12);
    /// # Ok::<(), queens::Error>(())
    /// ```
    #[must_use]
    pub fn canonical(&self) -> Self {
        Symmetry::ALL[1..]
            .iter()
            .map(|&symmetry| self.transformed(symmetry))
            .fold(self.clone(), Ord::min)
    }
}
