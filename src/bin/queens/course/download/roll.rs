//! Tells the teacher what was understood. We cannot know every layout, but a teacher knows the size
//! of their class, and so sees a misreading at once.

use std::collections::BTreeMap;

use itertools::Itertools;

use super::left_out::LeftOut;
use super::student::{Sign, Student};
use crate::terminal::output::{counted, note};

/// Who has a row and what has none, in one download or in several.
#[derive(Default)]
pub struct Roll {
    rows: Vec<Row>,
    pub(super) left_out: LeftOut,
}

struct Row {
    student: String,
    id: String,
    sign: Sign,
}

impl Roll {
    pub(super) fn add_row(&mut self, student: &Student) {
        self.rows.push(Row {
            student: student.name.clone(),
            id: student.id.clone(),
            sign: student.sign,
        });
    }

    /// Prints the number of students, and then the warnings.
    pub fn call(&self) {
        let lines = self.students_found().into_iter().chain(self.several_rows());
        lines.chain(self.left_out.warnings()).for_each(note);
    }

    fn students_found(&self) -> Option<String> {
        let students = self.rows.iter().unique_by(|row| (&row.student, &row.id));
        let counts = students.counts_by(|row| row.sign).into_iter().sorted();
        let counts = counts.collect_vec();
        let total = counted(
            counts.iter().map(|(_, count)| count).sum::<usize>(),
            "student",
        );
        let each = counts.iter().map(|(sign, count)| format!("{count} {sign}"));
        match counts[..] {
            [] => None,
            [(sign, _)] => Some(format!("Found {total} {sign}.")),
            _ => Some(format!("Found {total}: {}.", each.format(", "))),
        }
    }

    /// Names the students for whom a gradebook's lookup would find several rows.
    fn several_rows(&self) -> Option<String> {
        let mut by_key: BTreeMap<&str, Vec<&Row>> = BTreeMap::new();
        for row in &self.rows {
            let key = if row.id.is_empty() {
                &row.student
            } else {
                &row.id
            };
            by_key.entry(key).or_default().push(row);
        }
        let named = |rows: &Vec<&Row>| {
            let names = rows.iter().map(|row| &row.student).unique().join(" and ");
            format!("{names} ({} rows)", rows.len())
        };
        let repeated = by_key.values().filter(|rows| rows.len() > 1);
        let names = repeated.map(named).collect_vec();
        (!names.is_empty()).then(|| {
            format!(
                "More than one row for {}: {}. A gradebook's lookup takes only the first.",
                counted(names.len(), "student"),
                names.join(", ")
            )
        })
    }
}
