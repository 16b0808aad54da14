use std::fs;

use itertools::Itertools;
use queens::place_queens;

use crate::run::{piped, queens, run};

fn numbers(text: &str) -> Vec<usize> {
    let pieces = text.split(|c: char| !c.is_ascii_digit());
    pieces.filter_map(|piece| piece.parse().ok()).collect()
}

#[test]
fn the_text_of_both_traces() {
    insta::assert_snapshot!("sets", queens("trace").ok());
    insta::assert_snapshot!("backtrack", queens("trace --solver backtrack").ok());
}

#[test]
fn kept_boards_are_the_levels_and_each_reason_is_an_attack() {
    for (n, solver) in (0..=8).cartesian_product(["sets", "backtrack"]) {
        let mut kept = vec![vec![]];
        let mut in_hand = vec![];
        let mut rejected = 0;
        for line in queens(&format!("trace {n} --solver {solver}")).ok().lines() {
            let list = line
                .rsplit_once('[')
                .and_then(|(_, rest)| rest.split_once(']'));
            let list = list.map(|(list, _)| numbers(list));
            match line.split_whitespace().next() {
                Some("keep") => kept.extend(list),
                Some("place") => {
                    in_hand = list.unwrap();
                    kept.push(in_hand.clone());
                }
                Some("reject") => {
                    let [row, column, r, c] = numbers(line)[..] else {
                        panic!("{line}")
                    };
                    assert_eq!((row, c), (in_hand.len(), in_hand[r]), "{line}");
                    let on_line = match line.split("along a ").nth(1).unwrap() {
                        "column" => column == c,
                        "\\ diagonal" => column + r == c + row,
                        "/ diagonal" => column + row == c + r,
                        _ => false,
                    };
                    assert!(on_line, "{line}");
                    rejected += 1;
                }
                _ if line.contains("extends") || line.contains("undo") => in_hand = list.unwrap(),
                _ => {}
            }
        }
        let parents = kept.iter().filter(|board| board.len() < n).count();
        assert_eq!(rejected + kept.len() - 1, parents * n);
        kept.sort_by_key(Vec::len);
        let levels = (0..=n).flat_map(|k| place_queens(n, k));
        assert_eq!(kept, levels.map(|placed| placed.columns()).collect_vec());
    }
}

#[test]
fn both_solvers_give_one_summary() {
    for n in 0..=9 {
        let summary = |solver| queens(&format!("trace {n} --summary --solver {solver}")).ok();
        assert_eq!(summary("sets"), summary("backtrack"));
    }
    let table = |n| {
        queens(&format!("trace {n} --summary"))
            .ok()
            .lines()
            .skip(1)
            .map(numbers)
            .collect_vec()
    };
    assert_eq!(
        table(4)[..5].iter().map(|row| row[3]).collect_vec(),
        [1, 4, 6, 4, 2]
    );
    assert_eq!(table(4)[5][1], 60);
    assert_eq!(table(8)[9][1], 15_720);
}

#[test]
fn a_trace_ends_with_its_calls() {
    for (solver, calls) in [("sets", 9), ("backtrack", 2057)] {
        let totals = format!("In all: {calls} calls, 15720 candidates tested, 2056 boards kept.\n");
        assert!(
            queens(&format!("trace 8 --solver {solver}"))
                .ok()
                .ends_with(&totals)
        );
    }
}

/// Mistakes that make the same boards in both solvers, and how many for n = 4, 5 and 6.
const BOARDS_OF_THE_LAST_LEVEL: &[(&str, [usize; 3])] = &[
    ("no-diagonals", [24, 120, 720]),
    ("one-diagonal", [7, 23, 83]),
    ("no-column", [24, 125, 796]),
    ("previous-row-diagonals", [2, 14, 90]),
    ("previous-row-only", [16, 184, 2642]),
    ("first-row-only", [28, 370, 5768]),
    ("skips-first-row", [16, 60, 240]),
    ("distance-off-by-one", [8, 20, 92]),
    ("rows-reversed", [0, 0, 0]),
    ("empty-base-case", [0, 0, 0]),
    ("last-column-skipped", [0, 0, 0]),
];

