fn listed(columns: &[usize]) -> Placement {
    columns
        .iter()
        .fold(Placement::new(), |placed, &c| placed.with_queen(c))
}

/// Makes the whole list anew for every square that it tests.
fn search(
    n: usize,
    rows: usize,
    most: usize,
    columns: &mut Vec<usize>,
    found: &mut Vec<Vec<usize>>,
) {
    if columns.len() == rows {
        return found.push(columns.clone());
    }
    for column in 0..n {
        if found.len() < most && is_safe(column, &listed(columns)) {
            columns.push(column);
            search(n, rows, most, columns, found);
            columns.pop();
        }
    }
}

pub fn place_queens(n: usize, k: usize) -> PlacementSet {
    let mut found = vec![];
    search(n, k, usize::MAX, &mut vec![], &mut found);
    found.iter().map(|columns| listed(columns)).collect()
}

pub fn backtrack(n: usize, placed: &Placement) -> Vec<Placement> {
    let mut found = vec![];
    search(n, n, usize::MAX, &mut placed.columns(), &mut found);
    found.iter().map(|columns| listed(columns)).collect()
}

pub fn first_solution(n: usize, placed: &Placement) -> Option<Placement> {
    let mut found = vec![];
    search(n, n, 1, &mut placed.columns(), &mut found);
    found.first().map(|columns| listed(columns))
}
