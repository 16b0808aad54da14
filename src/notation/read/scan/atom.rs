//! Decides what an atom could be, from its own characters alone.

use super::kind::Kind;
use super::spelling::{
    algebraic_square, is_boolean, is_digit, is_digits, is_fen, is_high_digit, is_one_of,
    is_packed_row,
};
use crate::notation::read::thresholds::{SHORTEST_LIKELY_ROW, SMALLEST_SOLVABLE_N};

const MOST_SMALL_DIGITS: usize = 2;
const FIRST_LARGE: usize = 100;

/// The kinds of an atom, and its value.
pub fn classify(text: &str, size: Option<usize>) -> (Kind, usize) {
    match text.as_bytes() {
        b"O" | b"o" | b"l" | b"?" => return (Kind::MARKS | Kind::SLIP, 0),
        b"0" => return (Kind::ZERO, 0),
        [mark] if !mark.is_ascii_digit() => return (Kind::MARKS, 0),
        _ => {}
    }
    let value = number(text);
    let mut kind = match value {
        Some(_) if text.len() > MOST_SMALL_DIGITS && is_digits(text) => Kind::LARGE,
        Some(0) => Kind::ZERO,
        Some(1) => Kind::ONE,
        Some(..FIRST_LARGE) => Kind::SMALL,
        Some(_) => Kind::LARGE,
        None => kind_of_text(text, size),
    };
    kind.set(Kind::PACKED, is_bits(text));
    (kind, value.unwrap_or(0))
}

fn kind_of_text(text: &str, size: Option<usize>) -> Kind {
    if !text.contains(char::is_alphanumeric) {
        Kind::MARKS
    } else if is_unset(text) {
        Kind::UNSET
    } else if is_square(text, size) {
        Kind::SQUARE
    } else if text.contains('/') && is_fen(text) {
        Kind::FEN
    } else if is_measure(text) && is_two_columns_run_together(text) {
        Kind::WORD | Kind::SLIP
    } else if is_measure(text) {
        Kind::WORD
    } else if is_slip(text) {
        Kind::MARKS | Kind::SLIP
    } else if is_word(text) || starts_with_prompt(text) {
        Kind::WORD
    } else {
        Kind::MARKS
    }
}

/// The value of `3`, or of NumPy's `3.`, `3.0` and `np.int64(3)`.
fn number(text: &str) -> Option<usize> {
    if let Ok(plain) = text.parse() {
        return Some(plain);
    }
    let whole = text.strip_suffix(".0").or(text.strip_suffix('.'));
    let wrapped = || text.strip_suffix(')')?.split('(').nth(1);
    whole.or_else(wrapped).unwrap_or(text).parse().ok()
}

/// Whether the text is two or more bits, such as `0100`.
fn is_bits(text: &str) -> bool {
    text.len() > 1 && text.chars().all(|c| c == '0' || c == '1')
}

/// Whether the text stands for a row with no queen, as the `-1` of `[1, 3, -1, -1]` does.
fn is_unset(text: &str) -> bool {
    text.strip_prefix('-').is_some_and(is_digits)
        || is_one_of(text, &["none", "null", "nil", "nan", "undefined"])
}

/// Whether the text is a square such as `c4`. A square past file `az` or rank 9,999 counts only if
/// the given size holds it. Otherwise `hw3` and `s1234567` would be squares.
fn is_square(text: &str, size: Option<usize>) -> bool {
    const FILE_AZ: usize = 52;
    const FIRST_FAR_RANK: usize = 10_000;
    algebraic_square(text).is_some_and(|(file, rank)| {
        (file <= FILE_AZ && rank < FIRST_FAR_RANK) || size.is_some_and(|n| file.max(rank) <= n)
    })
}

/// Whether the text could be two columns with a wrong key between them, as in `1w0`.
fn is_slip(text: &str) -> bool {
    text.starts_with(is_digit) && text.ends_with(is_digit)
}

/// Whether the text is two digits with one character between them. `1.3` may be a mistyped `1,3`.
fn is_two_columns_run_together(text: &str) -> bool {
    matches!(text.as_bytes(), [b'0'..=b'9', _, b'0'..=b'9'])
}

/// Whether the text is a word, such as `Solution`. A word has two letters in a row, or one letter
/// of a script without capitals, such as Chinese. Cells are not words, so `QX`, `EEQE` and `true`
/// do not count.
fn is_word(text: &str) -> bool {
    let has_no_case = |c: char| !c.is_lowercase() && !c.is_uppercase();
    let is_no_cell = |c: char| !"QqXxOo".contains(c);
    let is_word = |letters: &str| {
        letters.contains(has_no_case)
            || (letters.chars().count() > 1 && letters.contains(is_no_cell))
    };
    let is_cells =
        is_boolean(text) || (text.chars().count() >= SHORTEST_LIKELY_ROW && is_packed_row(text));
    !is_cells && text.split(|c: char| !c.is_alphabetic()).any(is_word)
}

/// Whether the text starts with a one-letter prompt. Examples are `n?`, and `n?246135`, where the
/// first board follows at once. An `x` can also be a queen. So `x?` is a prompt only if it stands
/// alone or a number follows, and `x?..` is a damaged row.
fn starts_with_prompt(text: &str) -> bool {
    match text.split_once(['?', '>']) {
        Some(("n" | "N" | "nxn" | "NxN", _)) => true,
        Some(("x" | "X", rest)) => rest.is_empty() || rest.contains(is_high_digit),
        _ => false,
    }
}

/// Whether the text is a fraction, a time, a date or a size.
fn is_measure(text: &str) -> bool {
    text.starts_with(is_digit) && (is_fraction(text) || is_time_or_date(text) || is_size(text))
}

/// `0.25`, `0.25s` or `2e-05`.
fn is_fraction(text: &str) -> bool {
    !is_digits(text) && text.trim_end_matches(['s', '%']).parse::<f64>().is_ok()
}

/// `10:20:30` or `2026-01-02`.
fn is_time_or_date(text: &str) -> bool {
    let is_year = |part: &str| matches!(part.as_bytes(), [b'2', b'0', _, _]);
    text.contains(':') || text.split(['-', '/', '.']).any(is_year)
}

/// `8x8`, or MiniZinc's `1..8`.
fn is_size(text: &str) -> bool {
    let n_after = |mark: &str| text.split_once(mark)?.1.parse::<u32>().ok();
    let mut sizes = ["x", "×", ".."].into_iter().filter_map(n_after);
    sizes.any(|n| n as usize >= SMALLEST_SOLVABLE_N)
}

#[cfg(test)]
mod tests {
    use crate::notation::read::testing::assert_text_rule;

    #[test]
    fn each_rule_takes_its_atom() {
        assert_text_rule(|text| super::number(text) == Some(3), "np.int64(3)", "3.5");
        assert_text_rule(super::is_bits, "0100", "0200");
        assert_text_rule(super::is_unset, "-1", "-");
        assert_text_rule(|text| super::is_square(text, None), "c4", "hw3");
        assert_text_rule(super::is_slip, "1w0", "1st");
        assert_text_rule(super::is_two_columns_run_together, "1.3", "0.25");
        assert_text_rule(super::is_word, "Solution", "EEQE");
        assert_text_rule(super::starts_with_prompt, "n?246135", "x?..");
        assert_text_rule(super::is_fraction, "0.25s", "25");
        assert_text_rule(super::is_time_or_date, "2026-01-02", "2-0-3-1");
        assert_text_rule(super::is_size, "8x8", "0x0");
    }
}
