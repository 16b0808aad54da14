use queens::{Attack, Placement};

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
    /// A parent and a column that made no board, and why. Only an edited solver leaves no reason.
    Reject(Placement, usize, Option<Attack>),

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
    /// Blames the nearest attacker, which is the one at which `is_safe` stops.
    pub fn reject(parent: &Placement, column: usize) -> Self {
        let row = parent.len();
        let mut queens = (0..row).rev().zip(parent.newest_first());
        let attack = queens.find_map(|queen| Attack::between(queen, (row, column)));
        Self::Reject(parent.clone(), column, attack)
    }
}
