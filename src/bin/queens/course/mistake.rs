//! The catalogue of classic mistakes. `check` recognises them, `trace` and the page run them, and
//! the lab's hints name them.
//!
//! A [`Mistake`] is a name, a sentence and a [`Fault`]. The fault says which change makes a right
//! program wrong. Code that runs a mistake reads that change from a [`Behaviour`].

use std::fmt;
use std::ops::Range;

use serde::Serialize;

/// The test that `is_safe` makes for each queen on the board. It gets that queen's square (r, c),
/// and the new square (row, column). It returns true if the new queen may stand there.
pub type PairTest = fn((usize, usize), (usize, usize)) -> bool;

pub struct Mistake {
    pub name: &'static str,
    /// What a student is told: the cause, then a comma, then the effect. An example is "The safety
    /// test looks only at columns, so every order of the columns passes."
    pub sentence: &'static str,
    pub fault: Fault,
}

/// What a mistake changes in a right program.
#[derive(Clone, Copy)]
pub enum Fault {
    /// A wrong comparison inside `is_safe`: the function to run, and its source text to show.
    Comparison(PairTest, &'static str),
    EmptyBaseCase,
    LastColumnSkipped,
    BaseCaseEarly,
    NoProgress,
    NoBaseCase,
    ResultDropped,
    ReturnsInLoop,
    // `trace` and the page do not run the faults below.
    ColumnPastEdge,
    FirstSolutionOnly,
    AliasedBoard,
    NoUndo,
}

/// What a program does, at each point where a mistake can change it.
#[derive(Clone, Copy)]
pub struct Behaviour {
    /// A wrong comparison inside `is_safe`, with its source text. `None` is the right one.
    pub comparison: Option<(PairTest, &'static str)>,
    /// How many more columns than n the program tries in a row. -1 skips the last one.
    pub extra_columns: isize,
    pub base_case: BaseCase,
    /// Whether each call gets a smaller problem than its caller had.
    pub makes_progress: bool,
    pub answers: Answers,
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum BaseCase {
    Right,
    /// It returns no boards, where it should return one empty board.
    Empty,
    /// It stops one row short.
    Early,
    Missing,
}

/// What backtracking does with the boards that a call hands back.
#[derive(Clone, Copy, PartialEq, Eq, Serialize)]
#[serde(rename_all = "lowercase")]
pub enum Answers {
    Collected,
    Dropped,
    /// It returns them at once, so the rest of the loop never runs.
    Returned,
}

impl Answers {
    /// How many boards a call has, if it had `collected` and a deeper call hands back `handed`.
    pub fn total(self, collected: usize, handed: usize) -> usize {
        match self {
            Self::Collected | Self::Returned => collected + handed,
            Self::Dropped => collected,
        }
    }
}

impl Behaviour {
    pub const RIGHT: Self = Self {
        comparison: None,
        extra_columns: 0,
        base_case: BaseCase::Right,
        makes_progress: true,
        answers: Answers::Collected,
    };
}

impl Fault {
    /// What a program with this fault does. The match has no `_` arm, so the compiler asks for a
    /// line for each new fault.
    pub fn behaviour(self) -> Behaviour {
        let mut program = Behaviour::RIGHT;
        match self {
            Self::Comparison(test, text) => program.comparison = Some((test, text)),
            Self::LastColumnSkipped => program.extra_columns = -1,
            Self::ColumnPastEdge => program.extra_columns = 1,
            Self::EmptyBaseCase => program.base_case = BaseCase::Empty,
            Self::BaseCaseEarly => program.base_case = BaseCase::Early,
            Self::NoBaseCase => program.base_case = BaseCase::Missing,
            Self::NoProgress => program.makes_progress = false,
            Self::ResultDropped => program.answers = Answers::Dropped,
            Self::ReturnsInLoop => program.answers = Answers::Returned,
            // These are never run. `check` knows them by the boards that they print.
            Self::FirstSolutionOnly | Self::AliasedBoard | Self::NoUndo => {}
        }
        program
    }
}

/// The part of a solver that a mistake is in.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Group {
    Recursion,
    ChoiceOfSquares,
}

impl Group {
    pub const ALL: [Self; 2] = [Self::Recursion, Self::ChoiceOfSquares];

