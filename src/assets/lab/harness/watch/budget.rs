//! Counts the solver's work, and stops a call that does too much. Unlike a clock, the count is the
//! same on a busy computer.
//!
//! A step is a call, a round of a loop, or a new placement. Each call of `is_safe` has a budget of
//! its own, so a slow `is_safe` does not use up the budget of the search.

use std::cell::Cell;
use std::process;
use std::sync::atomic::{AtomicUsize, Ordering::Relaxed};

use crate::output::{send, End, Message};

/// Looking at every square of a 16×16 grid, for each of 12 queens, takes about 3,000 steps.
const FOR_IS_SAFE: usize = 100_000;
pub const FOR_A_HINT: usize = 4_000_000;
/// For all the calls of a stage together.
const FOR_A_STAGE: usize = 100_000_000;
/// Towards `FOR_A_STAGE`, so many steps inside `is_safe` count as one.
const IS_SAFE_DISCOUNT: usize = 10;

/// The steps for one call of the tests.
pub fn for_size(n: usize) -> usize {
    match n {
        0..=4 => 1_000_000,
        5 => 4_000_000,
        6 => 16_000_000,
        _ => 32_000_000,
    }
}

/// The steps of this stage so far: those outside `is_safe`, and those inside it.
static IN_THE_SEARCH: AtomicUsize = AtomicUsize::new(0);
static IN_IS_SAFE: AtomicUsize = AtomicUsize::new(0);
static ALLOWED: AtomicUsize = AtomicUsize::new(0);
/// The value of `IN_THE_SEARCH` at which the allowed steps are used up.
static STOP_AT: AtomicUsize = AtomicUsize::new(usize::MAX);

thread_local! {
    /// The steps of the call of `is_safe` that is running, if one is.
    static IN_THIS_TEST: Cell<Option<usize>> = const { Cell::new(None) };
}

/// Gives the search so many steps from now.
pub fn allow(steps: usize) {
    stop_if_the_stage_is_spent();
    ALLOWED.store(steps, Relaxed);
    STOP_AT.store(steps_of_the_search() + steps, Relaxed);
}

pub fn steps_of_the_search() -> usize {
    IN_THE_SEARCH.load(Relaxed)
}

pub fn all_steps() -> usize {
    steps_of_the_search() + IN_IS_SAFE.load(Relaxed)
}

pub fn spend(steps: usize) {
    IN_THIS_TEST.with(|in_this_test| match in_this_test.get() {
        Some(spent) if spent > FOR_IS_SAFE => {
            stop(format!("{FOR_IS_SAFE} steps in one call of `is_safe`"))
        }
        Some(spent) => in_this_test.set(Some(spent + steps)),
        None if IN_THE_SEARCH.fetch_add(steps, Relaxed) > STOP_AT.load(Relaxed) => {
            stop(format!("{} steps", ALLOWED.load(Relaxed)))
        }
        None => {}
    });
}

fn stop_if_the_stage_is_spent() {
    if steps_of_the_search() + IN_IS_SAFE.load(Relaxed) / IS_SAFE_DISCOUNT > FOR_A_STAGE {
        stop(format!("{FOR_A_STAGE} steps in the whole stage"));
    }
}

fn stop(after: String) -> ! {
    send(Message::End(End::OverBudget(after)));
    process::exit(0)
}

/// A call of `is_safe` that is running.
pub struct SafetyTest(());

impl SafetyTest {
    /// `None` for a call inside another, which shares the budget of the outer one.
    pub fn begin() -> Option<Self> {
        IN_THIS_TEST.get().is_none().then(|| {
            stop_if_the_stage_is_spent();
            IN_THIS_TEST.set(Some(0));
            Self(())
        })
    }
}

impl Drop for SafetyTest {
    fn drop(&mut self) {
        IN_IS_SAFE.fetch_add(IN_THIS_TEST.take().unwrap_or(0), Relaxed);
    }
}
