//! Recognises what Java prints for an array itself: its type and its hash, such as `[I@1b6d3586`.

/// The letters for Java's primitive types, such as `I` for `int`, and the `;` that ends the name of
/// a class, as in `[Ljava.lang.String;`.
const ENDS_OF_TYPES: [char; 9] = ['B', 'C', 'D', 'F', 'I', 'J', 'S', 'Z', ';'];
const HASH_LENGTHS: std::ops::RangeInclusive<usize> = 4..=8;

/// The reason for a text that has such an array.
pub fn reason(text: &str) -> Option<String> {
    let found = |(number, line): (usize, &str)| Some((number, find(line)?.to_owned()));
    let (line, array) = (1..).zip(text.lines()).find_map(found)?;
    Some(format!(
        "line {line}: `{array}` is a Java array that was printed without Arrays.toString; \
         print Arrays.toString(array), or Arrays.deepToString(array) for an array of arrays"
    ))
}

fn find(line: &str) -> Option<&str> {
    line.match_indices('@').find_map(|(at, _)| {
        let (before, after) = (&line[..at], &line[at + 1..]);
        let is_in_name = |c: char| c.is_ascii_alphanumeric() || ".$_;".contains(c);
        let before_name = before.trim_end_matches(is_in_name);
        let name = &before[before_name.len()..];
        let is_type = name.ends_with(ENDS_OF_TYPES) && (name.len() == 1 || name.starts_with('L'));
        let start = before_name.strip_suffix('[')?.len();
        let hash = after.bytes().take_while(u8::is_ascii_hexdigit).count();
        (is_type && HASH_LENGTHS.contains(&hash)).then(|| &line[start..=at + hash])
    })
}

#[cfg(test)]
mod tests {
    use super::find;

    #[test]
    fn an_array_has_a_bracket_a_type_and_a_hash() {
        assert_eq!(find("Board 1: [[C@4a5e3b]"), Some("[C@4a5e3b"));
        let strings = "[Ljava.lang.String;@7f3a10c2";
        assert_eq!(find(strings), Some(strings));
        for other in ["[ada@face.edu]", "Board@7f3a10c2", "[B@ . .]"] {
            assert_eq!(find(other), None, "{other}");
        }
    }
}
