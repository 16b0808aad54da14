//! Keeps a mark from resting on an odd line.
//!
//! An **odd** line is one that may be no answer, whether it was read or skipped. Take `[4]` after
//! all four solutions for n = 6. If it is a board, the answer is wrong. If it is a count, the answer
//! is right. The reader cannot tell which, so it leaves that to the teacher.
//!
//! [`check`] is for an answer that must have every solution. [`doubt`] is for one that need not.

use std::collections::HashSet;

use itertools::{Either, Itertools};

use super::base::Bases;
use super::steps::{is_unfinished, start_list};
use crate::notation::read::fault::unreadable;
use crate::notation::read::forms::draft::Draft;
use crate::notation::read::lines::counts::COUNTS;
use crate::notation::read::lines::titles::Titles;
use crate::notation::read::options::Options;
use crate::notation::read::thresholds::SMALLEST_SOLVABLE_N;
use crate::{Error, Notation, Solution};

const RESTS_ON_IT: &str = "the other boards are right, so the mark would rest on this line, \
                           which may be no answer; print only the solutions";
const SHIFTS_BASE: &str = "this line is unlike the boards, but would decide whether they count \
                           from 0 or from 1; print only the solutions";

/// The lines that were skipped, but may be wrong boards.
pub fn skipped_lines(drafts: &[Draft], titles: &Titles, options: Options) -> Vec<usize> {
    let (Some(first), Some(last)) = (drafts.first(), drafts.last()) else {
        return Vec::new();
    };
    // `n = 3: []` is no board, in a file that goes through the sizes.
    let may_be_for_another_size = |line: usize| {
        !options.is_answer && options.size.is_none() && (line < first.line || first.n != last.n)
    };
    let list = titles
        .suspects
        .skipped_list()
        .filter(|&line| !may_be_for_another_size(line));
    let others = titles
        .suspects
        .lines(options.size.unwrap_or(last.n), drafts.len());
    others.chain(list).collect()
}

/// Refuses an answer in these cases:
///
/// - Rules between its grids may have been taken for rows.
/// - Every list could also be pairs, as `1 2 2 4 3 1 4 3` could.
/// - There are several lists, and every one may start with an unused cell, as `[0, 2, 4, 1, 3]`
///   may.
/// - The answer would have every solution, and nothing else, without its odd lines.
/// - An odd line would change the base of the other boards.
///
/// `suspects` holds the numbers of the lines that are already known to be odd, in order.
pub fn check(
    drafts: &[Draft],
    suspects: &[usize],
    titles: &Titles,
    options: Options,
) -> Result<(), Error> {
    let Some(first) = drafts.first() else {
        return Ok(());
    };
    let n = options.size.unwrap_or_else(|| usual_length(drafts));
    if let Some(error) = rules_as_rows(drafts) {
        return Err(error);
    }
    if drafts.iter().all(may_be_pairs) {
        let cause = "every other number counts up, so this could be one long list or pairs; \
                     put each pair in brackets, or print only the columns";
        return Err(unreadable(first.line, cause));
    }
    if drafts.len() > 1 && drafts.iter().all(|draft| may_have_unused_cell(draft, n)) {
        let cause = "every list is one too long, and starts with what may be an unused cell; print only the columns";
        return Err(unreadable(first.line, cause));
    }
    let with_odd = Bases::of(drafts.iter(), options);
    let start = start_list(drafts, n);
    let (odd, others) = part(drafts, start, |draft| {
        is_unlike_a_board(draft, n)
            || is_a_step(draft, n, with_odd, options)
            || suspects.binary_search(&draft.line).is_ok()
    });
    let Some(line) = odd.into_iter().chain(suspects.iter().copied()).min() else {
        return Ok(());
    };
    let bases = Bases::of(others.iter().copied(), options);
    let is_shifted =
        |draft: &&Draft| bases.of_notation(draft.notation) != with_odd.of_notation(draft.notation);
    let lacking = lacking_solutions(&others, bases, n, options);
    let excused = usize::from(may_start_in_prompt(first, titles, n));
    // Among wrong boards, `[0, 0, 0, 0]` is as likely to be one more.
    let may_be_wrong_start = start.is_some() && lacking.is_none();
    if (titles.say_none || !others.is_empty()) && lacking.is_some_and(|lacking| lacking <= excused)
    {
        Err(unreadable(line, RESTS_ON_IT))
    } else if others.iter().any(is_shifted) && !may_be_wrong_start {
        Err(unreadable(line, SHIFTS_BASE))
    } else {
        Ok(())
    }
}

