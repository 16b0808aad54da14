//! A run, and the ways in which one piece of text is several runs, or several pieces are one.

use std::borrow::Cow;

use itertools::Itertools;

use super::chess::file_and_rank;
use super::item::{QUOTES, RULES, has_glyph, is_binary, items, number};

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Wrap {
    Bare,
    Brackets,
    ScalaList,
}

#[derive(Clone)]
pub struct Run<'a> {
    pub line: usize,
    pub text: Cow<'a, str>,
    pub wrap: Wrap,
}

impl<'a> Run<'a> {
    pub fn with_text(&self, text: impl Into<Cow<'a, str>>) -> Self {
        let (line, wrap, text) = (self.line, self.wrap, text.into());
        Self { line, text, wrap }
    }

    /// Whether the run is one item outside brackets, as in a list written downwards.
    pub fn is_lone_item(&self) -> bool {
        self.wrap == Wrap::Bare && items(&self.text).nth(1).is_none()
    }

    /// The rows of `"Q..", "..Q"`, of `Q.., ..Q` or of `0 1; 1 0`. Any other run stays whole.
    pub fn into_parts(self) -> Vec<Self> {
        let Some(parts) = quoted_parts(&self.text).or_else(|| parted_rows(&self.text)) else {
            return vec![self];
        };
        let wrap = if parts.len() > 1 {
            Wrap::Bare
        } else {
            self.wrap
        };
        let part = |text: String| Self {
            wrap,
            ..self.with_text(text)
        };
        parts.into_iter().map(part).collect()
    }
}

fn quoted_parts(text: &str) -> Option<Vec<String>> {
    if !text.trim_start().starts_with(QUOTES) {
        return None;
    }
    let pieces = text.split(QUOTES).collect_vec();
    let strings = pieces.iter().skip(1).step_by(2).map(|string| string.trim());
    let only_strings = pieces
        .iter()
        .step_by(2)
        .all(|gap| items(gap).next().is_none());
    if pieces.len().is_multiple_of(2) || !only_strings {
        None
    } else if strings.clone().any(|string| string.chars().count() > 1) {
        Some(strings.map(str::to_owned).collect())
    } else if text.contains([',', ';', '\t']) {
        None
    } else {
        // NumPy's `' ' 'Q'`, where a space can be both a cell and a separator.
        Some(vec![
            strings
                .map(|cell| if cell.is_empty() { "." } else { cell })
                .join(" "),
        ])
    }
}

fn parted_rows(text: &str) -> Option<Vec<String>> {
    let separator = ['|', ';', ',', ' ']
        .into_iter()
        .find(|&c| text.trim_matches([' ', ';', ',']).contains(c))?;
    let parts = || {
        text.split(separator)
            .map(str::trim)
            .filter(|part| !part.is_empty())
    };
    let is_row = |part: &str| match separator {
        '|' => part.contains(','),
        _ if file_and_rank(part).is_some() => false,
        _ if part.contains(RULES) || part.contains(QUOTES) || part.contains('\t') => false,
        _ => {
            let packed_binary =
                || part.len() > 2 && is_binary(part) && part.len() == parts().count();
            part.chars().count() > 1
                && (items(part).count() > 1 || has_glyph(part) || packed_binary())
        }
    };
    (parts().all(is_row) && parts().count() > 1).then(|| parts().map(str::to_owned).collect())
}

/// The lines inside one bracket: a wrapped list, unless each is a whole row or list by itself.
pub fn join_lines(lines: Vec<Run<'_>>) -> Vec<Run<'_>> {
    let [first, _, ..] = &lines[..] else {
        return lines;
    };
    let width = items(&first.text).count();
    let fits = |item: &str| number(item).map_or(item.chars().count() == 1, |value| value <= width);
    let is_whole = |run: &Run<'_>| items(&run.text).count() == width && items(&run.text).all(fits);
    if width > 1 && lines.iter().all(is_whole) {
        return lines;
    }
    let with_commas = lines.iter().any(|run| run.text.contains(','));
    let mut texts = lines.iter().map(|run| run.text.trim().trim_matches(','));
    vec![first.with_text(texts.join(if with_commas { ",\n" } else { " \n" }))]
}
