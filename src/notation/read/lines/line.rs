//! Parts a line into rows and words. In doubt it refuses: a skipped board is worse.

use crate::Error;
use crate::notation::read::forms::grid::labels::are_in_order;
use crate::notation::read::lines::lead::{is_board_label, label_length, last_word, numbering};
use crate::notation::read::lines::row::{Form, Row};
use crate::notation::read::lines::words::{
    BOARD, PLACE, SEARCH, STATISTIC, could_be_board, is_content, mentions,
};
use crate::notation::read::scan::token::*;
use crate::notation::read::{forms::fen, forms::pairs, quoted, unreadable};

#[derive(Default)]
pub struct Sorted<'a> {
    pub rows: Vec<Row<'a>>,
    /// Squares among words, which are a board only if there are several alike.
    pub squares: Vec<Row<'a>>,
    pub words: Vec<Token<'a>>,
    /// `solutions = []` or `Set()`.
    pub says_none: bool,
}

/// `around` is the bracket that is open around the line.
pub fn sort<'a>(mut line: Vec<Token<'a>>, around: Option<&str>) -> Result<Sorted<'a>, Error> {
    let mut sorted = Sorted::default();
    // Nothing but cells.
    if line.len() > 3
        && line
            .iter()
            .all(|token| token.is(MARKS | ZERO | ONE | RULE) && token.text.len() == 1)
    {
        sorted.rows.push(Row::new(Form::Bare, line));
        return Ok(sorted);
    }
    // The heading of a matrix in R: `[,1] [,2]`.
    if starts(&line, &[OPEN, SEPARATOR, ONE, CLOSE]) {
        return Ok(sorted);
    }
    let find = |kinds: Kinds| line.iter().position(|token| token.is(kinds));
    let label_ends = [Some(0), find(COLON).map(|at| at + 1), find(OPEN)];
    let pairs_from = |at: Option<usize>| at.zip(pairs::find(&line[at?..]));
    if let Some((start, found)) = label_ends.into_iter().find_map(pairs_from) {
        sorted.take_words(&line[..start])?;
        sorted
            .words
            .extend(line[start..].iter().filter(|token| token.is(WORD)));
        sorted.squares = found;
        return Ok(sorted);
    }
    if around.is_none() {
        unbracket_cells(&mut line);
    }
    let (mut start, mut at) = (0, 0);
    while let Some(skipped) = line[at..].iter().position(|token| token.is(OPEN | FEN)) {
        let open = at + skipped;
        if line[open].is(FEN) {
            sorted.rows.push(Row::new(Form::Bare, [line[open]]));
            at = open + 1 + fen::fields(&line[open + 1..]);
        } else {
            let length = line[open..].iter().position(|token| token.is(CLOSE));
            at = length.map_or(line.len(), |length| open + length + 1);
            // Only the nearest words tell what a group is, and a line may have many groups.
            let before = &line[start.max(open.saturating_sub(8))..open];
            if !sorted.take_group(before, &line[open..at], line.get(at), around) {
                // A remark or an index, which is a label to what follows.
                (line[open].kinds, line[at - 1].kinds) = (WORD, COLON);
                continue;
            }
        }
        sorted.take_words(&line[start..open])?;
        start = at;
    }
    if start > 0 {
        sorted.take_words(&line[start..])?
    } else {
        sorted.take_text(line)?
    }
    Ok(sorted)
}

