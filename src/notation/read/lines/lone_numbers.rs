//! Finds a title that may be a board with one queen, because the boards' own print statement could
//! have made it. An example is `Found [2]`, below `Found [1, 3, 0, 2]`.

use std::collections::HashMap;

use super::line::Line;
use crate::notation::read::scan::kind::Kind;
use crate::notation::read::scan::token::Token;

/// What the lines of one print statement share: the letters of their words, and how many numbers
/// those words have. `Result 3: [1, 3, 0, 2]` has the wording `("Result", 1)`.
type Wording = (String, usize);

#[derive(Default)]
pub struct LoneNumbers {
    /// How many lines with a row have each wording.
    boards: HashMap<Wording, usize>,
    /// The titles that would have each wording, if one of their numbers were a row.
    titles: HashMap<Wording, Vec<Title>>,
}

struct Title {
    line: usize,
    last_number: usize,
    has_brackets: bool,
}

impl LoneNumbers {
    pub fn note(&mut self, line: &Line) {
        let words = &line.words;
        let characters = words.iter().flat_map(|word| word.text.chars());
        let letters: String = characters.filter(|c| c.is_alphabetic()).collect();
        if letters.is_empty() || !line.squares.is_empty() {
            return;
        }
        let numbers = || words.iter().filter(|word| word.is(Kind::NUMBER));
        let count = numbers().count();
        if !line.rows.is_empty() {
            *self.boards.entry((letters, count)).or_default() += 1;
        } else if let Some(last) = numbers().next_back() {
            let is_bracket = |word: &Token| ["[", "(", "{"].contains(&word.text);
            let titles = self.titles.entry((letters, count - 1)).or_default();
            titles.push(Title {
                line: last.line,
                last_number: last.value,
                has_brackets: words.iter().any(is_bracket),
            });
        }
    }

    /// The line of the first such title. Titles that number the boards do not count. Nor does a
    /// bare number that is n or the number of boards, as in `Queens: 4` above `Queens: 1 3 0 2`.
    pub fn first(&self, n: usize, boards: usize) -> Option<usize> {
        let first_of = |(wording, &lines): (&Wording, &usize)| {
            let titles = self.titles.get(wording)?;
            // With each board in two notations, `lines` is the number that the program counted.
            let is_explained = |title: &Title| {
                !title.has_brackets && [n, boards, lines].contains(&title.last_number)
            };
            let first = titles.iter().find(|title| !is_explained(title))?;
            (!are_ordinals(titles, lines)).then_some(first.line)
        };
        self.boards.iter().filter_map(first_of).min()
    }
}

/// Whether the titles count up, with one for each of so many `boards`. The first title may be lost
/// on the line of a prompt.
fn are_ordinals(titles: &[Title], boards: usize) -> bool {
    let first = titles[0].last_number;
    let is_first_lost = titles.len() > 1 && titles.len() + 1 == boards && first <= 2;
    let starts_well = is_first_lost || (titles.len() == boards && first <= 1);
    starts_well
        && titles
            .iter()
            .zip(first..)
            .all(|(title, next)| title.last_number == next)
}

#[cfg(test)]
mod tests {
    use crate::notation::read::testing::{assert_text_rule, cut};

    #[test]
    fn a_lone_number_counts_only_in_the_words_of_the_boards() {
        let rule = |title: &str| {
            let text = format!("Found [1, 3, 0, 2]\n{title}\nFound [2, 0, 3, 1]");
            cut(&text).titles.suspects.lines(4, 2).next().is_some()
        };
        assert_text_rule(rule, "Found [2]", "Found [2] boards");
        assert_text_rule(rule, "Found 3", "Found 2");
        assert_text_rule(rule, "Found [1]", "Found [1]\nFound [2]");
    }
}
