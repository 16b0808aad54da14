//! An answer that is printed in two notations, such as lists and then grids.

use std::collections::{HashMap, HashSet};

use itertools::Itertools;
use queens::{Board, Entry, Notation, Solution, Square, Symmetry};

use super::judged::{notations, solution};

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

/// The solutions that are printed in one notation.
pub struct Group {
    pub notation: Notation,
    pub first_line: usize,
    solutions: HashSet<Solution>,
}

impl Group {
    /// Whether one rotation or reflection turns these solutions into the other group's.
    pub fn is_turn_of(&self, other: &Self) -> bool {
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
pub fn by_notation(entries: &[Entry]) -> Vec<Group> {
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
pub fn one_holds_all(groups: &[Group]) -> bool {
    let holds_all = |one: &Group| {
        groups
            .iter()
            .all(|other| other.solutions.is_subset(&one.solutions))
    };
    groups.iter().any(holds_all)
}
