//! Solvers whose bugs are in no catalogue. Every clue must be true of the boards that they print.

use std::collections::HashSet;

use itertools::Itertools;
use proptest::prelude::RngExt;
use proptest::test_runner::{RngAlgorithm, TestRng};

use crate::run::piped;

type List = Vec<i32>;
/// The columns that a solver accepts after these, on a board of this size.
type Accepts = fn(&[i32], i32) -> List;

/// The columns in which no placed queen (r, c) `stops` one on (row, column).
fn unless(placed: &[i32], n: i32, stops: impl Fn(i32, i32, i32, i32) -> bool) -> List {
    let row = placed.len() as i32;
    let is_safe = |&column: &i32| {
        !placed
            .iter()
            .zip(0..)
            .any(|(&c, r)| stops(r, c, row, column))
    };
    (0..n).filter(is_safe).collect()
}

fn attacks(r: i32, c: i32, row: i32, column: i32) -> bool {
    c == column || (c - column).abs() == row - r
}

fn right(placed: &[i32], n: i32) -> List {
    unless(placed, n, attacks)
}

/// Each bug, with a clue that points at it for n = 8, if one does.
#[rustfmt::skip]
const BUGS: [(&str, Accepts, &str); 20] = [
    ("the test's loop stops one short", |p, n| unless(p, n, |r, c, row, col| r < row - 1 && attacks(r, c, row, col)),
        "between neighbouring rows"),
    ("it looks back only three rows", |p, n| unless(p, n, |r, c, row, col| row - r <= 3 && attacks(r, c, row, col)),
        "at least 4 apart"),
    ("the diagonal walk stops before row 0", |p, n| unless(p, n, |r, c, row, col| c == col || (r > 0 && attacks(r, c, row, col))),
        "a queen in row 0"),
    ("the diagonal walk stops before column 0", |p, n| unless(p, n, |r, c, row, col| c == col || (c > 0 && attacks(r, c, row, col))),
        "a queen in column 0"),
    ("the diagonal walk stops before the last column", |p, n| unless(p, n, |r, c, row, col| c == col || (c < n - 1 && attacks(r, c, row, col))),
        "a queen in column 7"),
    ("the diagonal walk starts two rows up", |p, n| unless(p, n, |r, c, row, col| c == col || (row - r > 1 && attacks(r, c, row, col))),
        "between neighbouring rows"),
    ("the last row is not tested", |p, n| unless(p, n, |r, c, row, col| row < n - 1 && attacks(r, c, row, col)),
        "a queen in row 7"),
    ("column 0 is taken for no queen", |p, n| unless(p, n, |r, c, row, col| c != 0 && attacks(r, c, row, col)),
        "a queen in column 0"),
    ("the test is skipped for row 1", |p, n| unless(p, n, |r, c, row, col| row > 1 && attacks(r, c, row, col)),
        "between neighbouring rows"),
    ("a diagonal array has no offset, and drops negative indices", |p, n| unless(p, n, |r, c, row, col| attacks(r, c, row, col) && (r - c != row - col || r >= c)),
        "along a \\ diagonal"),
    ("a diagonal array takes the absolute index", |p, n| unless(p, n, |r, c, row, col| attacks(r, c, row, col) || (r - c).abs() == (row - col).abs()),
        ""),
    ("a diagonal array is n long, and its index wraps", |p, n| unless(p, n, |r, c, row, col| attacks(r, c, row, col) || (r - c - row + col) % n == 0),
        ""),
    ("the column is compared with the row", |p, n| unless(p, n, |r, c, row, col| r == col || (c - col).abs() == row - r),
        "along a column"),
    ("the sum of a diagonal has the wrong variable", |p, n| unless(p, n, |r, c, row, col| c == col || r - c == row - col || r + c == row + row),
        "along a / diagonal"),
    ("the slope is a whole division", |p, n| unless(p, n, |r, c, row, col| c == col || ((c - col) / (row - r)).abs() == 1),
        ""),
    ("the column loop starts at 1", |p, n| right(p, n).into_iter().filter(|&col| col > 0 || !p.is_empty()).collect(),
        "No board starts with [0]"),
    ("only half of the first row is tried, and nothing mirrored", |p, n| right(p, n).into_iter().filter(|&col| col < n / 2 || !p.is_empty()).collect(),
        "No board starts with [4]"),
    ("the column loop does not restart in row 1", |p, n| right(p, n).into_iter().filter(|&col| p.len() != 1 || col > p[0]).collect(),
        ""),
    ("the loop ends at the first unsafe column after a safe one", |p, n| {
        let safe = right(p, n);
        safe.iter().zip(0..).take_while(|&(col, at)| col - at == safe[0]).map(|(&col, _)| col).collect()
    }, ""),
    ("the test goes through every other row", |p, n| unless(p, n, |r, c, row, col| c == col || (r % 2 == 0 && attacks(r, c, row, col))),
        "along a diagonal"),
];

