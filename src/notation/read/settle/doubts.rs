//! Which doubtful drafts are boards. The other boards of the file decide.

use itertools::Itertools;

use crate::Notation::{ColumnsFrom0, Grid};
use crate::notation::read::forms::draft::{Doubt, Draft, Rules};
use crate::notation::read::lines::cut::Titles;
use crate::notation::read::{quoted, unreadable};
use crate::{Error, Square};

const LONE_NUMBER: &str = ", a number alone, could be a size, a count or a board; \
    put a word beside it, as in `Total: 2`, or part the columns with spaces";

pub fn settle_doubts(
    drafts: &mut Vec<Draft>,
    titles: &mut Titles,
    rules: Rules,
) -> Result<(), Error> {
    settle_sentences(drafts, rules)?;
    drop_ordinals(drafts, rules);
    if drafts.iter().all(|draft| draft.doubt.is_some()) {
        drafts.iter_mut().for_each(|draft| unpack(draft, rules));
    }
    let with = |doubt: Option<Doubt>| drafts.iter().filter(move |draft| draft.doubt == doubt);
    let [numbers, indices, empties, headings] =
        [Doubt::Number, Doubt::Index, Doubt::Empty, Doubt::Heading]
            .map(|doubt| with(Some(doubt)).count());
    let (boards, grids) = (
        with(None).count(),
        with(None).filter(|draft| draft.notation == Grid).count(),
    );
    let n = rules
        .size
        .or(with(None).next().map(|draft| draft.n))
        .unwrap_or(0);
    let (mut before, mut last_text, mut fault) = (0, "", None);
    drafts.retain_mut(|draft| {
        let values = || draft.queens.iter().map(|queen| queen.column());
        let value = values().next().unwrap_or(0);
        // Each board may be printed in two notations.
        let is_count = [boards, boards / 2].contains(&value) && (value > 1 || before > 0);
        let is_ordinal = numbers + indices >= boards.max(2) && value.wrapping_sub(before) <= 1;
        let is_repeat = std::mem::replace(&mut last_text, draft.text) == draft.text;
        let verdict: Result<bool, &str> = match draft.doubt {
            // `6 4` gives n and the count.
            None => Ok(!(draft.n == 2 && n > 2 && boards > 1 && values().eq([n, boards - 1]))),
            Some(Doubt::Speck) => Ok(boards == 0 && !titles.say_none),
            Some(Doubt::Heading) if rules.is_answer && headings < grids => {
                Err("this could be a heading or a board; give every grid a heading, or none")
            }
            Some(Doubt::Heading) => Ok(false),
            Some(Doubt::Empty) if boards == 0 => Ok(empties > 1 && rules.is_answer),
            Some(Doubt::Empty) if before == 0 && !rules.is_answer => Ok(false),
            Some(Doubt::Empty) => rules
                .size
                .map(|_| true)
                .ok_or("an empty list stands among the boards"),
            Some(Doubt::Index) => Ok(!(n > 1 && boards > 0 && is_ordinal)),
            _ if n > 1 && boards > 0 && !is_repeat && (is_count || is_ordinal || value == n) => {
                Ok(false)
            }
            _ if n > 1 && boards == 0 && rules.is_answer && draft.text == "0" => Ok(false),
            _ if value > 1 && (boards > 0 || numbers > 1 || rules.is_answer) => {
                Err(&format!("{}{LONE_NUMBER}", quoted(draft.text)))
            }
            _ => Ok(true),
        };
        fault = fault
            .take()
            .or(verdict.err().map(|cause| unreadable(draft.line, cause)));
        let keep = verdict == Ok(true);
        titles.say_none |= !keep && (draft.doubt == Some(Doubt::Empty) || draft.text == "0");
        // A lone 1 is the matrix for n = 1.
        if draft.text == "1" && draft.doubt == Some(Doubt::Number) && rules.size.is_none() {
            (draft.notation, draft.queens) = (Grid, vec![Square::new(0, 0)]);
        }
        before += usize::from(keep);
        keep
    });
    fault.map_or(Ok(()), Err)
}

/// Sentences are boards if each run of them has a queen in every row. Otherwise they are a search.
fn settle_sentences(drafts: &mut Vec<Draft>, rules: Rules) -> Result<(), Error> {
    let is_run = |draft: &Draft| matches!(draft.doubt, Some(Doubt::Sentences(_)));
    let board = drafts.iter().find(|draft| draft.doubt.is_none());
    let n = rules.size.or(board.or(drafts.first()).map(|draft| draft.n));
    let is_whole = |run: &Draft| {
        Some(run.n) == n
            && [Square::row, Square::column]
                .iter()
                .any(|axis| run.queens.iter().copied().map(axis).all_unique())
    };
    let is_search = drafts
        .iter()
        .any(|draft| draft.doubt == Some(Doubt::Sentences(true)));
    match drafts
        .iter()
        .find(|draft| is_run(draft) && !is_whole(draft))
    {
        Some(_) if is_search && board.is_some() => drafts.retain(|draft| !is_run(draft)),
        Some(run) if is_search || board.is_some() => {
            return Err(unreadable(
                run.line,
                "this could be part of a board, or steps of a search",
            ));
        }
        _ => drafts
            .iter_mut()
            .filter(|draft| is_run(draft))
            .for_each(|run| run.doubt = None),
    }
    Ok(())
}

/// Lists that are one too long, and whose first numbers count up, are the rows of a numbered table.
fn drop_ordinals(drafts: &mut Vec<Draft>, rules: Rules) {
    let is_row = |draft: &Draft| {
        draft.notation == ColumnsFrom0
            && rules
                .size
                .is_some_and(|n| n > 3 && draft.queens.len() == n + 1)
    };
    let firsts = drafts
        .iter()
        .filter(|draft| is_row(draft))
        .map(|row| row.queens[0].column())
        .collect_vec();
    if firsts.len() < 2
        || firsts[0] > 1
        || !firsts
            .iter()
            .copied()
            .eq(firsts[0]..firsts[0] + firsts.len())
    {
        return;
    }
    let is_heading = |first: &Draft| {
        Some(first.n) == rules.size
            && first
                .queens
                .iter()
                .map(|queen| queen.column().wrapping_sub(queen.row()))
                .all_equal()
    };
    drafts.drain(..usize::from(is_heading(&drafts[0])));
    for row in drafts.iter_mut().filter(|draft| is_row(draft)) {
        row.queens = row.queens[1..]
            .iter()
            .map(|queen| queen.column())
            .enumerate()
            .map(Square::from)
            .collect();
        row.n -= 1;
    }
}

/// `1302`
fn unpack(draft: &mut Draft, rules: Rules) {
    let (n, digits) = (
        draft.text.len(),
        draft.text.chars().flat_map(|c| c.to_digit(10)),
    );
    let fits = digits.clone().filter(|&digit| digit as usize <= n).count() == n;
    if (4..=10).contains(&n) && fits && rules.size.is_none_or(|size| size == n) {
        draft.queens = digits
            .map(|digit| digit as usize)
            .enumerate()
            .map(Square::from)
            .collect();
        (draft.n, draft.doubt) = (n, None);
    }
}
