//! Decides whether squares that stand among words make a board. The squares are on one line, or on
//! several lines that start with the same word, such as `Queen 1 is at (0, 5)`.

use super::row::Row;
use super::words::{PLACE, first_word, mentions};
use crate::notation::read::scan::kind::Kind;
use crate::notation::read::scan::token::{Token, Tokens};
use crate::notation::read::thresholds::FEWEST_PAIRS;

/// Whether the squares are a board. `words` are those of their first line.
pub fn are_a_board(squares: &[Row], words: &[Token]) -> bool {
    let [first, .., last] = squares else {
        return false;
    };
    let is_one_line = first.line == last.line;
    names_squares(words) || fit_together(squares) || (is_one_line && !is_tally(words))
}

/// Whether two lines start with the same word. `Queen 1 is at (0, 5)` and `Queen 2 is at (1, 1)`
/// do, and so do `q0 = 5` and `q1 = 1`.
pub fn start_alike(words: &[Token], other: &[Token]) -> bool {
    first_word(words) == first_word(other)
}

/// Whether the words say that the numbers are squares, as in `row 0, column 5`. Numbers with no
/// words beside them count too.
fn names_squares(words: &[Token]) -> bool {
    !words.has(Kind::WORD) || mentions(words, PLACE)
}

/// Whether the numbers are small enough for these squares to be a whole board, as in
/// `Dame 1: 2 ⏎ Dame 2: 4 ⏎ Dame 3: 1`. With k squares, no number may be above k + 1. This rule
/// needs no words, so it works in any language.
fn fit_together(squares: &[Row]) -> bool {
    let mut numbers = squares.iter().flat_map(|square| square.iter());
    squares.len() >= FEWEST_PAIRS && numbers.all(|number| number.value <= squares.len() + 1)
}

/// Whether the words say that the pairs are counts or times, as in `solutions: 4=2, 5=10, 6=4`.
fn is_tally(words: &[Token]) -> bool {
    mentions(
        words,
        &["solutions", "boards", "count", "time", "ms", "nodes"],
    )
}

#[cfg(test)]
mod tests {
    use crate::notation::read::testing::{assert_rule, assert_text_rule, rows, tokens};

    #[test]
    fn each_rule_takes_its_line() {
        assert_rule(
            |words| super::start_alike(words, &tokens("q0 = 5")),
            "q1 = 1",
            "n = 4",
        );
        assert_rule(super::names_squares, "row 0, column 5", "page 1 of 5");
        assert_text_rule(
            |text| super::fit_together(&rows(text)),
            "1 2\n2 4\n3 1",
            "1 5\n2 12\n3 14",
        );
        assert_rule(
            super::is_tally,
            "solutions: 4=2, 5=10, 6=4",
            "solution: 1=2, 2=4, 3=1",
        );
    }
}
