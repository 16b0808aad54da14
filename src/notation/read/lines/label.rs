//! Finds what stands at the start of a line, before its row.
//!
//! In a line with words, that is a label, such as the `Solution 1:` of `Solution 1: 1 3 0 2`. In a
//! line without words, it is a prefix: an ordinal such as `3.`, a bullet such as `-`, or the `//`
//! of a comment.

use super::lookalike::is_content;
use super::row::Row;
use super::words::{BOARD, PLACE, mentions};
use crate::notation::read::scan::kind::Kind;
use crate::notation::read::scan::spelling::{
    angled_ordinal, is_boolean, is_digit, is_digits, is_one_of, place_in_alphabet,
};
use crate::notation::read::scan::token::{Token, Tokens};
use crate::notation::read::thresholds::{
    SHORTEST_LIKELY_LIST, SHORTEST_PACKED_LIST, SHORTEST_POSSIBLE_LIST,
};

const BULLETS: [&str; 7] = ["#", "%", ">", "-", "--", "*", "•"];

/// What the rest of a line is, after its label.
pub enum AfterLabel {
    Row,
    /// The numbers of the rows, as in `Row: 1 2 3 4` above a list.
    Heading,
    Words,
}

/// The number of tokens in the line's label. If the label has no clear end, it is the whole line.
/// `None` if the line has no words, and nothing that acts as a word, such as the `n` of `n = 8`.
pub fn label_length(line: &[Token]) -> Option<usize> {
    let last_word = match line.iter().rposition(|token| token.is(Kind::WORD)) {
        Some(at) => at,
        None if starts_with_name(line) || starts_with_size(line) || is_wordless_title(line) => 0,
        None => return None,
    };
    let length = to_colon(line, last_word)
        .or_else(|| to_dash(line, last_word))
        .or_else(|| to_commas(line, last_word));
    Some(length.unwrap_or(line.len()))
}

pub fn after_label(label: &[Token], rest: &Row) -> AfterLabel {
    let row_if = |is_row: bool| {
        if is_row {
            AfterLabel::Row
        } else {
            AfterLabel::Words
        }
    };
    if rest.is_filler {
        // `Row 2: - - - -` is a row, and `Total: ----` is not.
        row_if(mentions(label, PLACE) && is_content(rest))
    } else if (is_board_label(label) && !rest.has(Kind::WORD)) || is_packed_from_zero(rest) {
        AfterLabel::Row
    } else if is_time_with_decimal_comma(label, rest) {
        AfterLabel::Words
    } else if numbers_the_rows(label, rest) {
        AfterLabel::Heading
    } else {
        row_if(is_content(rest))
    }
}

/// The number of tokens in the prefix of a line without words. It is 1 for `3. 1 3 0 2`, and 0 if
/// there is no prefix.
pub fn prefix_length(line: &[Token]) -> usize {
    if is_numbered_with_colon(line) || starts_with_comment_and_bar(line) {
        2
    } else if is_numbered_with_stop(line)
        || is_numbered_in_angles(line)
        || is_numbered_prompt(line)
        || starts_with_comment(line)
        || is_bulleted_list(line)
    {
        1
    } else {
        0
    }
}

/// Whether the label names one numbered board, as `Board 3:` does. `Solutions:` and `n = 3:` do
/// not.
pub fn is_board_label(label: &[Token]) -> bool {
    let mut from_end = label.atoms().rev();
    let is_numbered = from_end
        .next()
        .is_some_and(|end| end.text.ends_with(is_digit));
    is_numbered && mentions(from_end.next().as_slice(), BOARD)
}

/// Whether the tokens count up from 0, 1 or `a`, as `a b c d` does, or down to it, as `4 3 2 1`
/// does.
pub fn are_in_order<'a>(labels: impl Iterator<Item = Token<'a>>) -> bool {
    let value = |label: Token| match label.text.as_bytes() {
        &[letter] if letter.is_ascii_alphabetic() => Some(place_in_alphabet(letter)),
        _ => is_digits(label.text).then_some(label.value),
    };
    let mut values: Vec<usize> = labels.map(value).collect::<Option<_>>().unwrap_or_default();
    if values.first() > values.last() {
        values.reverse();
    }
    values.len() > 1 && values[0] <= 1 && values.iter().zip(values[0]..).all(|(&a, b)| a == b)
}

/// Whether the line starts with a name that is too short to be a word, as in `n = 8`, `Q 1:` or
/// `"n": 8`. The cells `Q : : :` do not count.
fn starts_with_name(line: &[Token]) -> bool {
    let name = &line[usize::from(line[0].is(Kind::QUOTE))..];
    let is_named = name.starts_as(&[Kind::ATOM, Kind::COLON])
        || name.starts_as(&[Kind::ATOM, Kind::NUMBER | Kind::QUOTE, Kind::COLON]);
    let has_more_colons = || line.count(Kind::COLON) > 1 || line.joined().contains([':', '=']);
    let are_cells = || !line.has(Kind::NUMBER) && has_more_colons();
    is_named && name[0].text.starts_with(char::is_alphabetic) && !are_cells()
}

