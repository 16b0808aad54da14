pub fn is_safe(column: usize, placed: &Placement) -> bool {
    fn clear(column: usize, placed: &Placement, rows: usize) -> bool {
        match (placed.head(), placed.tail()) {
            (Some(c), Some(rest)) => {
                ![0, rows].contains(&c.abs_diff(column)) && clear(column, &rest, rows + 1)
            }
            _ => true,
        }
    }
    clear(column, placed, 1)
}

pub fn place_queens(n: usize, k: usize) -> PlacementSet {
    /// It has the name of a stage's function, but is another.
    fn next_level(n: usize, rows: usize, level: PlacementSet) -> PlacementSet {
        if rows == 0 {
            level
        } else {
            next_level(n, rows - 1, self::next_level(n, &level))
        }
    }
    next_level(n, k, PlacementSet::unit(Placement::new()))
}

pub fn backtrack(n: usize, placed: &Placement) -> Vec<Placement> {
    fn from(n: usize, column: usize, placed: &Placement, found: Vec<Placement>) -> Vec<Placement> {
        match column {
            _ if placed.len() == n => [found, vec![placed.clone()]].concat(),
            c if c == n => found,
            c if is_safe(c, placed) => {
                from(n, c + 1, placed, from(n, 0, &placed.with_queen(c), found))
            }
            c => from(n, c + 1, placed, found),
        }
    }
    from(n, 0, placed, vec![])
}

pub fn first_solution(n: usize, placed: &Placement) -> Option<Placement> {
    fn lazily(n: usize, placed: Placement) -> Box<dyn Iterator<Item = Placement>> {
        if placed.len() == n {
            return Box::new(std::iter::once(placed));
        }
        let safe = (0..n).rev().filter(|&c| is_safe(c, &placed)).collect_vec();
        Box::new(
            safe.into_iter()
                .flat_map(move |c| lazily(n, placed.with_queen(c))),
        )
    }
    lazily(n, placed.clone()).next()
}
