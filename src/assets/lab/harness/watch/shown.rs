//! An argument or an answer, as the tree of calls writes it.

use std::any::Any;
use std::fmt::Debug;

use itertools::Itertools;

use crate::board::sorted;
use crate::placement::{Placement, PlacementSet};

/// A longer value is cut short.
const MOST_BOARDS: usize = 6;
const MOST_CHARACTERS: usize = 240;

pub trait Argument {
    fn written(&self) -> String;
}

impl Argument for usize {
    fn written(&self) -> String {
        self.to_string()
    }
}

impl Argument for &Placement {
    fn written(&self) -> String {
        shortened(format!("{self:?}"))
    }
}

impl Argument for &PlacementSet {
    fn written(&self) -> String {
        format!("{{{}}}", listed(&sorted(*self)))
    }
}

/// For a parameter that has no name.
impl Argument for () {
    fn written(&self) -> String {
        "...".to_owned()
    }
}

/// `{[0], [1]}` for a set, `[[0], [1]]` for a vector, and `Some([0])`. `None` for any other type.
pub fn written_answer(value: &dyn Any) -> Option<String> {
    if let Some(set) = value.downcast_ref::<PlacementSet>() {
        Some(set.written())
    } else if let Some(vector) = value.downcast_ref::<Vec<Placement>>() {
        Some(format!("[{}]", listed(vector)))
    } else {
        let found = value.downcast_ref::<Option<Placement>>()?;
        Some(shortened(format!("{found:?}")))
    }
}

fn listed(boards: &[impl Debug]) -> String {
    let (first, rest) = boards.split_at(boards.len().min(MOST_BOARDS));
    let first = shortened(format!("{:?}", first.iter().format(", ")));
    match rest.len() {
        0 => first,
        _ => format!("{first}, ... {} in all", boards.len()),
    }
}

/// A runaway loop can make a board of any length.
fn shortened(text: String) -> String {
    match text.len() {
        0..=MOST_CHARACTERS => text,
        _ => format!("{text:.MOST_CHARACTERS$}..."),
    }
}
