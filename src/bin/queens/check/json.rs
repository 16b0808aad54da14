//! Streams the report, because a board may have a hundred million queens.

use std::io::{self, Write};

use itertools::Itertools;
use queens::Square;

use super::marking::Marking;

fn pair(square: Square) -> String {
    format!("[{},{}]", square.row(), square.column())
}

// No string here comes from the input, so none needs escaping.
pub fn write(marking: &Marking<'_>, out: &mut dyn Write) -> io::Result<()> {
    write!(out, r#"{{"boards":["#)?;
    for (position, marked) in marking.boards.iter().enumerate() {
        let board = marked.entry.board();
        let attacks = marked.listed_attacks();
        write!(
            out,
            r#"{}{{"n":{},"read_as":"{}","queens":[{}],"verdict":"{}","attacking_pairs":{},"attacks":[{}]}}"#,
            if position > 0 { "," } else { "" },
            board.n(),
            marked.entry.notation(),
            board.queens().map(pair).format(","),
            marked.verdict,
            marked.attacking_pairs,
            attacks
                .map(|attack| format!("[{}]", attack.squares().map(pair).join(",")))
                .format(","),
        )?;
    }
    let missing = marking.whole.iter().flat_map(|whole| &whole.missing);
    writeln!(
        out,
        r#"],"duplicates":[{}],"missing":[{}],"missing_count":{}}}"#,
        marking.duplicates().format(","),
        missing
            .map(|solution| format!("[{}]", solution.columns().iter().format(",")))
            .format(","),
        marking
            .whole
            .as_ref()
            .map_or(0, |whole| whole.missing_count),
    )
}