/// The error for a text whose boards would all be solutions without its odd lines, or whose rules
/// may have been taken for rows. `suspects` is as for [`check`].
///
/// One solution proves less than all of them. So here a short or long list is not odd if it has an
/// attack, or a queen off the board, unless it is plainly a list of figures.
pub fn doubt(drafts: &[Draft], suspects: &[usize], options: Options) -> Option<Error> {
    if drafts.len() + suspects.len() < 2 {
        return None;
    }
    if let Some(error) = rules_as_rows(drafts) {
        return Some(error);
    }
    let longest = || drafts.iter().map(|draft| draft.n).max();
    let n = options.size.or_else(longest)?;
    let start = start_list(drafts, n);
    let (_, without_start) = part(drafts, start, |_| false);
    let bases = Bases::of(without_start.into_iter(), options);
    let has_pairs = drafts.iter().any(|it| it.notation == Notation::PairsFrom0);
    let (odd, others) = part(drafts, start, |draft| {
        is_a_step(draft, n, bases, options)
            || are_figures(draft, n)
            || (has_pairs && may_be_one_square(draft))
    });
    let is_skipped = |line: &usize| others.binary_search_by_key(line, |it| it.line).is_err();
    let skipped = suspects.iter().copied().filter(is_skipped);
    let line = odd.into_iter().chain(skipped).min()?;
    let bases = Bases::of(others.iter().copied(), options);
    let is_solution = |draft: &&Draft| solution(draft, bases, options).is_some();
    (!others.is_empty() && others.iter().all(is_solution)).then(|| unreadable(line, RESTS_ON_IT))
}

/// The lines of the odd drafts, and the other drafts. The draft at `start` is odd too.
fn part<'d, 'a>(
    drafts: &'d [Draft<'a>],
    start: Option<usize>,
    is_odd: impl Fn(&Draft) -> bool,
) -> (Vec<usize>, Vec<&'d Draft<'a>>) {
    drafts.iter().enumerate().partition_map(|(at, draft)| {
        if start == Some(at) || is_odd(draft) {
            Either::Left(draft.line)
        } else {
            Either::Right(draft)
        }
    })
}

fn rules_as_rows(drafts: &[Draft]) -> Option<Error> {
    let cause = "the empty rows in these grids could be lines between the boards; \
                 put a blank line between the boards";
    let first = drafts.iter().find(|draft| draft.may_hold_rules)?;
    Some(unreadable(first.line, cause))
}

/// Whether the draft is unfinished, and is not the solution for a smaller n. Without a size, a file
/// may have solutions for several n.
fn is_a_step(draft: &Draft, n: usize, bases: Bases, options: Options) -> bool {
    is_unfinished(draft, n, bases)
        && (options.size.is_some()
            || draft.queens.is_empty()
            || solution(draft, bases, options).is_none())
}

/// Whether a list could also be one pair. A search that prints pairs starts with `[(0, 0)]`, which
/// is read as a list of two columns.
fn may_be_one_square(draft: &Draft) -> bool {
    draft.notation == Notation::ColumnsFrom0 && draft.n == 2
}

fn usual_length(drafts: &[Draft]) -> usize {
    let counts = drafts.iter().counts_by(|draft| draft.n).into_iter();
    counts
        .max_by_key(|&(length, count)| (count, length))
        .map_or(0, |(length, _)| length)
}

/// Whether a draft is odd. For n = 6, these are:
///
/// - `[4]`, which has another length.
/// - `[6, 20, 36, 46, 40, 4]`, whose numbers are mostly off the board.
/// - `[1, 3, -1, -1, -1, -1]`, which has unset rows, or an empty grid. A program shows these if it
///   prints the steps of its search.
fn is_unlike_a_board(draft: &Draft, n: usize) -> bool {
    let has_another_length = draft.n != n || draft.queens.len() != n;
    draft.queens.is_empty() || (is_of_numbers(draft) && has_another_length) || are_figures(draft, n)
}

/// Whether a list is more like figures about the search than like a board. For n = 6, `[40]` is,
/// and so is `[6, 20, 36, 46, 40, 4]`.
fn are_figures(draft: &Draft, n: usize) -> bool {
    let is_mostly_off = || {
        draft.columns().any(|column| column > n)
            && 2 * draft.columns().filter(|&column| column >= n).count() > n
    };
    let is_one_number = draft.n == 1 && n > 1 && draft.columns().any(|column| column >= n);
    is_of_numbers(draft) && (is_one_number || is_mostly_off())
}

