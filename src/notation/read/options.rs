/// What the caller knows of the text.
#[derive(Clone, Copy)]
pub struct Options {
    /// The n of every board, if the caller gave one.
    pub size: Option<usize>,
    /// Whether the text is a program's output, which may hold wrong boards. See
    /// [`Board::read_answer`](crate::Board::read_answer).
    pub is_answer: bool,
    /// Whether the limits in `runaway` apply. See
    /// [`Board::read_whole_answer`](crate::Board::read_whole_answer).
    pub stops_runaway: bool,
}