impl<'a> Sorted<'a> {
    /// False if the group is no board.
    fn take_group(
        &mut self,
        before: &[Token],
        group: &[Token<'a>],
        next: Option<&Token>,
        around: Option<&str>,
    ) -> bool {
        let (opener, inside) = (group[0], &group[1..group.len() - 1]);
        let name = before
            .last()
            .filter(|last| last.is(WORD) && last.end() == opener.x)
            .map_or("", |name| name.text);
        let is_kind = |kind: &&str| name.to_lowercase().contains(kind);
        let is_collection = ["list", "set", "vec", "seq", "array", "placement"]
            .iter()
            .any(is_kind);
        let label = &before[..before.len() - usize::from(is_collection)];
        let in_words = label
            .iter()
            .any(|token| token.is(WORD) || token.text.contains(char::is_alphabetic));
        let (width, is_round) = (count(inside, ATOM), opener.text == "(" && !is_collection);
        let is_label = next.is_some_and(|next| {
            next.is(COLON)
                || (width == 1 && next.is(OPEN) && (is_round || !has(inside, NUMBER)))
                || (width == 1 && next.is(ATOM | QUOTE) && next.text != ".")
        });
        let is_value =
            label.last().is_some_and(|last| last.is(COLON)) && (!is_round || is_board_label(label));
        let is_listed = inside
            .split(|token| token.text == ",")
            .all(|field| count(field, ATOM) < 2)
            && !only(inside, WORD);
        let mut row = Row::new(Form::Bracketed, inside);
        row.form = if name == "List" {
            Form::Scala
        } else {
            row.form
        };
        row.line = inside.first().unwrap_or(&opener).line;
        let stands_alone = !has(inside, WORD | COLON) && (!in_words || is_value || is_collection);
        // Two numbers in round brackets are more likely a square or a shape.
        let is_list = stands_alone || (is_listed && width > 1 + usize::from(is_round));
        let is_short_remark = width < 3 && (is_round || is_label);
        let is_smallest = !is_round
            && next.is_none()
            && name.is_empty()
            && joined(inside) == "0"
            && !mentions(label, BOARD);
        if let Some(found) = pairs::find(inside) {
            self.rows.extend(found);
        } else if width == 0 && !is_label {
            // In a list, `[]` is the board of size 0. Elsewhere it may be the whole answer.
            let in_list = around.is_some_and(|opener| opener != "{");
            row.form = if in_list { Form::Bracketed } else { Form::Bare };
            let is_board = is_board_label(label) || (!in_words && (in_list || name.is_empty()));
            self.says_none |= !is_board && (name.is_empty() || is_collection);
            self.rows.extend(is_board.then_some(row));
        } else if (is_list && !is_label) || (!is_short_remark && is_content(inside)) || is_smallest
        {
            self.rows.push(row);
        } else {
            return false;
        }
        true
    }

    /// A line with no board in brackets: a row, a label and a row, or a title.
    fn take_text(&mut self, mut text: Vec<Token<'a>>) -> Result<(), Error> {
        let Some(last_word) = last_word(&text) else {
            self.words.extend(text.drain(..numbering(&text)));
            self.rows
                .extend((!text.is_empty()).then(|| Row::new(Form::Bare, text)));
            return Ok(());
        };
        let (label, rest) = text.split_at(label_length(&text, last_word));
        let row = Row::new(Form::Bare, rest);
        let is_board = match rest {
            _ if row.is_filler => mentions(label, PLACE) && is_content(rest),
            _ if is_board_label(label) && !has(rest, WORD) => true,
            [only] if only.text.len() > 3 && only.text.starts_with('0') && only.is(NUMBER) => true,
            // `Time: 0,25` has a decimal comma, and `Row: 1 2 3 4` heads a table.
            _ if count(rest, NUMBER) < 3 && mentions(label, "time elapsed took") => false,
            _ if label.len() == 2 && mentions(label, "row rows") && are_in_order(atoms(rest)) => {
                return self.take_words(label);
            }
            _ => is_content(rest),
        };
        if is_board {
            self.rows.push(row);
            return self.take_words(label);
        }
        let says = |words: &str| mentions(&text, words);
        let is_statistic = || says(STATISTIC) || has_text(&text, "n") || has_text(&text, "N");
        if let Some(mut row) = pairs::find_one(&text).filter(|_| says(PLACE) || !is_statistic()) {
            if row.form == Form::Pair {
                row.form = Form::Sentence(says(SEARCH));
            }
            self.squares.push(row);
        }
        self.take_words(&text)
    }

    fn take_words(&mut self, text: &[Token<'a>]) -> Result<(), Error> {
        self.words.extend(atoms(text));
        let Some(first) = atoms(text)
            .next()
            .filter(|_| could_be_board(text) || pairs::are_damaged(text))
        else {
            return Ok(());
        };
        let word = quoted(atoms(text).find(|atom| atom.is(WORD)).unwrap_or(first).text);
        let advice = "give a board a line of its own, or put it in brackets or after a colon";
        Err(unreadable(
            first.line,
            format!("{word} stands among what looks like a board; {advice}"),
        ))
    }
}

/// Turns `[Q][ ][ ]` and `. [Q] .` into plain cells.
fn unbracket_cells(line: &mut Vec<Token>) {
    let Some(first) = line.iter().position(|token| token.is(OPEN)) else {
        return;
    };
    let mut groups = line[first..]
        .split(|token| token.is(OPEN))
        .skip(1)
        .map(|group| group.split(|token| token.is(CLOSE)).next().unwrap_or(group));
    let is_row = count(line, OPEN) > 1 || (count(line, MARKS) > 2 && !has(line, WORD));
    if is_row
        && !has(&line[first..], WORD | COLON)
        && groups.all(|cell| joined(cell).chars().count() < 2)
        && !line
            .windows(2)
            .any(|pair| starts(pair, &[CLOSE, SEPARATOR]) && pair[1].text != "\t")
    {
        for at in first..line.len() {
            if starts(&line[at..], &[OPEN, CLOSE]) {
                (line[at].kinds, line[at].text) = (MARKS, ".");
            }
        }
        line.retain(|token| !token.is(OPEN | CLOSE) && token.text != ",");
    }
}