/// Mistakes of the recursion, and how many boards one solver returns for n = 4, 5 and 6.
const BOARDS_RETURNED: &[(&str, &str, [usize; 3])] = &[
    ("base-case-early", "sets", [4, 12, 40]),
    ("base-case-early", "backtrack", [4, 12, 40]),
    ("no-base-case", "backtrack", [0, 0, 0]),
    ("result-dropped", "backtrack", [0, 0, 0]),
    ("returns-in-loop", "backtrack", [0, 1, 0]),
];

/// The name of each mistake that `trace --help` lists, and a solver that can run it.
fn runnable_mistakes() -> Vec<(String, &'static str)> {
    let help = queens("trace --help").ok();
    let groups = help
        .split("\n\n")
        .filter(|part| part.starts_with("Mistakes in"));
    let entry = |line: &str| {
        let name = line.split_whitespace().next().unwrap().to_owned();
        (
            name,
            if line.contains("sets only") {
                "sets"
            } else {
                "backtrack"
            },
        )
    };
    groups
        .flat_map(|group| group.lines().skip(1).map(entry))
        .collect()
}

#[test]
fn every_mistake_that_ends_has_its_known_boards_in_a_table_here() {
    let of_both = BOARDS_OF_THE_LAST_LEVEL.iter().map(|row| row.0);
    let of_one = BOARDS_RETURNED.iter().map(|row| row.0);
    let known = of_both.chain(of_one).chain(["no-progress"]);
    let listed = runnable_mistakes().into_iter().map(|(name, _)| name);
    assert_eq!(
        known.sorted().dedup().collect_vec(),
        listed.sorted().collect_vec()
    );
}

#[test]
fn check_names_a_mistake_for_its_traced_boards_if_the_docs_say_so() {
    let docs = include_str!("../../docs/check.md");
    for (name, solver) in runnable_mistakes() {
        let trace = queens(&format!("trace 5 --mistake {name} --solver {solver}")).ok();
        let steps = trace.lines().tuple_windows();
        // A solution's list stands in the call on the line before it.
        let calls = steps.filter(|(_, next)| next.contains("solution:"));
        let mut lists =
            calls.map(|(call, _)| &call[call.find('[').unwrap()..=call.find(']').unwrap()]);
        let report = piped(lists.join("\n"), "check --all --size 5").out;
        let row = docs
            .lines()
            .find(|row| row.starts_with(&format!("| `{name}` |")));
        let is_promised = row
            .expect("each mistake has a row in docs/check.md")
            .ends_with("| by its boards |");
        assert_eq!(report.contains(&name), is_promised, "{name}: {report}");
    }
}

#[test]
fn each_mistake_finds_its_known_boards() {
    for &(name, counts) in BOARDS_OF_THE_LAST_LEVEL {
        queens("trace --mistake no-undo").assert_refused(name);
        for (n, boards) in (4..).zip(counts) {
            let trace = |options| queens(&format!("trace {n} --mistake {name} {options}")).ok();
            let summary = trace("--summary");
            assert_eq!(numbers(summary.lines().nth(n + 1).unwrap())[3], boards);
            assert!(trace("").contains(&format!("({n}, {n}) returns {boards} boards")));
            if name != "empty-base-case" {
                assert_eq!(trace("--summary --solver backtrack"), summary);
                assert_eq!(
                    trace("--solver backtrack").matches("solution:").count(),
                    boards
                );
            }
        }
    }
}

#[test]
fn each_fault_of_the_recursion_returns_its_known_boards() {
    for &(name, solver, counts) in BOARDS_RETURNED {
        for (n, boards) in (4..).zip(counts) {
            let command = format!("trace {n} --mistake {name} --solver {solver}");
            let trace = queens(&command).ok();
            let (_, last_return) = trace.rsplit_once(") returns").unwrap();
            assert_eq!(numbers(last_return)[0], boards, "{command}");

            let summary = queens(&format!("{command} --summary")).ok();
            let total = summary.lines().find(|line| line.starts_with("total"));
            let tested_and_kept = &numbers(trace.lines().last().unwrap())[1..];
            assert_eq!(numbers(total.unwrap())[1..], *tested_and_kept, "{command}");
        }
    }
}

