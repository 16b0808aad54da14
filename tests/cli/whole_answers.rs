//! What only the answer as a whole can show. Each rule is tried on a near miss too.

use itertools::Itertools;

use crate::run::{piped, queens};

type Board = &'static [usize];
type Style = fn(Board) -> String;

const FOUR: [Board; 2] = [&[1, 3, 0, 2], &[2, 0, 3, 1]];
const SIX: [Board; 4] = [
    &[1, 3, 5, 0, 2, 4],
    &[2, 5, 1, 4, 0, 3],
    &[3, 0, 4, 1, 5, 2],
    &[4, 2, 0, 5, 3, 1],
];
const WRONG: Board = &[0, 2, 4, 1, 3, 5];

fn list(board: Board) -> String {
    format!("{board:?}\n")
}

fn grid(board: Board) -> String {
    let row = |&at: &usize| {
        (0..board.len())
            .map(move |column| if column == at { "Q" } else { "." })
            .join(" ")
    };
    board.iter().map(row).join("\n") + "\n\n"
}

fn pairs(board: Board) -> String {
    let pair = |(row, column)| format!("({row},{column})");
    board.iter().enumerate().map(pair).join(" ") + "\n"
}

fn print(boards: &[Board], style: Style) -> String {
    boards.iter().copied().map(style).collect::<String>() + "\n"
}

/// The sheet's row, without the file's name.
fn row(answer: &str, n: usize) -> String {
    let sheet = piped(answer, &format!("check --all --csv --size {n}")).out;
    let row = sheet.lines().nth(1).unwrap();
    row.split_once(',').unwrap().1.to_owned()
}

#[track_caller]
fn assert_row(answer: &str, n: usize, start: &str, words: &str) {
    let row = row(answer, n);
    assert!(
        row.starts_with(start) && row.contains(words),
        "{row}\n{answer}"
    );
}

#[test]
fn the_same_answer_in_two_notations_counts_once() {
    for styles in [list, grid, pairs].into_iter().permutations(2) {
        let both =
            |first: &[Board], second: &[Board]| print(first, styles[0]) + &print(second, styles[1]);
        for order in SIX.into_iter().permutations(4).step_by(5) {
            assert_row(&both(&SIX, &order), 6, "right,4,0,0,0", "");
        }
        assert_row(&both(&FOUR, &[FOUR[1], FOUR[0]]), 4, "right,2,0,0,0", "");
        let with = |extra: Board| [&SIX[..], &[extra]].concat();
        assert_row(&both(&with(WRONG), &SIX), 6, "wrong,4,0,1,0", "");
        assert_row(&both(&SIX, &with(WRONG)), 6, "wrong,4,0,1,0", "");
        assert_row(&both(&with(WRONG), &with(WRONG)), 6, "wrong,4,0,1,0", "");
        assert_row(&both(&SIX, &with(SIX[1])), 6, "wrong,4,0,0,1", "");
        assert_row(&both(&SIX, &[SIX[3], SIX[3]]), 6, "wrong,4,0,0,1", "");
        assert_row(&both(&SIX[..3], &SIX[..3]), 6, "wrong,3,1,0,0", "");
        assert_row(&both(&SIX[..3], &SIX[1..]), 6, "wrong,4,0,0,2", "");
    }
}

#[test]
fn a_mistake_is_named_in_an_answer_that_is_printed_twice() {
    let lists = (0..4)
        .permutations(4)
        .map(|board| &*board.leak())
        .collect_vec();
    let answer = print(&lists, pairs) + &print(&lists, grid);
    assert_row(&answer, 4, "wrong,2,0,22,0,no-diagonals", "");
}

#[test]
fn solutions_that_may_be_the_others_turned_do_not_pass() {
    assert_row(
        &(grid(FOUR[0]) + &list(FOUR[1])),
        4,
        "unreadable",
        "line 6: ",
    );
    let mirrored = print(&SIX[..2], list) + &print(&SIX[2..], grid);
    assert_row(&mirrored, 6, "unreadable", "turned");
    // The first list is the grid again, so the lists do hold every solution.
    assert_row(&(grid(FOUR[0]) + &print(&FOUR, list)), 4, "right", "");
    assert_row(&(grid(SIX[0]) + &print(&SIX[1..], list)), 6, "right", "");
}

