//! The reader, which turns text into boards. docs/notations.md has its rules as a user meets them.
//!
//! # The four stages
//!
//! | Stage | Takes | Gives | Start reading at |
//! |---|---|---|---|
//! | `scan` | bytes | lines of tokens | `decode`, `Lexer`, `Nest` |
//! | `lines` | lines of tokens | blocks of rows | `line::classify`, `Cut` |
//! | `forms` | blocks | drafts | `recognise` |
//! | `settle` | drafts | boards | `settle` |
//!
//! Take the text `Solution 1: 2 4 1 3`. `scan` cuts it into seven tokens. `lines` finds the label
//! `Solution 1:` and the row `2 4 1 3`. `forms` sees that this row is a column list, and makes a
//! draft of it. `settle` sees that the file counts from 1, and makes the board.
//!
//! A stage calls only the stages before it. Each block goes on to `forms` as soon as it ends, so
//! the reader need not hold the tokens of all blocks. There are four exceptions to this straight
//! path:
//!
//! - `lines::crash` and `lines::prompt` edit the plain text, before `scan` cuts it into tokens.
//! - A bracket or a quote can turn out to be something else, as the `)` of `3) 1 3 0 2` does.
//!   `Token::retype` then gives the token another kind.
//! - If `forms` cannot read a block, it joins the block to the next one and tries once more.
//! - A `.param` file has a grammar of its own, so it goes from `scan` straight to `forms`.
//!
//! Beside the stages, `runaway` stops an endless input, and `thresholds` names the lengths that the
//! rules share. `fault` and `explain` help to word the error messages.
//!
//! # Glossary
//!
//! The pieces of a text, from small to large:
//!
//! - A **token** is an atom, a piece of punctuation or a line end. Spaces are not tokens.
//! - An **atom** is the text between spaces and punctuation. `Total: 92` has the atoms `Total` and
//!   `92`.
//! - A **cell** is the text for one square of a grid. Its **mark** is what it shows, such as `Q` or
//!   `.`.
//! - A **group** is a pair of brackets with no other brackets inside, such as `[1, 3]`. The
//!   brackets around groups, as in `[[1, 3], [2, 0]]`, are **outer brackets**.
//! - A **row** is one list, one pair or one line of a grid. So `1 3 0 2` is one row, though it
//!   describes a whole board. The **width** of a row is its number of atoms.
//! - A **block** is the rows between blank lines, titles or outer brackets.
//! - A **draft** is a board as it was written, before its base and its size are known.
//! - The **base** is the number of the first row or column. It is 0 in `1 3 0 2`, and 1 in
//!   `2 4 1 3`.
//!
//! What stands around the boards:
//!
//! - A **title** is a line with words and no row, such as `Homework 3`.
//! - A **label** is the words before a row on the same line, such as `Solution 1:`.
//! - An **ordinal** is a number that counts the boards, such as the `3.` of `3. 1 3 0 2`.
//! - A **heading** is a line that names the columns of a grid or a table, such as `a b c d`.
//! - A **filler** is a row of one repeated sign, such as `- - - -`. It is either an empty row of a
//!   grid, or a line between two boards.
//!
//! Other words:
//!
//! - **Packed** means written with nothing between the parts. `.Q..` is a packed row, and `1302` is
//!   a packed list.
//! - **Bits** are 0s and 1s. A **matrix** is a grid of bits.
//! - A **slip** is a typing mistake, such as the letter `O` in `1 3 O 2`.
//! - As in chess, a **rank** is a row of the board, and a **file** of a board is a column.
//! - An **answer** is what a program printed, when it is read for marking. See
//!   [`Board::read_answer`].
//! - To **skip** a line is to read on without it. To **refuse** a text is to return
//!   [`Error::Unreadable`]. In doubt the reader refuses, because a skipped board can make a wrong
//!   answer pass.
//! - A **rule** is one judgement, written as a small function. Its comment quotes a line that it is
//!   for. A test runs the rule on that line, and on a **near miss**: a similar line that must not
//!   match.
//!
//! In the examples of these comments, `⏎` stands for a line break.

mod explain;
mod fault;
mod forms;
mod lines;
mod options;
mod reading;
mod runaway;
mod scan;
mod settle;
#[cfg(test)]
mod testing;
mod thresholds;

use std::str::FromStr;

pub use reading::{Entry, Notation, Reading};