#[test]
fn a_summary_says_what_its_table_hides() {
    let summary = |mistake| {
        queens(&format!(
            "trace --summary --solver backtrack --mistake {mistake}"
        ))
        .ok()
    };
    for mistake in ["result-dropped", "no-base-case"] {
        assert!(
            summary(mistake).ends_with("reaches 2 solutions, but the first call returns none.\n")
        );
    }
    assert!(summary("base-case-early").ends_with("have 3 queens, not 4.\n"));
}

#[test]
fn an_endless_recursion_is_a_finished_trace() {
    insta::assert_snapshot!(
        "no_base_case",
        queens("trace 2 --mistake no-base-case").ok()
    );
    for (solver, frame) in [
        ("sets", "  place_queens(4, 4)"),
        ("backtrack", "  backtrack([])"),
    ] {
        for mode in ["", "--summary"] {
            let trace = queens(&format!(
                "trace --mistake no-progress --solver {solver} {mode}"
            ))
            .ok();
            assert_eq!(trace.lines().filter(|line| *line == frame).count(), 8);
            assert!(trace.contains("stack overflows") && trace.contains("StackOverflowError"));
        }
    }
}

#[test]
fn help_lists_the_mistakes_in_two_groups() {
    let help = queens("trace --help").ok();
    let group = |title: &str| {
        help.split_once(title)
            .unwrap()
            .1
            .split("\n\n")
            .next()
            .unwrap()
    };
    let recursion = group("Mistakes in the recursion:\n");
    assert!(recursion.contains("result-dropped (--solver backtrack only)"));
    let squares = group("Mistakes in the choice of squares:\n");
    assert!(squares.contains("no-column") && squares.contains("last-column-skipped"));
    assert!(!recursion.contains("no-column") && !squares.contains("result-dropped"));
}

#[test]
fn a_wrong_verdict_is_pointed_out() {
    let trace = queens("trace --mistake distance-off-by-one").ok();
    assert!(
        trace.contains("keep   (1,1): [0,1], although (0,0) attacks (1,1) along a \\ diagonal")
    );
    assert!(trace.contains("reject (1,2): is_safe blames (0,0), which does not attack it"));
    let trace = queens("trace --solver backtrack --mistake last-column-skipped").ok();
    assert!(trace.contains("dead end, although (1,3) is safe"));
}

#[test]
fn each_safe_square_that_is_never_tried_is_named() {
    let missed = |options: &str| {
        let trace = queens(&format!("trace 4 {options}")).ok();
        let lines = trace.lines().filter(|line| line.contains("  miss "));
        lines.map(numbers).collect_vec()
    };
    // The program follows [0] and [0,2], and then returns from each call.
    assert_eq!(
        missed("--solver backtrack --mistake returns-in-loop"),
        [[1, 3], [0, 1], [0, 2], [0, 3]]
    );
    // Column 3 is safe under [], [0], [1] and [2,0].
    assert_eq!(
        missed("--mistake last-column-skipped"),
        [[0, 3], [1, 3], [1, 3], [2, 3]]
    );
    assert!(missed("--solver backtrack").is_empty());
}

#[test]
fn a_mistake_that_leaves_the_result_right_is_said_to_make_no_difference() {
    for (options, is_harmless) in [
        ("0 --mistake no-progress", true),
        ("1 --mistake no-progress", false),
        ("4 --mistake previous-row-diagonals", true),
        ("5 --mistake previous-row-diagonals", false),
        ("3 --mistake result-dropped --solver backtrack", true),
        ("4 --mistake result-dropped --solver backtrack", false),
        // It returns as many boards as the right program, but not the right ones.
        ("1 --mistake base-case-early", false),
    ] {
        let trace = queens(&format!("trace {options}")).ok();
        assert_eq!(trace.contains("no difference"), is_harmless, "{options}");
    }
}

