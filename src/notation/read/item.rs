//! Kinds of character, and the items that they make.

pub const QUEENS: [char; 6] = ['Q', 'q', '♛', '♕', 'X', 'x'];
pub const EMPTIES: [char; 7] = ['.', '*', '-', '_', '·', '⋅', '•'];
pub const BLOCKED: char = '#';
pub const RULES: [char; 4] = ['|', '│', '┃', '║'];
pub const QUOTES: [char; 7] = ['"', '\'', '`', '“', '”', '‘', '’'];
pub const OPENERS: [char; 3] = ['[', '(', '{'];
pub const CLOSERS: [char; 3] = [']', ')', '}'];

/// Names that languages print before a bracket. They are not the words of a title.
const CONSTRUCTORS: [&str; 13] = [
    "List",
    "Set",
    "HashSet",
    "Vector",
    "Seq",
    "Array",
    "ArraySeq",
    "ArrayBuffer",
    "ListBuffer",
    "array",
    "array1d",
    "array2d",
    "vec!",
];

pub fn is_constructor(item: &str) -> bool {
    CONSTRUCTORS.contains(&item)
}

pub fn is_bracket(c: char) -> bool {
    OPENERS.contains(&c) || CLOSERS.contains(&c)
}

fn parts_items(c: char) -> bool {
    !c.is_ascii_alphanumeric()
        && (c.is_whitespace()
            || [',', ';'].contains(&c)
            || RULES.contains(&c)
            || QUOTES.contains(&c)
            || is_bracket(c))
}

pub fn items(text: &str) -> impl DoubleEndedIterator<Item = &str> + Clone {
    text.split(parts_items).filter(|item| !item.is_empty())
}

/// Where `item`, a slice of `text`, starts in it.
pub fn offset_of(item: &str, text: &str) -> usize {
    item.as_ptr().addr() - text.as_ptr().addr()
}

pub fn is_digits(item: &str) -> bool {
    !item.is_empty() && item.bytes().all(|byte| byte.is_ascii_digit())
}

/// A whole number, also as a float prints it: `3`, `3.` or `3.0`.
pub fn number(item: &str) -> Option<usize> {
    let whole = item.strip_suffix(".0").or(item.strip_suffix('.'));
    whole.unwrap_or(item).parse().ok()
}

/// Whether the item can only belong to a grid. A sign or a decimal point does not count.
pub fn has_glyph(item: &str) -> bool {
    let numeric = item.contains(|c: char| c.is_ascii_digit()) && item.parse::<f64>().is_ok();
    !numeric && (item.contains(QUEENS) || item.contains(EMPTIES) || item.contains(BLOCKED))
}

/// Whether the text is 0s and 1s, parted or packed.
pub fn is_binary(text: &str) -> bool {
    let packed = |item: &str| item.bytes().all(|byte| matches!(byte, b'0' | b'1'));
    items(text).all(|item| number(item).is_some_and(|value| value <= 1))
        || (items(text).nth(1).is_none() && items(text).all(packed))
}
