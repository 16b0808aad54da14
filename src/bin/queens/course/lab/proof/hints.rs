//! What a student's `cargo test` says about right and wrong solvers.

use std::fs;
use std::path::Path;

use itertools::Itertools;

use super::super::plan::{FUNCTIONS, STAGES_ARGUMENT};
use super::super::template::solver;
use super::{build, run, run_with, solution_with};
use crate::course::mistake::CATALOGUE;

const STAGES: usize = FUNCTIONS.len();
const COMPARISON: &str = "column != c && column.abs_diff(c) != row - r";

/// What the tests say as they stop at `stage`, with one edit in the solution.
#[track_caller]
fn edited(stage: usize, right: &str, wrong: &str) -> String {
    let source = solver(true).replacen(right, wrong, 1);
    let (success, printed) = run(&build(&source), None);
    let stops_there = printed.contains(&format!("Stage {stage} is next"));
    assert!(!success && stops_there, "{wrong}: {printed}");
    printed
}

fn mistakes_in(text: &str) -> Vec<&'static str> {
    let names = CATALOGUE.iter().map(|mistake| mistake.name);
    names
        .filter(|name| text.contains(&format!("`{name}`")))
        .collect()
}

#[test]
#[ignore = "builds the lab"]
fn the_starter_leads_through_the_stages() {
    let (starter, solution) = (solver(false), solver(true));
    // The list has no stage 5, because that stage shares its function with stage 3.
    for stage in [1, 2, 3, 4, 6, 7, 8] {
        let heading = format!("/// Stage {stage}");
        let done = solution.split_once(&heading).unwrap().0;
        let source = [done, &heading, starter.split_once(&heading).unwrap().1].concat();
        let tests = build(&source);
        let (success, printed) = run(&tests, None);
        let state = if stage == STAGES { "optional" } else { "next" };
        assert!(
            printed.contains(&format!("Stage {stage} is {state}")),
            "{printed}"
        );
        assert_eq!(success, stage == STAGES, "{printed}");
        let (success, printed) = run(&tests, Some(stage));
        assert!(
            !success && printed.contains("reached a `todo!`"),
            "{printed}"
        );
    }
}

/// A line `// Stage 5: TEXT` says that this stage fails, with that text. The others must pass.
#[test]
#[ignore = "builds the lab"]
fn each_shape_gets_what_its_file_says() {
    let labs = Path::new(env!("CARGO_MANIFEST_DIR")).join("tests/labs");
    let folders = ["right", "wrong"].map(|name| labs.join(name).read_dir().unwrap());
    for entry in folders.into_iter().flatten() {
        let path = entry.unwrap().path();
        let shape = fs::read_to_string(&path).unwrap();
        let tests = build(&solution_with(&shape));
        for stage in 1..=STAGES {
            let mark = format!("// Stage {stage}: ");
            let expected = shape
                .lines()
                .filter_map(|l| l.strip_prefix(&mark))
                .collect_vec();
            let (success, printed) = run(&tests, Some(stage));
            let context = format!("{}: {printed}", path.display());
            assert_eq!(success, expected.is_empty(), "{context}");
            let calls = printed.split("Your calls:\n\n").nth(1).unwrap_or_default();
            let calls = calls.lines().take_while(|line| !line.is_empty()).count();
            let shows_calls = !success && (5..=7).contains(&stage);
            assert!(calls <= 20 && (calls > 0) == shows_calls, "{context}");
            assert!(
                expected.iter().all(|text| printed.contains(text)),
                "{context}"
            );
            assert_eq!(
                mistakes_in(&printed),
                mistakes_in(&expected.concat()),
                "{context}"
            );
        }
    }
}

#[test]
#[ignore = "builds the lab"]
fn mistakes_of_the_set_solver_are_named() {
    let in_the_catalogue = CATALOGUE.iter().filter_map(|mistake| {
        let (right, wrong) = mistake.edit()?;
        let stage = match mistake.name {
            "empty-base-case" => 3,
            "last-column-skipped" => 4,
            _ => 2,
        };
        Some((mistake.name, stage, right, wrong))
    });
    let zip = "(0..row)\n        .rev()\n        .zip(placed.newest_first())";
    let in_students_forms = [
        ("one-diagonal", 2, "column.abs_diff(c)", "c - column"),
        ("distance-off-by-one", 2, "row - r", "row - r - 1"),
        ("rows-reversed", 2, zip, "placed.newest_first().enumerate()"),
        ("skips-first-row", 2, "0..row", "1..row"),
    ];
    for (name, stage, right, wrong) in in_the_catalogue.chain(in_students_forms) {
        let printed = edited(stage, right, wrong);
        assert_eq!(mistakes_in(&printed), [name], "{printed}");
        assert!(printed.contains(" 0  1  2  3 "), "no board: {printed}");
    }
    let printed = edited(2, "c && column", "c || column");
    assert!(printed.contains("`&&` and `||`"), "{printed}");
    let printed = edited(6, "placed.len() == n", "placed.len() - n == 0");
    assert!(printed.contains("cannot go below 0"), "{printed}");
    let printed = edited(2, "(0..row)", "!(0..row)");
    assert!(
        printed.contains("Every answer is the opposite"),
        "{printed}"
    );
}

