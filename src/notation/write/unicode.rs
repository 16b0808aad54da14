use std::io::{self, Write};

use crate::Solution;

pub(super) fn write(board: &Solution, out: &mut impl Write) -> io::Result<()> {
    let n = board.n();
    if n == 0 {
        return Ok(());
    }
    let rule = |left: char, joint: &str, right: char| {
        format!("{left}{}{right}", vec!["───"; n].join(joint))
    };
    let (top, middle) = (rule('┌', "┬", '┐'), rule('├', "┼", '┤'));
    for (row, &queen) in board.columns().iter().enumerate() {
        writeln!(out, "{}", if row == 0 { &top } else { &middle })?;
        for column in 0..n {
            let cell = if column == queen { " ♛ " } else { "   " };
            write!(out, "│{cell}")?;
        }
        writeln!(out, "│")?;
    }
    writeln!(out, "{}", rule('└', "┴", '┘'))
}
