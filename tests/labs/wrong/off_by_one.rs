// Stage 1: upside down
// Stage 5: `base-case-early`
// Stage 6: `base-case-early`
// Stage 7: `last-column-skipped`
// Stage 8: count_unique(4)

pub fn show(placed: &Placement) -> String {
    let line = |c| {
        (0..placed.len())
            .map(|i| if i == c { "X" } else { "*" })
            .join(" ")
    };
    placed.newest_first().map(line).join("\n")
}

pub fn place_queens(n: usize, k: usize) -> PlacementSet {
    if k <= 1 {
        PlacementSet::unit(Placement::new())
    } else {
        next_level(n, &place_queens(n, k - 1))
    }
}

pub fn backtrack(n: usize, placed: &Placement) -> Vec<Placement> {
    if placed.len() == n - 1 {
        return vec![placed.clone()];
    }
    (0..n)
        .filter(|&c| is_safe(c, placed))
        .flat_map(|c| backtrack(n, &placed.with_queen(c)))
        .collect()
}

pub fn first_solution(n: usize, placed: &Placement) -> Option<Placement> {
    if placed.len() == n {
        return Some(placed.clone());
    }
    (0..n - 1)
        .filter(|&c| is_safe(c, placed))
        .find_map(|c| first_solution(n, &placed.with_queen(c)))
}