#[test]
fn a_right_answer_from_0_and_again_from_1_is_not_called_wrong() {
    let list_from_1: Style = |board| board.iter().map(|column| column + 1).join(" ") + "\n";
    let pairs_from_1: Style = |board| {
        let pair = |(row, column): (usize, &usize)| format!("({row},{})", column + 1);
        (1..).zip(board).map(pair).join(" ") + "\n"
    };
    for (from_0, from_1) in [(list as Style, list_from_1), (pairs, pairs_from_1)] {
        let both =
            |first: &[Board], second: &[Board]| print(first, from_0) + &print(second, from_1);
        assert_row(&both(&SIX, &SIX), 6, "unreadable", "line 6: every solution");
        assert_row(&both(&SIX[1..], &SIX[1..]), 6, "wrong", "");
        assert_row(&both(&SIX, &[&SIX[..], &[WRONG]].concat()), 6, "wrong", "");
    }
}

#[test]
fn a_notation_with_no_full_board_gets_no_mark() {
    for boards in [&SIX[..], &SIX[1..]] {
        let answer = format!("Mine\nTeam: B2 C3\n{}", print(boards, list));
        assert_row(&answer, 6, "unreadable", "line 2: ");
    }
    let numbered = (1..)
        .zip(SIX)
        .map(|(at, board)| format!("[{at}] {}", pairs(board)));
    assert_row(&numbered.collect::<String>(), 6, "unreadable", "line 1: ");
    assert_row(&(print(&SIX, list) + "a1 b2 c3 d4 e5 f6"), 6, "wrong", "");
    assert_row("[1, 3, 5]\n[2, 5, 1]", 6, "wrong", "");
}

#[test]
fn lists_that_no_solver_meant_get_no_mark() {
    let unbroken = SIX.concat().iter().join(" ");
    assert_row(&unbroken, 6, "unreadable", "24 numbers");
    piped(&unbroken, "check --size 6").assert_refused("24 numbers");
    assert_row(&format!("[4]\n{unbroken}"), 6, "unreadable", "line 2: this");
    assert_row("1 3 5 0 2 4 2 5 1 4 0", 6, "wrong", "");
    // A program that never takes a queen back prints ever longer lists.
    assert_row(
        "[0, 2, 3, 1, 1, 3, 0, 2]\n[0, 2, 3, 1, 1, 3, 0, 2, 2, 0, 3, 1]",
        4,
        "wrong",
        "",
    );

    let numbered = "0 1 0 0\n0 0 0 2\n3 0 0 0\n0 0 4 0\n----\n0 0 1 0\n2 0 0 0\n0 0 0 3\n0 4 0 0";
    assert_row(numbered, 4, "unreadable", "rows of a grid");
    assert_row(&"[0, 0, 0, 3]\n".repeat(4), 4, "wrong", "");
    let untested = (0..4).map(|_| 0..4).multi_cartesian_product();
    assert_row(
        &untested.map(|board| list(board.leak())).join(""),
        4,
        "wrong",
        "",
    );
}

#[test]
fn the_right_answer_for_another_size_is_called_so() {
    let answer = |n, format| queens(&format!("{n} --format {format}")).ok();
    let said = |n| format!("\"This is the right answer for n = {n}, but n = 6 was asked for.\"");
    assert_eq!(
        row(&answer(7, "columns"), 6),
        format!("wrong,0,4,40,0,,{},'-,", said(7))
    );
    assert_row(&answer(5, "columns"), 6, "wrong", &said(5));
    for n in [5, 7, 8] {
        let written = |queen: fn(usize, usize) -> String| {
            let line = |board: queens::Solution| {
                let queen = |(row, &column)| queen(row, column);
                board.columns().iter().enumerate().map(queen).join(" ")
            };
            queens::solutions(n).unwrap().map(line).join("\n")
        };
        let algebraic =
            written(|row, column| format!("{}{}", &"abcdefgh"[column..=column], row + 1));
        assert_row(&algebraic, 6, "wrong", &said(n));
        let from_1 = written(|row, column| format!("({},{})", row + 1, column + 1));
        assert_row(&from_1, 6, "wrong", &said(n));
    }
    assert_row("2 4 1 3\n3 1 4 2", 6, "wrong", &said(4));
    assert_row(&answer(8, "stars"), 6, "unreadable", &said(8));
    let report = piped(answer(7, "columns"), "check --all --size 6").out;
    assert_eq!(report.lines().count(), 2, "{report}");

    let seven = answer(7, "columns");
    let (first, others) = seven.split_once('\n').unwrap();
    let second = others.lines().next().unwrap();
    for start in ["", second, "0 1 2 3 4 5 6", &format!("{first}\n{first}")] {
        assert!(!row(&format!("{start}\n{others}"), 6).contains("right answer"));
    }
}

