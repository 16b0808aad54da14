use crate::Error;

/// The most that each job accepts. A later release may raise a limit, but never lowers one.
///
/// ```
/// use queens::Limit;
///
/// assert!(Limit::SetSolver.check(14).is_ok());
/// assert!(queens::queens(Limit::SetSolver.max() + 1).is_err());
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
#[cfg_attr(feature = "serde", serde(rename_all = "kebab-case"))]
#[non_exhaustive]
pub enum Limit {
    /// n ≤ 14 for [`queens`](crate::queens), which holds a whole level in memory.
    SetSolver,
    /// n ≤ 32 for [`solutions`](crate::solutions).
    Listing,
    /// n ≤ 25 for [`count`](crate::count).
    Counting,
    /// n ≤ 10,000,000 for [`Board::complete`](crate::Board::complete).
    Completion,
    /// n ≤ 100,000,000 for any one board.
    Board,
    /// n ≤ 1,000 for each [`Format`](crate::Format) that draws every square.
    Grid,
    /// 1,000 boards in one [`Format::Svg`](crate::Format::Svg) picture.
    SvgBoards,
    /// 1 GiB, in bytes, for [`Board::read_all`](crate::Board::read_all).
    Input,
    /// 64 rows without a queen for [`Board::completions`](crate::Board::completions).
    ///
    /// ```
    /// let board = queens::Board::new(queens::Limit::OpenRows.max() + 1)?;
    /// assert!(board.completions().is_err());
    /// assert!(board.with_queen((0, 0))?.completions().is_ok());
    /// # Ok::<(), queens::Error>(())
    /// ```
    OpenRows,
    /// 256 MiB, in bytes, for [`Board::read_whole_answer`](crate::Board::read_whole_answer).
    WholeAnswer,
}

impl Limit {
    /// The largest value allowed.
    #[must_use]
    pub const fn max(self) -> usize {
        match self {
            Self::SetSolver => 14,
            Self::Listing => 32,
            Self::Counting => 25,
            Self::OpenRows => 64,
            Self::Completion => 10_000_000,
            Self::Board => 100_000_000,
            Self::Input => 1 << 30,
            Self::WholeAnswer => 1 << 28,
            Self::Grid | Self::SvgBoards => 1_000,
        }
    }

    /// Tests a value before any work is spent on it.
    ///
    /// # Errors
    ///
    /// [`Error::TooLarge`] if `value` is above [`max`](Self::max).
    pub fn check(self, value: usize) -> Result<(), Error> {
        if value <= self.max() {
            Ok(())
        } else {
            Err(Error::TooLarge { limit: self, value })
        }
    }

    pub(crate) fn explain(self, value: usize) -> String {
        let max = self.max();
        let (job, way_out) = match self {
            Self::SetSolver => (
                "the set solver",
                "use the lazy solver (`solutions` in Rust, `queens solve --solver backtrack`)",
            ),
            Self::Listing => ("listing", "`find` gives one solution of a larger board"),
            Self::Completion => ("completion", "`find` solves a larger board that is empty"),
            Self::Input => return "the input is past the limit of 1 GiB; split it".to_owned(),
            Self::WholeAnswer => {
                return "the answer is past the limit of 256 MiB; does the program ever stop?"
                    .to_owned();
            }
            Self::Counting => ("counting", "`find` gives one solution of a larger board"),
            Self::Board => ("a board", "choose a smaller n"),
            Self::Grid => ("grid formats", "use the `columns` format"),
            Self::OpenRows => {
                return format!(
                    "{value} rows have no queen, which is past the limit of {max} for listing \
                     completions; ask for only one, or give more queens"
                );
            }
            Self::SvgBoards => {
                return format!(
                    "an svg picture holds at most {max} boards; set a limit, or use a text format"
                );
            }
        };
        format!("n = {value} is past the limit of {max} for {job}; {way_out}")
    }
}
