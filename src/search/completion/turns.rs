//! When the search for tight boards gets a turn.

use super::Completions;
use super::repair::Repair;
use super::tight;
use super::vacancies::Vacancies;
use crate::{Error, Solution};

/// A round of tries ends in a short exact search. Its length grows with the board.
const ROUNDS: usize = 200;
const TRIES_A_ROUND: usize = 200_000;
/// The search takes quadratic time: seconds, for this many open rows.
const MOST_ROWS_TO_SEARCH: usize = 10_000;
/// A board is tight if some lane has no more open squares than this.
const FEW_SQUARES: usize = 4;
/// Small beside a round, so that a board which the heuristic will finish is hardly held up.
const EFFORT_WHEN_CUTTING_IN: usize = 2_000;
const EFFORT_AT_LAST: usize = 1_000_000;
/// Most boards with few open rows are settled sooner.
const STEPS_BEFORE_CUTTING_IN: usize = 2_000;

/// The packed search leads, and never gives up. But it can take very long over a gap in a regular
/// solution, so the search for tight boards cuts in once.
pub fn few_rows(
    open: &Vacancies<'_>,
    mut stop: impl FnMut() -> bool,
) -> Result<Option<Solution>, Error> {
    let mut packed = Completions::new(Some(open));
    let mut steps = 0;
    let first_turn = packed.next_until(|| {
        steps += 1;
        steps > STEPS_BEFORE_CUTTING_IN || stop()
    });
    if steps <= STEPS_BEFORE_CUTTING_IN {
        return first_turn;
    }
    match in_every_order(open, EFFORT_WHEN_CUTTING_IN, &mut stop) {
        Err(Error::Undecided) => packed.next_until(stop),
        outcome => outcome,
    }
}

/// The heuristic finishes a loose board in a few tries a row, where the search must look at every
/// square. So the heuristic leads, and the search cuts in only on a tight board.
pub fn many_rows(
    open: &Vacancies<'_>,
    mut stop: impl FnMut() -> bool,
) -> Result<Option<Solution>, Error> {
    let tries = TRIES_A_ROUND + (open.board.n() + open.board.blocked().len()) / 2;
    let can_search = open.rows.len() <= MOST_ROWS_TO_SEARCH;
    // By then the heuristic has had a try for each square, which is about what the search costs.
    let round_to_cut_in = can_search.then(|| open.rows.len().pow(2) / tries);

    let mut repair = Repair::new(open);
    let mut orders_to_cut_in = None;
    for round in 0..ROUNDS {
        if repair.try_squares(tries, round, &mut stop)? {
            return Ok(Some(repair.into_solution()));
        }
        if repair.is_on_a_closed_lane() {
            return Ok(None);
        }
        if round_to_cut_in == Some(round) && is_tight(open, &mut stop)? {
            orders_to_cut_in = Some(tight::orders());
        }
        if let Some(order) = orders_to_cut_in.as_mut().and_then(Iterator::next) {
            match tight::complete(open, order, EFFORT_WHEN_CUTTING_IN, &mut stop) {
                Err(Error::Undecided) => {}
                outcome => return outcome,
            }
        }
        if let Some(solution) = repair.finish_exactly()? {
            return Ok(Some(solution));
        }
    }
    drop(repair);
    if !can_search {
        return Err(Error::Undecided);
    }
    in_every_order(open, EFFORT_AT_LAST, &mut stop)
}

fn in_every_order(
    open: &Vacancies<'_>,
    spare_effort: usize,
    stop: &mut impl FnMut() -> bool,
) -> Result<Option<Solution>, Error> {
    for order in tight::orders() {
        match tight::complete(open, order, spare_effort, stop) {
            Err(Error::Undecided) => {}
            outcome => return outcome,
        }
    }
    Err(Error::Undecided)
}

fn is_tight(open: &Vacancies<'_>, stop: &mut impl FnMut() -> bool) -> Result<bool, Error> {
    for lane in open.lanes() {
        if stop() {
            return Err(Error::Stopped);
        }
        if open.squares(lane).nth(FEW_SQUARES).is_none() {
            return Ok(true);
        }
    }
    Ok(false)
}
