//! What text among words could be. A damaged board must still look like a board.

use itertools::Itertools;

use crate::notation::read::scan::token::*;

const COLUMN: Kinds = ZERO | ONE | SMALL | SQUARE | SLIP | UNSET;

pub const BOARD: &str = "solution board answer sol";
pub const PLACE: &str = "row col column rank queen";
pub const SEARCH: &str = "try trying place placing placed put remove removing removed undo backtrack \
    backtracking checking testing reject rejected conflict attacks attacked safe unsafe move moving";
pub const STATISTIC: &str = "solution solutions queens size count total time ms seconds step steps \
    nodes calls test case run level depth attempt iteration generation conflicts found thread worker";

pub fn mentions(tokens: &[Token], words: &str) -> bool {
    let is_one = |piece: &str| is_one_of(piece, words);
    atoms(tokens)
        .any(|atom| atom.is(WORD) && atom.text.split(|c: char| !c.is_alphabetic()).any(is_one))
}

/// The numbers of solutions from n = 0, as OEIS A000170 has them.
pub const COUNTS: [usize; 14] = [1, 1, 0, 0, 2, 10, 4, 40, 92, 352, 724, 2680, 14200, 73712];

/// Whether the line starts with an n and its number of solutions.
pub fn is_count(tokens: &[Token]) -> bool {
    let is_entry = |(n, count): (Token, Token)| {
        n.is(NUMBER)
            && COUNTS.get(n.value).map_or(count.is(LARGE), |&known| {
                count.is(NUMBER) && count.value == known
            })
    };
    atoms(tokens).next_tuple().is_some_and(is_entry)
}

pub fn says_error(tokens: &[Token]) -> bool {
    let is_thrown =
        |token: &Token| token.text.ends_with("Error") || token.text.ends_with("Exception");
    mentions(
        tokens,
        "error exception traceback panicked fault denied usage invalid file timeout killed todo",
    ) || tokens.iter().any(is_thrown)
}

/// `No solution`, `Solution does not exist`, `0 solutions`, `Total: 0` or `None`.
pub fn says_none(tokens: &[Token]) -> bool {
    let says = |words: &str| mentions(tokens, words);
    let denies = |(first, second): (Token, Token)| {
        (first.text == "0" || mentions(&[first], "no zero"))
            && mentions(
                &[second],
                "solution solutions boards answers ways valid possible distinct",
            )
    };
    let ends_in_zero = atoms(tokens)
        .rfind(|atom| atom.is(NUMBER))
        .is_some_and(|last| last.is(ZERO));
    atoms(tokens).tuple_windows().any(denies)
        || says("unsatisfiable unsat unsolvable impossible infeasible")
        || (says("solution solutions")
            && says("not doesn none")
            && says("exist exists possible found"))
        || (ends_in_zero
            && says("solutions total count found")
            && !says("time ms seconds solution"))
        || matches!(tokens, [only] if is_one_of(only.text, "none null nil false false. nothing"))
}

/// Whether skipping this could lose a board, whole or damaged.
pub fn could_be_board(tokens: &[Token]) -> bool {
    let streaks =
        |kinds: Kinds| tokens.split(move |token| token.is(ATOM | COLON) && !token.is(kinds));
    let are_columns = |streak: &[Token]| count(streak, ATOM) > 4 || count(streak, COLUMN) > 2;
    let is_row = |cells: String| {
        cells.chars().count() > 2 && cells.contains(QUEENS) && cells.contains(EMPTIES)
    };
    let is_cells = |atom: &Token| {
        !atom.text.contains(|c: char| {
            c == '/' || (c.is_alphanumeric() && c != '0' && !QUEENS.contains(&c))
        })
    };
    let start = streaks(ATOM).next().unwrap_or(tokens);
    let (columns, head) = (count(start, COLUMN), atoms(start).take(2).collect_vec());
    let is_mostly =
        (columns > 1 && 4 * columns >= 3 * count(start, ATOM)) || count(start, SQUARE) > 2;
    let starts_as_list = count(&head, COLUMN) == 2 || (starts(&head, &[COLUMN]) && is_mostly);
    let unquoted = tokens
        .iter()
        .filter(|token| !token.is(QUOTE))
        .tuple_windows();
    let keyed =
        unquoted.filter(|(key, colon, value)| key.is(MARKS) && colon.is(COLON) && value.is(COLUMN));
    let is_timing = is_count(tokens)
        && count(tokens, NUMBER) < 4
        && atoms(tokens).any(|atom| atom.text.contains('.'));
    ((starts_as_list || streaks(COLUMN | LARGE).any(are_columns)) && !is_timing)
        || streaks(MARKS | ZERO | PACKED)
            .flat_map(|marks| marks.split(|atom| !is_cells(atom)))
            .map(joined)
            .any(is_row)
        || has(tokens, LONG)
        || keyed.count() > 3
}

/// Whether all that follows a label is a board or a row: `0 1`, `2 0 oops 1`, `2-0-3-1`, `Q000` or
/// `o o @ o`. Not `1 of 2`, `4 x 4` or `0.01`.
pub fn is_content(rest: &[Token]) -> bool {
    let (width, cells) = (count(rest, ATOM), joined(rest));
    let is_number = width == 1 && has(rest, NUMBER) && !cells.starts_with('0');
    let is_row = cells.chars().count() > 2
        && is_packed_row(&cells)
        && cells.matches(|c| ('1'..='9').contains(&c)).count() < 2;
    let is_joined = width == 1
        && has(rest, MARKS)
        && cells
            .split(|c| !is_digit(c))
            .filter(|part| is_digits(part))
            .count()
            > 3;
    let are_bits =
        width > 2 && atoms(rest).all(|atom| atom.is(PACKED) || is_one_of(atom.text, "true false"));
    could_be_board(rest) || (is_row && !is_number && !has(rest, WORD)) || is_joined || are_bits
}
