//! Decides what a group means. It may be a row, some pairs, an empty collection of boards, or only
//! a remark.

use super::label::is_board_label;
use super::lookalike::is_content;
use super::pairs;
use super::row::{Form, Row};
use super::words::{BOARD, mentions};
use crate::notation::read::scan::kind::Kind;
use crate::notation::read::scan::token::{Token, Tokens};
use crate::notation::read::thresholds::{SHORTEST_POSSIBLE_LIST, SHORTEST_POSSIBLE_ROW};

const COLLECTIONS: [&str; 6] = ["list", "set", "vec", "seq", "array", "placement"];

pub enum Meaning<'a> {
    /// One row, such as `[1, 3, 0, 2]`.
    Row(Row<'a>),
    /// Several pairs, such as `{0: 1, 1: 3, 2: 0}`.
    Pairs(Vec<Row<'a>>),
    /// An empty collection of boards, such as `solutions = []` or `Set()`.
    NoBoards,
    /// Empty brackets that say nothing about boards, as in `main()`.
    Nothing,
    /// A remark such as `(8 steps)`, or the index in `q[0]`. It becomes part of the label of
    /// whatever follows it.
    Remark,
}

pub struct Group<'t, 'a> {
    /// The tokens before the group. The name of a collection, such as `List`, is not among them.
    label: &'t [Token<'a>],
    /// The word that touches the opening bracket, such as the `Vector` of `Vector(…)`. It may be
    /// empty.
    name: &'a str,
    is_collection: bool,
    opener: Token<'a>,
    inside: &'t [Token<'a>],
    /// The number of atoms inside.
    width: usize,
    /// The token after the closing bracket.
    next: Option<&'t Token<'a>>,
}

