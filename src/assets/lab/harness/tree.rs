//! The tree of the student's calls. The main process builds it from the messages of the solver's
//! process, and prints it.

use itertools::Itertools;

use crate::mistake::{named, perhaps};

/// One call. The arguments and the answer of a helper are not recorded.
#[derive(Clone)]
pub struct Entry {
    /// Counts the calls, in the order in which they began.
    pub number: usize,
    pub depth: usize,
    pub name: String,
    pub arguments: String,
    /// `None` for a helper, and for a call that never returned.
    pub answer: Option<String>,
}

#[derive(Clone, Default)]
pub struct Tree {
    pub entries: Vec<Entry>,
    /// Whether there were more calls than these.
    pub is_cut: bool,
}

impl Entry {
    fn line(&self) -> String {
        let mut line = "  ".repeat(self.depth) + &self.name;
        if !self.arguments.is_empty() {
            line += &format!("({})", self.arguments);
        }
        if let Some(answer) = &self.answer {
            line += &format!(" returned {answer}");
        }
        line
    }

    fn has_known_arguments(&self) -> bool {
        !self.arguments.is_empty() && !self.arguments.contains("...")
    }

    fn found_boards(&self) -> Option<bool> {
        let answer = self.answer.as_deref()?;
        Some(!["{}", "[]", "None"].contains(&answer))
    }

    /// Whether this call has the board of `earlier`, and more queens.
    fn builds_on(&self, earlier: &Self) -> bool {
        let open_list = earlier.arguments.strip_suffix(']');
        open_list.is_some_and(|start| self.arguments.starts_with(&format!("{start},")))
    }
}

impl Tree {
    /// A line for each call. Calls of one helper in a row share a line, unless they call others.
    pub fn lines(&self) -> Vec<String> {
        let lines = self.entries.iter().enumerate().map(|(index, entry)| {
            let is_plain_helper = entry.arguments.is_empty() && self.below(index).next().is_none();
            (entry.line(), is_plain_helper)
        });
        let mut lines = lines
            .dedup_by_with_count(|a, b| a == b && a.1)
            .collect_vec();
        if let Some((times, _)) = lines.last_mut().filter(|_| self.is_cut) {
            // The log stopped among these calls, so their true number is not known.
            *times = 1;
        }
        let with_count = |(times, (line, _))| match times {
            1 => line,
            _ => format!("{line}, {times} times"),
        };
        lines.into_iter().map(with_count).collect()
    }

    /// At most so many lines. The last is `...` if there are more.
    pub fn first_lines(&self, most: usize) -> Vec<String> {
        let mut lines = self.lines();
        if self.is_cut || lines.len() > most {
            lines.truncate(most - 1);
            let indent = lines
                .last()
                .map_or(0, |last| last.len() - last.trim_start().len());
            lines.push(" ".repeat(indent) + "...");
        }
        lines
    }

    /// The calls that were made while the call at `index` was running.
    fn below(&self, index: usize) -> impl Iterator<Item = &Entry> {
        let depth = self.entries[index].depth;
        let later = self.entries[index + 1..].iter();
        later.take_while(move |entry| entry.depth > depth)
    }

    /// Each call whose arguments are known, with the calls of itself that it made directly.
    fn recursive_calls(&self) -> impl Iterator<Item = (&Entry, Vec<&Entry>)> {
        let entries = self.entries.iter().enumerate();
        let known = entries.filter(|(_, entry)| entry.has_known_arguments());
        known.map(|(index, caller)| {
            let is_own =
                |entry: &&Entry| entry.depth == caller.depth + 1 && entry.name == caller.name;
            (caller, self.below(index).filter(is_own).collect())
        })
    }

    /// The hint for the classic mistake that this tree shows, if any. Ask only after a failure.
    pub fn mistake(&self) -> Option<String> {
        self.recursive_calls().find_map(|(caller, calls)| {
            if calls.iter().any(|call| call.arguments == caller.arguments) {
                Some(named("no-progress"))
            } else if calls.windows(2).any(|pair| pair[1].builds_on(pair[0])) {
                Some(named("no-undo"))
            } else {
                let lost = calls.iter().find(|call| is_lost(caller, call))?;
                Some(format!(
                    "{}({}) found something, but its caller returned nothing.\n{}",
                    lost.name,
                    lost.arguments,
                    perhaps("result-dropped")
                ))
            }
        })
    }
}

/// Whether a call of a depth-first search found boards, but its caller returned none.
/// `place_queens` is exempt: it rightly returns no boards if the level before has only dead ends.
fn is_lost(caller: &Entry, call: &Entry) -> bool {
    let is_depth_first = call.arguments.ends_with(']');
    is_depth_first && call.found_boards() == Some(true) && caller.found_boards() == Some(false)
}
