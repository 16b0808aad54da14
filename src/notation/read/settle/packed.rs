//! Column lists with nothing between their digits.

use std::ops::RangeInclusive;

use crate::notation::read::forms::draft::{Doubt, Draft};
use crate::notation::read::options::Options;
use crate::notation::read::scan::spelling::USUAL_N;

/// The sizes for which every column is one digit.
const SIZES: RangeInclusive<usize> = USUAL_N..=10;

/// Numbers are packed lists only in a file that has no other boards.
pub fn unpack(drafts: &mut [Draft], options: Options) {
    if drafts.iter().any(|draft| draft.doubt.is_none()) {
        return;
    }
    for draft in drafts {
        if let Some(Doubt::Number(text)) = draft.doubt
            && is_packed_list(text, options.size)
        {
            *draft = Draft::of_columns(draft.line, digits(text));
        }
    }
}

/// `1302`, but not `1972`, whose digits are off the board.
fn is_packed_list(text: &str, size: Option<usize>) -> bool {
    let n = text.len();
    SIZES.contains(&n)
        && size.is_none_or(|size| size == n)
        && digits(text).filter(|&digit| digit <= n).count() == n
}

fn digits(text: &str) -> impl Iterator<Item = usize> {
    let digits = text.bytes().filter(u8::is_ascii_digit);
    digits.map(|digit| usize::from(digit - b'0'))
}

#[cfg(test)]
mod tests {
    use crate::notation::read::testing::assert_text_rule;

    #[test]
    fn a_packed_list_fits_its_board() {
        assert_text_rule(|text| super::is_packed_list(text, None), "1302", "1972");
        assert_text_rule(|text| super::is_packed_list(text, Some(4)), "1302", "02413");
    }
}
