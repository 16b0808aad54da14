// Stage 5: the right answer, but the tests saw no recursion
// Stage 6: the right answer, but the tests saw no recursion
// Stage 7: the right answer, but the tests saw no recursion
// Stage 8: equal `im::HashSet`s hash differently

pub fn place_queens(n: usize, k: usize) -> PlacementSet {
    (1..=k).fold(PlacementSet::unit(Placement::new()), |level, _| {
        next_level(n, &level)
    })
}

pub fn backtrack(n: usize, placed: &Placement) -> Vec<Placement> {
    let mut level = PlacementSet::unit(placed.clone());
    for _ in placed.len()..n {
        level = next_level(n, &level);
    }
    level.into_iter().collect()
}

pub fn first_solution(n: usize, placed: &Placement) -> Option<Placement> {
    let mut stack = vec![placed.clone()];
    while let Some(board) = stack.pop() {
        if board.len() == n {
            return Some(board);
        }
        stack.extend(
            (0..n)
                .filter(|&c| is_safe(c, &board))
                .map(|c| board.with_queen(c))
                .collect_vec(),
        );
    }
    None
}

pub fn count_unique(n: usize) -> usize {
    let turned =
        |board: &Vec<usize>| Some((0..n).sorted_by_key(|r| board[n - 1 - r]).collect_vec());
    let listed = |board: Vec<usize>| {
        board
            .into_iter()
            .fold(Placement::new(), |p, c| p.with_queen(c))
    };
    let images = |placed: &Placement| -> PlacementSet {
        let turns = std::iter::successors(Some(placed.columns()), turned).take(4);
        turns
            .flat_map(|board| [board.iter().rev().copied().collect(), board])
            .map(listed)
            .collect()
    };
    queens(n).iter().map(images).unique().count()
}

/// This recursion is not reached from `place_queens`.
pub fn queens(n: usize) -> PlacementSet {
    fn level(n: usize, k: usize) -> PlacementSet {
        match k {
            0 => PlacementSet::unit(Placement::new()),
            _ => next_level(n, &level(n, k - 1)),
        }
    }
    level(n, n)
}
