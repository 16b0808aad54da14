macro_rules! define {
    ($name:ident($($argument:ident: $type:ty),*) -> $result:ty $body:block) => {
        fn $name($($argument: $type),*) -> $result $body
    };
}

define!(level(n: usize, k: usize) -> PlacementSet {
    match k {
        0 => PlacementSet::unit(Placement::new()),
        _ => next_level(n, &level(n, k - 1)),
    }
});

pub fn place_queens(n: usize, k: usize) -> PlacementSet {
    level(n, k)
}

thread_local!(static KNOWN: std::cell::RefCell<std::collections::HashMap<(usize, Placement), Vec<Placement>>> = Default::default());

/// The cache is asked before each call, so it hides the recursion at every size that it knows.
pub fn backtrack(n: usize, placed: &Placement) -> Vec<Placement> {
    let mut v = vec![];
    if placed.len() == n {
        v.push(placed.clone());
    }
    for c in (0..n).filter(|&c| is_safe(c, placed)) {
        let ch = placed.with_queen(c);
        match KNOWN.with_borrow(|k| k.get(&(n, ch.clone())).cloned()) {
            Some(a) => v.extend(a),
            None => v.extend(backtrack(n, &ch)),
        }
    }
    KNOWN.with_borrow_mut(|k| k.insert((n, placed.clone()), v.clone()));
    v
}

struct Ends {
    n: usize,
    p: Placement,
    c: usize,
    child: Option<Box<Ends>>,
}

impl Iterator for Ends {
    type Item = Placement;
    fn next(&mut self) -> Option<Placement> {
        if self.p.len() == self.n {
            self.c += 1;
            return (self.c == 1).then(|| self.p.clone());
        }
        loop {
            if let Some(x) = self.child.as_mut().and_then(|c| c.next()) {
                return Some(x);
            }
            let c = (self.c..self.n).find(|&c| is_safe(c, &self.p))?;
            self.c = c + 1;
            self.child = Some(Box::new(Ends {
                n: self.n,
                p: self.p.with_queen(c),
                c: 0,
                child: None,
            }));
        }
    }
}

pub fn first_solution(n: usize, placed: &Placement) -> Option<Placement> {
    Ends {
        n,
        p: placed.clone(),
        c: 0,
        child: None,
    }
    .next()
}
