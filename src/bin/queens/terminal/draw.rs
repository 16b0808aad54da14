//! Small drawings of boards that need not be solutions.

use itertools::Itertools;
use queens::{Board, Placement};

/// The column of each queen, from row 0 down: `[1,3,0]`.
pub fn list(placed: &Placement) -> String {
    format!("[{}]", placed.columns().iter().format(","))
}

/// Draws the boards side by side, as many as fit in `width` characters. Each board shows its list,
/// and below that the rows that have a queen.
pub fn gallery(boards: &[Placement], n: usize, width: usize) -> Vec<String> {
    let pitch = 2 * n + 3;
    let picture = |placed: &Placement| -> Vec<String> {
        let row = |queen: usize| (0..n).map(|c| if c == queen { "Q" } else { "." }).join(" ");
        let rows = placed.columns().into_iter().map(row);
        [list(placed)].into_iter().chain(rows).collect()
    };
    let mut lines = Vec::new();
    for shelf in boards.chunks((width / pitch).max(1)) {
        let pictures: Vec<Vec<String>> = shelf.iter().map(picture).collect();
        for line in 0..pictures[0].len() {
            let parts = pictures
                .iter()
                .map(|picture| format!("{:pitch$}", picture[line]));
            lines.push(parts.collect::<String>().trim_end().to_owned());
        }
        lines.push(String::new());
    }
    lines
}

/// Draws every square, with the rows and columns numbered from `first_number`.
pub fn labelled(board: &Board, first_number: usize) -> Vec<String> {
    let n = board.n();
    let mut cells = vec![vec!["."; n]; n];
    let marked = board
        .queens()
        .map(|queen| (queen, "Q"))
        .chain(board.blocked().map(|square| (square, "#")));
    for (square, mark) in marked {
        cells[square.row()][square.column()] = mark;
    }
    numbered(&cells, first_number)
}

/// Draws the whole board, with a question mark on each square of the first row that has no queen.
pub fn next_row_in_question(placed: &Placement, n: usize) -> Vec<String> {
    let mut cells = vec![vec!["."; n]; n];
    for (row, column) in placed.columns().into_iter().enumerate() {
        cells[row][column] = "Q";
    }
    if let Some(next_row) = cells.get_mut(placed.len()) {
        next_row.fill("?");
    }
    numbered(&cells, 0)
}

fn numbered(cells: &[Vec<&str>], first_number: usize) -> Vec<String> {
    let numbers = first_number..first_number + cells.len();
    let width = numbers.end.saturating_sub(1).to_string().len();
    let columns = numbers.clone().map(|column| format!("{column:>width$}"));
    let heading = format!("{:width$} {}", "", columns.format(" "));
    let rows = numbers.zip(cells).map(|(row, cells)| {
        format!(
            "{row:>width$} {}",
            cells.iter().map(|mark| format!("{mark:>width$}")).join(" ")
        )
    });
    [heading].into_iter().chain(rows).collect()
}
