use std::cmp::Ordering;
use std::fmt;
use std::hash::{Hash, Hasher};
use std::iter::{FusedIterator, successors};
use std::str::FromStr;
use std::sync::Arc;

use crate::Error;
use crate::pad::pad;

/// The columns of the queens in the first rows of a board: a persistent list, newest row first,
/// like Scala's `List[Int]`.
///
/// A longer list points to the list that it came from, and copies nothing. A placement is only a
/// list: it knows no board size, and [`is_safe`](crate::is_safe) is what keeps attacks out.
///
/// | Operation | Time |
/// |---|---|
/// | `new`, `with_queen`, `head`, `tail`, `len`, `clone` | O(1) |
/// | `columns`, comparing, hashing | O(length) |
///
/// ```
/// let parent = queens::Placement::new().with_queen(1);
/// let child = parent.with_queen(3);
/// assert_eq!(parent.columns(), [1]);
/// assert_eq!(child.columns(), [1, 3]);
/// ```
#[derive(Clone, Default)]
pub struct Placement {
    // Not `im::Vector`: it shares nothing at these lengths.
    head: Option<Arc<Node>>,
}

struct Node {
    column: usize,
    len: usize,
    tail: Placement,
}

impl Placement {
    /// The empty list.
    #[must_use]
    pub const fn new() -> Self {
        Self { head: None }
    }

    /// This list with a queen in `column` of the next row: Scala's `column :: self`.
    #[must_use]
    pub fn with_queen(&self, column: usize) -> Self {
        let node = Node {
            column,
            len: self.len() + 1,
            tail: self.clone(),
        };
        Self {
            head: Some(Arc::new(node)),
        }
    }

    /// The newest queen's column, or `None` for the empty list.
    ///
    /// ```
    /// let placed = queens::Placement::new().with_queen(1).with_queen(3);
    /// assert_eq!(placed.head(), Some(3));
    /// ```
    #[must_use]
    pub fn head(&self) -> Option<usize> {
        self.head.as_ref().map(|node| node.column)
    }

    /// The list without its newest queen, shared and not copied, or `None` for the empty list.
    ///
    /// ```
    /// let parent = queens::Placement::new().with_queen(1);
    /// assert_eq!(parent.with_queen(3).tail(), Some(parent));
    /// assert_eq!(queens::Placement::new().tail(), None);
    /// ```
    #[must_use]
    pub fn tail(&self) -> Option<Self> {
        self.head.as_ref().map(|node| node.tail.clone())
    }

    /// How many queens are placed, which is also the number of the next row.
    #[must_use]
    #[inline]
    pub fn len(&self) -> usize {
        self.head.as_ref().map_or(0, |node| node.len)
    }

    /// Whether this is the empty list.
    #[must_use]
    pub fn is_empty(&self) -> bool {
        self.head.is_none()
    }

    /// The columns in list order: the newest row first, row 0 last.
    #[inline]
    pub fn newest_first(&self) -> impl FusedIterator<Item = usize> + Clone {
        successors(self.head.as_deref(), |node| node.tail.head.as_deref()).map(|node| node.column)
    }

    /// The columns, row 0 first.
    #[must_use]
    pub fn columns(&self) -> Vec<usize> {
        let mut columns = Vec::with_capacity(self.len());
        columns.extend(self.newest_first());
        columns.reverse();
        columns
    }
}

/// Builds a placement from its columns, row 0 first.
impl FromIterator<usize> for Placement {
    fn from_iter<I: IntoIterator<Item = usize>>(columns: I) -> Self {
        columns
            .into_iter()
            .fold(Self::new(), |placed, column| placed.with_queen(column))
    }
}

/// Builds a placement from its columns, row 0 first.
///
/// ```
/// use queens::Placement;
///
/// assert_eq!(Placement::from([1, 3]), Placement::new().with_queen(1).with_queen(3));
/// ```
impl<const ROWS: usize> From<[usize; ROWS]> for Placement {
    fn from(columns: [usize; ROWS]) -> Self {
        Self::from_iter(columns)
    }
}

