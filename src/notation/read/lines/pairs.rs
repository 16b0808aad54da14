//! Finds (row, column) pairs in a line, whatever brackets, words or separators stand between them.
//!
//! The **joint** is the text between the two numbers of a pair. The **gap** is the text between one
//! pair and the next. In `0-1, 1-3, 2-0`, the joint is `-` and the gap is `,`.

use std::mem;

use itertools::Itertools;

use super::row::{Form, Row};
use super::words::{PLACE, SEARCH, STATISTIC, mentions};
use crate::notation::read::scan::kind::Kind;
use crate::notation::read::scan::spelling::{is_digit, is_high_digit};
use crate::notation::read::scan::token::{Token, Tokens};
use crate::notation::read::thresholds::FEWEST_PAIRS;

/// It takes three pairs to show that the gap repeats, as well as the joint.
const FEWEST_NUMBERS: usize = 2 * FEWEST_PAIRS;

/// A run of digits, alone or inside an atom.
pub struct Number<'a> {
    /// The text between the previous number and this one. Spaces are left out, except for one
    /// between a closing and an opening bracket, as in `] [`.
    lead: String,
    pub token: Token<'a>,
}

/// Every run of digits in the tokens. `q0=1` has two.
pub fn numbers<'a>(tokens: &[Token<'a>]) -> Vec<Number<'a>> {
    let (mut found, mut lead) = (Vec::new(), String::new());
    for (at, &token) in tokens.iter().enumerate() {
        let is_prolog_query = token.text.starts_with("?-");
        if is_prolog_query {
            continue;
        }
        // In `[0][1] [1][3]`, only the space tells a joint from a gap.
        if at > 0
            && tokens[at - 1..].starts_as(&[Kind::CLOSE, Kind::OPEN])
            && tokens[at - 1].end() < token.x
        {
            lead.push(' ');
        }
        if token.is(Kind::NUMBER) {
            found.push(Number {
                lead: mem::take(&mut lead),
                token,
            });
            continue;
        }
        let mut rest = token.text;
        while let Some(start) = rest.find(is_digit) {
            lead.push_str(&rest[..start]);
            let digits = rest[start..].bytes().take_while(u8::is_ascii_digit).count();
            let (text, after) = rest[start..].split_at(digits);
            let value = text.parse().unwrap_or(usize::MAX);
            found.push(Number {
                lead: mem::take(&mut lead),
                token: Token {
                    text,
                    value,
                    ..token
                },
            });
            rest = after;
        }
        lead.push_str(rest);
    }
    found
}

/// The pairs of a line such as `(0,1) (1,3) (2,0)` or `q0=1 q1=3 q2=0`. All the joints must be the
/// same, and so must all the gaps. The joint must differ from the gap, or the line would be a list.
pub fn find<'a>(tokens: &[Token<'a>]) -> Option<Vec<Row<'a>>> {
    let may_be_cells = !tokens
        .iter()
        .any(|token| token.text.contains(is_high_digit));
    if may_be_cells || has_list(tokens) || is_other_notation(tokens) {
        return None;
    }
    let numbers = numbers(tokens);
    let lead_of_every_other = |from: usize| {
        let mut leads = numbers
            .iter()
            .skip(from)
            .step_by(2)
            .map(|number| &number.lead);
        leads.all_equal_value().ok()
    };
    let (joint, gap) = (lead_of_every_other(1)?, lead_of_every_other(2)?);
    if numbers.len() < FEWEST_NUMBERS
        || !numbers.len().is_multiple_of(2)
        || joint == gap
        || is_decimal_point(joint, tokens)
    {
        return None;
    }
    // The second pair says which number is the row. The text before the first pair could mislead,
    // because it includes the line's label, as in `row : column = 1 : 2`.
    let is_swapped =
        matches!(&numbers[..], [_, _, first, second, ..] if has_column_first(first, second));
    let pairs = numbers.iter().tuples();
    Some(
        pairs
            .map(|(first, second)| pair([first, second], is_swapped, Form::Pair))
            .collect(),
    )
}

/// The one square that a sentence names. Examples are `row 0, column 5`, `Queen 1 is at (0, 5)`,
/// `q[0] = 5` and `Queen at c4`.
pub fn find_in_sentence<'a>(line: &[Token<'a>]) -> Option<Row<'a>> {
    let last = line.atoms().next_back()?;
    let square = match &numbers(line)[..] {
        _ if last.is(Kind::SQUARE) => Row::new(Form::Bare, [last]),
        [first, second] | [_, first, second] if !is_decimal_point(&second.lead, line) => {
            let form = Form::Sentence {
                is_search: mentions(line, SEARCH),
            };
            pair([first, second], has_column_first(first, second), form)
        }
        _ => return None,
    };
    (!is_statistic(line)).then_some(square)
}

/// Whether the tokens look like pairs with a slip, such as `(0,1) (1,3) (2;0) (3,2)`. They do if
/// they hold at least six small numbers, and three of those follow the same text.
pub fn are_damaged(tokens: &[Token]) -> bool {
    const MOST_DIGITS: usize = 2;
    let mut numbers = numbers(tokens);
    numbers.retain(|Number { lead, token }| {
        let is_in_fraction_or_time = lead == "." || (token.is(Kind::WORD) && lead == ":");
        token.text.len() <= MOST_DIGITS && !is_in_fraction_or_time
    });
    let uses_of_leads = || {
        numbers
            .iter()
            .counts_by(|number| &number.lead)
            .into_values()
    };
    numbers.len() >= FEWEST_NUMBERS && uses_of_leads().any(|uses| uses >= FEWEST_PAIRS)
}

