//! An answer that is printed in two notations, such as lists and then grids.

use std::collections::{HashMap, HashSet};

use anyhow::{Result, bail};
use itertools::Itertools;
use queens::{Board, Entry, Notation, Solution, Square, Symmetry};

use super::judged::{length, notations, solution, solution_of_own_size};

/// The entries, without those that repeat an earlier board in another notation.
///
/// Copies are left out only if one notation has every solution that the answer has. Otherwise the
/// answer was not simply printed twice, and its copies count as duplicates.
pub fn without_copies(entries: &[Entry]) -> Vec<&Entry> {
    if entries.iter().map(Entry::notation).all_equal() || !one_holds_all(&by_notation(entries)) {
        return entries.iter().collect();
    }
    let mut printed_in: HashMap<(&Board, &[Square]), HashSet<Notation>> = HashMap::new();
    let mut kept = Vec::new();
    for entry in entries {
        let earlier = printed_in
            .entry((entry.board(), entry.off_board()))
            .or_default();
        // A board that comes twice in one notation is a real duplicate.
        if earlier.is_empty() || notations(entry).any(|notation| earlier.contains(&notation)) {
            kept.push(entry);
        }
        earlier.extend(notations(entry));
    }
    kept
}

/// Refuses an answer that seems right, but may have only some solutions, each printed in two ways.
///
/// For example, a program prints one 4×4 solution as a grid, and then lists the row of each column's
/// queen. The reader takes the list for the column of each row's queen. That is the other solution,
/// so the answer seems to have both.
pub fn check_no_turned_copies(entries: &[Entry]) -> Result<()> {
    if entries.iter().map(Entry::notation).all_equal() {
        return Ok(());
    }
    let groups = by_notation(entries);
    if one_holds_all(&groups) {
        return Ok(());
    }
    for (at, later) in groups.iter().enumerate() {
        if let Some(earlier) = groups[..at]
            .iter()
            .find(|earlier| later.is_turn_of(earlier))
        {
            bail!(
                "line {}: the boards that were read as {} are those read as {}, turned, \
                 so each solution may be printed twice; print every solution in the same way",
                later.first_line,
                later.notation,
                earlier.notation
            );
        }
    }
    Ok(())
}

/// Refuses an answer that has every solution counted from 0, and again counted from 1. The reader
/// takes all the lists of a file to count alike, so it finds a queen off the board in each copy.
pub fn check_no_copies_from_1(entries: &[Entry], solutions: &HashSet<Solution>) -> Result<()> {
    let mut invalid = entries.iter().filter(|entry| solution(entry).is_none());
    let from_1 = |entry: &Entry| {
        let is_full = length(entry) == entry.board().n();
        is_full.then(|| solution_of_own_size(entry, 1))?
    };
    let copies: Option<HashSet<Solution>> = invalid.clone().map(from_1).collect();
    if let Some(first) = invalid.next()
        && copies.as_ref() == Some(solutions)
    {
        bail!(
            "line {}: every solution seems to be printed twice, counting from 0 and from 1; \
             print every solution in the same way",
            first.line()
        );
    }
    Ok(())
}

/// The solutions that are printed in one notation.
struct Group {
    notation: Notation,
    first_line: usize,
    solutions: HashSet<Solution>,
}

impl Group {
    /// Whether one rotation or reflection turns these solutions into the other group's.
    fn is_turn_of(&self, other: &Self) -> bool {
        let turns_into_other = |turn: Symmetry| {
            let mut turned = self
                .solutions
                .iter()
                .map(|solution| solution.transformed(turn));
            turned.all(|solution| other.solutions.contains(&solution))
        };
        // Two notations with the same boards are plain copies.
        self.solutions.len() == other.solutions.len()
            && self.solutions != other.solutions
            && Symmetry::ALL.into_iter().any(turns_into_other)
    }
}

/// A group for each notation, in the order in which the notations first appear.
fn by_notation(entries: &[Entry]) -> Vec<Group> {
    let group = |notation: Notation| {
        let printed = entries
            .iter()
            .filter(|entry| notations(entry).contains(&notation));
        Some(Group {
            notation,
            first_line: printed.clone().next()?.line(),
            solutions: printed.filter_map(solution).collect(),
        })
    };
    entries
        .iter()
        .flat_map(notations)
        .unique()
        .filter_map(group)
        .collect()
}

/// Whether one group has all the solutions of all the others.
fn one_holds_all(groups: &[Group]) -> bool {
    let holds_all = |one: &Group| {
        groups
            .iter()
            .all(|other| other.solutions.is_subset(&one.solutions))
    };
    groups.iter().any(holds_all)
}
