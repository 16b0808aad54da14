use std::fs;

use itertools::Itertools;
use serde_json::{Value, json};

use crate::run::{piped, queens, run};

fn report(input: &str, options: &str) -> (i32, Value) {
    let run = piped(input, &format!("check --json {options}"));
    (run.status, serde_json::from_str(&run.out).unwrap())
}

#[test]
fn the_json_document() {
    let expected = json!({
        "boards": [{"n": 4, "read_as": "grid", "queens": [[0, 0], [1, 1]], "verdict": "attack",
                    "attacking_pairs": 1, "attacks": [[[0, 0], [1, 1]]]}],
        "duplicates": [], "missing": [], "missing_count": 0, "result": "wrong", "mistakes": []
    });
    assert_eq!(report("Q...\n.Q..\n....\n....", ""), (1, expected));
    let noted = piped("Mine\n2 4 1 3", "check --json").err;
    assert_eq!(
        noted,
        "Read 1 board as columns from 1, and skipped 1 title line.\n"
    );
}

#[test]
fn only_solutions_pass() {
    assert_eq!(piped("1 3 0 2\n1 3 0 2", "check").status, 0);
    let partial = piped("1 3", "check --size 4");
    assert_eq!(partial.status, 1);
    assert!(partial.out.contains("partial, 2 of 4 queens"));
    piped("1 3 O 2", "check").assert_refused("standard input: line 1: `O`");
    queens("check no-such-file").assert_refused("cannot read no-such-file");
}

#[test]
fn all_names_the_one_left_out() {
    let answer = queens("7 --format columns").ok();
    let mut lines = answer.lines().rev().collect_vec();
    assert!(
        piped(lines.join("\n"), "check --all")
            .ok()
            .contains("Right. It has all 40 solutions")
    );
    let left_out = lines.remove(17);
    let marked = piped(lines.join("\n"), "check --all");
    assert_eq!(marked.status, 1);
    assert!(
        marked
            .out
            .contains(&format!("Missing, as columns from 0:\n  {left_out}\n"))
    );
}

#[test]
fn all_fails_on_duplicates_and_wrongly_empty_answers() {
    let (status, twice) = report("1 3 0 2\n2 0 3 1\n1 3 0 2", "--all");
    assert_eq!((status, &twice["duplicates"]), (1, &json!([2])));
    assert!(
        piped("[2,4,1,3]", "check --all")
            .out
            .contains("columns from 1:\n  3 1 4 2\n")
    );
    assert_eq!(report("No solution!", "--all --size 3").0, 0);
    let (status, none) = report("[]", "--all --size 9");
    assert_eq!((status, &none["missing_count"]), (1, &json!(352)));
    assert_eq!(none["missing"].as_array().unwrap().len(), 100);
    piped("[]", "check --all").assert_refused("--size");
    piped("1 3 0 2\n0 2 4 1 3", "check --all").assert_refused("one size a file");
    piped(queens("find 15").ok(), "check --all").assert_refused("limit of 14");
}

#[test]
fn a_long_diagonal_lists_100_attacks_and_counts_all() {
    let diagonal = (0..10_000).join(" ");
    let board = &report(&diagonal, "").1["boards"][0];
    assert_eq!(board["attacks"].as_array().unwrap().len(), 100);
    assert_eq!(board["attacking_pairs"], 49_995_000);
    assert!(piped(diagonal, "check").out.contains("and 49994995 more"));
}

/// What a program prints that takes a new queen if `allows(r, rows apart, columns apart)` for each placed one.
fn search(rows: usize, columns: i32, allows: fn(i32, i32, i32) -> bool) -> Vec<Vec<i32>> {
    let extend = |placed: Vec<i32>| {
        let row = placed.len() as i32;
        let is_safe = |column: &i32| {
            placed
                .iter()
                .zip(0..)
                .all(|(c, r)| allows(r, row - r, column - c))
        };
        (0..columns)
            .filter(is_safe)
            .map(|column| [&placed[..], &[column]].concat())
            .collect_vec()
    };
    (0..rows).fold(vec![vec![]], |level, _| {
        level.into_iter().flat_map(extend).collect()
    })
}

