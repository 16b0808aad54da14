//! A token, and the questions that every rule asks of a run of them.

use super::kind::Kind;

#[derive(Clone, Copy)]
pub struct Token<'a> {
    pub kind: Kind,
    pub text: &'a str,
    /// Of a number; otherwise 0.
    pub value: usize,
    pub line: usize,
    /// In characters from the start of the line.
    pub x: usize,
}

impl<'a> Token<'a> {
    /// Whether it is of any of these kinds.
    pub fn is(&self, kinds: Kind) -> bool {
        self.kind.intersects(kinds)
    }

    /// In characters.
    pub fn length(&self) -> usize {
        match self.text.len() {
            1 => 1,
            _ => self.text.chars().count(),
        }
    }

    pub fn end(&self) -> usize {
        self.x + self.length()
    }

    /// Each character, with its place in the line.
    pub fn characters(self) -> impl Iterator<Item = (usize, &'a str)> + Clone {
        (self.x..).zip(self.text.split_inclusive(|_: char| true))
    }

    /// For a bracket or a quote that turns out to be something else.
    pub fn retype(&mut self, kind: Kind) {
        self.kind = kind;
    }

    /// For the start of `[ ]` or `' '`, which has nothing else to stand for the cell.
    pub fn make_empty_cell(&mut self) {
        self.retype(Kind::MARKS);
        self.text = ".";
    }
}

pub trait Tokens<'a> {
    fn atoms(&self) -> impl DoubleEndedIterator<Item = Token<'a>> + Clone;
    fn count(&self, kinds: Kind) -> usize;
    fn has(&self, kinds: Kind) -> bool;
    fn has_text(&self, text: &str) -> bool;
    /// Whether every atom is of these kinds.
    fn has_only(&self, kinds: Kind) -> bool;
    fn place_of(&self, kinds: Kind) -> Option<usize>;
    fn starts_as(&self, pattern: &[Kind]) -> bool;
    /// The text of the atoms, with nothing between them.
    fn joined(&self) -> String;
    fn trimmed(&self, is_padding: impl Fn(&Token<'a>) -> bool) -> &Self;
}

impl<'a> Tokens<'a> for [Token<'a>] {
    fn atoms(&self) -> impl DoubleEndedIterator<Item = Token<'a>> + Clone {
        self.iter().copied().filter(|token| token.is(Kind::ATOM))
    }

    fn count(&self, kinds: Kind) -> usize {
        self.iter().filter(|token| token.is(kinds)).count()
    }

    fn has(&self, kinds: Kind) -> bool {
        self.iter().any(|token| token.is(kinds))
    }

    fn has_text(&self, text: &str) -> bool {
        self.iter().any(|token| token.text == text)
    }

    fn has_only(&self, kinds: Kind) -> bool {
        self.atoms().all(|atom| atom.is(kinds))
    }

    fn place_of(&self, kinds: Kind) -> Option<usize> {
        self.iter().position(|token| token.is(kinds))
    }

    fn starts_as(&self, pattern: &[Kind]) -> bool {
        let mut pairs = self.iter().zip(pattern);
        self.len() >= pattern.len() && pairs.all(|(token, &kinds)| token.is(kinds))
    }

    fn joined(&self) -> String {
        self.atoms().map(|atom| atom.text).collect()
    }

    fn trimmed(&self, is_padding: impl Fn(&Token<'a>) -> bool) -> &Self {
        let start = self.iter().position(|token| !is_padding(token));
        let end = self.iter().rposition(|token| !is_padding(token));
        start
            .zip(end)
            .map_or(&[], |(start, end)| &self[start..=end])
    }
}
