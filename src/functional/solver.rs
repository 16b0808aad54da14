use itertools::Itertools;

use crate::{Error, Limit, Placement, PlacementSet};

/// All solutions of the n×n board, as one persistent set.
///
/// ```
/// assert_eq!(queens::queens(8)?.len(), 92);
/// assert!(queens::queens(3)?.is_empty());
/// # Ok::<(), queens::Error>(())
/// ```
///
/// # Errors
///
/// [`Error::TooLarge`] past [`Limit::SetSolver`]. [`solutions`](crate::solutions) goes further.
pub fn queens(n: usize) -> Result<PlacementSet, Error> {
    Limit::SetSolver.check(n)?;
    Ok(place_queens(n, n))
}

/// Every safe way to put one queen in each of the first `k` rows of an n×n board.
///
/// There is one way to place no queens: the empty list. To place `k`, take each way to place
/// `k - 1` and add a queen in each column that is safe.
///
/// `flat_map`, `filter` and `map` are what Scala's `for`, `if` and `yield` stand for. `collect_vec`
/// makes all of a board's children before the closure lets go of that board.
///
/// ```
/// let sizes: Vec<usize> = (0..=4).map(|k| queens::place_queens(4, k).len()).collect();
/// assert_eq!(sizes, [1, 4, 6, 4, 2]);
/// ```
///
/// # Panics
///
/// If `k > n`, or `n` is past [`Limit::SetSolver`]. [`queens`] returns an error instead.
pub fn place_queens(n: usize, k: usize) -> PlacementSet {
    assert!(k <= n && n <= Limit::SetSolver.max());
    if k == 0 {
        PlacementSet::new().with(Placement::new())
    } else {
        place_queens(n, k - 1)
            .into_unordered()
            .flat_map(|placed| {
                (0..n)
                    .filter(|&column| is_safe(column, &placed))
                    .map(|column| placed.with_queen(column))
                    .collect_vec()
            })
            .collect()
    }
}

/// Whether a queen in `column` of the next row is safe from all the `placed` queens.
///
/// The zip gives each placed queen its row `r` and column `c`. Two queens share a diagonal when they
/// are as many columns apart as rows.
///
/// ```
/// use queens::{Placement, is_safe};
///
/// let placed = Placement::new().with_queen(1);
/// assert!(!is_safe(2, &placed));
/// assert!(is_safe(3, &placed));
/// ```
pub fn is_safe(column: usize, placed: &Placement) -> bool {
    let row = placed.len();
    (0..row)
        .rev()
        .zip(placed.newest_first())
        .all(|(r, c)| column != c && column.abs_diff(c) != row - r)
}

/// Draws a placement, row 0 on top, with `X` for a queen and `*` for an empty square.
///
/// Rows are as wide as the placement is long, or as its rightmost queen needs.
///
/// ```
/// let placed = queens::Placement::new().with_queen(0).with_queen(2);
/// assert_eq!(queens::show(&placed), "\nX * * \n* * X ");
/// ```
///
/// # Panics
///
/// Like any `String`, if the drawing cannot fit in memory: a column in the billions, say.
pub fn show(placed: &Placement) -> String {
    let columns = placed.columns();
    let width = columns.iter().fold(placed.len(), |w, c| w.max(c + 1));
    let line = |&c: &usize| "* ".repeat(c) + "X " + &"* ".repeat(width - c - 1);
    format!("\n{}", columns.iter().map(line).join("\n"))
}
