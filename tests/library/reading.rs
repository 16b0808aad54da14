use itertools::Itertools;
use queens::{Board, Error, Notation, Solution, Square};

/// Not the same under any turn or reflection, so a misreading shows.
const FIVE: [usize; 5] = [0, 2, 4, 1, 3];

fn squares(board: &Board) -> Vec<(usize, usize)> {
    board
        .queens()
        .map(|queen| (queen.row(), queen.column()))
        .collect()
}

#[track_caller]
fn read(text: &str, size: Option<usize>) -> Vec<Vec<usize>> {
    let reading = Board::read_all(text, size).unwrap_or_else(|error| panic!("{error} in\n{text}"));
    let boards = reading.entries().iter().map(|entry| entry.board());
    boards
        .map(|board| board.queens().map(Square::column).collect())
        .collect()
}

/// The rows of `FIVE`. In `frame`, `@` stands for the cells and `%` for the rank.
fn rows(queen: &str, empty: &str, between: &str, frame: &str) -> Vec<String> {
    let cells = |at| {
        (0..5)
            .map(|column| if column == at { queen } else { empty })
            .join(between)
    };
    (0..5)
        .map(|row| {
            frame
                .replace('@', &cells(FIVE[row]))
                .replace('%', &(5 - row).to_string())
        })
        .collect()
}

#[track_caller]
fn assert_is_five(text: &str) {
    let solution: Solution = text
        .parse()
        .unwrap_or_else(|error| panic!("{error} in\n{text}"));
    assert_eq!(solution.columns(), FIVE, "{text}");
}

#[test]
fn thousands_of_packed_lists_are_not_one_long_list() {
    let boards = (0..7).permutations(7).collect_vec();
    let text = boards.iter().map(|board| board.iter().join("")).join("\n");
    assert_eq!(read(&text, None), boards);
    assert_eq!(read(&format!("{text}\nTotal: 5040"), Some(7)), boards);
}

#[test]
fn grids_in_every_mix_of_marks_separators_and_frames() {
    let marks = ["Q", "q", "X", "x", "1", "♛", "♕"]
        .into_iter()
        .cartesian_product([".", "*", "-", "_", "0", "·"]);
    let frames = [
        "@", "  @ ", "[@]", "[@],", "(@)", "|@|", "| @ |", "\"@\"", "% @", "%: @", "% |@| %",
        "Row %: @",
    ];
    for ((queen, empty), between) in
        marks.cartesian_product(["", " ", "\t", ",", ", ", ";", "|", " │ "])
    {
        for frame in frames {
            // After a word, `10000` is a number.
            if frame.starts_with("Row") && queen == "1" && between.is_empty() && empty == "0" {
                continue;
            }
            assert_is_five(&rows(queen, empty, between, frame).join("\n"));
        }
    }
}

#[test]
fn grids_with_blank_cells() {
    for (between, frame) in [
        (",", "@"),
        (";", "@"),
        ("\t", "@"),
        ("|", "@"),
        ("|", "|@|"),
        (",", "%,@"),
        ("][", "[@]"),
    ] {
        for (queen, empty) in [("Q", ""), ("Q", " "), ("1", "")] {
            assert_is_five(&rows(queen, empty, between, frame).join("\n"));
        }
    }
}

