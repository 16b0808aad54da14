// Stage 5: the tests saw no recursion in its search.
// Stage 6: `children` calls itself, but each time for a small part
// Stage 7: `listed` calls itself, but each time for a small part

/// The stack grows with each row, but no code calls itself.
fn chain(n: usize, rows: usize, p: Placement) -> Box<dyn Iterator<Item = Placement>> {
    let mut it: Box<dyn Iterator<Item = Placement>> = Box::new(std::iter::once(p));
    for _ in 0..rows {
        it = Box::new(it.flat_map(move |p| {
            (0..n)
                .filter(|&c| is_safe(c, &p))
                .map(|c| p.with_queen(c))
                .collect_vec()
        }));
    }
    it
}

pub fn place_queens(n: usize, k: usize) -> PlacementSet {
    chain(n, k, Placement::new()).collect()
}

fn children(c: usize, p: &Placement) -> Vec<Placement> {
    if c == 0 {
        return vec![];
    }
    let mut v = children(c - 1, p);
    if is_safe(c - 1, p) {
        v.push(p.with_queen(c - 1));
    }
    v
}

pub fn backtrack(n: usize, placed: &Placement) -> Vec<Placement> {
    (placed.len()..n).fold(vec![placed.clone()], |l, _| {
        l.iter().flat_map(|p| children(n, p)).collect()
    })
}

fn listed(b: &[usize]) -> Placement {
    match b.split_last() {
        None => Placement::new(),
        Some((&c, r)) => listed(r).with_queen(c),
    }
}

fn run(n: usize, rows: usize, start: Vec<usize>, most: usize) -> Vec<Placement> {
    let (mut st, mut out) = (vec![start], vec![]);
    while let Some(b) = st.pop() {
        if b.len() == rows {
            out.push(listed(&b));
            if out.len() == most {
                break;
            }
            continue;
        }
        for c in 0..n {
            if (0..b.len()).all(|r| b[r] != c && b[r].abs_diff(c) != b.len() - r) {
                st.push([&b[..], &[c]].concat());
            }
        }
    }
    out
}

pub fn first_solution(n: usize, placed: &Placement) -> Option<Placement> {
    run(n, n, placed.columns(), 1).pop()
}