fn run(accepts: Accepts, n: i32) -> Vec<List> {
    let children = |placed: List| {
        let columns = accepts(&placed, n).into_iter();
        columns.map(move |column| [&placed[..], &[column]].concat())
    };
    (0..n).fold(vec![vec![]], |level, _| {
        level.into_iter().flat_map(children).collect()
    })
}

fn report(boards: &[List], n: i32, base: i32) -> String {
    let line = |board: &List| {
        format!(
            "{:?}",
            board.iter().map(|column| column + base).collect_vec()
        )
    };
    let text = format!(
        "{}\nTotal: {}",
        boards.iter().map(line).join("\n"),
        boards.len()
    );
    piped(text, &format!("check --all --size {n}")).out
}

/// Each attack as [r, c, row, column].
fn attacks_in(board: &[i32]) -> Vec<[i32; 4]> {
    let pairs = (0..board.len()).flat_map(|row| (0..row).map(move |r| (r, row)));
    let squares = pairs.map(|(r, row)| [r as i32, board[r], row as i32, board[row]]);
    squares
        .filter(|&[r, c, row, column]| attacks(r, c, row, column))
        .collect()
}

fn numbers(text: &str) -> List {
    text.split(|c: char| !c.is_ascii_digit())
        .flat_map(str::parse)
        .collect()
}

/// Checks each clue of the report against the boards, and says how many there were.
fn check_clues(report: &str, boards: &[List], n: i32) -> usize {
    assert!(report.lines().count() <= 60, "{report}");
    let given: HashSet<&List> = boards.iter().collect();
    let missing = run(right, n)
        .into_iter()
        .filter(|solution| !given.contains(solution))
        .collect_vec();
    let all_attacks = boards
        .iter()
        .flat_map(|board| attacks_in(board))
        .collect_vec();
    let is_start = |start: &[i32]| boards.iter().any(|board| board.starts_with(start));
    let after_clues = ["counting from 1", "fits only if", "It ends with"];
    let clues = report
        .lines()
        .skip(2)
        .take_while(|line| !line.is_empty() && !after_clues.iter().any(|text| line.contains(text)))
        .collect_vec();
    let base = i32::from(report.contains("counting from 1"));
    for &clue in &clues {
        let places = numbers(clue)
            .iter()
            .map(|number| number - base)
            .collect_vec();
        let is_true = if let Some(shared) = clue.strip_prefix("Every attack ") {
            !all_attacks.is_empty()
                && all_attacks
                    .iter()
                    .all(|&attack| is_shared(shared, &places, attack))
        } else if clue.starts_with("The smallest case") {
            let [column, ref start @ .., r, c] = places[..] else {
                panic!("{clue}")
            };
            let row = start.len() as i32;
            is_start(&[start, &[column]].concat())
                && start[r as usize] == c
                && attacks(r, c, row, column)
                && all_attacks.iter().all(|attack| attack[2] >= row)
        } else if clue.starts_with("No board starts") {
            let (start, solution) = places.split_at(places.len() - n as usize);
            !is_start(start)
                && solution.starts_with(start)
                && missing.iter().any(|other| other == solution)
                && missing
                    .iter()
                    .all(|other| is_start(&other[..start.len() - 1]))
        } else if clue.starts_with("Every missing solution") {
            !missing.is_empty()
                && missing
                    .iter()
                    .all(|solution| solution[places[0] as usize] == places[1])
        } else {
            panic!("an unknown clue: {clue}")
        };
        assert!(is_true, "{clue}\n{boards:?}");
    }
    clues.len()
}

