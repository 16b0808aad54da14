//! Grades one answer. A [`Marking`] holds everything that the reports need to say about it.

use anyhow::Result;
use queens::Reading;

use super::judged::{Judged, judge};
use super::numbering::Numbering;
use super::whole_answer::{WholeAnswer, has_solutions};
use super::{diagnosis, guards, other_size, two_notations};
use crate::course::mistake::Mistake;
use crate::course::sheet::Grade;

pub struct Marking<'a> {
    pub reading: &'a Reading,
    /// With `--all`, a board that is printed in two notations is here once.
    pub boards: Vec<Judged<'a>>,
    pub numbering: Numbering,
    size: Option<usize>,
    /// The classic mistakes that fit a wrong whole answer.
    pub mistakes: Vec<&'static Mistake>,
    /// The mistakes fit only if the boards are turned, so they may not be the cause.
    pub needs_turn: bool,
    /// Another n, for which this would be the right answer.
    pub other_size: Option<usize>,
    /// `None` without `--all`.
    pub whole: Option<WholeAnswer>,
}

impl<'a> Marking<'a> {
    /// An error means that the answer is `unreadable`.
    pub fn new(reading: &'a Reading, all: bool, size: Option<usize>) -> Result<Self> {
        let marking = Self::of_boards(reading, all, size);
        match reading.crash() {
            // We cannot know what the program would have printed without the crash.
            Some(crash) if !marking.as_ref().is_ok_and(Self::is_right) => Err(crash.clone().into()),
            _ => marking,
        }
    }

    fn of_boards(reading: &'a Reading, all: bool, size: Option<usize>) -> Result<Self> {
        let entries = reading.entries();
        guards::check_lists(entries)?;
        // With `--all`, the reader has refused any answer whose mark its doubt could change.
        if let (false, Some(doubt)) = (all, reading.doubt()) {
            return Err(doubt.clone().into());
        }
        let whole = all.then(|| WholeAnswer::new(entries, size)).transpose()?;
        let counted = match whole {
            Some(_) => two_notations::without_copies(entries),
            None => entries.iter().collect(),
        };
        let mut marking = Self {
            reading,
            boards: judge(&counted),
            numbering: Numbering::of(entries),
            size,
            mistakes: Vec::new(),
            needs_turn: false,
            other_size: None,
            whole,
        };
        let Some(whole) = &marking.whole else {
            return Ok(marking);
        };
        if marking.is_right() {
            guards::check_no_turned_copies(entries)?;
        } else {
            if whole.missing.is_empty() {
                guards::check_no_copies_from_1(entries, &whole.given)?;
            }
            marking.other_size = other_size::of_boards(&counted, whole.n);
            marking.mistakes = diagnosis::mistakes(&marking.boards, whole.n, whole.expected());
            marking.needs_turn = diagnosis::needs_turn(&marking.mistakes, &marking.boards, whole.n);
        }
        Ok(marking)
    }

    /// Three numbers: the different solutions, the boards that are not solutions, and the boards that
    /// repeat an earlier one.
    pub fn counts(&self) -> [usize; 3] {
        let count = |test: fn(&Judged<'_>) -> bool| {
            self.boards.iter().filter(|&judged| test(judged)).count()
        };
        [
            count(|judged| judged.is_solution() && judged.repeats.is_none()),
            count(|judged| !judged.is_solution()),
            count(|judged| judged.repeats.is_some()),
        ]
    }

    pub fn is_right(&self) -> bool {
        let [_, invalid, duplicates] = self.counts();
        let is_exact = |whole: &WholeAnswer| whole.missing.is_empty() && duplicates == 0;
        invalid == 0
            && self.size_left_unsolved().is_none()
            && self.whole.as_ref().is_none_or(is_exact)
    }

    /// The size that was given, if the answer has no boards although that size has a solution.
    pub fn size_left_unsolved(&self) -> Option<usize> {
        self.size
            .filter(|&n| self.boards.is_empty() && has_solutions(n))
    }

    pub fn grade(&self) -> Grade {
        if self.is_right() {
            Grade::Right
        } else {
            Grade::Wrong
        }
    }
}
