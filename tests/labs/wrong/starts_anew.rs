// Stage 5: place_queens(4, 2) returned {[0], [1], [2], [3]}
// Stage 8: count_unique(4)

pub fn place_queens(n: usize, k: usize) -> PlacementSet {
    let start = PlacementSet::unit(Placement::new());
    if k == 0 {
        return start;
    }
    place_queens(n, k - 1);
    next_level(n, &start)
}
