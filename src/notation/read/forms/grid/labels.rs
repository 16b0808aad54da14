//! Reads a grid that has something on its edges: a heading such as `a b c d`, a number before each
//! row, or a comment's prefix such as `#`.

use itertools::Itertools;

use super::layout::by_place;
use crate::notation::read::forms::draft::{Doubt, Draft, Drafts};
use crate::notation::read::lines::label::are_in_order;
use crate::notation::read::lines::row::{Form, Row};
use crate::notation::read::options::Options;
use crate::notation::read::scan::kind::Kind;
use crate::notation::read::scan::token::Tokens;
use crate::notation::read::thresholds::SMALLEST_N_KNOWN_BY_SHAPE;

/// A block with more rows than this is not tested for a prefix.
const TALLEST_WITH_PREFIX: usize = 1_999;

/// Removes the labels or the prefix, and reads the grid. `None` if the block is not a grid with
/// labels or a prefix.
pub fn read<'a>(block: &[Row<'a>], options: Options) -> Option<Drafts<'a>> {
    let (heading, body) = heading_and_body(block)?;
    let solid = body.iter().filter(|row| !row.is_filler).collect_vec();
    let is_ranked = are_ranked(&solid);
    let rows = if is_ranked || (body.len() <= TALLEST_WITH_PREFIX && have_prefix(&solid)) {
        let on_both_sides = solid.iter().all(|row| ends_as_it_starts(row));
        solid
            .iter()
            .map(|row| without_rank(row, on_both_sides))
            .collect_vec()
    } else if heading.is_some() {
        body.to_vec()
    } else {
        return None;
    };
    if !may_be_cells(&rows) {
        return None;
    }
    let mut drafts =
        match super::read(&rows, options).or_else(|error| by_place(&rows, heading).ok_or(error)) {
            Ok(drafts) if drafts.iter().any(|draft| draft.n > 1) => drafts,
            Err(error) if are_surely_cells(&rows) => return Some(Err(error)),
            _ => return None,
        };
    if let Some(heading) = heading.filter(|row| !is_ranked && may_be_list(row)) {
        drafts.push(Draft::of_columns(heading.line, [].into_iter()).in_doubt(Some(Doubt::Heading)));
    }
    Some(Ok(drafts))
}

/// Splits a block into its heading, if it has one, and its other rows. The heading may be above or
/// below them. `None` if the block has fewer than two rows that are not fillers.
fn heading_and_body<'b, 'a>(block: &'b [Row<'a>]) -> Option<(Option<&'b Row<'a>>, &'b [Row<'a>])> {
    let first = block.iter().position(|row| !row.is_filler)?;
    let last = block
        .iter()
        .rposition(|row| !row.is_filler)
        .filter(|&last| last > first)?;
    let [top, bottom] = [first, last].map(|at| is_heading(&block[at]).then_some(at));
    let body = &block[top.map_or(0, |at| at + 1)..bottom.unwrap_or(block.len())];
    Some((top.or(bottom).map(|at| &block[at]), body))
}

/// Whether the row names the columns, as `a b c d` and `0 1 2 3` do. The cells `0 1` do not count.
fn is_heading(row: &Row) -> bool {
    row.form == Form::Bare && are_in_order(row.atoms()) && !row.has_only(Kind::BIT)
}

/// Whether a heading could also be a column list, as `0 1 2 3` could. `,0,1,2,3` could not.
fn may_be_list(heading: &Row) -> bool {
    heading.has_only(Kind::NUMBER) && heading[0].is(Kind::NUMBER)
}

/// Whether each row starts with its number or letter, as in `4 . Q . .` above `3 . . . Q`, and so
/// on.
fn are_ranked(rows: &[&Row]) -> bool {
    are_in_order(rows.iter().filter_map(|row| row.atoms().next()))
}

/// Whether every row starts with the same prefix, such as the `#` of `# . Q . .`. The prefix must
/// be punctuation that no cell uses. If the grid is square with that mark included, the mark is a
/// column and not a prefix.
fn have_prefix(rows: &[&Row]) -> bool {
    let mut firsts = rows.iter().filter_map(|row| Some(row.atoms().next()?.text));
    let Ok(prefix) = firsts.all_equal_value() else {
        return false;
    };
    let is_punctuation = prefix.is_ascii() && !prefix.contains(char::is_alphanumeric);
    let is_also_cell = |row: &&Row| row.atoms().skip(1).any(|atom| atom.text.contains(prefix));
    // `# .Q..` has two atoms however large the board is, so a width of 2 always allows a prefix.
    let has_room = |row: &&Row| row.width == 2 || (row.width > 1 && row.width != rows.len());
    is_punctuation && !rows.iter().any(is_also_cell) && rows.iter().all(has_room)
}

/// Whether the row has its label at both ends, as `4 | . Q . . | 4` has.
fn ends_as_it_starts(row: &Row) -> bool {
    let [first, last] = [row.atoms().next(), row.atoms().next_back()];
    first.map(|atom| atom.text) == last.map(|atom| atom.text)
}

/// Whether the rows look like a grid, now that their labels are gone. This test is needed because
/// lists that start with 0, 1 and 2 also look like numbered rows.
fn may_be_cells(rows: &[Row]) -> bool {
    let cell = Kind::BIT | Kind::PACKED | Kind::MARKS | Kind::SQUARE;
    rows.len() > 1 && rows.iter().all(|row| row.has_only(cell))
}

fn are_surely_cells(rows: &[Row]) -> bool {
    rows.len() >= SMALLEST_N_KNOWN_BY_SHAPE && rows.iter().all(|row| row.has(Kind::MARKS))
}

fn without_rank<'a>(row: &Row<'a>, on_both_sides: bool) -> Row<'a> {
    let mut rest = &row[row.place_of(Kind::ATOM).map_or(0, |rank| rank + 1)..];
    if rest.starts_as(&[Kind::SEPARATOR]) {
        rest = &rest[1..];
    }
    if on_both_sides && rest.last().is_some_and(|last| last.is(Kind::ATOM)) {
        rest = &rest[..rest.len() - 1];
    }
    Row::new(row.form, rest).on_line(row.line)
}

#[cfg(test)]
mod tests {
    use itertools::Itertools;

    use crate::notation::read::testing::{assert_row_rule, assert_text_rule, rows};

    #[test]
    fn each_rule_takes_its_lines() {
        assert_row_rule(super::is_heading, "0 1 2 3", "0 1");
        assert_row_rule(super::may_be_list, "0 1 2 3", ",0,1,2,3");
        assert_row_rule(super::ends_as_it_starts, "4 | . Q . . | 4", "4 | . Q . . |");
        assert_text_rule(
            |text| super::are_ranked(&rows(text).iter().collect_vec()),
            "2 . Q\n1 Q .",
            "1 . Q\n1 Q .",
        );
        assert_text_rule(
            |text| super::have_prefix(&rows(text).iter().collect_vec()),
            "# . Q\n# Q .",
            "# # Q\n# Q .",
        );
        assert_text_rule(
            |text| super::may_be_cells(&rows(text)),
            "0 1\n1 0",
            "0 1\n1 3",
        );
        assert_text_rule(
            |text| super::are_surely_cells(&rows(text)),
            "Q .\n. Q\n. .",
            "1 0\n0 1\n0 0",
        );
    }
}
