//! Decides which numbers are packed lists, such as `1302` for `1 3 0 2`.

use itertools::Itertools;

use crate::notation::read::fault::{quoted, unreadable};
use crate::notation::read::forms::draft::{Doubt, Draft};
use crate::notation::read::lines::suspects::LabelledNumber;
use crate::notation::read::lines::titles::Titles;
use crate::notation::read::options::Options;
use crate::notation::read::scan::spelling::{digits, is_packed_list};
use crate::{Attack, Error};

/// Makes boards of the numbers that are packed lists.
///
/// Returns the suspect lines, in order. On these lines such a number follows words, as in
/// `Size?2413`, so it may or may not be a board.
pub fn settle(
    drafts: &mut Vec<Draft>,
    titles: &mut Titles,
    options: Options,
) -> Result<Vec<usize>, Error> {
    let are_packed = unpack(drafts, options);
    let Some(first) = drafts.iter().find(|draft| draft.doubt.is_none()) else {
        return Ok(Vec::new());
    };
    let n = options.size.unwrap_or(first.n);
    let labelled = titles
        .suspects
        .numbers
        .iter()
        .filter(|number| number.text.len() == n);
    if !are_packed {
        let suspects = labelled.filter(|number| may_be_wrong_board(number, drafts));
        return Ok(suspects.map(|number| number.line).collect());
    }
    // The boards are packed, so a number of the same length after words is a board too. But if all
    // the other boards are free of attacks and this one is not, it may be a plain number.
    if let Some(odd) = labelled.clone().find(|number| has_attack(&board(number)))
        && !drafts.iter().any(has_attack)
    {
        let advice = "give a board a line of its own, or part the columns with spaces";
        let cause = format!(
            "{} could be a number or a board; {advice}",
            quoted(odd.text)
        );
        return Err(unreadable(odd.line, cause));
    }
    let lines = labelled.clone().map(|number| number.line).collect_vec();
    drafts.extend(labelled.map(board));
    drafts.sort_by_key(|draft| draft.line);
    titles
        .lines
        .retain(|line| lines.binary_search(line).is_err());
    Ok(lines)
}

/// Turns numbers that stand alone into packed lists, but only if the file has no other boards.
/// Returns whether it turned any.
fn unpack(drafts: &mut [Draft], options: Options) -> bool {
    if drafts.iter().any(|draft| draft.doubt.is_none()) {
        return false;
    }
    for draft in drafts.iter_mut() {
        if let Some(Doubt::Number(text)) = draft.doubt
            && is_packed_list(text, options.size)
        {
            *draft = Draft::of_columns(draft.line, digits(text));
        }
    }
    drafts.iter().any(|draft| draft.doubt.is_none())
}

/// Whether a number after words may be a wrong board, in a file whose boards are not packed. An
/// example is `Result 5: 123450`. The number must show at least two of these signs:
///
/// - It comes after a board.
/// - Its label has the next ordinal.
/// - It has every column once.
///
/// Its queens must also attack each other. If they do not, the number is taken to repeat one of the
/// boards. A figure such as `Nodes: 1230` never counts.
fn may_be_wrong_board(number: &LabelledNumber, drafts: &[Draft]) -> bool {
    let before = drafts.partition_point(|draft| draft.line < number.line);
    let has_next_ordinal = [Some(before), Some(before + 1)].contains(&number.ordinal);
    let (columns, n) = (digits(number.text).sorted_unstable(), number.text.len());
    let has_every_column = columns.clone().eq(0..n) || columns.eq(1..=n);
    let signs = [before > 0, has_next_ordinal, has_every_column];
    signs.into_iter().filter(|&sign| sign).count() > 1
        && !number.is_statistic
        && has_attack(&board(number))
}

fn board<'a>(number: &LabelledNumber) -> Draft<'a> {
    Draft::of_columns(number.line, digits(number.text))
}

fn has_attack(draft: &Draft) -> bool {
    let mut pairs = draft.queens.iter().enumerate().flat_map(|(at, &queen)| {
        draft.queens[..at]
            .iter()
            .map(move |&earlier| (earlier, queen))
    });
    pairs.any(|(earlier, queen)| Attack::between(earlier, queen).is_some())
}

#[cfg(test)]
mod tests {
    use crate::notation::read::testing::{answer, drafts};

    /// How many boards there are and which lines are suspect, or `None` for a refusal.
    fn settled(text: &str) -> Option<(usize, Vec<usize>)> {
        let (mut drafts, mut titles) = drafts(text, answer(4));
        let suspects = super::settle(&mut drafts, &mut titles, answer(4)).ok()?;
        Some((drafts.len(), suspects))
    }

    #[test]
    fn a_number_after_words_is_a_board_among_packed_boards() {
        assert_eq!(settled("Size?2413\n3142"), Some((2, vec![1])));
        assert_eq!(settled("Size?1234\n1243"), Some((2, vec![1])));
        assert_eq!(settled("Size?1234\n3142"), None);
        assert_eq!(settled("Class of 2026\n3142"), Some((1, vec![])));
    }

    #[test]
    fn among_other_boards_it_is_at_most_suspect() {
        assert_eq!(settled("1 3 0 2\nResult 2: 1230"), Some((1, vec![2])));
        assert_eq!(settled("1 3 0 2\nResult 1: 1302"), Some((1, vec![])));
        assert_eq!(settled("1 3 0 2\nResult 2: 1130"), Some((1, vec![2])));
        assert_eq!(
            settled("Homework 1: 2024\n1 3 0 2\nTiempo 4: 1130"),
            Some((1, vec![]))
        );
        assert_eq!(settled("1 3 0 2\nNodes: 1230"), Some((1, vec![])));
    }
}
