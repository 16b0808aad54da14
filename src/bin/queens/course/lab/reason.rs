//! The sheet's `reason`, which a teacher sends to the student as it is.

use itertools::{Itertools, chain};

use super::plan::{FUNCTIONS, LAST_REQUIRED};
use super::repair::Repaired;
use super::report::{Ending, Report};
use super::stand_ins::StandIns;

/// The last run of a stage.
pub struct Stage {
    pub report: Report,
    /// The solved functions that it called.
    pub stand_ins: StandIns,
}

impl Stage {
    pub fn has_passed(&self) -> bool {
        self.report.ending == Ending::Passed
    }
}

/// Why no mark can be given, if a stage may have a recursion that the tests cannot see.
pub fn for_unwatched(stages: &[Stage]) -> Option<String> {
    let mut stages = (1..).zip(stages);
    let (number, stage) = stages.find(|(_, stage)| stage.report.ending == Ending::Unwatched)?;
    let Report { call, seen, .. } = &stage.report;
    Some(format!(
        "not marked: in stage {number}, {call} {seen}. Read the file to mark it."
    ))
}

/// Why each stage was lost, what else was left out, and which stages a stand-in earned.
pub fn for_stages(stages: &[Stage], solver: &Repaired) -> String {
    let lost = (1..=stages.len()).filter_map(|number| {
        let why = why_lost(number, stages, solver)?;
        Some(format!("Stage {number}: {why}"))
    });
    let lost = lost.collect_vec();
    let left_out = solver.left_out.iter().sorted_by_key(|it| it.lines.start());
    // A lost import comes first, as it may be the cause of the errors in the functions.
    let (imports, others): (Vec<_>, Vec<_>) = left_out.partition(|it| it.is_import);
    let imports = imports.iter().map(ToString::to_string).unique();
    let others = others.iter().map(ToString::to_string);
    let repairs = others.chain(solver.missing.values().cloned());
    let is_news = |repair: &String| !lost.iter().any(|why| why.contains(repair));
    let news = repairs.unique().filter(is_news).collect_vec();
    chain!(imports, lost, news, stand_ins(stages)).join(" ")
}

fn why_lost(number: usize, stages: &[Stage], solver: &Repaired) -> Option<String> {
    let (function, stage) = (FUNCTIONS[number - 1], &stages[number - 1]);
    if stage.has_passed() {
        return None;
    }
    if let Some(why) = solver.missing.get(function) {
        return Some(why.clone());
    }
    let Report {
        ending,
        used,
        call,
        seen,
        hint,
    } = &stage.report;
    if let Ending::Todo(line) = ending {
        let mut latest_first = solver.left_out.iter().rev();
        if let Some(left_out) = latest_first.find(|it| it.lines.start() == line) {
            return Some(format!(
                "{call} needs code that does not compile. {left_out}"
            ));
        }
        let is_unstarted = used.iter().all(|name| name == function);
        if number > LAST_REQUIRED && is_unstarted {
            return None;
        }
    }
    let advice = match earlier_cause(number, stages) {
        // Its own hint would send the student to a function that may be right.
        Some(earlier) => format!(
            "This may come of the fault in `{}`, so mend stage {earlier} first.",
            FUNCTIONS[earlier - 1]
        ),
        None => hint.clone(),
    };
    let why = format!("{call} {}. {advice}", seen.trim_end_matches('.'));
    Some(why.trim_end().to_owned())
}

/// The first stage whose function gives wrong answers, and was called by this later one.
fn earlier_cause(number: usize, stages: &[Stage]) -> Option<usize> {
    let has_wrong_answers =
        |stage: &Stage| !matches!(stage.report.ending, Ending::Passed | Ending::WrongMethod);
    let stage = Some(&stages[number - 1]).filter(|stage| has_wrong_answers(stage))?;
    (1..number).find(|earlier| {
        let function = FUNCTIONS[earlier - 1];
        has_wrong_answers(&stages[earlier - 1])
            && stage.report.used.iter().any(|name| name == function)
            && !stage.stand_ins.contains(function)
    })
}

fn stand_ins(stages: &[Stage]) -> impl Iterator<Item = String> {
    let passed = (1..).zip(stages).filter(|(_, stage)| stage.has_passed());
    let uses = passed.flat_map(|(number, it)| it.stand_ins.iter().map(move |name| (name, number)));
    let by_name = uses.into_group_map().into_iter().sorted();
    by_name.map(|(name, numbers): (&String, Vec<usize>)| {
        let plural = if numbers.len() == 1 { "" } else { "s" };
        let numbers = numbers.iter().join(", ");
        format!("The solved `{name}` stood in for stage{plural} {numbers}.")
    })
}