impl<'t, 'a> Group<'t, 'a> {
    pub fn new(
        before: &'t [Token<'a>],
        group: &'t [Token<'a>],
        next: Option<&'t Token<'a>>,
    ) -> Self {
        let (opener, inside) = (group[0], &group[1..group.len() - 1]);
        let name = match before.last() {
            Some(last) if last.is(Kind::WORD) && last.end() == opener.x => last.text,
            _ => "",
        };
        let lower_case = name.to_lowercase();
        let is_collection = COLLECTIONS.iter().any(|kind| lower_case.contains(kind));
        let label = &before[..before.len() - usize::from(is_collection)];
        let width = inside.count(Kind::ATOM);
        Self {
            label,
            name,
            is_collection,
            opener,
            inside,
            width,
            next,
        }
    }

    /// What the group means. `around` is the outer bracket that its line is in.
    pub fn meaning(&self, around: Option<&str>) -> Meaning<'a> {
        if let Some(pairs) = pairs::find(self.inside) {
            Meaning::Pairs(pairs)
        } else if self.width == 0 && !self.is_index() {
            self.meaning_of_empty(around)
        } else if self.is_row() {
            Meaning::Row(self.row(if self.is_scala_list() {
                Form::Scala
            } else {
                Form::Bracketed
            }))
        } else {
            Meaning::Remark
        }
    }

    fn is_row(&self) -> bool {
        if self.is_size_of_board() {
            return false;
        }
        let is_list = self.is_value() || self.is_list_among_words();
        (is_list && !self.is_index())
            || (!self.is_short_remark() && is_content(self.inside))
            || self.is_smallest_solution()
    }

    /// What empty brackets mean. They are a row with no columns in `[[]]`, in `Solution 3: []`, and
    /// alone on a line. They say that there are no boards in `solutions = []`.
    fn meaning_of_empty(&self, around: Option<&str>) -> Meaning<'a> {
        let in_list = around.is_some_and(|opener| opener != "{");
        let stands_alone = !self.follows_words() && (in_list || self.name.is_empty());
        if is_board_label(self.label) || stands_alone {
            Meaning::Row(self.row(if in_list { Form::Bracketed } else { Form::Bare }))
        } else if self.name.is_empty() || self.is_collection {
            Meaning::NoBoards
        } else {
            Meaning::Nothing
        }
    }

    fn row(&self, form: Form) -> Row<'a> {
        let mut row = Row::new(form, self.inside);
        row.is_round = self.is_round();
        row.on_line(self.inside.first().unwrap_or(&self.opener).line)
    }

    /// Whether the group is Scala's `List(2, 0, 3, 1)`. A prompt may touch the name, as in
    /// `n?List(2, 0, 3, 1)`.
    fn is_scala_list(&self) -> bool {
        let before = self.name.strip_suffix("List");
        before.is_some_and(|prompt| prompt.is_empty() || prompt.ends_with(['?', '>']))
    }

    /// Whether the group is in round brackets without a collection's name. `(1, 3)` is, but
    /// `List(1, 3)` is not.
    fn is_round(&self) -> bool {
        self.opener.text == "(" && !self.is_collection
    }

    fn follows_words(&self) -> bool {
        let is_word =
            |token: &Token| token.is(Kind::WORD) || token.text.contains(char::is_alphabetic);
        self.label.iter().any(is_word)
    }

    /// Whether the group is an index or an ordinal for what follows it. Examples are the `[0]` of
    /// `q[0] = 5`, R's `[1]` in `[1] 2 4 1 3`, and the `(1)` of `(1) [1, 3, 0, 2]`.
    fn is_index(&self) -> bool {
        let Some(next) = self.next else {
            return false;
        };
        let leads_group =
            next.is(Kind::OPEN) && (self.is_round() || !self.inside.has(Kind::NUMBER));
        let leads_text = next.is(Kind::ATOM | Kind::QUOTE) && next.text != ".";
        next.is(Kind::COLON) || (self.width == 1 && (leads_group || leads_text))
    }

    /// Whether the group is printed as a value. A value stands alone as `[1, 3]`, is assigned as in
    /// `Qs = [1, 3]`, or is a collection such as `Vector(1, 3)`. Round brackets after an ordinary
    /// label, as in `shape: (4, 4)`, do not count.
    fn is_value(&self) -> bool {
        let is_assigned = self.label.last().is_some_and(|last| last.is(Kind::COLON))
            && (!self.is_round() || is_board_label(self.label));
        !self.inside.has(Kind::WORD | Kind::COLON)
            && (is_assigned || self.is_collection || !self.follows_words())
    }

    /// Whether the group is a list in a sentence, as in `Found [1, 3]`. Round brackets must hold
    /// at least three items, because two are more likely a square or the shape of an array.
    fn is_list_among_words(&self) -> bool {
        let shortest = if self.is_round() {
            SHORTEST_POSSIBLE_LIST
        } else {
            2
        };
        let mut fields = self.inside.split(|token| token.text == ",");
        self.width >= shortest
            && fields.all(|field| field.count(Kind::ATOM) <= 1)
            && !self.inside.has_only(Kind::WORD)
    }

    /// Whether the group is the size in a prompt, as in `Enter the size of the board (n x n):`. The
    /// row in `Row 1: (o x o)` does not count.
    fn is_size_of_board(&self) -> bool {
        const ATOMS_OF_A_SIZE: usize = ["n", "x", "n"].len();
        let is_size = || {
            let text = self.inside.joined();
            text.split_once(['x', 'X', '×', '*'])
                .is_some_and(|(rows, columns)| {
                    rows == columns && rows.len() == 1 && rows.starts_with(char::is_alphanumeric)
                })
        };
        let is_assigned = self.label.last().is_some_and(|last| last.is(Kind::COLON));
        self.width <= ATOMS_OF_A_SIZE && self.follows_words() && !is_assigned && is_size()
    }

    /// Whether the group is too short to be a row in a sentence, as the `(0, 1)` of
    /// `Placing (0, 1)` is.
    fn is_short_remark(&self) -> bool {
        self.width < SHORTEST_POSSIBLE_LIST && (self.is_round() || self.is_index())
    }

    /// Whether the group is the solution for n = 1, as in `Smallest case gives [0]`. In the title
    /// `Solution [0]`, the group is an ordinal.
    fn is_smallest_solution(&self) -> bool {
        !self.is_round()
            && self.next.is_none()
            && self.name.is_empty()
            && self.inside.joined() == "0"
            && !mentions(self.label, BOARD)
    }
}

