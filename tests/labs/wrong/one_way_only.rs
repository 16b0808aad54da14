// Stage 5: place_queens(3, 3) returned
// Stage 6: `returns-in-loop`
// Stage 7: `returns-in-loop`
// Stage 8: gave 0

pub fn place_queens(n: usize, k: usize) -> PlacementSet {
    if k == 0 {
        PlacementSet::unit(Placement::new())
    } else {
        next_level(n, &place_queens(n - 1, k - 1))
    }
}

pub fn backtrack(n: usize, placed: &Placement) -> Vec<Placement> {
    fn never_pops(n: usize, columns: &mut Vec<usize>, found: &mut Vec<Placement>) {
        let listed = |columns: &[usize]| {
            columns
                .iter()
                .fold(Placement::new(), |p, &c| p.with_queen(c))
        };
        if columns.len() == n {
            return found.push(listed(columns));
        }
        for c in 0..n {
            if is_safe(c, &listed(columns)) {
                columns.push(c);
                never_pops(n, columns, found);
            }
        }
    }
    let mut found = vec![];
    never_pops(n, &mut placed.columns(), &mut found);
    found
}

pub fn first_solution(n: usize, placed: &Placement) -> Option<Placement> {
    for c in 0..n {
        if is_safe(c, placed) {
            return first_solution(n, &placed.with_queen(c));
        }
    }
    (placed.len() == n).then(|| placed.clone())
}
