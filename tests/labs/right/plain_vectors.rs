fn listed(columns: Vec<usize>) -> Placement {
    columns
        .into_iter()
        .fold(Placement::new(), |placed, c| placed.with_queen(c))
}

/// This search makes no placement.
fn ends(n: usize, rows: usize, most: usize, board: Vec<usize>) -> Vec<Vec<usize>> {
    if board.len() == rows {
        return vec![board];
    }
    let is_free = |&column: &usize| {
        (1..)
            .zip(board.iter().rev())
            .all(|(d, c)| ![0, d].contains(&c.abs_diff(column)))
    };
    let below = |column| ends(n, rows, most, [&board[..], &[column]].concat());
    (0..n).filter(is_free).flat_map(below).take(most).collect()
}

pub fn place_queens(n: usize, k: usize) -> PlacementSet {
    ends(n, k, usize::MAX, vec![])
        .into_iter()
        .map(listed)
        .collect()
}

pub fn backtrack(n: usize, placed: &Placement) -> Vec<Placement> {
    ends(n, n, usize::MAX, placed.columns())
        .into_iter()
        .map(listed)
        .collect()
}

pub fn first_solution(n: usize, placed: &Placement) -> Option<Placement> {
    ends(n, n, 1, placed.columns()).pop().map(listed)
}
