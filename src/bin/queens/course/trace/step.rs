use queens::Placement;

/// One moment of a search.
pub enum Step {
    // The set solver.
    /// `place_queens(n, k)` asks for level k − 1.
    Call(usize),
    /// `place_queens(n, 0)` returns.
    BaseCase(Vec<Placement>),
    /// The flat map takes its next board.
    Parent(Placement),
    /// A parent and a column that made a board of the next level.
    Keep(Placement, usize),
    /// `place_queens(n, k)` returns these boards.
    Return(usize, Vec<Placement>),

    // Both.
    /// A parent and a column that made no board, and the queen at which `is_safe` stopped. Only
    /// an edited solver leaves no such queen.
    Reject(Placement, usize, Option<(usize, usize)>),

    // Backtracking.
    Start,
    Place(Placement, usize),
    Solution(Placement),
    DeadEnd(Placement),
    Undo(Placement, usize),
    /// The first call returns, with this many solutions found.
    Finish(usize),
}

impl Step {
    /// The board in hand, if the step is about one board.
    pub fn board(&self) -> Option<&Placement> {
        match self {
            Self::Parent(placed)
            | Self::Keep(placed, _)
            | Self::Reject(placed, ..)
            | Self::Place(placed, _)
            | Self::Undo(placed, _)
            | Self::Solution(placed)
            | Self::DeadEnd(placed) => Some(placed),
            _ => None,
        }
    }
}
