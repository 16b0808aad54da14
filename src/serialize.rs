//! The value types for `serde`. Each is read through its constructor, which checks it.

use serde::de::Error as _;
use serde::{Deserialize, Deserializer, Serialize, Serializer};

use crate::{Attack, Board, Line, Placement, PlacementSet, Solution, Square};

/// Gives a type the serial form of a plainer one.
macro_rules! by_way_of {
    ($(#[$doc:meta])* $value:ty, $plain:ty, $write:expr, $read:expr) => {
        $(#[$doc])*
        impl Serialize for $value {
            fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
                let write: fn(&Self) -> $plain = $write;
                write(self).serialize(serializer)
            }
        }

        impl<'de> Deserialize<'de> for $value {
            fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
                let read: fn($plain) -> Result<Self, String> = $read;
                read(<$plain>::deserialize(deserializer)?).map_err(D::Error::custom)
            }
        }
    };
}

by_way_of!(
    /// ```
    /// assert_eq!(serde_json::to_string(&queens::Square::new(2, 3))?, "[2,3]");
    /// # Ok::<(), serde_json::Error>(())
    /// ```
    Square,
    (usize, usize),
    |square| (square.row(), square.column()),
    |pair| Ok(pair.into())
);

by_way_of!(
    /// ```
    /// let placed = queens::Placement::new().with_queen(1).with_queen(3);
    /// assert_eq!(serde_json::to_string(&placed)?, "[1,3]");
    /// # Ok::<(), serde_json::Error>(())
    /// ```
    Placement,
    Vec<usize>,
    Placement::columns,
    |columns| Ok(columns.into_iter().collect())
);

by_way_of!(
    /// ```
    /// assert_eq!(serde_json::to_string(&queens::queens(4)?)?, "[[1,3,0,2],[2,0,3,1]]");
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    PlacementSet,
    Vec<Placement>,
    |set| set.iter().cloned().collect(),
    |placements| Ok(placements.into_iter().collect())
);

by_way_of!(
    /// ```
    /// assert!(serde_json::from_str::<queens::Solution>("[1,3,0,2]").is_ok());
    /// assert!(serde_json::from_str::<queens::Solution>("[0,1,2,3]").is_err());
    /// ```
    Solution,
    Vec<usize>,
    |solution| solution.columns().to_vec(),
    |columns| Solution::from_columns(columns).map_err(|error| error.to_string())
);

#[derive(Serialize, Deserialize)]
#[serde(rename = "Board", deny_unknown_fields)]
struct PlainBoard {
    n: usize,
    #[serde(default)]
    queens: Vec<Square>,
    #[serde(default)]
    blocked: Vec<Square>,
}

by_way_of!(
    /// ```
    /// let board = queens::Board::new(4)?.with_queen((0, 1))?;
    /// assert_eq!(serde_json::to_string(&board)?, r#"{"n":4,"queens":[[0,1]],"blocked":[]}"#);
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    Board,
    PlainBoard,
    |board| PlainBoard {
        n: board.n(),
        queens: board.queens().collect(),
        blocked: board.blocked().collect(),
    },
    |PlainBoard { n, queens, blocked }| {
        Board::from_squares(n, queens, blocked).map_err(|error| error.to_string())
    }
);

#[derive(Serialize, Deserialize)]
#[serde(rename = "Attack", deny_unknown_fields)]
struct PlainAttack {
    squares: [Square; 2],
    line: Line,
}

by_way_of!(
    /// ```
    /// let attack = queens::Attack::between((0, 0), (0, 2));
    /// assert_eq!(serde_json::to_string(&attack)?, r#"{"squares":[[0,0],[0,2]],"line":"row"}"#);
    /// # Ok::<(), serde_json::Error>(())
    /// ```
    Attack,
    PlainAttack,
    |attack| PlainAttack {
        squares: attack.squares(),
        line: attack.line(),
    },
    |PlainAttack { squares, line }| {
        let [one, other] = squares;
        Attack::between(one, other)
            .filter(|attack| attack.line() == line)
            .ok_or_else(|| format!("{one} does not attack {other} along a {line}"))
    }
);