/// Whether the line starts with the prompt `n x n:`.
fn starts_with_size(line: &[Token]) -> bool {
    let [rows, times, columns, colon, ..] = line else {
        return false;
    };
    colon.is(Kind::COLON)
        && is_one_of(times.text, &["x", "×"])
        && [rows, columns]
            .iter()
            .all(|side| is_one_of(side.text, &["n"]))
}

/// Whether the whole line is a title with no word in it. Examples are `None`, `#1`, `1-`, `3 s`,
/// `8 x 8` and `-- 1 --`.
fn is_wordless_title(line: &[Token]) -> bool {
    match line {
        [only] if only.text.starts_with(char::is_alphabetic) => {
            only.is(Kind::UNSET) || is_boolean(only.text)
        }
        [only] => {
            let ordinal = only.text.strip_prefix('#').or(only.text.strip_suffix('-'));
            ordinal.is_some_and(|digits| is_digits(digits) && !digits.starts_with('0'))
        }
        [number, unit] => number.is(Kind::NUMBER) && unit.text == "s",
        [left, middle, right] if left.text == right.text => {
            let is_size = left.is(Kind::SMALL) && middle.is(Kind::MARKS);
            let is_banner = left.is(Kind::MARKS) && left.text.len() > 1 && middle.is(Kind::NUMBER);
            is_size || is_banner
        }
        _ => false,
    }
}

/// The length of a label that ends in a colon or the like, as in `Solution 1: 1 3 0 2`,
/// `scala> 1 3 0 2` or `n = 4: 1 3 0 2`.
fn to_colon(line: &[Token], last_word: usize) -> Option<usize> {
    const VALUE: [Kind; 2] = [Kind::NUMBER, Kind::COLON];
    let ends_label = |&at: &usize| line[at].is(Kind::COLON) || line[at].text.ends_with('>');
    let after_word = (last_word..line.len()).find(ends_label);
    let colon = after_word.or_else(|| (0..last_word).rfind(ends_label))?;
    let has_value = line[colon].text == "=" && line[colon + 1..].starts_as(&VALUE);
    Some(colon + 1 + if has_value { VALUE.len() } else { 0 })
}

/// The length of a label that ends in a dash, as in `Solution 1 - 1 3 0 2`.
fn to_dash(line: &[Token], last_word: usize) -> Option<usize> {
    match &line[last_word..] {
        [_word, _ordinal, dash, list @ ..] if dash.text == "-" && is_list(list) => {
            Some(line.len() - list.len())
        }
        _ => None,
    }
}

/// The length of a label that ends at its last word, as in `Found 1, 3, 0, 2`. A list with commas
/// must come straight after that word.
fn to_commas(line: &[Token], last_word: usize) -> Option<usize> {
    let list = &line[last_word + 1..];
    let has_commas = matches!(list, [_first, comma, ..] if comma.text == ",");
    (has_commas && is_list(list) && !line.has(Kind::LARGE)).then_some(last_word + 1)
}

fn is_list(tokens: &[Token]) -> bool {
    tokens.count(Kind::ATOM) >= SHORTEST_LIKELY_LIST && tokens.has_only(Kind::NUMBER)
}

/// Whether the rest is a packed list that starts with 0, as in `Solution: 0123`. It cannot be a
/// count, because no count starts with 0.
fn is_packed_from_zero(rest: &[Token]) -> bool {
    matches!(rest, [only] if only.is(Kind::NUMBER) && only.text.starts_with('0') && only.text.len() >= SHORTEST_PACKED_LIST)
}

/// Whether the line is a time such as `Time: 0,25`, which would otherwise look like two columns.
fn is_time_with_decimal_comma(label: &[Token], rest: &[Token]) -> bool {
    rest.count(Kind::NUMBER) < SHORTEST_POSSIBLE_LIST
        && mentions(label, &["time", "elapsed", "took"])
}

/// Whether the line only numbers the rows, as `Row: 1 2 3 4` does above `Column: 2 4 1 3`.
fn numbers_the_rows(label: &[Token], rest: &[Token]) -> bool {
    matches!(label, [_word, _colon])
        && mentions(label, &["row", "rows"])
        && are_in_order(rest.atoms())
}

/// `3`, `#3` or `<3>`
fn is_ordinal(text: &str) -> bool {
    is_digits(text.trim_start_matches('#')) || angled_ordinal(text).is_some()
}

/// Whether the line starts with an ordinal and a colon, as `3: 1 3 0 2` does. The pair `3: 1` and
/// the list `1 -> 3 -> 0 -> 2` do not count.
fn is_numbered_with_colon(line: &[Token]) -> bool {
    let [ordinal, colon, rest @ ..] = line else {
        return false;
    };
    let is_pair = matches!(rest, [column] if column.is(Kind::NUMBER) && column.text.len() < SHORTEST_PACKED_LIST);
    colon.is(Kind::COLON) && is_ordinal(ordinal.text) && !is_pair && !rest.has_text(colon.text)
}

