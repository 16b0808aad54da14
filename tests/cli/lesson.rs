//! The numbers in the lesson's prose and tables. Its Rust runs as doctests.

use itertools::Itertools;
use queens::place_queens;

use crate::run::queens;

const LESSON: &str = include_str!("../../docs/lesson.md");

#[track_caller]
fn assert_says(text: &str) {
    assert!(
        LESSON.split_whitespace().join(" ").contains(text),
        "the lesson lacks {text:?}"
    );
}

fn grouped(number: usize) -> String {
    match number / 1000 {
        0 => number.to_string(),
        thousands => format!("{},{:03}", grouped(thousands), number % 1000),
    }
}

fn sizes(n: usize) -> Vec<usize> {
    (0..=n).map(|k| place_queens(n, k).len()).collect()
}

#[test]
fn the_parts_take_fifty_minutes() {
    let minutes = LESSON
        .lines()
        .filter_map(|line| line.strip_suffix(" minutes)")?.rsplit('(').next());
    assert_eq!(minutes.map(|m| m.parse::<u32>().unwrap()).sum::<u32>(), 50);
}

#[test]
fn level_sizes_and_sharing() {
    assert_says(&format!(
        "For n = 5 the levels are {}.",
        sizes(5).iter().join(", ")
    ));
    assert_says(&format!("for n = 8, 7 × 6 = {}", sizes(8)[2]));
    let copied = |n| {
        sizes(n)
            .iter()
            .enumerate()
            .map(|(k, size)| k * size)
            .sum::<usize>()
    };
    let shared = |n| sizes(n)[1..].iter().sum::<usize>();
    for n in [4, 8] {
        let (shared, copied) = (grouped(shared(n)), grouped(copied(n)));
        assert_says(&format!(
            "n = {n}: {shared} cells with sharing, {copied} with copying"
        ));
    }
}

#[test]
fn sets_against_backtracking() {
    let sizes = sizes(8);
    let tested = grouped(sizes[..8].iter().sum::<usize>() * 8);
    assert_says(&format!("| Candidates tested | {tested} | {tested} |"));
    assert_says(&format!(
        "| Boards kept | {0} | {0} |",
        grouped(sizes[1..].iter().sum())
    ));
    assert_says(&format!("| Solutions | {0} | {0} |", sizes[8]));
    assert_says(&format!(
        "| Calls | {} | {} |",
        sizes.len(),
        grouped(sizes.iter().sum())
    ));
    let trace = queens("trace 8 --solver backtrack").ok();
    let before = trace.lines().take_while(|line| !line.contains("solution"));
    let tries = before
        .filter(|line| line.contains("place ") || line.contains("reject "))
        .count();
    assert_says(&format!("in hand | {tested} | {tries} |"));
}

#[test]
fn calls_with_the_recursion_inside_the_loop() {
    let calls = |n: usize| grouped((0..=n as u32).map(|depth| n.pow(depth)).sum());
    assert_says(&format!(
        "{} calls against {} for n = 4",
        sizes(4).len(),
        calls(4)
    ));
    assert_says(&format!(
        "{} against {} for n = 8",
        sizes(8).len(),
        calls(8)
    ));
}

#[test]
fn the_counts_of_the_classic_mistakes() {
    /// Whether a new queen is refused by one so many rows up and columns to the left.
    type Refuses = fn(isize, isize) -> bool;
    fn count(n: isize, columns: isize, refuses: Refuses, placed: &[isize]) -> usize {
        if placed.len() == n as usize {
            return 1;
        }
        (0..columns)
            .filter(|column| {
                !placed
                    .iter()
                    .rev()
                    .zip(1..)
                    .any(|(c, up)| refuses(up, column - c))
            })
            .map(|column| count(n, columns, refuses, &[placed, &[column]].concat()))
            .sum()
    }
    let right: Refuses = |up, left| left == 0 || left.abs() == up;
    let mistakes: [(&str, &str, isize, Refuses); 5] = [
        ("A", "no diagonal check", 0, |_, left| left == 0),
        ("B", "last column never tried", 1, right),
        (
            "C",
            "diagonals checked against the previous row only",
            0,
            |up, left| left == 0 || (up == 1 && left.abs() == 1),
        ),
        ("D", "none", 0, right),
        ("E", "one diagonal only", 0, |up, left| {
            left == 0 || left == up
        }),
    ];
    for (program, mistake, skipped, refuses) in mistakes {
        let counts = [4, 5, 6, 8]
            .map(|n| count(n, n - skipped, refuses, &[]))
            .iter()
            .join(", ");
        assert_says(&format!("| {program} | {counts} |"));
        assert_says(&format!("| {program} | {mistake} | {counts} |"));
    }
}
