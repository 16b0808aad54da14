//! What terminals and NumPy add to a board.

use std::borrow::Cow;

/// Removes colour codes, the wrapper of `np.int64(3)`, and `dtype=int32`.
pub fn strip(text: Cow<'_, str>) -> Cow<'_, str> {
    let text = rewrite(text, "\x1b[", |rest| {
        let after = rest.trim_start_matches(|c: char| c.is_ascii_digit() || c == ';');
        Some(("", after.strip_prefix('m')?))
    });
    let text = rewrite(text, "np.int", |rest| {
        let (value, after) = rest
            .trim_start_matches(|c: char| c.is_ascii_digit())
            .strip_prefix('(')?
            .split_once(')')?;
        Some((value, after)).filter(|_| !value.contains('\n'))
    });
    rewrite(text, "dtype=", |rest| {
        let after =
            rest.trim_start_matches(|c: char| c.is_ascii_alphanumeric() || "'<".contains(c));
        Some(("", after)).filter(|_| after.starts_with(')'))
    })
}

/// At each `marker`, `split` gives what to keep and where to go on, or `None` to change nothing.
fn rewrite<'a>(
    text: Cow<'a, str>,
    marker: &str,
    split: fn(&str) -> Option<(&str, &str)>,
) -> Cow<'a, str> {
    if !text.contains(marker) {
        return text;
    }
    let mut pieces = text.split(marker);
    let mut rewritten = pieces.next().unwrap_or_default().to_owned();
    for piece in pieces {
        let (kept, after) = split(piece).unwrap_or((marker, piece));
        rewritten.extend([kept, after]);
    }
    rewritten.into()
}
