//! Sends each call as it begins and ends, so that the calls are known even after a crash.

use std::any::Any;
use std::cell::Cell;
use std::process;
use std::sync::atomic::{AtomicBool, AtomicUsize, Ordering::Relaxed};
use std::sync::OnceLock;

use itertools::Itertools;

use super::shown::{written_answer, Argument};
use super::SITES;
use crate::output::{send, Message};
use crate::plan::FUNCTIONS;
use crate::tree::Entry;

/// These are called for every square or board, and would bury the recursion.
const HIDDEN: [&str; 2] = ["show", "is_safe"];

/// How many of the student's calls are sent, and to what depth, for each call that the tests make.
pub struct Limit {
    pub calls: usize,
    pub depth: usize,
    /// Whether the solver is stopped at the limit, or runs on unlogged.
    pub stops_the_solver: bool,
}

static MOST_CALLS: AtomicUsize = AtomicUsize::new(0);
static MOST_DEPTH: AtomicUsize = AtomicUsize::new(0);
static STOPS_THE_SOLVER: AtomicBool = AtomicBool::new(false);
static IS_ON: AtomicBool = AtomicBool::new(false);
static NEXT_NUMBER: AtomicUsize = AtomicUsize::new(0);
/// For each site, whether it has run.
static HAS_RUN: OnceLock<Vec<AtomicBool>> = OnceLock::new();

thread_local! {
    static DEPTH: Cell<usize> = const { Cell::new(0) };
    static IS_HIDDEN: Cell<bool> = const { Cell::new(false) };
}

pub fn begin(limit: &Limit) {
    MOST_CALLS.store(limit.calls, Relaxed);
    MOST_DEPTH.store(limit.depth, Relaxed);
    STOPS_THE_SOLVER.store(limit.stops_the_solver, Relaxed);
    NEXT_NUMBER.store(0, Relaxed);
    IS_ON.store(true, Relaxed);
}

pub fn end() {
    IS_ON.store(false, Relaxed);
}

/// A call that is running.
pub enum Running {
    Logged { number: usize },
    Hidden,
}

pub fn enter(site: usize, name: &'static str, arguments: &[&dyn Argument]) -> Option<Running> {
    let has_run = HAS_RUN.get_or_init(|| SITES.iter().map(|_| AtomicBool::default()).collect());
    if !has_run[site].swap(true, Relaxed) && SITES[site].is_one_of(&FUNCTIONS, name) {
        send(Message::Used(name.into()));
    }
    if !IS_ON.load(Relaxed) || IS_HIDDEN.get() {
        return None;
    }
    if SITES[site].is_one_of(&HIDDEN, name) {
        IS_HIDDEN.set(true);
        return Some(Running::Hidden);
    }
    let (number, depth) = (NEXT_NUMBER.fetch_add(1, Relaxed), DEPTH.get());
    if number >= MOST_CALLS.load(Relaxed) || depth >= MOST_DEPTH.load(Relaxed) {
        end();
        send(Message::TooManyCalls);
        if STOPS_THE_SOLVER.load(Relaxed) {
            process::exit(0);
        }
        return None;
    }
    send(Message::Entered(Entry {
        number,
        depth,
        name: name.into(),
        arguments: arguments.iter().map(|each| each.written()).join(", "),
        answer: None,
    }));
    DEPTH.set(depth + 1);
    Some(Running::Logged { number })
}

impl Running {
    pub fn returns(&self, answer: &dyn Any) {
        if let (Self::Logged { number }, Some(text)) = (self, written_answer(answer)) {
            send(Message::Returned(*number, text));
        }
    }
}

impl Drop for Running {
    fn drop(&mut self) {
        match self {
            Self::Logged { .. } => DEPTH.set(DEPTH.get() - 1),
            Self::Hidden => IS_HIDDEN.set(false),
        }
    }
}
