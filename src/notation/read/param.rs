//! CSPLib's Essence parameter files, for problems 079 (completion) and 080 (blocked queens).

use std::iter::Peekable;
use std::vec;

use super::line::{Line, classify};
use super::{Entry, Notation, Reading, quoted, unreadable};
use crate::{Error, Square};

pub fn is_param(text: &str) -> bool {
    text.lines()
        .any(|line| line.trim_start().starts_with("letting "))
}

/// A word, a number or a bracket, with its line.
type Token<'a> = (usize, &'a str);

struct Tokens<'a> {
    rest: Peekable<vec::IntoIter<Token<'a>>>,
    line: usize,
}

pub fn read(text: &str) -> Result<Reading, Error> {
    let (mut tokens, skipped_titles) = tokenize(text);
    let first_line = tokens.line;
    let (mut n, mut queens, mut blocked) = (None, None, None);
    while tokens.rest.peek().is_some() {
        tokens.expect("letting")?;
        let name = tokens.next("a name")?;
        let line = tokens.line;
        if !tokens.skip("be") {
            tokens.expect("=")?;
        }
        let repeated = match name {
            "n" => n.replace(tokens.number()?).is_some(),
            "init" => queens.replace(tokens.pairs()?).is_some(),
            "blocks" => blocked.replace(tokens.pairs()?).is_some(),
            _ => {
                return Err(unreadable(
                    line,
                    format!(
                        "unknown parameter {}; the known ones are n, blocks and init",
                        quoted(name)
                    ),
                ));
            }
        };
        if repeated {
            return Err(unreadable(
                line,
                format!("`{name}` is set twice; give one puzzle a file"),
            ));
        }
    }
    let n = n.ok_or_else(|| unreadable(first_line, "the size is missing; add `letting n = …`"))?;
    let queens = squares(queens.unwrap_or_default(), 0, n)?;
    let blocked = squares(blocked.unwrap_or_default(), 1, n)?;
    let entries = vec![Entry::new(first_line, Notation::Param, n, queens, blocked)?];
    Ok(Reading {
        entries,
        skipped_titles,
    })
}

fn squares(pairs: Vec<[usize; 3]>, base: usize, n: usize) -> Result<Vec<Square>, Error> {
    let index = |value: usize| value.checked_sub(base).filter(|&index| index < n);
    let square = |[line, row, column]: [usize; 3]| {
        index(row)
            .zip(index(column))
            .map(Square::from)
            .ok_or_else(|| {
                unreadable(
                    line,
                    format!("[{row},{column}] is off the {n}×{n} board, counting from {base}"),
                )
            })
    };
    pairs.into_iter().map(square).collect()
}

/// The tokens, and the number of titles and comments.
fn tokenize(text: &str) -> (Tokens<'_>, usize) {
    let mut tokens: Vec<Token<'_>> = Vec::new();
    let mut titles = 0;
    for (line, text) in (1..).zip(text.lines()) {
        let code = text.split('$').next().unwrap_or(text).trim();
        let is_title = !code.starts_with("letting")
            && !code.contains(['[', ']'])
            && matches!(classify(code), Ok(Line::Title));
        if is_title || text.trim_start().starts_with('$') {
            titles += 1;
            continue;
        }
        for piece in code.split_inclusive(['[', ']', '=']) {
            let (words, mark) = piece.split_at(piece.trim_end_matches(['[', ']', '=']).len());
            let words = words
                .split(|c: char| c == ',' || c.is_whitespace())
                .chain([mark]);
            tokens.extend(
                words
                    .filter(|word| !word.is_empty())
                    .map(|word| (line, word)),
            );
        }
    }
    let line = tokens.first().map_or(1, |token| token.0);
    (
        Tokens {
            rest: tokens.into_iter().peekable(),
            line,
        },
        titles,
    )
}

impl<'a> Tokens<'a> {
    fn next(&mut self, wanted: &str) -> Result<&'a str, Error> {
        let ended = || unreadable(self.line, format!("the file ends where {wanted} should be"));
        let token;
        (self.line, token) = self.rest.next().ok_or_else(ended)?;
        Ok(token)
    }

    fn skip(&mut self, wanted: &str) -> bool {
        self.rest.next_if(|token| token.1 == wanted).is_some()
    }

    fn parse<T>(&mut self, wanted: &str, parse: impl Fn(&str) -> Option<T>) -> Result<T, Error> {
        let token = self.next(wanted)?;
        parse(token).ok_or_else(|| {
            unreadable(
                self.line,
                format!("{} stands where {wanted} should be", quoted(token)),
            )
        })
    }

    fn expect(&mut self, wanted: &str) -> Result<(), Error> {
        self.parse(&format!("`{wanted}`"), |token| {
            (token == wanted).then_some(())
        })
    }

    fn number(&mut self) -> Result<usize, Error> {
        self.parse("a whole number", |token| token.parse().ok())
    }

    /// `[[1,2], …]`, as each pair's line, row and column.
    fn pairs(&mut self) -> Result<Vec<[usize; 3]>, Error> {
        let mut pairs = Vec::new();
        self.expect("[")?;
        while !self.skip("]") {
            self.expect("[")?;
            pairs.push([self.line, self.number()?, self.number()?]);
            self.expect("]")?;
        }
        Ok(pairs)
    }
}
