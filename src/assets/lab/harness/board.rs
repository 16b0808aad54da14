//! The rules of chess on a grid, by brute force. A board is its columns, row 0 first.

use itertools::Itertools;

use crate::placement::Placement;

pub type Board = Vec<usize>;
pub type Square = (usize, usize);

/// The sizes at which every board is compared. The clearest failures come first.
pub const SIZES: [usize; 6] = [4, 5, 6, 3, 2, 1];

/// The largest size of any stage. It has too many solutions to find them all.
pub const LARGEST_SIZE: usize = 13;

/// The numbers of solutions for n = 1 to 8: OEIS A000170.
pub const SOLUTIONS: [usize; 8] = [1, 0, 0, 2, 10, 4, 40, 92];

/// Each `(n, rows)` of an unfinished board. For n = 4, `rows` goes from 0 to 3.
pub fn unfinished() -> impl Iterator<Item = (usize, usize)> {
    SIZES
        .into_iter()
        .flat_map(|n| (0..n).map(move |rows| (n, rows)))
}

pub fn placement(board: &[usize]) -> Placement {
    let add = |placed: Placement, &column: &usize| placed.with_queen(column);
    board.iter().fold(Placement::new(), add)
}

pub fn sorted<'a>(boards: impl IntoIterator<Item = &'a Placement>) -> Vec<Board> {
    boards
        .into_iter()
        .map(Placement::columns)
        .sorted()
        .collect()
}

/// Two queens in each other's way, found by sliding each one down the board.
pub fn attack(board: &[usize]) -> Option<(Square, Square)> {
    let mut moves = (0..board.len()).cartesian_product([-1, 0, 1]);
    moves.find_map(|(start, sideways)| {
        let mut file = board[start];
        (start + 1..board.len()).find_map(|rank| {
            file = file.wrapping_add_signed(sideways);
            (board[rank] == file).then_some(((start, board[start]), (rank, file)))
        })
    })
}

/// The boards with so many `rows` filled and no attack.
pub fn peaceful(n: usize, rows: usize) -> Vec<Board> {
    let boards = (0..n).permutations(rows);
    boards.filter(|board| attack(board).is_none()).collect()
}

/// The peaceful board with one more queen, as far to the left as she can stand.
pub fn first_child(n: usize, board: &[usize]) -> Option<Board> {
    let mut children = (0..n).map(|column| [board, &[column]].concat());
    children.find(|child| attack(child).is_none())
}

/// A numbered n×n grid, larger if the board does not fit, with the queens of an attack in brackets.
pub fn draw(n: usize, board: &[usize]) -> String {
    const WIDEST: usize = 20;
    let mut grid = vec![vec![" * "; n]; n.max(board.len())];
    let marked = attack(board).map_or(vec![], |(from, to)| vec![from, to]);
    for square in board.iter().copied().enumerate().filter(|s| s.1 < WIDEST) {
        let row = &mut grid[square.0];
        row.resize(row.len().max(square.1 + 1), "   ");
        row[square.1] = if marked.contains(&square) {
            "[X]"
        } else {
            " X "
        };
    }
    let numbers = (0..n).map(|column| format!("{column:^3}")).join("");
    let rows = (0..)
        .zip(grid)
        .map(|(r, row)| format!("{r:5} {}", row.concat()));
    format!("      {numbers}\n{}", rows.format("\n"))
}
