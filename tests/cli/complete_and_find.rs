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
    queens("complete --size 65").assert_refused("limit of 64");
    queens("complete --size 4 --queen 4,0").assert_refused("off the 4×4 board");
    queens("complete --size 4 --queen -1,0").assert_refused("row,column");
    queens("complete --size 4 --queen a1 --block 3,0").assert_refused("both a queen and blocked");
    piped("1 3 0 2\n2 0 3 1", "complete").assert_refused("line 2: a second board");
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
