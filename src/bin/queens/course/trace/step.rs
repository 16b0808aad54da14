//! The steps that a trace is made of.
//!
//! A *parent* is a board that the program tries to extend by one queen. A *column* is where that
//! queen would stand in the parent's next row.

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
    /// The set solver takes the next parent from the level before.
    Parent(Placement),
    /// A parent and a column that made a board of the next level.
    Keep(Placement, usize),
    /// `place_queens(n, k)` returns these boards.
    Return(usize, Vec<Placement>),

    // Both.
    /// A parent, a column that was rejected, and the queen that `is_safe` blames. The queen is
    /// `None` only if someone has changed the library's solver to reject a safe square.
    Reject(Placement, usize, Option<(usize, usize)>),
    /// The trace gives up on a recursion that would never return.
    Endless(Endless),

    // Backtracking.
    /// The first call gets the empty board.
    Start,
    /// A parent and a safe column. A new call goes on from the board with that queen.
    Place(Placement, usize),
    /// The column is safe, but the next call gets the board without its queen.
    Again {
        depth: usize,
        placed: Placement,
        column: usize,
    },
    /// The base case takes this board for a solution.
    Solution(Placement),
    /// The loop has ended, and has placed no queen on this board.
    DeadEnd(Placement),
    /// The call for `column` returns `handed` boards. Its caller, the call for `parent`, now has
    /// `collected` boards in all.
    Undo {
        parent: Placement,
        column: usize,
        handed: usize,
        collected: usize,
    },
    /// The first call returns `returned` boards. The search took `reached` boards for solutions,
    /// which is more if a mistake lost some on the way back.
    Finish { returned: usize, reached: usize },
}

/// The moment at which a trace stops following a recursion that never returns.
pub struct Endless {
    /// The calls that are waiting, oldest first.
    pub stack: Vec<String>,
    pub outlook: &'static Outlook,
}

/// Why the calls would go on, and what each language does about it.
#[derive(Serialize)]
pub struct Outlook {
    /// What all the calls have in common.
    pub alike: &'static str,
    pub rust: &'static str,
    pub scala: &'static str,
}

impl Step {
    /// The board that this step works on. A step such as `Return` has no single board.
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
