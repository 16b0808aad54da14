//! A mark must not rest on a line that is unlike the boards, whether it was read or skipped.

use std::collections::HashSet;

use itertools::Itertools;

use super::base::Bases;
use crate::notation::read::fault::unreadable;
use crate::notation::read::forms::draft::Draft;
use crate::notation::read::lines::counts::COUNTS;
use crate::notation::read::options::Options;
use crate::notation::read::scan::spelling::USUAL_N;
use crate::{Error, Notation, Solution};

/// Refuses an answer that would be right but for its odd lines. `suspects` are lines, in order,
/// that are known to be odd.
pub fn check(
    drafts: &[Draft],
    suspects: &[usize],
    says_none: bool,
    options: Options,
) -> Result<(), Error> {
    if let Some(first) = drafts.first()
        && drafts.iter().all(may_be_pairs)
    {
        let cause = "every other number counts up, so this could be one long list or pairs; \
                     put each pair in brackets, or print only the columns";
        return Err(unreadable(first.line, cause));
    }
    let n = options.size.unwrap_or_else(|| usual_length(drafts));
    let is_odd =
        |draft: &Draft| is_unlike_a_board(draft, n) || suspects.binary_search(&draft.line).is_ok();
    let odd_drafts = drafts
        .iter()
        .filter(|draft| is_odd(draft))
        .map(|draft| draft.line);
    let Some(line) = odd_drafts.chain(suspects.iter().copied()).min() else {
        return Ok(());
    };
    let others = drafts.iter().filter(|draft| !is_odd(draft)).collect_vec();
    let bases = Bases::of(others.iter().copied(), options);
    let with_odd = Bases::of(drafts.iter(), options);
    let is_shifted =
        |draft: &&Draft| bases.of_notation(draft.notation) != with_odd.of_notation(draft.notation);
    let fault =
        if (says_none || !others.is_empty()) && are_all_solutions(&others, bases, n, options) {
            "the other boards are right, so the mark would rest on this line, which may be no board"
        } else if others.iter().any(is_shifted) {
            "this line is unlike the boards, but would decide whether they count from 0 or from 1"
        } else {
            return Ok(());
        };
    Err(unreadable(
        line,
        format!("{fault}; print only the solutions"),
    ))
}

fn usual_length(drafts: &[Draft]) -> usize {
    let counts = drafts.iter().counts_by(|draft| draft.n).into_iter();
    counts
        .max_by_key(|&(length, count)| (count, length))
        .map_or(0, |(length, _)| length)
}

/// `[4]` or `[6, 20, 36, 46, 40, 4]` for n = 6: another length, or numbers mostly off the board.
fn is_unlike_a_board(draft: &Draft, n: usize) -> bool {
    let is_of_numbers = matches!(
        draft.notation,
        Notation::ColumnsFrom0 | Notation::ScalaFrom0 | Notation::PairsFrom0
    );
    let is_mostly_off = || {
        draft.columns().any(|column| column > n)
            && 2 * draft.columns().filter(|&column| column >= n).count() > n
    };
    is_of_numbers && (draft.n != n || is_mostly_off())
}

/// `1 2 2 4 3 1 4 3`: 2n numbers up to n, of which every other counts up.
fn may_be_pairs(draft: &Draft) -> bool {
    let n = draft.n / 2;
    let counts_up = |start: usize| {
        let every_other = || draft.columns().skip(start).step_by(2);
        every_other().eq(0..n) || every_other().eq(1..=n)
    };
    draft.notation == Notation::ColumnsFrom0
        && draft.n.is_multiple_of(2)
        && n >= USUAL_N
        && draft.columns().all(|number| number <= n)
        && (counts_up(0) || counts_up(1))
}

/// Past the table of counts, it is enough that each is a solution.
fn are_all_solutions(drafts: &[&Draft], bases: Bases, n: usize, options: Options) -> bool {
    let solution = |&draft: &&Draft| {
        let entry = super::entry(draft.clone(), bases, options).ok()?;
        Solution::try_from(entry.board())
            .ok()
            .filter(|_| entry.off_board.is_empty())
    };
    let solutions: Option<HashSet<Solution>> = drafts.iter().map(solution).collect();
    solutions.is_some_and(|found| COUNTS.get(n).is_none_or(|&all| found.len() == all))
}

#[cfg(test)]
mod tests {
    use crate::notation::read::testing::{answer, assert_text_rule, drafts};

    #[test]
    fn each_rule_takes_its_line() {
        let first = |text| drafts(text, answer(6)).0.remove(0);
        assert!(super::is_unlike_a_board(&first("[4]"), 6));
        assert!(super::is_unlike_a_board(
            &first("[6, 20, 36, 46, 40, 4]"),
            6
        ));
        assert!(!super::is_unlike_a_board(&first("[6, 6, 6, 6, 6, 6]"), 6));
        assert!(super::may_be_pairs(&first("1 2 2 4 3 1 4 3")));
        assert!(!super::may_be_pairs(&first("0 4 1 5 2 6 3 7")));
    }

    #[test]
    fn an_odd_line_is_refused_only_if_it_decides_something() {
        let is_refused =
            |text: &str| super::check(&drafts(text, answer(4)).0, &[], false, answer(4)).is_err();
        assert_text_rule(is_refused, "1 3 0 2\n2 0 3 1\n[2]", "1 3 0 2\n[2]");
        assert_text_rule(is_refused, "2 4 1 3\n[0]", "1 3 0 2\n2 0 3 1\n0 1 2 3");
    }
}
