//! For partial credit: puts solved functions in place of a student's.

use std::collections::BTreeSet;

use itertools::Itertools;

use super::cut::Cut;
use super::plan::STAND_INS;
use super::{lexing, pieces, template};

/// The names of the student's functions that are replaced by solved ones.
pub type StandIns = BTreeSet<String>;

/// The solver with solved functions in place of these. Every line that stays keeps its number.
pub fn put_in(source: &str, names: &StandIns) -> String {
    if names.is_empty() {
        return source.to_owned();
    }
    let solved = template::solver(true);
    let tokens = lexing::tokens(&solved).unwrap_or_default();
    let functions = pieces::split(&tokens).into_iter();
    let (stand_ins, students): (Vec<_>, Vec<_>) = functions
        .filter_map(|function| Some((function.name()?, function)))
        .partition(|(name, _)| names.contains(name));
    let is_called = |name: &&String| {
        let mut callers = stand_ins.iter().map(|(_, function)| function.0);
        callers.any(|caller| !pieces::mentions(caller, name).is_empty())
    };
    let students = students.iter().map(|(name, _)| name);
    let students = students.filter(is_called).join(", ");
    let texts = stand_ins.iter().map(|(_, it)| &solved[it.range()]);
    let texts = texts.format("\n");
    let (rest, names) = (without(source, names), names.iter().join(", "));
    // The lab's tests know this module by its name, and count no recursion in it.
    format!(
        "{rest}
        pub use {STAND_INS}::{{{names}}};
        mod {STAND_INS} {{
            #![allow(warnings)]
            use super::{{{students}}};
            use crate::placement::{{Placement, PlacementSet, With}};
            use itertools::Itertools;
            {texts}
        }}"
    )
}

/// The source without its top-level functions of these names.
pub fn without(source: &str, names: &StandIns) -> String {
    let mut text = source.to_owned();
    let tokens = lexing::tokens(source).unwrap_or_default();
    for item in pieces::split(&tokens).into_iter().rev() {
        if names.iter().any(|name| item.is_function(name)) {
            Cut::replacing(item.range(), String::new()).apply(&mut text);
        }
    }
    text
}
