/// Every order of the columns that starts with `board`.
fn orders(n: usize, rows: usize, board: Vec<usize>) -> Vec<Vec<usize>> {
    if board.len() == rows {
        return vec![board];
    }
    let below = |column| orders(n, rows, [&board[..], &[column]].concat());
    let unused = (0..n).filter(|column| !board.contains(column));
    unused.flat_map(below).collect()
}

fn if_safe(columns: Vec<usize>) -> Option<Placement> {
    let add = |p: Placement, c| is_safe(c, &p).then(|| p.with_queen(c));
    columns.into_iter().try_fold(Placement::new(), add)
}

pub fn place_queens(n: usize, k: usize) -> PlacementSet {
    let all = orders(n, k, vec![]);
    all.into_iter().filter_map(if_safe).collect()
}

pub fn backtrack(n: usize, placed: &Placement) -> Vec<Placement> {
    let all = orders(n, n, placed.columns());
    all.into_iter().filter_map(if_safe).collect()
}

/// Tries the next row as placements, and the rest in a vector.
pub fn first_solution(n: usize, placed: &Placement) -> Option<Placement> {
    fn finish(n: usize, board: Vec<usize>) -> Option<Vec<usize>> {
        if board.len() == n {
            return Some(board);
        }
        let is_free = |&column: &usize| {
            let mut above = (1..).zip(board.iter().rev());
            above.all(|(d, c)| ![0, d].contains(&c.abs_diff(column)))
        };
        let below = |column| finish(n, [&board[..], &[column]].concat());
        (0..n).filter(is_free).find_map(below)
    }
    if placed.len() == n {
        return Some(placed.clone());
    }
    (0..n)
        .filter(|&column| is_safe(column, placed))
        .find_map(|column| finish(n, placed.with_queen(column).columns()))
        .and_then(if_safe)
}
