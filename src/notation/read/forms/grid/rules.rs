//! Finds rules that were taken for rows. A **rule** here is a line between two boards.
//!
//! Take ten 5×5 boards with rows such as `--Q--`, each above the rule `-----`. Those 60 lines also
//! make twelve boards, most of which start in the middle of a real one.

use itertools::Itertools;

use super::cells::split;
use super::layout::stacked;
use crate::notation::read::forms::draft::Draft;
use crate::notation::read::lines::row::Row;
use crate::notation::read::options::Options;
use crate::notation::read::scan::spelling::EMPTIES;
use crate::notation::read::scan::token::Tokens;
use crate::notation::read::thresholds::SMALLEST_SOLVABLE_N;

/// Takes the `drafts` that all the `rows` make. An answer is read again without its rules. In any
/// other text an empty row is common, so the drafts stay, and are only marked. So are those of an
/// answer whose rules are dots or zeros, which are always cells.
pub fn settle<'a>(
    mut drafts: Vec<Draft<'a>>,
    rows: &[Row<'a>],
    options: Options,
) -> Vec<Draft<'a>> {
    let Some(boards) = boards_between_rules(&drafts, rows) else {
        return drafts;
    };
    if options.is_answer && rows.iter().all(|row| row.is_filler || !is_empty(row)) {
        return boards;
    }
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

fn is_empty(row: &Row) -> bool {
    let mut marks = row.atoms().flat_map(|atom| atom.text.chars());
    row.is_filler || marks.all(|mark| EMPTIES.contains(&mark) || mark == '0')
}

#[cfg(test)]
mod tests {
    use super::{boards_between_rules, split, stacked};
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
}
