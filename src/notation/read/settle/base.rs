//! Decides whether the numbers of a file count from 0 or from 1.

use itertools::Itertools;

use crate::notation::read::fault::unreadable;
use crate::notation::read::forms::draft::Draft;
use crate::notation::read::options::Options;
use crate::notation::read::thresholds::SHORTEST_LIKELY_LIST;
use crate::{Error, Notation, Square};

const LISTS: [Notation; 2] = [Notation::ColumnsFrom0, Notation::ScalaFrom0];

/// The number that the text gives to the first row, and to the first column. Each is 0 or 1.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Base {
    row: usize,
    column: usize,
}

/// The base of a file's lists, and the base of its pairs. A program may count them differently.
#[derive(Clone, Copy, PartialEq, Eq)]
pub struct Bases {
    lists: Base,
    pairs: Base,
}

impl Bases {
    pub fn of<'d, 'a: 'd>(
        drafts: impl Iterator<Item = &'d Draft<'a>> + Clone,
        options: Options,
    ) -> Self {
        let lists = drafts
            .clone()
            .filter(|draft| LISTS.contains(&draft.notation));
        let pairs = drafts.filter(|draft| draft.notation == Notation::PairsFrom0);
        Self {
            // A list has no numbers for its rows.
            lists: Base {
                row: 0,
                ..Base::of(lists, options)
            },
            pairs: Base::of(pairs, options),
        }
    }

    /// The base for this notation. `None` if the notation needs no such decision, as a grid does
    /// not.
    pub fn of_notation(self, notation: Notation) -> Option<Base> {
        match notation {
            Notation::PairsFrom0 => Some(self.pairs),
            _ => LISTS.contains(&notation).then_some(self.lists),
        }
    }
}

impl Base {
    /// The columns count from 1 if none of them is 0, and some row or column is n or more. So
    /// `2 4 1 3` counts from 1, and `2 3 1 3` from 0. The rows are decided in the same way.
    fn of<'d, 'a: 'd>(
        drafts: impl Iterator<Item = &'d Draft<'a>> + Clone,
        options: Options,
    ) -> Self {
        let longest = || drafts.clone().map(|draft| draft.n).max();
        let n = options.size.or_else(longest).unwrap_or(0);
        let squares = || {
            drafts
                .clone()
                .flat_map(|draft| draft.queens.iter().copied())
        };
        // A value above n is off the board with either base. Counting from 1 then keeps the other
        // boards right: in `2 4 1 3 ⏎ 1 3 5 2`, only the 5 is off the board.
        let reaches_n = squares().any(|square| square.row().max(square.column()) >= n);
        let base =
            |lane: fn(Square) -> usize| usize::from(reaches_n && !squares().map(lane).contains(&0));
        Self {
            row: base(Square::row),
            column: base(Square::column),
        }
    }

    /// Whether a square that is written with this base is on the n×n board.
    pub fn is_on_board(self, square: Square, n: usize) -> bool {
        square.row() < n + self.row && square.column() < n + self.column
    }

    /// Changes the draft's queens to count from 0. Returns the notation with its true base, such as
    /// `ColumnsFrom1`.
    pub fn count_from(self, draft: &mut Draft, options: Options) -> Result<Notation, Error> {
        let (line, length, n) = (draft.line, draft.n, options.size.unwrap_or(draft.n));
        if length > n && !options.is_answer && draft.notation != Notation::PairsFrom0 {
            let cause = format!("this list has {length} columns, but the size given is {n}");
            return Err(unreadable(line, cause));
        }
        for queen in &mut draft.queens {
            for (lane, value, base) in [
                ("column", queen.column(), self.column),
                ("row", queen.row(), self.row),
            ] {
                let hint = match options.size {
                    _ if value - base < n => continue,
                    _ if is_run_together(value, length, n) => {
                        "; part the columns with spaces or commas"
                    }
                    _ if options.is_answer => continue,
                    None => "; for a partial board, give the size",
                    Some(_) => "",
                };
                let cause =
                    format!("{lane} {value} is off the {n}×{n} board, counting from {base}{hint}");
                return Err(unreadable(line, cause));
            }
            *queen = Square::new(queen.row() - self.row, queen.column() - self.column);
        }
        Ok(match (draft.notation, self.column) {
            (Notation::ColumnsFrom0, 1) => Notation::ColumnsFrom1,
            (Notation::ScalaFrom0, 1) => Notation::ScalaFrom1,
            (Notation::PairsFrom0, 1) => Notation::PairsFrom1,
            (notation, _) => notation,
        })
    }
}

/// Whether a huge value in a very short list, as in `[1302]`, is unlikely to be one column. It is
/// more likely a year, or several columns with no separator.
fn is_run_together(value: usize, length: usize, n: usize) -> bool {
    const TIMES_TOO_LARGE: usize = 100;
    const LARGEST_DIGIT: usize = 9;
    length < n.clamp(2, SHORTEST_LIKELY_LIST) && value / TIMES_TOO_LARGE > n.max(LARGEST_DIGIT)
}

#[cfg(test)]
mod tests {
    use super::{Base, is_run_together};
    use crate::notation::read::testing::{BOARDS, drafts};

    #[test]
    fn numbers_count_from_1_if_they_reach_n_without_a_0() {
        let base = |text| Base::of(drafts(text, BOARDS).0.iter(), BOARDS);
        assert_eq!(base("2 4 1 3"), Base { row: 0, column: 1 });
        assert_eq!(base("2 3 1 3"), Base { row: 0, column: 0 });
        assert_eq!(base("2 4 1 3\n2 0 3 1"), Base { row: 0, column: 0 });
        assert_eq!(base("(1,1) (2,3) (3,0) (4,2)"), Base { row: 1, column: 0 });
    }

    #[test]
    fn only_a_short_list_runs_columns_together() {
        assert!(is_run_together(1302, 1, 4) && !is_run_together(1302, 4, 4));
    }
}
