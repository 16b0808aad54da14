//! Tells titles from boards, a line at a time. In doubt it refuses: a skipped board is worse.

use itertools::Itertools;

use super::chess::{file_and_rank, is_fen};
use super::item::{
    EMPTIES, OPENERS, QUEENS, RULES, has_glyph, is_constructor, is_digits, items, offset_of,
};
use super::{labels, quoted};

pub enum Line<'a> {
    Blank,
    Title,
    /// `No solution!`
    NoBoards,
    /// A frame, or the letters of the files.
    Decoration,
    Fen(Vec<&'a str>),
    /// `Solution 1:` and `[1, 3, 0, 2]`. The label may be empty.
    Content {
        label: &'a str,
        rest: &'a str,
    },
}

/// The error is the cause of a refusal.
pub fn classify(line: &str) -> Result<Line<'_>, String> {
    // Tabs may part the empty cells of a spreadsheet's row.
    if line.trim().is_empty() && line.matches('\t').count() < 2 {
        return Ok(Line::Blank);
    }
    if is_frame(line) || labels::is_file_letters(line) {
        return Ok(Line::Decoration);
    }
    if line.contains('/') && items(line).any(is_fen) {
        return Ok(Line::Fen(items(line).filter(|item| is_fen(item)).collect()));
    }
    let has_letters = line.contains(char::is_alphabetic);
    let last_word = has_letters
        .then(|| items(line).rfind(|item| has_word(item)))
        .flatten();
    let Some(word) = last_word else {
        return Ok(without_words(line));
    };
    let word_start = offset_of(word, line);
    // The item may go on past its word, as in `Solution:1`.
    let word_end = word_start + word.find([':', '=']).unwrap_or(word.len());
    let label_end = label_end(line, word_end);
    let (label, rest) = line.split_at(label_end.unwrap_or(line.len()));
    if holds_board(label) || is_mostly_columns(line) {
        return Err(format!(
            "{} stands among what looks like a board; \
             put words on a line of their own, or before a colon",
            quoted(word)
        ));
    }
    let lower = line.to_lowercase();
    Ok(
        if holds_board(rest)
            || is_one_row(rest)
            || (label.trim_end().ends_with([':', '=']) && opens_list(rest))
        {
            Line::Content { label, rest }
        } else if lower.contains("no solution") || lower.contains("unsatisfiable") {
            Line::NoBoards
        } else {
            Line::Title
        },
    )
}

/// A line of dashes alone is not settled here: it may be an empty row.
fn is_frame(line: &str) -> bool {
    let drawn = |c: char| "+=~".contains(c) || (('─'..='╿').contains(&c) && !RULES.contains(&c));
    line.chars()
        .all(|c| drawn(c) || c.is_whitespace() || RULES.contains(&c) || "-_:".contains(c))
        && (line.contains(drawn) || (line.contains('|') && line.contains("--")))
}

/// A word has two letters in a row, or one of a script with no case. `QX`, `OQOO` and `Qa1` have none.
fn has_word(item: &str) -> bool {
    let is_word = |letters: &str| {
        letters.contains(|c: char| !c.is_lowercase() && !c.is_uppercase())
            || (letters.chars().count() >= 2 && letters.contains(|c| !"QqXxOo".contains(c)))
    };
    let is_digit = |c: char| c.is_ascii_digit();
    let is_damaged_number = item.starts_with(is_digit) && item.ends_with(is_digit);
    !is_constructor(item)
        && !is_damaged_number
        && file_and_rank(item).is_none()
        && item.split(|c: char| !c.is_alphabetic()).any(is_word)
}

/// `q = [2, 4, 1, 3]`, `n = 8`, `3) 1 3 0 2`, or a board alone.
fn without_words(line: &str) -> Line<'_> {
    let name = line.split_once(['=', ':']).map(|(name, _)| name);
    let is_variable = |name: &&str| name.contains(char::is_alphabetic) && items(name).count() == 1;
    let label_end = match name.filter(is_variable) {
        Some(name) if holds_board(&line[name.len() + 1..]) || line.contains(OPENERS) => {
            name.len() + 1
        }
        Some(name)
            if !name.contains(QUEENS)
                && is_digits(line[name.len() + 1..].trim_matches([' ', ';', ','])) =>
        {
            return Line::Title;
        }
        _ => numbering(line).unwrap_or(0),
    };
    let (label, rest) = line.split_at(label_end);
    if !label.is_empty() && rest.trim().is_empty() {
        return Line::Title;
    }
    Line::Content { label, rest }
}

