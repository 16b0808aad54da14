//! (row, column) pairs in any brackets, words or separators, and lists or maps with indices.

use itertools::Itertools;

use crate::notation::read::forms::draft::{Doubt, Draft, Drafts, Rules};
use crate::notation::read::lines::row::{Form, Row};
use crate::notation::read::scan::token::*;
use crate::notation::read::{forms::list, unreadable};
use crate::{Notation, Square};

/// A run of digits, with the text that leads up to it.
type Led<'a> = (String, Token<'a>);

fn numbers<'a>(tokens: &[Token<'a>]) -> Vec<Led<'a>> {
    let (mut found, mut lead) = (Vec::new(), String::new());
    for (at, &token) in tokens
        .iter()
        .enumerate()
        .filter(|(_, token)| !token.text.starts_with("?-"))
    {
        if at > 0 && starts(&tokens[at - 1..], &[CLOSE, OPEN]) && tokens[at - 1].end() < token.x {
            lead.push(' ');
        }
        if token.is(NUMBER) {
            found.push((std::mem::take(&mut lead), token));
            continue;
        }
        let mut rest = token.text;
        while let Some(start) = rest.find(is_digit) {
            lead.push_str(&rest[..start]);
            let mut number = token;
            let digits = rest[start..].bytes().take_while(u8::is_ascii_digit).count();
            (number.text, rest) = rest[start..].split_at(digits);
            number.value = number.text.parse().unwrap_or(usize::MAX);
            found.push((std::mem::take(&mut lead), number));
        }
        lead.push_str(rest);
    }
    found
}

/// The row comes first, unless the words say otherwise.
fn pair<'a>(first: &Led<'a>, second: &Led<'a>) -> Row<'a> {
    let says = |led: &Led, word: &[u8]| {
        led.0
            .as_bytes()
            .windows(3)
            .rposition(|part| part.eq_ignore_ascii_case(word))
    };
    let swapped = says(second, b"row") > says(second, b"col")
        || (says(first, b"col") > says(first, b"row") && says(second, b"col").is_none());
    let order = if swapped {
        [second, first]
    } else {
        [first, second]
    };
    Row::new(
        Form::Pair,
        order.map(|led| Token {
            kinds: SMALL,
            ..led.1
        }),
    )
}

/// Three or more pairs, joined in one way and parted in another: `(0,1) (1,3) …` or `q0=1 q1=3 …`.
pub fn find<'a>(tokens: &[Token<'a>]) -> Option<Vec<Row<'a>>> {
    // Three numbers parted alike are a list.
    let is_list = |at: usize| {
        starts(&tokens[at..], &[NUMBER; 3])
            || starts(
                &tokens[at..],
                &[NUMBER, SEPARATOR, NUMBER, SEPARATOR, NUMBER],
            ) && tokens[at + 1].text == tokens[at + 3].text
    };
    let has_column = |token: &Token| token.text.bytes().any(|byte| (b'2'..=b'9').contains(&byte));
    let is_other =
        |token: &Token| token.is(LONG | UNSET) || (token.is(FEN) && token.text.len() > 3);
    if !tokens.iter().any(has_column)
        || (0..tokens.len()).any(is_list)
        || tokens.iter().any(is_other)
        || only(tokens, SQUARE)
    {
        return None;
    }
    let numbers = numbers(tokens);
    let leads = |from: usize| numbers.iter().skip(from).step_by(2).map(|led| &led.0);
    let (joint, gap) = (
        leads(1).all_equal_value().ok()?,
        leads(2).all_equal_value().ok()?,
    );
    let is_fraction = joint == "." && !has_text(tokens, ".");
    (numbers.len() > 5 && numbers.len().is_multiple_of(2) && joint != gap && !is_fraction).then(
        || {
            numbers
                .iter()
                .tuples()
                .map(|(first, second)| pair(first, second))
                .collect()
        },
    )
}

/// Six or more small numbers, of which three follow the same text: pairs with a slip in them.
pub fn are_damaged(tokens: &[Token]) -> bool {
    let mut numbers = numbers(tokens);
    numbers.retain(|(lead, number)| {
        number.text.len() < 3 && lead != "." && !(number.is(WORD) && lead == ":")
    });
    numbers.len() > 5
        && numbers
            .iter()
            .counts_by(|led| &led.0)
            .values()
            .any(|&uses| uses > 2)
}

/// `row 0, column 5`, `Queen 1 is at (0, 5)`, `q[0] = 5` or `Queen at c4`.
pub fn find_one<'a>(text: &[Token<'a>]) -> Option<Row<'a>> {
    match (atoms(text).next_back()?, &numbers(text)[..]) {
        (last, _) if last.is(SQUARE) => Some(Row::new(Form::Bare, [last])),
        (_, [first, second] | [_, first, second]) if second.0 != "." || has_text(text, ".") => {
            Some(pair(first, second))
        }
        _ => None,
    }
}

pub fn read<'a>(rows: &[Row<'a>], rules: Rules) -> Drafts<'a> {
    let is_sure = rows
        .iter()
        .any(|row| !matches!(row.form, Form::Bare | Form::Bracketed) || row.width == 1);
    let square = |row: &Row| match &numbers(row)[..] {
        _ if row.len() == 2 => Square::new(row[0].value, row[1].value),
        [(_, first), .., (_, second)] => Square::new(first.value, second.value),
        _ => Square::new(usize::MAX, usize::MAX),
    };
    let squares = rows.iter().map(square).collect_vec();
    let axes =
        [Square::row, Square::column].map(|axis| squares.iter().copied().map(axis).collect_vec());
    // Boards with nothing between them part where one of the numbers starts again.
    let period = axes.iter().find_map(|values| {
        let n = 1 + values[1..].iter().position(|&value| value == values[0])?;
        let counts = values[..n]
            .windows(2)
            .all(|pair| pair[0].abs_diff(pair[1]) == 1);
        (n > 2 && counts && values.chunks(n).all_equal()).then_some(n)
    });
    let is_board = period.is_some() || axes.iter().any(|values| values.iter().all_unique());
    if !is_sure && (rows.len() < 3 || !is_board && rules.size.is_some_and(|n| n != rows.len())) {
        return list::read(rows, rules);
    }
    let n = period.unwrap_or(squares.len());
    let board = |(rows, squares): (&[Row], &[Square])| {
        let mut draft = Draft::new(rows[0].line, Notation::PairsFrom0, n, squares.to_vec());
        if let Form::Sentence(is_search) = rows[0].form {
            draft.doubt = Some(Doubt::Sentences(is_search));
        } else if let Some(twice) = squares.iter().duplicates().next() {
            return Err(unreadable(draft.line, format!("{twice} is given twice")));
        }
        Ok(draft)
    };
    rows.chunks(n).zip(squares.chunks(n)).map(board).collect()
}