#[test]
fn grids_as_programs_print_them() {
    let dots = || rows("Q", ".", " ", "@").join("\n");
    let texts = [
        format!("[{}]", rows("1", "0", ", ", "[@]").join(", ")),
        format!("array([{}])", rows("1.", "0.", " ", "[@]").join("\n ")),
        format!("[{}]", rows("'Q'", "'.'", ", ", "[@]").join(",")),
        format!("[{}]", rows("'Q'", "' '", " ", "[@]").join("\n")),
        format!("[{}]", rows("'Q'", "''", ", ", "[@]").join(", ")),
        format!("[\n{}\n]", rows("1", "0", ",\n", "[\n@\n]").join(",\n")),
        format!("[\n{}\n]", rows("Q", ".", "", "\"@\"").join(",\n")),
        format!("[{}]", rows("1", "0", "", "\"@\"").join(",")),
        format!("[{}]", rows("Q", ".", " ", "@").join(", ")),
        format!("[{}]", rows("1", "0", " ", "@").join("; ")),
        format!("q = [| {} |];", rows("1", "0", ", ", "@").join("\n | ")),
        format!(
            "{{\"n\": 5, \"board\": [{}]}}",
            rows("Q", ".", "", "\"@\"").join(",")
        ),
        format!("{}\n  a b c d e", rows("Q", ".", " ", "% @").join("\n")),
        format!(",0,1,2,3,4\n{}", rows("1", "0", ",", "%,@").join("\n")),
        format!("0 1 2 3 4\n{}", dots()),
        format!("---------\n{}\n---------", dots()),
        format!(
            "+-+-+\n{}\n+-+-+",
            rows("Q", " ", "|", "|@|").join("\n+-+-+\n")
        ),
        format!(
            "| |a|b|c|d|e|\n|---|:-:|\n{}",
            rows("Q", " ", "|", "|%|@|").join("\n")
        ),
        format!(
            "Mine;;;;\n;;;;\n{}\n;;;;",
            rows("Q", "", ";", "@").join("\n")
        ),
        dots().replace('\n', "\n\n"),
        dots().replace('\n', "\r"),
        dots().replace('Q', "\x1b[1;31mQ\x1b[0m"),
        rows("True", "False", ", ", "[@]").join("\n"),
        rows("1", "0", ",", "@")
            .join("\n")
            .replacen('\n', "\n\n", 1),
        "row,col\n0,0\n1,2\n\n2,4\n3,1\n4,3".to_owned(),
        "col,row\n0,0\n2,1\n4,2\n1,3\n3,4".to_owned(),
        dots().replacen('\n', "\n \n", 1),
    ];
    texts.iter().for_each(|text| assert_is_five(text));
}

#[test]
fn lists_and_chess_notations() {
    let texts = [
        ("0 2 4 1 3", Notation::ColumnsFrom0),
        ("(0, 2, 4, 1, 3)", Notation::ColumnsFrom0),
        ("[0 2 4\n 1 3]", Notation::ColumnsFrom0),
        ("[\n0,\n2,\n4,\n1,\n3\n]", Notation::ColumnsFrom0),
        ("0\n2\n4\n1\n3\n", Notation::ColumnsFrom0),
        ("Solution 1: 0, 2, 4, 1, 3", Notation::ColumnsFrom0),
        ("Found [0, 2, 4, 1, 3]", Notation::ColumnsFrom0),
        ("Found [0, 2, 4, 1, 3] in 8 steps", Notation::ColumnsFrom0),
        ("n=5 [0, 2, 4, 1, 3] cost=0", Notation::ColumnsFrom0),
        ("n = 5: 0 2 4 1 3", Notation::ColumnsFrom0),
        ("0 -> 2 -> 4 -> 1 -> 3", Notation::ColumnsFrom0),
        ("Solution 1 - 0 2 4 1 3", Notation::ColumnsFrom0),
        ("(5) [0, 2, 4, 1, 3]", Notation::ColumnsFrom0),
        ("Row: 1 2 3 4 5\nColumn: 1 3 5 2 4", Notation::ColumnsFrom1),
        ("q =\n[0, 2, 4, 1, 3];", Notation::ColumnsFrom0),
        (
            "array([0, 2, 4, 1, 3], dtype=int32)",
            Notation::ColumnsFrom0,
        ),
        (
            "[np.int64(0), np.int64(2), 4, 1, 3]",
            Notation::ColumnsFrom0,
        ),
        (
            "Enter N [4, 12]: 5\nPlacing (0, 1)\nshape: (5, 5)\nDone: [0, 2, 4, 1, 3] (8 steps)",
            Notation::ColumnsFrom0,
        ),
        (
            "{\n\"n\": 5,\n\"boards\": [\n[0, 2, 4, 1, 3]\n]\n}",
            Notation::ColumnsFrom0,
        ),
        ("1. [0, 2, 4, 1, 3]", Notation::ColumnsFrom0),
        ("n = 5\nVector(0, 2, 4, 1, 3)", Notation::ColumnsFrom0),
        (
            "q = [1, 3, 5, 2, 4];\n----------\n==========",
            Notation::ColumnsFrom1,
        ),
        (
            "q = array1d(1..5, [1, 3, 5, 2, 4]);",
            Notation::ColumnsFrom1,
        ),
        (
            "val res0: Set[List[Int]] = HashSet(List(3, 1, 4, 2, 0))",
            Notation::ScalaFrom0,
        ),
        ("List(4, 2, 5, 3, 1)", Notation::ScalaFrom1),
        ("a5 c4 e3 b2 d1", Notation::Algebraic),
        (
            "[\"Qd1\", \"Qa5\", \"Qc4\", \"Qe3\", \"Qb2\"]",
            Notation::Algebraic,
        ),
        ("FEN: Q4/2Q2/4Q/1Q3/3Q1 w KQkq - 0 1", Notation::Fen),
        (
            "language ESSENCE' 1.0\nletting n be 5 $ five\nletting init = [[0,0],[1,2],\n[2,4],[3,1],[4,3],]",
            Notation::Param,
        ),
    ];
    for (text, notation) in texts {
        assert_is_five(text);
        assert_eq!(
            Board::read_all(text, None).unwrap().entries()[0].notation(),
            notation,
            "{text}"
        );
    }
}

