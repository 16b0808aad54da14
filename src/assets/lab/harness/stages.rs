//! The stages, and their hints for a call that gives no answer.

use crate::failure::Outcome;
use crate::plan::FUNCTIONS;
use crate::{depth_first, levels, picture, safety, symmetry};

pub struct Stage {
    pub title: &'static str,
    pub check: fn() -> Outcome,
    pub to_begin: &'static str,
    pub if_slow: &'static str,
    /// Whether a failure comes with the student's calls.
    pub shows_calls: bool,
}

const NO_END: &str = "Or for a range with no end, such as `0..`.";

pub static STAGES: [Stage; FUNCTIONS.len()] = [
    Stage {
        title: "draw a board, in `show`",
        check: picture::show,
        to_begin: "Make the line for one queen first. Then make one for each, and join them.",
        if_slow: NO_END,
        shows_calls: false,
    },
    Stage {
        title: "test a square, in `is_safe`",
        check: safety::is_safe,
        to_begin: "Give each placed queen its row. On paper, put two queens on a diagonal:\n\
                   how many rows apart are they, and how many columns?",
        if_slow: NO_END,
        shows_calls: false,
    },
    Stage {
        title: "the base case, in `place_queens`",
        check: levels::base_case,
        to_begin: "Answer only for k = 0. In how many ways can you place no queens?",
        if_slow: NO_END,
        shows_calls: false,
    },
    Stage {
        title: "one level from the level before, in `next_level`",
        check: levels::next_level,
        to_begin: "Start with one board: which boards can it become? Then do that for each.",
        if_slow: NO_END,
        shows_calls: false,
    },
    Stage {
        title: "the whole recursion, in `place_queens`",
        check: levels::whole_recursion,
        to_begin: "Trust that `place_queens` works for fewer rows. What is left to do?",
        if_slow: "Or is the recursive call inside a loop? Its answer is the same each time.",
        shows_calls: true,
    },
    Stage {
        title: "backtracking, in `backtrack`",
        check: depth_first::backtrack,
        to_begin: "When is there nothing left to place? Otherwise, which boards are one queen\n\
                   nearer to that, and who can finish them?",
        if_slow: "Or do you go on from columns that are not safe?",
        shows_calls: true,
    },
    Stage {
        title: "a first solution, lazily, in `first_solution`",
        check: depth_first::first_solution,
        to_begin: "It has the shape of `backtrack`. When can it stop trying columns?",
        if_slow: "Or do you find many solutions, and then take one? For n = 13 there are 73,712,\n\
                  and `backtrack`, `queens` and `collect` all run to the end before they return.\n\
                  Or do you go on from columns that are not safe?",
        shows_calls: true,
    },
    Stage {
        title: "count up to symmetry, in `count_unique`",
        check: symmetry::count_unique,
        to_begin:
            "Turn a board four times, and mirror each: those eight count as one. Which of them could\n\
             stand for all? Vectors can be compared, and a chain has `.min()` and `.unique()`.",
        if_slow: "Or is `queens` called again and again? Call it once, and keep its answer.",
        shows_calls: false,
    },
];
