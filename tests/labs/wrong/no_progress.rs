// Stage 5: `no-progress`
// Stage 6: `no-progress`
// Stage 7: `no-progress`
// Stage 8: its stack overflowed
// Stage 8: `no-progress`

pub fn place_queens(n: usize, k: usize) -> PlacementSet {
    if k == 0 {
        PlacementSet::unit(Placement::new())
    } else {
        next_level(n, &place_queens(n, k))
    }
}

pub fn backtrack(n: usize, placed: &Placement) -> Vec<Placement> {
    if placed.len() == n {
        return vec![placed.clone()];
    }
    (0..n)
        .filter(|&c| is_safe(c, placed))
        .flat_map(|_| backtrack(n, placed))
        .collect()
}

pub fn first_solution(n: usize, placed: &Placement) -> Option<Placement> {
    if placed.len() == n {
        return Some(placed.clone());
    }
    (0..n)
        .filter(|&c| is_safe(c, placed))
        .find_map(|_| first_solution(n, placed))
}
