//! Parts a line into rows and words. In doubt it refuses: a skipped board is worse.

use super::row::{Form, Row};
use super::token::*;
use super::words::{BOARD, PLACE, SEARCH, STATISTIC, could_be_board, is_content, mentions};
use super::{pairs, quoted, unreadable};
use crate::Error;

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
    let after_colon = line
        .iter()
        .position(|token| token.is(COLON))
        .map(|at| at + 1);
    let label_ends = [
        Some(0),
        after_colon,
        line.iter().position(|token| token.is(OPEN)),
    ];
    if let Some((start, found)) = label_ends
        .into_iter()
        .flatten()
        .find_map(|at| Some((at, pairs::find(&line[at..])?)))
    {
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
        let is_turn = |turn: &Token| turn.text == "w" || turn.text == "b";
        if line[open].is(FEN) {
            sorted.rows.push(Row::new(Form::Bare, [line[open]]));
            let fields = line[open + 1..]
                .iter()
                .take(5)
                .take_while(|field| field.is(ATOM));
            at = open
                + 1
                + line
                    .get(open + 1)
                    .filter(|turn| is_turn(turn))
                    .map_or(0, |_| fields.count());
        } else {
            at = open
                + 1
                + line[open..]
                    .iter()
                    .take_while(|token| !token.is(CLOSE))
                    .count();
            if !sorted.take_group(
                &line[start.max(open.saturating_sub(8))..open],
                &line[open..at],
                line.get(at),
                around,
            ) {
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
            next.is(COLON) || (width == 1 && next.is(ATOM | QUOTE) && next.text != ".")
        });
        let is_value = label.last().is_some_and(|last| last.is(COLON)) && !is_round;
        let is_listed = inside
            .split(|token| token.text == ",")
            .all(|field| count(field, ATOM) < 2)
            && !only(inside, WORD);
        let mut row = Row::new(
            if name == "List" {
                Form::Scala
            } else {
                Form::Bracketed
            },
            inside,
        );
        row.line = inside.first().unwrap_or(&opener).line;
        if let Some(found) = pairs::find(inside) {
            self.rows.extend(found);
        } else if width == 0 && !is_label {
            // In a list, `[]` is the board of size 0. Elsewhere it may be the whole answer.
            let in_list = around.is_some_and(|opener| opener != "{");
            row.form = if in_list { Form::Bracketed } else { Form::Bare };
            let is_board = if in_words {
                is_board_label(label)
            } else {
                in_list || name.is_empty()
            };
            self.says_none |= !is_board && (name.is_empty() || is_collection);
            self.rows.extend(is_board.then_some(row));
        } else if (!is_label
            && !has(inside, WORD | COLON)
            && (!in_words || is_value || is_collection))
            || (!is_label && is_listed && width > 1 + usize::from(is_round))
            || ((width > 2 || !(is_round || is_label)) && is_content(inside))
            || (!is_round
                && next.is_none()
                && name.is_empty()
                && joined(inside) == "0"
                && !mentions(label, BOARD))
        {
            // `(1)` may only number the next board.
            if is_round && width == 1 && around.is_none() {
                row.form = Form::Bare;
            }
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
        let ends_label = |&at: &usize| text[at].is(COLON) || text[at].text.ends_with('>');
        let colon = (last_word..text.len())
            .find(ends_label)
            .or((0..last_word).rfind(ends_label));
        let start = colon.map_or(text.len(), |colon| colon + 1);
        let is_numbered = starts(&text[start..], &[NUMBER, COLON]);
        let (label, rest) = text.split_at(start + 2 * usize::from(is_numbered));
        let is_packed = matches!(rest, [only] if only.text.len() > 3 && !only.is(WORD) && only.text.starts_with(is_digit) && (is_board_label(label) || only.text.starts_with('0')));
        let row = Row::new(Form::Bare, rest);
        if is_packed || (is_content(rest) && (!row.is_filler() || mentions(label, PLACE))) {
            self.rows.push(row);
            return self.take_words(label);
        }
        let says = |words: &str| mentions(&text, words);
        let is_statistic = || says(STATISTIC) || has_text(&text, "n") || has_text(&text, "N");
        let is_board = |_: &Row| !says(SEARCH) && (says(PLACE) || !is_statistic());
        self.squares.extend(pairs::find_one(&text).filter(is_board));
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

/// The place of the last real word, of a name as in `n = 8`, or of a lone `None`, `#1` or `8 x 8`.
fn last_word(text: &[Token]) -> Option<usize> {
    let are_cells = !has(text, NUMBER)
        && (count(text, COLON) > 1
            || text
                .iter()
                .any(|token| token.text.starts_with(['=', ':']) && token.is(MARKS)));
    let names: [&[Kinds]; 3] = [
        &[ATOM, COLON],
        &[ATOM, NUMBER, COLON],
        &[QUOTE, ATOM, QUOTE, COLON],
    ];
    let is_name = names.iter().any(|name| starts(text, name));
    let is_value = text.len() == 1 && (has(text, UNSET) || is_one_of(text[0].text, "true false"));
    let is_named = joined(&text[..text.len().min(2)]).starts_with(char::is_alphabetic);
    let is_ordinal = text.len() == 1
        && has(text, MARKS)
        && text[0]
            .text
            .strip_prefix(['#', 'Q'])
            .is_some_and(|digits| is_digits(digits) && !digits.starts_with('0'));
    let is_size =
        text.len() == 3 && text[0].is(SMALL) && text[0].text == text[2].text && text[1].is(MARKS);
    let is_first = is_ordinal || is_size || is_named && (is_value || (is_name && !are_cells));
    text.iter()
        .rposition(|token| token.is(WORD))
        .or(is_first.then_some(0))
}

/// The length of a leading `3:`, `#3:` or `3.`, of a comment's `//`, or of a bullet before a list.
fn numbering(text: &[Token]) -> usize {
    let (first, rest) = (text[0].text, &text[1..]);
    let is_ordinal = |text: &str| is_digits(text.trim_start_matches('#'));
    let is_list =
        || count(rest, ATOM) > 2 && only(rest, NUMBER | SQUARE) && has(rest, SMALL | SQUARE);
    let is_pair =
        text.len() == 3 && starts(text, &[NUMBER, COLON, NUMBER]) && rest[1].text.len() < 4;
    match first {
        _ if starts(rest, &[COLON]) && is_ordinal(first) && !is_pair => 2,
        "//" | "///" => 1 + usize::from(starts(rest, &[RULE]) && rest[0].x == text[0].end()),
        "#" | "%" | ">" | "-" | "--" | "*" | "•" => usize::from(is_list()),
        _ => {
            let is_cell = |next: &Token| {
                !next.is(ATOM) || next.text.starts_with('.') || next.text.ends_with('.')
            };
            usize::from(
                first.strip_suffix('.').is_some_and(is_ordinal)
                    && rest.first().is_some_and(|next| !is_cell(next)),
            )
        }
    }
}

/// `Board 3:`, as against `Solutions:` or `n = 3:`.
fn is_board_label(label: &[Token]) -> bool {
    let mut last = atoms(label).rev();
    last.next()
        .is_some_and(|ordinal| ordinal.text.ends_with(is_digit))
        && last.next().is_some_and(|word| mentions(&[word], BOARD))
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
