//! Recognises two messages in a title: that there is no solution, and that something went wrong.
//! Only English is known.

use itertools::Itertools;

use super::words::mentions;
use crate::notation::read::scan::kind::Kind;
use crate::notation::read::scan::spelling::is_one_of;
use crate::notation::read::scan::token::{Token, Tokens};

/// Whether the words report trouble, as `Error: no such file` does.
pub fn says_error(words: &[Token]) -> bool {
    #[rustfmt::skip]
    const TROUBLE: &[&str] = &[
        "error", "exception", "traceback", "panicked", "fault", "denied", "usage", "invalid",
        "file", "timeout", "killed", "todo",
    ];
    let is_thrown = |word: &Token| word.text.ends_with("Error") || word.text.ends_with("Exception");
    mentions(words, TROUBLE) || words.iter().any(is_thrown)
}

/// Whether the words say that there is no solution, in any of the ways below.
pub fn says_none(words: &[Token]) -> bool {
    says_no_solutions(words)
        || says_impossible(words)
        || says_none_exists(words)
        || says_total_is_zero(words)
        || is_bare_none(words)
}

/// `No solution!` or `0 solutions`
fn says_no_solutions(words: &[Token]) -> bool {
    #[rustfmt::skip]
    const WANTED: &[&str] =
        &["solution", "solutions", "boards", "answers", "ways", "valid", "possible", "distinct"];
    words.atoms().tuple_windows().any(|(first, second)| {
        (first.text == "0" || mentions(&[first], &["no", "zero"])) && mentions(&[second], WANTED)
    })
}

/// MiniZinc's `=====UNSATISFIABLE=====`
fn says_impossible(words: &[Token]) -> bool {
    mentions(
        words,
        &[
            "unsatisfiable",
            "unsat",
            "unsolvable",
            "impossible",
            "infeasible",
        ],
    )
}

/// `Solution does not exist`
fn says_none_exists(words: &[Token]) -> bool {
    mentions(words, &["solution", "solutions"])
        && mentions(words, &["not", "doesn", "none"])
        && mentions(words, &["exist", "exists", "possible", "found"])
}

/// Whether the words give a count of 0, as `Total: 0` does. `Total time: 0` and `Found solution 0`
/// do not.
fn says_total_is_zero(words: &[Token]) -> bool {
    let last_number = words.atoms().rfind(|atom| atom.is(Kind::NUMBER));
    last_number.is_some_and(|last| last.is(Kind::ZERO))
        && mentions(words, &["solutions", "total", "count", "found"])
        && !mentions(words, &["time", "ms", "seconds", "solution"])
}

/// Python's `None`, or Prolog's `false.`
fn is_bare_none(words: &[Token]) -> bool {
    const NOTHING: &[&str] = &["none", "null", "nil", "false", "false.", "nothing"];
    matches!(words, [only] if is_one_of(only.text, NOTHING))
}

#[cfg(test)]
mod tests {
    use crate::notation::read::testing::assert_rule;

    #[test]
    fn each_rule_takes_its_line() {
        assert_rule(super::says_error, "Error: no such file", "Errors: none");
        assert_rule(super::says_no_solutions, "0 solutions", "10 solutions");
        assert_rule(
            super::says_impossible,
            "=====UNSATISFIABLE=====",
            "SATISFIABLE",
        );
        assert_rule(
            super::says_none_exists,
            "Solution does not exist",
            "A solution exists",
        );
        assert_rule(super::says_total_is_zero, "Total: 0", "Total time: 0");
        assert_rule(super::is_bare_none, "false.", "false start");
    }
}
