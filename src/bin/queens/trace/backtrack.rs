//! The other recursion: the same tree, depth first.

use queens::{Placement, is_safe};

use super::step::Step;

#[derive(Clone, Copy)]
pub enum Event {
    Solution,
    Place(usize),
    Reject(usize),
    Undo(usize),
    OutOfColumns,
}

type Note<'a> = &'a mut dyn FnMut(&Placement, Event);

pub fn backtrack(n: usize, placed: &Placement, note: Note) {
    if placed.len() == n {
        return note(placed, Event::Solution);
    }
    for column in 0..n {
        if is_safe(column, placed) {
            note(placed, Event::Place(column));
            backtrack(n, &placed.with_queen(column), note);
            note(placed, Event::Undo(column));
        } else {
            note(placed, Event::Reject(column));
        }
    }
    note(placed, Event::OutOfColumns);
}

pub fn steps(n: usize) -> Vec<Step> {
    let mut steps = vec![Step::Start];
    // True from a call's start until it has come back from a deeper one.
    let mut nothing_placed = true;
    backtrack(
        n,
        &Placement::new(),
        &mut |placed: &Placement, event: Event| {
            steps.push(match event {
                Event::Solution => Step::Solution(placed.clone()),
                Event::Reject(column) => Step::reject(placed, column),
                Event::Place(column) => {
                    nothing_placed = true;
                    Step::Place(placed.clone(), column)
                }
                Event::Undo(column) => {
                    nothing_placed = false;
                    Step::Undo(placed.clone(), column)
                }
                Event::OutOfColumns if nothing_placed => Step::DeadEnd(placed.clone()),
                Event::OutOfColumns => return,
            });
        },
    );
    let solutions = steps
        .iter()
        .filter(|step| matches!(step, Step::Solution(_)));
    steps.push(Step::Finish(solutions.count()));
    steps
}
