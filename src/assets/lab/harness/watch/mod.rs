//! What the watched copy of the solver reports to, as it runs.
//!
//! `budget` counts its work, `log` sends the first calls to the student, and `graph` works out
//! whether there is a recursion.

pub mod budget;
pub mod graph;
pub mod log;
mod shown;

use std::any::Any;
use std::cell::RefCell;

use crate::board::Board;
use crate::placement::Placement;

/// What the copy calls.
macro_rules! __watch {
    (function $site:literal $name:ident $($argument:tt)*) => {
        $crate::watch::function($site, ::core::stringify!($name), &[$(&$argument),*])
    };
    (closure $site:literal) => {
        $crate::watch::closure($site)
    };
    (step) => {
        $crate::watch::step()
    };
}

/// A function or a closure in the solver. Its number is its place in `SITES`.
pub struct Site {
    /// The function or closure in which this closure is written.
    parent: Option<usize>,
    /// False for a method or a nested function, even one with the name of a stage's function.
    is_top_level: bool,
    /// Whether it is a solved function, which partial credit has put in.
    is_stand_in: bool,
    /// Whether it passes itself to a method, as in `.flat_map(finish)`.
    hands_itself_on: bool,
}

impl Site {
    /// Whether this site, whose name is `name`, is one of the starter's functions in `names`.
    fn is_one_of(&self, names: &[&str], name: &str) -> bool {
        (self.is_top_level || self.is_stand_in) && names.contains(&name)
    }
}

static SITES: &[Site] = &include!(concat!(env!("OUT_DIR"), "/sites.rs"));

/// A call that is running. It ends when this is dropped.
pub struct Call {
    _in_budget: Option<budget::SafetyTest>,
    _in_graph: Option<graph::Running>,
    in_log: Option<log::Running>,
}

impl Call {
    // Unused if the copy logs no answers, as when all three recursions are generic.
    #[allow(dead_code)]
    pub fn returns<T: Any>(self, answer: T) -> T {
        if let Some(call) = &self.in_log {
            call.returns(&answer);
        }
        answer
    }
}

pub fn function(site: usize, name: &'static str, arguments: &[&dyn shown::Argument]) -> Call {
    step();
    let is_safety_test = SITES[site].is_one_of(&["is_safe"], name);
    Call {
        _in_budget: is_safety_test.then(budget::SafetyTest::begin).flatten(),
        _in_graph: graph::enter(site, Some(name)),
        in_log: log::enter(site, name, arguments),
    }
}

// Unused if the solver has no closure.
#[allow(dead_code)]
pub fn closure(site: usize) -> Option<graph::Running> {
    step();
    graph::enter(site, None)
}

/// One call, or one round of a loop.
pub fn step() {
    budget::spend(1);
}

/// No stage has a board of so many rows.
const LONG_BOARD: usize = 20;

thread_local! {
    static MADE: RefCell<Option<Vec<Board>>> = const { RefCell::new(None) };
}

pub fn made(placed: &Placement) {
    // A runaway loop can make a board so long that each look at it is slow.
    budget::spend(1 + placed.len() / LONG_BOARD);
    MADE.with_borrow_mut(|made| {
        if let Some(boards) = made {
            boards.push(placed.columns());
        }
    });
}

/// What `run` returns, and the boards that it made, in order.
pub fn boards_made<T>(run: impl FnOnce() -> T) -> (T, Vec<Board>) {
    MADE.set(Some(Vec::new()));
    let answer = run();
    (answer, MADE.take().unwrap_or_default())
}
