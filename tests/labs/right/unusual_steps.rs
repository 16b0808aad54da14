pub fn place_queens(n: usize, k: usize) -> PlacementSet {
    fn add_rows(n: usize, rows: usize, level: &PlacementSet) -> PlacementSet {
        match rows {
            0 => level.clone(),
            1 => next_level(n, level),
            _ => add_rows(n, rows - rows / 2, &add_rows(n, rows / 2, level)),
        }
    }
    add_rows(n, k, &PlacementSet::unit(Placement::new()))
}

/// Makes each child before it is tested, and copies each answer on the way up.
pub fn backtrack(n: usize, placed: &Placement) -> Vec<Placement> {
    if placed.len() == n {
        return vec![placed.clone()];
    }
    let copy = |end: Placement| {
        end.columns()
            .into_iter()
            .fold(Placement::new(), |p, c| p.with_queen(c))
    };
    let children = (0..n).map(|c| placed.with_queen(c)).collect_vec();
    let safe = children
        .iter()
        .filter(|child| is_safe(child.head().unwrap(), &child.tail().unwrap()));
    safe.flat_map(|child| backtrack(n, child))
        .map(copy)
        .collect()
}

pub fn first_solution(n: usize, placed: &Placement) -> Option<Placement> {
    let middle_out = (0..n).sorted_by_key(|c| c.abs_diff(n / 2));
    let mut safe = middle_out.filter(|&c| is_safe(c, placed));
    let below = safe.find_map(|c| first_solution(n, &placed.with_queen(c)));
    below.or((placed.len() == n).then(|| placed.clone()))
}
