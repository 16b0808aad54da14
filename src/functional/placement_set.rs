use std::fmt;
use std::hash::{BuildHasherDefault, Hash, Hasher};

use itertools::Itertools;

use super::hasher::FamilyHasher;
use crate::pad::pad;
use crate::{InBoardOrder, Placement};

/// A persistent set of placements, like Scala's `Set[List[Int]]`.
///
/// A set never changes: each operation returns a new one. Those of `with`, `without` and `union`
/// share nearly all of their memory with the old, and no operation copies a list.
///
/// | Operation | Expected time, for s placements, and t in the other set |
/// |---|---|
/// | `len`, `clone` | O(1) |
/// | `contains`, `with`, `without` | O(log s) |
/// | `union`, `intersection`, `difference` | O(min(s, t) log(s + t)) |
/// | `is_subset` | O(min(s, t) log t) |
/// | `iter_unordered`, `into_unordered` | O(s) |
/// | `filter`, `map`, `==` | O(s log s) |
/// | `flat_map`, which makes m placements | O(s + m log m) |
/// | `iter`, `into_iter`, hashing, printing | O(s log s), to sort |
///
/// Hashing or comparing one placement counts as one step here, and takes time for its length.
///
/// ```
/// let both = queens::queens(4)?;
/// let first = queens::Placement::from([1, 3, 0, 2]);
/// let other = both.without(&first);
/// assert!(both.contains(&first) && !other.contains(&first));
/// # Ok::<(), queens::Error>(())
/// ```
#[derive(Clone, Default)]
#[must_use]
pub struct PlacementSet {
    // Only `im::HashSet`: `OrdSet` and `Vector` reach the unsound code of RUSTSEC-2023-0126.
    // Its `Hash` and `Ord` disagree with its `Eq`, and its `difference` is the symmetric one.
    placements: im::HashSet<Placement, BuildHasherDefault<FamilyHasher>>,
}

impl PlacementSet {
    /// The empty set.
    pub fn new() -> Self {
        Self::default()
    }

    /// How many placements the set holds.
    #[must_use]
    pub fn len(&self) -> usize {
        self.placements.len()
    }

    /// Whether the set holds no placement. The set of the empty list is not empty.
    #[must_use]
    pub fn is_empty(&self) -> bool {
        self.placements.is_empty()
    }

    /// Whether the set holds `placed`.
    #[must_use]
    pub fn contains(&self, placed: &Placement) -> bool {
        self.placements.contains(placed)
    }

    /// Whether `other` holds every placement of this set. A set is a subset of itself.
    ///
    /// ```
    /// let (narrow, wide) = (queens::place_queens(3, 1), queens::place_queens(5, 1));
    /// assert!(narrow.is_subset(&wide));
    /// assert!(!wide.is_subset(&narrow));
    /// ```
    #[must_use]
    pub fn is_subset(&self, other: &Self) -> bool {
        self.len() <= other.len() && self.iter_unordered().all(|placed| other.contains(placed))
    }

    /// A set that also holds `placed`.
    pub fn with(&self, placed: Placement) -> Self {
        Self {
            placements: self.placements.update(placed),
        }
    }

    /// A set that does not hold `placed`.
    pub fn without(&self, placed: &Placement) -> Self {
        Self {
            placements: self.placements.without(placed),
        }
    }

    /// The placements that are in either set.
    ///
    /// ```
    /// assert_eq!(queens::queens(4)?.union(&queens::queens(5)?).len(), 2 + 10);
    /// # Ok::<(), queens::Error>(())
    /// ```
    pub fn union(&self, other: &Self) -> Self {
        let (smaller, larger) = self.by_size(other);
        let mut placements = larger.placements.clone();
        placements.extend(smaller.iter_unordered().cloned());
        Self { placements }
    }

    /// The placements that are in both sets.
    ///
    /// ```
    /// let both = queens::place_queens(4, 4).intersection(&queens::place_queens(5, 4));
    /// assert_eq!(both, queens::queens(4)?);
    /// # Ok::<(), queens::Error>(())
    /// ```
    pub fn intersection(&self, other: &Self) -> Self {
        let (smaller, larger) = self.by_size(other);
        smaller.filter(|placed| larger.contains(placed))
    }

    /// The placements that are in this set and not in `other`.
    ///
    /// ```
    /// let (narrow, wide) = (queens::place_queens(3, 1), queens::place_queens(5, 1));
    /// assert_eq!(wide.difference(&narrow).to_string(), "{[3], [4]}");
    /// assert!(narrow.difference(&wide).is_empty());
    /// ```
    pub fn difference(&self, other: &Self) -> Self {
        if self.len() <= other.len() {
            return self.filter(|placed| !other.contains(placed));
        }
        let mut placements = self.placements.clone();
        for placed in other.iter_unordered() {
            placements.remove(placed);
        }
        Self { placements }
    }

