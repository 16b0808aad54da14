//! Runs the lab's tests on right and wrong solvers, and reads the hints. That is slow, so it is
//! ignored, and CI runs it.

use std::fs;
use std::path::Path;

use itertools::Itertools;

use super::template::solver;
use super::workshop::{STAGES, Tests, Workshop};
use crate::course::mistake::CATALOGUE;

const COMPARISON: &str = "column != c && column.abs_diff(c) != row - r";

/// One test, because a workshop's first build takes as long as ten solvers.
#[test]
#[ignore = "builds the lab"]
fn the_stages_pass_what_is_right_and_explain_what_is_wrong() {
    let workshop = Workshop::new().unwrap();
    the_starter_leads_through_the_stages(&workshop);
    each_shape_gets_what_its_file_says(&workshop);
    mistakes_of_the_set_solver_are_named(&workshop);
    only_what_the_failing_call_printed_is_shown(&workshop);
    a_search_for_a_hint_may_crash(&workshop);
    another_copys_build_is_not_run(&workshop);
}

fn build(workshop: &Workshop, source: &str) -> Tests {
    workshop.build(source).unwrap().unwrap()
}

/// Whether the tests succeeded, and what they printed.
fn run(tests: &Tests, stage: Option<usize>) -> (bool, String) {
    let arguments = stage.map(|number| number.to_string());
    let output = tests.command().args(arguments).output().unwrap();
    let printed = String::from_utf8(output.stdout).unwrap();
    (output.status.success(), printed)
}

/// What the tests say as they stop at `stage`, with one edit in the solution.
#[track_caller]
fn edited(workshop: &Workshop, stage: usize, right: &str, wrong: &str) -> String {
    let source = solver(true).replacen(right, wrong, 1);
    let (success, printed) = run(&build(workshop, &source), None);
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

fn the_starter_leads_through_the_stages(workshop: &Workshop) {
    let (starter, solution) = (solver(false), solver(true));
    // Stage 5 goes back to the function of stage 3.
    for stage in [1, 2, 3, 4, 6, 7, 8] {
        let heading = format!("/// Stage {stage}");
        let done = solution.split_once(&heading).unwrap().0;
        let source = [done, &heading, starter.split_once(&heading).unwrap().1].concat();
        let tests = build(workshop, &source);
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

/// The solution, with the functions of `shape` in place of its own.
fn solution_with(shape: &str) -> String {
    let mut source = solver(true);
    let names = shape
        .lines()
        .filter_map(|line| line.strip_prefix("pub fn "));
    for (name, _) in names.filter_map(|rest| rest.split_once('(')) {
        let (before, rest) = source.split_once(&format!("pub fn {name}(")).unwrap();
        source = [before, rest.split_once("\n}\n").unwrap().1].concat();
    }
    source + shape
}

/// A line `// Stage 5: TEXT` says that this stage fails, with that text. The others must pass.
fn each_shape_gets_what_its_file_says(workshop: &Workshop) {
    let labs = Path::new(env!("CARGO_MANIFEST_DIR")).join("tests/labs");
    let folders = ["right", "wrong"].map(|name| labs.join(name).read_dir().unwrap());
    for entry in folders.into_iter().flatten() {
        let path = entry.unwrap().path();
        let shape = fs::read_to_string(&path).unwrap();
        let tests = build(workshop, &solution_with(&shape));
        for stage in 1..=STAGES {
            let mark = format!("// Stage {stage}: ");
            let expected = shape
                .lines()
                .filter_map(|l| l.strip_prefix(&mark))
                .collect_vec();
            let (success, printed) = run(&tests, Some(stage));
            let context = format!("{}: {printed}", path.display());
            assert_eq!(success, expected.is_empty(), "{context}");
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

fn mistakes_of_the_set_solver_are_named(workshop: &Workshop) {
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
        (
            "last-column-skipped",
            5,
            "next_level(n, &",
            "next_level(n - 1, &",
        ),
    ];
    for (name, stage, right, wrong) in in_the_catalogue.chain(in_students_forms) {
        let printed = edited(workshop, stage, right, wrong);
        assert_eq!(mistakes_in(&printed), [name], "{printed}");
        assert!(printed.contains(" 0  1  2  3 "), "no board: {printed}");
    }
    let printed = edited(workshop, 2, "c && column", "c || column");
    assert!(printed.contains("`&&` and `||`"), "{printed}");
}

fn only_what_the_failing_call_printed_is_shown(workshop: &Workshop) {
    let talkative = r#"{ print!("c is {c}"); dbg!(row - r) + 1 }"#;
    let printed = edited(workshop, 2, "row - r", talkative);
    assert!(printed.contains("is_safe(1, [0]) printed:"), "{printed}");
    assert_eq!(mistakes_in(&printed), ["distance-off-by-one"]);
    for line in ["c is ", "row - r = "] {
        assert_eq!(printed.matches(line).count(), 1, "{printed}");
    }
    let printed = edited(workshop, 5, "k - 1", "dbg!(k)");
    assert_eq!(printed.matches("k = 4").count(), 20, "{printed}");
}

fn a_search_for_a_hint_may_crash(workshop: &Workshop) {
    let crashes_later = "row < 3 || is_safe(column, placed) || r == c";
    let printed = edited(workshop, 2, COMPARISON, crashes_later);
    assert!(printed.contains("is_safe(0, [0]) said true"), "{printed}");
}

fn another_copys_build_is_not_run(workshop: &Workshop) {
    let tests = build(workshop, &solver(true));
    let mut command = tests.command();
    let output = command.env("CARGO_MANIFEST_DIR", "other").output().unwrap();
    assert!(!output.status.success());
    assert!(String::from_utf8_lossy(&output.stdout).contains("another copy of the lab"));
}
