// Stage 5: Each call adds one row
// Stage 8: gave 0

/// Uses the call's answer, but has no column left to add to it.
pub fn place_queens(n: usize, k: usize) -> PlacementSet {
    if k == 0 {
        return PlacementSet::unit(Placement::new());
    }
    next_level(n - 1, &place_queens(n - 1, k - 1))
}
