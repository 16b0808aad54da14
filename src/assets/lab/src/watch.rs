//! For the tests, and no part of the lab: notes each board that is made, and how deep in the stack.

use std::cell::RefCell;

use crate::placement::Placement;

pub struct Made {
    pub board: Vec<usize>,
    /// In bytes, from where the watch began.
    pub depth: usize,
}

struct Watch {
    start: usize,
    made: Vec<Made>,
}

thread_local! {
    static WATCH: RefCell<Option<Watch>> = const { RefCell::new(None) };
}

/// What `run` returns, and the boards that it made, in order.
pub fn watching<T>(run: impl FnOnce() -> T) -> (T, Vec<Made>) {
    let (start, made) = (stack_address(), Vec::new());
    WATCH.set(Some(Watch { start, made }));
    let answer = run();
    (answer, WATCH.take().map_or(vec![], |watch| watch.made))
}

pub(crate) fn note(placed: &Placement) {
    WATCH.with_borrow_mut(|watch| {
        if let Some(Watch { start, made }) = watch {
            let (board, depth) = (placed.columns(), start.abs_diff(stack_address()));
            made.push(Made { board, depth });
        }
    });
}

fn stack_address() -> usize {
    let local = 0_u8;
    std::ptr::addr_of!(local) as usize
}
