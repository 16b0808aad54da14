// Backtracking, as the class reads it on the page. A test runs it, and compares it with the trace.

fn backtrack(n: usize, placed: &Placement) -> Vec<Placement> {
    if placed.len() == n {
        return vec![placed.clone()];
    }
    let mut found = Vec::new();
    for column in 0..n {
        if is_safe(column, placed) {
            let child = placed.with_queen(column);
            found.extend(backtrack(n, &child));
        }
    }
    found
}