#[test]
fn the_last_line_is_quoted_if_solutions_are_missing() {
    let last = "free(): double free detected in tcache 2\n";
    let quoted = "It ends with the line `free(): double free detected in tcache 2`.";
    assert_row(
        &(list(SIX[0]) + last),
        6,
        "wrong,1,3,0,0,first-solution-only",
        quoted,
    );
    assert_row(
        &(print(&SIX[1..], grid) + "段错误\x07\n\n"),
        6,
        "wrong",
        "`段错误\\u{7}`",
    );
    for unquoted in [
        print(&SIX, list) + last,
        print(&SIX, list) + &list(WRONG) + last,
        last.to_owned() + &list(SIX[0]),
    ] {
        assert!(!row(&unquoted, 6).contains("free"), "{unquoted}");
    }
}

/// The exit status with `--all` and without, each with the size and without.
fn statuses(answer: &str, n: usize) -> [i32; 4] {
    let size = format!("--size {n}");
    let options = [&format!("--all {size}"), "--all", &size, ""];
    options.map(|options| piped(answer, &format!("check {options}")).status)
}

/// A 6×6 grid with queens in only its first rows.
fn unfinished(board: Board) -> String {
    let row = |row| {
        (0..6)
            .map(move |at| {
                if board.get(row) == Some(&at) {
                    "Q"
                } else {
                    "."
                }
            })
            .join(" ")
    };
    (0..6).map(row).join("\n") + "\n\n"
}

#[test]
fn no_mark_rests_on_the_start_or_the_steps_of_a_search() {
    let from_1: Style = |board| board.iter().map(|column| column + 1).join(" ") + "\n";
    let steps: [Board; 3] = [&[0], &[0, 2], &[0, 2, 4]];
    for before in [
        unfinished(&[]),
        print(&steps, unfinished),
        print(&steps, |step| format!("Back from {}", list(step))),
        "Start: [0, 0, 0, 0, 0, 0]\n".to_owned(),
        "Start: [6, 6, 6, 6, 6, 6]\n".to_owned(),
    ] {
        for style in [list, grid, from_1] {
            let answer = format!("Mine\n{before}{}", print(&SIX, style));
            assert_eq!(statuses(&answer, 6), [2; 4], "{answer}");
            assert_row(&answer, 6, "unreadable", "line 2: ");
        }
        let one = format!("{before}Solution:\n{}", grid(SIX[0]));
        piped(&one, "check --size 6").assert_refused("line 1: the other boards are right");
        let with_attack = one + &grid(WRONG);
        assert_eq!(
            piped(&with_attack, "check --size 6").status,
            1,
            "{with_attack}"
        );
        assert_eq!(piped(&before, "check --size 6").status, 1, "{before}");
    }
    assert_row(&(unfinished(&[]) + &grid(SIX[0])), 6, "wrong", "lacks 3");
}

/// Each board that a search for n = 4 makes, up to its first solution.
const LOG: [Board; 8] = [
    &[0],
    &[0, 2],
    &[0, 3],
    &[0, 3, 1],
    &[1],
    &[1, 3],
    &[1, 3, 0],
    &[1, 3, 0, 2],
];

#[test]
fn a_log_of_lists_or_pairs_gets_no_mark() {
    let pairs: Style = |board| format!("{:?}\n", board.iter().enumerate().collect_vec());
    for style in [list, pairs] {
        let log = print(&LOG, style);
        for command in ["check", "check --size 4"] {
            piped(&log, command).assert_refused("the other boards are right");
            assert_eq!(
                piped(log.clone() + &style(&[0, 1, 2, 3]), command).status,
                1
            );
        }
    }
}

