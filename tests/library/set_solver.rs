use itertools::Itertools;
use proptest::prelude::*;
use queens::{Error, Limit, Placement, Solution, is_safe, place_queens, queens, show};

use crate::oracle::{self, seeded};

#[test]
fn finds_the_published_counts_and_every_board_is_valid() {
    for n in 0..=11 {
        let boards = queens(n).unwrap();
        assert_eq!(boards.len(), oracle::ALL[n], "n = {n}");
        assert!(boards.iter().all(|b| oracle::is_solution(n, &b.columns())));
    }
}

#[test]
fn levels_of_eight() {
    let sizes = (0..=8).map(|k| place_queens(8, k).len()).collect_vec();
    assert_eq!(sizes, [1, 8, 42, 140, 344, 568, 550, 312, 92]);
}

#[test]
fn each_level_equals_brute_force() {
    for k in 0..=5 {
        let lists = std::iter::repeat_n(0..5, k).multi_cartesian_product();
        let expected = lists.filter(|list| oracle::is_peaceful(list)).collect_vec();
        let level = place_queens(5, k)
            .iter()
            .map(Placement::columns)
            .collect_vec();
        assert_eq!(level, expected);
    }
}

#[test]
fn the_base_case_holds_the_empty_list() {
    assert_eq!(place_queens(4, 0).iter().collect_vec(), [&Placement::new()]);
}

#[test]
fn show_returns_the_scala_string() {
    let placed = Placement::from_iter([2, 0, 3, 1]);
    assert_eq!(placed.newest_first().collect_vec(), [1, 3, 0, 2]);
    assert_eq!(show(&placed), "\n* * X * \nX * * * \n* * * X \n* X * * ");
    assert_eq!(show(&Placement::new()), "\n");
}

#[test]
fn show_widens_a_partial_placement() {
    assert_eq!(show(&Placement::from_iter([0, 2])), "\nX * * \n* * X ");
}

#[test]
fn a_size_past_the_limit_is_an_error() {
    for n in [15, usize::MAX] {
        let error = queens(n).unwrap_err();
        assert!(
            matches!(error, Error::TooLarge { limit: Limit::SetSolver, value, .. } if value == n)
        );
    }
}

#[test]
#[should_panic(expected = "k <= n")]
fn place_queens_asserts_its_range() {
    let _ = place_queens(4, 5);
}

#[test]
fn only_a_whole_safe_placement_is_a_solution() {
    let convert =
        |columns: &[usize]| Solution::try_from(&columns.iter().copied().collect::<Placement>());
    assert_eq!(convert(&[1, 3, 0, 2]).unwrap().columns(), [1, 3, 0, 2]);
    assert!(matches!(
        convert(&[1, 3]),
        Err(Error::OffBoard { n: 2, .. })
    ));
    assert!(matches!(convert(&[0, 1]), Err(Error::Attack(_))));
}

#[test]
fn the_readme_shows_the_real_solver() {
    let source = include_str!("../../src/functional/solver.rs");
    let code = source
        .lines()
        .skip(3)
        .filter(|line| !line.starts_with("///"));
    let readme = include_str!("../../README.md").lines().join("\n");
    assert!(readme.contains(&code.collect_vec().join("\n")));
}

proptest! {
    #![proptest_config(seeded(512))]

    #[test]
    fn is_safe_agrees_with_the_oracle(columns in prop::collection::vec(0..12usize, 0..6), next in 0..12usize) {
        let square = (columns.len(), next);
        let expected = !columns.iter().copied().enumerate().any(|queen| oracle::attack(queen, square));
        prop_assert_eq!(is_safe(next, &columns.into_iter().collect()), expected);
    }
}
