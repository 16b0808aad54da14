//! The type `Draft`, which `forms` makes and `settle` turns into a board.

use crate::{Error, Notation, Square};

pub type Drafts<'a> = Result<Vec<Draft<'a>>, Error>;

/// A board as it was written. Its base and its size are decided later, from the whole file.
#[derive(Clone)]
pub struct Draft<'a> {
    pub line: usize,
    /// The notation. For lists and pairs this is always the `From0` variant, until the base is
    /// known.
    pub notation: Notation,
    /// The size of the board. For a list or for pairs, it is only the number of items, which may
    /// differ from the size.
    pub n: usize,
    pub queens: Vec<Square>,
    pub blocked: Vec<Square>,
    pub doubt: Option<Doubt<'a>>,
    /// Whether the draft is from a block of grids whose rules may have been taken for rows.
    pub may_hold_rules: bool,
}

/// Why a draft may not be a board at all. `settle` decides from the other boards of the file.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Doubt<'a> {
    /// A number alone on its line, such as `92`, with its text. It may be a size, a count, an
    /// ordinal or a packed list.
    Number(&'a str),
    /// One number in brackets, such as `[1]`. It may be an ordinal, or a list with one column.
    Index,
    /// Sentences that each name a square, such as `row 0, column 5`. They may be a board, or the
    /// steps of a search. `is_search` says that the first one has a word such as `trying`.
    Sentences { is_search: bool },
    /// `[]`, which may be an empty board, or an answer with no boards.
    Empty,
    /// A single `.`, `#` or `A1`. It may be a 1×1 board, or only punctuation or a name.
    Speck,
    /// `0 1 2 3` above a grid. It may be the grid's heading, or a wrong board.
    Heading,
}

impl<'a> Draft<'a> {
    pub fn new(line: usize, notation: Notation, n: usize, queens: Vec<Square>) -> Self {
        Self {
            line,
            notation,
            n,
            queens,
            blocked: Vec::new(),
            doubt: None,
            may_hold_rules: false,
        }
    }

    /// A column list with a queen in every row.
    pub fn of_columns(line: usize, columns: impl Iterator<Item = usize>) -> Self {
        let queens: Vec<Square> = columns.enumerate().map(Square::from).collect();
        Self::new(line, Notation::ColumnsFrom0, queens.len(), queens)
    }

    pub fn in_doubt(self, doubt: Option<Doubt<'a>>) -> Self {
        Self { doubt, ..self }
    }

    pub fn columns(&self) -> impl Iterator<Item = usize> + Clone {
        self.queens.iter().map(|queen| queen.column())
    }
}