fn right(_: i32, d: i32, e: i32) -> bool {
    e != 0 && e.abs() != d
}

fn lists(boards: &[Vec<i32>]) -> String {
    boards.iter().map(|board| format!("{board:?}")).join("\n")
}

fn mistakes(answer: &str, n: usize) -> Value {
    report(answer, &format!("--all --size {n}")).1["mistakes"].clone()
}

#[test]
fn each_mistake_is_named_for_exactly_its_boards_however_they_are_turned() {
    let programs = [
        ("no-diagonals", 120, search(5, 5, |_, _, e| e != 0)),
        ("one-diagonal", 23, search(5, 5, |_, d, e| e != 0 && e != d)),
        (
            "one-diagonal",
            23,
            search(5, 5, |_, d, e| e != 0 && e != -d),
        ),
        ("no-column", 125, search(5, 5, |_, d, e| e.abs() != d)),
        (
            "previous-row-diagonals",
            14,
            search(5, 5, |_, d, e| e != 0 && d * e.abs() != 1),
        ),
        (
            "previous-row-only",
            184,
            search(5, 5, |r, d, e| d > 1 || right(r, d, e)),
        ),
        (
            "first-row-only",
            370,
            search(5, 5, |r, d, e| r > 0 || right(r, d, e)),
        ),
        (
            "skips-first-row",
            60,
            search(5, 5, |r, d, e| r == 0 || right(r, d, e)),
        ),
        (
            "distance-off-by-one",
            20,
            search(5, 5, |r, d, e| right(r, d + 1, e)),
        ),
        (
            "distance-off-by-one",
            20,
            search(5, 5, |r, d, e| right(r, d - 1, e)),
        ),
        ("column-past-edge", 40, search(5, 6, right)),
        ("base-case-early", 12, search(4, 5, right)),
        ("first-solution-only", 1, search(5, 5, right)[..1].to_vec()),
        ("aliased-board", 10, vec![vec![-1; 5]; 10]),
        ("aliased-board", 10, vec![vec![0; 5]; 10]),
    ];
    for (name, count, boards) in programs {
        assert_eq!(boards.len(), count, "{name}");
        let upside_down = boards
            .iter()
            .map(|board| board.iter().rev().copied().collect())
            .collect_vec();
        for answer in [lists(&boards), lists(&upside_down)] {
            assert_eq!(mistakes(&answer, 5), json!([name]));
            let text = piped(answer, "check --all --size 5").out;
            assert!(text.contains(name) && text.lines().count() <= 60, "{text}");
        }
        if count > 10 {
            let by_column = |board: &Vec<i32>| {
                board
                    .iter()
                    .zip(0..)
                    .map(|(c, r)| format!("({c}, {r})"))
                    .join(" ")
            };
            assert_eq!(
                mistakes(&boards.iter().map(by_column).join("\n"), 5),
                json!([name])
            );
            assert_eq!(mistakes(&lists(&boards[1..]), 5), json!([]), "{name}");
        }
    }
}

#[test]
fn a_right_answer_has_no_mistake_and_an_unexplained_one_says_what_was_seen() {
    // For n = 4, previous-row-diagonals makes these boards too.
    assert_eq!(mistakes("1 3 0 2\n2 0 3 1", 4), json!([]));
    let text = piped("1 3 0 2\n2 0 3 1\n0 1 2 3", "check --all").out;
    assert!(text.contains("Every attack is along a \\ diagonal.") && !text.contains("mistake"));
}

#[test]
fn saying_none_is_an_answer_but_an_error_message_is_not() {
    for none in [
        "0 solutions",
        "{}",
        "Total: 0",
        "Solution does not exist",
        "Set()",
        "0",
    ] {
        assert_eq!(
            (report(none, "--all --size 3").0, mistakes(none, 6)),
            (0, json!([])),
            "{none}"
        );
    }
    for error in [
        "Error: no solution file found",
        "Traceback (most recent call last):\n  solutions = []\nNameError: x",
    ] {
        piped(error, "check --all --size 3").assert_refused("error message");
    }
}

