//! Recognises what a program prints on its way to an answer: the board before the search, and the
//! steps of the search.

use itertools::Itertools;

use super::base::Bases;
use crate::notation::read::forms::draft::Draft;
use crate::{Notation, Square};

/// The position of the array as it was before the search, such as `[0, 0, 0, 0]`. It is a list of
/// one repeated number, and no full board comes before it.
pub fn start_list(drafts: &[Draft], n: usize) -> Option<usize> {
    let (at, first) = drafts
        .iter()
        .find_position(|draft| draft.queens.len() >= n)?;
    let is_list = matches!(
        first.notation,
        Notation::ColumnsFrom0 | Notation::ScalaFrom0
    );
    (is_list && n > 1 && first.columns().all_equal()).then_some(at)
}

/// Whether the draft could be a step of a right search, as `[1, 3]` could for n = 4. It has too few
/// queens, but none is attacked or off the board.
pub fn is_unfinished(draft: &Draft, n: usize, bases: Bases) -> bool {
    let base = bases.of_notation(draft.notation).unwrap_or_default();
    let queens = || draft.queens.iter().copied();
    let lanes: [fn(Square) -> usize; 4] = [
        Square::row,
        Square::column,
        |queen| queen.row() + queen.column(),
        |queen| queen.row().wrapping_sub(queen.column()),
    ];
    draft.queens.len() < n
        && queens().all(|queen| base.is_on_board(queen, n))
        && lanes.iter().all(|lane| queens().map(lane).all_unique())
}

#[cfg(test)]
mod tests {
    use super::{Bases, is_unfinished, start_list};
    use crate::notation::read::testing::{answer, assert_text_rule, drafts};

    #[test]
    fn each_rule_takes_its_line() {
        let has_start = |text: &str| start_list(&drafts(text, answer(4)).0, 4).is_some();
        assert_text_rule(has_start, "[0, 0, 0, 0]\n1 3 0 2", "1 3 0 2\n[0, 0, 0, 0]");
        assert_text_rule(has_start, "[2, 2, 2, 2]", "[2, 2, 2, 3]");
        let is_a_step = |text: &str| {
            let drafts = drafts(text, answer(4)).0;
            is_unfinished(&drafts[0], 4, Bases::of(drafts.iter(), answer(4)))
        };
        assert_text_rule(is_a_step, "[1, 3]", "[3, 2]");
        assert_text_rule(is_a_step, "[2, 4]\n2 4 1 3", "[2, 4]\n1 3 0 2");
    }
}
