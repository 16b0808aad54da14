//! Text to boards. docs/notations.md has the rules as a user meets them.
//!
//! The text moves one way, through six stages: decode and `lex`, `nest`, `cut`, `recognise` and
//! `settle`. Only one block is held at a time. A `param` file has a grammar of its own.
//!
//! - An **atom** is the text between spaces and punctuation.
//! - A **group** is a bracket with no other inside.
//! - A **row** is one list, one pair or one line of a grid.
//! - A **block** is the rows between blank lines, titles or outer brackets.
//! - A **draft** is a board whose base and size are still open.

mod forms;
mod lines;
mod reading;
mod scan;
mod settle;

use std::fmt::Display;
use std::str::FromStr;

pub use reading::{Entry, Notation, Reading};

use crate::{Board, Error, Limit, Solution};
use forms::draft::{Drafts, Rules};
use forms::param;
use forms::recognise::recognise;
use lines::cut::{Cut, Titles};
use lines::row::Row;
use scan::lex;
use scan::nest::Nest;
use scan::token::Token;

impl Board {
    /// Reads every board in a file, in whatever notation it has.
    ///
    /// It takes grids, column lists, (row, column) pairs, algebraic squares, FEN and CSPLib `.param`
    /// files, with titles between the boards. `size` sets n where the notation leaves it open.
    ///
    /// ```
    /// use queens::{Board, Notation};
    ///
    /// let reading = Board::read_all("My answer\n[2, 4, 1, 3]\n[3, 1, 4, 2]", None)?;
    /// assert_eq!(reading.entries().len(), 2);
    /// assert_eq!(reading.entries()[0].notation(), Notation::ColumnsFrom1);
    /// assert_eq!(reading.skipped_titles(), 1);
    /// # Ok::<(), queens::Error>(())
    /// ```
    ///
    /// # Errors
    ///
    /// [`Error::Unreadable`] if any board is damaged or ambiguous, or has another size than `size`,
    /// or if there is neither a board nor an empty answer such as `[]`. [`Error::TooLarge`] past
    /// [`Limit::Input`] or [`Limit::Board`].
    pub fn read_all(input: impl AsRef<[u8]>, size: Option<usize>) -> Result<Reading, Error> {
        read(input.as_ref(), size, false)
    }

    /// Reads what a solver printed, right or wrong, so that it can be marked.
    ///
    /// It differs from [`read_all`](Self::read_all) in what a program's output can mean. A queen
    /// may be [off the board](Entry::off_board); `-1` or `None` in a list is a row with no queen;
    /// no square is blocked, so `#` may be the queen; and a lone `0` says that there is no solution.
    ///
    /// ```
    /// let entry = queens::Board::read_answer("[1, 4, 0, 2]", Some(4))?.into_only()?;
    /// assert_eq!(entry.board().queens().len(), 3);
    /// assert_eq!(entry.off_board(), [queens::Square::new(1, 4)]);
    /// # Ok::<(), queens::Error>(())
    /// ```
    ///
    /// # Errors
    ///
    /// As for [`read_all`](Self::read_all).
    pub fn read_answer(input: impl AsRef<[u8]>, size: Option<usize>) -> Result<Reading, Error> {
        read(input.as_ref(), size, true)
    }
}

fn read(input: &[u8], size: Option<usize>, is_answer: bool) -> Result<Reading, Error> {
    Limit::Input.check(input.len())?;
    Limit::Board.check(size.unwrap_or(0))?;
    let (rules, text) = (Rules { size, is_answer }, lex::decode(input));
    let (tokens, mut titles) = (lex::lex(&text, size), Titles::default());
    let is_statement = |line: &str| line.trim_start().starts_with("letting ");
    let drafts = if text.contains("letting ") && text.split(['\n', '\r']).any(is_statement) {
        vec![param::read(tokens, &mut titles)?]
    } else {
        read_blocks(tokens, &mut titles, rules)?
    };
    let entries = settle::settle(drafts, &mut titles, rules)?;
    let fault = match titles.error {
        Some(_) if entries.is_empty() => "has an error message, and no board",
        _ if titles.say_none || !entries.is_empty() => {
            let skipped_titles = titles.lines.len();
            return Ok(Reading {
                entries,
                skipped_titles,
            });
        }
        _ if text.trim().is_empty() => "is empty; give a grid, or a list such as 1 3 0 2",
        _ => "has no board; give a grid, or a list such as 1 3 0 2",
    };
    let line = titles.error.unwrap_or(1);
    Err(unreadable(line, format!("the input {fault}")))
}

fn read_blocks<'a>(
    mut tokens: impl Iterator<Item = Token<'a>>,
    titles: &mut Titles,
    rules: Rules,
) -> Drafts<'a> {
    let (mut nest, mut cut, mut drafts) = (Nest::default(), Cut::default(), Vec::new());
    // A stray blank line cuts a grid in two. Neither part is a board, but the whole is one.
    let mut unread: Option<(Vec<Row<'a>>, Error)> = None;
    let mut pass_on = |nest: &mut Nest<'a>| {
        nest.ready.drain(..).try_for_each(|part| cut.take(part))?;
        for block in cut.ready.drain(..) {
            if let Some((start, error)) = unread.take() {
                let whole = recognise(&[start, block].concat(), rules).ok();
                drafts.extend(whole.filter(|boards| boards.len() == 1).ok_or(error)?);
                continue;
            }
            match recognise(&block, rules) {
                Ok(boards) => drafts.extend(boards),
                Err(error) => unread = Some((block, error)),
            }
        }
        Ok(())
    };
    let read = tokens.try_for_each(|token| {
        nest.take(token)?;
        if nest.ready.is_empty() {
            Ok(())
        } else {
            pass_on(&mut nest)
        }
    });
    let read = read
        .and_then(|()| nest.finish())
        .and_then(|()| pass_on(&mut nest));
    *titles = cut.titles;
    unread.map_or(read.map(|()| drafts), |(_, error)| Err(error))
}

/// Reads exactly one board, as [`Board::read_all`] does.
impl FromStr for Board {
    type Err = Error;

    fn from_str(text: &str) -> Result<Self, Error> {
        Self::read_all(text, None)?
            .into_only()
            .map(Entry::into_board)
    }
}

/// Reads exactly one board, as [`Board::read_all`] does, and checks that it is a solution.
/// Empty text is an error, so the solution for n = 0 is `[[]]`.
impl FromStr for Solution {
    type Err = Error;

    fn from_str(text: &str) -> Result<Self, Error> {
        Self::try_from(&text.parse::<Board>()?)
    }
}

fn unreadable(line: usize, cause: impl Display) -> Error {
    let cause = cause.to_string();
    Error::Unreadable { line, cause }
}

/// A user's text for a message, cut short.
fn quoted(text: &str) -> String {
    match text.char_indices().nth(24) {
        Some((end, _)) => format!("`{}…`", text[..end].escape_debug()),
        None => format!("`{}`", text.escape_debug()),
    }
}
