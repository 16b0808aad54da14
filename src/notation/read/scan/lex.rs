//! Cuts the text into tokens, one at a time.

use super::atom::classify;
use super::kind::Kind;
use super::spelling::{angled_ordinal, is_digits, is_packed_list};
use super::token::Token;

/// After this many numbers with the same text between them, the lexer joins the rest of the list
/// into one token.
const LONG_LIST: usize = 1_000;
/// A number with this many digits always fits in 64 bits.
const MOST_DIGITS: usize = 18;
const LONGEST_QUERY: usize = 200;
/// A backslash and an `n`, as a debugger shows a line end inside a string. The lexer treats it as a
/// line end, but does not advance the line number.
pub const ESCAPED_LINE_END: &str = "\\n";

pub struct Lexer<'a> {
    text: &'a str,
    size: Option<usize>,
    at: usize,
    line: usize,
    x: usize,
    last_number_end: usize,
    /// The text between the last two numbers, such as `, `.
    gap: &'a str,
    /// How many numbers in a row have come after `gap`. A number such as `1302` is not counted,
    /// because it may be a whole board.
    streak: usize,
}

impl<'a> Lexer<'a> {
    pub fn new(text: &'a str, size: Option<usize>) -> Self {
        Self {
            text,
            size,
            at: 0,
            line: 1,
            x: 0,
            last_number_end: 0,
            gap: "",
            streak: 0,
        }
    }

    fn token(&self, kind: Kind, length: usize, value: usize) -> Token<'a> {
        let text = &self.text[self.at..self.at + length];
        Token {
            kind,
            text,
            value,
            line: self.line,
            x: self.x,
        }
    }

    /// Takes a single mark between spaces, such as the `Q` of `. Q . .`. This is only a short cut
    /// for speed, as most tokens of a grid are like this.
    #[inline(always)]
    fn next_cell(&mut self) -> Option<Token<'a>> {
        let [
            b' ',
            b'.' | b'*' | b'-' | b'_' | b'Q' | b'X',
            b' ' | b'\n',
            ..,
        ] = self.text.as_bytes()[self.at..]
        else {
            return None;
        };
        (self.at, self.x) = (self.at + 1, self.x + 1);
        let token = self.token(Kind::MARKS, 1, 0);
        (self.at, self.x) = (self.at + 1, self.x + 1);
        Some(token)
    }

    /// If `number` is far into a long list, extends its token over the rest of the list. A list of
    /// a million columns then needs only about a thousand tokens.
    #[inline(always)]
    fn join_long_list(&mut self, number: &mut Token<'a>) {
        let gap = &self.text[self.last_number_end..self.at];
        if gap != self.gap {
            self.streak = 0;
        } else if !is_packed_list(number.text, None) {
            self.streak += 1;
        }
        self.gap = gap;
        // A 0 or a 1 starts no such token, because a long run of bits may be a row of a grid.
        if self.streak >= LONG_LIST
            && number.value > 1
            && is_digits(number.text)
            && ["", ",", ";"].contains(&gap.trim())
        {
            number.kind = Kind::LONG;
            number.text = long_list(&self.text[self.at..], number.text.len(), gap);
            self.line += number.text.matches('\n').count();
        }
        self.last_number_end = self.at + number.text.len();
    }
}

impl<'a> Iterator for Lexer<'a> {
    type Item = Token<'a>;

    #[inline]
    fn next(&mut self) -> Option<Token<'a>> {
        if let Some(cell) = self.next_cell() {
            return Some(cell);
        }
        let rest = &self.text[self.at..];
        let (spaces, rest) = rest.split_at(rest.find(|c| !is_space(c))?);
        self.at += spaces.len();
        self.x += spaces.chars().count();
        let mut token = match punctuation(rest) {
            Some((kind, length)) => self.token(kind, length, 0),
            None => {
                let length = atom_length(rest);
                let (kind, value) = classify(&rest[..length], self.size);
                self.token(kind, length, value)
            }
        };
        if token.is(Kind::NUMBER) {
            self.join_long_list(&mut token);
        }
        self.at += token.text.len();
        self.x = token.end();
        if token.is(Kind::LINE_END) {
            self.line += usize::from(token.text != ESCAPED_LINE_END);
            self.x = 0;
        }
        Some(token)
    }
}

/// The start of `text`, for as long as it is numbers with `gap` between them. `end` is where the
/// first number ends. The last number is left out, because it may be the start of a word.
fn long_list<'a>(text: &'a str, mut end: usize, gap: &str) -> &'a str {
    while let Some(next) = text[end..].strip_prefix(gap)
        && let digits @ 1..=MOST_DIGITS = next.bytes().take_while(u8::is_ascii_digit).count()
        && next[digits..].starts_with(gap)
    {
        end += gap.len() + digits;
    }
    &text[..end]
}

fn is_space(c: char) -> bool {
    c.is_whitespace() && !matches!(c, '\n' | '\r' | '\t')
}

