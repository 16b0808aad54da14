//! What the reader returns: the boards, and how each one was read.

use std::fmt;

use super::fault::unreadable;
use crate::{Board, Error, Square};

/// The boards of one input, and how they were read. See [`Board::read_all`].
#[derive(Clone, Debug, Eq)]
pub struct Reading {
    pub(super) entries: Vec<Entry>,
    pub(super) skipped_titles: usize,
    pub(super) skipped_samples: Vec<(usize, String)>,
    pub(super) skipped_last_line: Option<(usize, String)>,
    pub(super) crash: Option<Error>,
    pub(super) doubt: Option<Error>,
}

/// Two readings are equal if they have the same entries, and skipped the same number of titles. The
/// text of the skipped lines, of a crash report and of a doubt is not compared.
impl PartialEq for Reading {
    fn eq(&self, other: &Self) -> bool {
        self.entries == other.entries && self.skipped_titles == other.skipped_titles
    }
}

impl Reading {
    /// The boards in the order of the input. There are none in `[]` or `No solution!`.
    #[must_use]
    pub fn entries(&self) -> &[Entry] {
        &self.entries
    }

    /// The boards in the order of the input, without a copy.
    #[must_use]
    pub fn into_entries(self) -> Vec<Entry> {
        self.entries
    }

    /// How many lines were skipped as titles.
    #[must_use]
    pub fn skipped_titles(&self) -> usize {
        self.skipped_titles
    }

    /// The first few skipped lines that hold digits or marks. Such a line may be a board that the
    /// reader missed.
    ///
    /// Each sample is a line number, counting from 1, and the line's text. A long text is cut
    /// short, and control characters are escaped.
    ///
    /// ```
    /// let reading = queens::Board::read_all("Mine\n1 3 0 2\nRow 1 -> C", None)?;
    /// assert!(reading.skipped_samples().eq([(3, "Row 1 -> C")]));
    /// # Ok::<(), queens::Error>(())
    /// ```
    pub fn skipped_samples(&self) -> impl Iterator<Item = (usize, &str)> {
        self.skipped_samples
            .iter()
            .map(|(line, text)| (*line, text.as_str()))
    }

    /// The last line that is not blank, if it was skipped. It may say why a program stopped early.
    /// It has the same form as a [sample](Self::skipped_samples).
    ///
    /// ```
    /// let reading = queens::Board::read_all("1 3 0 2\nOut of memory\n", None)?;
    /// assert_eq!(reading.skipped_last_line(), Some((2, "Out of memory")));
    /// # Ok::<(), queens::Error>(())
    /// ```
    #[must_use]
    pub fn skipped_last_line(&self) -> Option<(usize, &str)> {
        let (line, text) = self.skipped_last_line.as_ref()?;
        Some((*line, text))
    }

    /// The crash report that the input has beside its boards, if any. It is an
    /// [`Error::Unreadable`] that quotes the crash's message. If the input has a crash report and
    /// no board, reading fails with that error instead.
    ///
    /// ```
    /// let reading = queens::Board::read_all("1 3 0 2\nSegmentation fault", None)?;
    /// assert!(reading.crash().unwrap().to_string().contains("Segmentation fault"));
    /// # Ok::<(), queens::Error>(())
    /// ```
    #[must_use]
    pub fn crash(&self) -> Option<&Error> {
        self.crash.as_ref()
    }

    /// Why it is unsafe to say whether all the boards are solutions, if it is. For example, a
    /// program may print its empty board before its solution. That board is an entry, but it may be
    /// no answer. The doubt is an [`Error::Unreadable`] that gives the line.
    ///
    /// ```
    /// let reading = queens::Board::read_all("Start: [0, 0, 0, 0]\n[1, 3, 0, 2]", None)?;
    /// assert_eq!(reading.entries().len(), 2);
    /// assert!(reading.doubt().unwrap().to_string().starts_with("line 1:"));
    /// # Ok::<(), queens::Error>(())
    /// ```
    #[must_use]
    pub fn doubt(&self) -> Option<&Error> {
        self.doubt.as_ref()
    }

    /// The one board of the input.
    ///
    /// # Errors
    ///
    /// [`Error::Unreadable`] if it has none, or several.
    pub fn into_only(mut self) -> Result<Entry, Error> {
        if let Some(second) = self.entries.get(1) {
            let cause = "a second board starts here; give only one";
            return Err(unreadable(second.line, cause));
        }
        let none = || Error::of_whole_text("this is an answer with no boards; give one board");
        self.entries.pop().ok_or_else(none)
    }
}

/// One board of a [`Reading`].
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Entry {
    pub(super) board: Board,
    pub(super) off_board: Box<[Square]>,
    pub(super) notation: Notation,
    pub(super) second_notation: Option<Notation>,
    pub(super) line: usize,
}

impl Entry {
    /// The board.
    #[must_use]
    pub fn board(&self) -> &Board {
        &self.board
    }

    /// The board, without a copy.
    #[must_use]
    pub fn into_board(self) -> Board {
        self.board
    }

    /// The queens that were written but are not on the board. Only [`Board::read_answer`] and
    /// [`Board::read_whole_answer`] allow such queens.
    #[must_use]
    pub fn off_board(&self) -> &[Square] {
        &self.off_board
    }

    /// The notation in which the board was read.
    #[must_use]
    pub fn notation(&self) -> Notation {
        self.notation
    }

    /// A board that is printed twice in a row, in two notations, is one entry. This is the notation
    /// of the copy that was left out.
    ///
    /// ```
    /// use queens::{Board, Notation};
    ///
    /// let entry = Board::read_all("1 3 0 2\nb4 d3 a2 c1", None)?.into_only()?;
    /// assert_eq!(entry.notation(), Notation::ColumnsFrom0);
    /// assert_eq!(entry.second_notation(), Some(Notation::Algebraic));
    /// # Ok::<(), queens::Error>(())
    /// ```
    #[must_use]
    pub fn second_notation(&self) -> Option<Notation> {
        self.second_notation
    }

    /// The number of the line on which the board starts, counting from 1.
    #[must_use]
    pub fn line(&self) -> usize {
        self.line
    }
}

/// How a board was written.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
#[cfg_attr(feature = "serde", serde(rename_all = "kebab-case"))]
pub enum Notation {
    /// A cell for every square.
    Grid,
    /// A column list that counts from 0.
    ColumnsFrom0,
    /// A column list that counts from 1.
    ColumnsFrom1,
    /// Scala's `List(…)`, last row first, counting from 0.
    ScalaFrom0,
    /// Scala's `List(…)`, last row first, counting from 1.
    ScalaFrom1,
    /// Squares such as `a8`. Rank 1 is the bottom row.
    Algebraic,
    /// Forsyth–Edwards Notation.
    Fen,
    /// A CSPLib `.param` file.
    Param,
    /// (row, column) pairs, or an indexed list, whose columns count from 0.
    PairsFrom0,
    /// (row, column) pairs, or an indexed list, whose columns count from 1.
    PairsFrom1,
}

impl fmt::Display for Notation {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(match self {
            Self::Grid => "grid",
            Self::ColumnsFrom0 => "columns from 0",
            Self::ColumnsFrom1 => "columns from 1",
            Self::ScalaFrom0 => "Scala list from 0",
            Self::ScalaFrom1 => "Scala list from 1",
            Self::Algebraic => "algebraic",
            Self::Fen => "FEN",
            Self::Param => "param",
            Self::PairsFrom0 => "pairs from 0",
            Self::PairsFrom1 => "pairs from 1",
        })
    }
}
