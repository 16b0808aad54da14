//! Decides which stages a solver gets, without and with `--partial-credit`.

use std::collections::BTreeMap;

use anyhow::Result;
use itertools::Itertools;

use super::plan::FUNCTIONS;
use super::reason::{self, Stage};
use super::repair::Repaired;
use super::report::{Ending, Report};
use super::stand_ins::StandIns;
use super::workshop::{Built, Tests, Workshop};

/// Each repair costs a build. A file that needs more is given up.
const MOST_REPAIRS: usize = 60;

pub enum Marked {
    Stages {
        passed: [bool; FUNCTIONS.len()],
        reason: String,
    },
    /// No stage is marked, for this reason.
    Unreadable(String),
}

pub fn mark(workshop: &Workshop, solver: &str, partial_credit: bool) -> Result<Marked> {
    let mut solver = Repaired::new(solver);
    let (mut repairs, mut first_error) = (0, None);
    let tests = loop {
        let errors = match workshop.build(&solver.with_stand_ins(&StandIns::new()))? {
            Built::Ready(tests) => break tests,
            Built::Refused(mut reason) => {
                // What was refused may come of a slip, as `use super::*` does of a lost `mod tests {`.
                reason
                    .extend(first_error.map(|error| format!(" It also does not compile: {error}")));
                return Ok(Marked::Unreadable(reason));
            }
            Built::Failed(errors) => errors,
        };
        let first_error = first_error.get_or_insert_with(|| errors[0].to_string());
        repairs += 1;
        if !partial_credit || repairs > MOST_REPAIRS || !solver.leave_out(&errors) {
            let reason = format!("does not compile: {first_error}");
            return Ok(Marked::Unreadable(reason));
        }
    };

    let mut trial = Trial::new(workshop, &solver, &tests)?;
    if partial_credit {
        // In order, so that a function that now passes is used in the later stages.
        (1..=FUNCTIONS.len()).try_for_each(|number| trial.try_again(number))?;
    }
    let stages = trial.stages;
    Ok(match reason::for_unwatched(&stages) {
        Some(reason) => Marked::Unreadable(reason),
        None => Marked::Stages {
            passed: std::array::from_fn(|index| stages[index].has_passed()),
            reason: reason::for_stages(&stages, &solver),
        },
    })
}

/// Runs the stages, and then the failed ones again, with solved functions for failing ones.
struct Trial<'a> {
    workshop: &'a Workshop,
    solver: &'a Repaired,
    /// The latest run of each stage.
    stages: Vec<Stage>,
    /// The build for each set of stand-ins, kept because stages often want the same set.
    builds: BTreeMap<StandIns, Built>,
}

impl<'a> Trial<'a> {
    fn new(workshop: &'a Workshop, solver: &'a Repaired, tests: &Tests) -> Result<Self> {
        let first_run = |(number, function): (usize, &str)| {
            // Nothing may stand in for the function that a stage tests.
            let report = match solver.missing.contains_key(function) {
                true => Report::untold(Ending::Failed),
                false => workshop.run(tests, number)?,
            };
            anyhow::Ok(stage(report, solver, &StandIns::new()))
        };
        Ok(Self {
            workshop,
            solver,
            stages: (1..).zip(FUNCTIONS).map(first_run).try_collect()?,
            builds: BTreeMap::new(),
        })
    }

    /// Runs a failed stage again with more stand-ins, until it passes or no suspect is left.
    ///
    /// A suspect is another stage's function that fails its own stage, and that this stage called.
    /// For example, a wrong `is_safe` is a suspect when the stage of `backtrack` fails.
    fn try_again(&mut self, number: usize) -> Result<()> {
        let (index, mut stand_ins) = (number - 1, StandIns::new());
        while !self.stages[index].has_passed() {
            let is_suspect = |name: &&String| {
                *name != FUNCTIONS[index]
                    && self.fails(name)
                    && !self.solver.missing.contains_key(*name)
            };
            let suspects = self.stages[index].report.used.iter().filter(is_suspect);
            let more: StandIns = suspects.chain(&stand_ins).cloned().collect();
            if more == stand_ins {
                break;
            }
            if !self.builds.contains_key(&more) {
                let built = self.workshop.build(&self.solver.with_stand_ins(&more))?;
                self.builds.insert(more.clone(), built);
            }
            let Built::Ready(tests) = &self.builds[&more] else {
                break;
            };
            self.stages[index] = stage(self.workshop.run(tests, number)?, self.solver, &more);
            stand_ins = more;
        }
        Ok(())
    }

    fn fails(&self, function: &str) -> bool {
        let mut stages = FUNCTIONS.iter().zip(&self.stages);
        stages.any(|(own, stage)| *own == function && !stage.has_passed())
    }
}

fn stage(report: Report, solver: &Repaired, others: &StandIns) -> Stage {
    let is_stand_in = |name: &&String| others.contains(*name) || solver.missing.contains_key(*name);
    let stand_ins = report.used.iter().filter(is_stand_in).cloned().collect();
    Stage { report, stand_ins }
}
