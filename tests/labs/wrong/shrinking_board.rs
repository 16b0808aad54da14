// Stage 5: n stays the same
// Stage 6: backtrack(3, [0, 3, 1]) returned [[0, 3, 1]]
// Stage 7: This board is a dead end
// Stage 8: gave 0

/// Uses the call's answer, but has no column left to add to it.
pub fn place_queens(n: usize, k: usize) -> PlacementSet {
    if k == 0 {
        return PlacementSet::unit(Placement::new());
    }
    next_level(n - 1, &place_queens(n - 1, k - 1))
}

/// The name `simpler` holds the letters of `impl`, which must not hide the arguments from the tree.
pub fn backtrack(n: usize, simpler: &Placement) -> Vec<Placement> {
    if simpler.len() == n {
        return vec![simpler.clone()];
    }
    let safe = (0..n).filter(|&c| is_safe(c, simpler));
    safe.flat_map(|c| backtrack(n - 1, &simpler.with_queen(c)))
        .collect()
}

pub fn first_solution(n: usize, placed: &Placement) -> Option<Placement> {
    if placed.len() == n {
        return Some(placed.clone());
    }
    let column = (0..n).find(|&c| is_safe(c, placed)).unwrap();
    first_solution(n, &placed.with_queen(column))
}
