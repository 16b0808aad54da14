//! The English words that the rules know.

use crate::notation::read::scan::kind::Kind;
use crate::notation::read::scan::spelling::{is_digit, is_one_of};
use crate::notation::read::scan::token::{Token, Tokens};

/// Words that name one board, as in `Solution 3:`.
pub const BOARD: &[&str] = &["solution", "board", "answer", "sol"];
/// Words that say where a queen is, as in `row 0, column 5`.
pub const PLACE: &[&str] = &["row", "col", "column", "rank", "queen"];
/// Words in the steps of a search, as in `Trying row 1, column 2`.
#[rustfmt::skip]
pub const SEARCH: &[&str] = &[
    "try", "trying", "place", "placing", "placed", "put", "remove", "removing", "removed", "undo",
    "backtrack", "backtracking", "checking", "testing", "reject", "rejected", "conflict", "attacks",
    "attacked", "safe", "unsafe", "move", "moving",
];
/// Words beside a number that is not a board, as in `Nodes: 1024`.
#[rustfmt::skip]
pub const STATISTIC: &[&str] = &[
    "solution", "solutions", "queens", "size", "count", "total", "time", "ms", "seconds", "step",
    "steps", "nodes", "calls", "test", "case", "run", "level", "depth", "attempt", "iteration",
    "generation", "conflicts", "found", "thread", "worker",
];

/// Whether the tokens hold any of the `words`, in upper or lower case. `total_count` mentions
/// `count`, but `country` does not.
pub fn mentions(tokens: &[Token], words: &[&str]) -> bool {
    let atoms = tokens.atoms().filter(|atom| atom.is(Kind::WORD));
    let mut pieces = atoms.flat_map(|atom| atom.text.split(|c: char| !c.is_alphabetic()));
    pieces.any(|piece| is_one_of(piece, words))
}

/// The first word without the digits at its end, so that `q0` and `q1` give the same word.
pub fn first_word<'a>(words: &[Token<'a>]) -> Option<&'a str> {
    Some(words.first()?.text.trim_end_matches(is_digit))
}

#[cfg(test)]
mod tests {
    use super::{STATISTIC, mentions};
    use crate::notation::read::testing::assert_rule;

    #[test]
    fn only_a_whole_word_is_mentioned() {
        assert_rule(
            |line| mentions(line, STATISTIC),
            "my_Count = 2",
            "country = 2",
        );
    }
}
