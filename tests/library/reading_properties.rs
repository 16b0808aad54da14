use itertools::Itertools;
use proptest::prelude::*;
use proptest::sample::{Index, select};
use queens::{Board, Error, Format, Solution, Square, find_random};

use crate::oracle::{is_solution, seeded};

const TEXT_FORMATS: [Format; 7] = [
    Format::Stars,
    Format::Dots,
    Format::Matrix,
    Format::Columns,
    Format::Json,
    Format::Java,
    Format::Unicode,
];

const FRAGMENTS: [&str; 36] = [
    "Q",
    "X",
    ".",
    "-",
    "#",
    "0",
    "1",
    "3",
    "99999999999999999999",
    " ",
    "\t",
    ",",
    ";",
    "|",
    "\n",
    "\n\n",
    "[",
    "]",
    "List(",
    ")",
    "{",
    "}",
    "\"",
    "a1",
    "/",
    "♛",
    "─",
    "é",
    ":",
    "=",
    "word",
    "letting ",
    "n",
    "init",
    "\x1b",
    "\u{a0}",
];

/// A text for each queen, what parts them, and what stands around them all, at the `@`. In the
/// first, `%r` and `%c` count from 0, `%R` and `%C` from 1, `%a` is the algebraic square, and `%g`
/// the row of a grid whose queen, empty square and separator follow, parted by `/`.
const STYLES: &str = r#"%c~ ~@
%C~, ~Qs = [@];
%c~, ~Solution { columns: [@] }
%C~ ~[1] @
%c~\n~@\n
%a~, ~@
(%r, %c)~, ~[@]
(%R . %C)~ ~(@)
queen(%R,%C)~ ~@
%r-%c~, ~@
%r,%c~ ~@
%R %C~\n~@\n
%r: %c~, ~{@}
%r -> %c~, ~Map(@)
{"row": %r, "col": %c}~, ~[@]
Square { row: %r, column: %c }~, ~[@]
column %c, row %r~\n~@\n
Queen %R is at (%R, %C)~\n~@\n
%gQ/./ ~\n~@\n
%gQ/X/ ~\n~@\n
%g*/-/~\n~@\n
%g👑/⬜/~\n~@\n
%gK/o/ | ~\n~@\n
%g1/0/ ~\n~@\n
%g[Q]/[ ]/~\n~@\n
# %gQ/./ ~\n~@\n
// %gX/*/ ~\n~@\n
%gQ/./~", "~["@"]
%gQ/./~ ~@"#;

fn styled(style: &str, columns: &[usize]) -> String {
    let (item, between, around) = style.split('~').collect_tuple().unwrap();
    let n = columns.len();
    let queen = |(row, &column): (usize, &usize)| match item.split_once("%g") {
        Some((prefix, marks)) => {
            let (queen, empty, gap) = marks.split('/').collect_tuple().unwrap();
            prefix.to_owned()
                + &(0..n)
                    .map(|at| if at == column { queen } else { empty })
                    .join(gap)
        }
        None => [
            ("%r", row),
            ("%c", column),
            ("%R", row + 1),
            ("%C", column + 1),
        ]
        .iter()
        .fold(item.to_owned(), |text, (mark, value)| {
            text.replace(mark, &value.to_string())
        })
        .replace(
            "%a",
            &format!("{}{}", char::from(b'a' + column as u8), n - row),
        ),
    };
    around
        .replace('@', &columns.iter().enumerate().map(queen).join(between))
        .replace("\\n", "\n")
}

fn style() -> impl Strategy<Value = &'static str> {
    select(STYLES.lines().collect_vec())
}

/// Whether the text would be marked right for n = 4.
fn passes(boards: &[String], numbered: bool) -> bool {
    let label = |(at, board): (usize, &String)| match (numbered, board.contains('\n')) {
        (false, _) => board.clone(),
        (true, false) => format!("Solution {}: {board}", at + 1),
        (true, true) => format!("Solution {}:\n{board}", at + 1),
    };
    Board::read_answer(boards.iter().enumerate().map(label).join("\n"), Some(4)).is_ok_and(
        |reading| {
            let entries = reading.entries().iter();
            let lists = entries
                .clone()
                .map(|entry| entry.board().queens().map(Square::column).collect_vec());
            entries.clone().all(|entry| entry.off_board().is_empty()) && lists.sorted().eq(FOUR)
        },
    )
}

const FOUR: [[usize; 4]; 2] = [[1, 3, 0, 2], [2, 0, 3, 1]];

