//! For partial credit: takes the functions that do not compile out of a solver, and puts solved
//! ones in. Every line that stays keeps its number.

use std::collections::{BTreeMap, BTreeSet};
use std::ops::Range;

use itertools::Itertools;

use super::cargo::{BuildError, Place};
use super::functions::{self, Function};
use super::plan::STAND_INS;
use super::template;

/// The new body of a helper that does not compile. Only a stage that runs it fails.
const LEFT_OUT: &str = "{ panic!(\"this function does not compile, and was left out\")";

pub struct Repaired {
    source: String,
    /// The starter's functions that do not compile, each with its first error.
    pub broken: BTreeMap<String, String>,
    /// The same for the student's own helpers.
    pub left_out: BTreeMap<String, String>,
}

impl Repaired {
    pub fn new(source: &str) -> Self {
        Self {
            source: source.to_owned(),
            broken: BTreeMap::new(),
            left_out: BTreeMap::new(),
        }
    }

    /// Takes out one function that an error is in. Gives `false` if the errors are in none.
    pub fn take_out(&mut self, errors: &[BuildError]) -> bool {
        let Some(functions) = functions::find(&self.source) else {
            return false;
        };
        // A wrong signature causes errors in its callers, which may be right. So it goes first.
        for error in errors {
            if let Place::Signature(name) = &error.place
                && !self.broken.contains_key(name)
            {
                self.take_out_starters(name, error);
                return true;
            }
        }
        for error in errors {
            if let Place::Solver { offset, .. } = error.place
                && let Some(function) = functions.iter().find(|f| f.whole.contains(&offset))
            {
                match function.is_top_level && solved(&function.name).is_some() {
                    true => self.take_out_starters(&function.name, error),
                    false => self.take_out_helper(function, error),
                }
                return true;
            }
        }
        false
    }

    fn take_out_starters(&mut self, name: &str, error: &BuildError) {
        self.broken.insert(name.to_owned(), error.to_string());
        self.source = without(&self.source, &BTreeSet::from([name.to_owned()]));
    }

    /// Its body goes first. If it has an error even then, all of it goes.
    fn take_out_helper(&mut self, helper: &Function, error: &BuildError) {
        let name = helper.name.clone();
        self.left_out.entry(name).or_insert(error.to_string());
        let body = &self.source[helper.body.clone()];
        if body.is_empty() || body.starts_with(LEFT_OUT) {
            blank(&mut self.source, helper.to_remove.clone());
        } else {
            let line_breaks = "\n".repeat(body.matches('\n').count());
            let new_body = format!("{LEFT_OUT}{line_breaks}}}");
            self.source.replace_range(helper.body.clone(), &new_body);
        }
    }

    /// The solver with solved functions in place of the broken ones, and of these `others`.
    pub fn with_stand_ins(&self, others: &BTreeSet<String>) -> String {
        let names: BTreeSet<&String> = self.broken.keys().chain(others).collect();
        if names.is_empty() {
            return self.source.clone();
        }
        let (stand_ins, students): (Vec<_>, Vec<_>) =
            starters_functions().partition(|(name, _)| names.contains(name));
        let students = students.iter().map(|(name, _)| name).join(", ");
        let stand_ins = stand_ins.iter().map(|(_, text)| text).join("\n");
        let (rest, names) = (without(&self.source, others), names.iter().join(", "));
        // The lab's tests know this module by its name, and count no recursion in it.
        format!(
            "{rest}
            pub use {STAND_INS}::{{{names}}};
            mod {STAND_INS} {{
                #![allow(warnings)]
                use super::{{{students}}};
                use crate::placement::{{Placement, PlacementSet, With}};
                use itertools::Itertools;
                {stand_ins}
            }}"
        )
    }
}

/// The name and the solved text of each function of the starter.
fn starters_functions() -> impl Iterator<Item = (String, String)> {
    let solver = template::solver(true);
    let functions = functions::find(&solver).into_iter().flatten();
    functions.map(move |function| (function.name, solver[function.whole].to_owned()))
}

fn solved(name: &str) -> Option<String> {
    starters_functions().find_map(|(known, text)| (known == name).then_some(text))
}

fn without(source: &str, names: &BTreeSet<String>) -> String {
    let mut text = source.to_owned();
    for function in functions::find(source).into_iter().flatten() {
        if function.is_top_level && names.contains(&function.name) {
            blank(&mut text, function.whole);
        }
    }
    text
}

/// Keeps the line breaks, and the length in bytes.
fn blank(text: &mut String, range: Range<usize>) {
    let bytes = text[range.clone()].bytes();
    let spaces: String = bytes
        .map(|byte| if byte == b'\n' { '\n' } else { ' ' })
        .collect();
    text.replace_range(range, &spaces);
}
