use queens::Solution;

use crate::run::{piped, queens};

#[test]
fn both_ways_to_name_a_square_agree() {
    let nauck = queens("complete --size 8 --queen 3,3 --queen 4,1 --all --format columns").ok();
    assert_eq!(nauck.lines().count(), 2);
    assert_eq!(
        queens("complete --size 8 --queen d5 --queen b4 --all --format columns").ok(),
        nauck
    );
    assert_eq!(
        queens("complete --size 8 --limit 5 --format columns")
            .ok()
            .lines()
            .count(),
        5
    );
}

#[test]
fn completes_a_board_from_input() {
    assert_eq!(
        piped(".#..\n....\n....\n....", "complete --format columns").ok(),
        "2 0 3 1\n"
    );
    assert_eq!(
        piped("1", "complete - --size 4 --format columns").ok(),
        "1 3 0 2\n"
    );
}

#[test]
fn an_impossible_board_is_the_answer_no() {
    let blocked = queens("complete --size 4 --block 0,1 --block 0,2");
    assert_eq!((blocked.status, blocked.out.as_str()), (1, ""));
    let attacking = queens("complete --size 8 --queen 2,3 --queen 4,5");
    assert_eq!(attacking.status, 1);
    assert!(
        attacking
            .err
            .contains(r"(2,3) attacks (4,5) along a \ diagonal")
    );
}

#[test]
fn complete_refuses_bad_input() {
    queens("complete --size 10000001").assert_refused("limit of 10000000");
    queens("complete --size 65 --all").assert_refused("65 rows have no queen");
    queens("complete --size 1001 --format dots").assert_refused("limit of 1000");
    for time in ["0", "-1", "nan", "soon"] {
        queens(&format!("complete --size 8 --timeout {time}")).assert_refused("seconds above 0");
    }
    queens("complete --size 4 --queen e1").assert_refused("off the 4×4 board");
    queens("complete --size 4 --queen 2").assert_refused("row,column");
    queens("complete --size 4 --queen 4,0").assert_refused("off the 4×4 board");
    queens("complete --size 4 --queen -1,0").assert_refused("row,column");
    queens("complete --size 4 --queen a1 --block 3,0").assert_refused("both a queen and blocked");
    piped("1 3 0 2\n2 0 3 1", "complete").assert_refused("line 2: a second board");
}

#[test]
fn complete_draws_small_boards_and_lists_large_ones() {
    assert_eq!(queens("complete --size 64").ok().lines().count(), 64);
    assert_eq!(queens("complete --size 65").ok().lines().count(), 1);
    let large = queens("complete --size 5000 --queen 0,77 --limit 1 --timeout 1e99").ok();
    assert!(large.starts_with("77 "));
    assert!(piped(large, "check").ok().contains("5000×5000): solution"));
}

#[test]
fn a_solution_cut_short_is_completed() {
    let whole = queens("find 300").ok();
    let start = whole.split(' ').take(230).collect::<Vec<_>>().join(" ");
    let completed = piped(&start, "complete --size 300 -").ok();
    assert!(completed.starts_with(&start));
    assert!(
        piped(completed, "check")
            .ok()
            .contains("300×300): solution")
    );
}

#[test]
fn a_timeout_keeps_whole_output_and_claims_nothing_more() {
    // A busy machine may need one of the longer times to find its first completion.
    let cut = ["0.05", "0.5", "5", "50"]
        .into_iter()
        .map(|time| {
            queens(&format!(
                "complete --size 20 --all --timeout {time} --format json"
            ))
        })
        .find(|run| !run.out.is_empty())
        .unwrap();
    assert_eq!(cut.status, 2);
    let boards: Vec<Vec<String>> = serde_json::from_str(&cut.out).unwrap();
    assert!(!boards.is_empty());
    for board in &boards {
        let columns: Vec<usize> = board.iter().map(|row| row.find('Q').unwrap()).collect();
        assert_eq!(Solution::from_columns(columns).unwrap().n(), 20);
    }
    let said = format!("ran out of time after {} completion", boards.len());
    assert!(cut.err.contains(&said), "{}", cut.err);
    for n in [30, 100] {
        queens(&format!(
            "complete --size {n} --timeout 1e-12 --format java"
        ))
        .assert_refused("ran out of time after 0 completions");
    }
}

#[test]
fn a_queen_given_twice_gets_a_note() {
    let twice = queens("complete --size 4 --queen 0,1 --queen b4 --format columns");
    assert!(twice.err.contains("--queen b4: (0,1) is given twice"));
    assert_eq!(twice.ok(), "1 3 0 2\n");
    assert!(
        !queens("complete --size 4 --queen 0,1")
            .err
            .contains("twice")
    );
}

#[test]
fn find_draws_small_boards_and_lists_large_ones() {
    assert_eq!(queens("find 64").ok().lines().count(), 64);
    assert_eq!(queens("find 65").ok().lines().count(), 1);
    let random = queens("find 5000 --seed 1").ok();
    assert_ne!(random, queens("find 5000 --seed 2").ok());
    assert!(piped(random, "check").ok().contains("5000×5000): solution"));
    assert_eq!(queens("find 3").status, 1);
    queens("find 1001 --format dots").assert_refused("limit of 1000");
    queens("find 100000001").assert_refused("limit of 100000000");
}
