//! What one stage tells `queens lab --mark`, in one line.

use itertools::Itertools;

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Ending {
    Passed,
    /// A wrong answer, a crash, or too much work.
    Failed,
    /// It reached the `todo!` on this line.
    Todo(usize),
    /// The answers are right, but come from a loop, or from repeated or needless work.
    WrongMethod,
    /// The answers are right, and a recursion may be in code that the tests cannot watch.
    Unwatched,
    /// The process ended with no word of why. The computer may be to blame.
    Vanished,
}

impl Ending {
    pub fn to_text(self) -> String {
        format!("{self:?}")
    }

    pub fn from_text(text: &str) -> Option<Self> {
        let line = text.trim_matches(|c: char| !c.is_ascii_digit()).parse();
        let all = [
            Self::Passed,
            Self::Failed,
            Self::Todo(line.unwrap_or_default()),
            Self::WrongMethod,
            Self::Unwatched,
            Self::Vanished,
        ];
        all.into_iter().find(|ending| ending.to_text() == text)
    }
}

pub struct Report {
    pub ending: Ending,
    /// The stages' functions that ran.
    pub used: Vec<String>,
    /// For a failure: the call, what came of it, and the hint.
    pub call: String,
    pub seen: String,
    pub hint: String,
}

impl Report {
    /// For a stage that has told nothing.
    pub fn untold(ending: Ending) -> Self {
        Self {
            ending,
            used: Vec::new(),
            call: "the tests".to_owned(),
            seen: "did not reach their end".to_owned(),
            hint: String::new(),
        }
    }

    pub fn to_line(&self) -> String {
        let (ending, used) = (self.ending.to_text(), self.used.join(" "));
        let fields = [&ending, &used, &self.call, &self.seen, &self.hint];
        let in_one_line = |field: &String| field.split_whitespace().join(" ");
        fields.map(in_one_line).join("\t")
    }

    pub fn from_line(line: &str) -> Option<Self> {
        let (ending, used, call, seen, hint) = line.split('\t').collect_tuple()?;
        Some(Self {
            ending: Ending::from_text(ending)?,
            used: used.split_whitespace().map(str::to_owned).collect(),
            call: call.to_owned(),
            seen: seen.to_owned(),
            hint: hint.to_owned(),
        })
    }
}
