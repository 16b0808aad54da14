use crate::{Error, Notation, Square};

/// What the caller knows of the text.
#[derive(Clone, Copy)]
pub struct Rules {
    pub size: Option<usize>,
    /// See [`Board::read_answer`](crate::Board::read_answer).
    pub is_answer: bool,
}

pub type Drafts<'a> = Result<Vec<Draft<'a>>, Error>;

/// A board as it was written, before the whole file settles its base and its size.
pub struct Draft<'a> {
    pub line: usize,
    /// For numbers, the notation that counts from 0.
    pub notation: Notation,
    pub n: usize,
    pub queens: Vec<Square>,
    pub blocked: Vec<Square>,
    pub doubt: Option<Doubt>,
    /// The text of a [`Doubt::Number`].
    pub text: &'a str,
}

/// What may be a board, or may not. The other boards of the file decide.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Doubt {
    /// Alone on its line: a size, a count, an ordinal or a packed list.
    Number,
    /// `[1]`: an ordinal, or a list.
    Index,
    /// A square a sentence: a board, or steps of a search, which the verbs may confirm.
    Sentences(bool),
    /// `[]`: an empty board, or an answer with no boards.
    Empty,
    /// `.`, `#` or `A1`: a tiny board, or punctuation or a name.
    Speck,
    /// `0 1 2 3` above a grid.
    Heading,
}

impl Draft<'_> {
    pub fn new(line: usize, notation: Notation, n: usize, queens: Vec<Square>) -> Self {
        Self {
            line,
            notation,
            n,
            queens,
            blocked: Vec::new(),
            doubt: None,
            text: "",
        }
    }
}
