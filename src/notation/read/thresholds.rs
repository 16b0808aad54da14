//! How long a piece of text must be before a rule takes it for a board, or for a part of one.
//!
//! A very short text proves little. `0,25` could be a list of two columns, but it is more often a
//! time. Several of these constants have the same value, but each answers its own question.

/// The smallest n above 1 that has a solution. Real answers are rarely smaller, so a rule that
/// reads an unusual way of printing asks for a board of at least this size.
pub const SMALLEST_SOLVABLE_N: usize = 4;

/// The smallest board that is known by its shape alone, with no usual queen mark to confirm it.
/// Three lines of `o o o` are an empty board, but two lines of `o o` are not.
pub const SMALLEST_N_KNOWN_BY_SHAPE: usize = 3;

/// The fewest numbers that could be a column list when they stand among words. The three numbers
/// of `Found (1, 3, 0)` are a list, but the two of `Found (1, 3)` are not.
pub const SHORTEST_POSSIBLE_LIST: usize = 3;

/// The fewest numbers that are probably a column list, with no brackets to say so. `2-0-3-1` looks
/// like a list, but `1-2-26` looks like a date.
pub const SHORTEST_LIKELY_LIST: usize = 4;

/// The fewest digits in a packed list, such as `1302`. A shorter number, such as `92`, is a number.
pub const SHORTEST_PACKED_LIST: usize = 4;

/// The fewest cells that could be a row of a grid when they stand among words, as in `Size? . Q .`.
pub const SHORTEST_POSSIBLE_ROW: usize = 3;

/// The fewest cells that are probably a row of a grid, even if they could be something else.
/// `EEQE` is a row, but `EQE` is a word.
pub const SHORTEST_LIKELY_ROW: usize = 4;

/// The fewest (row, column) pairs that show a pattern, as `(0,1) (1,3) (2,0)` do. Two pairs could
/// as well be two short lists.
pub const FEWEST_PAIRS: usize = 3;
