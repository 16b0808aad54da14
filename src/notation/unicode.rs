use std::io::{self, Write};

use crate::Solution;

/// Black on a light square, and black on a dark one.
const COLOURS: [&str; 2] = ["\x1b[38;5;16;48;5;230m", "\x1b[38;5;16;48;5;180m"];
const RESET: &str = "\x1b[0m";

pub(super) fn write(board: &Solution, out: &mut impl Write, chequered: bool) -> io::Result<()> {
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
            if chequered {
                write!(out, "│{}{cell}{RESET}", COLOURS[(row + column) % 2])?;
            } else {
                write!(out, "│{cell}")?;
            }
        }
        writeln!(out, "│")?;
    }
    writeln!(out, "{}", rule('└', "┴", '┘'))
}
