/// Looks at every square of a grid, for each queen.
pub fn is_safe(column: usize, placed: &Placement) -> bool {
    let mut grid = [[true; 20]; 20];
    for (row, queen) in placed.columns().into_iter().enumerate() {
        for (r, line) in grid.iter_mut().enumerate() {
            for (c, is_free) in line.iter_mut().enumerate() {
                *is_free &= ![0, r.abs_diff(row)].contains(&c.abs_diff(queen));
            }
        }
    }
    grid[placed.len()][column]
}

/// A method that hands itself on.
pub fn first_solution(n: usize, placed: &Placement) -> Option<Placement> {
    struct Board(usize, Placement);
    impl Board {
        fn ends(self) -> Box<dyn Iterator<Item = Placement>> {
            let Self(n, placed) = self;
            if placed.len() == n {
                return Box::new(std::iter::once(placed));
            }
            let safe = (0..n).filter(|&c| is_safe(c, &placed));
            let children = safe.map(|c| Self(n, placed.with_queen(c))).collect_vec();
            Box::new(children.into_iter().flat_map(Board::ends))
        }
    }
    Board(n, placed.clone()).ends().next()
}
