/// Makes every order of the columns, and then a list of each, as far as it is safe.
pub fn place_queens(n: usize, k: usize) -> PlacementSet {
    fn order(n: usize, k: usize, columns: &mut Vec<usize>, found: &mut PlacementSet) {
        if columns.len() == k {
            let add = |p: Placement, &c: &usize| is_safe(c, &p).then(|| p.with_queen(c));
            return found.extend(columns.iter().try_fold(Placement::new(), add));
        }
        for c in 0..n {
            if !columns.contains(&c) {
                columns.push(c);
                order(n, k, columns, found);
                columns.pop();
            }
        }
    }
    let mut found = PlacementSet::new();
    order(n, k, &mut vec![], &mut found);
    found
}
