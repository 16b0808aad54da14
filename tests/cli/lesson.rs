//! The numbers in the lesson's prose and tables, from the commands that it names.

use std::fs;

use itertools::Itertools;

use crate::run::{queens, run};

const LESSON: &str = include_str!("../../docs/lesson.md");

#[track_caller]
fn assert_says(text: &str) {
    let words = |text: &str| text.split_whitespace().join(" ");
    assert!(
        words(LESSON).contains(&words(text)),
        "the lesson lacks {text:?}"
    );
}

fn grouped(number: usize) -> String {
    match number / 1000 {
        0 => number.to_string(),
        thousands => format!("{},{:03}", grouped(thousands), number % 1000),
    }
}

fn numbers(line: &str) -> Vec<usize> {
    line.split(' ').filter_map(|w| w.parse().ok()).collect()
}

/// The boards kept at each level.
fn levels(n: usize, flags: &str) -> Vec<usize> {
    let summary = queens(&format!("trace {n} --summary {flags}")).ok();
    let rows = summary.lines().skip(1).take(n + 1);
    rows.map(|row| numbers(row)[3]).collect()
}

/// The calls, candidates tested and boards kept in a trace's last line.
fn totals(trace: &str) -> Vec<usize> {
    numbers(trace.lines().last().unwrap())
}

#[test]
fn the_lecture_takes_fifty_minutes() {
    let minutes = LESSON
        .lines()
        .filter_map(|line| line.strip_suffix(" minutes)")?.rsplit('(').next());
    assert_eq!(minutes.map(|m| m.parse::<u32>().unwrap()).sum::<u32>(), 50);
}

#[test]
fn the_levels() {
    let empty = levels(4, "--mistake empty-base-case").iter().join(", ");
    assert_says(&format!("the levels for n = 4 are {empty}."));
    let five = levels(5, "").iter().join(", ");
    assert_says(&format!("For n = 5 the levels are {five}."));
    assert_says(&format!("for n = 8, 7 × 6 = {}", levels(8, "")[2]));
    for n in 2..=8 {
        assert_eq!(levels(n, "")[1..=2], [n, (n - 1) * (n - 2)]);
    }
}

#[test]
fn sharing() {
    for n in [4, 8] {
        let levels = levels(n, "");
        let shared = grouped(levels[1..].iter().sum());
        let copied = grouped(levels.iter().enumerate().map(|(k, size)| k * size).sum());
        assert_says(&format!(
            "n = {n}: {shared} cells with sharing, {copied} with copying"
        ));
    }
}

#[test]
fn sets_against_backtracking() {
    let trace = queens("trace 8 --solver backtrack").ok();
    let (sets, backtracking) = (totals(&queens("trace 8").ok()), totals(&trace));
    for (i, row) in ["Calls", "Candidates tested", "Boards kept"]
        .iter()
        .enumerate()
    {
        let (sets, backtracking) = (grouped(sets[i]), grouped(backtracking[i]));
        assert_says(&format!("| {row} | {sets} | {backtracking} |"));
    }
    let [a, b] = ["", "--solver backtrack"].map(|flags| levels(8, flags)[8]);
    assert_says(&format!("| Solutions | {a} | {b} |"));
    let before = trace.lines().take_while(|line| !line.contains("solution"));
    let tries = before
        .filter(|line| line.contains("place ") || line.contains("reject "))
        .count();
    assert_says(&format!("in hand | {} | {tries} |", grouped(sets[1])));
}

/// The lesson's own Rust, a doctest, shows that the swapped loops follow this formula.
#[test]
fn calls_with_the_recursion_inside_the_loop() {
    for (n, noun) in [(4_usize, "calls"), (8, "")] {
        let before = totals(&queens(&format!("trace {n}")).ok())[0];
        let after = grouped((0..=n as u32).map(|depth| n.pow(depth)).sum());
        assert_says(&format!("{before} {noun} against {after} for n = {n}"));
    }
}

#[test]
fn the_counts_of_the_classic_mistakes() {
    for program in ["A", "B", "C", "D", "E"] {
        let start = format!("| {program} | ");
        let cells = LESSON.lines().filter_map(|line| line.strip_prefix(&start));
        let cells = cells.map(|cell| cell.trim_matches(['`', ' ', '|']));
        let [counts, mistake] = cells.collect_array().unwrap();
        let flags = match mistake {
            "none" => String::new(),
            name => format!("--mistake {name}"),
        };
        let found = [4, 5, 6, 8].map(|n| levels(n, &flags)[n]);
        assert_eq!(found.iter().join(", "), counts, "{program}");
    }
}

#[test]
fn the_homework_sheet() {
    let one_diagonal = (0..6)
        .permutations(6)
        .filter(|board| board.iter().enumerate().map(|(r, c)| r + c).all_unique())
        .map(|board| format!("{board:?}\n"));
    let folder = tempfile::tempdir().unwrap();
    for (name, text) in [
        ("1.txt", queens("6").ok()),
        ("2.txt", one_diagonal.collect()),
        ("3.txt", "Segmentation fault\n".to_owned()),
    ] {
        fs::write(folder.path().join(name), text).unwrap();
    }
    let folder = folder.path().to_str().unwrap();
    let sheet = run(&["check", "--all", "--size", "6", "--csv", folder], "").out;
    assert_says(&format!("```csv\n{sheet}\n```"));
}
