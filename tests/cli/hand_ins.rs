//! What students really hand in: no false mark, and no false cause.

use std::fs;
use std::path::Path;

use itertools::Itertools;

use crate::run::{Run, piped, run};

const SIX: [[usize; 6]; 4] = [
    [1, 3, 5, 0, 2, 4],
    [2, 5, 1, 4, 0, 3],
    [3, 0, 4, 1, 5, 2],
    [4, 2, 0, 5, 3, 1],
];
const WRONG: [usize; 6] = [0, 1, 2, 3, 4, 5];

type Style = fn(&[usize]) -> String;

fn list(board: &[usize]) -> String {
    format!("{board:?}")
}

fn from_1(board: &[usize], gap: &str) -> String {
    board.iter().map(|column| column + 1).join(gap)
}

fn rows(board: &[usize], [queen, empty, gap]: [&str; 3]) -> Vec<String> {
    let row = |&at: &usize| {
        (0..board.len())
            .map(|column| if column == at { queen } else { empty })
            .join(gap)
    };
    board.iter().map(row).collect()
}

fn printed(boards: &[[usize; 6]], style: Style) -> String {
    boards.iter().map(|board| style(board) + "\n").collect()
}

fn mark(answer: impl AsRef<[u8]>) -> Run {
    piped(answer, "check --all --size 6")
}

/// The sheet's rows for a folder of these files, and the exit status. A name with `/` at its end is
/// a folder.
fn sheet(files: &[(&str, &[u8])], options: &[&str]) -> (Vec<String>, i32) {
    let folder = tempfile::tempdir().unwrap();
    for (name, bytes) in files {
        let (parent, file) = name.rsplit_once('/').unwrap_or(("", name));
        fs::create_dir_all(folder.path().join(parent)).unwrap();
        if !file.is_empty() {
            fs::write(folder.path().join(name), bytes).unwrap();
        }
    }
    sheet_of(folder.path(), options)
}

fn sheet_of(folder: &Path, options: &[&str]) -> (Vec<String>, i32) {
    let run = run(
        &[
            &["check", "--all", "--csv", folder.to_str().unwrap()],
            options,
        ]
        .concat(),
        "",
    );
    (
        run.out
            .replace('\\', "/")
            .lines()
            .skip(1)
            .map(String::from)
            .collect(),
        run.status,
    )
}

/// What run times printed for small programs, with the part that must be quoted.
const CRASHES: [(&str, &str); 9] = [
    ("zsh: segmentation fault  ./a.out\n", "segmentation fault"),
    (
        "Traceback (most recent call last):\n  File \"q.py\", line 4, in f\n    def f(b): return f(b+[0, 1, 2]) + [[]]\n                     ^^^^^^^^^^^^^^\n  [Previous line repeated 996 more times]\nRecursionError: maximum recursion depth exceeded\n",
        "RecursionError: maximum",
    ),
    (
        "  File \"s.py\", line 1\n    x = [1, 3, 0, 2\n        ^\nSyntaxError: '[' was never closed\n",
        "SyntaxError",
    ),
    (
        "Exception in thread \"main\" java.lang.StackOverflowError\n\tat Q.f(Q.java:1)\n\tat Q.f(Q.java:1)\n\tat Q.f(Q.java:1)\n",
        "java.lang.StackOverflowError",
    ),
    (
        "q.js:2\nfunction f(b){ return f([0, 1, 2, 3, 4, 5]) }\n          ^\n\nRangeError: Maximum call stack size exceeded\n    at f (q.js:2:11)\n    at f (q.js:2:23)\n\nNode.js v20.20.2\n",
        "RangeError: Maximum",
    ),
    (
        "bash: line 1:  2413 Segmentation fault      ./q\n",
        "Segmentation fault",
    ),
    (
        "q: q.c:6: main: Assertion `c==0' failed.\nAborted\n",
        "c==0",
    ),
    (
        "\nthread 'main' (81) panicked at q.rs:3:42:\nassertion `left == right` failed\n  left: [0, 1, 2, 3, 4, 5]\n right: [1, 3, 5, 0, 2, 4]\nnote: run with `RUST_BACKTRACE=1` environment variable to display a backtrace\n",
        "left == right",
    ),
    (
        "\nthread 'main' (82) has overflowed its stack\nfatal runtime error: stack overflow, aborting\n",
        "overflowed its stack",
    ),
];

