use std::fmt;

/// [`fmt::Formatter::pad`] for text in pieces. It streams unless a width is asked for.
pub fn pad(f: &mut fmt::Formatter<'_>, text: fmt::Arguments<'_>) -> fmt::Result {
    match f.width() {
        Some(_) => f.pad(&text.to_string()),
        None => f.write_fmt(text),
    }
}
