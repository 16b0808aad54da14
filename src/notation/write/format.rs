use std::borrow::Borrow;
use std::fmt;
use std::io::{self, Write};
use std::str::FromStr;

use itertools::Itertools;

use super::{svg, unicode};
use crate::{Error, Limit, Solution};

/// A way to write solutions.
///
/// ```
/// use queens::Format;
///
/// let mut text = Vec::new();
/// Format::Columns.write(queens::solutions(4)?, &mut text)?;
/// assert_eq!(text, b"1 3 0 2\n2 0 3 1\n");
///
/// // The set solver's placements become solutions first.
/// let set = queens::queens(4)?;
/// let boards: Result<Vec<_>, _> = set.iter().map(queens::Solution::try_from).collect();
/// assert_eq!(Format::Svg.write(boards?, std::io::sink())?, 2);
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
#[cfg_attr(feature = "serde", serde(rename_all = "kebab-case"))]
#[non_exhaustive]
pub enum Format {
    /// [`show`](crate::show)'s rows, `* X * * `, with a blank line between boards.
    #[default]
    Stars,
    /// `.Q..` rows, with a blank line between boards.
    Dots,
    /// `0 1 0 0` rows, with a blank line between boards.
    Matrix,
    /// `1 3 0 2`, a line a solution.
    Columns,
    /// `[[".Q..","...Q","Q...","..Q."],…]`, or `[]`.
    Json,
    /// `[[.Q.., ...Q, Q..., ..Q.], …]` as Java prints a list, or `No solution!`.
    Java,
    /// A box-drawn board with ♛.
    Unicode,
    /// One standalone picture, the boards side by side in rows.
    Svg,
}

/// Makes `ALL` and `name` from one list. A format that is not in the list does not compile.
macro_rules! names {
    ($($format:ident => $name:literal,)*) => {
        /// Every format. A later release may add more.
        ///
        /// ```
        /// assert!(queens::Format::ALL.contains(&queens::Format::Dots));
        /// ```
        pub const ALL: &[Self] = &[$(Self::$format),*];

        /// The name that `parse` and the command's `--format` take.
        ///
        /// ```
        /// assert_eq!(queens::Format::Dots.name(), "dots");
        /// ```
        #[must_use]
        pub const fn name(self) -> &'static str {
            match self {
                $(Self::$format => $name,)*
            }
        }
    };
}

impl Format {
    names! {
        Stars => "stars",
        Dots => "dots",
        Matrix => "matrix",
        Columns => "columns",
        Json => "json",
        Java => "java",
        Unicode => "unicode",
        Svg => "svg",
    }

    /// Writes the solutions in the order given, and returns how many there were.
    ///
    /// Every format but `Svg` streams. Writes are small, so give it a buffered writer; it is
    /// flushed at the end.
    ///
    /// # Errors
    ///
    /// Any error of `out`. Past [`Limit::Grid`] or [`Limit::SvgBoards`], an error of kind
    /// [`InvalidInput`](io::ErrorKind::InvalidInput) that wraps an [`Error`].
    pub fn write(
        self,
        solutions: impl IntoIterator<Item = impl Borrow<Solution>>,
        mut out: impl Write,
    ) -> io::Result<u64> {
        if self == Self::Svg {
            let one_too_many = solutions.into_iter().take(Limit::SvgBoards.max() + 1);
            let boards: Vec<Solution> = one_too_many
                .map(|solution| self.check(solution.borrow()).cloned())
                .try_collect()?;
            Limit::SvgBoards.check(boards.len()).map_err(refusal)?;
            svg::write(&boards, &mut out)?;
            return out.flush().map(|()| boards.len() as u64);
        }
        self.write_text(solutions, &mut out)
    }

    fn check(self, solution: &Solution) -> io::Result<&Solution> {
        if self != Self::Columns {
            Limit::Grid.check(solution.n()).map_err(refusal)?;
        }
        Ok(solution)
    }

    fn write_text(
        self,
        solutions: impl IntoIterator<Item = impl Borrow<Solution>>,
        out: &mut impl Write,
    ) -> io::Result<u64> {
        let (open, between, close, if_none) = match self {
            Self::Json => ("[", ",", "]\n", "[]\n"),
            Self::Java => ("[", ", ", "]\n", "No solution!\n"),
            Self::Columns => ("", "", "", ""),
            Self::Stars | Self::Dots | Self::Matrix | Self::Unicode | Self::Svg => {
                ("", "\n", "", "")
            }
        };
        let mut written: u64 = 0;
        for solution in solutions {
            let solution = self.check(solution.borrow())?;
            out.write_all(if written == 0 { open } else { between }.as_bytes())?;
            self.write_board(solution, out)?;
            written += 1;
        }
        out.write_all(if written == 0 { if_none } else { close }.as_bytes())?;
        out.flush().map(|()| written)
    }

    fn write_board(self, board: &Solution, out: &mut impl Write) -> io::Result<()> {
        let rows = |queen: &'static str, empty: &'static str| {
            board.columns().iter().map(move |&column| {
                empty.repeat(column) + queen + &empty.repeat(board.n() - column - 1)
            })
        };
        match self {
            Self::Stars => rows("X ", "* ").try_for_each(|row| writeln!(out, "{row}")),
            Self::Dots => rows("Q", ".").try_for_each(|row| writeln!(out, "{row}")),
            Self::Matrix => {
                rows("1 ", "0 ").try_for_each(|row| writeln!(out, "{}", row.trim_end()))
            }
            Self::Columns => writeln!(out, "{board}"),
            Self::Json => {
                let quoted = rows("Q", ".").map(|row| format!("\"{row}\""));
                write!(out, "[{}]", quoted.format(","))
            }
            Self::Java => write!(out, "[{}]", rows("Q", ".").format(", ")),
            Self::Unicode => unicode::write(board, out),
            Self::Svg => svg::write(std::slice::from_ref(board), out),
        }
    }
}

/// The format's [`name`](Format::name).
///
/// ```
/// assert_eq!(format!("{:>6}", queens::Format::Svg), "   svg");
/// ```
impl fmt::Display for Format {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(self.name())
    }
}

/// Reads a format's [`name`](Format::name), in any case.
///
/// ```
/// assert_eq!("json".parse(), Ok(queens::Format::Json));
/// assert!("yaml".parse::<queens::Format>().is_err());
/// ```
impl FromStr for Format {
    type Err = Error;

    fn from_str(text: &str) -> Result<Self, Error> {
        let all = || Self::ALL.iter().copied();
        all()
            .find(|format| text.trim().eq_ignore_ascii_case(format.name()))
            .ok_or_else(|| Error::not_a(text, &format!("format; use one of {}", all().join(", "))))
    }
}

fn refusal(error: Error) -> io::Error {
    io::Error::new(io::ErrorKind::InvalidInput, error)
}