    /// The placements that `keep` accepts. It sees each once, in no promised order.
    ///
    /// ```
    /// let in_a_corner = queens::queens(8)?.filter(|placed| placed.head() == Some(0));
    /// assert_eq!(in_a_corner.len(), 4);
    /// # Ok::<(), queens::Error>(())
    /// ```
    pub fn filter(&self, mut keep: impl FnMut(&Placement) -> bool) -> Self {
        let kept = self.iter_unordered().filter(|placed| keep(placed));
        kept.cloned().collect()
    }

    /// The set of what `change` makes of each placement, so equal results count once. It sees
    /// each placement once, in no promised order.
    ///
    /// ```
    /// let parents = queens::place_queens(4, 2).map(|placed| placed.tail().unwrap());
    /// assert_eq!(parents, queens::place_queens(4, 1));
    /// ```
    pub fn map(&self, change: impl FnMut(&Placement) -> Placement) -> Self {
        self.iter_unordered().map(change).collect()
    }

    /// The set of all that `expand` makes of each placement, so equal results count once. It sees
    /// each placement once, in no promised order.
    ///
    /// This is the step from one level of [`place_queens`](crate::place_queens) to the next:
    ///
    /// ```
    /// use queens::{is_safe, place_queens};
    ///
    /// let next = place_queens(8, 2).flat_map(|placed| {
    ///     (0..8)
    ///         .filter(|&column| is_safe(column, placed))
    ///         .map(|column| placed.with_queen(column))
    /// });
    /// assert_eq!(next, place_queens(8, 3));
    /// ```
    pub fn flat_map<'a, I>(&'a self, expand: impl FnMut(&'a Placement) -> I) -> Self
    where
        I: IntoIterator<Item = Placement>,
    {
        self.iter_unordered().flat_map(expand).collect()
    }

    /// The placements in board order.
    pub fn iter(&self) -> InBoardOrder<&Placement> {
        InBoardOrder::new(self.placements.iter())
    }

    /// The placements in no promised order. Skips the sort.
    ///
    /// ```
    /// assert!(queens::queens(6)?.iter_unordered().all(|placed| placed.len() == 6));
    /// # Ok::<(), queens::Error>(())
    /// ```
    pub fn iter_unordered(&self) -> impl Iterator<Item = &Placement> {
        self.placements.iter()
    }

    /// The placements in no promised order. Skips the sort, and frees the set as it goes.
    pub fn into_unordered(self) -> impl Iterator<Item = Placement> {
        self.placements.into_iter()
    }

    fn by_size<'a>(&'a self, other: &'a Self) -> (&'a Self, &'a Self) {
        if self.len() <= other.len() {
            (self, other)
        } else {
            (other, self)
        }
    }
}

impl FromIterator<Placement> for PlacementSet {
    fn from_iter<I: IntoIterator<Item = Placement>>(placements: I) -> Self {
        Self {
            placements: placements.into_iter().collect(),
        }
    }
}

/// Board order.
impl IntoIterator for PlacementSet {
    type Item = Placement;
    type IntoIter = InBoardOrder<Placement>;

    fn into_iter(self) -> Self::IntoIter {
        InBoardOrder::new(self.into_unordered())
    }
}

/// Board order.
impl<'a> IntoIterator for &'a PlacementSet {
    type Item = &'a Placement;
    type IntoIter = InBoardOrder<&'a Placement>;

    fn into_iter(self) -> Self::IntoIter {
        self.iter()
    }
}

impl PartialEq for PlacementSet {
    fn eq(&self, other: &Self) -> bool {
        self.len() == other.len() && self.placements.iter().all(|placed| other.contains(placed))
    }
}

impl Eq for PlacementSet {}

/// Equal sets hash alike, however they were built.
///
/// ```
/// let sets = [queens::queens(2)?, queens::queens(3)?, queens::queens(4)?];
/// assert_eq!(std::collections::HashSet::from(sets).len(), 2);
/// # Ok::<(), queens::Error>(())
/// ```
impl Hash for PlacementSet {
    fn hash<H: Hasher>(&self, state: &mut H) {
        state.write_usize(self.len());
        self.iter().for_each(|placed| placed.hash(state));
    }
}

impl fmt::Debug for PlacementSet {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_set().entries(self).finish()
    }
}

/// The placements in braces, in board order.
///
/// ```
/// assert_eq!(queens::queens(4)?.to_string(), "{[1, 3, 0, 2], [2, 0, 3, 1]}");
/// # Ok::<(), queens::Error>(())
/// ```
impl fmt::Display for PlacementSet {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        pad(f, format_args!("{{{}}}", self.iter().format(", ")))
    }
}