#[test]
fn a_crash_is_quoted_unless_every_solution_was_printed() {
    let (all, some) = (printed(&SIX, list), printed(&SIX[..2], list));
    for (crash, error) in CRASHES {
        for options in ["check", "check --all", "check --all --size 6"] {
            piped(crash, options).assert_refused(error);
        }
        mark(some.clone() + crash).assert_refused(error);
        mark(format!("{all}{}\n{crash}", list(&WRONG))).assert_refused(error);
        mark(all.clone() + crash).ok();
        mark(crash.to_owned() + &all).ok();
        mark(format!("{crash}  Solution 1: {}\n{all}", list(&WRONG))).assert_refused(error);
    }
    mark(all + "0 1 2 3 4 5 Segmentation fault").assert_refused("Segmentation fault");
    assert_eq!(mark(some + "Error: 0").status, 1);
}

#[test]
fn what_is_no_answer_is_called_what_it_is() {
    let right = printed(&SIX, list);
    let stored = [b"PK\x03\x04\x14\0\0\0\0\0out.txt\n", right.as_bytes()].concat();
    let (rows, _) = sheet(
        &[
            (
                "a.JAVA",
                b"class A { String none = \"No solution exists\"; }",
            ),
            ("b.txt", &stored),
            ("c", b"\x89PNG\r\n\x1a\n\0\0\0\rIHDR"),
            ("d.py.txt", format!("BMW College\n{right}").as_bytes()),
            (
                "e.txt",
                &[right.as_bytes(), b"4\xb8\xf6\xbd\xe2\n"].concat(),
            ),
            ("f.txt", b"Row 1 -> Column B\nRow 2 -> Column D"),
        ],
        &["--size", "6"],
    );
    let expected = [
        "a program's source",
        "not text, but an archive (zip)",
        "a picture (png)",
        ",right,",
        "not UTF-8",
        "`Row 1 -> Column B`",
    ];
    for (row, expected) in rows.iter().zip_eq(expected) {
        assert!(row.contains(expected) && !row.contains(",wrong,"), "{row}");
    }
}

#[test]
fn a_mark_never_rests_on_one_odd_line() {
    let right = printed(&SIX, |board| format!("Result 1: [{}]", from_1(board, ", ")));
    for odd in [
        "[4]",
        "1",
        "[0]",
        "Levels: [1, 6, 20, 36, 46, 40, 4]",
        "[6, 20, 36, 46, 40, 4]",
        "Result 5: []",
        "Extra: 123456",
        "Start: [-1, -1, -1, -1, -1, -1]",
    ] {
        mark(format!("{right}{odd}")).assert_refused("line 5: ");
    }
    for harmless in [
        "4",
        "Nodes: 123456",
        "Rejected: []",
        "Tiempo para n = 6: 412300",
        "Result 4: 531642",
    ] {
        mark(format!("{right}{harmless}")).ok();
    }
    assert_eq!(mark(printed(&SIX[1..], list) + "[4]").status, 1);
    let pairs: Style = |board| {
        board
            .iter()
            .enumerate()
            .map(|(row, column)| format!("{row} {column}"))
            .join(" ")
    };
    mark(printed(&SIX, pairs)).assert_refused("or pairs");
}

#[test]
fn a_java_array_that_was_printed_bare_is_called_so() {
    for array in [
        "[I@7f3a10c2",
        "Solution 1: [[C@4a5e3b1",
        "[[I@7f3a10c2, [I@4a5e3b1]",
    ] {
        for options in ["check", "check --all --size 6"] {
            let run = piped(format!("Mine\n{array}\n{array}"), options);
            run.assert_refused("line 2: `[");
            run.assert_refused("without Arrays.toString");
        }
    }
}

