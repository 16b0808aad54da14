use crate::{Error, Notation, Square};

pub type Drafts<'a> = Result<Vec<Draft<'a>>, Error>;

/// A board as it was written, before the whole file settles its base and its size.
#[derive(Clone)]
pub struct Draft<'a> {
    pub line: usize,
    /// For numbers, the notation that counts from 0.
    pub notation: Notation,
    /// Of a list or of pairs, this is only their length.
    pub n: usize,
    pub queens: Vec<Square>,
    pub blocked: Vec<Square>,
    pub doubt: Option<Doubt<'a>>,
}

/// What may be a board, or may not. The other boards of the file decide.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Doubt<'a> {
    /// Its text, alone on its line: a size, a count, an ordinal or a packed list.
    Number(&'a str),
    /// `[1]`: an ordinal, or a list.
    Index,
    /// A square a sentence: a board, or steps of a search, which the verbs may confirm.
    Sentences { is_search: bool },
    /// `[]`: an empty board, or an answer with no boards.
    Empty,
    /// `.`, `#` or `A1`: a tiny board, or punctuation or a name.
    Speck,
    /// `0 1 2 3` above a grid.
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
