//! Published values, and a checker that shares no code with the crate.

use itertools::Itertools;
use proptest::test_runner::{Config, RngSeed};

/// OEIS A000170, from n = 0.
pub const ALL: [usize; 16] = [
    1, 1, 0, 0, 2, 10, 4, 40, 92, 352, 724, 2_680, 14_200, 73_712, 365_596, 2_279_184,
];

/// OEIS A002562, with the empty board for n = 0.
pub const UNIQUE: [usize; 16] = [
    1, 1, 0, 0, 1, 2, 1, 6, 12, 46, 92, 341, 1_787, 9_233, 45_752, 285_053,
];

pub fn attack(a: (usize, usize), b: (usize, usize)) -> bool {
    a.0 == b.0 || a.1 == b.1 || a.0 + a.1 == b.0 + b.1 || a.0 + b.1 == b.0 + a.1
}

pub fn is_peaceful(columns: &[usize]) -> bool {
    let squares = columns.iter().copied().enumerate();
    squares.array_combinations().all(|[a, b]| !attack(a, b))
}

pub fn is_solution(n: usize, columns: &[usize]) -> bool {
    columns.len() == n && columns.iter().all(|&column| column < n) && is_peaceful(columns)
}

pub fn seeded(cases: u32) -> Config {
    Config {
        cases,
        rng_seed: RngSeed::Fixed(1850),
        failure_persistence: None,
        ..Config::default()
    }
}
