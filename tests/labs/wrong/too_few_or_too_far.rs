// Stage 4: `column-past-edge`
// Stage 5: `column-past-edge`
// Stage 6: `first-solution-only`
// Stage 7: `column-past-edge`
// Stage 8: count_unique(4)

pub fn next_level(n: usize, level: &PlacementSet) -> PlacementSet {
    let squares = level.iter().cartesian_product(0..=n);
    squares
        .filter(|(p, c)| is_safe(*c, p))
        .map(|(p, c)| p.with_queen(c))
        .collect()
}

pub fn backtrack(n: usize, placed: &Placement) -> Vec<Placement> {
    if placed.len() == n {
        return vec![placed.clone()];
    }
    (0..n)
        .filter(|&c| is_safe(c, placed))
        .flat_map(|c| backtrack(n, &placed.with_queen(c)))
        .take(1)
        .collect()
}

pub fn first_solution(n: usize, placed: &Placement) -> Option<Placement> {
    if placed.len() == n {
        return Some(placed.clone());
    }
    (0..=n)
        .filter(|&c| is_safe(c, placed))
        .find_map(|c| first_solution(n, &placed.with_queen(c)))
}