fn is_shared(shared: &str, places: &[i32], [r, c, row, column]: [i32; 4]) -> bool {
    let words = shared
        .split(|c: char| c.is_ascii_digit() || c == '.')
        .next()
        .unwrap();
    match words.trim_end() {
        "is along a column" => c == column,
        "is along a diagonal" => c != column,
        "is along a \\ diagonal" => c < column,
        "is along a / diagonal" => c > column,
        "is between neighbouring rows" => row - r == 1,
        "is between rows that are" => row - r == places[0],
        "is between rows that are at least" => row - r >= places[0],
        "is between rows that are at most" => row - r <= places[0],
        "involves a queen in row" => [r, row].contains(&places[0]),
        "involves a queen in column" => [c, column].contains(&places[0]),
        "involves a queen on (" => places == [r, c] || places == [row, column],
        _ => panic!("an unknown clue: {shared}"),
    }
}

#[test]
fn each_bug_gets_true_clues_and_no_sure_name() {
    for (bug, accepts, pointer) in BUGS {
        for (n, base) in [(6, 1), (8, 0)] {
            let boards = run(accepts, n);
            let report = report(&boards, n, base);
            let clues = check_clues(&report, &boards, n);
            if n == 8 {
                assert!(clues > 0 || boards.is_empty(), "{bug}: {report}");
                assert!(
                    report.contains(pointer)
                        && report.contains("classic") == report.contains("fits only if"),
                    "{bug}: {report}"
                );
            }
        }
    }
}

#[test]
fn faults_at_random_get_true_clues_and_seldom_share_anything() {
    let mut random = TestRng::from_seed(RngAlgorithm::ChaCha, &[19; 32]);
    let (answers, mut with_shared) = (60, 0);
    for _ in 0..answers {
        let n = random.random_range(5..8);
        let mut boards = run(right, n);
        boards.retain(|_| random.random_bool(0.75));
        for _ in 0..random.random_range(1..4) {
            boards.push((0..n).map(|_| random.random_range(0..n)).collect());
        }
        let report = report(&boards, n, 0);
        assert!(check_clues(&report, &boards, n) > 0, "{report}");
        with_shared += usize::from(report.contains("\nEvery "));
    }
    assert!(with_shared <= answers / 10, "{with_shared}");
}

#[test]
fn the_whole_report_counts_as_the_student_did() {
    let expected = r"Wrong. It lacks 1 of the 2 solutions for n = 4, and it has 1 invalid board.
Every invalid board has a queen off the board.
The smallest case to debug: column 4 was accepted after [1, 3], though (2,3) attacks it.
No board starts with [3], though the solution [3, 1, 4, 2] does.
Rows and columns are numbered as in the answer, counting from 1.

Board 2 (line 2, 4×4): 1 queen off the board
    1 2 3 4
  1 Q . . .
  2 . . Q .
  3 . . . Q
  4 . . . .
  (4,5) is past the last row or column, which is 4
  (2,3) attacks (3,4) along a \ diagonal

Missing, as columns:
  3 1 4 2
";
    for answer in [
        "2 4 1 3\n1 3 4 5",
        "List(3, 1, 4, 2)\nList(5, 4, 3, 1)",
        "(1,2) (2,4) (3,1) (4,3)\n(1,1) (2,3) (3,4) (4,5)",
    ] {
        let report = piped(answer, "check --all --size 4").out;
        assert_eq!(report.split_once('\n').unwrap().1, expected);
    }
}

#[test]
fn a_drawing_from_1_keeps_its_columns_under_their_numbers() {
    let report = piped("10 1 1 1 1 1 1 1 1 2", "check").out;
    let top = "\n      1  2  3  4  5  6  7  8  9 10\n   1  .  .  .  .  .  .  .  .  .  Q\n";
    assert!(
        report.contains(top) && report.contains("\n  10  .  Q  ."),
        "{report}"
    );
}

#[test]
fn a_reason_says_how_it_counts_only_if_it_names_a_place() {
    let notices = |answer| {
        piped(answer, "check --all --csv")
            .out
            .matches("from 1")
            .count()
    };
    assert_eq!(notices("2 4 1 3\n1 3 4 2"), 1);
    assert_eq!(
        notices(".Q..\n...Q\nQ...\n..Q.\n2 4 1 3\n\nQ...\n..Q.\n...Q\n.Q..\n1 3 4 2"),
        1
    );
    assert_eq!(notices("2 4 1 3\n3 1 4 2\n2 4 1 3"), 0);
    assert_eq!(notices("1 3 0 2\n0 2 3 1"), 0);
}
