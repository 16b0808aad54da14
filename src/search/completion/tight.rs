//! The search for tight boards: fill the lane that has the fewest open squares, and take the last
//! queen back where a lane has none.
//!
//! It keeps only a count for each lane, as 3,000 open rows can have millions of open squares. A queen
//! then costs one pass over the open lanes. It does not hand its last 64 rows to the packed search,
//! whose guesses spoil a regular pattern that this order would finish.

use itertools::{Either, iproduct};

use super::vacancies::{Lane, Vacancies};
use crate::{Error, Solution, Square};

/// The order in which a search makes its choices. A board that defeats one order is often finished
/// in another with hardly a step back. In any order, running out of choices is a proof.
#[derive(Clone, Copy)]
pub struct Order {
    /// The corner whose lanes and squares come first.
    bottom: bool,
    right: bool,
    /// Whether the first guess starts from the far end of its lane. If that guess is wrong, a search
    /// seldom gets back to it.
    contrary: bool,
}

pub fn orders() -> impl Iterator<Item = Order> {
    let corners = [(false, false), (true, true), (false, true), (true, false)];
    iproduct!([false, true], corners).map(|(contrary, (bottom, right))| Order {
        bottom,
        right,
        contrary,
    })
}

/// Placing a queen takes as much effort as there are open rows. The search may spend twice what
/// filling the board takes, and `spare_effort` more, before it ends [`Error::Undecided`].
pub fn complete(
    open: &Vacancies<'_>,
    order: Order,
    spare_effort: usize,
    stop: &mut impl FnMut() -> bool,
) -> Result<Option<Solution>, Error> {
    let effort = open.rows.len().pow(2) + spare_effort;
    Search::new(open, order, stop)?.run(effort, stop)
}

struct Search<'a> {
    /// What the given queens and the placed ones leave open.
    open: Vacancies<'a>,
    order: Order,
    /// The first lane that was filled with more than one square to choose from.
    first_guess: Option<Lane>,
    is_open_column: Vec<bool>,
    /// How many open squares each open lane has, by the board's own numbers.
    in_row: Vec<i32>,
    in_column: Vec<i32>,
}

impl<'a> Search<'a> {
    fn new(
        open: &Vacancies<'a>,
        order: Order,
        stop: &mut impl FnMut() -> bool,
    ) -> Result<Self, Error> {
        let n = open.board.n();
        let mut search = Self {
            open: open.clone(),
            order,
            first_guess: None,
            is_open_column: vec![false; n],
            in_row: vec![0; n],
            in_column: vec![0; n],
        };
        for &column in &open.columns {
            if stop() {
                return Err(Error::Stopped);
            }
            search.is_open_column[column] = true;
            open.squares(Lane::Column(column)).for_each(|square| {
                search.in_row[square.row()] += 1;
                search.in_column[column] += 1;
            });
        }
        Ok(search)
    }

    fn run(
        mut self,
        mut effort: usize,
        stop: &mut impl FnMut() -> bool,
    ) -> Result<Option<Solution>, Error> {
        // Each queen, and how many squares of her lane had failed before hers.
        let mut placed: Vec<(Square, usize)> = Vec::new();
        let mut failed = 0;
        while let Some(lane) = self.tightest_lane() {
            if stop() {
                return Err(Error::Stopped);
            }
            if self.first_guess.is_none() && self.count(lane) > 1 {
                self.first_guess = Some(lane);
            }
            if let Some(queen) = self.nth_square(lane, failed) {
                let cost = self.open.rows.len();
                effort = effort.checked_sub(cost).ok_or(Error::Undecided)?;
                self.place(queen);
                placed.push((queen, failed));
                failed = 0;
            } else if let Some((queen, failed_before)) = placed.pop() {
                // The counts are as they were, so her lane is the tightest again.
                self.lift(queen);
                failed = failed_before + 1;
            } else {
                return Ok(None);
            }
        }
        let mut columns = self.open.given_columns();
        for (queen, _) in placed {
            columns[queen.row()] = queen.column();
        }
        Ok(Some(Solution::trusted(columns)))
    }

    /// A row wins a tie with a column. `None` if the board is full.
    fn tightest_lane(&self) -> Option<Lane> {
        let rows = reversed_if(self.order.bottom, self.open.rows.iter());
        let columns = reversed_if(self.order.right, self.open.columns.iter());
        let &row = rows.min_by_key(|&&row| self.in_row[row])?;
        let &column = columns.min_by_key(|&&column| self.in_column[column])?;
        let lanes = [Lane::Row(row), Lane::Column(column)];
        lanes.into_iter().min_by_key(|&lane| self.count(lane))
    }