/// The length of a leading `3:`, `#3:`, `3)` or `3. `, or of a `3` before a bracket.
fn numbering(line: &str) -> Option<usize> {
    let from_digits = line.trim_start().trim_start_matches('#');
    let rest = from_digits.trim_start_matches(|c: char| c.is_ascii_digit());
    if rest.len() == from_digits.len() {
        return None;
    }
    let more_floats = |rest: &&str| {
        items(rest)
            .next()
            .is_none_or(|i| i.len() > 1 && i.ends_with('.'))
    };
    let rest = rest
        .strip_prefix([':', ')'])
        .or(rest
            .strip_prefix(". ")
            .filter(|rest| !more_floats(rest) && !rest.starts_with('.')))
        .or(Some(rest).filter(|rest| rest.trim_start().starts_with(OPENERS)))?;
    Some(line.len() - rest.len())
}

/// Where a board could start after the last word: past a `:`, `=` or `->`, or at a bracket.
fn label_end(line: &str, word_end: usize) -> Option<usize> {
    let bracket = line[word_end..].find(OPENERS).map(|at| word_end + at);
    let before = &line[word_end..bracket.unwrap_or(line.len())];
    if let Some(mark) = before.rfind([':', '=', '>']) {
        return Some(word_end + mark + 1);
    }
    // In `Solution (3): …` the bracket is part of the label.
    let mark = line[word_end..]
        .find([':', '='])
        .map(|at| word_end + at + 1);
    let constructor = items(before)
        .next_back()
        .filter(|item| is_constructor(item));
    mark.or(constructor.map(|name| offset_of(name, line)))
        .or(bracket)
}

fn opens_list(text: &str) -> bool {
    text.trim_start().starts_with(['[', '{']) || items(text).next().is_some_and(is_constructor)
}

/// Three columns or squares in a row, or a row of cells with a queen. Not a date, nor `1,234,567`.
fn holds_board(text: &str) -> bool {
    let streaks = |belongs: fn(&str) -> bool| {
        let mut streaks: Vec<Vec<&str>> = vec![Vec::new()];
        // A long list is known by its start.
        for item in items(text).take(1_000) {
            match streaks.last_mut() {
                Some(streak) if belongs(item) => streak.push(item),
                _ => streaks.push(Vec::new()),
            }
        }
        streaks
    };
    let are_columns = |streak: &Vec<&str>| {
        let small = |item: &&str| item.len() <= 2 && **item != *"00";
        streak.len() > 4 || streak.iter().copied().filter(small).count() >= 3
    };
    let is_row = |streak: &Vec<&str>| {
        let cells = streak.concat();
        cells.chars().count() >= 3 && cells.contains(QUEENS) && cells.contains(EMPTIES)
    };
    let is_cells = |item: &str| {
        has_glyph(item) && !item.contains(|c: char| c.is_alphanumeric() && !QUEENS.contains(&c))
    };
    streaks(is_column).iter().any(are_columns) || streaks(is_cells).iter().any(is_row)
}

/// Cells and nothing else, with one queen: `Q000` or `1 . . .`, but not `0.01` or `10 x 10`.
fn is_one_row(text: &str) -> bool {
    let cells = || items(text).flat_map(str::chars);
    let others = cells().filter(|c| !EMPTIES.contains(c) && !"0#".contains(*c));
    let has_one_queen = others
        .exactly_one()
        .is_ok_and(|c| c == '1' || QUEENS.contains(&c));
    has_one_queen && cells().count() >= 3 && items(text).any(has_glyph)
}

/// A column or a square, whole or with a slip in it: `3`, `-1`, `c4`, `O`, `?`.
fn is_column(item: &str) -> bool {
    is_digits(item.trim_start_matches('-'))
        || file_and_rank(item).is_some()
        || ["O", "o", "l", "?"].contains(&item)
}

/// `1 3 zero 2` and `[1, None, None, 2]` are damaged boards.
fn is_mostly_columns(line: &str) -> bool {
    if line.contains([':', '=']) || !items(line).next().is_some_and(is_column) {
        return false;
    }
    let counts = items(line).counts_by(is_column);
    let [columns, others] = [true, false].map(|kind| counts.get(&kind).copied().unwrap_or(0));
    let bracketed =
        line.trim_start().starts_with('[') && line.trim_end_matches([' ', ',']).ends_with(']');
    columns >= 3 * others
        || items(line)
            .take(2)
            .all(|item| is_column(item) && item.len() <= 2)
        || (bracketed && line.contains(','))
}
