//! Limits for a runaway: a program that never stops printing. They keep the reader from using up
//! time and memory on its output.

use super::fault::unreadable;
use super::forms::draft::{Doubt, Draft};
use super::options::Options;
use super::scan::token::Token;
use crate::Error;

/// A wrong answer must still fit. For n = 8, a program that tests only the first row prints
/// 2,147,892 boards.
const MOST_BOARDS: usize = 4_000_000;
const MOST_LINES: usize = 12_000_000;
const MOST_QUEENS: usize = 32_000_000;
/// The most characters that may go by before a board ends. Spaces do not count. This bounds memory,
/// because the reader may hold all of these characters as tokens.
const MOST_CHARACTERS_FOR_A_BOARD: usize = 12_000_000;
/// The most bytes of one text repeated. A program that saves its board without a copy prints the
/// same list for every solution, and its output for n = 14 must still fit.
const MOST_REPEATED_BYTES: usize = 32_000_000;
/// The length in bytes of the longest text whose repetition is noticed.
const LONGEST_PERIOD: usize = 1 << 16;
/// A block is ended after this many rows, if nothing ends it sooner. Every number up to 15 divides
/// this one. So the cut falls between two grids for any n up to 14, even with a line after each
/// grid.
pub const TALLEST_BLOCK: usize = 360_360;

/// Refuses the commonest runaways from their bytes alone, before any token is made. These are one
/// text repeated, too many lines, and one endless atom.
pub fn check_bytes(input: &[u8]) -> Result<(), Error> {
    if input.len() <= MOST_LINES.min(MOST_CHARACTERS_FOR_A_BOARD) {
        return Ok(());
    }
    if let Some(spare) = input.len().checked_sub(MOST_REPEATED_BYTES) {
        // A prompt may come before the loop, and a crash after it.
        let (before, rest) = input.split_at(spare / 2);
        if is_periodic(&rest[..MOST_REPEATED_BYTES]) {
            let line = before.split(|&byte| byte == b'\n').count();
            return Err(past(
                line,
                &format!("{MOST_REPEATED_BYTES} bytes of one text repeated"),
            ));
        }
    }
    for (number, line) in (1..).zip(input.split_inclusive(|&byte| byte == b'\n')) {
        if number > MOST_LINES {
            return Err(past(number, &format!("{MOST_LINES} lines")));
        } else if is_one_endless_atom(line) {
            return Err(without_board(number));
        }
    }
    Ok(())
}

/// Whether the bytes are one short text over and over, such as one line or the same few boards.
fn is_periodic(bytes: &[u8]) -> bool {
    let has_period = |bytes: &[u8], period: usize| bytes[period..] == bytes[..bytes.len() - period];
    let sample = &bytes[..bytes.len().min(2 * LONGEST_PERIOD)];
    let period = (1..=sample.len() / 2).find(|&period| has_period(sample, period));
    period.is_some_and(|period| has_period(bytes, period))
}

/// How much of each limit the text has used so far.
#[derive(Default)]
pub struct Spent {
    is_unlimited: bool,
    boards: usize,
    queens: usize,
    characters_since_board: usize,
}

impl Spent {
    pub fn new(options: Options) -> Self {
        Self {
            is_unlimited: !options.stops_runaway,
            ..Self::default()
        }
    }

    #[inline]
    pub fn on_token(&mut self, token: &Token) -> Result<(), Error> {
        if self.is_unlimited {
            return Ok(());
        }
        self.characters_since_board += token.length();
        if self.characters_since_board > MOST_CHARACTERS_FOR_A_BOARD {
            return Err(without_board(token.line));
        }
        Ok(())
    }

    /// Counts the drafts that are new since the last call. `drafts` holds all the drafts so far.
    pub fn on_drafts(&mut self, drafts: &[Draft]) -> Result<(), Error> {
        if self.is_unlimited {
            return Ok(());
        }
        for draft in &drafts[self.boards..] {
            self.boards += 1;
            self.queens += draft.queens.len() + draft.blocked.len();
            if draft.doubt != Some(Doubt::Sentences { is_search: true }) {
                self.characters_since_board = 0;
            }
            if self.boards > MOST_BOARDS {
                return Err(past(draft.line, &format!("{MOST_BOARDS} boards")));
            } else if self.queens > MOST_QUEENS {
                return Err(past(draft.line, &format!("{MOST_QUEENS} queens")));
            }
        }
        Ok(())
    }
}

/// Whether the line has one atom that is past the limit by itself. `Spent` would see that atom only
/// after the lexer had spent a long time on it.
fn is_one_endless_atom(line: &[u8]) -> bool {
    let mut atoms = line.split(|byte| b" \t\r,;[]()".contains(byte));
    line.len() > MOST_CHARACTERS_FOR_A_BOARD
        && atoms.any(|atom| atom.len() > MOST_CHARACTERS_FOR_A_BOARD)
}

fn without_board(line: usize) -> Error {
    past(
        line,
        &format!("{MOST_CHARACTERS_FOR_A_BOARD} characters without the end of a board"),
    )
}

fn past(line: usize, limit: &str) -> Error {
    unreadable(
        line,
        format!("the answer is past the limit of {limit}; does the program ever stop?"),
    )
}

#[cfg(test)]
mod tests {
    use super::{Draft, MOST_CHARACTERS_FOR_A_BOARD, MOST_QUEENS, Spent, TALLEST_BLOCK};
    use crate::notation::read::testing::tokens;

    #[test]
    fn only_a_board_starts_the_count_of_characters_again() {
        let mut spent = Spent {
            characters_since_board: MOST_CHARACTERS_FOR_A_BOARD - 1,
            ..Spent::default()
        };
        let token = tokens("Q")[0];
        assert!(spent.on_token(&token).is_ok());
        spent.on_drafts(&[]).unwrap();
        assert!(spent.on_token(&token).is_err());
        spent.on_drafts(&[Draft::of_columns(1, 0..4)]).unwrap();
        assert!(spent.on_token(&token).is_ok());
    }

    #[test]
    fn only_a_text_that_is_repeated_throughout_is_periodic() {
        let rounds = "1 3 0 2\n2 0 3 1\n".repeat(10_000);
        assert!(super::is_periodic(&rounds.as_bytes()[3..]));
        assert!(!super::is_periodic((rounds + "Done").as_bytes()));
    }

    #[test]
    fn each_draft_is_counted_once() {
        let mut spent = Spent {
            queens: MOST_QUEENS - 4,
            ..Spent::default()
        };
        let drafts = [Draft::of_columns(1, 0..4), Draft::of_columns(2, 0..1)];
        assert!(
            spent
                .on_drafts(&drafts[..1])
                .and(spent.on_drafts(&drafts[..1]))
                .is_ok()
        );
        assert!(spent.on_drafts(&drafts).is_err());
    }

    #[test]
    fn no_board_is_cut_in_two() {
        assert!((1..=15).all(|height| TALLEST_BLOCK.is_multiple_of(height)));
    }
}
