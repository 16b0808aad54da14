//! Decides which stages a solver gets, without and with `--partial-credit`.

use std::collections::{BTreeMap, BTreeSet};

use anyhow::Result;
use itertools::Itertools;

use super::cargo::BuildError;
use super::plan::FUNCTIONS;
use super::repair::Repaired;
use super::workshop::{StageRun, Tests, Verdict, Workshop};

pub struct Credit {
    /// One for each stage.
    pub verdicts: Vec<Verdict>,
    /// Sentences that say which functions could not be run, and which were stood in for.
    pub notes: Vec<String>,
}

/// The inner error says why the file is unreadable.
pub type Marked = Result<Result<Credit, String>>;

/// The names of the student's functions that are replaced by solved ones.
type StandIns = BTreeSet<String>;

pub fn as_handed_in(workshop: &Workshop, solver: &str) -> Marked {
    let tests = match workshop.build(solver)? {
        Ok(tests) => tests,
        Err(errors) => return Ok(Err(unreadable(&errors))),
    };
    let runs = (1..=FUNCTIONS.len()).map(|number| workshop.run(&tests, number));
    let verdicts = runs.map_ok(|run| run.verdict).try_collect()?;
    let notes = Vec::new();
    Ok(Ok(Credit { verdicts, notes }))
}

pub fn with_stand_ins(workshop: &Workshop, solver: &str) -> Marked {
    let mut solver = Repaired::new(solver);
    let tests = loop {
        match workshop.build(&solver.with_stand_ins(&StandIns::new()))? {
            Ok(tests) => break tests,
            Err(errors) if solver.take_out(&errors) => {}
            Err(errors) => return Ok(Err(unreadable(&errors))),
        }
    };
    let first_run = |(number, function): (usize, &str)| match solver.broken.get(function) {
        Some(why) => Ok(StageRun {
            verdict: Verdict::Failed(why.clone()),
            used: Vec::new(),
        }),
        None => workshop.run(&tests, number),
    };
    let runs = (1..).zip(FUNCTIONS).map(first_run).try_collect()?;
    let mut retrial = Retrial {
        workshop,
        solver: &solver,
        runs,
        builds: BTreeMap::new(),
    };

    // The stages are retried in order. If a student's function now passes, the later stages use
    // that function and not a stand-in.
    let mut stages_by_stand_in: BTreeMap<String, Vec<usize>> = BTreeMap::new();
    for number in 1..=FUNCTIONS.len() {
        for name in retrial.try_again(number)? {
            stages_by_stand_in.entry(name).or_default().push(number);
        }
    }
    let not_run = solver
        .broken
        .values()
        .chain(solver.left_out.values())
        .cloned();
    let stood_in = stages_by_stand_in.iter().map(|(name, stages)| {
        let plural = if stages.len() == 1 { "" } else { "s" };
        format!(
            "The solved `{name}` stood in for stage{plural} {}.",
            stages.iter().join(", ")
        )
    });
    Ok(Ok(Credit {
        notes: not_run.chain(stood_in).collect(),
        verdicts: retrial.runs.into_iter().map(|run| run.verdict).collect(),
    }))
}

fn unreadable(errors: &[BuildError]) -> String {
    format!("does not compile: {}", errors[0])
}

/// Runs the failed stages again, with solved functions standing in for failing ones.
struct Retrial<'a> {
    workshop: &'a Workshop,
    solver: &'a Repaired,
    /// The latest run of each stage.
    runs: Vec<StageRun>,
    /// The build for each set of stand-ins, kept because stages often want the same set. `None` if
    /// the solver does not compile with that set.
    builds: BTreeMap<StandIns, Option<Tests>>,
}

impl Retrial<'_> {
    /// Runs a failed stage again with more stand-ins, until it passes or no suspect is left.
    /// Returns the stand-ins that the stage's last run called.
    ///
    /// A suspect is another stage's function that fails its own stage, and that this stage called.
    /// For example, a wrong `is_safe` is a suspect when the stage of `backtrack` fails.
    fn try_again(&mut self, number: usize) -> Result<Vec<String>> {
        let (index, mut stand_ins) = (number - 1, StandIns::new());
        while self.runs[index].verdict != Verdict::Passed {
            let is_suspect = |name: &&String| {
                *name != FUNCTIONS[index]
                    && self.fails(name)
                    && !self.solver.broken.contains_key(*name)
            };
            let suspects = self.runs[index].used.iter().filter(is_suspect);
            let more: StandIns = suspects.chain(&stand_ins).cloned().collect();
            if more == stand_ins {
                break;
            }
            if !self.builds.contains_key(&more) {
                let built = self.workshop.build(&self.solver.with_stand_ins(&more))?;
                self.builds.insert(more.clone(), built.ok());
            }
            let Some(tests) = &self.builds[&more] else {
                break;
            };
            self.runs[index] = self.workshop.run(tests, number)?;
            stand_ins = more;
        }
        let is_stand_in =
            |name: &&String| stand_ins.contains(*name) || self.solver.broken.contains_key(*name);
        Ok(self.runs[index]
            .used
            .iter()
            .filter(is_stand_in)
            .unique()
            .cloned()
            .collect())
    }

    fn fails(&self, function: &str) -> bool {
        let mut stages = FUNCTIONS.iter().zip(&self.runs);
        stages.any(|(own, run)| *own == function && run.verdict != Verdict::Passed)
    }
}