#[test]
fn zeros_and_ones() {
    assert_eq!(read("0", None), [[0]]);
    assert_eq!(read("1", None), [[0]]);
    assert_eq!(read("0 1", None), [[0, 1]]);
    assert_eq!(read("0 1\n1 0", None), [[1, 0]]);
    assert_eq!(
        read("0 0 0\n0 0 1\n0 0 2", None),
        [[0, 0, 0], [0, 0, 1], [0, 0, 2]]
    );
}

#[test]
fn the_whole_file_decides_where_counting_starts() {
    assert_eq!(read("2 4 1 3\n1 1 1 2", None), [[1, 3, 0, 2], [0, 0, 0, 1]]);
    assert_eq!(read("1 3", Some(4)), [[1, 3]]);
    assert_eq!(read("2 4", Some(4)), [[1, 3]]);
}

#[test]
fn open_sizes() {
    let board = |text, size| {
        Board::read_all(text, size)
            .unwrap()
            .into_only()
            .unwrap()
            .into_board()
    };
    assert_eq!(squares(&board("a1 c2", None)), [(1, 2), (2, 0)]);
    assert_eq!(squares(&board("a1 c2", Some(8))), [(6, 2), (7, 0)]);
    assert_eq!(board("a1 a2 b1 b2", None).n(), 4);
    assert_eq!(squares(&board("List(2, 0)", Some(4))), [(0, 0), (1, 2)]);
}

#[test]
fn empty_and_blocked_rows_are_rows() {
    for text in [
        "- - -\n- Q -\n- - -",
        ";;\n;Q;\n;;",
        "| | | |\n| |Q| |\n| | | |",
        "###\n.Q.\n...",
        "\t\t\n\tQ\t\n\t\t",
        ",,\n,1,\n,,",
    ] {
        let board: Board = text
            .parse()
            .unwrap_or_else(|error| panic!("{error} in\n{text}"));
        assert_eq!((board.n(), squares(&board)), (3, vec![(1, 1)]), "{text}");
    }
    let board: Board = "letting n = 4\nletting blocks = [[1,4]]".parse().unwrap();
    assert_eq!(board.blocked().collect_vec(), [Square::new(0, 3)]);
}

