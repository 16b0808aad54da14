use itertools::Either;

use crate::{Board, Square};

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Lane {
    Row(usize),
    Column(usize),
}

/// What a board's own queens and blocked squares leave open.
#[derive(Clone)]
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
    #[inline]
    pub fn allows(&self, row: usize, column: usize) -> bool {
        let [one, other] = diagonals(self.board.n(), row, column);
        !(self.taken_diagonals[one] | self.taken_diagonals[other])
            && !self.board.is_blocked((row, column))
    }

    /// The open rows, and then the open columns.
    pub fn lanes(&self) -> impl Iterator<Item = Lane> {
        let rows = self.rows.iter().copied().map(Lane::Row);
        rows.chain(self.columns.iter().copied().map(Lane::Column))
    }

    /// The open squares of an open lane, ascending.
    pub fn squares(&self, lane: Lane) -> impl DoubleEndedIterator<Item = Square> {
        let crossings = match lane {
            Lane::Row(row) => Either::Left(self.columns.iter().map(move |&column| (row, column))),
            Lane::Column(column) => Either::Right(self.rows.iter().map(move |&row| (row, column))),
        };
        let open = crossings.filter(|&(row, column)| self.allows(row, column));
        open.map(Square::from)
    }

    /// Closes the four lines of an open square.
    pub fn place(&mut self, queen: Square) {
        let remove = |lanes: &mut Vec<usize>, lane| lanes.remove(position(lanes, lane));
        remove(&mut self.rows, queen.row());
        remove(&mut self.columns, queen.column());
        self.set_diagonals(queen, true);
    }

    /// Undoes [`place`](Self::place).
    pub fn lift(&mut self, queen: Square) {
        let insert = |lanes: &mut Vec<usize>, lane| lanes.insert(position(lanes, lane), lane);
        insert(&mut self.rows, queen.row());
        insert(&mut self.columns, queen.column());
        self.set_diagonals(queen, false);
    }

    fn set_diagonals(&mut self, queen: Square, taken: bool) {
        for diagonal in diagonals(self.board.n(), queen.row(), queen.column()) {
            self.taken_diagonals[diagonal] = taken;
        }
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

fn position(ascending: &[usize], lane: usize) -> usize {
    ascending.partition_point(|&other| other < lane)
}

/// The numbers of a square's two diagonals: the `/` one below 2n, and the `\` one from there to 4n.
pub fn diagonals(n: usize, row: usize, column: usize) -> [usize; 2] {
    [row + column, 3 * n + row - column]
}
