// Stage 4: `no-undo`
// Stage 5: found 0 of 2
// Stage 6: `no-undo`
// Stage 7: first_solution(6, [4, 2, 0, 5, 1]) returned None
// Stage 8: count_unique(4)

pub fn next_level(n: usize, level: &PlacementSet) -> PlacementSet {
    let mut next = PlacementSet::new();
    for mut board in level.iter().cloned() {
        for c in 0..n {
            if is_safe(c, &board) {
                board = board.with_queen(c);
                next.insert(board.clone());
            }
        }
    }
    next
}

pub fn backtrack(n: usize, placed: &Placement) -> Vec<Placement> {
    let mut board = placed.clone();
    let mut found = Vec::from_iter((placed.len() == n).then(|| placed.clone()));
    for c in (0..n).filter(|&c| is_safe(c, placed)) {
        board = board.with_queen(c);
        found.append(&mut backtrack(n, &board));
    }
    found
}

pub fn first_solution(n: usize, placed: &Placement) -> Option<Placement> {
    let mut board = placed.clone();
    for c in 0..n {
        if is_safe(c, &board) {
            board = board.with_queen(c);
            if let Some(found) = first_solution(n, &board) {
                return Some(found);
            }
        }
    }
    (placed.len() == n).then(|| placed.clone())
}
