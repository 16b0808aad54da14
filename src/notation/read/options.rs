/// What the caller knows of the text.
#[derive(Clone, Copy)]
pub struct Options {
    pub size: Option<usize>,
    /// See [`Board::read_answer`](crate::Board::read_answer).
    pub is_answer: bool,
    /// See [`Board::read_whole_answer`](crate::Board::read_whole_answer).
    pub stops_runaway: bool,
}
