//! One sentence that helps a student to find a bug.

pub struct Clue {
    pub sentence: String,
    /// Whether the sentence has the number of a row or of a column.
    pub names_a_place: bool,
}

impl Clue {
    pub fn general(sentence: &str) -> Self {
        Self {
            sentence: sentence.to_owned(),
            names_a_place: false,
        }
    }

    pub fn with_place(sentence: String) -> Self {
        Self {
            sentence,
            names_a_place: true,
        }
    }
}