/// Whether three numbers in a row have the same separator, or only spaces, between them, as in
/// `1, 3, 0`.
fn has_list(tokens: &[Token]) -> bool {
    let are_numbers = |three: [&Token; 3]| three.iter().all(|token| token.is(Kind::NUMBER));
    (0..tokens.len()).any(|at| match &tokens[at..] {
        [a, b, c, ..] if are_numbers([a, b, c]) => true,
        [a, gap, b, next_gap, c, ..] => {
            are_numbers([a, b, c]) && gap.is(Kind::SEPARATOR) && gap.text == next_gap.text
        }
        _ => false,
    })
}

/// Whether the tokens belong to another notation: squares such as `b4 d3 a2 c1`, FEN, a very long
/// list, or a list with an unset row such as `-1`.
fn is_other_notation(tokens: &[Token]) -> bool {
    let is_fen = |token: &Token| token.is(Kind::FEN) && token.text.len() > "Q/1".len();
    tokens.has(Kind::LONG | Kind::UNSET)
        || tokens.iter().any(is_fen)
        || tokens.has_only(Kind::SQUARE)
}

/// Whether the joint is a decimal point, as in `0.25`. The dot of Lisp's pair `(1 . 6)` is not,
/// because it stands alone.
fn is_decimal_point(joint: &str, line: &[Token]) -> bool {
    joint == "." && !line.has_text(".")
}

/// Whether the line reports a figure, as `Level 2: 12` and `n = 6: 4` do. `Step 2: row 1, column 3`
/// names a square instead.
fn is_statistic(line: &[Token]) -> bool {
    (mentions(line, STATISTIC) || line.has_text("n") || line.has_text("N"))
        && !mentions(line, PLACE)
}

/// Whether the words say that the first number is the column, as in `column 5, row 0`.
fn has_column_first(first: &Number, second: &Number) -> bool {
    match (named_as(first), named_as(second)) {
        // `column 5, row 0` or `5 in row 0`
        (_, Some(Coordinate::Row)) => true,
        // `column 5: 0`
        (Some(Coordinate::Column), None) => true,
        // `row 0, column 5`, `0 in column 5` or `(0, 5)`
        _ => false,
    }
}

enum Coordinate {
    Row,
    Column,
}

/// What the text before a number calls it. If that text has both `row` and `col`, the one nearer to
/// the number decides. So the 5 of `next row, column 5` is a column.
fn named_as(number: &Number) -> Option<Coordinate> {
    let mut nearest_first = number.lead.as_bytes().windows("row".len()).rev();
    nearest_first.find_map(|letters| {
        if letters.eq_ignore_ascii_case(b"row") {
            Some(Coordinate::Row)
        } else if letters.eq_ignore_ascii_case(b"col") {
            Some(Coordinate::Column)
        } else {
            None
        }
    })
}

fn pair<'a>(mut numbers: [&Number<'a>; 2], is_swapped: bool, form: Form) -> Row<'a> {
    if is_swapped {
        numbers.reverse();
    }
    Row::new(
        form,
        numbers.map(|number| Token {
            kind: Kind::SMALL,
            ..number.token
        }),
    )
}

#[cfg(test)]
mod tests {
    use super::{Token, numbers};
    use crate::notation::read::testing::assert_rule;

    #[test]
    fn each_rule_takes_its_line() {
        assert_rule(
            |line| super::find(line).is_some(),
            "q0=1 q1=3 q2=0",
            "0-1-1-3-2-0",
        );
        assert_rule(
            |line| super::find(line).is_some(),
            "[0][1] [1][3] [2][0]",
            "[0][1][1][3][2][0]",
        );
        assert_rule(
            |line| super::find_in_sentence(line).is_some(),
            "row 0, column 5",
            "took 0.5",
        );
        assert_rule(
            super::are_damaged,
            "(0,1) (1,3) (2;0) (3,2)",
            "on 1/2/26 at 10:20:30",
        );
        assert_rule(super::has_list, "1, 3, 0", "1, 3; 0");
        assert_rule(super::is_other_notation, "b4 d3 a2 c1", "b4=1 d3=2");
        assert_rule(|line| super::is_decimal_point(".", line), "0.25", "(1 . 6)");
        assert_rule(
            super::is_statistic,
            "Level 2: 12",
            "Step 2: row 1, column 3",
        );
        let has_column_first = |line: &[Token]| {
            let numbers = numbers(line);
            super::has_column_first(&numbers[0], &numbers[1])
        };
        assert_rule(has_column_first, "column 5, row 0", "row 0, column 5");
        assert_rule(has_column_first, "5 in row 0", "0 in column 5");
        assert_rule(has_column_first, "Column 5: 0", "column 5, column 0");
        assert_rule(has_column_first, "next row, column 5: 0", "(0, 5)");
    }
}
