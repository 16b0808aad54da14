//! Drops echoes. An **echo** is a board that repeats the one just before it in another notation, as
//! a grid does below its list. The two count as one board.

use itertools::Itertools;

use crate::notation::read::Entry;
use crate::notation::read::options::Options;
use crate::notation::read::thresholds::SMALLEST_SOLVABLE_N;
use crate::{Notation, Square};

/// A reflection of an n×n board. It says where each square goes.
type Turn = fn(Square, usize) -> Square;

/// The two ways in which a program's list may differ from its own grid. The list may give the row
/// of each column, which swaps rows and columns. Or it may start at the bottom row.
const TURNS: [Turn; 2] = [
    |square, _| Square::new(square.column(), square.row()),
    |square, n| Square::new(n - 1 - square.row(), square.column()),
];

pub fn drop_echoes(entries: &mut Vec<Entry>, has_words: bool, options: Options) {
    let is_turned = TURNS
        .into_iter()
        .any(|turn| is_every_other_turned(entries, turn));
    if is_turned && !may_be_two_boards(entries, has_words, options) {
        let keeps_second = entries[1].notation == Notation::Grid;
        let one_of = |(first, second): (Entry, Entry)| {
            let (kept, echo) = if keeps_second {
                (second, first)
            } else {
                (first, second)
            };
            Entry {
                second_notation: Some(echo.notation),
                ..kept
            }
        };
        *entries = entries.drain(..).tuples().map(one_of).collect();
    } else {
        drop_exact_echoes(entries);
    }
}

/// Whether every second board is the board before it, reflected by `turn` and in another notation.
/// An example is `0 3 1 4 2` above its reflected grid. All the boards of the file must fit this
/// pattern.
fn is_every_other_turned(entries: &[Entry], turn: Turn) -> bool {
    let is_echo = |(first, second): (&Entry, &Entry)| {
        let turned = first
            .board
            .queens()
            .map(|queen| turn(queen, first.board.n()));
        first.notation != second.notation && turned.sorted().eq(second.board.queens())
    };
    !entries.is_empty() && entries.len().is_multiple_of(2) && entries.iter().tuples().all(is_echo)
}

/// Whether a board and its reflection may be two different boards, when the file has no others. If
/// the file is not an answer, the result is always true.
///
/// In an answer, the result is true only up to n = 4, where the two solutions are reflections of
/// each other. Even there, a shared title makes them one board. An example is
/// `Solution: [1, 3, 0, 2]` with a grid on the next line.
fn may_be_two_boards(entries: &[Entry], has_words: bool, options: Options) -> bool {
    let [first, second] = entries else {
        return false;
    };
    let share_a_title =
        has_words && second.notation == Notation::Grid && second.line == first.line + 1;
    !options.is_answer || (first.board.n() <= SMALLEST_SOLVABLE_N && !share_a_title)
}

/// Drops each echo that has exactly the same squares, such as the grid below `1 3 0 2`. A second
/// copy in the same notation is kept, because that is a duplicate in the answer.
fn drop_exact_echoes(entries: &mut Vec<Entry>) {
    let mut echoed_in: Vec<Notation> = Vec::new();
    entries.dedup_by(|next, kept| {
        let is_echo = next.notation != kept.notation
            && !echoed_in.contains(&next.notation)
            && (&next.board, &next.off_board) == (&kept.board, &kept.off_board);
        if is_echo {
            echoed_in.push(next.notation);
            kept.second_notation.get_or_insert(next.notation);
        } else {
            echoed_in.clear();
        }
        is_echo
    });
}

#[cfg(test)]
mod tests {
    use crate::Board;
    use crate::notation::read::testing::assert_text_rule;

    fn is_one_board(text: &str) -> bool {
        Board::read_answer(text, None).unwrap().entries().len() == 1
    }

    #[test]
    fn each_rule_takes_its_echo() {
        assert_text_rule(
            is_one_board,
            "1 3 0 2\nb4 d3 a2 c1",
            "1 3 0 2\nb4 d3 a2 c1\n1 3 0 2",
        );
        assert_text_rule(
            is_one_board,
            "0 3 1 4 2\na5 c4 e3 b2 d1",
            "0 3 1 4 2\n0 2 4 1 3",
        );
        assert_text_rule(
            is_one_board,
            "Solution: [1, 3, 0, 2]\n..Q.\nQ...\n...Q\n.Q..",
            "[1, 3, 0, 2]\n..Q.\nQ...\n...Q\n.Q..",
        );
    }
}