#[test]
fn a_log_with_rules_as_wide_as_a_row_gets_no_mark() {
    let rule = "----\n";
    let dashes = |board: Board| {
        let row = |row| match board.get(row) {
            Some(&column) => format!("{}Q{}\n", "-".repeat(column), "-".repeat(3 - column)),
            None => rule.to_owned(),
        };
        (0..4).map(row).join("")
    };
    for (above, below) in [("", rule), (rule, ""), (rule, rule)] {
        let ruled = |board| format!("{above}{}{below}", dashes(board));
        // Some of these logs have a multiple of four lines, and some of four lines with a queen.
        for first in 0..LOG.len() - 1 {
            let log = LOG.map(ruled)[first..].concat();
            assert_eq!(statuses(&log, 4), [2; 4], "{log}");
        }
    }
}

#[test]
fn a_sheet_gives_no_mark_to_hashes_that_may_be_queens() {
    let hashes = grid(FOUR[0]).replace('Q', "#");
    let sheet = piped(&hashes, "check --csv --size 4");
    assert_eq!(sheet.status, 2);
    assert!(
        sheet.out.contains("a queen or a blocked square"),
        "{sheet:?}"
    );
    let puzzle = grid(FOUR[0])
        .replace(". Q . .", "# Q # #")
        .replace("Q . . .", "Q . . #");
    piped(&puzzle, "check --csv --size 4").ok();
}

#[test]
fn an_attack_or_a_stray_queen_is_still_wrong() {
    let (right, zeros) = (print(&SIX, list), list(&[0; 6]));
    for answer in [
        right.clone() + &zeros,
        zeros.repeat(2) + &right,
        list(&[0, 0, 0, 0, 0, 1]) + &right,
        unfinished(&[0, 1]) + &print(&SIX, grid),
        right.clone() + &list(&[1, 3, 5, 0, 2, 6]),
    ] {
        assert_eq!(statuses(&answer, 6), [1; 4], "{answer}");
    }
    for short in ["[2, 3]", "[0, 6]"] {
        assert_eq!(piped(list(SIX[0]) + short, "check --size 6").status, 1);
    }
}

#[test]
fn solutions_for_several_sizes_are_no_steps() {
    piped(list(FOUR[0]) + &print(&SIX, list), "check").ok();
    piped("Size 3: []\nSize 4: [1, 3, 0, 2]", "check").ok();
    piped("Size 1: [0]\nSize 2: []\nSize 4: [1, 3, 0, 2]", "check").ok();
}

#[test]
fn rules_as_wide_as_a_row_are_neither_rows_nor_a_hiding_place() {
    for n in [4, 5, 6] {
        let boards = queens(&format!("{n} --format dots")).ok().replace('.', "-");
        let rule = "-".repeat(n) + "\n";
        for rules in [rule.clone(), rule.repeat(2)] {
            let ruled = boards.replace("\n\n", &format!("\n{rules}")) + &rules;
            assert_eq!(statuses(&ruled, n), [0; 4], "{ruled}");
            let empty = rule.repeat(n) + &rules;
            for answer in [
                ruled.clone() + &empty,
                format!("{ruled}\n{empty}"),
                empty + &ruled,
            ] {
                assert_eq!(statuses(&answer, n), [2; 4], "{answer}");
            }
        }
    }
    let dotted = queens("5 --format dots").ok().replace("\n\n", "\n.....\n") + ".....";
    assert_eq!(statuses(&dotted, 5), [2; 4]);
}

#[test]
fn one_queen_in_the_words_of_the_boards_is_not_skipped() {
    let found = print(&SIX, |board| format!("Found {}", list(board)));
    let bare = print(&SIX, |board| {
        format!("Queens: {}\n", board.iter().join(" "))
    });
    for (boards, extra, harmless) in [
        (&found, "Found [2]", "Found 4 solutions"),
        (&found, "Found [4]", "Found 4"),
        (&bare, "Queens: 2", "Queens: 6"),
    ] {
        assert_eq!(statuses(&format!("{boards}{extra}"), 6), [2; 4], "{extra}");
        assert_eq!(
            statuses(&format!("{boards}{harmless}"), 6),
            [0; 4],
            "{harmless}"
        );
    }
}