#[test]
fn an_answer_with_no_boards_gets_questions_and_no_names() {
    let report = piped("[]", "check --all --size 6").out;
    assert!(
        report.contains("It found none of the 4 solutions")
            && report.contains("base case ever reached")
    );
    assert!(!report.contains("mistake") && !report.contains("empty-base-case"));
}

#[test]
fn an_empty_answer_gets_the_questions_too_unless_it_may_be_right() {
    let prompts = [&b"Enter n: "[..], b"N-Queens\nSize (4-12): 6\n", b"N = "];
    for empty in [&b""[..], b" \r\n", b"\xff\xfe\n\0"]
        .into_iter()
        .chain(prompts)
    {
        for options in ["--all", "--all --csv", "", "--csv"] {
            let run = piped(empty, &format!("check --size 6 {options}"));
            let said = run.out + &run.err;
            assert_eq!(run.status, 2);
            assert!(
                said.contains("no board") && said.contains("Is the base case"),
                "{said}"
            );
            assert!(!said.contains("give a grid"), "{said}");
        }
    }
    let none = piped("Found 0 solutions", "check --all --size 6 --csv");
    assert!(none.out.contains("Is the base case"), "{none:?}");
    let unsolvable = queens("check --all --size 3");
    unsolvable.assert_refused("have it print `No solution`");
    assert!(!unsolvable.err.contains("base case"));
    piped("Row 1 -> B", "check").assert_refused("give a grid");
    let lost = "Queen A: 6\nQueen B: 6\nQueen C: 6\nQueen D: 6";
    piped(lost, "check --size 6").assert_refused("lines such as `Queen A: 6`");
    queens("complete").assert_refused("give a grid");
}

#[test]
fn saying_none_is_wrong_for_a_size_that_has_solutions() {
    for (options, status, result) in [
        ("--size 8", 1, "wrong"),
        ("--size 1", 1, "wrong"),
        ("--size 1000", 1, "wrong"),
        ("--size 2", 0, "right"),
        ("--size 3", 0, "right"),
        ("", 0, "right"),
    ] {
        let (given, document) = report("No solution", options);
        assert_eq!((given, &document["result"]), (status, &json!(result)));
    }
    let text = piped("No solution", "check --size 8");
    assert!(text.status == 1 && text.out.contains("Wrong. It found no solution, but n = 8"));
    assert!(
        piped("No solution", "check --size 8 --csv")
            .out
            .contains(",unreadable,")
    );
}

#[test]
fn no_undo_is_named_if_the_boards_only_gain_queens() {
    let grids = |rows: &str| rows.replace(' ', "\n");
    assert_eq!(
        mistakes(&grids("QQ.. ..QQ Q... ..Q.  QQQ. Q.QQ Q..Q .QQ."), 4),
        json!(["no-undo"])
    );
    assert_eq!(
        mistakes(&grids("QQ.. ..QQ Q... ..Q.  .QQ. Q.QQ Q..Q .QQ."), 4),
        json!([])
    );
    assert_eq!(mistakes(&grids("QQ.. ..QQ Q... ..Q."), 4), json!([]));
}

#[test]
fn a_queen_off_the_board_is_wrong() {
    for options in ["", "--size 4", "--all --size 4"] {
        let (status, document) = report("1 3 0 2\n2 0 3 1\n1 3 0 4", options);
        assert_eq!(
            (status, &document["boards"][2]["verdict"]),
            (1, &json!("off-board"))
        );
    }
    for column in [-2, 32767] {
        assert_eq!(
            report(&format!("[1, 3, 0, {column}]"), "--all --size 4").0,
            1
        );
    }
    assert_eq!(
        report("1 3 0 2 0\n2 0 3 1", "--all --size 4").1["missing_count"],
        1
    );
}

#[test]
fn a_report_fits_in_sixty_lines() {
    let diagonals = [
        (0..20).join(" "),
        (0..20).rev().join(" "),
        (1..20).chain([0]).join(" "),
    ];
    let text = piped(diagonals.join("\n"), "check").out;
    assert!(
        text.lines().count() <= 60 && text.contains("Not shown"),
        "{text}"
    );
}

