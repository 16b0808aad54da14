//! The numbers in the lesson's prose and tables, from the commands that it names.

use itertools::Itertools;
use queens::{Placement, is_safe};

use crate::run::{piped, queens};

const LESSON: &str = include_str!("../../docs/lesson.md");

#[track_caller]
fn assert_says(text: &str) {
    let words = |text: &str| text.split_whitespace().join(" ");
    assert!(
        words(LESSON).contains(&words(text)),
        "the lesson lacks {text:?}"
    );
}

fn numbers(line: &str) -> Vec<usize> {
    line.split(' ').filter_map(|w| w.parse().ok()).collect()
}

/// The boards kept at each level.
fn levels(n: usize) -> Vec<usize> {
    let summary = queens(&format!("trace {n} --summary")).ok();
    let rows = summary.lines().skip(1).take(n + 1);
    rows.map(|row| numbers(row)[3]).collect()
}

fn trace(n: usize, solver: &str, mistake: &str) -> String {
    queens(&format!("trace {n} --solver {solver} --mistake {mistake}")).ok()
}

/// How many boards the first call returns, if it does.
fn returned(trace: &str) -> Option<usize> {
    let (_, last_return) = trace.rsplit_once(") returns")?;
    Some(numbers(last_return)[0])
}

/// The cells of the table rows that start so, and have N cells.
fn rows<const N: usize>(start: &str) -> impl Iterator<Item = [&'static str; N]> {
    let rows = LESSON.lines().filter(move |line| line.starts_with(start));
    rows.filter_map(|row| {
        row.trim_matches('|')
            .split('|')
            .map(str::trim)
            .collect_array()
    })
}

#[test]
fn the_levels() {
    assert_says(&format!(
        "For n = 5 the levels are {}.",
        levels(5).iter().join(", ")
    ));
    assert_says("level 2 has (n − 1)(n − 2)");
    for n in 2..=8 {
        assert_eq!(levels(n)[1..=2], [n, (n - 1) * (n - 2)]);
    }
}

#[test]
fn what_comes_of_breaking_each_step_of_the_argument() {
    let mut asked = Vec::new();
    for [mistake, _, _, outcome] in rows("| `") {
        let found = match returned(&trace(4, "sets", mistake.trim_matches('`'))) {
            Some(boards) => format!("{boards} boards"),
            None => "no call returns".to_owned(),
        };
        assert_eq!(outcome, found, "{mistake}");
        asked.push(mistake);
    }
    let exercise = LESSON
        .lines()
        .find(|line| line.starts_with("`no-progress`, "));
    assert_eq!(exercise, Some(asked.join(", ").as_str()));
}

#[test]
fn what_comes_back_up() {
    for mistake in ["result-dropped", "returns-in-loop"] {
        let trace = trace(4, "backtrack", mistake);
        let (reached, returned) = (
            trace.matches("solution:").count(),
            returned(&trace).unwrap(),
        );
        assert_says(&format!(
            "`{mistake}` reaches {reached} and returns {returned}"
        ));
    }
}

#[test]
fn backtracking_ends_without_a_base_case() {
    let boards = returned(&trace(4, "backtrack", "no-base-case")).unwrap();
    assert_says(&format!("but it returns {boards} boards."));
}

#[test]
fn the_programs_to_tell_apart_by_their_counts() {
    for program in ["P", "Q", "R", "S"] {
        let (_, key) = LESSON.split_once(&format!("{program} is `")).unwrap();
        let (mistake, _) = key.split_once('`').unwrap();
        let counts = [4, 5, 6].map(|n| returned(&trace(n, "backtrack", mistake)).unwrap());
        assert_says(&format!("| {program} | {} |", counts.iter().join(", ")));
    }
}

fn with_loops_swapped(n: usize, k: usize, calls: &mut usize) -> Vec<Placement> {
    *calls += 1;
    if k == 0 {
        return vec![Placement::new()];
    }
    let mut level = Vec::new();
    for column in 0..n {
        for placed in with_loops_swapped(n, k - 1, calls) {
            if is_safe(column, &placed) {
                level.push(placed.with_queen(column));
            }
        }
    }
    level
}

#[test]
fn calls_with_the_recursion_inside_the_loop() {
    let before = numbers(queens("trace 4").ok().lines().last().unwrap())[0];
    let mut after = 0;
    let boards = with_loops_swapped(4, 4, &mut after);
    let lists = boards.iter().map(Placement::columns).sorted();
    assert_eq!(lists.collect_vec(), [[1, 3, 0, 2], [2, 0, 3, 1]]);
    assert_says(&format!("{before} calls against {after}."));
}

#[test]
fn homework_printed_as_the_lesson_asks_is_right() {
    let is_solution = |board: &Vec<usize>| {
        let mut pairs = board.iter().enumerate().array_combinations();
        pairs.all(|[(r, c), (row, column)]| c.abs_diff(*column) != row - r)
    };
    let solutions = (0..6).permutations(6).filter(is_solution);
    let lines = solutions.map(|board| format!("{board:?}")).collect_vec();
    assert_says(&format!("such as `{}`", lines[0]));
    let last_line = format!("Found {} solutions", lines.len());
    assert_says(&format!("`{last_line}`"));
    let output = format!("{}\n{last_line}\n", lines.join("\n"));
    piped(output, "check --all --size 6").ok();
}

#[test]
fn homework_that_finds_nothing_gets_a_mark_and_questions() {
    assert_says("the file says `Found 0 solutions`");
    let report = piped("Found 0 solutions\n", "check --all --size 6").out;
    assert!(report.contains("Wrong") && report.contains('?'), "{report}");
}

/// The number in each "(5 minutes)" of a text.
fn minutes(text: &str) -> Vec<usize> {
    let brackets = text
        .split('(')
        .filter_map(|rest| rest.split_once(" minutes)"));
    brackets
        .filter_map(|(number, _)| number.parse().ok())
        .collect()
}

#[test]
fn the_parts_of_the_lecture_add_up() {
    let total: usize = minutes(LESSON).iter().sum();
    assert_eq!(total, 50);
    assert_says("A 50-minute lecture");
}

#[test]
fn the_times_of_the_lab_are_sums_from_its_readme() {
    // The reading comes first, so each stage's time stands at its number.
    let stages = minutes(include_str!("../../src/assets/lab/README.md"));
    let time = |first: usize, last: usize| stages[first..=last].iter().sum::<usize>();
    for (work, first, last) in [
        ("| Reading, and stage 1:", 0, 1),
        ("| Stage 2:", 2, 2),
        ("| Stages 3 to 5:", 3, 5),
        ("| Stages 6 and 7:", 6, 7),
    ] {
        let [_, own, so_far] = rows(work).next().expect(work);
        let sums = [time(first, last), time(0, last)];
        assert_eq!([own, so_far], sums.map(|sum| sum.to_string()), "{work}");
    }
    assert_says(&format!("a {}-minute lab", time(0, 7)));
    assert_says(&format!("Stages 2 to 5 take {} minutes", time(2, 5)));
}
