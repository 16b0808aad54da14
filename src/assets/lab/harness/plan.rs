//! The stages, as the lab and `queens lab --mark` both know them.

/// The function that each stage tests, from stage 1 on.
pub const FUNCTIONS: [&str; 8] = [
    "show",
    "is_safe",
    "place_queens",
    "next_level",
    "place_queens",
    "backtrack",
    "first_solution",
    "count_unique",
];

/// The stages after this one are optional.
pub const LAST_REQUIRED: usize = 7;

/// With this argument first, the lab's program runs the stages.
pub const STAGES_ARGUMENT: &str = "--stages";

/// With this variable set, a stage reports in one line, for `queens lab --mark` to read.
pub const MARKING_VARIABLE: &str = "QUEENS_LAB_MARKING";

/// `queens lab --mark --partial-credit` puts the solved functions in a module of this name.
pub const STAND_INS: &str = "stand_ins";
