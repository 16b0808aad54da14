// Stage 1: show([1, 2, 0]) was stopped after 1000000 steps
// Stage 6: the tests saw no recursion in its search.
// Stage 7: first_solution(13, []) was stopped after
// Stage 7: do you find many solutions
// Stage 8: steps in one call of `is_safe`

/// The board grows for ever, and each `len` is slower than the last.
pub fn show(placed: &Placement) -> String {
    let mut board = placed.clone();
    while board.len() > 0 {
        board = board.with_queen(0);
    }
    String::new()
}

pub fn is_safe(column: usize, placed: &Placement) -> bool {
    while column == 99 {}
    let mut above = (1..).zip(placed.newest_first());
    above.all(|(rows, c)| ![0, rows].contains(&c.abs_diff(column)))
}

/// A loop, in which a function hands on a method of its own name.
pub fn backtrack(n: usize, placed: &Placement) -> Vec<Placement> {
    struct Node(usize, Placement);
    impl Node {
        fn grow(self) -> Vec<Node> {
            let safe = (0..self.0).filter(|&c| is_safe(c, &self.1));
            safe.map(|c| Node(self.0, self.1.with_queen(c))).collect()
        }
    }
    fn grow(level: Vec<Node>) -> Vec<Node> {
        level.into_iter().flat_map(Node::grow).collect()
    }
    let last = (placed.len()..n).fold(vec![Node(n, placed.clone())], |level, _| grow(level));
    last.into_iter().map(|node| node.1).collect()
}

/// Finds every solution, in plain vectors, and keeps one.
pub fn first_solution(n: usize, placed: &Placement) -> Option<Placement> {
    fn search(n: usize, board: &mut Vec<usize>, last: &mut Option<Vec<usize>>) {
        if board.len() == n {
            *last = Some(board.clone());
        }
        for column in 0..n {
            let mut above = (1..).zip(board.iter().rev());
            if above.all(|(rows, c)| ![0, rows].contains(&c.abs_diff(column))) {
                board.push(column);
                search(n, board, last);
                board.pop();
            }
        }
    }
    let mut last = None;
    search(n, &mut placed.columns(), &mut last);
    Some(last?.iter().fold(Placement::new(), |p, &c| p.with_queen(c)))
}

pub fn count_unique(_: usize) -> usize {
    usize::from(is_safe(99, &Placement::new()))
}
