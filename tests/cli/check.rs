use itertools::Itertools;
use serde_json::{Value, json};

use crate::run::{piped, queens};

fn report(input: &str, options: &str) -> (i32, Value) {
    let run = piped(input, &format!("check --json {options}"));
    (run.status, serde_json::from_str(&run.out).unwrap())
}

#[test]
fn the_json_document() {
    let expected = json!({
        "boards": [{"n": 4, "read_as": "grid", "queens": [[0, 0], [1, 1]], "verdict": "attack",
                    "attacking_pairs": 1, "attacks": [[[0, 0], [1, 1]]]}],
        "duplicates": [], "missing": [], "missing_count": 0
    });
    assert_eq!(report("Q...\n.Q..\n....\n....", ""), (1, expected));
    let noted = piped("Mine\n2 4 1 3", "check --json").err;
    assert_eq!(
        noted,
        "Read 1 board as columns from 1, and skipped 1 title line.\n"
    );
}

#[test]
fn only_solutions_pass() {
    assert_eq!(piped("1 3 0 2\n1 3 0 2", "check").status, 0);
    let partial = piped("1 3", "check --size 4");
    assert_eq!(partial.status, 1);
    assert!(partial.out.contains("partial, 2 of 4 queens"));
    piped("1 3 O 2", "check").assert_refused("standard input: line 1: `O`");
    queens("check no-such-file").assert_refused("cannot read no-such-file");
}

#[test]
fn all_names_the_one_left_out() {
    let answer = queens("7 --format columns").ok();
    let mut lines = answer.lines().rev().collect_vec();
    assert!(
        piped(lines.join("\n"), "check --all")
            .ok()
            .contains("Right: 40 of 40")
    );
    let left_out = lines.remove(17);
    let marked = piped(lines.join("\n"), "check --all");
    assert_eq!(marked.status, 1);
    assert!(
        marked
            .out
            .contains(&format!("Missing, as columns from 0:\n  {left_out}\n"))
    );
}

#[test]
fn all_fails_on_duplicates_and_wrongly_empty_answers() {
    let (status, twice) = report("1 3 0 2\n2 0 3 1\n1 3 0 2", "--all");
    assert_eq!((status, &twice["duplicates"]), (1, &json!([2])));
    assert!(
        piped("[2,4,1,3]", "check --all")
            .out
            .contains("columns from 1:\n  3 1 4 2\n")
    );
    assert_eq!(report("No solution!", "--all --size 3").0, 0);
    let (status, none) = report("[]", "--all --size 9");
    assert_eq!((status, &none["missing_count"]), (1, &json!(352)));
    assert_eq!(none["missing"].as_array().unwrap().len(), 100);
    piped("[]", "check --all").assert_refused("--size");
    piped("1 3 0 2\n0 2 4 1 3", "check --all").assert_refused("one size a file");
    piped(queens("find 15").ok(), "check --all").assert_refused("limit of 14");
}

#[test]
fn a_long_diagonal_lists_100_attacks_and_counts_all() {
    let diagonal = (0..10_000).join(" ");
    let board = &report(&diagonal, "").1["boards"][0];
    assert_eq!(board["attacks"].as_array().unwrap().len(), 100);
    assert_eq!(board["attacking_pairs"], 49_995_000);
    assert!(piped(diagonal, "check").out.contains("and 49994900 more"));
}

#[test]
fn each_classic_mistake_is_named() {
    type Allows = fn(&[i32]) -> bool;
    let mistakes: [(&str, Allows); 4] = [
        ("no diagonal check", |_| true),
        (r"the \ diagonal is not checked", |b| {
            b.iter().zip(0..).map(|(c, r)| c + r).all_unique()
        }),
        ("the / diagonal is not checked", |b| {
            b.iter().zip(0..).map(|(c, r)| c - r).all_unique()
        }),
        ("previous row only", |b| {
            b.windows(2).all(|pair| (pair[0] - pair[1]).abs() != 1)
        }),
    ];
    for ((name, allows), n) in mistakes.into_iter().cartesian_product([5, 6]) {
        let boards = (0..n)
            .permutations(n as usize)
            .filter(|board| allows(board));
        let marked = piped(
            boards.map(|board| format!("{board:?}")).join("\n"),
            "check --all",
        );
        assert!(
            marked.out.lines().last().unwrap().contains(name),
            "{name} for n = {n}"
        );
    }
    assert!(!piped("0 1 2 3\n0 0 2 3", "check").out.contains("mistake"));
}
