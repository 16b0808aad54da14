//! Messages about the text as a whole: why it has no boards, and which of its lines were skipped.

use itertools::Itertools;

use super::Entry;
use super::fault::{quoted_line, shortened, unreadable};
use super::lines::titles::Titles;
use super::scan::decode::lines;
use super::scan::kind::Kind;
use super::scan::lex::Lexer;
use super::scan::spelling::{EMPTIES, QUEENS, is_digit};
use super::thresholds::SMALLEST_SOLVABLE_N;
use crate::Error;

const MOST_SAMPLES: usize = 3;
/// Samples come only from this many skipped lines, counted from the start of the text.
const MOST_SEARCHED: usize = 1_000;

/// Checks a text in which no board was found. The text passes only if it says that there are no
/// solutions, as `No solution` does, and has no error message.
pub fn check_says_none(text: &str, titles: &Titles, size: Option<usize>) -> Result<(), Error> {
    const ADVICE: &str = "give a grid, or a list such as 1 3 0 2";
    if let Some(number) = titles.error {
        let message = quoted_line(line(text, number));
        return Err(unreadable(
            number,
            format!("the input has no board, but the error message {message}"),
        ));
    }
    let samples = skipped_samples(text, titles);
    match samples.first() {
        _ if titles.say_none => Ok(()),
        Some(&(first, _)) if !has_only_prompts(text, titles, size) => {
            let skipped = samples
                .iter()
                .map(|(_, line)| format!("`{line}`"))
                .join(" or ");
            Err(unreadable(
                first,
                format!("no board could be read from lines such as {skipped}; {ADVICE}"),
            ))
        }
        _ if text.trim().is_empty() => Err(Error::of_whole_text(format!(
            "the input is empty; {ADVICE}"
        ))),
        _ => Err(Error::of_whole_text(format!(
            "the input has no board; {ADVICE}"
        ))),
    }
}

/// Whether the skipped lines that hold digits or marks are all prompts or banners. They
/// must be too few to be a line for each queen, such as `Column of queen 1: 2`.
fn has_only_prompts(text: &str, titles: &Titles, size: Option<usize>) -> bool {
    let lines = may_be_boards(text, titles).collect_vec();
    let is_harmless = |(_, line): &(usize, String)| is_prompt(line, size) || is_banner(line);
    lines.len() < SMALLEST_SOLVABLE_N && lines.iter().all(is_harmless)
}

/// Whether a line only names the puzzle, as `=== N-Queens ===` does.
fn is_banner(line: &str) -> bool {
    line.to_lowercase().contains("queens") && !line.contains(|c| is_digit(c) || ":[(".contains(c))
}

/// Whether a line with digits or marks only asks for the size, or repeats it. Examples are
/// `Size (4-12):`, `Size: 6` and, if the size is known to be 6, `Solving 6 queens`.
fn is_prompt(line: &str, size: Option<usize>) -> bool {
    const MOST_DIGITS: usize = 2;
    let is_size = |digits: &str| match size {
        Some(n) => digits.parse() == Ok(n),
        None => digits.len() <= MOST_DIGITS,
    };
    let before_reply = line.trim_end_matches(is_digit);
    let reply = &line[before_reply.len()..];
    let asks = before_reply.trim_end().ends_with([':', '?', '=', '>']);
    let mut numbers = line.split(|c| !is_digit(c)).filter(|it| !it.is_empty());
    let repeats_size = size.is_some() && line.contains(is_digit) && numbers.all(is_size);
    (asks && (reply.is_empty() || is_size(reply))) || repeats_size
}

/// If the refused line was not UTF-8, replaces the error with one that says so.
///
/// For example, `4个解` in an older encoding is decoded as garbage, and an error about that garbage
/// would mislead. A line with a queen in it keeps its error, because the reader understands a row
/// of a grid even if its empty squares are not UTF-8.
pub fn blame_encoding(text: &str, error: Error) -> Error {
    let is_garbled =
        |line: &str| line.contains(char::REPLACEMENT_CHARACTER) && !line.contains(QUEENS);
    match error {
        Error::Unreadable { line: number, .. } if is_garbled(line(text, number)) => {
            let cause = "this line could not be read, and its encoding is not UTF-8; save the file as UTF-8";
            unreadable(number, cause)
        }
        error => error,
    }
}

