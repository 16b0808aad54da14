//! The last stage, which turns drafts into boards. It makes the decisions that need the whole file,
//! in this order:
//!
//! | Module | Decides |
//! |---|---|
//! | `sentences` | whether lines such as `row 0, column 5` are a board, or the steps of a search |
//! | `table` | whether the first number of each list is only an ordinal |
//! | `packed` | whether a number such as `1302` is a packed list |
//! | `doubts` | whether the remaining doubtful drafts, such as `92` or `[]`, are boards |
//! | `odd` | whether a mark would rest on something that may be no answer, such as the `steps` of a search |
//! | `base` | whether the numbers count from 0 or from 1 |
//! | `echoes` | whether a board only repeats the one before it, in another notation |

mod base;
mod doubts;
mod echoes;
mod odd;
mod packed;
mod sentences;
mod steps;
mod table;

use std::mem;

use super::Entry;
use super::fault::unreadable;
use super::forms::draft::Draft;
use super::lines::titles::Titles;
use super::options::Options;
use crate::{Board, Error, Square};
use base::Bases;

/// Gives the boards, and the reader's [doubt](super::Reading::doubt) about them.
pub fn settle(
    mut drafts: Vec<Draft>,
    titles: &mut Titles,
    options: Options,
) -> Result<(Vec<Entry>, Option<Error>), Error> {
    sentences::settle(&mut drafts, titles, options)?;
    table::drop_ordinals(&mut drafts, options);
    let mut suspects = packed::settle(&mut drafts, titles, options)?;
    doubts::settle(&mut drafts, titles, options)?;
    suspects.extend(odd::skipped_lines(&drafts, titles, options));
    suspects.sort_unstable();
    if options.is_answer {
        unblock(&mut drafts);
        odd::check(&drafts, &suspects, titles, options)?;
    }
    let doubt = odd::doubt(&drafts, &suspects, options);
    let bases = Bases::of(drafts.iter(), options);
    let entries = drafts.into_iter().map(|draft| entry(draft, bases, options));
    let mut entries: Vec<Entry> = entries.collect::<Result<_, _>>()?;
    echoes::drop_echoes(&mut entries, titles.has_words, options);
    Ok((entries, doubt))
}

/// Removes the blocked squares from an answer, because a solver's output has none. If no board has
/// a queen, the `#` of a row such as `. # . .` becomes the queen. The exception is a board with
/// more than 2n of them, where `#` is the background.
fn unblock(drafts: &mut [Draft]) {
    let has_queens = drafts.iter().any(|draft| !draft.queens.is_empty());
    for draft in drafts {
        let hashes = mem::take(&mut draft.blocked);
        let is_background = hashes.len() > 2 * draft.n;
        if !has_queens && !is_background {
            draft.queens = hashes;
        }
    }
}

/// Makes the board of one draft, with its rows and columns counted from 0.
fn entry(mut draft: Draft, bases: Bases, options: Options) -> Result<Entry, Error> {
    let (line, n) = (draft.line, options.size.unwrap_or(draft.n));
    let notation = match bases.of_notation(draft.notation) {
        Some(base) => base.count_from(&mut draft, options)?,
        None if draft.n == n => draft.notation,
        None => {
            let cause = format!("this board is {0}×{0}, but the size given is {n}", draft.n);
            return Err(unreadable(line, cause));
        }
    };
    let is_off = |queen: &mut Square| options.is_answer && queen.row().max(queen.column()) >= n;
    let off_board = draft.queens.extract_if(.., is_off).collect();
    let board = Board::from_squares(n, draft.queens, draft.blocked);
    let board = board.map_err(|error| unreadable(line, error))?;
    Ok(Entry {
        board,
        off_board,
        notation,
        second_notation: None,
        line,
    })
}

#[cfg(test)]
mod tests {
    use crate::notation::read::testing::{BOARDS, assert_text_rule, drafts};

    #[test]
    fn hashes_are_queens_where_nothing_else_is() {
        let has_queens = |text: &str| {
            let mut drafts = drafts(text, BOARDS).0;
            super::unblock(&mut drafts);
            !drafts[0].queens.is_empty()
        };
        assert_text_rule(has_queens, ".#\n..", ".#\n..\n\n.Q\n..");
    }
}
