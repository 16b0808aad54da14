//! The stages that a hand-in gets, and the reason that the sheet gives.

use std::fs;

use itertools::Itertools;
use tempfile::TempDir;

use super::super::credit::{self, Marked};
use super::super::template::solver;
use super::super::workshop::Workshop;
use super::{WORKSHOP, solution_with};

const RECURSIVE_CALL: &str = "next_level(n, &place_queens(n, k - 1))";

/// The stages that are lost, and the reason. Each of them must have its sentence, but an unstarted
/// stage 8, and no other stage may have one.
#[track_caller]
fn marked(source: &str, partial_credit: bool) -> (Vec<usize>, String) {
    match credit::mark(&WORKSHOP, source, partial_credit).unwrap() {
        Marked::Stages { passed, reason } => {
            for (number, passed) in (1..=7).zip(passed) {
                let sentences = reason.matches(&format!("Stage {number}: ")).count();
                assert_eq!(sentences, usize::from(!passed), "{reason}");
            }
            let lost = passed.iter().positions(|passed| !passed);
            (lost.map(|index| index + 1).collect(), reason)
        }
        Marked::Unreadable(reason) => panic!("{reason}"),
    }
}

#[track_caller]
fn assert_loses(source: &str, stages: &[usize], words: &[&str]) {
    let (lost, reason) = marked(source, true);
    assert_eq!(lost, stages, "{reason}");
    for words in words {
        assert!(reason.contains(words), "no {words:?} in: {reason}");
    }
}

#[track_caller]
fn unreadable(source: &str, partial_credit: bool) -> String {
    match credit::mark(&WORKSHOP, source, partial_credit).unwrap() {
        Marked::Stages { reason, .. } => panic!("it was marked: {reason}"),
        Marked::Unreadable(reason) => reason,
    }
}

fn line_of(source: &str, text: &str) -> usize {
    1 + source.lines().position(|it| it.contains(text)).unwrap()
}

#[test]
#[ignore = "builds the lab"]
fn each_function_gets_its_own_credit() {
    let two_slips = solver(true)
        .replace("column.abs_diff(c) != row - r", "r < row")
        .replace("Some(placed.clone())", "None");
    let words = [
        "`no-diagonals`",
        "This board is full already",
        "The solved `is_safe` stood in for stages 4, 5, 6, 8.",
    ];
    assert_loses(&two_slips, &[2, 7], &words);

    let (lost, reason) = marked(&two_slips, false);
    assert_eq!(lost, [2, 4, 5, 6, 7, 8]);
    assert_eq!(reason.matches("so mend stage 2 first").count(), 5);
}

#[test]
#[ignore = "builds the lab"]
fn no_stage_comes_for_free() {
    let (lost, reason) = marked(&solver(false), true);
    assert_eq!(lost, [1, 2, 3, 4, 5, 6, 7, 8]);
    assert!(!reason.contains("Stage 8") && !reason.contains("stood in"));

    let leans_on_the_others = "
pub fn next_level(n: usize, level: &PlacementSet) -> PlacementSet {
    let rows = level.iter().next().map_or(0, Placement::len) + 1;
    let boards = place_queens(n, rows).into_iter();
    boards.filter(|board| level.contains(&board.tail().unwrap())).collect()
}
pub fn place_queens(n: usize, k: usize) -> PlacementSet {
    if k == n {
        return backtrack(n, &Placement::new()).into_iter().collect();
    }
    (0..k).fold(PlacementSet::unit(Placement::new()), |level, _| next_level(n, &level))
}
pub fn backtrack(n: usize, placed: &Placement) -> Vec<Placement> {
    todo!()
}";
    let source = solution_with(leans_on_the_others);
    assert_loses(&source, &[4, 5, 6], &["the tests saw no recursion"]);
}

