// Stage 3: `no-base-case`
// Stage 5: subtract with overflow
// Stage 6: This board is full already
// Stage 7: This board is full already
// Stage 8: subtract with overflow

pub fn place_queens(n: usize, k: usize) -> PlacementSet {
    next_level(n, &place_queens(n, k - 1))
}

pub fn backtrack(n: usize, placed: &Placement) -> Vec<Placement> {
    (0..n)
        .filter(|&c| is_safe(c, placed))
        .flat_map(|c| backtrack(n, &placed.with_queen(c)))
        .collect()
}

pub fn first_solution(n: usize, placed: &Placement) -> Option<Placement> {
    (0..n)
        .filter(|&c| is_safe(c, placed))
        .find_map(|c| first_solution(n, &placed.with_queen(c)))
}
