use crate::{Error, Limit, Solution};

/// One solution of the n×n board, from a formula. `None` for n = 2 and 3.
///
/// ```
/// assert_eq!(queens::find(6)?.unwrap().columns(), [1, 3, 5, 0, 2, 4]);
/// assert_eq!(queens::find(3)?, None);
/// # Ok::<(), queens::Error>(())
/// ```
///
/// # Errors
///
/// [`Error::TooLarge`] past [`Limit::Board`].
pub fn find(n: usize) -> Result<Option<Solution>, Error> {
    Limit::Board.check(n)?;
    if n == 2 || n == 3 {
        return Ok(None);
    }
    // Two staircases of knight's moves: the odd columns, then the even ones. They share a diagonal
    // only if n leaves 2 or 3 when divided by 6, and then moving a few steps parts them.
    let mut columns: Vec<usize> = (1..n).step_by(2).chain((0..n).step_by(2)).collect();
    let (odd, even) = columns.split_at_mut(n / 2);
    match n % 6 {
        2 => {
            even.swap(0, 1);
            even[2..].rotate_left(1);
        }
        3 => {
            odd.rotate_left(1);
            even.rotate_left(2);
        }
        _ => {}
    }
    Ok(Some(Solution::trusted(columns)))
}