use crate::{Board, Error, Limit, Solution};
use explain::{blame_encoding, check_says_none, skipped_last_line, skipped_samples};
use forms::draft::Draft;
use forms::{Drafter, param};
use lines::cut::Cut;
use lines::titles::Titles;
use lines::{crash, prompt};
use options::Options;
use runaway::{Spent, TALLEST_BLOCK};
use scan::decode::decode;
use scan::lex::Lexer;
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
        read(
            input.as_ref(),
            Options {
                size,
                is_answer: false,
                stops_runaway: false,
            },
        )
    }

    /// Reads what a solver printed, right or wrong, so that it can be marked.
    ///
    /// It differs from [`read_all`](Self::read_all) in these ways:
    ///
    /// - A queen may be [off the board](Entry::off_board).
    /// - `-1` or `None` in a list is a row with no queen.
    /// - No square is blocked, so `#` may be the queen.
    /// - A lone `0` says that there is no solution.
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
    /// As for [`read_all`](Self::read_all). Also [`Error::Unreadable`] if the text has every solution,
    /// and nothing else but things that may be no answer, such as `[4]` or an unfinished board.
    pub fn read_answer(input: impl AsRef<[u8]>, size: Option<usize>) -> Result<Reading, Error> {
        read(
            input.as_ref(),
            Options {
                size,
                is_answer: true,
                stops_runaway: false,
            },
        )
    }

    /// Reads a solver's list of all solutions, for any n up to 14.
    ///
    /// It reads as [`read_answer`](Self::read_answer) does. It also limits time and memory, because
    /// the solver may have printed in an endless loop.
    ///
    /// ```
    /// let reading = queens::Board::read_whole_answer("1 3 0 2\n2 0 3 1", Some(4))?;
    /// assert_eq!(reading.entries().len(), 2);
    /// # Ok::<(), queens::Error>(())
    /// ```
    ///
    /// # Errors
    ///
    /// As for [`read_answer`](Self::read_answer). Also [`Error::TooLarge`] past
    /// [`Limit::WholeAnswer`]. Also [`Error::Unreadable`] past any of these limits:
    ///
    /// - 4,000,000 boards
    /// - 32,000,000 queens
    /// - 12,000,000 lines
    /// - 12,000,000 characters without the end of a board
    /// - 32 MB of one text repeated
    pub fn read_whole_answer(
        input: impl AsRef<[u8]>,
        size: Option<usize>,
    ) -> Result<Reading, Error> {
        Limit::WholeAnswer.check(input.as_ref().len())?;
        read(
            input.as_ref(),
            Options {
                size,
                is_answer: true,
                stops_runaway: true,
            },
        )
    }
}

/// Runs all the stages. If the text has a crash report, and reading fails or finds no board, the
/// crash is the error. If reading gives boards, the crash is only noted in the `Reading`.
fn read(input: &[u8], options: Options) -> Result<Reading, Error> {
    Limit::Input.check(input.len())?;
    Limit::Board.check(options.size.unwrap_or(0))?;
    if options.stops_runaway {
        runaway::check_bytes(input)?;
    }
    let text = decode(input);
    if param::is_param(&text) {
        return into_reading(
            param::read(Lexer::new(&text, options.size), options),
            &text,
            options,
        );
    }
    let (printed, crash) = crash::take_out(&text);
    let printed = prompt::end_line(printed);
    let drafted = read_blocks(Lexer::new(&printed, options.size), options);
    match (into_reading(drafted, &text, options), crash) {
        (Ok(reading), Some(crash)) if reading.entries.is_empty() => Err(crash),
        (Ok(reading), crash) => Ok(Reading { crash, ..reading }),
        (Err(error), crash) => Err(crash.unwrap_or(error)),
    }
}

/// Settles the drafts into boards, and adds what was skipped. Messages quote `original`, which is
/// the text before `crash` and `prompt` changed it.
fn into_reading(
    drafted: Result<(Vec<Draft>, Titles), Error>,
    original: &str,
    options: Options,
) -> Result<Reading, Error> {
    let explain = |error: Error| blame_encoding(original, error);
    let (drafts, mut titles) = drafted.map_err(explain)?;
    let (entries, doubt) = settle::settle(drafts, &mut titles, options).map_err(explain)?;
    if entries.is_empty() {
        check_says_none(original, &titles, options.size)?;
    }
    Ok(Reading {
        skipped_last_line: skipped_last_line(original, &titles, &entries),
        entries,
        skipped_titles: titles.lines.len(),
        skipped_samples: skipped_samples(original, &titles),
        crash: None,
        doubt,
    })
}

/// Runs the first three stages. Each token goes to `Nest`, each finished line to `Cut`, and each
/// finished block to `Drafter`.
fn read_blocks<'a>(
    mut tokens: impl Iterator<Item = Token<'a>>,
    options: Options,
) -> Result<(Vec<Draft<'a>>, Titles<'a>), Error> {
    let tallest = if options.stops_runaway {
        TALLEST_BLOCK
    } else {
        usize::MAX
    };
    let (mut nest, mut cut, mut drafter) =
        (Nest::default(), Cut::new(tallest), Drafter::new(options));
    let mut spent = Spent::new(options);
    let mut pass_on = |nest: &mut Nest<'a>, spent: &mut Spent| {
        nest.ready.drain(..).try_for_each(|part| cut.take(part))?;
        cut.ready
            .drain(..)
            .try_for_each(|block| drafter.take(block))?;
        spent.on_drafts(drafter.drafts())
    };
    let read = tokens.try_for_each(|token| {
        spent.on_token(&token)?;
        nest.take(token)?;
        if nest.ready.is_empty() {
            Ok(())
        } else {
            pass_on(&mut nest, &mut spent)
        }
    });
    let read = read
        .and_then(|()| nest.finish())
        .and_then(|()| pass_on(&mut nest, &mut spent));
    // A block that failed may still be waiting for its second try. That block comes earlier in the
    // text than any error in `read`, so its error is the one to report.
    let drafts = drafter.finish()?;
    read.map(|()| (drafts, cut.titles))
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
