//! Notes whose code calls whom. A circle of such calls is a recursion.
//!
//! A closure's calls count as calls by the function in which the closure is written. That shows a
//! lazy recursion, in which each call returns before the next begins.
//!
//! Work is counted in the steps of `budget`.

use std::cell::RefCell;
use std::iter::successors;
use std::sync::atomic::{AtomicBool, AtomicUsize, Ordering::Relaxed};
use std::sync::Mutex;

use super::budget::all_steps;
use super::SITES;

/// A recursion inside one of these is the work of another stage, and is not the search.
const NOT_THE_SEARCH: [&str; 3] = ["show", "is_safe", "next_level"];
/// Deeper calls add no evidence, and watching them would slow an endless recursion to a crawl.
const MOST_FRAMES: usize = 200;

/// What was seen in the calls of a whole stage.
#[derive(Clone, Copy, Default)]
pub struct Evidence {
    /// The most steps that one call of the tests took.
    pub largest_call: usize,
    pub largest_recursion: Option<Recursion>,
}

#[derive(Clone, Copy)]
pub struct Recursion {
    /// `None` for a closure.
    pub name: Option<&'static str>,
    /// The mean number of steps for each start. A start is a call from outside the recursion.
    pub steps: usize,
}

/// What one site did in the tests' current call.
#[derive(Clone, Default)]
struct Tally {
    name: Option<&'static str>,
    entries: usize,
    /// Each site that called it, and how often.
    callers: Vec<(usize, usize)>,
    /// The steps taken while its code was running.
    steps: usize,
}

struct Frame {
    site: usize,
    steps_before: usize,
}

#[derive(Default)]
struct Stack {
    frames: Vec<Frame>,
    /// Whether a stand-in or a function of `NOT_THE_SEARCH` is running. Its calls get no frame.
    is_aside: bool,
}

static IS_ON: AtomicBool = AtomicBool::new(false);
static STEPS_BEFORE_THE_CALL: AtomicUsize = AtomicUsize::new(0);
static TALLIES: Mutex<Vec<Tally>> = Mutex::new(Vec::new());
static EVIDENCE: Mutex<Evidence> = Mutex::new(Evidence {
    largest_call: 0,
    largest_recursion: None,
});
thread_local!(static STACK: RefCell<Stack> = RefCell::default());

/// Turns the watching on or off. Watching slows the solver down, so a stage turns it on only for
/// the calls that may show a recursion.
pub fn switch(is_on: bool) {
    evidence();
    IS_ON.store(is_on, Relaxed);
}

/// Ends the count for the tests' last call, and gives all that was seen so far.
pub fn evidence() -> Evidence {
    let (mut evidence, mut tallies) = (EVIDENCE.lock().unwrap(), TALLIES.lock().unwrap());
    let steps = all_steps().saturating_sub(STEPS_BEFORE_THE_CALL.swap(all_steps(), Relaxed));
    if IS_ON.load(Relaxed) {
        evidence.largest_call = evidence.largest_call.max(steps);
    }
    let recursions = (0..tallies.len()).filter_map(|site| recursion(&tallies, site));
    let recursions = recursions.chain(evidence.largest_recursion);
    evidence.largest_recursion = recursions.max_by_key(|recursion| recursion.steps);
    *tallies = vec![Tally::default(); SITES.len()];
    *evidence
}

/// The recursion that `site` is part of, if any.
fn recursion(tallies: &[Tally], site: usize) -> Option<Recursion> {
    let mut circle = all_callers(tallies, site);
    circle.retain(|&other| all_callers(tallies, other).contains(&site));
    let starts = |&member: &usize| {
        let Tally {
            entries, callers, ..
        } = &tallies[member];
        let from_inside = callers.iter().filter(|(caller, _)| circle.contains(caller));
        entries - from_inside.map(|(_, times)| times).sum::<usize>()
    };
    let starts: usize = circle.iter().map(starts).sum();
    (!circle.is_empty()).then(|| Recursion {
        name: tallies[site].name,
        steps: tallies[site].steps / starts.max(1),
    })
}

/// The callers of `site`, and their callers, and so on.
fn all_callers(tallies: &[Tally], site: usize) -> Vec<usize> {
    let (mut found, mut waiting) = (Vec::new(), vec![site]);
    while let Some(callee) = waiting.pop() {
        for &(caller, _) in &tallies[callee].callers {
            if !found.contains(&caller) {
                found.push(caller);
                waiting.push(caller);
            }
        }
    }
    found
}

/// The site, the closure that it is written in, and so on out to the function.
fn enclosing(site: usize) -> impl Iterator<Item = usize> {
    successors(Some(site), |&inner| SITES[inner].parent)
}

impl Tally {
    fn count_entry(&mut self, caller: Option<usize>) {
        self.entries += 1;
        let Some(caller) = caller else { return };
        match self.callers.iter_mut().find(|(known, _)| *known == caller) {
            Some((_, times)) => *times += 1,
            None => self.callers.push((caller, 1)),
        }
    }
}

/// A call that is running.
pub struct Running(());

/// `name` is `None` for a closure.
pub fn enter(site: usize, name: Option<&'static str>) -> Option<Running> {
    if !IS_ON.load(Relaxed) {
        return None;
    }
    STACK.with_borrow_mut(|stack| {
        if stack.is_aside || stack.frames.len() >= MOST_FRAMES {
            return None;
        }
        stack.is_aside = SITES[site].is_stand_in
            || name.is_some_and(|name| SITES[site].is_one_of(&NOT_THE_SEARCH, name));
        if !stack.is_aside {
            let tally = &mut TALLIES.lock().unwrap()[site];
            let caller = match name {
                Some(_) if SITES[site].hands_itself_on && tally.entries > 0 => Some(site),
                Some(_) => stack
                    .frames
                    .last()
                    .and_then(|top| enclosing(top.site).last()),
                None => closure_calls_itself(&stack.frames, site).then_some(site),
            };
            tally.name = name;
            tally.count_entry(caller);
        }
        stack.frames.push(Frame {
            site,
            steps_before: all_steps(),
        });
        Some(Running(()))
    })
}

/// Whether this call of a closure is a recursion. A closure has no name, so it cannot be in a
/// circle of callers as a function can.
///
/// A closure recurs if its own code calls it, or if two calls of it are running already. One is not
/// enough: a helper that serves two nested loops runs its closure inside that same closure.
fn closure_calls_itself(frames: &[Frame], site: usize) -> bool {
    let is_own_code = |top: &Frame| enclosing(top.site).any(|outer| outer == site);
    let mut running = frames.iter().rev().filter(|frame| frame.site == site);
    frames.last().is_some_and(is_own_code) || running.nth(1).is_some()
}

impl Drop for Running {
    fn drop(&mut self) {
        STACK.with_borrow_mut(|stack| {
            stack.is_aside = false;
            let Some(frame) = stack.frames.pop() else {
                return;
            };
            // The call itself is a step too, and was counted before the frame began.
            let steps = 1 + all_steps().saturating_sub(frame.steps_before);
            for site in enclosing(frame.site) {
                // An outer call of the same code will count these steps as its own.
                let is_outer_call = |outer: &Frame| enclosing(outer.site).any(|s| s == site);
                if stack.frames.iter().rev().any(is_outer_call) {
                    break;
                }
                TALLIES.lock().unwrap()[site].steps += steps;
            }
        });
    }
}
