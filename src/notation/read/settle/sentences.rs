//! Decides about runs of sentences that each name a square, such as `row 0, column 1`. A run may be
//! the queens of a board, or the steps of a search.

use crate::Error;
use crate::notation::read::fault::unreadable;
use crate::notation::read::forms::draft::{Doubt, Draft};
use crate::notation::read::forms::pairs::have_a_lane_each;
use crate::notation::read::lines::titles::Titles;
use crate::notation::read::options::Options;

/// If every run is a whole board, the runs are boards. If some run is not, two signs decide: a word
/// of searching such as `trying`, and a board in another notation.
///
/// - With both signs, all the runs are steps of a search, and are skipped.
/// - With only one sign, the text is refused.
/// - With neither sign, the runs are boards.
pub fn settle(drafts: &mut Vec<Draft>, titles: &mut Titles, options: Options) -> Result<(), Error> {
    let board = drafts.iter().find(|draft| draft.doubt.is_none());
    let n = options
        .size
        .or(board.or(drafts.first()).map(|draft| draft.n));
    let broken = drafts
        .iter()
        .find(|draft| is_sentences(draft) && !is_whole(draft, n));
    match (broken, drafts.iter().any(is_search), board.is_some()) {
        (Some(_), true, true) => {
            let steps = drafts.extract_if(.., |draft| is_sentences(draft));
            titles.set_aside.extend(steps.map(|run| run.line));
        }
        (Some(run), true, false) | (Some(run), false, true) => {
            let cause = "this could be part of a board, or steps of a search";
            return Err(unreadable(run.line, cause));
        }
        _ => {
            for run in drafts.iter_mut().filter(|draft| is_sentences(draft)) {
                run.doubt = None;
            }
        }
    }
    Ok(())
}

fn is_sentences(draft: &Draft) -> bool {
    matches!(draft.doubt, Some(Doubt::Sentences { .. }))
}

/// Whether the run starts as the steps of a search do, such as `Trying row 1, column 2`.
fn is_search(draft: &Draft) -> bool {
    draft.doubt == Some(Doubt::Sentences { is_search: true })
}

/// Whether the run is a whole board, such as `row 0, column 1` and so on to the last row. It must
/// have n squares, all in different rows or all in different columns.
fn is_whole(run: &Draft, n: Option<usize>) -> bool {
    Some(run.n) == n && have_a_lane_each(&run.queens)
}

#[cfg(test)]
mod tests {
    use crate::notation::read::testing::{answer, drafts};

    fn boards(text: &str) -> Option<usize> {
        let (mut drafts, mut titles) = drafts(text, answer(3));
        super::settle(&mut drafts, &mut titles, answer(3))
            .ok()
            .map(|()| drafts.len())
    }

    #[test]
    fn steps_are_skipped_only_if_their_verbs_and_a_board_say_so() {
        assert_eq!(
            boards("Trying row 0, column 1\nTrying row 1, column 2\n0 2 1"),
            Some(1)
        );
        assert_eq!(
            boards("Trying row 0, column 1\nTrying row 1, column 2"),
            None
        );
        assert_eq!(boards("row 0, column 1\nrow 1, column 2\n0 2 1"), None);
        assert_eq!(
            boards("Put row 0, column 1\nPut row 1, column 2\nPut row 2, column 0\n0 2 1"),
            Some(2)
        );
    }
}
