//! A token, and the questions that the rules ask about a slice of tokens.

use super::kind::Kind;

#[derive(Clone, Copy)]
pub struct Token<'a> {
    pub kind: Kind,
    pub text: &'a str,
    /// The token's value if it is a number, and otherwise 0.
    pub value: usize,
    pub line: usize,
    /// Where the token starts, in characters from the start of its line.
    pub x: usize,
}

impl<'a> Token<'a> {
    /// Whether it is of any of these kinds.
    pub fn is(&self, kinds: Kind) -> bool {
        self.kind.intersects(kinds)
    }

    /// The length in characters.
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

    /// Changes the kind of a bracket or a quote that turns out to be something else. For example,
    /// the `)` of `3) 1 3 0 2` acts as a colon.
    pub fn retype(&mut self, kind: Kind) {
        self.kind = kind;
    }

    /// Turns the first token of `[ ]` or `' '` into an empty cell. The space itself is not a token,
    /// so nothing else can stand for that cell.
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
    /// The index of the first token that is of any of these kinds.
    fn place_of(&self, kinds: Kind) -> Option<usize>;
    /// Whether the first tokens have the kinds in `pattern`, in that order.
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
