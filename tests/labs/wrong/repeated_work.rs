// Stage 5: it worked out the same level again
// Stage 6: it worked out the same boards again
// Stage 7: it worked out the same boards again
// Stage 8: Are all eight

pub fn place_queens(n: usize, k: usize) -> PlacementSet {
    if k == 0 {
        return PlacementSet::unit(Placement::new());
    }
    let with_column = |c| {
        place_queens(n, k - 1)
            .into_iter()
            .filter(move |p| is_safe(c, p))
            .map(move |p| p.with_queen(c))
    };
    (0..n).flat_map(with_column).collect()
}

pub fn backtrack(n: usize, placed: &Placement) -> Vec<Placement> {
    if placed.len() == n {
        return vec![placed.clone()];
    }
    let children = (0..n)
        .filter(|&c| is_safe(c, placed))
        .map(|c| placed.with_queen(c));
    children
        .filter(|child| !backtrack(n, child).is_empty())
        .flat_map(|child| backtrack(n, &child))
        .collect()
}

pub fn first_solution(n: usize, placed: &Placement) -> Option<Placement> {
    for c in (0..n).filter(|&c| is_safe(c, placed)) {
        if first_solution(n, &placed.with_queen(c)).is_some() {
            return first_solution(n, &placed.with_queen(c));
        }
    }
    (placed.len() == n).then(|| placed.clone())
}

pub fn count_unique(n: usize) -> usize {
    n / 4
}
