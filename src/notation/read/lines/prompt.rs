//! Separates a prompt from a row that follows it on the same line.
//!
//! When a program's input is piped in, nobody presses Enter after its prompt. So the first row
//! lands on the prompt's line, as in `Board size? . Q . .`. This module finds that row by comparing
//! the end of the line with the next line.

use std::borrow::Cow;

use itertools::Itertools;

use super::label::are_in_order;
use super::line::classify;
use crate::notation::read::scan::decode::lines;
use crate::notation::read::scan::lex::{ESCAPED_LINE_END, Lexer};
use crate::notation::read::scan::nest::{Nest, Part};
use crate::notation::read::scan::spelling::{is_digit, is_digits, is_high_digit};
use crate::notation::read::thresholds::SHORTEST_LIKELY_ROW;

/// A prompt is looked for only in this many bytes at the start of the text.
const HEAD: usize = 4_096;

/// If the text has a prompt before a row, puts a line end between them. That line end is an
/// `ESCAPED_LINE_END`, so no line changes its number.
pub fn end_line(text: Cow<'_, str>) -> Cow<'_, str> {
    match end_of_prompt(&text) {
        Some(end) => [&text[..end], ESCAPED_LINE_END, &text[end..]]
            .concat()
            .into(),
        None => text,
    }
}

fn end_of_prompt(text: &str) -> Option<usize> {
    let head = (0..=HEAD.min(text.len()))
        .rev()
        .find_map(|end| text.get(..end))?;
    let written = lines(head).filter(|line| !line.trim().is_empty());
    let mut up_to_first_row = written
        .tuple_windows()
        .take_while_inclusive(|(line, next)| !has_row(line) && !are_sentences_alike(line, next));
    up_to_first_row.find_map(|(line, next)| {
        let start_of_line = line.as_ptr().addr() - text.as_ptr().addr();
        let length = prompt_length(line, next)?;
        // If the line already reads as a row, the supposed prompt may be the start of that row. So
        // the prompt must then end clearly, as `Size:` and `Size (n x n)?` do.
        let prompt = line[..length].trim_end();
        let is_sure = prompt.ends_with(':') || prompt.ends_with(")?") || !has_row(line);
        is_sure.then_some(start_of_line + length)
    })
}

/// Whether the reader finds a row in the line as it stands. It does in `Size: 1 3 0 2`, for
/// example.
fn has_row(line: &str) -> bool {
    let mut nest = Nest::default();
    let nested = Lexer::new(line, None)
        .chain(Lexer::new("\n", None))
        .try_for_each(|token| nest.take(token));
    let has_row = |part: Part| match part {
        Part::Line(tokens, around) => classify(tokens, around)
            .is_ok_and(|line| line.squares.len() > 1 || line.rows.iter().any(|row| !row.is_filler)),
        _ => false,
    };
    nested.is_ok() && nest.ready.into_iter().any(has_row)
}

/// Whether two lines with numbers have the same shape, as `row 0, column 1` and `row 1, column 3`
/// have. The boards have then begun, so the search for a prompt stops.
fn are_sentences_alike(line: &str, next: &str) -> bool {
    line.contains(is_digit) && shape(line) == shape(next)
}

/// The length in bytes of the prompt that starts `line`, if the rest of the line has the shape of
/// `next`. An example is `Board size? . Q . .` above `. . . Q`.
///
/// A packed list is left to `settle::packed`, because any number of the same length has its shape.
fn prompt_length(line: &str, next: &str) -> Option<usize> {
    let ink = next.chars().filter(|c| !c.is_whitespace()).count();
    let is_packed_list = is_digits(next.trim()) && next.contains(is_high_digit);
    let is_one_mark = next.chars().filter(|c| !c.is_whitespace()).all_equal();
    if ink < SHORTEST_LIKELY_ROW {
        return question_length(line, next);
    }
    if is_packed_list || is_one_mark {
        return None;
    }
    let from_end = line.char_indices().rev();
    let (length, _) = from_end.filter(|(_, c)| !c.is_whitespace()).nth(ink - 1)?;
    let (prompt, row) = line.split_at(length);
    let cuts_a_number = prompt.ends_with(is_digit) && row.starts_with(is_digit);
    let is_heading = are_in_order(Lexer::new(row, None));
    let has_words = prompt.contains(char::is_alphabetic);
    (has_words && !cuts_a_number && !is_heading && shape(row) == shape(next)).then_some(length)
}

/// The length of the prompt before a single pair, as in `n? 1 6` above `2 2`. Such a short shape
/// proves little, so the prompt must end in a question mark.
fn question_length(line: &str, next: &str) -> Option<usize> {
    let length = line.rfind('?')? + "?".len();
    let is_pair = next.matches(is_digit).count() == 2 && !is_digits(next.trim());
    (is_pair && shape(&line[length..]) == shape(next)).then_some(length)
}

/// The shape of a line, which all the lines from one print statement share. It is the line's
/// characters in sorted order, and the number of pieces between its spaces. So `. Q . .` and
/// `. . . Q` have the same shape.
///
/// All digits count as the same character, so `1 3 0 2` and `2 2 2 2` have the same shape too. Only
/// in a row of bits do 0 and 1 stay different.
fn shape(line: &str) -> (Vec<char>, usize) {
    let are_bits =
        !line.contains(is_high_digit) && line.matches(is_digit).count() >= SHORTEST_LIKELY_ROW;
    let ink = line.chars().filter(|c| !c.is_whitespace());
    let ink = ink.map(|c| if is_digit(c) && !are_bits { '9' } else { c });
    (
        ink.sorted_unstable().collect(),
        line.split_whitespace().count(),
    )
}

#[cfg(test)]
mod tests {
    use crate::notation::read::testing::assert_text_rule;

    #[test]
    fn a_prompt_is_ended_only_before_the_shape_of_the_next_line() {
        let is_ended = |text: &str| super::end_line(text.into()) != text;
        assert_text_rule(
            is_ended,
            "Size? c3, a2, d1\nc3, a2, d1",
            "b4, d3, a2, c1\nc3, a2, d1",
        );
        assert_text_rule(is_ended, "n? 1 6\n2 2", "Run 1 6\n2 2");
        assert_text_rule(is_ended, "Size?Q;;;\n;;Q;", "Mine;;;;\n;;;;");
        assert_text_rule(
            is_ended,
            "Size? q0 = 1\nq1 = 3",
            "q0 = 1\nq1 = 3\nlast q2 = 0\nq3 = 2",
        );
        assert_text_rule(
            is_ended,
            "Board size? . Q . .\n. . . Q",
            "Solving . . . .\n. . . Q",
        );
        assert_text_rule(is_ended, "Size?1 3 0 2\n2 0 3 1", "Row: 1 2 3 4\n2 4 1 3");
        assert_text_rule(is_ended, "Size: 1000\n0010", "Class of 2026\n0010");
        assert_text_rule(
            is_ended,
            "Size: 1. 1 3 0 2\n2. 2 0 3 1",
            "1. 1 3 0 2\nSize: 2. 2 0 3 1\n3. 2 0 3 1",
        );
    }
}