#[test]
fn titles_are_counted() {
    let text = "Run on 2026-01-02 at 10:20:30\n--- Board 1 (4 x 4) ---\n1 3 0 2\n\n解 2\n2 0 3 1\nTotal: 2\n1,234,567 nodes in 0.5 s";
    let reading = Board::read_all(text, None).unwrap();
    assert_eq!(reading.skipped_titles(), 5);
    assert_eq!(
        reading
            .entries()
            .iter()
            .map(|entry| entry.line())
            .collect_vec(),
        [3, 6]
    );
}

#[test]
fn answers_with_no_boards() {
    for text in [
        "[]",
        "No solution!",
        "Set()",
        "solutions = []",
        "=====UNSATISFIABLE=====",
    ] {
        assert_eq!(read(text, None).len(), 0, "{text}");
    }
}

#[test]
fn encodings() {
    let text = "\u{feff}Größe\r\n·Q\r\n··\r\n";
    let encodings: [Vec<u8>; 4] = [
        text.into(),
        text.encode_utf16().flat_map(u16::to_le_bytes).collect(),
        text.encode_utf16().flat_map(u16::to_be_bytes).collect(),
        text.chars().skip(1).map(|c| c as u8).collect(),
    ];
    for bytes in encodings {
        assert_eq!(
            squares(Board::read_all(bytes, None).unwrap().entries()[0].board()),
            [(0, 1)]
        );
    }
}

#[test]
fn refusals_name_the_line_and_the_cause() {
    let refusals = [
        ("", 1, "empty"),
        ("only words", 1, "no board"),
        ("Title\n1 3 O 2", 2, "`O` is not a column"),
        ("1 3 0 2\n1 3 zero 2", 2, "`zero`"),
        ("1 3 0 2\n[1, None, None, 2]", 2, "`None`"),
        ("1 3 0 2\n2 0 3 1 comes next", 2, "`comes`"),
        ("1 3 0 2\nSolution 2: 2 O 3 1", 2, "`O`"),
        ("[\n1,\nnull,\n0\n]", 3, "`null`"),
        ("[1, 3, -1, 2]", 1, "`-1` is not a column"),
        (
            "Solution 1: [1, 3, 0, 2]\nSolution 2: [2, 0, None, 1]",
            2,
            "`None`",
        ),
        ("1 3 0 2\nSolution 2: [2, what, is, this]", 2, "`what`"),
        ("1 3 0 2\n[None, None, None, None]", 2, "`None`"),
        ("1 3 0 2\nSolution 2: 2 0 oops 1", 2, "`oops`"),
        ("1 3 0 2\nSolution 2: a1 bb c3 d4", 2, "`bb`"),
        ("1 3 0 2\nSolution 2: 2-0-3-1", 2, "7 cells wide"),
        ("2 4 1 3\n1 2 3 44", 2, "column 44"),
        ("7\n1 3 0 2", 1, "a number alone"),
        ("1 3 0 2\n0123", 2, "a number alone"),
        ("1 3 0 2\nSolution 2: 213", 2, "a number alone"),
        ("1 3 0 2\nA=0 B=2 C=1 D=3", 2, "`A`"),
        ("1 3 0 2\nSolution 2: []", 2, "an empty list"),
        (
            "letting n = 4\nletting diags = [[1,0]]",
            2,
            "excluded-diagonals",
        ),
        ("Q1,Q2,Q3,Q4\n2,4,1,3", 1, "a heading"),
        ("Q  \n Q \n  Q", 1, "a space cannot"),
        ("1,,0,2", 1, "missing"),
        ("1 3 0 4", 1, "column 4 is off the 4×4 board"),
        (".Q..\n...Q\nQ..\n..Q.", 3, "3 wide, but the others have 4"),
        (".Q..\n...Q\nQ...", 1, "4 cells wide and 3 high"),
        ("0 1 0 0\n0 0 0 1\n1 0 0 0", 1, "4 cells wide and 3 high"),
        ("0 1 0 0\n0 0 0 2\n1 0 0 0\n0 0 1 0", 2, "unknown cell `2`"),
        ("Q;;\n;Q;", 1, "remove the separator"),
        ("Q -\n- Q\n- -", 1, "2 cells wide and 3 high"),
        ("Q.\n?.", 2, "unknown cell `?`"),
        ("Q.\n\x1b.", 2, r"`\u{1b}`"),
        ("Q.\n.X", 2, "Q and X are mixed"),
        ("a1 b3 a1", 1, "given twice"),
        ("Q2/1K1/3", 1, "unknown piece `K`"),
        ("Q2/4/3", 1, "4 squares"),
        ("\n[[1, 3, 0, 2]", 2, "never closed"),
        ("1 3 0 2)", 1, "`)` is not a column"),
        ("[[[[[[[[[0]]]]]]]]]", 1, "limit of 8"),
        (
            "letting n = 4\nletting blocks = [[1,1],\n[0,1]]",
            3,
            "counting from 1",
        ),
        (
            "letting n = 4\nletting diagonals = []",
            2,
            "unknown parameter",
        ),
    ];
    for (text, expected_line, expected_cause) in refusals {
        match Board::read_all(text, None) {
            Err(Error::Unreadable { line, cause, .. }) => {
                assert!(
                    line == expected_line && cause.contains(expected_cause),
                    "line {line}: {cause} in\n{text}"
                );
            }
            other => panic!("{other:?} for\n{text}"),
        }
    }
    let with_size = |text| Board::read_all(text, Some(3)).unwrap_err().to_string();
    assert!(with_size("Q.\n..").contains("size given is 3"));
    assert!(with_size("1 3 0 2").contains("size given is 3"));
    assert!(with_size("d1").contains("off the 3×3 board"));
    assert!(
        "1 3 0 2\n2 0 3 1"
            .parse::<Board>()
            .unwrap_err()
            .to_string()
            .starts_with("line 2")
    );
}