/// Whether the line starts with an ordinal and a full stop, as `3. 1 3 0 2` does. NumPy's cells
/// `1. 0. 0.` do not count.
fn is_numbered_with_stop(line: &[Token]) -> bool {
    let [ordinal, next, others @ ..] = line else {
        return false;
    };
    let has_no_stop = next.text.trim_matches('.') == next.text;
    let starts_packed_rows = next.text.contains('Q') && others.len() > 1;
    ordinal.text.strip_suffix('.').is_some_and(is_ordinal)
        && next.is(Kind::ATOM)
        && (has_no_stop || starts_packed_rows)
}

/// Whether the line starts with an ordinal in angle brackets, as `<1>2 4 1 3` does. The cells
/// `<0><1><0><0>` do not count.
fn is_numbered_in_angles(line: &[Token]) -> bool {
    let is_angled = |token: &Token| angled_ordinal(token.text).is_some();
    is_angled(&line[0]) && !line[1..].iter().any(is_angled)
}

/// Whether the line starts with SWI-Prolog's prompt, such as `2 ?-`.
fn is_numbered_prompt(line: &[Token]) -> bool {
    matches!(line, [number, prompt, ..] if number.is(Kind::NUMBER) && prompt.text == "?-")
}

/// Whether the line is a comment, such as `// * X * *`.
fn starts_with_comment(line: &[Token]) -> bool {
    ["//", "///"].contains(&line[0].text)
}

/// Whether the line starts as a Scala worksheet's output does: `//| * X * *`.
fn starts_with_comment_and_bar(line: &[Token]) -> bool {
    let has_bar = matches!(line, [slashes, bar, ..] if bar.is(Kind::BAR) && bar.x == slashes.end());
    has_bar && starts_with_comment(line)
}

/// Whether the line is a list after a bullet, such as `- 1 3 0 2`. The cells `- 1 - -` do not
/// count.
fn is_bulleted_list(line: &[Token]) -> bool {
    let rest = &line[1..];
    BULLETS.contains(&line[0].text)
        && rest.count(Kind::ATOM) >= SHORTEST_POSSIBLE_LIST
        && rest.has_only(Kind::NUMBER | Kind::SQUARE)
        && rest.has(Kind::SMALL | Kind::SQUARE)
}

#[cfg(test)]
mod tests {
    use super::{Token, Tokens, label_length};
    use crate::notation::read::testing::{assert_rule, tokens};

    #[test]
    fn each_rule_takes_its_line() {
        assert_rule(super::is_board_label, "Board 3:", "n = 3:");
        assert_rule(
            |line| super::are_in_order(line.atoms()),
            "a b c d",
            "2 3 4 5",
        );
        assert_rule(super::starts_with_name, "n = 8", "Q : : :");
        assert_rule(super::starts_with_size, "N x N:", "o x o :");
        assert_rule(super::is_wordless_title, "8 x 8", "0 Q 0");
        assert_rule(super::is_wordless_title, "#1", "#0");
        assert_rule(super::is_packed_from_zero, "0123", "1023");
        assert_rule(
            super::is_numbered_with_colon,
            "3: 1 3 0 2",
            "1 -> 3 -> 0 -> 2",
        );
        assert_rule(super::is_numbered_with_stop, "3. 1 3 0 2", "1. 0. 0.");
        assert_rule(super::is_numbered_in_angles, "<1>2 4 1 3", "<0><1><0><0>");
        assert_rule(super::is_numbered_prompt, "2 ?-", "2 ? 3 1");
        assert_rule(super::starts_with_comment, "// * X * *", "/ * X * *");
        assert_rule(
            super::starts_with_comment_and_bar,
            "//| * X * *",
            "// | * | X |",
        );
        assert_rule(super::is_bulleted_list, "- 1 3 0 2", "- 1 - -");
    }

    #[test]
    fn each_rule_takes_what_follows_its_label() {
        let after_two = |rule: fn(&[Token], &[Token]) -> bool| {
            move |line: &[Token]| rule(&line[..2], &line[2..])
        };
        assert_rule(
            after_two(super::is_time_with_decimal_comma),
            "Time: 0,25",
            "Time: 1 3 0 2",
        );
        assert_rule(
            after_two(super::numbers_the_rows),
            "Row: 1 2 3 4",
            "Row: 2 4 1 3",
        );
    }

    #[test]
    fn a_label_ends_where_its_row_starts() {
        let rest = |text| {
            let line = tokens(text);
            label_length(&line).map(|length| line[length..].joined())
        };
        for line in [
            "Solution 1: 1 3 0 2",
            "scala> 1 3 0 2",
            "n = 4: 1 3 0 2",
            "Solution 1 - 1 3 0 2",
            "Found 1, 3, 0, 2",
        ] {
            assert_eq!(rest(line).as_deref(), Some("1302"), "{line}");
        }
        for title in ["Solution 1 - 0 2", "Visited 1,234,567,890"] {
            assert_eq!(rest(title).as_deref(), Some(""), "{title}");
        }
        assert_eq!(rest("1 3 0 2"), None);
    }
}
