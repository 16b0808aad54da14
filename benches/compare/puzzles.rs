use std::fs;
use std::path::Path;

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