#[test]
fn every_example_in_the_docs_is_the_same_board() {
    let page = include_str!("../../docs/notations.md");
    let examples = page
        .split("```board")
        .skip(1)
        .map(|rest| rest.split("```").next().unwrap());
    let boards = examples
        .flat_map(|example| read(example, None))
        .dedup()
        .collect_vec();
    assert_eq!(boards, [[1, 3, 0, 2]]);
}

#[test]
fn short_and_empty_boards_are_not_skipped() {
    assert_eq!(
        read("Solution 1: 1 3 0 2\nSolution 2: 0 1", Some(4))[1],
        [0, 1]
    );
    assert_eq!(read("Placed: d5 b4", Some(8)), [[3, 1]]);
    assert_eq!(read("1 3 0 2\n* * *\n* * *\n* * *", None).len(), 2);
}

#[test]
fn boards_side_by_side() {
    let other = rows("Q", ".", "", "@").into_iter().rev();
    let lines = rows("Q", ".", "", "@").into_iter().zip(other).collect_vec();
    for count in [2, 5] {
        let line = |(left, right): &(String, String)| {
            [left].into_iter().chain(vec![right; count - 1]).join("   ")
        };
        let boards = read(&lines.iter().map(line).join("\n"), None);
        assert_eq!(
            (boards.len(), &boards[0][..], &boards[1][..]),
            (count, &FIVE[..], &[3, 1, 4, 2, 0][..])
        );
    }
}

