//! Runs the lab's tests on right and wrong solvers, and reads the hints. That is slow, so it is
//! ignored, and CI runs it.

use std::fs;
use std::path::Path;

use itertools::Itertools;

use super::credit;
use super::plan::{FUNCTIONS, STAGES_ARGUMENT};
use super::template::solver;
use super::workshop::{Tests, Verdict, Workshop};
use crate::course::mistake::CATALOGUE;

const STAGES: usize = FUNCTIONS.len();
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
    a_tree_of_calls_is_whole_or_says_why_not(&workshop);
    each_function_gets_its_own_credit(&workshop);
    no_stage_comes_for_free(&workshop);
    a_function_that_does_not_compile_costs_only_its_stages(&workshop);
    a_fault_of_the_computer_is_no_students(workshop);
}

fn build(workshop: &Workshop, source: &str) -> Tests {
    let built = workshop.build(source).unwrap();
    built.unwrap_or_else(|errors| panic!("{}", errors[0]))
}

/// Whether the tests succeeded, and what they printed.
fn run(tests: &Tests, stage: Option<usize>) -> (bool, String) {
    let stage = stage.map_or(String::new(), |number| number.to_string());
    run_with(tests, &format!("{STAGES_ARGUMENT} {stage}"))
}

fn run_with(tests: &Tests, arguments: &str) -> (bool, String) {
    let output = tests
        .command()
        .args(arguments.split_whitespace())
        .output()
        .unwrap();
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
    // The list has no stage 5, because that stage shares its function with stage 3.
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

/// The solution, with the functions of `shape` in place of its own. A *shape* is the text of a few
/// functions, such as a file in `tests/labs`.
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
    ];
    for (name, stage, right, wrong) in in_the_catalogue.chain(in_students_forms) {
        let printed = edited(workshop, stage, right, wrong);
        assert_eq!(mistakes_in(&printed), [name], "{printed}");
        assert!(printed.contains(" 0  1  2  3 "), "no board: {printed}");
    }
    let printed = edited(workshop, 2, "c && column", "c || column");
    assert!(printed.contains("`&&` and `||`"), "{printed}");
    let printed = edited(workshop, 6, "placed.len() == n", "placed.len() - n == 0");
    assert!(printed.contains("cannot go below 0"), "{printed}");
    let printed = edited(workshop, 2, "(0..row)", "!(0..row)");
    assert!(
        printed.contains("Every answer is the opposite"),
        "{printed}"
    );
}

fn only_what_the_failing_call_printed_is_shown(workshop: &Workshop) {
    let talkative = r#"{ print!("c is {c}"); dbg!(row - r) + 1 }"#;
    let printed = edited(workshop, 2, "row - r", talkative);
    assert!(printed.contains("is_safe(1, [0]) printed:"), "{printed}");
    assert_eq!(mistakes_in(&printed), ["distance-off-by-one"]);
    let solved = solver(true);
    let number = 1 + solved.lines().position(|l| l.contains(COMPARISON)).unwrap();
    for line in ["c is ", &format!("[src/solver.rs:{number}] row - r = ")] {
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
    let output = command
        .arg(STAGES_ARGUMENT)
        .env("CARGO_MANIFEST_DIR", "other")
        .output()
        .unwrap();
    assert!(!output.status.success());
    assert!(String::from_utf8_lossy(&output.stdout).contains("another copy of the lab"));
}

fn a_tree_of_calls_is_whole_or_says_why_not(workshop: &Workshop) {
    let tests = build(workshop, &solver(true));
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
    let tests = build(workshop, &faulty);
    let (_, tree) = run_with(&tests, "4 --calls place_queens");
    assert!(tree.ends_with("Stopped here, 100 calls deep.\n"), "{tree}");
    let (success, tree) = run_with(&tests, "4 --calls backtrack");
    let ending = "backtrack(4, [1, 3, 0, 2])\n\nbacktrack(4, []) reached a `todo!`.\n";
    assert!(!success && tree.ends_with(ending), "{tree}");
}

/// The stages that fail with partial credit, and all that is said about them.
fn with_partial_credit(workshop: &Workshop, source: &str) -> (Vec<usize>, String) {
    let credit = credit::with_stand_ins(workshop, source).unwrap().unwrap();
    let fault = |(number, verdict)| match verdict {
        Verdict::Passed => None,
        Verdict::Unwritten(fault) | Verdict::Failed(fault) => Some((number, fault)),
    };
    let (failed, faults): (_, Vec<_>) = (1..).zip(credit.verdicts).filter_map(fault).unzip();
    (failed, [faults, credit.notes].concat().join(" "))
}

fn each_function_gets_its_own_credit(workshop: &Workshop) {
    let two_slips = solver(true)
        .replace("column.abs_diff(c) != row - r", "r < row")
        .replace("Some(placed.clone())", "None");
    let (failed, said) = with_partial_credit(workshop, &two_slips);
    assert_eq!(failed, [2, 7], "{said}");
    assert!(
        said.ends_with("The solved `is_safe` stood in for stages 4, 5, 6, 7, 8."),
        "{said}"
    );
}

fn no_stage_comes_for_free(workshop: &Workshop) {
    assert_eq!(
        with_partial_credit(workshop, &solver(false)).0,
        [1, 2, 3, 4, 5, 6, 7, 8]
    );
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
    let (failed, said) = with_partial_credit(workshop, &solution_with(leans_on_the_others));
    assert_eq!(failed, [4, 5, 6], "{said}");
    assert!(said.contains("the tests saw no recursion"), "{said}");
}

fn a_function_that_does_not_compile_costs_only_its_stages(workshop: &Workshop) {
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
    let (failed, said) = with_partial_credit(workshop, &source);
    assert_eq!(failed, [1, 2, 5], "{said}");
    let line = source.lines().count();
    for part in [
        "`is_safe` is not as in the starter",
        &format!(
            "`smaller` was left out, as it does not compile: line {}",
            line - 1
        ),
        &format!("`unused` was left out, as it does not compile: line {line}"),
    ] {
        assert!(said.contains(part), "{said}");
    }

    let own_order = solver(true)
        .replace(
            "is_safe(column: usize, placed: &Placement)",
            "is_safe(placed: &Placement, column: usize)",
        )
        .replace("is_safe(column, placed)", "is_safe(placed, column)");
    assert_eq!(with_partial_credit(workshop, &own_order).0, [2]);

    for outside in ["use no::such_thing;", "fn open() {"] {
        let marked = credit::with_stand_ins(workshop, &(solver(true) + outside)).unwrap();
        assert!(marked.is_err_and(|reason| reason.starts_with("does not compile: line ")));
    }
}

fn a_fault_of_the_computer_is_no_students(workshop: Workshop) {
    // As on a full disk, the compiler can now write nothing.
    let target = workshop.folder().join("target");
    fs::remove_dir_all(&target).unwrap();
    fs::write(target, "").unwrap();
    let stop = credit::as_handed_in(&workshop, &solver(false))
        .err()
        .unwrap();
    assert!(
        stop.to_string().contains("the fault is no student's"),
        "{stop}"
    );
}
