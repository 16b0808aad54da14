//! The classic mistakes, by the names that the whole course gives them.

use itertools::Itertools;

/// A mistake on each line: its name, its fingerprint if it is in `is_safe`, and its sentence.
const MISTAKES: &str = include_str!("mistakes.tsv");
/// In the line of a hint that names a mistake.
pub const CLASSIC: &str = "the classic mistake";

/// The name and sentence of the mistake with this name or fingerprint.
fn find(key: &str) -> Option<(&'static str, &'static str)> {
    MISTAKES.lines().find_map(|line| {
        let (name, fingerprint, sentence) = line.split('\t').collect_tuple()?;
        (key == name || key == fingerprint).then_some((name, sentence))
    })
}

pub fn classic(fingerprint: &str) -> Option<String> {
    find(fingerprint).map(|(name, _)| named(name))
}

/// For a function that does just what this mistake does.
pub fn named(name: &str) -> String {
    format!("This is {CLASSIC} `{name}`.\n{}", sentence(name))
}

/// For evidence that other faults give too.
pub fn perhaps(name: &str) -> String {
    format!("This may be {CLASSIC} `{name}`.\n{}", sentence(name))
}

fn sentence(name: &str) -> &'static str {
    find(name).expect("a name from mistakes.tsv").1
}