/// The kind and length of the token that starts `text`, unless it is an ordinary atom.
#[inline(always)]
fn punctuation(text: &str) -> Option<(Kind, usize)> {
    let first = text.chars().next()?;
    let kind = match (first, &text.as_bytes()[1..]) {
        ('\r', [b'\n', ..]) | ('\\', [b'n', ..]) => return Some((Kind::LINE_END, 2)),
        ('?', [b'-', b' ', ..]) => return Some((Kind::WORD, prolog_query_length(text)?)),
        ('-' | '=', [b'>', ..]) => return Some((Kind::COLON, 2)),
        // `No solution :(` opens no bracket.
        (':', [b'('] | [b'(', b'\r' | b'\n', ..]) => return Some((Kind::WORD, 2)),
        // `:::` is a shaded square, and `====` a frame.
        (':', [b':', ..]) | ('=', [b'=', ..]) => {
            return Some((
                Kind::MARKS,
                text.len() - text.trim_start_matches(first).len(),
            ));
        }
        ('\n' | '\r', _) => Kind::LINE_END,
        (',' | ';' | '\t', _) => Kind::SEPARATOR,
        ('|' | '│' | '┃' | '║', _) => Kind::BAR,
        (':' | '=' | '→', _) => Kind::COLON,
        ('"' | '\'' | '`' | '“' | '”' | '‘' | '’', _) => Kind::QUOTE,
        ('[' | '(' | '{', _) => Kind::OPEN,
        (']' | ')' | '}', _) => Kind::CLOSE,
        _ => return None,
    };
    Some((kind, first.len_utf8()))
}

/// The length of a Prolog query such as `?- queens([1, 2, 3, 4], Qs).` The whole query becomes one
/// word, so that the list in it is not read as a board.
fn prolog_query_length(text: &str) -> Option<usize> {
    let line = text.bytes().take_while(|byte| !b"\r\n".contains(byte));
    let length = line.take(LONGEST_QUERY).count();
    (length < LONGEST_QUERY && text[..length].ends_with(").")).then_some(length)
}

/// The length of the atom that starts `text`. An atom ends at a space or at punctuation, with three
/// exceptions. The time `10:20:30` is one atom. NumPy's `np.int64(3)` is one atom. In `<1>2`, the
/// ordinal `<1>` is an atom by itself.
fn atom_length(text: &str) -> usize {
    if let Some(ordinal) = angled_ordinal(text) {
        return ordinal.len();
    }
    let ends = |&(at, c): &(usize, char)| {
        !c.is_ascii_alphanumeric() && (is_space(c) || punctuation(&text[at..]).is_some())
    };
    let length = text
        .char_indices()
        .find(ends)
        .map_or(text.len(), |(at, _)| at);
    let rest_of_atom = match &text.as_bytes()[length..] {
        [
            b':',
            b'0'..=b'5',
            b'0'..=b'9',
            b':',
            b'0'..=b'5',
            b'0'..=b'9',
            ..,
        ] => ":20:30".len(),
        [b'(', _, b')', ..] if text.starts_with("np.int") => "(3)".len(),
        [b'(', _, _, b')', ..] if text.starts_with("np.int") => "(13)".len(),
        _ => 0,
    };
    length + rest_of_atom
}

#[cfg(test)]
mod tests {
    use itertools::Itertools;

    use super::Kind;
    use crate::notation::read::testing::tokens;

    fn cut(text: &str) -> String {
        tokens(text).iter().map(|token| token.text).join("¦")
    }

    #[test]
    fn punctuation_ends_an_atom_but_for_these() {
        assert_eq!(cut("at 10:20:30, 1:2"), "at¦10:20:30¦,¦1¦:¦2");
        assert_eq!(cut("np.int64(3) f(3)"), "np.int64(3)¦f¦(¦3¦)");
        assert_eq!(cut("?- queens([1], Qs)."), "?- queens([1], Qs).");
        assert_eq!(cut("?- Qs = 1"), "?-¦Qs¦=¦1");
        assert_eq!(cut("<1>2 <Q>."), "<1>¦2¦<Q>.");
        assert_eq!(cut("a:(1) none :("), "a¦:¦(¦1¦)¦none¦:(");
        assert_eq!(cut("|:::|0->1"), "|¦:::¦|¦0¦->¦1");
    }

    #[test]
    fn a_prolog_query_never_takes_in_the_lines_below_it() {
        for length in [1, 500] {
            let text = format!("?- {}\n0 1\nhalt(0).", "é".repeat(length));
            assert!(cut(&text).contains("¦\n¦0¦1¦\n¦"), "{length}");
        }
    }

    #[test]
    fn a_token_knows_its_line_and_place() {
        let places = tokens("♛ .\r\nQ\\nX")
            .iter()
            .map(|t| (t.line, t.x))
            .collect_vec();
        assert_eq!(places, [(1, 0), (1, 2), (1, 3), (2, 0), (2, 1), (2, 0)]);
    }

    #[test]
    fn a_long_list_is_few_tokens_but_a_long_row_of_bits_is_not() {
        let list = (0..5_000).join(" ");
        assert_eq!(tokens(&list).iter().filter(|t| t.is(Kind::LONG)).count(), 2);
        assert!(tokens(&list).len() < 1_010);
        assert_eq!(tokens(&"0 ".repeat(5_000)).len(), 5_000);
    }
}
