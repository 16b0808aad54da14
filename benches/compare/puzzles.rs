use std::fs;
use std::hash::{BuildHasher, BuildHasherDefault, DefaultHasher};
use std::ops::RangeInclusive;
use std::path::Path;

use itertools::Itertools;
use queens::{Board, Solution, Square};

/// Solves each `file,solvable` line of the folder's answers.csv, and verifies the answer.
pub fn solve_all(folder: &Path) -> usize {
    let answers = fs::read_to_string(folder.join("answers.csv")).expect("answers.csv");
    let puzzles = answers
        .lines()
        .skip(1)
        .filter_map(|line| line.split_once(','));
    let solve = |(file, solvable): &(&str, &str)| {
        let board: Board = fs::read_to_string(folder.join(file))
            .expect(file)
            .parse()
            .expect(file);
        let completion = board.complete().expect(file);
        assert_eq!(completion.is_some().to_string(), *solvable, "{file}");
        if let Some(completion) = completion {
            let holds = |square: Square| completion.columns()[square.row()] == square.column();
            assert!(
                board.queens().all(holds) && !board.blocked().any(holds),
                "{file}"
            );
            Solution::from_columns(completion.columns()).expect(file);
        }
    };
    puzzles.inspect(solve).count()
}

/// Writes one puzzle for `solve_all`: a random solution without the queens of `open` random rows.
pub fn write_share(n: usize, open: usize, folder: &Path) {
    let solution = Board::from(queens::find_random(n, 1).unwrap().expect("a solution"));
    let scrambled = |queen: &Square| BuildHasherDefault::<DefaultHasher>::new().hash_one(queen);
    let kept = solution.queens().sorted_by_cached_key(scrambled).skip(open);
    write_solvable(n, kept, folder);
}

/// Writes one puzzle for `solve_all`: the formula's solution without the queens of some `rows`.
pub fn write_band(n: usize, rows: RangeInclusive<usize>, folder: &Path) {
    let solution = Board::from(queens::find(n).unwrap().expect("a solution"));
    let kept = solution
        .queens()
        .filter(|queen| !rows.contains(&queen.row()));
    write_solvable(n, kept, folder);
}

fn write_solvable(n: usize, queens: impl Iterator<Item = Square>, folder: &Path) {
    let board = Board::from_squares(n, queens, []).unwrap();
    fs::write(folder.join("puzzle"), board.to_string()).expect("the puzzle");
    fs::write(folder.join("answers.csv"), "file,solvable\npuzzle,true\n").expect("answers.csv");
}
