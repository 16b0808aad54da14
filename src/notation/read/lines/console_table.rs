//! Removes the numbers that Node's `console.table` adds: the heading above the rows, and the index
//! before each row.

use crate::notation::read::scan::kind::Kind;
use crate::notation::read::scan::token::{Token, Tokens};

const INDEX_HEADING: [&str; 4] = ["│", "(", "index", ")"];
const INDEX: [Kind; 2] = [Kind::BAR, Kind::NUMBER];
/// A row such as `│ 0 │ 1 │`, from the table of a single list. This row keeps its index, because
/// the index and the value make a (row, column) pair.
const INDEX_AND_COLUMN: [Kind; 5] = [Kind::BAR, Kind::NUMBER, Kind::BAR, Kind::NUMBER, Kind::BAR];

#[derive(Default)]
pub struct ConsoleTable {
    is_inside: bool,
}

impl ConsoleTable {
    /// Removes the table's own numbers from a line. The line may be empty afterwards. Call this on
    /// every line, in order.
    pub fn strip(&mut self, line: &mut Vec<Token>) {
        if is_heading(line) {
            self.is_inside = true;
            line.drain(..INDEX_HEADING.len());
            line.retain(|token| token.is(Kind::WORD));
        } else if self.is_inside && line.starts_as(&INDEX) {
            if line.len() != INDEX_AND_COLUMN.len() || !line.starts_as(&INDEX_AND_COLUMN) {
                line.drain(..INDEX.len());
            }
        } else {
            self.is_inside &= line[0].text.starts_with('├');
        }
    }
}

/// `│ (index) │ 0 │ 1 │`
fn is_heading(line: &[Token]) -> bool {
    line.iter()
        .take(INDEX_HEADING.len())
        .map(|token| token.text)
        .eq(INDEX_HEADING)
}

#[cfg(test)]
mod tests {
    use super::{ConsoleTable, Tokens};
    use crate::notation::read::testing::tokens;

    #[test]
    fn only_the_rows_of_a_table_lose_their_first_number() {
        let mut table = ConsoleTable::default();
        let lines = [
            "│ (index) │ 0 │ 1 │",
            "├─┼─┤",
            "│ 0 │ 1 │ 3 │",
            "└─┴─┘",
            "│ 0 │ 1 │ 3 │",
        ];
        let left = lines.map(|line| {
            let mut line = tokens(line);
            table.strip(&mut line);
            line.joined()
        });
        assert_eq!(left, ["", "├─┼─┤", "13", "└─┴─┘", "013"]);
    }
}
