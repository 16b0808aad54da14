//! Follows a path such as `std::process::exit`, one name at a time.

use super::allowed::*;
use super::objection::Ground;
use super::words::is_in;

/// Where a path has led so far.
#[derive(Clone, Copy, PartialEq)]
pub enum Reached {
    /// Somewhere that is allowed whole. `super` leaves the solver after `modules` steps.
    Allowed {
        modules: usize,
    },
    /// `std`, `core` or `alloc`.
    Std,
    Process,
    /// The top of the lab's crate, which holds the harness.
    Lab,
}

pub const ALLOWED: Reached = Reached::Allowed { modules: 0 };

/// Two words whose meaning depends on the file.
#[derive(Clone, Copy)]
pub struct Names {
    /// After `use std::process;`, the word `process` is more than a variable's name.
    pub imports_process: bool,
    /// Whether the file has a `mod core`. Rust's own `core` has no way out but its macros.
    pub has_own_core: bool,
}

impl Reached {
    /// Whether only some of the names below here are allowed.
    pub fn is_guarded(self) -> bool {
        !matches!(self, Self::Allowed { .. })
    }

    /// Where `name` leads from here. A guarded name counts at any place in a path, because an
    /// import can put it into any module.
    pub fn follow(self, name: &str, names: Names) -> Result<Self, Ground> {
        match (self, name) {
            (_, "self") => Ok(self),

            (Self::Allowed { .. }, "core") if names.has_own_core => Ok(ALLOWED),
            (Self::Allowed { .. }, "std" | "core" | "alloc") => Ok(Self::Std),
            (Self::Allowed { .. }, "process") if names.imports_process => Ok(Self::Process),
            (Self::Allowed { .. }, "crate" | "queens_lab") => Ok(Self::Lab),
            (Self::Allowed { modules: 0 }, "super") => Ok(Self::Lab),
            (Self::Allowed { modules }, "super") => Ok(Self::Allowed {
                modules: modules - 1,
            }),
            (Self::Allowed { .. }, _) => Ok(ALLOWED),

            (Self::Std, "process") => Ok(Self::Process),
            (Self::Std, _) if is_in(ALLOWED_MODULES, name) || is_allowed_macro(name) => Ok(ALLOWED),
            (Self::Std, _) if is_in(OUTSIDE_MODULES, name) || is_in(OUTSIDE_MACROS, name) => {
                Err(Ground::ReachesOut)
            }
            (Self::Std, _) => Err(Ground::Unknown),

            (Self::Process, _) if is_in(ALLOWED_IN_PROCESS, name) => Ok(ALLOWED),
            (Self::Process, _) if is_in(OUTSIDE_IN_PROCESS, name) => Err(Ground::ReachesOut),
            (Self::Process, _) => Err(Ground::Unknown),

            (Self::Lab, _) if is_in(ALLOWED_IN_LAB, name) => Ok(ALLOWED),
            (Self::Lab, _) if is_of_the_harness(name) => Err(Ground::Harness),
            (Self::Lab, _) => Err(Ground::Unknown),
        }
    }
}