/// Whether the brackets of a line hold single cells, as in `[Q][ ][ ]` or `. [Q] .`. The lists
/// `[1], [0]` do not count.
pub fn are_bracketed_cells(line: &[Token]) -> bool {
    let Some(first) = line.place_of(Kind::OPEN) else {
        return false;
    };
    let is_among_marks =
        || line.count(Kind::MARKS) >= SHORTEST_POSSIBLE_ROW && !line.has(Kind::WORD);
    let holds_one_cell = |after_opener: &[Token]| {
        let end = after_opener
            .place_of(Kind::CLOSE)
            .unwrap_or(after_opener.len());
        after_opener[..end]
            .atoms()
            .map(|atom| atom.length())
            .sum::<usize>()
            <= 1
    };
    let is_listed =
        |pair: &[Token]| pair.starts_as(&[Kind::CLOSE, Kind::SEPARATOR]) && pair[1].text != "\t";
    (line.count(Kind::OPEN) > 1 || is_among_marks())
        && !line[first..].has(Kind::WORD | Kind::COLON)
        && line[first + 1..]
            .split(|token| token.is(Kind::OPEN))
            .all(holds_one_cell)
        && !line.windows(2).any(is_listed)
}

pub fn unbracket_cells(line: &mut Vec<Token>) {
    for at in 0..line.len() {
        if line[at..].starts_as(&[Kind::OPEN, Kind::CLOSE]) {
            line[at].make_empty_cell();
        }
    }
    line.retain(|token| !token.is(Kind::OPEN | Kind::CLOSE) && token.text != ",");
}

#[cfg(test)]
mod tests {
    use super::{Group, Kind, Meaning, Tokens};
    use crate::notation::read::testing::assert_rule;

    /// Runs the rule on the first group of each line.
    #[track_caller]
    fn assert_group_rule(rule: fn(&Group) -> bool, line: &str, near_miss: &str) {
        assert_rule(
            |line| {
                let [open, close] =
                    [Kind::OPEN, Kind::CLOSE].map(|kind| line.place_of(kind).unwrap());
                rule(&Group::new(
                    &line[..open],
                    &line[open..=close],
                    line.get(close + 1),
                ))
            },
            line,
            near_miss,
        );
    }

    #[test]
    fn each_rule_takes_its_line() {
        assert_group_rule(|group| group.is_index(), "[1] 2 4 1 3", "[1] [0]");
        assert_group_rule(|group| group.is_index(), "q[0] = 5", "q = [0].");
        assert_group_rule(|group| group.is_value(), "Qs = [1, 3]", "shape: (4, 4)");
        assert_group_rule(
            |group| group.is_list_among_words(),
            "Found [1, 3]",
            "Found (1, 3)",
        );
        assert_group_rule(
            |group| group.is_short_remark(),
            "Placing (0, 1)",
            "Placing [0, 1]",
        );
        assert_group_rule(
            |group| group.is_smallest_solution(),
            "Smallest case gives [0]",
            "Solution [0]",
        );
        assert_group_rule(
            |group| group.is_size_of_board(),
            "Enter the size of the board (n x n):",
            "Row 1: (o x o)",
        );
        assert_group_rule(
            |group| group.is_scala_list(),
            "n?List(2, 0, 3, 1)",
            "ArrayList(2, 0, 3, 1)",
        );
        assert_rule(super::are_bracketed_cells, "[Q][ ][ ]", "[1], [0]");
    }

    #[test]
    fn an_empty_group_is_a_board_only_where_one_is_expected() {
        assert_group_rule(
            |group| matches!(group.meaning(None), Meaning::Row(_)),
            "Solution 3: []",
            "solutions = []",
        );
        assert_group_rule(
            |group| matches!(group.meaning(None), Meaning::NoBoards),
            "Set()",
            "main()",
        );
    }
}
