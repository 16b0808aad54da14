use crate::Board;

/// What a board's own queens and blocked squares leave open.
pub struct Vacancies<'a> {
    pub board: &'a Board,
    /// The open rows, ascending. There are as many open columns.
    pub rows: Vec<usize>,
    pub columns: Vec<usize>,
    taken_diagonals: Vec<bool>,
}

impl<'a> Vacancies<'a> {
    /// `None` if the given queens attack each other.
    pub fn new(board: &'a Board) -> Option<Self> {
        let n = board.n();
        let [mut rows, mut columns, mut taken_diagonals] = [n, n, 4 * n].map(|n| vec![false; n]);
        let take = |line: &mut bool| (!std::mem::replace(line, true)).then_some(());
        for queen in board.queens() {
            take(&mut rows[queen.row()])?;
            take(&mut columns[queen.column()])?;
            for diagonal in diagonals(n, queen.row(), queen.column()) {
                take(&mut taken_diagonals[diagonal])?;
            }
        }
        let open = |taken: Vec<bool>| (0..n).filter(|&lane| !taken[lane]).collect();
        Some(Self {
            board,
            rows: open(rows),
            columns: open(columns),
            taken_diagonals,
        })
    }

    /// Whether a queen may stand where an open row meets an open column.
    pub fn allows(&self, row: usize, column: usize) -> bool {
        let [one, other] = diagonals(self.board.n(), row, column);
        !(self.taken_diagonals[one] | self.taken_diagonals[other])
            && !self.board.is_blocked((row, column))
    }

    /// A column list with the given queens, and 0 for each open row.
    pub fn given_columns(&self) -> Vec<usize> {
        let mut columns = vec![0; self.board.n()];
        for queen in self.board.queens() {
            columns[queen.row()] = queen.column();
        }
        columns
    }
}

/// The numbers of a square's two diagonals: the `/` one below 2n, and the `\` one from there to 4n.
pub fn diagonals(n: usize, row: usize, column: usize) -> [usize; 2] {
    [row + column, 3 * n + row - column]
}
