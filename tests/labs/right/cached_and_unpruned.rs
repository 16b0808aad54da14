pub fn place_queens(n: usize, k: usize) -> PlacementSet {
    use std::{cell::RefCell, collections::HashMap};
    thread_local!(static KNOWN: RefCell<HashMap<(usize, usize), PlacementSet>> = RefCell::default());
    if let Some(level) = KNOWN.with_borrow(|known| known.get(&(n, k)).cloned()) {
        return level;
    }
    let level = if k == 0 {
        PlacementSet::unit(Placement::new())
    } else {
        next_level(n, &place_queens(n, k - 1))
    };
    KNOWN.with_borrow_mut(|known| known.insert((n, k), level.clone()));
    level
}

/// Tries every order of the columns, and tests a board only when it is full.
pub fn backtrack(n: usize, placed: &Placement) -> Vec<Placement> {
    fn is_sound(board: &Placement) -> bool {
        board
            .head()
            .zip(board.tail())
            .map_or(true, |(c, rest)| is_safe(c, &rest) && is_sound(&rest))
    }
    if placed.len() == n {
        return Vec::from_iter(is_sound(placed).then(|| placed.clone()));
    }
    let unused = (0..n).filter(|c| !placed.newest_first().contains(c));
    unused
        .flat_map(|c| backtrack(n, &placed.with_queen(c)))
        .collect()
}

/// Starts from the empty board, and keeps to the queens that it was handed.
pub fn first_solution(n: usize, placed: &Placement) -> Option<Placement> {
    fn keeping(n: usize, fixed: &[usize], board: Placement) -> Option<Placement> {
        if board.len() == n {
            return Some(board);
        }
        let columns = fixed.get(board.len()).map_or(0..n, |&c| c..c + 1);
        columns
            .filter(|&c| is_safe(c, &board))
            .find_map(|c| keeping(n, fixed, board.with_queen(c)))
    }
    keeping(n, &placed.columns(), Placement::new())
}
