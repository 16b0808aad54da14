use itertools::Itertools;
use proptest::prelude::*;
use proptest::sample::{Index, select};
use queens::{Board, Error, Format, Solution, find_random};

use crate::oracle::seeded;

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
}
