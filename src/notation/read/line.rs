//! Tells titles from boards, a line at a time. In doubt it refuses: a skipped board is worse.

use itertools::Itertools;

use super::chess::is_fen;
use super::item::{OPENERS, RULES, is_bracket, is_constructor, items, offset_of};
use super::{labels, looks, quoted};

pub enum Line<'a> {
    Blank,
    Title,
    /// `No solution!`
    NoBoards,
    /// A frame, or the letters of the files.
    Decoration,
    Fen(Vec<&'a str>),
    /// `Found`, `[1, 3, 0, 2]` and `in 8 steps`. The label and the remark may be empty.
    Content {
        label: &'a str,
        rest: &'a str,
        remark: &'a str,
    },
}

/// The error is the cause of a refusal.
pub fn classify(line: &str) -> Result<Line<'_>, String> {
    // Tabs may part the empty cells of a spreadsheet's row.
    if line.trim().is_empty() && line.matches('\t').count() < 2 {
        return Ok(Line::Blank);
    }
    if is_frame(line) || labels::is_file_letters(line) {
        return Ok(Line::Decoration);
    }
    if line.contains('/') && items(line).any(is_fen) {
        return Ok(Line::Fen(items(line).filter(|item| is_fen(item)).collect()));
    }
    if let Some(word) = first_word(line) {
        return among_words(line, word);
    }
    let (label, rest) = line.split_at(numbering(line).unwrap_or(0));
    if !label.is_empty() && rest.trim().is_empty() {
        return Ok(Line::Title);
    }
    Ok(Line::Content {
        label,
        rest,
        remark: "",
    })
}

/// A real word, or the name in `n = 8`.
fn first_word(line: &str) -> Option<&str> {
    if !line.contains(char::is_alphabetic) {
        return None;
    }
    let name = line.split_once(['=', ':']).map(|(name, _)| name.trim());
    let is_name = |name: &&str| {
        items(name)
            .exactly_one()
            .is_ok_and(|name| name.starts_with(char::is_alphabetic))
    };
    items(line)
        .find(|item| looks::like_word(item))
        .or(name.filter(is_name))
}

/// A board among words is in brackets, or after a colon. Otherwise the line is a title.
fn among_words<'a>(line: &'a str, word: &str) -> Result<Line<'a>, String> {
    let (start, end) = bracketed_board(line)
        .or_else(|| board_after_label(line))
        .unwrap_or((line.len(), line.len()));
    let (label, rest, remark) = (&line[..start], &line[start..end], &line[end..]);
    if looks::like_holding_board(label)
        || looks::like_holding_board(remark)
        || looks::like_damaged_list(label)
    {
        return Err(format!(
            "{} stands among what looks like a board; \
             put words on a line of their own, or before a colon",
            quoted(word)
        ));
    }
    let lower = label.to_lowercase();
    Ok(if !rest.is_empty() {
        Line::Content {
            label,
            rest,
            remark,
        }
    } else if lower.contains("no solution") || lower.contains("unsatisfiable") {
        Line::NoBoards
    } else {
        Line::Title
    })
}

/// From the first bracket that opens a board, to the last one that belongs with it.
fn bracketed_board(line: &str) -> Option<(usize, usize)> {
    let start = line.match_indices(OPENERS).find_map(|(at, opener)| {
        let constructor = items(line[..at].rsplit(is_bracket).next()?)
            .next_back()
            .filter(|name| is_constructor(name) && line[..at].ends_with(name));
        let start = constructor.map_or(at, |name| offset_of(name, line));
        let is_value = line[..start].trim_end().ends_with([':', '=']);
        let inside = line[at + 1..].split(is_bracket).next()?;
        // Scala gives the type first: `res0: Set[List[Int]] = Set(…)`.
        let is_type = constructor.is_some() && opener == "[" && !line[start..].starts_with("vec!");
        let holds_lists =
            items(inside).next().is_none() && line[at + 1 + inside.len()..].starts_with(OPENERS);
        let ends_label = line[at + 1 + inside.len()..].get(1..2) == Some(":");
        let opens_board = match opener {
            _ if is_type || ends_label => false,
            "{" if inside.contains(':') => looks::like_indexed_list(inside),
            "[" if looks::like_indexed_list(inside) => true,
            "(" => constructor.is_some() || holds_lists || looks::like_list(inside, 3),
            _ => {
                holds_lists
                    || looks::like_list(inside, 2)
                    || (is_value && !inside.contains(':') && !items(inside).any(looks::like_word))
            }
        };
        opens_board.then_some(start)
    })?;
    let mut depth: isize = 0;
    for (at, bracket) in line[start..].match_indices(is_bracket) {
        depth += if bracket.starts_with(OPENERS) { 1 } else { -1 };
        let after = line[start + at + 1..]
            .split(is_bracket)
            .take(2)
            .flat_map(items);
        if depth <= 0 && after.take(2).any(looks::like_word) {
            return Some((start, start + at + 1));
        }
    }
    Some((start, line.len()))
}

fn board_after_label(line: &str) -> Option<(usize, usize)> {
    let start = line.rfind([':', '=']).or(line.find('>'))? + 1;
    let rest = &line[start..];
    // A bracket that opened no board holds a shape or a square: `shape: (4, 4)`.
    let is_bare = !rest.trim_start().starts_with(OPENERS);
    ((is_bare && looks::like_bare_board(rest)) || looks::like_holding_board(rest))
        .then_some((start, line.len()))
}

/// A line of dashes alone is not settled here: it may be an empty row.
fn is_frame(line: &str) -> bool {
    let drawn = |c: char| "+=~".contains(c) || (('─'..='╿').contains(&c) && !RULES.contains(&c));
    line.chars()
        .all(|c| drawn(c) || c.is_whitespace() || RULES.contains(&c) || "-_:".contains(c))
        && (line.contains(drawn) || (line.contains('|') && line.contains("--")))
}

/// The length of a leading `3:`, `#3:`, `3)` or `3. `, or of a `3` before a bracket.
fn numbering(line: &str) -> Option<usize> {
    let from_digits = line.trim_start().trim_start_matches('#');
    let rest = from_digits.trim_start_matches(|c: char| c.is_ascii_digit());
    if rest.len() == from_digits.len() {
        return None;
    }
    let more_floats = |rest: &&str| {
        items(rest)
            .next()
            .is_none_or(|i| i.len() > 1 && i.ends_with('.'))
    };
    let rest = rest
        .strip_prefix([':', ')'])
        .or(rest
            .strip_prefix(". ")
            .filter(|rest| !more_floats(rest) && !rest.starts_with('.')))
        .or(Some(rest).filter(|rest| rest.trim_start().starts_with(OPENERS)))?;
    Some(line.len() - rest.len())
}
