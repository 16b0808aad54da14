//! Splits a row that really holds several rows, such as the whole grid
//! `".Q..", "...Q", "Q...", "..Q."` on one line.

use itertools::Itertools;

use super::row::{Form, Row};
use crate::notation::read::scan::kind::Kind;
use crate::notation::read::scan::spelling::is_boolean;
use crate::notation::read::scan::token::{Token, Tokens};
use crate::notation::read::thresholds::SMALLEST_SOLVABLE_N;

/// Splits `row` into the rows that it holds, and removes their quotes. An ordinary row, such as
/// `1 3 0 2`, comes back whole.
pub fn into_parts(row: Row<'_>) -> Vec<Row<'_>> {
    if row.width == row.len() {
        return vec![row];
    }
    let has_quotes = row.has(Kind::QUOTE);
    if has_quotes && let Some(strings) = quoted_rows(&row) {
        return as_rows(&strings, row.form);
    }
    let row = if has_quotes { without_quotes(row) } else { row };
    match parted_rows(&row) {
        Some(parts) => as_rows(&parts, row.form),
        None if has_quotes && row.is_empty() => Vec::new(),
        None => vec![row],
    }
}

fn as_rows<'a>(parts: &[&[Token<'a>]], form: Form) -> Vec<Row<'a>> {
    let form = if parts.len() == 1 { form } else { Form::Bare };
    parts.iter().map(|&part| Row::new(form, part)).collect()
}

/// The places of each opening quote and its closing one.
fn quote_pairs(tokens: &[Token]) -> Vec<(usize, usize)> {
    tokens
        .iter()
        .positions(|token| token.is(Kind::QUOTE))
        .tuples()
        .collect()
}

/// The rows of a line that has each row in quotes, such as `".Q..", "...Q"`. `None` if the quotes
/// hold single cells, as in `'.', 'Q'`.
fn quoted_rows<'t, 'a>(tokens: &'t [Token<'a>]) -> Option<Vec<&'t [Token<'a>]>> {
    let pairs = quote_pairs(tokens).into_iter();
    let strings = pairs
        .map(|(open, close)| &tokens[open + 1..close])
        .collect_vec();
    let atoms_in_quotes: usize = strings.iter().map(|string| string.count(Kind::ATOM)).sum();
    let is_several_cells = |string: &&[Token]| string.joined().chars().count() > 1;
    let are_rows =
        atoms_in_quotes == tokens.count(Kind::ATOM) && strings.iter().any(is_several_cells);
    are_rows.then_some(strings)
}

/// Removes the quotes from a row. In NumPy's `' ' 'Q'`, only the quotes show that there is an empty
/// cell, so that pair of quotes becomes a cell.
fn without_quotes(row: Row<'_>) -> Row<'_> {
    let (line, form) = (row.line, row.form);
    let is_spaced = !row.has(Kind::SEPARATOR) && row.width > 0;
    let mut tokens = row.into_tokens();
    for (open, close) in quote_pairs(&tokens) {
        if is_spaced && close == open + 1 {
            tokens[open].make_empty_cell();
        }
    }
    tokens.retain(|token| !token.is(Kind::QUOTE));
    Row::new(form, tokens).on_line(line)
}

/// The rows of a line that has a separator between its rows. Examples are Java's `.Q.., ...Q`,
/// MATLAB's `0 1; 1 0` and MiniZinc's `| 0, 1 | 1, 0 |`.
fn parted_rows<'t, 'a>(tokens: &'t [Token<'a>]) -> Option<Vec<&'t [Token<'a>]>> {
    let inner = tokens.trimmed(|token| !token.is(Kind::ATOM));
    let mark = ["|", ";", ","]
        .into_iter()
        .find(|mark| inner.has_text(mark))?;
    let parts = inner
        .split(|token| token.text == mark)
        .filter(|part| !part.is_empty());
    let height = parts.clone().count();
    let is_row = |part: &[Token]| match part {
        // One atom could also be a wide cell, as in `|___|_Q_|`, or a number such as `100`. So it
        // is a packed row only if the parts make a square.
        [one] if mark == "|" || one.is(Kind::PACKED) => {
            height >= SMALLEST_SOLVABLE_N && one.length() == height
        }
        [one] => one.is(Kind::MARKS) && one.length() > 1 && !is_boolean(one.text),
        _ if mark == "|" => part.has_text(","),
        _ => {
            let is_cell_or_comma = |token: &Token| token.is(Kind::ATOM) || token.text == ",";
            part.count(Kind::ATOM) > 1 && part.iter().all(is_cell_or_comma)
        }
    };
    parts.clone().all(is_row).then(|| parts.collect())
}

#[cfg(test)]
mod tests {
    use super::{Token, Tokens, parted_rows, quoted_rows, without_quotes};
    use crate::notation::read::testing::{assert_rule, row};

    #[test]
    fn each_rule_takes_its_line() {
        assert_rule(
            |line| quoted_rows(line).is_some(),
            r#"".Q..", "...Q""#,
            "'.', 'Q'",
        );
        let is_parted = |line: &[Token]| parted_rows(line).is_some();
        assert_rule(is_parted, ".Q.., ...Q", "true, false");
        assert_rule(is_parted, "0 1; 1 0", "0; 1");
        assert_rule(is_parted, "| 0, 1 | 1, 0 |", "|___|_Q_|");
    }

    #[test]
    fn empty_quotes_are_a_cell_unless_commas_show_it() {
        assert_eq!(without_quotes(row("' ' 'Q'")).joined(), ".Q");
        assert_eq!(without_quotes(row("' ', 'Q'")).joined(), "Q");
    }
}
