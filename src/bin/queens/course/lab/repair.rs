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
const LEFT_OUT: &str = "panic!(\"this function does not compile, and was left out\")";

pub struct Repaired {
    source: String,
    /// The starter's functions that the tests cannot run, each with a sentence that says why.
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
                self.set_aside(name, &functions, errors);
                self.broken.insert(name.clone(), format!("{error}."));
                return true;
            }
        }
        for error in errors {
            let Some(function) = function_at(error, &functions) else {
                continue;
            };
            let name = function.name.clone();
            if function.is_top_level && solved(&name).is_some() {
                self.source = without(&self.source, &BTreeSet::from([name.clone()]));
                let why = format!("`{name}` does not compile: {error}.");
                self.broken.insert(name, why);
            } else {
                self.take_out_helper(function);
                let why = format!("`{name}` was left out, as it does not compile: {error}.");
                self.left_out.entry(name).or_insert(why);
            }
            return true;
        }
        false
    }

    /// Takes out a function whose signature is not the starter's.
    ///
    /// If every function that names it compiles, it is renamed, as in `is_safe_as_written`. Its
    /// callers then go on using it. Otherwise it is removed, and its callers get the solved one.
    fn set_aside(&mut self, name: &str, functions: &[Function], errors: &[BuildError]) {
        let mentions = functions::mentions(&self.source, name);
        let mut faulty = errors
            .iter()
            .filter_map(|error| function_at(error, functions));
        if faulty.any(|function| mentions.iter().any(|at| function.whole.contains(&at.start))) {
            self.source = without(&self.source, &BTreeSet::from([name.to_owned()]));
        } else {
            for at in mentions.iter().rev() {
                self.source.insert_str(at.end, "_as_written");
            }
        }
    }

    /// Replaces the helper's body with `LEFT_OUT`. If the helper has no body, or was treated so
    /// already, removes the whole helper.
    fn take_out_helper(&mut self, helper: &Function) {
        let body = &self.source[helper.body.clone()];
        if body.is_empty() || body.contains(LEFT_OUT) {
            return blank(&mut self.source, helper.to_remove.clone());
        }
        // The compiler infers the type behind `impl Iterator` from the body, so the new body needs
        // an iterator after its panic.
        let signature = &self.source[helper.whole.start..helper.body.start];
        let mut after_arrows = signature.split("->").skip(1).map(str::trim_start);
        let is_lazy = after_arrows.any(|it| it.starts_with("impl ") && it.contains("Iterator"));
        let value = if is_lazy { "; std::iter::empty()" } else { "" };
        let line_breaks = "\n".repeat(body.matches('\n').count());
        let new_body = format!("{{ {LEFT_OUT}{value}{line_breaks} }}");
        self.source.replace_range(helper.body.clone(), &new_body);
    }

    /// The solver with solved functions in place of the broken ones, and of these `others`.
    pub fn with_stand_ins(&self, others: &BTreeSet<String>) -> String {
        let names: BTreeSet<&String> = self.broken.keys().chain(others).collect();
        if names.is_empty() {
            return self.source.clone();
        }
        let (stand_ins, students): (Vec<_>, Vec<_>) =
            starters_functions().partition(|(name, _)| names.contains(name));
        let stand_ins = stand_ins.iter().map(|(_, text)| text).join("\n");
        let is_called = |name: &&String| !functions::mentions(&stand_ins, name).is_empty();
        let students = students.iter().map(|(name, _)| name);
        let students = students.filter(is_called).join(", ");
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

fn function_at<'a>(error: &BuildError, functions: &'a [Function]) -> Option<&'a Function> {
    let Place::Solver { offset, .. } = error.place else {
        return None;
    };
    functions
        .iter()
        .find(|function| function.whole.contains(&offset))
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

/// Overwrites the range with spaces, but keeps its line breaks. So no line number or offset moves.
fn blank(text: &mut String, range: Range<usize>) {
    let bytes = text[range.clone()].bytes();
    let spaces: String = bytes
        .map(|byte| if byte == b'\n' { '\n' } else { ' ' })
        .collect();
    text.replace_range(range, &spaces);
}