const ONE_LINE: [Style; 6] = [
    list,
    |board| board.iter().join(" "),
    |board| from_1(board, ""),
    |board| {
        board
            .iter()
            .enumerate()
            .map(|pair| format!("{pair:?}"))
            .join(" ")
    },
    |board| rows(board, ["Q", ".", ""]).join(" "),
    |board| rows(board, ["1", "0", " "]).join(" "),
];

#[test]
fn a_line_with_the_shape_of_the_boards_is_never_skipped() {
    for (style, label) in ONE_LINE.into_iter().cartesian_product([
        "Time:",
        "Row:",
        "Trying",
        "Total =",
        "Ergebnis 5:",
    ]) {
        let answer = format!("{}{label} {}", printed(&SIX, style), style(&WRONG));
        assert_ne!(mark(&answer).status, 0, "{answer}");
    }
}

#[test]
fn a_prompt_may_share_a_line_with_the_first_board() {
    let several_lines: [Style; 4] = [
        |board| format!("1. {}", from_1(board, " ")),
        |board| rows(board, ["Q", ".", " "]).join("\n") + "\n",
        |board| rows(board, ["1", "0", ""]).join("\n") + "\n",
        |board| {
            board
                .iter()
                .enumerate()
                .map(|(row, column)| format!("row {row}, column {column}\n"))
                .join("")
                + "Done"
        },
    ];
    for style in ONE_LINE.into_iter().chain(several_lines) {
        for prompt in [
            "Board size: ",
            "Board size?",
            "Size of the board",
            "Wie viele Damen? ",
            "Enter the size of the board (n x n): ",
            "Size of the board (NxN)? ",
            "Enter the size (N × N):\n",
            "N x N: ",
            "n?",
            "N? ",
            "x? ",
        ] {
            let answer = format!("N-Queens\n{prompt}{}", printed(&SIX, style));
            assert_eq!(mark(&answer).status, 0, "{answer}");
            let answer = format!("{prompt}{}\n{}", style(&WRONG), printed(&SIX, style));
            assert_ne!(mark(&answer).status, 0, "{answer}");
        }
    }
}

