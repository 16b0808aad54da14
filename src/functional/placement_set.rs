use std::fmt;
use std::hash::{BuildHasherDefault, Hasher};

use crate::{InBoardOrder, Limit, Placement};

/// A persistent set of placements, like Scala's `Set[List[Int]]`.
///
/// A set never changes. [`with`](Self::with) and [`without`](Self::without) return a new one that
/// shares nearly all of its memory with the old.
///
/// | Operation | Time, for s placements |
/// |---|---|
/// | `len`, `clone` | O(1) |
/// | `contains`, `with`, `without` | O(log s), expected |
/// | `into_unordered` | O(s) |
/// | `iter`, `into_iter` | O(s log s), to sort |
///
/// ```
/// let both = queens::queens(4)?;
/// let first = queens::Placement::from_iter([1, 3, 0, 2]);
/// let other = both.without(&first);
/// assert!(both.contains(&first) && !other.contains(&first));
/// # Ok::<(), queens::Error>(())
/// ```
#[derive(Clone, Default)]
#[must_use]
pub struct PlacementSet {
    // Only `im::HashSet`: `OrdSet` and `Vector` reach the unsound code of RUSTSEC-2023-0126.
    // Its `Hash` and `Ord` disagree with its `Eq`, so this type offers neither.
    placements: im::HashSet<Placement, BuildHasherDefault<PositionalHasher>>,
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

    /// The placements in board order.
    pub fn iter(&self) -> InBoardOrder<&Placement> {
        InBoardOrder::new(self.placements.iter())
    }

    /// The placements in no promised order. Skips the sort, and frees the set as it goes.
    pub fn into_unordered(self) -> impl Iterator<Item = Placement> {
        self.placements.into_iter()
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

impl fmt::Debug for PlacementSet {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_set().entries(self).finish()
    }
}

/// Reads a list as the digits of one number in base 32, with row 0 lowest.
///
/// The set is a tree that branches on five bits at a time, lowest first, so it takes the shape of
/// the search: relatives land side by side and stay in the cache. A well-mixed hash scatters them,
/// and makes the solver several times slower.
///
/// The set keeps 32 bits, so lists that agree on rows 0 to 6 share a bucket. Within the solver's
/// limit few safe lists do; longer or wider lists get a mixed hash instead.
#[derive(Default)]
struct PositionalHasher {
    positional: u64,
    mixed: u64,
    past_the_solver: bool,
}

impl Hasher for PositionalHasher {
    fn write_usize(&mut self, digit: usize) {
        self.positional = self.positional << 5 | digit as u64;
        self.mixed = (self.mixed ^ digit as u64).wrapping_mul(0x9e37_79b9_7f4a_7c15);
        self.past_the_solver |= digit > Limit::SetSolver.max();
    }

    fn write(&mut self, bytes: &[u8]) {
        bytes.iter().for_each(|&byte| self.write_usize(byte.into()));
    }

    fn finish(&self) -> u64 {
        if self.past_the_solver {
            self.mixed >> 32
        } else {
            self.positional
        }
    }
}
