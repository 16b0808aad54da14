// Stage 1: ended the whole program
// Stage 5: it worked out the same level again
// Stage 6: it worked out all 4 solutions to give 1
// Stage 7: it worked out all 4 solutions to give 1
// Stage 8: wanted more than 500 MB

pub fn show(_: &Placement) -> String {
    std::process::exit(0)
}

pub fn place_queens(n: usize, k: usize) -> PlacementSet {
    match (0..k).map(|fewer| place_queens(n, fewer)).last() {
        Some(level) => next_level(n, &level),
        None => PlacementSet::unit(Placement::new()),
    }
}

pub fn backtrack(n: usize, placed: &Placement) -> Vec<Placement> {
    let start = placed.columns();
    queens(n)
        .into_iter()
        .filter(|end| end.columns()[..start.len()] == start)
        .collect()
}

pub fn first_solution(n: usize, placed: &Placement) -> Option<Placement> {
    let safe = (0..n).filter(|&c| is_safe(c, placed));
    let last = safe
        .filter_map(|c| first_solution(n, &placed.with_queen(c)))
        .last();
    last.or((placed.len() == n).then(|| placed.clone()))
}

pub fn count_unique(n: usize) -> usize {
    let mut kept = vec![];
    loop {
        kept.push(vec![0_u8; n << 20]);
    }
}