/// Builds a placement from its columns, row 0 first.
///
/// ```
/// let columns = vec![1, 3];
/// assert_eq!(queens::Placement::from(columns).head(), Some(3));
/// ```
impl From<Vec<usize>> for Placement {
    fn from(columns: Vec<usize>) -> Self {
        Self::from_iter(columns)
    }
}

/// Builds a placement from its columns, row 0 first.
///
/// ```
/// let columns = vec![1, 3, 0, 2];
/// assert_eq!(queens::Placement::from(&columns[..2]).columns(), [1, 3]);
/// ```
impl From<&[usize]> for Placement {
    fn from(columns: &[usize]) -> Self {
        columns.iter().copied().collect()
    }
}

impl PartialEq for Placement {
    fn eq(&self, other: &Self) -> bool {
        self.len() == other.len() && self.newest_first().eq(other.newest_first())
    }
}

impl Eq for Placement {}

/// Board order.
impl Ord for Placement {
    fn cmp(&self, other: &Self) -> Ordering {
        self.columns().cmp(&other.columns())
    }
}

impl PartialOrd for Placement {
    fn partial_cmp(&self, other: &Self) -> Option<Ordering> {
        Some(self.cmp(other))
    }
}

impl Hash for Placement {
    fn hash<H: Hasher>(&self, state: &mut H) {
        state.write_usize(self.len());
        self.newest_first()
            .for_each(|column| state.write_usize(column));
    }
}

/// Shows the columns, row 0 first.
impl fmt::Debug for Placement {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "Placement{:?}", self.columns())
    }
}

/// The columns in brackets, row 0 first.
///
/// ```
/// assert_eq!(queens::Placement::from([1, 3]).to_string(), "[1, 3]");
/// ```
impl fmt::Display for Placement {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        pad(f, format_args!("{:?}", self.columns()))
    }
}

/// Reads what `Display` prints, with any spacing: the columns in brackets, row 0 first. They always
/// count from 0. [`Board::read_all`](crate::Board::read_all) reads other notations.
///
/// ```
/// use queens::Placement;
///
/// assert_eq!("[2, 4, 1, 3]".parse(), Ok(Placement::from([2, 4, 1, 3])));
/// assert!("List(3, 1)".parse::<Placement>().is_err());
/// ```
impl FromStr for Placement {
    type Err = Error;

    fn from_str(text: &str) -> Result<Self, Error> {
        const ADVICE: &str =
            "write whole numbers from 0, in brackets and with commas, as in [1, 3]";
        let not_a_placement = || Error::not_a(text, &format!("placement; {ADVICE}"));
        let opened = text.trim().strip_prefix('[').ok_or_else(not_a_placement)?;
        let list = opened.strip_suffix(']').ok_or_else(not_a_placement)?;
        if list.trim().is_empty() {
            return Ok(Self::new());
        }
        let column = |item: &str| match item.parse::<usize>() {
            Ok(column) => Ok(column),
            Err(_) if item.is_empty() => {
                Err(Error::not_a(text, "placement; remove the extra comma"))
            }
            Err(_) => Err(Error::not_a(item, &format!("column; {ADVICE}"))),
        };
        list.split(',').map(str::trim).map(column).collect()
    }
}

// The derived drop would recurse once a node, and overflow the stack on a long list.
impl Drop for Node {
    fn drop(&mut self) {
        let mut next = self.tail.head.take();
        while let Some(mut node) = next.and_then(Arc::into_inner) {
            next = node.tail.head.take();
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn tail_address(placed: &Placement) -> *const Node {
        Arc::as_ptr(placed.tail().unwrap().head.as_ref().unwrap())
    }

    #[test]
    fn a_child_points_to_its_parent() {
        let parent = Placement::from_iter([1, 3]);
        let address = Arc::as_ptr(parent.head.as_ref().unwrap());
        assert_eq!(tail_address(&parent.with_queen(0)), address);
    }

    #[test]
    fn siblings_from_the_solver_share_one_tail() {
        let level = crate::place_queens(8, 3);
        let tails: std::collections::HashSet<_> = level.iter().map(tail_address).collect();
        assert_eq!((level.len(), tails.len()), (140, 42));
    }
}
