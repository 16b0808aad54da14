//! Decides which doubtful drafts are boards, from the other boards of the file. For example, a lone
//! `2` is skipped after two boards, because it is their count. A lone `3` there is refused.

use crate::notation::read::fault::{quoted, unreadable};
use crate::notation::read::forms::draft::{Doubt, Draft};
use crate::notation::read::lines::titles::Titles;
use crate::notation::read::options::Options;
use crate::{Error, Notation, Square};

/// What happens to one draft.
#[derive(Debug, PartialEq)]
enum Fate {
    Board,
    Skipped,
    /// The draft is skipped, and it says that there is no solution.
    SaysNone,
    Refused(String),
}

/// What the whole file holds, and what has been decided so far.
struct File<'a> {
    options: Options,
    /// The given size. Without one, the size of the first board that is in no doubt, or else 0.
    n: usize,
    /// The number of drafts that are in no doubt.
    boards: usize,
    /// How many of `boards` are grids.
    grids: usize,
    /// This field and the next three count the drafts whose `Doubt` is `Number`, `Index`, `Empty`
    /// and `Heading`.
    numbers: usize,
    indices: usize,
    empties: usize,
    headings: usize,

    /// How many drafts have been kept as boards so far.
    kept: usize,
    /// The doubt of the draft before the current one.
    previous: Option<Doubt<'a>>,
    says_none: bool,
}

pub fn settle(drafts: &mut Vec<Draft>, titles: &mut Titles, options: Options) -> Result<(), Error> {
    let mut file = File::of(drafts, titles, options);
    let mut are_boards = Vec::with_capacity(drafts.len());
    for draft in drafts.iter_mut() {
        let fate = file.fate(draft);
        are_boards.push(fate == Fate::Board);
        match fate {
            Fate::Board => file.kept += 1,
            Fate::Skipped => titles.set_aside.push(draft.line),
            Fate::SaysNone => file.says_none = true,
            Fate::Refused(cause) => return Err(unreadable(draft.line, cause)),
        }
        file.previous = draft.doubt;
        // A lone 1 is the matrix for n = 1.
        if draft.doubt == Some(Doubt::Number("1")) && options.size.is_none() {
            *draft = Draft::new(draft.line, Notation::Grid, 1, vec![Square::new(0, 0)]);
        }
    }
    let mut are_boards = are_boards.into_iter();
    drafts.retain(|_| are_boards.next() == Some(true));
    titles.say_none = file.says_none;
    Ok(())
}

