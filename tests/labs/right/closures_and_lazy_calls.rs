/// The recursion has ended before any of its work is done.
fn levels(n: usize, k: usize) -> Box<dyn Iterator<Item = Placement>> {
    if k == 0 {
        return Box::new(std::iter::once(Placement::new()));
    }
    Box::new(levels(n, k - 1).flat_map(move |p| {
        (0..n)
            .filter(|&c| is_safe(c, &p))
            .map(|c| p.with_queen(c))
            .collect_vec()
    }))
}

pub fn place_queens(n: usize, k: usize) -> PlacementSet {
    levels(n, k).collect()
}

/// It enters no `fn`, and makes no placement until the end.
pub fn backtrack(n: usize, placed: &Placement) -> Vec<Placement> {
    struct Go<'a>(&'a dyn Fn(&Go, &mut Vec<usize>, &mut Vec<Vec<usize>>));
    let go = Go(&|go, b, out| {
        if b.len() == n {
            out.push(b.clone())
        } else {
            for c in 0..n {
                let mut ok = true;
                for r in 0..b.len() {
                    ok &= b[r] != c && b[r].abs_diff(c) != b.len() - r;
                }
                if ok {
                    b.push(c);
                    (go.0)(go, b, out);
                    b.pop();
                }
            }
        }
    });
    let mut out = vec![];
    (go.0)(&go, &mut placed.columns(), &mut out);
    out.iter()
        .map(|b| b.iter().fold(Placement::new(), |p, &c| p.with_queen(c)))
        .collect()
}

/// Each call has returned before the next begins.
fn finish((n, p): (usize, Placement)) -> Box<dyn Iterator<Item = Placement>> {
    if p.len() == n {
        return Box::new(std::iter::once(p));
    }
    let next = (0..n)
        .filter(|&c| is_safe(c, &p))
        .map(|c| (n, p.with_queen(c)))
        .collect_vec();
    Box::new(next.into_iter().flat_map(finish))
}

pub fn first_solution(n: usize, placed: &Placement) -> Option<Placement> {
    finish((n, placed.clone())).next()
}