#[test]
fn a_board_in_two_notations_is_one_board() {
    let grid = rows("Q", ".", " ", "@").join("\n");
    assert_eq!(read(&format!("[0, 2, 4, 1, 3]\n{grid}"), None).len(), 1);
    assert_eq!(read(&format!("{grid}\n\n{grid}"), None).len(), 2);
    assert_eq!(
        read(&format!("0 2 4 1 3\n{grid}\n0 2 4 1 3"), None).len(),
        2
    );
    // The list gives the row of each column.
    assert_eq!(
        read(&format!("0 3 1 4 2\n{grid}\n").repeat(2), None),
        [FIVE, FIVE]
    );
    // These two are each other's transposes, and still two boards.
    assert_eq!(read("1 3 0 2\nc4 a3 d2 b1", None).len(), 2);
}

#[test]
fn prompts_counts_timings_and_traces_are_skipped() {
    let noises = [
        ">",
        ">>> ",
        "5",
        "0.0012",
        "#1",
        "None",
        "5 x 5",
        "6 -> 4\n7 -> 40",
        "n | count\n4 | 2\n5 | 10",
        "4 2 0.01\n5 10 0.02",
        "Enter N (4-12): 5",
        "[1] \"Solution 1\"",
        "Done :)",
        "Results (8 queens",
        "] done",
        "Nodes: 2,057",
        "Time: 0,002 s",
        "3 s",
        "...",
        "--- 1 ---",
        "1-",
        "Solution 2/2",
        "?- queens([1, 2, 3, 4, 5], Q).",
        "Authors: s1234567, s7654321, s1122334",
        "Counts: [1, 0, 0, 2, 10, 4, 40]",
        "Placed queen at (0, 0)\nPlaced queen at (1, 2)\nRemoved queen at (1, 2)",
        "Level 1: 5\nLevel 2: 12\nLevel 3: 14",
        "Trying row 0 col 0\nTrying row 1 col 2\nTrying row 2 col 1",
    ];
    for (noise, board) in noises
        .into_iter()
        .cartesian_product(["0 2 4 1 3", "Q....\n..Q..\n....Q\n.Q...\n...Q."])
    {
        assert_is_five(&format!("{noise}\n{board}\n\n{noise}"));
    }
}

#[test]
fn files_past_z_and_lists_of_any_length() {
    assert_eq!(read("aa30 b1", Some(30)), [[26, 1]]);
    let columns = queens::find(5_000).unwrap().unwrap().columns().to_vec();
    for gap in [" ", ", ", "\n", ",\n  "] {
        let text = columns.iter().join(gap);
        let text = if gap.contains(',') {
            format!("[{text}]")
        } else {
            text
        };
        assert_eq!(read(&text, None), [&columns[..]]);
        let error = Board::read_all(
            text.replace(&format!("{gap}4000{gap}"), &format!("{gap}4w0{gap}")),
            None,
        );
        assert!(error.is_err(), "{gap:?}");
    }
}

#[test]
fn hash_is_a_queen_only_in_an_answer() {
    let text = rows("#", ".", " ", "@").join("\n");
    assert_eq!(text.parse::<Board>().unwrap().blocked().len(), 5);
    let entry = Board::read_answer(text, None).unwrap().into_only().unwrap();
    assert_eq!(Solution::try_from(entry.board()).unwrap().columns(), FIVE);
}

#[test]
fn numbered_boards() {
    let both = [[1, 3, 0, 2], [2, 0, 3, 1]];
    assert_eq!(read("[[1]]\n[1] 2 4 1 3\n\n[[2]]\n[1] 3 1 4 2", None), both);
    assert_eq!(
        read("   0  1  2  3\n0  1  3  0  2\n1  2  0  3  1", Some(4)),
        both
    );
    assert_eq!(read("1\t1 3 0 2\n2\t2 0 3 1", Some(4)), both);
}

#[test]
fn an_answer_of_one_board_does_not_pass_by_printing_it_turned() {
    let answer = Board::read_answer("Solution: [1, 3, 0, 2]\n..Q.\nQ...\n...Q\n.Q..", Some(4));
    assert_eq!(answer.unwrap().entries().len(), 1);
}
