//! Reads column lists, such as `1 3 0 2`. Spaces, commas, semicolons, bars or arrows may separate
//! the numbers. Each number may also be on a line of its own.

use super::draft::{Doubt, Draft, Drafts};
use crate::notation::read::fault::{quoted, unreadable};
use crate::notation::read::lines::row::{Form, Row};
use crate::notation::read::options::Options;
use crate::notation::read::scan::kind::Kind;
use crate::notation::read::scan::spelling::is_digit;
use crate::notation::read::scan::token::Tokens;
use crate::notation::read::thresholds::SHORTEST_LIKELY_LIST;
use crate::{Error, Notation, Square};

pub fn read<'a>(rows: &[Row<'a>], options: Options) -> Drafts<'a> {
    let is_alone = |row: &Row| row.form == Form::Bare && row.width == 1;
    let runs = rows.chunk_by(|a, b| is_alone(a) && is_alone(b));
    let lists = runs.flat_map(|run| {
        run.chunks(if is_downward(run, options) {
            run.len()
        } else {
            1
        })
    });
    lists.map(|list| board(list, options)).collect()
}

/// Whether numbers on lines of their own make one list, as `1 ⏎ 3 ⏎ 0 ⏎ 2` do. `8 ⏎ 92` are two
/// separate numbers, because they are too large for so short a list.
fn is_downward(run: &[Row], options: Options) -> bool {
    let values = run
        .iter()
        .map(|row| row.first().map_or(0, |first| first.value));
    let largest = values.max().unwrap_or(0);
    let fits = largest <= options.size.unwrap_or(0).max(run.len() + 1);
    let is_more_than_bits =
        largest > 1 || (run.len() >= SHORTEST_LIKELY_LIST && options.size.is_some_and(|n| n > 1));
    (fits && is_more_than_bits) || run.iter().any(|row| row.has(Kind::LONG))
}

fn board<'a>(rows: &[Row<'a>], options: Options) -> Result<Draft<'a>, Error> {
    let first = &rows[0];
    let mut draft = Draft::new(
        first.line,
        Notation::ColumnsFrom0,
        0,
        Vec::with_capacity(first.width),
    );
    for row in rows {
        take_columns(&mut draft, row, options)?;
    }
    match (first.form, draft.n) {
        (Form::Scala, n) => {
            for queen in &mut draft.queens {
                *queen = Square::new(n - 1 - queen.row(), queen.column());
            }
            draft.notation = Notation::ScalaFrom0;
        }
        (Form::Bare, 0) => draft.doubt = Some(Doubt::Empty),
        (Form::Bare, 1) => draft.doubt = Some(Doubt::Number(first[0].text)),
        (_, 1) => draft.doubt = Some(Doubt::Index),
        _ => {}
    }
    Ok(draft)
}

fn take_columns(draft: &mut Draft, row: &Row, options: Options) -> Result<(), Error> {
    let end = row
        .iter()
        .rposition(|token| token.is(Kind::ATOM))
        .map_or(0, |last| last + 1);
    let mut needs_column = true;
    for token in &row[..end] {
        let is_comma = matches!(token.text, "," | ";");
        if token.is(Kind::NUMBER) {
            push(draft, token.value);
        } else if token.is(Kind::LONG) {
            let columns = token.text.split(|c| !is_digit(c)).flat_map(str::parse);
            columns.for_each(|column| push(draft, column));
        } else if token.is(Kind::UNSET) && options.is_answer {
            draft.n += 1;
        } else if token.is(Kind::COLON) && matches!(row[..], [_, _, _]) {
            // In `0: 5`, the 0 is only an index.
            draft.queens.clear();
            draft.n = 0;
        } else if is_comma && needs_column {
            return Err(unreadable(token.line, "a column is missing beside a comma"));
        } else if !token.is(Kind::SEPARATOR | Kind::BAR) && token.text != "->" {
            let cause = "is not a column; a list holds whole numbers, from 0 or 1";
            return Err(unreadable(
                token.line,
                format!("{} {cause}", quoted(token.text)),
            ));
        }
        needs_column = is_comma || (needs_column && !token.is(Kind::ATOM));
    }
    Ok(())
}

fn push(draft: &mut Draft, column: usize) {
    draft.queens.push(Square::new(draft.n, column));
    draft.n += 1;
}

#[cfg(test)]
mod tests {
    use super::{Doubt, is_downward, read};
    use crate::notation::read::testing::{BOARDS, answer, assert_text_rule, block, rows};

    #[test]
    fn small_numbers_under_each_other_are_one_list() {
        assert_text_rule(
            |text| is_downward(&rows(text), BOARDS),
            "1\n3\n0\n2",
            "8\n92",
        );
    }

    #[test]
    fn a_list_of_one_number_or_none_is_in_doubt() {
        let doubts =
            ["92", "[4]", "[]", "[1, 3]"].map(|text| read(&block(text), BOARDS).unwrap()[0].doubt);
        assert_eq!(
            doubts,
            [
                Some(Doubt::Number("92")),
                Some(Doubt::Index),
                Some(Doubt::Empty),
                None
            ]
        );
    }

    #[test]
    fn only_an_answer_may_leave_a_row_unset() {
        assert!(read(&rows("1 -1 0"), BOARDS).is_err());
        let draft = read(&rows("1 -1 0"), answer(3)).unwrap().remove(0);
        assert_eq!(draft.queens, [(0, 1).into(), (2, 0).into()]);
    }
}