/// The first few skipped lines that hold digits or marks, with their line numbers. If lines are the
/// same up to their first digit, as `Board 1` and `Board 2` are, only the first is given.
pub fn skipped_samples(text: &str, titles: &Titles) -> Vec<(usize, String)> {
    may_be_boards(text, titles)
        .unique_by(|(_, line)| line.split(is_digit).next().map(str::to_owned))
        .take(MOST_SAMPLES)
        .collect()
}

/// The skipped lines that hold digits or marks, with their line numbers.
fn may_be_boards(text: &str, titles: &Titles) -> impl Iterator<Item = (usize, String)> {
    let skipped = titles
        .lines
        .iter()
        .merge(titles.set_aside.iter().sorted())
        .dedup();
    let mut numbered = (1..).zip(lines(text));
    let found = skipped
        .take(MOST_SEARCHED)
        .filter_map(move |&wanted| numbered.find(|&(number, _)| number == wanted));
    found
        .map(|(number, line)| (number, shortened(line)))
        .filter(|(_, line)| has_digits_or_marks(line))
}

/// The last line that is not blank, with its number, if it was skipped.
pub fn skipped_last_line(
    text: &str,
    titles: &Titles,
    entries: &[Entry],
) -> Option<(usize, String)> {
    let number = *titles.lines.last().max(titles.set_aside.iter().max())?;
    if entries.last().is_some_and(|last| last.line >= number) {
        return None;
    }
    let mut rest = lines(text).skip(number - 1);
    let line = rest.next()?;
    rest.all(|later| later.trim().is_empty())
        .then(|| (number, shortened(line)))
}

fn line(text: &str, number: usize) -> &str {
    lines(text).nth(number - 1).unwrap_or_default()
}

/// Whether a skipped line could be a lost board. `Row 1 -> Column B` and `Size.Q..` could, but
/// `Solving...` could not.
fn has_digits_or_marks(line: &str) -> bool {
    line.contains(is_digit)
        || (line.contains('Q') && line.contains(EMPTIES))
        || Lexer::new(line, None).any(|token| token.is(Kind::MARKS))
}

#[cfg(test)]
mod tests {
    use crate::notation::read::testing::{assert_text_rule, cut};

    #[test]
    fn samples_hold_digits_or_marks_and_differ() {
        assert_text_rule(super::has_digits_or_marks, "Size.Q..", "Solving...");
        let text = "Hello\r\nBoard 1\rBoard 2\nRow 1 -> B\x07";
        let expected = [
            (2, "Board 1".to_owned()),
            (4, "Row 1 -> B\\u{7}".to_owned()),
        ];
        assert_eq!(super::skipped_samples(text, &cut(text).titles), expected);
    }

    #[test]
    fn a_prompt_has_no_number_but_the_size_after_its_question() {
        let rule = |line: &str| super::is_prompt(line, Some(6));
        assert_text_rule(rule, "Size (4-12):", "Row 1 -> B");
        assert_text_rule(rule, "Size (4-12): 6", "Total: 4");
        assert_text_rule(rule, "Solving 6 queens", "Found 4 ways for 6 queens");
        assert_text_rule(super::is_banner, "=== N-Queens ===", "Queens: B D A C");
    }

    #[test]
    fn the_last_line_is_given_only_if_it_holds_no_board() {
        let has_it = |text: &str| {
            let reading = crate::Board::read_all(text, None).unwrap();
            reading.skipped_last_line().is_some()
        };
        assert_text_rule(has_it, "1 3 0 2\r\nBye\r\n \r\n", "Hi\n1 3 0 2");
        assert_text_rule(has_it, "1 3 0 2\n4", "all = [[1, 3, 0, 2]] done");
        assert_text_rule(has_it, "No solution\nBye", "Hi\nNo solution");
        let sentences = "row 0, column 1\nrow 1, column 3\nrow 2, column 0\nrow 3, column 2";
        assert_text_rule(has_it, &format!("{sentences}\nBye"), sentences);
    }
}
