//! Column lists: numbers parted by spaces, commas, semicolons or rules, or one number a line.

use crate::notation::read::forms::draft::{Doubt, Draft, Drafts, Rules};
use crate::notation::read::lines::row::{Form, Row};
use crate::notation::read::scan::token::*;
use crate::notation::read::{quoted, unreadable};
use crate::{Error, Notation, Square};

pub fn read<'a>(rows: &[Row<'a>], rules: Rules) -> Drafts<'a> {
    let is_lone = |row: &Row| row.form == Form::Bare && row.width == 1;
    let lists = rows
        .chunk_by(|a, b| is_lone(a) && is_lone(b))
        .flat_map(|run| {
            let room = rules.size.unwrap_or(0).max(run.len() + 1);
            let largest = run
                .iter()
                .map(|row| row.first().map_or(0, |first| first.value))
                .max();
            let is_downward = run.iter().any(|row| has(row, LONG))
                || largest <= Some(room)
                    && (largest > Some(1) || (run.len() > 3 && rules.size > Some(1)));
            run.chunks(if is_downward { run.len() } else { 1 })
        });
    lists.map(|list| board(list, rules)).collect()
}

fn board<'a>(rows: &[Row<'a>], rules: Rules) -> Result<Draft<'a>, Error> {
    let (mut queens, mut n) = (Vec::with_capacity(rows[0].width), 0);
    for row in rows {
        let end = row.iter().rposition(|token| token.is(ATOM));
        let mut after_comma = true;
        for token in &row[..end.map_or(0, |last| last + 1)] {
            let mut place = |column: usize| {
                queens.push(Square::new(n, column));
                n += 1;
            };
            let is_comma = matches!(token.text, "," | ";");
            if token.is(NUMBER) {
                place(token.value);
            } else if token.is(LONG) {
                let numbers = token.text.split(|c| !is_digit(c));
                numbers.flat_map(str::parse).for_each(place);
            } else if token.is(UNSET) && rules.is_answer {
                n += 1;
            } else if token.is(COLON) && row.len() == 3 {
                (queens, n) = (Vec::new(), 0);
            } else if is_comma && after_comma {
                return Err(unreadable(token.line, "a column is missing beside a comma"));
            } else if !token.is(SEPARATOR | RULE) && token.text != "->" {
                let cause = "is not a column; a list holds whole numbers, from 0 or 1";
                return Err(unreadable(
                    token.line,
                    format!("{} {cause}", quoted(token.text)),
                ));
            }
            after_comma = is_comma || (after_comma && !token.is(ATOM));
        }
    }
    let mut draft = Draft::new(rows[0].line, Notation::ColumnsFrom0, n, queens);
    match (rows[0].form, n) {
        (Form::Scala, _) => {
            let upright =
                |queen: &mut Square| *queen = Square::new(n - 1 - queen.row(), queen.column());
            draft.queens.iter_mut().for_each(upright);
            draft.notation = Notation::ScalaFrom0;
        }
        (Form::Bare, 0) => draft.doubt = Some(Doubt::Empty),
        (Form::Bare, 1) => (draft.doubt, draft.text) = (Some(Doubt::Number), rows[0][0].text),
        (_, 1) => draft.doubt = Some(Doubt::Index),
        _ => {}
    }
    Ok(draft)
}
