//! Streams the report, because a board may have a hundred million queens.

use std::io::{self, Write};

use itertools::Itertools;
use queens::Square;
use serde_json::json;

use super::marking::Marking;

fn pair(square: Square) -> String {
    format!("[{},{}]", square.row(), square.column())
}

pub fn write(file: Option<&str>, marking: &Marking<'_>, out: &mut dyn Write) -> io::Result<()> {
    let file = file.map_or(String::new(), |file| format!(r#""file":{},"#, json!(file)));
    write!(out, r#"{{{file}"boards":["#)?;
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
            marked
                .verdict()
                .map_or("off-board".to_owned(), |verdict| verdict.to_string()),
            marked.attacking_pairs,
            attacks
                .map(|attack| format!("[{}]", attack.squares().map(pair).join(",")))
                .format(","),
        )?;
    }
    let missing = marking.whole.iter().flat_map(|whole| &whole.missing);
    write!(
        out,
        r#"],"duplicates":[{}],"missing":[{}],"missing_count":{},"result":"{}","mistakes":{}}}"#,
        marking
            .boards
            .iter()
            .positions(|marked| marked.repeats.is_some())
            .format(","),
        missing
            .map(|solution| format!("[{}]", solution.columns().iter().format(",")))
            .format(","),
        marking
            .whole
            .as_ref()
            .map_or(0, |whole| whole.missing_count),
        marking.result(),
        json!(
            marking
                .mistakes
                .iter()
                .map(|mistake| mistake.name)
                .collect_vec()
        ),
    )
}