#[test]
#[ignore = "builds the lab"]
fn only_what_the_failing_call_printed_is_shown() {
    let talkative = r#"{ print!("c is {c}"); dbg!(row - r) + 1 }"#;
    let printed = edited(2, "row - r", talkative);
    assert!(printed.contains("is_safe(1, [0]) printed:"), "{printed}");
    assert_eq!(mistakes_in(&printed), ["distance-off-by-one"]);
    let solved = solver(true);
    let number = 1 + solved.lines().position(|l| l.contains(COMPARISON)).unwrap();
    for line in ["c is ", &format!("[src/solver.rs:{number}] row - r = ")] {
        assert_eq!(printed.matches(line).count(), 1, "{printed}");
    }
    let printed = edited(5, "k - 1", "dbg!(k)");
    assert_eq!(printed.matches("k = 4").count(), 20, "{printed}");
}

#[test]
#[ignore = "builds the lab"]
fn a_search_for_a_hint_may_crash() {
    let crashes_later = "row < 3 || is_safe(column, placed) || r == c";
    let printed = edited(2, COMPARISON, crashes_later);
    assert!(printed.contains("is_safe(0, [0]) said true"), "{printed}");
}

#[test]
#[ignore = "builds the lab"]
fn another_copys_build_is_not_run() {
    let tests = build(&solver(true));
    let mut command = tests.command();
    let output = command
        .arg(STAGES_ARGUMENT)
        .env("CARGO_MANIFEST_DIR", "other")
        .output()
        .unwrap();
    assert!(!output.status.success());
    assert!(String::from_utf8_lossy(&output.stdout).contains("another copy of the lab"));
}

#[test]
#[ignore = "builds the lab"]
fn a_tree_of_calls_is_whole_or_says_why_not() {
    let tests = build(&solver(true));
    let (success, tree) = run_with(&tests, "4 --calls first_solution");
    let by_hand = "\
first_solution(4, []) returned Some([1, 3, 0, 2])
  first_solution(4, [0]) returned None
    first_solution(4, [0, 2]) returned None
    first_solution(4, [0, 3]) returned None
      first_solution(4, [0, 3, 1]) returned None
  first_solution(4, [1]) returned Some([1, 3, 0, 2])
    first_solution(4, [1, 3]) returned Some([1, 3, 0, 2])
      first_solution(4, [1, 3, 0]) returned Some([1, 3, 0, 2])
        first_solution(4, [1, 3, 0, 2]) returned Some([1, 3, 0, 2])
";
    assert_eq!((success, tree.as_str()), (true, by_hand));
    // Knuth counts 2,057 nodes in the tree for n = 8 (The Art of Computer Programming, 7.2.2).
    assert_eq!(
        run_with(&tests, "8 --calls backtrack").1.lines().count(),
        2057
    );
    let (_, tree) = run_with(&tests, "12 --calls backtrack");
    assert!(tree.ends_with("Stopped here, after 5000 calls.\n"));

    let faulty = solver(true)
        .replace("k - 1", "k")
        .replace("vec![placed.clone()]", "todo!()");
    let tests = build(&faulty);
    let (_, tree) = run_with(&tests, "4 --calls place_queens");
    assert!(tree.ends_with("Stopped here, 100 calls deep.\n"), "{tree}");
    let (success, tree) = run_with(&tests, "4 --calls backtrack");
    let line = 1 + faulty.lines().position(|l| l.contains("todo!()")).unwrap();
    let ending = format!("[1, 3, 0, 2])\n\nbacktrack(4, []) reached a `todo!` on line {line}.\n");
    assert!(!success && tree.ends_with(&ending), "{tree}");
}

#[test]
#[ignore = "builds the lab"]
fn a_base_case_at_one_is_not_called_missing() {
    let at_one = solution_with(
        "
pub fn place_queens(n: usize, k: usize) -> PlacementSet {
    match k {
        1 => (0..n).map(|c| Placement::new().with_queen(c)).collect(),
        _ => next_level(n, &place_queens(n, k - 1)),
    }
}",
    );
    let (_, printed) = run(&build(&at_one), Some(3));
    assert!(
        printed.contains("an answer for k = 1, but none"),
        "{printed}"
    );
    assert_eq!(mistakes_in(&printed), [""; 0]);
}

#[test]
#[ignore = "builds the lab"]
fn the_calls_show_the_arguments_of_next_level() {
    let printed = edited(5, "next_level(n, &place", "next_level(k, &place");
    assert!(
        printed.contains("next_level(2, {[0]}) returned {}"),
        "{printed}"
    );
}
