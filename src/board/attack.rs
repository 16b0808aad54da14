use std::fmt;
use std::iter::{from_fn, once_with};

use itertools::Itertools;

use crate::Square;
use crate::pad::pad;

/// A direction in which a queen attacks.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
#[cfg_attr(feature = "serde", serde(rename_all = "kebab-case"))]
#[non_exhaustive]
pub enum Line {
    /// Left and right.
    Row,
    /// Up and down.
    Column,
    /// Down to the right, like `\`.
    Diagonal,
    /// Down to the left, like `/`.
    AntiDiagonal,
}

impl Line {
    const ALL: [Self; 4] = [Self::Row, Self::Column, Self::Diagonal, Self::AntiDiagonal];

    /// Numbers the lines of this direction on an n×n board, all below 2n.
    fn through(self, square: Square, n: usize) -> usize {
        match self {
            Self::Row => square.row(),
            Self::Column => square.column(),
            Self::Diagonal => square.column() + n - square.row(),
            Self::AntiDiagonal => square.column() + square.row(),
        }
    }
}

impl fmt::Display for Line {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(match self {
            Self::Row => "row",
            Self::Column => "column",
            Self::Diagonal => "\\ diagonal",
            Self::AntiDiagonal => "/ diagonal",
        })
    }
}

/// Two queens on one line. Nothing between them shields one from the other.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Attack {
    squares: [Square; 2],
    line: Line,
}

impl Attack {
    /// The attack between queens on two different squares, if they share a line.
    ///
    /// ```
    /// use queens::{Attack, Line};
    ///
    /// assert_eq!(Attack::between((2, 3), (4, 5)).unwrap().line(), Line::Diagonal);
    /// assert_eq!(Attack::between((2, 3), (5, 4)), None);
    /// ```
    pub fn between(one: impl Into<Square>, other: impl Into<Square>) -> Option<Self> {
        let (one, other) = (one.into(), other.into());
        let (first, second) = (one.min(other), one.max(other));
        let rows = second.row() - first.row();
        let line = match (rows, first.column().abs_diff(second.column())) {
            (0, 0) => return None,
            (0, _) => Line::Row,
            (_, 0) => Line::Column,
            (rows, columns) if rows != columns => return None,
            _ if first.column() < second.column() => Line::Diagonal,
            _ => Line::AntiDiagonal,
        };
        let squares = [first, second];
        Some(Self { squares, line })
    }

    /// The two squares, the upper (or left) one first.
    #[must_use]
    pub const fn squares(self) -> [Square; 2] {
        self.squares
    }

    /// The line that they share.
    #[must_use]
    pub const fn line(self) -> Line {
        self.line
    }
}

impl fmt::Display for Attack {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let [first, second] = self.squares;
        let line = self.line;
        pad(f, format_args!("{first} attacks {second} along a {line}"))
    }
}

/// The queens that share a line with another, as (line number, index in `queens`), ascending.
///
/// One bit a line finds them, so a solution costs two passes and nothing to sort.
fn crowded(queens: &[Square], n: usize, line: Line) -> Vec<(usize, usize)> {
    let numbered = || queens.iter().map(|&queen| line.through(queen, n));
    // On a nearly empty board lines share a bit, so that the cost does not grow with n.
    let bits = (2 * n).min(64 * queens.len()).next_power_of_two();
    let place = |number: usize| ((number & (bits - 1)) / 64, 1u64 << (number % 64));
    let mut seen = vec![(0u64, 0u64); bits.div_ceil(64)];
    for (word, bit) in numbered().map(place) {
        let (once, twice) = &mut seen[word];
        *twice |= *once & bit;
        *once |= bit;
    }
    let mut crowded: Vec<(usize, usize)> = numbered()
        .zip(0..)
        .filter(|&(number, _)| seen[place(number).0].1 & place(number).1 != 0)
        .collect();
    crowded.sort_unstable();
    crowded
}

/// Counts the attacking pairs without visiting them.
pub(super) fn count_pairs(queens: &[Square], n: usize) -> u64 {
    let pairs_on = |line: Line| -> u64 {
        crowded(queens, n, line)
            .chunk_by(|a, b| a.0 == b.0)
            .map(|sharing| sharing.len() as u64 * (sharing.len() as u64 - 1) / 2)
            .sum()
    };
    Line::ALL.into_iter().map(pairs_on).sum()
}

/// The attacking pairs among sorted `queens`, ordered by their first square, then their second.
///
/// A plain scan finds the first queen's. Tables for the rest are built only if they are asked for.
pub(super) fn pairs(queens: &[Square], n: usize) -> impl Iterator<Item = Attack> {
    let of_first = queens.iter().filter_map(|&q| Attack::between(queens[0], q));
    of_first.chain(once_with(move || later_pairs(queens, n)).flatten())
}

fn later_pairs(queens: &[Square], n: usize) -> impl Iterator<Item = Attack> {
    let links = Line::ALL.map(|line| next_on_line(queens, n, line));
    let next = move |line: usize, at: usize| links[line].get(at).copied().filter(|&to| to > 0);
    // On each line of the `first` queen, the nearest queen that it has yet to be paired with.
    let (mut first, mut waiting) = (0, [None::<usize>; 4]);
    from_fn(move || {
        while waiting == [None; 4] && first + 1 < queens.len() {
            first += 1;
            waiting = std::array::from_fn(|line| next(line, first));
        }
        let (second, line) = (0..4).filter_map(|l| Some((waiting[l]?, l))).min()?;
        waiting[line] = next(line, second);
        Attack::between(queens[first], queens[second])
    })
}

/// For each queen, the index of the next one on its line. A 0, or no entry, means none.
fn next_on_line(queens: &[Square], n: usize, line: Line) -> Vec<usize> {
    let mut next = Vec::new();
    for (from, to) in crowded(queens, n, line).into_iter().tuple_windows() {
        if from.0 == to.0 {
            next.resize(queens.len(), 0);
            next[from.1] = to.1;
        }
    }
    next
}