#[cfg(unix)]
#[test]
fn a_page_sent_to_an_open_stream_is_appended() {
    let log = tempfile::NamedTempFile::new().unwrap();
    let page = queens("trace --html -").ok();
    for target in ["- >>", "/dev/stdout >>", "/dev/stderr 2>>", "/dev/fd/3 3>>"] {
        fs::write(&log, "old").unwrap();
        let script = format!(r#""$0" trace --html {target} "$1""#);
        let mut shell = std::process::Command::new("sh");
        shell
            .args(["-c", &script, crate::run::BINARY])
            .arg(log.path());
        assert!(shell.status().unwrap().success());
        assert!(
            fs::read_to_string(&log).unwrap() == format!("old{page}"),
            "{target}"
        );
    }
}

#[test]
fn refusals() {
    queens("trace 8 --mistake first-row-only").assert_refused("use n = 7 or less, or --summary");
    queens("trace 14 --summary --mistake no-diagonals").assert_refused("use n = 9 or less");
    queens("trace --solver backtrack --mistake empty-base-case").assert_refused("set solver only");
    queens("trace --mistake returns-in-loop").assert_refused("use --solver backtrack");
    queens("trace 9").assert_refused("--summary goes up to 14");
    queens("trace 15 --summary").assert_refused("14 with --summary");
    queens("trace --step").assert_refused("needs a terminal");
    queens("trace --step --summary").assert_refused("cannot be used with");
    queens("trace -1").assert_refused("negative");
}

#[test]
fn the_page_replaces_a_file_and_is_under_1600_kilobytes() {
    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().join("page.html");
    fs::write(&path, "old").unwrap();
    run(&["trace", "8", "--html", path.to_str().unwrap()], "").ok();
    let page = fs::read_to_string(&path).unwrap();
    assert!(page.contains("pub fn place_queens(") && page.ends_with("</html>\n"));
    assert!(
        page.len() < 1_600_000,
        "lower CANDIDATES in trace/recording.rs"
    );
    assert_eq!(fs::read_dir(&folder).unwrap().count(), 1);

    let nowhere = folder.path().join("no/page.html");
    run(&["trace", "--html", nowhere.to_str().unwrap()], "").assert_refused("cannot write");
}

#[test]
fn the_page_replaces_only_a_file_that_is_named_as_html() {
    let folder = tempfile::tempdir().unwrap();
    let write_page = |name: &str| {
        let path = folder.path().join(name);
        run(&["trace", "--html", path.to_str().unwrap()], "")
    };
    let text_of = |name: &str| fs::read_to_string(folder.path().join(name)).unwrap();
    for name in ["solver.rs", "html", "page.html.bak"] {
        fs::write(folder.path().join(name), "mine").unwrap();
        write_page(name).assert_refused("does not end in .html or .htm");
        assert_eq!(text_of(name), "mine");
    }
    #[cfg(unix)]
    write_page("solver.rs/.").assert_refused("cannot write");
    assert_eq!(text_of("solver.rs"), "mine");
    fs::write(folder.path().join("OLD.Htm"), "mine").unwrap();
    for name in ["OLD.Htm", "new.txt"] {
        write_page(name).ok();
        assert!(text_of(name).ends_with("</html>\n"), "{name}");
    }
}

#[cfg(unix)]
#[test]
fn a_link_is_judged_by_the_file_that_it_leads_to() {
    let folder = tempfile::tempdir().unwrap();
    let write_through = |link: &str, file: &str| {
        let (link, file) = (folder.path().join(link), folder.path().join(file));
        fs::write(&file, "mine").unwrap();
        std::os::unix::fs::symlink(&file, &link).unwrap();
        let outcome = run(&["trace", "--html", link.to_str().unwrap()], "");
        assert!(link.is_symlink());
        (outcome, fs::read_to_string(file).unwrap())
    };
    let (outcome, text) = write_through("link.html", "solver.rs");
    outcome.assert_refused("solver.rs, whose name");
    assert_eq!(text, "mine");

    let (outcome, text) = write_through("latest", "page.html");
    outcome.ok();
    assert!(text.ends_with("</html>\n"));
}

#[cfg(unix)]
#[test]
fn a_failed_write_leaves_the_old_page_whole() {
    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().join("page.html");
    fs::write(&path, "old").unwrap();
    // A limit on file size stands in for a full disk.
    let script = r#"trap '' XFSZ; ulimit -f 4; exec "$0" trace --html "$1""#;
    let mut shell = std::process::Command::new("sh");
    let output = shell
        .args(["-c", script, crate::run::BINARY])
        .arg(&path)
        .output()
        .unwrap();
    assert_eq!(output.status.code(), Some(2));
    assert!(String::from_utf8_lossy(&output.stderr).contains("cannot write"));
    assert_eq!(fs::read_to_string(&path).unwrap(), "old");
    assert_eq!(fs::read_dir(&folder).unwrap().count(), 1);
}
