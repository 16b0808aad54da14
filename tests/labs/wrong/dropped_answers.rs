// Stage 5: place_queens(4, 1) returned {}
// Stage 5: place_queens(4, 0) returned {[]}
// Stage 6: `result-dropped`
// Stage 7: `result-dropped`
// Stage 8: gave 0

pub fn place_queens(n: usize, k: usize) -> PlacementSet {
    if k == 0 {
        PlacementSet::unit(Placement::new())
    } else {
        place_queens(n, k - 1);
        next_level(n, &PlacementSet::new())
    }
}

pub fn backtrack(n: usize, placed: &Placement) -> Vec<Placement> {
    for c in (0..n).filter(|&c| is_safe(c, placed)) {
        backtrack(n, &placed.with_queen(c));
    }
    Vec::from_iter((placed.len() == n).then(|| placed.clone()))
}

pub fn first_solution(n: usize, placed: &Placement) -> Option<Placement> {
    for c in (0..n).filter(|&c| is_safe(c, placed)) {
        first_solution(n, &placed.with_queen(c));
    }
    (placed.len() == n).then(|| placed.clone())
}
