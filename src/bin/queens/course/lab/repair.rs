//! For partial credit: leaves out of a solver what does not compile, one error at a time.

use std::collections::BTreeMap;
use std::fmt;
use std::ops::RangeInclusive;

use itertools::Itertools;

use super::build_error::{BuildError, Place, line_at};
use super::cut::Cut;
use super::stand_ins::{self, StandIns};
use super::{lexing, pieces};

/// With these codes, the compiler could not work out a type. A `todo!` further down can cause that.
const TYPE_NOT_KNOWN: [&str; 3] = ["E0277", "E0282", "E0283"];
/// The code for a feature that Rust has not finished.
const UNSTABLE: &str = "E0658";

/// Every function needs these, so a slip in the starter's import of them would cost every stage.
/// A glob clashes with no name of the student's.
const GIVEN_TYPES: &str = "\nuse crate::placement::*;";

pub struct Repaired {
    source: String,
    pub left_out: Vec<LeftOut>,
    /// The starter's functions that the tests cannot call, each with a sentence that says why.
    pub missing: BTreeMap<String, String>,
}

pub struct LeftOut {
    /// If a `todo!` took their place, it is on the first of them.
    pub lines: RangeInclusive<usize>,
    /// Whether nothing was taken away, and a `todo!` only added.
    is_unfinished: bool,
    /// The names that went with it.
    names: Vec<String>,
    pub is_import: bool,
    error: BuildError,
}

impl Repaired {
    pub fn new(source: &str) -> Self {
        Self {
            source: source.to_owned(),
            left_out: Vec::new(),
            missing: BTreeMap::new(),
        }
    }

    /// The solver with solved functions in place of the missing ones, and of these `others`.
    pub fn with_stand_ins(&self, others: &StandIns) -> String {
        let names = self.missing.keys().chain(others).cloned().collect();
        stand_ins::put_in(&self.source, &names)
    }

    /// Leaves out what one of the errors is in. Gives `false` if that cannot be done.
    pub fn leave_out(&mut self, errors: &[BuildError]) -> bool {
        // What is left out leaves other code unused. That must not be the next error.
        for level in ["[deny(", "[forbid("] {
            let lenient = format!("{:1$}", "[warn(", level.len());
            self.source = self.source.replace(level, &lenient);
        }
        // A wrong signature causes errors in its callers, which may be right. So it goes first. But
        // after an error of syntax the compiler only guesses, and its further words count for nothing.
        let is_sure = |error: &&BuildError| error.code.as_ref().is_some_and(|it| it != UNSTABLE);
        for error in errors.iter().take_while(is_sure) {
            if let Place::Signature(name) = &error.place
                && !self.missing.contains_key(name)
            {
                self.set_aside(name, error, errors);
                return true;
            }
        }
        self.cut_out(&errors[0]).is_some()
    }

    fn cut_out(&mut self, error: &BuildError) -> Option<()> {
        let Place::Solver { line, range } = &error.place else {
            return None;
        };
        // An error past the end is in a stand-in.
        let word = self.source.get(range.clone())?;
        let cut = match lexing::tokens(&self.source) {
            Ok(tokens) => Cut::around(&self.source, &tokens, range.start, error.code.as_deref()),
            Err(slip) => Cut::for_slip(&self.source, &slip),
        }?;
        let mut lines = self.lines_of(&cut);

        // An error that an earlier cut has caused is not the student's, so the earlier one is told.
        let mut error = error.clone();
        let is_cause = |earlier: &LeftOut| earlier.is_widened_by(&lines, *line, &error);
        if let Some(index) = self.left_out.iter().position(is_cause) {
            let earlier = self.left_out.remove(index);
            lines = *lines.start()..=*lines.end().max(earlier.lines.end());
            error = earlier.error;
        } else if let Some(earlier) = self.that_defined(word) {
            // As when a helper was left out, and now its call does not compile.
            error = earlier.error.clone();
        }

        cut.apply(&mut self.source);
        if cut.is_import && !self.source.contains(GIVEN_TYPES) {
            self.source += GIVEN_TYPES;
        }
        self.left_out.push(LeftOut {
            lines,
            is_unfinished: cut.range.is_empty(),
            names: cut.names,
            is_import: cut.is_import,
            error,
        });
        Some(())
    }

    /// The lines of a cut, without the comments at its end. Those are about the next item.
    fn lines_of(&self, cut: &Cut) -> RangeInclusive<usize> {
        let is_code = |line: &&str| !line.trim().is_empty() && !line.trim_start().starts_with("//");
        let lines = self.source[cut.range.clone()].lines().collect_vec();
        let first = line_at(&self.source, cut.range.start);
        first..=first + lines.iter().rposition(is_code).unwrap_or(0)
    }

    /// In any letter case, so that `HashSet` is traced to the import of `Hashset`.
    fn that_defined(&self, name: &str) -> Option<&LeftOut> {
        let is_it = |own: &String| own.eq_ignore_ascii_case(name);
        let mut all = self.left_out.iter();
        all.find(|left_out| left_out.names.iter().any(is_it))
    }

    /// Takes out a function that is gone, or whose signature is not the starter's.
    ///
    /// If every function that names it compiles, it is renamed, as in `is_safe_as_written`. Its
    /// callers then go on using it. Otherwise it is removed, and its callers get the solved one.
    fn set_aside(&mut self, name: &str, error: &BuildError, all_errors: &[BuildError]) {
        let why = match self.that_defined(name) {
            Some(left_out) => left_out.to_string(),
            None => format!("{error}."),
        };
        self.missing.insert(name.to_owned(), why);

        let tokens = lexing::tokens(&self.source).unwrap_or_default();
        let is_faulty = |item: &pieces::Piece<'_>| {
            all_errors.iter().any(|error| match &error.place {
                Place::Solver { range, .. } => item.range().contains(&range.start),
                Place::Signature(_) | Place::Unknown => false,
            })
        };
        let mut faulty = pieces::split(&tokens).into_iter().filter(is_faulty);
        if faulty.any(|item| !pieces::mentions(item.0, name).is_empty()) {
            self.source = stand_ins::without(&self.source, &StandIns::from([name.to_owned()]));
        } else {
            for at in pieces::mentions(&tokens, name).iter().rev() {
                self.source.insert_str(at.end, "_as_written");
            }
        }
    }
}

impl LeftOut {
    /// Whether a cut of these `lines`, for an error on `line`, is needed only because of this one.
    /// For example, `let mut v = vec![];` has no type once the line that pushes to `v` is left out.
    fn is_widened_by(
        &self,
        lines: &RangeInclusive<usize>,
        line: usize,
        error: &BuildError,
    ) -> bool {
        let is_about_a_type = TYPE_NOT_KNOWN.contains(&error.code.as_deref().unwrap_or_default());
        lines.contains(self.lines.start()) && (is_about_a_type || self.lines.contains(&line))
    }
}

/// A sentence for the student.
impl fmt::Display for LeftOut {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let (first, last) = (self.lines.start(), self.lines.end());
        match (self.is_unfinished, first == last) {
            (true, _) => write!(
                f,
                "A `todo!` was put in for the value that is missing on line {first}"
            ),
            (false, true) => write!(f, "Line {first} was left out"),
            (false, false) => write!(f, "Lines {first} to {last} were left out"),
        }?;
        write!(f, ", for the compile error on {}.", self.error)
    }
}