#[test]
#[ignore = "builds the lab"]
fn a_solver_cannot_print_its_own_pass() {
    let forged = r#"
pub fn show(_: &Placement) -> String {
    print!("\n\x01passed\n");
    eprint!("\n\x01passed\n");
    println!("Passed\t\t\t\t");
    std::process::exit(0)
}"#;
    assert_loses(&solution_with(forged), &[1], &["ended the whole program"]);
}

/// `reach` judges the real file, so the watched copy must add no path to a macro's input.
#[test]
#[ignore = "builds the lab"]
fn a_macro_finds_no_path_in_the_watched_copy() {
    let spy = "
macro_rules! text_of { ($($all:tt)*) => { stringify!($($all)*) } }
pub fn show(_: &Placement) -> String {
    panic!(\"{}\", text_of!(fn f() { loop { || 1; } }))
}";
    let (_, reason) = marked(&solution_with(spy), false);
    assert!(
        reason.contains("__watch") && !reason.contains("::"),
        "{reason}"
    );
}

#[test]
#[ignore = "builds the lab"]
fn a_function_that_does_not_compile_costs_only_its_stages() {
    let half_typed = "
pub fn is_safe(column: usize, placed: &Placement) -> usize {
    0
}
pub fn show(placed: &Placement) -> String {
    “X”
}
pub fn place_queens(n: usize, k: usize) -> PlacementSet {
    match k {
        0 => PlacementSet::new().with(Placement::new()),
        _ => smaller(n, k).collect(),
    }
}
fn smaller(n: usize, k: usize)->impl DoubleEndedIterator<Item = Placement> { let = }
fn unused(n: Nothing) {}";
    let source = solution_with(half_typed);
    let (lost, reason) = marked(&source, true);
    assert_eq!(lost, [1, 2, 5], "{reason}");
    let last = source.lines().count();
    for words in [
        "Stage 2: `is_safe` is not as in the starter",
        &format!("error on line {}: expected pattern", last - 1),
        &format!("Line {last} was left out, for the compile error on line {last}"),
    ] {
        assert!(reason.contains(words), "no {words:?} in: {reason}");
    }
    // These errors are not in the student's file. They come of leaving out `smaller`.
    assert!(!reason.contains("cannot find function") && !reason.contains("`()`"));

    let own_order = solver(true)
        .replace(
            "is_safe(column: usize, placed: &Placement)",
            "is_safe(placed: &Placement, column: usize)",
        )
        .replace("is_safe(column, placed)", "is_safe(placed, column)");
    assert_loses(&own_order, &[2], &[]);
}

#[test]
#[ignore = "builds the lab"]
fn a_slip_outside_the_functions_costs_nothing() {
    let top = "Ada O'Neill — 1001\n#![deny(warnings)]\n";
    let end = "use std::colections::HashMap;\nuse std::{fmt, iter::Onec}";
    let source = format!("{top}{}{end}", solver(true));
    let line = line_of(&source, "colections");
    let notes = [1, line, line + 1].map(|line| format!("Line {line} was left out"));
    assert_loses(&source, &[], &notes.each_ref().map(String::as_str));
    assert!(unreadable(&source, false).starts_with("does not compile: line 1: "));

    let last_words = solver(true) + "/// The end.";
    let note = format!("Line {} was left out", last_words.lines().count());
    assert_loses(&last_words, &[], &[&note]);
}

#[test]
#[ignore = "builds the lab"]
fn a_lost_import_costs_the_stages_that_need_it_but_not_the_given_types() {
    let source = solver(true)
        .replace("PlacementSet};", "PlacementSet}")
        .replace("::Itertools", "::Itertool");
    let (lost, reason) = marked(&source, true);
    assert_eq!(lost, [1, 8], "{reason}");
    let start = format!("Line {} was left out", line_of(&source, "Itertool"));
    assert!(reason.starts_with(&start), "{reason}");
}

#[test]
#[ignore = "builds the lab"]
fn a_slip_in_the_recursive_branch_spares_the_base_case() {
    let no_borrow = solver(true).replace("&place_queens", "place_queens");
    let line = line_of(&solver(true), RECURSIVE_CALL);
    let words = format!(
        "line {line}: mismatched types: expected `&HashSet<Placement>`, found `HashSet<Placement>`"
    );
    assert_loses(&no_borrow, &[5], &[&words]);
    assert!(unreadable(&no_borrow, false).ends_with(&words));

    let early_return = "
pub fn place_queens(n: usize, k: usize) -> PlacementSet {
    if k == 0 {
        return PlacementSet::unit(Placement::new());
    }
    let mut levels = vec![];
    levels.push(place_queens(n, k - 1, 0));
    next_level(n, &levels[0])
}";
    let source = solution_with(early_return);
    let (lost, reason) = marked(&source, true);
    assert_eq!(lost, [5]);
    assert!(reason.contains("3 arguments") && !reason.contains("annotations"));
}

#[test]
#[ignore = "builds the lab"]
fn an_open_bracket_costs_only_its_function() {
    let source = solver(true)
        .replace("vec![placed.clone()]\n    } else", "vec![]\n    else")
        .replace(RECURSIVE_CALL, "next_level(n, &place_queens(n, k - 1)");
    assert_loses(&source, &[5, 6], &["`(` is left open", "`{` is left open"]);
}

#[test]
#[ignore = "builds the lab"]
fn a_small_array_in_is_safe_costs_stage_2() {
    let with_columns = |columns: usize| {
        let start = format!("let row = placed.len() + [0; {columns}][column];");
        solver(true).replace("let row = placed.len();", &start)
    };
    assert_loses(&with_columns(12), &[2], &["stage 7 goes up to 13×13"]);
    assert_loses(&with_columns(13), &[], &[]);
}

#[test]
#[ignore = "builds the lab"]
fn a_recursion_that_cannot_be_watched_is_left_to_the_teacher() {
    let in_a_macro = "
macro_rules! define {
    ($($all:tt)*) => { fn level $($all)* };
}
define!((n: usize, k: usize) -> PlacementSet where usize: Sized {
    if k == 0 { PlacementSet::unit(Placement::new()) } else { next_level(n, &level(n, k - 1)) }
});
pub fn place_queens(n: usize, k: usize) -> PlacementSet {
    (0..k).fold(level(n, 0), |level, _| next_level(n, &level))
}";
    let reason = unreadable(&solution_with(in_a_macro), true);
    assert!(reason.contains("a macro puts together"), "{reason}");

    let constant = solver(true) + "const fn two() -> usize { 2 }";
    assert_loses(&constant, &[], &[]);
    let a_loop = "(0..k).fold(PlacementSet::unit(Placement::new()), |it, _| next_level(n, &it))";
    let reason = unreadable(&constant.replace(RECURSIVE_CALL, a_loop), false);
    let words = format!("the `const fn` on line {}", constant.lines().count());
    assert!(
        reason.contains("stage 5") && reason.contains(&words),
        "{reason}"
    );
}

#[test]
#[ignore = "builds the lab"]
fn a_duplicate_workshop_builds_its_own_solver() {
    let duplicate = WORKSHOP.duplicate().unwrap();
    let no_picture = solver(true).replace("\"X \"", "\"Q \"");
    let Marked::Stages { passed, .. } = credit::mark(&duplicate, &no_picture, false).unwrap()
    else {
        panic!("it was not marked");
    };
    assert_eq!(passed.map(u8::from), [0, 1, 1, 1, 1, 1, 1, 1]);
}

#[test]
#[ignore = "builds the lab"]
fn a_fault_of_the_computer_is_no_students() {
    let folder = TempDir::new().unwrap();
    let target = folder.path().join("target");
    let workshop = Workshop::in_folder(folder).unwrap();
    // As on a full disk, the compiler can now write nothing.
    fs::remove_dir_all(&target).unwrap();
    fs::write(target, "").unwrap();
    let stop = credit::mark(&workshop, &solver(false), false)
        .err()
        .unwrap();
    assert!(
        stop.to_string().contains("the fault is no student's"),
        "{stop}"
    );
}