    fn count(&self, lane: Lane) -> i32 {
        match lane {
            Lane::Row(row) => self.in_row[row],
            Lane::Column(column) => self.in_column[column],
        }
    }

    fn nth_square(&self, lane: Lane, nth: usize) -> Option<Square> {
        let corner_is_at_the_end = match lane {
            Lane::Row(_) => self.order.right,
            Lane::Column(_) => self.order.bottom,
        };
        let contrary = self.order.contrary && self.first_guess == Some(lane);
        reversed_if(corner_is_at_the_end != contrary, self.open.squares(lane)).nth(nth)
    }

    fn place(&mut self, queen: Square) {
        self.count_attacked_squares(queen, -1);
        self.open.place(queen);
        self.is_open_column[queen.column()] = false;
    }

    fn lift(&mut self, queen: Square) {
        self.is_open_column[queen.column()] = true;
        self.open.lift(queen);
        self.count_attacked_squares(queen, 1);
    }

    /// Adds `change` to the counts, for each open square that `queen` would attack. The counts of
    /// her own two lanes are not read while she stands, so they are left as they are.
    fn count_attacked_squares(&mut self, queen: Square, change: i32) {
        let open = &self.open;
        let in_her_row = open.squares(Lane::Row(queen.row()));
        in_her_row
            .filter(|&square| square != queen)
            .for_each(|square| self.in_column[square.column()] += change);

        for &row in open.rows.iter().filter(|&&row| row != queen.row()) {
            if open.allows(row, queen.column()) {
                self.in_row[row] += change;
            }
            // Past either side of the board, there is no column to be found.
            let distance = row.abs_diff(queen.row());
            let left = queen.column().wrapping_sub(distance);
            for column in [left, queen.column() + distance] {
                if self.is_open_column.get(column) == Some(&true) && open.allows(row, column) {
                    self.in_row[row] += change;
                    self.in_column[column] += change;
                }
            }
        }
    }
}

fn reversed_if<I: DoubleEndedIterator>(reversed: bool, items: I) -> impl Iterator<Item = I::Item> {
    if reversed {
        Either::Left(items.rev())
    } else {
        Either::Right(items)
    }
}

#[cfg(test)]
mod tests {
    use itertools::Itertools;

    use super::*;
    use crate::Board;
    use crate::search::random::Random;

    /// The public search hardly comes here with a board that is small enough for an oracle.
    #[test]
    fn every_order_agrees_with_the_listed_solutions() {
        let mut random = Random::new(1850);
        let mut completed = Vec::new();
        for n in (4..=8).cycle().take(300) {
            let given = Square::new(random.below(n), random.below(n));
            let squares = (0..n).cartesian_product(0..n).map(Square::from);
            let blocked = squares.filter(|&square| square != given && random.below(10) < 2);
            let board = Board::from_squares(n, [given], blocked).unwrap();
            let fits = |solution: &Solution| {
                let holds = |square: Square| solution.columns()[square.row()] == square.column();
                holds(given) && !board.blocked().any(holds)
            };
            let expected = crate::solutions(n).unwrap().filter(fits).collect_vec();

            let open = Vacancies::new(&board).unwrap();
            for order in orders() {
                match complete(&open, order, 1_000_000, &mut || false).unwrap() {
                    Some(found) => assert!(expected.contains(&found), "\n{board}"),
                    None => assert_eq!(expected, [], "\n{board}"),
                }
            }
            completed.push(!expected.is_empty());
        }
        assert!(completed.contains(&true) && completed.contains(&false));
    }

    #[test]
    fn it_can_be_stopped_while_counting_and_while_placing() {
        let board = Board::new(8).unwrap();
        let (open, order) = (Vacancies::new(&board).unwrap(), orders().next().unwrap());
        assert!(matches!(
            Search::new(&open, order, &mut || true),
            Err(Error::Stopped)
        ));
        let search = Search::new(&open, order, &mut || false).unwrap();
        assert_eq!(search.run(usize::MAX, &mut || true), Err(Error::Stopped));
    }

    #[test]
    fn running_out_of_effort_proves_nothing() {
        let board = Board::new(8).unwrap();
        let open = Vacancies::new(&board).unwrap();
        let search = Search::new(&open, orders().next().unwrap(), &mut || false).unwrap();
        assert_eq!(search.run(20, &mut || false), Err(Error::Undecided));
    }
}