    pub fn title(self) -> &'static str {
        match self {
            Self::Recursion => "In the recursion",
            Self::ChoiceOfSquares => "In the choice of squares",
        }
    }

    pub fn mistakes(self) -> impl Iterator<Item = &'static Mistake> {
        CATALOGUE
            .iter()
            .filter(move |mistake| mistake.group() == Some(self))
    }
}

/// Makes a `Fault::Comparison` from one expression. The expression is both compiled and kept as
/// text, so the page shows exactly the code that runs.
macro_rules! comparison {
    (|$r:tt, $c:tt, $row:tt, $column:tt| $test:expr) => {
        Fault::Comparison(|($r, $c), ($row, $column)| $test, stringify!($test))
    };
}

/// The comparison in the library's `is_safe`, letter for letter. A wrong one is shown in its place.
pub const RIGHT_COMPARISON: &str = "column != c && column.abs_diff(c) != row - r";

#[rustfmt::skip]
pub static CATALOGUE: &[Mistake] = &[
    Mistake {
        name: "no-diagonals",
        sentence: "The safety test looks only at columns, so every order of the columns passes.",
        fault: comparison!(|_, c, _, column| column != c),
    },
    Mistake {
        name: "one-diagonal",
        sentence: "The safety test forgets the absolute value, so it sees the diagonals of one direction only.",
        fault: comparison!(|r, c, row, column| column != c && column.wrapping_sub(c) != row - r),
    },
    Mistake {
        name: "no-column",
        sentence: "The safety test looks only at diagonals, so queens can share a column.",
        fault: comparison!(|r, c, row, column| column.abs_diff(c) != row - r),
    },
    Mistake {
        name: "previous-row-diagonals",
        sentence: "Diagonals are tested against the previous row only, so a queen further up can still attack.",
        fault: comparison!(|r, c, row, column| column != c && (row - r > 1 || column.abs_diff(c) != 1)),
    },
    Mistake {
        name: "previous-row-only",
        sentence: "The safety test looks only at the previous row, so any queen further up can attack.",
        fault: comparison!(|r, c, row, column| row - r > 1 || column.abs_diff(c) > 1),
    },
    Mistake {
        name: "first-row-only",
        sentence: "The safety test returns inside its loop, so only the queen of the first row is tested.",
        fault: comparison!(|r, c, row, column| r > 0 || (column != c && column.abs_diff(c) != row)),
    },
    Mistake {
        name: "skips-first-row",
        sentence: "The safety test starts its loop one row late, so the queen of the first row is never tested.",
        fault: comparison!(|r, c, row, column| r == 0 || (column != c && column.abs_diff(c) != row - r)),
    },
    Mistake {
        name: "distance-off-by-one",
        sentence: "The distance between two rows is off by one, so the test looks beside each diagonal.",
        fault: comparison!(|r, c, row, column| column != c && column.abs_diff(c) != row - r + 1),
    },
    Mistake {
        name: "empty-base-case",
        sentence: "The base case gives no boards instead of one empty board, so there is nothing to extend.",
        fault: Fault::EmptyBaseCase,
    },
    Mistake {
        name: "last-column-skipped",
        sentence: "The last column is never tried, and n queens do not fit in n - 1 columns.",
        fault: Fault::LastColumnSkipped,
    },
    Mistake {
        name: "rows-reversed",
        sentence: "The list is numbered from its head, which is the newest row, so the distances are wrong.",
        fault: comparison!(|r, c, _, column| column != c && column.abs_diff(c) != r + 1),
    },
    Mistake {
        name: "column-past-edge",
        sentence: "The loop over the columns goes one too far, so a queen can stand off the board.",
        fault: Fault::ColumnPastEdge,
    },
    Mistake {
        name: "base-case-early",
        sentence: "The recursion stops one row short, so the last queen is never placed.",
        fault: Fault::BaseCaseEarly,
    },
    Mistake {
        name: "first-solution-only",
        sentence: "Only the first solution is printed. The search may stop there, or go on and print no other.",
        fault: Fault::FirstSolutionOnly,
    },
    Mistake {
        name: "aliased-board",
        sentence: "Each solution is saved without a copy, so all show the one board as the search left it.",
        fault: Fault::AliasedBoard,
    },
    Mistake {
        name: "no-undo",
        sentence: "A queen is never taken back after the recursive call, so it is still on the board for later tries.",
        fault: Fault::NoUndo,
    },
    Mistake {
        name: "no-progress",
        sentence: "The function calls itself on the same problem, so it never comes nearer to the base case.",
        fault: Fault::NoProgress,
    },
    Mistake {
        name: "no-base-case",
        sentence: "The function never asks whether it is done, so no call ever hands back a board.",
        fault: Fault::NoBaseCase,
    },
    Mistake {
        name: "result-dropped",
        sentence: "The recursive call is made, but its answer is not used, so what it found is lost.",
        fault: Fault::ResultDropped,
    },
    Mistake {
        name: "returns-in-loop",
        sentence: "The loop returns the answer for its first safe column, so the later columns are never tried.",
        fault: Fault::ReturnsInLoop,
    },
];

