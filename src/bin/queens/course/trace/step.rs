use queens::Placement;
use serde::Serialize;

/// One moment of a search.
pub enum Step {
    // The set solver.
    /// `place_queens(n, k)` calls `place_queens(n, next_k)`, with `depth` calls waiting above it.
    Call {
        depth: usize,
        k: isize,
        next_k: isize,
    },
    /// `place_queens(n, k)` returns these boards without a call.
    BaseCase(usize, Vec<Placement>),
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
    /// The trace gives up on a recursion that would never return.
    Endless(Endless),

    // Backtracking.
    Start,
    Place(Placement, usize),
    /// The column is safe, but the next call gets the board without its queen.
    Again {
        depth: usize,
        placed: Placement,
        column: usize,
    },
    Solution(Placement),
    DeadEnd(Placement),
    /// The call for this column has handed back so many boards, and its caller has now collected so many.
    Undo {
        parent: Placement,
        column: usize,
        handed: usize,
        collected: usize,
    },
    /// The first call returns so many boards, of those that the search took for solutions.
    Finish {
        returned: usize,
        reached: usize,
    },
}

/// Where a trace gives up.
pub struct Endless {
    /// The calls that wait, the first one first.
    pub stack: Vec<String>,
    pub outlook: &'static Outlook,
}

/// Why the calls would go on, and what each language does about it.
#[derive(Serialize)]
pub struct Outlook {
    pub alike: &'static str,
    pub rust: &'static str,
    pub scala: &'static str,
}

impl Step {
    /// The board in hand, if the step is about one board.
    pub fn board(&self) -> Option<&Placement> {
        match self {
            Self::Parent(placed)
            | Self::Keep(placed, _)
            | Self::Reject(placed, ..)
            | Self::Place(placed, _)
            | Self::Again { placed, .. }
            | Self::Undo { parent: placed, .. }
            | Self::Solution(placed)
            | Self::DeadEnd(placed) => Some(placed),
            Self::Call { .. }
            | Self::BaseCase(..)
            | Self::Return(..)
            | Self::Endless(_)
            | Self::Start
            | Self::Finish { .. } => None,
        }
    }
}
