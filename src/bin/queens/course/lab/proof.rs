//! Builds the lab as a student would. That is slow, so these tests are ignored, and CI runs them.

use std::fs;
use std::process::Command;

use tempfile::TempDir;

use super::{solver, write};
use crate::course::mistake::CATALOGUE;

struct Lab(TempDir);

impl Lab {
    fn new(solution: bool) -> Self {
        let folder = TempDir::new().unwrap();
        write(folder.path(), solution).unwrap();
        Self(folder)
    }

    /// Whether the command succeeded, and all that it printed.
    fn cargo(&self, arguments: &str) -> (bool, String) {
        let output = Command::new(env!("CARGO"))
            .args(arguments.split(' '))
            .current_dir(&self.0)
            .env("CARGO_TARGET_DIR", self.0.path().join("target"))
            .output()
            .unwrap();
        let printed = String::from_utf8([output.stdout, output.stderr].concat()).unwrap();
        (output.status.success(), printed)
    }

    #[track_caller]
    fn succeeds(&self, arguments: &str) -> String {
        let (success, printed) = self.cargo(arguments);
        assert!(success, "cargo {arguments}: {printed}");
        printed
    }

    fn is_clean(&self) {
        self.succeeds("fmt --check");
        self.succeeds("clippy --all-targets -- -D warnings");
    }

    /// What `cargo test` says as it fails at `stage`, with this for the solver.
    #[track_caller]
    fn fails_at(&self, stage: usize, source: &str) -> String {
        fs::write(self.0.path().join("src/solver.rs"), source).unwrap();
        let (success, printed) = self.cargo("test");
        let stops_there = printed.contains(&format!("Stage {stage} is next"));
        assert!(!success && stops_there, "not stage {stage}: {printed}");
        printed
    }

    /// Makes the edit in each place where it fits, one at a time, and returns each failure.
    fn edited(&self, right: &str, wrong: &str) -> Vec<String> {
        let source = solver(true);
        // The last stage is free in its form.
        let required = &source[..source.find("/// Stage 8").unwrap()];
        let failures: Vec<String> = (required.match_indices(right))
            .map(|(at, _)| {
                let (before, after) = (&source[..at], &source[at + right.len()..]);
                let stage = before.rsplit("/// Stage ").next().unwrap()[..1]
                    .parse()
                    .unwrap();
                // `place_queens` is written in two stages.
                let stage = if right.contains("k - 1") { 5 } else { stage };
                self.fails_at(stage, &[before, wrong, after].concat())
            })
            .collect();
        assert!(!failures.is_empty(), "the solution has no {right:?}");
        failures
    }

    fn names(&self, name: &str, right: &str, wrong: &str) {
        for printed in self.edited(right, wrong) {
            let named = CATALOGUE.iter().filter(|m| printed.contains(m.sentence));
            assert!(named.map(|m| m.name).eq([name]), "not {name}: {printed}");
            assert!(printed.contains(" 0  1  2  3 "), "no board: {printed}");
        }
    }
}

#[test]
#[ignore = "builds the lab"]
fn the_starter_is_clean_and_leads_through_the_stages() {
    let lab = Lab::new(false);
    lab.is_clean();
    let (starter, solution) = (solver(false), solver(true));
    // Stage 5 goes back to the function of stage 3.
    for stage in [1, 2, 3, 4, 6, 7, 8] {
        let heading = format!("/// Stage {stage}");
        let done = solution.split_once(&heading).unwrap().0;
        let source = [done, &heading, starter.split_once(&heading).unwrap().1].concat();
        if stage < 8 {
            assert!(lab.fails_at(stage, &source).contains("reached a `todo!`"));
        } else {
            fs::write(lab.0.path().join("src/solver.rs"), source).unwrap();
            assert!(lab.succeeds("test").contains("Stage 8 is optional"));
        }
    }
}

#[test]
#[ignore = "builds the lab"]
fn the_solution_is_clean_and_passes_and_refuses_a_bad_size() {
    let lab = Lab::new(true);
    lab.is_clean();
    assert!(lab.succeeds("test").contains("Stage 8 passed"));
    for size in ["0", "13", "six", "4 5"] {
        let (success, printed) = lab.cargo(&format!("run -q -- {size}"));
        assert!(!success && printed.contains("from 1 to 12"), "{printed}");
    }
}

#[test]
#[ignore = "builds the lab"]
fn each_runnable_mistake_fails_where_it_is_made_with_its_own_hint() {
    let lab = Lab::new(true);
    for mistake in &CATALOGUE {
        if let Some((right, wrong)) = mistake.edit() {
            lab.names(mistake.name, right, wrong);
        }
    }
}

#[test]
#[ignore = "builds the lab"]
fn mistakes_are_known_in_the_forms_that_students_give_them() {
    let lab = Lab::new(true);
    let diagonal = "column.abs_diff(c) != row - r";
    let zip = "(0..row)\n        .rev()\n        .zip(placed.newest_first())";
    let deeper = "backtrack(n, &placed.with_queen(column)))";
    for (name, right, wrong) in [
        ("one-diagonal", diagonal, "column + row != c + r"),
        ("one-diagonal", diagonal, "column - c != row - r"),
        ("one-diagonal", diagonal, "c - column != row - r"),
        ("distance-off-by-one", "row - r", "row - r - 1"),
        ("rows-reversed", ".rev()", ""),
        ("rows-reversed", zip, "placed.newest_first().enumerate()"),
        ("skips-first-row", "0..row", "1..row"),
        ("column-past-edge", "0..n", "0..=n"),
        ("base-case-early", "len() == n", "len() == n - 1"),
        ("first-solution-only", deeper, &format!("{deeper}.take(1)")),
    ] {
        lab.names(name, right, wrong);
    }

    let lazy = "find_map(|column| first_solution(n, &placed.with_queen(column)))";
    let eager = lazy.replace("find_map", "filter_map") + ".last()";
    for (hint, right, wrong) in [
        ("upside down", "columns().iter()", "columns().iter().rev()"),
        ("`&&` and `||`", "c && column", "c || column"),
        ("place_queens(4, 4) crashed", "k - 1", "k"),
        ("n stays n", "(n, k - 1)", "(n - 1, k - 1)"),
        ("find them all", lazy, &eager),
    ] {
        for printed in lab.edited(right, wrong) {
            assert!(printed.contains(hint), "no {hint:?}: {printed}");
            assert!(!printed.contains("classic"), "{printed}");
        }
    }
}

#[test]
#[ignore = "builds the lab"]
fn only_what_the_failing_call_printed_is_shown() {
    let lab = Lab::new(true);
    let talkative = r#"{ print!("c is {c}"); dbg!(row - r) + 1 }"#;
    let printed = lab.edited("row - r", talkative).concat();
    assert!(printed.contains("is_safe(1, [0]) printed:"), "{printed}");
    assert!(printed.contains("`distance-off-by-one`"), "{printed}");
    for line in ["c is ", "row - r = "] {
        assert_eq!(printed.matches(line).count(), 1, "{printed}");
    }
    let printed = lab.edited("k - 1", "dbg!(k)").concat();
    assert_eq!(printed.matches("k = 4").count(), 20, "{printed}");
}