impl<'a> File<'a> {
    fn of(drafts: &[Draft<'a>], titles: &Titles, options: Options) -> Self {
        let boards = || drafts.iter().filter(|draft| draft.doubt.is_none());
        let doubts = || drafts.iter().filter_map(|draft| draft.doubt);
        let count = |wanted: Doubt| doubts().filter(|&doubt| doubt == wanted).count();
        Self {
            options,
            n: options
                .size
                .or(boards().next().map(|board| board.n))
                .unwrap_or(0),
            boards: boards().count(),
            grids: boards()
                .filter(|board| board.notation == Notation::Grid)
                .count(),
            numbers: doubts()
                .filter(|doubt| matches!(doubt, Doubt::Number(_)))
                .count(),
            indices: count(Doubt::Index),
            empties: count(Doubt::Empty),
            headings: count(Doubt::Heading),
            kept: 0,
            previous: None,
            says_none: titles.say_none,
        }
    }

    fn fate(&self, draft: &Draft) -> Fate {
        let value = draft.columns().next().unwrap_or(0);
        match draft.doubt {
            None if self.is_size_and_count(draft) => Fate::Skipped,
            Some(Doubt::Speck) if self.boards > 0 || self.says_none => Fate::Skipped,
            Some(Doubt::Index) if self.has_larger_boards() && self.is_ordinal(value) => {
                Fate::Skipped
            }
            Some(Doubt::Heading) => self.fate_of_heading(),
            Some(Doubt::Empty) => self.fate_of_empty(),
            Some(Doubt::Number(text)) => self.fate_of_number(text, value),
            _ => Fate::Board,
        }
    }

    /// A heading is skipped, unless an answer has it above only some of its grids. There `0 1 2 3`
    /// could also be the first board of a program that tests no diagonals.
    fn fate_of_heading(&self) -> Fate {
        if self.options.is_answer && self.headings < self.grids {
            let cause = "this could be a heading or a board; give every grid a heading, or none";
            return Fate::Refused(cause.to_owned());
        }
        Fate::Skipped
    }

    fn fate_of_empty(&self) -> Fate {
        let Options {
            is_answer, size, ..
        } = self.options;
        match self.boards {
            // `[] ⏎ []` is two wrong boards, from a program that saves its list without a copy.
            0 if is_answer && self.empties > 1 => Fate::Board,
            0 => Fate::SaysNone,
            // A `[]` before the first board is the answer for a smaller n, which has no solutions.
            _ if !is_answer && self.kept == 0 => Fate::SaysNone,
            _ if size.is_some() => Fate::Board,
            _ => Fate::Refused("an empty list stands among the boards".to_owned()),
        }
    }

    fn fate_of_number(&self, text: &str, value: usize) -> Fate {
        let is_repeat = self.previous == Some(Doubt::Number(text));
        let is_explained = value == self.n || self.is_count(value) || self.is_ordinal(value);
        let is_aside = self.has_larger_boards() && is_explained && !is_repeat;
        if text == "0" && (is_aside || self.may_count_no_boards()) {
            Fate::SaysNone
        } else if is_aside {
            Fate::Skipped
        } else if value > 1 && (self.boards > 0 || self.numbers > 1 || self.options.is_answer) {
            let advice = "put a word beside it, as in `Total: 2`, or part the columns with spaces";
            let number = quoted(text);
            Fate::Refused(format!(
                "{number}, a number alone, could be a size, a count or a board; {advice}"
            ))
        } else {
            Fate::Board
        }
    }

    /// Whether the file has boards larger than 1×1. Beside such boards, a single number cannot be a
    /// whole board.
    fn has_larger_boards(&self) -> bool {
        self.boards > 0 && self.n > 1
    }

    /// Whether a list of two numbers is really n and the number of boards. An example is `6 4`,
    /// beside the four boards for n = 6.
    fn is_size_and_count(&self, draft: &Draft) -> bool {
        let is_pair = draft.n == 2 && self.n > draft.n;
        is_pair && self.boards > 1 && draft.columns().eq([self.n, self.boards - 1])
    }

    /// Whether the value is the number of boards, as `92` is after 92 boards. Half that number
    /// counts too, because each board may be printed in two notations.
    fn is_count(&self, value: usize) -> bool {
        // A 0 or a 1 before the first board is more likely an ordinal, or a board.
        [self.boards, self.boards / 2].contains(&value) && (value > 1 || self.kept > 0)
    }

    /// Whether the value numbers the next board, counting from 0 or from 1. So `2` or `[2]` may
    /// stand before the second or the third board. The file must have such a number for every
    /// board.
    fn is_ordinal(&self, value: usize) -> bool {
        self.numbers + self.indices >= self.boards.max(2)
            && [self.kept, self.kept + 1].contains(&value)
    }

    /// Whether a lone `0` may say that there is no solution. Some programs print nothing else if
    /// they find none.
    fn may_count_no_boards(&self) -> bool {
        self.options.is_answer && self.boards == 0 && self.n > 1
    }
}

#[cfg(test)]
mod tests {
    use crate::notation::read::options::Options;
    use crate::notation::read::testing::{BOARDS, answer, drafts};

    /// How many boards are left, or `None` for a refusal.
    fn boards(text: &str, options: Options) -> Option<usize> {
        let (mut drafts, mut titles) = drafts(text, options);
        super::settle(&mut drafts, &mut titles, options).ok()?;
        Some(drafts.len())
    }

    #[test]
    fn a_number_is_skipped_only_if_the_boards_explain_it() {
        for (text, left) in [
            ("4\n1 3 0 2\n2 0 3 1", Some(2)),
            ("1 3 0 2\n2 0 3 1\n2", Some(2)),
            ("1 3 0 2\n2 0 3 1\n3", None),
            ("1\n1 3 0 2\n2\n2 0 3 1\n3\n0 1 2 3", Some(3)),
            ("[1]\n1 3 0 2\n[2]\n2 0 3 1", Some(2)),
            ("[1]\n1 3 0 2\n2 0 3 1", Some(3)),
            ("4 2\n1 3 0 2\n2 0 3 1", Some(2)),
            ("4 3\n1 3 0 2\n2 0 3 1", Some(3)),
            ("0", Some(0)),
            ("1", Some(1)),
        ] {
            assert_eq!(boards(text, answer(4)), left, "{text}");
        }
    }

    #[test]
    fn an_empty_list_is_a_board_only_among_others() {
        assert_eq!(boards("[]", answer(4)), Some(0));
        assert_eq!(boards("[]\n[]", answer(4)), Some(2));
        assert_eq!(boards("[]\n[1, 3, 0, 2]", answer(4)), Some(2));
        assert_eq!(boards("[]\n[1, 3, 0, 2]", BOARDS), Some(1));
        assert_eq!(boards("[1, 3, 0, 2]\n[]", BOARDS), None);
    }

    #[test]
    fn a_speck_is_a_board_only_by_itself() {
        assert_eq!(boards(".", BOARDS), Some(1));
        assert_eq!(boards("1 3 0 2\n\n.", BOARDS), Some(1));
    }

    #[test]
    fn an_answer_heads_every_grid_or_none() {
        let (heading, grid) = ("0 1 2\n", "Q . .\n. . Q\n. Q .\n\n");
        assert_eq!(
            boards(&[heading, grid, heading, grid].concat(), answer(3)),
            Some(2)
        );
        assert_eq!(boards(&[heading, grid, grid].concat(), answer(3)), None);
    }
}
