// Stage 5: place_queens(4, 1) returned {}
// Stage 6: backtrack(6, [1, 3, 5, 0, 2]) found something, but its caller returned nothing
// Stage 6: `result-dropped`
// Stage 7: It finds nothing unless the board is full
// Stage 8: gave 0

pub fn place_queens(n: usize, k: usize) -> PlacementSet {
    if k == 0 {
        return PlacementSet::unit(Placement::new());
    }
    next_level(n, &place_queens(n, k - 1));
    PlacementSet::new()
}

/// Keeps only the last column's answer.
pub fn backtrack(n: usize, placed: &Placement) -> Vec<Placement> {
    let mut found = Vec::from_iter((placed.len() == n).then(|| placed.clone()));
    for c in (0..n).filter(|&c| is_safe(c, placed)) {
        found = backtrack(n, &placed.with_queen(c));
    }
    found
}

/// Tests each queen against a board that holds her already.
pub fn first_solution(n: usize, placed: &Placement) -> Option<Placement> {
    if placed.len() == n {
        return Some(placed.clone());
    }
    let children = (0..n).map(|c| (c, placed.with_queen(c)));
    children
        .filter(|(c, child)| is_safe(*c, child))
        .find_map(|(_, child)| first_solution(n, &child))
}