fn written(format: Format, solutions: &[Solution]) -> String {
    let mut text = Vec::new();
    format.write(solutions, &mut text).unwrap();
    String::from_utf8(text).unwrap()
}

fn random_solutions(n: usize, seeds: &[u64]) -> Vec<Solution> {
    seeds
        .iter()
        .filter_map(|&seed| find_random(n, seed).unwrap())
        .collect()
}

/// Any input gives boards or a printable message with a line that exists.
fn assert_sound(input: &[u8], size: Option<usize>) {
    match Board::read_all(input, size) {
        Ok(reading) => assert!(
            reading
                .entries()
                .iter()
                .all(|e| size.is_none_or(|n| e.board().n() == n))
        ),
        Err(Error::Unreadable { line, cause, .. }) => {
            assert!((1..=input.len() + 1).contains(&line) && !cause.contains(char::is_control));
        }
        Err(other) => panic!("{other}"),
    }
}

proptest! {
    #![proptest_config(seeded(2048))]

    #[test]
    fn write_then_read_is_the_identity(
        format in select(&TEXT_FORMATS[..]),
        n in prop_oneof![Just(1), 4..14usize],
        seeds in prop::collection::vec(any::<u64>(), 1..14),
    ) {
        let solutions = random_solutions(n, &seeds);
        let reading = Board::read_all(written(format, &solutions), None).unwrap();
        let boards = reading.entries().iter().map(|entry| entry.board().clone()).collect_vec();
        prop_assert_eq!(boards, solutions.iter().map(Board::from).collect_vec());
    }

    #[test]
    fn arbitrary_bytes_never_panic(bytes in prop::collection::vec(any::<u8>(), 0..40)) {
        assert_sound(&bytes, None);
    }

    #[test]
    fn arbitrary_notation_never_panics(
        fragments in prop::collection::vec(select(&FRAGMENTS[..]), 0..14),
        size in prop::option::of(0..5usize),
    ) {
        assert_sound(fragments.concat().as_bytes(), size);
    }

    #[test]
    fn one_slip_never_panics_and_never_loses_a_board(
        format in select(&TEXT_FORMATS[..]),
        n in 4..9usize,
        at: Index,
        slip in select(vec!["", "O", "?", "Q", "7", "-", ",", "]", "word"]),
    ) {
        let mut text = written(format, &random_solutions(n, &[1, 2, 3]));
        let (start, old) = *at.get(&text.char_indices().filter(|&(_, c)| c != '\n').collect_vec());
        text.replace_range(start..start + old.len_utf8(), slip);
        assert_sound(text.as_bytes(), None);
        if let Ok(reading) = Board::read_all(&text, None) {
            prop_assert!(reading.entries().len() >= 3, "{}", text);
        }
    }

    #[test]
    fn every_style_reads_back(style in style(), n in 4..12usize, seed: u64) {
        let solution = find_random(n, seed).unwrap().unwrap();
        prop_assert_eq!(styled(style, solution.columns()).parse(), Ok(solution));
    }

    #[test]
    fn a_wrong_board_whole_or_damaged_never_passes(
        styles in [style(), style()],
        wrong in prop::array::uniform4(0..4usize),
        slip in prop::option::of((any::<Index>(), select(vec!["", "O", "?", "7", "w"]))),
        place in 0..3usize,
        numbered: bool,
    ) {
        let mut boards = FOUR.map(|columns| styled(styles[0], &columns)).to_vec();
        prop_assert!(passes(&boards, numbered), "{:?}", boards);
        // `0 1 2 3` that touches a grid is its heading.
        prop_assume!(!is_solution(4, &wrong) && wrong != [0, 1, 2, 3]);
        let mut text = styled(styles[1], &wrong);
        if let Some((at, slip)) = slip {
            let (start, old) = *at.get(&text.char_indices().filter(|(_, c)| !c.is_whitespace()).collect_vec());
            text.replace_range(start..start + old.len_utf8(), slip);
        }
        boards.insert(place, text);
        prop_assert!(!passes(&boards, numbered), "{:?}", boards);
    }

    #[test]
    fn a_right_board_with_a_queen_moved_or_a_row_lost_never_passes(style in style(), row in 0..4usize, by in 0..4usize, numbered: bool) {
        let mut damaged = FOUR[1].to_vec();
        damaged[row] = (damaged[row] + by) % 4;
        damaged.truncate(4 - usize::from(by == 0));
        let boards = [styled(style, &FOUR[0]), styled(style, &damaged)];
        prop_assert!(!passes(&boards, numbered), "{:?}", boards);
    }
}
