//! Finds rules that were taken for rows. A **rule** here is a line between two boards.
//!
//! Take ten 5×5 boards with rows such as `--Q--`, each above the rule `-----`. Those 60 lines also
//! make twelve boards, most of which start in the middle of a real one.

use std::collections::HashSet;

use itertools::Itertools;

use super::cells::split;
use super::layout::stacked;
use crate::notation::read::forms::draft::Draft;
use crate::notation::read::lines::row::Row;
use crate::notation::read::options::Options;
use crate::notation::read::scan::spelling::EMPTIES;
use crate::notation::read::scan::token::Tokens;
use crate::notation::read::thresholds::SMALLEST_SOLVABLE_N;

/// A program that prints a rule above and below each board has two between its boards.
const MOST_RULES: usize = 2;

/// Takes the `drafts` that all the `rows` make. An answer is read again without its rules. In any
/// other text an empty row is common, so the drafts stay, and are only marked. So are those of an
/// answer whose rules are dots or zeros, which are always cells, and those of an answer whose boards
/// have empty rows too.
pub fn settle<'a>(drafts: Vec<Draft<'a>>, rows: &[Row<'a>], options: Options) -> Vec<Draft<'a>> {
    let Some(boards) = boards_between_rules(&drafts, rows) else {
        return mark_ruled_log(drafts, rows);
    };
    if options.is_answer && rows.iter().all(|row| row.is_filler || !is_empty(row)) {
        return boards;
    }
    marked(drafts)
}

/// Marks the `drafts` if their `rows` may be the log of a search, with rules between its boards.
pub fn mark_ruled_log<'a>(drafts: Vec<Draft<'a>>, rows: &[Row<'a>]) -> Vec<Draft<'a>> {
    match drafts.first() {
        Some(first) if may_be_ruled_log(rows, first.n) => marked(drafts),
        _ => drafts,
    }
}

fn marked(mut drafts: Vec<Draft<'_>>) -> Vec<Draft<'_>> {
    for draft in &mut drafts {
        draft.may_hold_rules = true;
    }
    drafts
}

/// The boards between the empty rows, if those are whole boards, and the `drafts` cut through them.
fn boards_between_rules<'a>(drafts: &[Draft], rows: &[Row<'a>]) -> Option<Vec<Draft<'a>>> {
    let n = drafts.get(1)?.n;
    let runs = || rows.split(is_empty).filter(|run| !run.is_empty());
    let starts_a_draft = |run: &[Row]| {
        let found = drafts.binary_search_by_key(&run[0].line, |draft| draft.line);
        found.is_ok()
    };
    let are_cut = runs().all(|run| run.len().is_multiple_of(n)) && !runs().all(starts_a_draft);
    if n < SMALLEST_SOLVABLE_N || !are_cut {
        return None;
    }
    stacked(&split(&runs().flatten().cloned().collect_vec())).ok()
}

/// Whether the rows make both full and unfinished boards, with the same number of rules between
/// each two. `Q--- ⏎ ---- ⏎ ---- ⏎ ---- ⏎ ----` is then a step of a search and a rule, but only the
/// rows around it show which is which.
fn may_be_ruled_log(rows: &[Row], n: usize) -> bool {
    if n < SMALLEST_SOLVABLE_N || rows.len() <= 2 * n || !rows.iter().any(is_empty) {
        return false;
    }
    // `split` drops a line of another width, which is surely a rule.
    let lines: HashSet<usize> = split(rows).iter().map(|cells| cells.line).collect();
    let rows = rows.iter().filter(|row| lines.contains(&row.line));
    let rows = rows.collect_vec();

    let are_rules = |rows: &[&Row]| rows.iter().all(|row| is_empty(row));
    let is_full = |board: &[&Row]| !board[..n].iter().any(|row| is_empty(row));
    let is_step = |board: &[&Row]| !is_full(board) && !are_rules(board);
    let fits = |(between, above): (usize, usize)| {
        let Some((first_rules, rest)) = rows.split_at_checked(above) else {
            return false;
        };
        let boards_with_rules = || rest.chunks(n + between);
        are_rules(first_rules)
            && boards_with_rules().all(|board| board.get(n..).is_some_and(are_rules))
            && boards_with_rules().any(is_full)
            && boards_with_rules().any(is_step)
    };
    (1..=MOST_RULES).cartesian_product(0..=MOST_RULES).any(fits)
}

fn is_empty(row: &Row) -> bool {
    let mut marks = row.atoms().flat_map(|atom| atom.text.chars());
    row.is_filler || marks.all(|mark| EMPTIES.contains(&mark) || mark == '0')
}

#[cfg(test)]
mod tests {
    use super::{boards_between_rules, may_be_ruled_log, split, stacked};
    use crate::notation::read::testing::{assert_text_rule, rows};

    #[test]
    fn empty_rows_are_rules_only_between_whole_boards() {
        let has_rules = |text: &str| {
            let text = text.replace(' ', "\n");
            let rows = rows(text.trim_end());
            boards_between_rules(&stacked(&split(&rows)).unwrap(), &rows).is_some()
        };
        let ruled = "-Q-- ---Q Q--- --Q- ---- ".repeat(4);
        assert_text_rule(has_rules, &ruled, &"-Q-- ---Q Q--- ---- ".repeat(4));
        assert_text_rule(has_rules, &ruled, "---- ---- ---- ---- -Q-- ---Q Q--- --Q-");
    }

    #[test]
    fn the_steps_of_a_search_may_have_rules_between_them() {
        let is_in_doubt = |text: &str| {
            let text = text.replace(' ', "\n");
            may_be_ruled_log(&rows(text.trim_end()), 4)
        };
        let (step, solution) = ("-Q-- ---Q ---- ---- ", "-Q-- ---Q Q--- --Q- ");
        let log = [step, step, step, solution];
        let ruled = log.join("---- ") + "----";
        assert_text_rule(is_in_doubt, &ruled, &log.concat());
        assert_text_rule(is_in_doubt, &ruled, &[solution; 4].join("---- "));
        assert_text_rule(is_in_doubt, &ruled, &log.join("-------- "));
        assert_text_rule(is_in_doubt, &ruled, &format!("{step}---- ").repeat(4));
    }
}
