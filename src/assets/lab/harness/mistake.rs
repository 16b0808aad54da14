//! The classic mistakes, by the names that the whole course gives them.

use itertools::Itertools;

/// A mistake on each line: its name, its fingerprint if it is in `is_safe`, and its sentence.
const MISTAKES: &str = include_str!("mistakes.tsv");
const CLASSIC: &str = "the classic mistake";

/// The name and sentence of the mistake with this name or fingerprint.
fn find(key: &str) -> Option<(&'static str, &'static str)> {
    MISTAKES.lines().find_map(|line| {
        let (name, fingerprint, sentence) = line.split('\t').collect_tuple()?;
        (key == name || key == fingerprint).then_some((name, sentence))
    })
}

/// The hint for an `is_safe` with this fingerprint. The hint says "behaves like", because the tests
/// know only the function's answers, and not its code.
pub fn classic(fingerprint: &str) -> Option<String> {
    let (name, sentence) = find(fingerprint)?;
    Some(format!(
        "It behaves like {CLASSIC} `{name}`.\nThat mistake goes like this: {sentence}"
    ))
}

/// For a function that was seen to do what this mistake's sentence says.
pub fn named(name: &str) -> String {
    format!("This is {CLASSIC} `{name}`.\n{}", sentence(name))
}

/// The hint for a symptom that other faults cause too. It leaves out the mistake's sentence, which
/// might be false of this student's code.
pub fn perhaps(name: &str) -> String {
    format!("This may be {CLASSIC} `{name}`.")
}

fn sentence(name: &str) -> &'static str {
    find(name).expect("a name from mistakes.tsv").1
}