#[test]
fn forms_that_real_programs_print() {
    let styles: [Style; 6] = [
        |board| {
            let rows = rows(board, ["'Q'", "'.'", " │ "]).into_iter().enumerate();
            let body = rows
                .map(|(index, row)| format!("│ {index} │ {row} │\n"))
                .join("");
            format!("┌─┬─┐\n│ (index) │ 0 │ 1 │ 2 │ 3 │ 4 │ 5 │\n├─┼─┤\n{body}└─┴─┘")
        },
        |board| rows(board, ["1", "0", ", "]).join(", "),
        |board| rows(board, ["Q", ".", ""]).join(""),
        |board| format!("1 ?- queens(6, Qs).\nQs = {board:?} .\n\n2 ?- "),
        |board| format!("<1>{}", from_1(board, " ")),
        |board| {
            let pairs = board
                .iter()
                .enumerate()
                .map(|(row, column)| format!("{row} : {column}"));
            format!("row : column = {}", pairs.format("  "))
        },
    ];
    for style in styles {
        // No turn of this board is the board itself.
        let read = piped(style(&[0, 2, 5, 1, 3, 3]), "check --json --size 6").out;
        assert!(
            read.contains("[[0,0],[1,2],[2,5],[3,1],[4,3],[5,3]]"),
            "{read}"
        );
        assert_eq!(mark(printed(&SIX, style)).status, 0, "{}", style(&SIX[0]));
    }
    assert!(
        piped("[(2,3),(4,5)]", "check --json --size 8")
            .out
            .contains(r#""queens":[[2,3],[4,5]]"#)
    );
    assert!(
        piped("(0, 2)", "check --json --size 8")
            .out
            .contains(r#""queens":[[0,0],[1,2]]"#)
    );
}

#[test]
fn skipped_lines_are_shown_if_solutions_are_missing() {
    let lost = "Mine\nRow 1 -> E\x1b\n";
    let report = mark(printed(&SIX[..3], list) + lost).out;
    assert!(
        report.ends_with("\n  line 5: Row 1 -> E\\u{1b}\n") && !report.contains("Mine"),
        "{report}"
    );
    assert!(!mark(printed(&SIX, list) + lost).ok().contains("Row 1"));
}

#[test]
fn a_folder_in_which_nothing_is_marked_gets_a_row() {
    let right = printed(&SIX, list);
    let download: [(&str, &[u8]); 7] = [
        ("ann/run/OUT.TXT", right.as_bytes()),
        ("ann/empty/", b""),
        ("ann/q.py", b""),
        ("bob/q.py", b""),
        ("＝eve/.hidden", b""),
        (".git/", b""),
        ("__MACOSX/ann/._q.py", b""),
    ];
    let starts = |(rows, status): (Vec<String>, i32)| {
        (
            rows.iter()
                .map(|row| row.split(',').take(2).join(" "))
                .join("; "),
            status,
        )
    };
    let only_text = sheet(&download, &["--only", "*.txt"]);
    assert!(only_text.0[1].ends_with("no file matches *.txt; handed in: q.py,bob,"));
    assert_eq!(
        starts(only_text),
        (
            "ann/run/OUT.TXT right; bob unreadable; '＝eve unreadable".to_owned(),
            2
        )
    );
    assert_eq!(
        starts(sheet(&download, &[])).0,
        "ann/q.py unreadable; ann/run/OUT.TXT right; bob/q.py unreadable; '＝eve unreadable"
    );
    assert_eq!(
        sheet(&download[..3], &["--only", "*.out", "--only", "out.*"]).1,
        0
    );
    run(&["check", "--only", "*/out.txt"], "").assert_refused("leave out the folders");
    run(&["check", "--only", "'*.txt'"], "").assert_refused("use double quotes");
}

#[test]
fn an_empty_folder_among_the_arguments_costs_only_its_own_row() {
    let folders = [(); 2].map(|()| tempfile::tempdir().unwrap());
    fs::write(folders[0].path().join("out"), printed(&SIX, list)).unwrap();
    let (rows, _) = sheet_of(folders[0].path(), &[folders[1].path().to_str().unwrap()]);
    assert!(
        rows[0].contains(",right,") && rows[1].contains("no file in this folder"),
        "{rows:?}"
    );
}

#[test]
fn a_name_that_needs_a_turn_says_so() {
    let says_so = |board: &[usize]| mark(list(board)).out.contains("fits only if");
    assert!(says_so(&SIX[3]) && !says_so(&SIX[0]));
}

#[cfg(unix)]
#[test]
fn a_dangling_link_keeps_its_cause() {
    let folder = tempfile::tempdir().unwrap();
    std::os::unix::fs::symlink("nowhere", folder.path().join("out.txt")).unwrap();
    let (rows, _) = sheet_of(folder.path(), &[]);
    assert!(
        rows[0].contains("cannot follow this link: No such file"),
        "{rows:?}"
    );
}

#[test]
fn a_runaway_costs_only_its_own_row() {
    let folder = tempfile::tempdir().unwrap();
    // A file with a hole takes no room.
    fs::File::create(folder.path().join("a"))
        .unwrap()
        .set_len(300 << 20)
        .unwrap();
    fs::write(folder.path().join("b"), "Q".repeat(13_000_000)).unwrap();
    fs::write(folder.path().join("c"), ". Q . . . .\n".repeat(3_000_000)).unwrap();
    fs::write(folder.path().join("d"), printed(&SIX, list)).unwrap();
    let (rows, _) = sheet_of(folder.path(), &[]);
    for (row, expected) in rows.iter().zip_eq([
        "limit of 256 MiB",
        "limit of 12000000 characters",
        "one text repeated",
        ",right,",
    ]) {
        assert!(row.contains(expected), "{row}");
    }
}