impl Mistake {
    /// The heading under which `trace --help` and the page list this mistake. It is `None` for a
    /// mistake that they cannot run.
    pub fn group(&self) -> Option<Group> {
        match self.fault {
            Fault::EmptyBaseCase
            | Fault::BaseCaseEarly
            | Fault::NoProgress
            | Fault::NoBaseCase
            | Fault::ResultDropped
            | Fault::ReturnsInLoop => Some(Group::Recursion),
            Fault::Comparison(..) | Fault::LastColumnSkipped => Some(Group::ChoiceOfSquares),
            Fault::ColumnPastEdge
            | Fault::FirstSolutionOnly
            | Fault::AliasedBoard
            | Fault::NoUndo => None,
        }
    }

    /// How the lab's tests put this mistake into the solved lab: a text to find, and the text to
    /// put in its place.
    #[cfg(test)]
    pub fn edit(&self) -> Option<(&'static str, &'static str)> {
        match self.fault {
            Fault::Comparison(_, text) => Some((RIGHT_COMPARISON, text)),
            Fault::EmptyBaseCase => Some((
                "PlacementSet::new().with(Placement::new())",
                "PlacementSet::new()",
            )),
            Fault::LastColumnSkipped => Some(("0..n", "0..n - 1")),
            // The lab tests its other hints with whole solvers, in `tests/labs`.
            _ => None,
        }
    }

    /// Whether a program with this mistake sees no attack between the squares `placed` and `new`.
    pub fn allows(&self, placed: (usize, usize), new: (usize, usize)) -> bool {
        match self.fault.behaviour().comparison {
            Some((test, _)) => test(placed, new),
            None => queens::Attack::between(placed, new).is_none(),
        }
    }

    /// `is_safe` with this mistake in it. `placed` has the column of each queen, row 0 first.
    pub fn is_safe(&self, column: usize, placed: &[usize]) -> bool {
        let mut queens = placed.iter().copied().enumerate();
        queens.all(|queen| self.allows(queen, (placed.len(), column)))
    }

    /// The columns that a program with this mistake tries in each row.
    pub fn columns(&self, n: usize) -> Range<usize> {
        0..n.saturating_add_signed(self.fault.behaviour().extra_columns)
    }
}

impl fmt::Display for Mistake {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(self.name)
    }
}
