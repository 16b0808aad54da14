//! Tests on the characters of one atom. None of them looks at the text around the atom.

use crate::notation::read::thresholds::{SHORTEST_PACKED_LIST, SMALLEST_N_KNOWN_BY_SHAPE};

pub const QUEENS: [char; 6] = ['Q', 'q', '♛', '♕', 'X', 'x'];
/// The usual marks for an empty square. The last is what `·` becomes if it was saved in an older
/// encoding.
pub const EMPTIES: [char; 8] = ['.', '*', '-', '_', '·', '⋅', '•', '\u{fffd}'];

/// The largest board on which every column is one digit.
const LARGEST_PACKED: usize = 10;
const LETTERS: usize = 26;
const LONGEST_FILE_NAME: usize = 4;

pub fn is_one_of(text: &str, words: &[&str]) -> bool {
    words.iter().any(|word| word.eq_ignore_ascii_case(text))
}

pub fn is_digit(c: char) -> bool {
    c.is_ascii_digit()
}

/// Whether this is a digit from 2 to 9, which no matrix has.
pub fn is_high_digit(c: char) -> bool {
    ('2'..='9').contains(&c)
}

pub fn is_digits(text: &str) -> bool {
    !text.is_empty() && text.chars().all(is_digit)
}

/// `True`, as a cell of Python's `[False, True, False, False]`.
pub fn is_boolean(text: &str) -> bool {
    is_one_of(text, &["true", "false"])
}

/// Whether all the characters, or all but one, are the same, as in `..Q.`.
pub fn is_packed_row(text: &str) -> bool {
    let others = |background: char| text.chars().filter(|&c| c != background).count();
    // The repeated mark is the first character, or the second if the row starts with its queen.
    text.chars()
        .take(2)
        .any(|background| others(background) <= 1)
}

/// Whether the text could be a packed list, as `1302` could. `1972` could not, because 9 and 7 are
/// off a 4×4 board.
pub fn is_packed_list(text: &str, size: Option<usize>) -> bool {
    let n = text.len();
    (SHORTEST_PACKED_LIST..=LARGEST_PACKED).contains(&n)
        && size.is_none_or(|size| size == n)
        && digits(text).filter(|&digit| digit <= n).count() == n
}

pub fn digits(text: &str) -> impl Iterator<Item = usize> {
    let digits = text.bytes().filter(u8::is_ascii_digit);
    digits.map(|digit| usize::from(digit - b'0'))
}

/// The `<1>` that starts `<1>2 4 1 3`.
#[inline]
pub fn angled_ordinal(text: &str) -> Option<&str> {
    let number = text.strip_prefix('<')?;
    let after_number = number.trim_start_matches(is_digit);
    let rest = after_number.strip_prefix('>')?;
    (after_number.len() < number.len()).then(|| &text[..text.len() - rest.len()])
}

/// 1 for `a` or `A`.
pub fn place_in_alphabet(letter: u8) -> usize {
    usize::from(letter.to_ascii_lowercase() - b'a') + 1
}

/// The file and the rank of a square such as `c4` or `Qc4`. Both count from 1, so `c4` gives (3,
/// 4). The files past z are `aa`, `ab` and so on.
pub fn algebraic_square(text: &str) -> Option<(usize, usize)> {
    let after_piece = text.strip_prefix(['Q', '♛', '♕']);
    let text = after_piece.filter(|rest| !is_digits(rest)).unwrap_or(text);
    let (letters, rank) = text.split_at(text.find(|c: char| !c.is_ascii_alphabetic())?);
    // `Q000` is a packed row.
    if !(1..=LONGEST_FILE_NAME).contains(&letters.len()) || rank.starts_with(['0', '+']) {
        return None;
    }
    let places = letters.bytes().map(place_in_alphabet);
    let file = places.fold(0, |file, place| LETTERS * file + place);
    Some((file, rank.parse().ok()?))
}

/// Whether the text looks like FEN, as `1Q2/3Q/Q3/2Q1` and the empty board `4/4/4/4` do. Damaged
/// FEN counts too, so that it is refused and not skipped. A date such as `1/2/2026` does not count.
pub fn is_fen(text: &str) -> bool {
    let n = text.split('/').count();
    let is_rank = |rank: &&str| {
        rank.chars()
            .all(|c| is_digit(c) || "KQRBNPkqrbnp".contains(c))
    };
    let is_mostly_ranks = text.split('/').filter(is_rank).count() >= n.div_ceil(2).max(2);
    let has_queens = text.contains(['Q', 'q']) && text.contains(is_digit);
    let is_empty_board =
        n >= SMALLEST_N_KNOWN_BY_SHAPE && text.split('/').all(|rank| rank.parse() == Ok(n));
    is_mostly_ranks && (has_queens || is_empty_board)
}

#[cfg(test)]
mod tests {
    use super::{algebraic_square, is_boolean, is_fen, is_packed_row};
    use crate::notation::read::testing::assert_text_rule;

    #[test]
    fn each_rule_takes_its_atom() {
        assert_text_rule(is_boolean, "True", "Tree");
        assert_text_rule(|text| super::is_packed_list(text, None), "1302", "1972");
        assert_text_rule(|text| super::is_packed_list(text, Some(4)), "1302", "02413");
        assert_text_rule(is_packed_row, "..Q.", ".QQ.");
        assert_text_rule(is_fen, "1Q2/3Q/Q3/2Q1", "1/2/2026");
        assert_text_rule(is_fen, "4/4/4/4", "2/2");
    }

    #[test]
    fn squares_count_from_1() {
        let read = ["c4", "Qc4", "ab7", "Q000"].map(algebraic_square);
        assert_eq!(read, [Some((3, 4)), Some((3, 4)), Some((28, 7)), None]);
    }
}