fn is_of_numbers(draft: &Draft) -> bool {
    matches!(
        draft.notation,
        Notation::ColumnsFrom0 | Notation::ScalaFrom0 | Notation::PairsFrom0
    )
}

/// Whether a list could also be n pairs, as `1 2 2 4 3 1 4 3` could. It has 2n numbers, none is
/// above n, and every second number counts up.
fn may_be_pairs(draft: &Draft) -> bool {
    let n = draft.n / 2;
    let counts_up = |start: usize| {
        let every_other = || draft.columns().skip(start).step_by(2);
        every_other().eq(0..n) || every_other().eq(1..=n)
    };
    draft.notation == Notation::ColumnsFrom0
        && draft.n.is_multiple_of(2)
        && n >= SMALLEST_SOLVABLE_N
        && draft.columns().all(|number| number <= n)
        && (counts_up(0) || counts_up(1))
}

/// Whether a list may come from a program that leaves the first cell of its array unused. For n =
/// 4, an example is `[0, 2, 4, 1, 3]`.
fn may_have_unused_cell(draft: &Draft, n: usize) -> bool {
    let columns = draft
        .queens
        .iter()
        .filter(|queen| queen.row() > 0)
        .map(|queen| queen.column());
    let starts_unused = draft
        .queens
        .first()
        .is_some_and(|first| first.row() > 0 || first.column() == 0);
    draft.notation == Notation::ColumnsFrom0
        && draft.n == n + 1
        && starts_unused
        && columns.min().is_some_and(|lowest| lowest > 0)
}

/// Whether the first board may have lost its first number to a prompt, as in `Enter n: 1` above
/// `3 ⏎ 0 ⏎ 2`. That board is one number short, and starts on the line after a title.
fn may_start_in_prompt(first: &Draft, titles: &Titles, n: usize) -> bool {
    first.n + 1 == n && titles.lines.contains(&(first.line - 1))
}

/// How many of the solutions for n are not among the drafts. For an n past `COUNTS`, this is 0.
/// `None` if any draft is not a solution.
fn lacking_solutions(drafts: &[&Draft], bases: Bases, n: usize, options: Options) -> Option<usize> {
    let found = drafts.iter().map(|draft| solution(draft, bases, options));
    let found: HashSet<Solution> = found.collect::<Option<_>>()?;
    Some(
        COUNTS
            .get(n)
            .map_or(0, |all| all.saturating_sub(found.len())),
    )
}

fn solution(draft: &Draft, bases: Bases, options: Options) -> Option<Solution> {
    let entry = super::entry(draft.clone(), bases, options).ok()?;
    Solution::try_from(entry.board())
        .ok()
        .filter(|_| entry.off_board.is_empty())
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
        assert!(super::is_unlike_a_board(
            &first("[1, 3, -1, -1, -1, -1]"),
            6
        ));
        assert!(super::may_have_unused_cell(&first("[0, 2, 4, 1, 3]"), 4));
        assert!(!super::may_have_unused_cell(&first("[0, 2, 0, 3, 1]"), 4));
        assert!(super::may_be_one_square(&first("[(0, 0)]")));
        assert!(!super::may_be_one_square(&first("[0, 0, 0]")));
        assert!(super::may_be_pairs(&first("1 2 2 4 3 1 4 3")));
        assert!(!super::may_be_pairs(&first("0 4 1 5 2 6 3 7")));
    }

    #[test]
    fn a_few_right_boards_are_not_the_whole_answer_at_any_size() {
        for n in 4..=14 {
            let solution = crate::find(n).unwrap().unwrap();
            let text = format!("{:?}\n[4]", solution.columns());
            let (drafts, titles) = drafts(&text, answer(n));
            assert!(
                super::check(&drafts, &[], &titles, answer(n)).is_ok(),
                "{n}"
            );
        }
    }

    #[test]
    fn an_odd_line_is_refused_only_if_it_decides_something() {
        let is_refused = |text: &str| {
            let (drafts, titles) = drafts(text, answer(4));
            super::check(&drafts, &[], &titles, answer(4)).is_err()
        };
        assert_text_rule(
            is_refused,
            "Enter n: 1\n3\n0\n2\n\n2\n0\n3\n1",
            "3\n0\n2\n\n2\n0\n3\n1",
        );
        assert_text_rule(is_refused, "1 3 0 2\n2 0 3 1\n[2]", "1 3 0 2\n[2]");
        assert_text_rule(is_refused, "2 4 1 3\n[0]", "1 3 0 2\n2 0 3 1\n0 1 2 3");
    }
}