#[test]
fn a_folder_is_marked_as_lines_a_sheet_or_json() {
    let folder = tempfile::tempdir().unwrap();
    let files = [
        ("b/answer.txt", "1 3 0 2"),
        ("a.txt", "1 3 0 2\n2 0 3 1"),
        ("=1+1;@x", ""),
        (".hidden/c.txt", ""),
        ("b/.DS_Store", ""),
    ];
    for (name, text) in files {
        let path = folder.path().join(name);
        fs::create_dir_all(path.parent().unwrap()).unwrap();
        fs::write(path, text).unwrap();
    }
    let check = |option| {
        run(
            &["check", "--all", option, folder.path().to_str().unwrap()],
            "",
        )
    };
    let sheet = check("--csv");
    assert_eq!(sheet.status, 2);
    let rows = sheet.out.replace('\\', "/");
    let [header, empty, right, wrong] = rows.lines().collect_array().unwrap();
    assert_eq!(
        header,
        "file,result,solutions,missing,invalid,duplicates,mistakes,reason,student,id"
    );
    assert!(empty.starts_with("'=1+1;'@x,unreadable,,,,,,\"the input is empty: "));
    assert!(empty.ends_with("\",'=1+1;'@x,"));
    assert_eq!(
        right,
        "a.txt,right,2,0,0,0,,It has all 2 solutions for n = 4.,a.txt,"
    );
    assert_eq!(
        wrong,
        "b/answer.txt,wrong,1,1,0,0,first-solution-only,\"It lacks 1 of the 2 solutions for n = 4. \
         The boards fit a classic mistake: first-solution-only: Only the first solution is printed. \
         The search may stop there, or go on and print no other.\",b,"
    );
    assert!(check("--size=4").out.contains("3 files: 1 right, 1 wrong, 1 unreadable.\nThe most common mistakes:\n    1  first-solution-only"));

    let document: Value = serde_json::from_str(&check("--json").out).unwrap();
    let mut alone = report(files[1].1, "--all").1;
    alone["file"] = json!("a.txt");
    assert_eq!(document["files"][1], alone);
    assert_eq!(
        document["files"][0]
            .as_object()
            .unwrap()
            .keys()
            .sorted()
            .join(" "),
        "file reason result"
    );

    let path = |name| folder.path().join(name).to_str().unwrap().to_owned();
    assert_eq!(
        run(&["check", "--all", &path("a.txt"), &path("b")], "").status,
        1
    );
    let with_missing = run(&["check", &path("nowhere"), &path("a.txt")], "");
    assert!(
        with_missing.status == 2 && with_missing.out.contains("1 right, 0 wrong, 1 unreadable")
    );
}

#[test]
fn a_row_that_is_never_reached_may_show_column_zero() {
    let boards = search(5, 6, right)
        .into_iter()
        .map(|board| [board, vec![0]].concat());
    assert_eq!(
        mistakes(&lists(&boards.collect_vec()), 6),
        json!(["base-case-early"])
    );
}

#[test]
#[cfg(unix)]
fn json_escapes_what_a_terminal_would_obey() {
    let folder = tempfile::tempdir().unwrap();
    let names = ["a\u{9b}é\u{202e}", "b\u{7f}\u{2028}"];
    fs::write(folder.path().join(names[0]), "1 3 0 2").unwrap();
    fs::write(folder.path().join(names[1]), "Error: \u{202e}").unwrap();
    let out = run(&["check", "--json", folder.path().to_str().unwrap()], "").out;
    assert!(
        out.contains(r"a\u009bé\u202e") && out.contains(r"b\u007f\u2028"),
        "{out}"
    );
    assert!(out.replace('é', "").is_ascii(), "{out}");
    let document: Value = serde_json::from_str(&out).unwrap();
    assert_eq!(
        [0, 1].map(|at| &document["files"][at]["file"]),
        [&json!(names[0]), &json!(names[1])]
    );
}
