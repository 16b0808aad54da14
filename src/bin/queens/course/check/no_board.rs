//! What to say of an answer that has no board. The commonest faults of a recursion print none.

use std::error::Error;
use std::fmt;

use super::whole_answer::has_solutions;

/// The questions for a student whose answer has no boards. Those about the recursion come first.
pub const QUESTIONS: &str = "
With no boards to go by, nothing shows the cause. Ask of the program:
  Is the base case ever reached, and does it give a board?
  Is the answer of every recursive call used?
  When a call comes back, does the loop go on to its next column, with its own counter?
  If one board is changed in place, is each queen taken back after the call?
  Is every column tried, and does the safety test ever accept a second queen?";

/// The error for a file that is empty, or has only words such as a prompt.
#[derive(Debug)]
pub struct NoBoard {
    is_empty: bool,
    size: Option<usize>,
}

impl NoBoard {
    pub fn new(text: &str, size: Option<usize>) -> Self {
        let is_empty = text.trim().is_empty();
        Self { is_empty, size }
    }

    /// Whether the error is of this kind, and the student should get the [`QUESTIONS`].
    pub fn needs_questions(error: &anyhow::Error) -> bool {
        error
            .downcast_ref()
            .is_some_and(|it: &Self| !it.may_be_right())
    }

    /// Whether a right program might print no board too. That is so for n = 2 and n = 3.
    fn may_be_right(&self) -> bool {
        self.size.is_some_and(|n| !has_solutions(n))
    }
}

impl fmt::Display for NoBoard {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(match self.is_empty {
            true => "the input is empty: the program printed no board, or its output was not saved",
            false => "the input has no board: the program printed none, or not all of its output was saved",
        })?;
        if self.may_be_right() {
            f.write_str("; if it finds none, have it print `No solution`")?;
        }
        Ok(())
    }
}

impl Error for NoBoard {}
