//! Keeps a symbolic link from making a classmate's answer, or a file of the teacher's, a hand-in.

use std::collections::HashSet;
use std::path::{Path, PathBuf};
use std::ptr;

use super::layout::Layout;
use super::student::Sign;
use super::tree::SPECIAL;

const LEADS_OUT: &str = "this link leads out of the student's own hand-in, so it was not followed";
const LEADS_TO_A_ROW: &str =
    "this link leads to a file that has a row of its own, so it was not followed";

/// Why the `link` in the download `top` must not be followed. The reason never shows where the link
/// leads, because it goes to the student.
pub fn fault(
    top: &Path,
    link: &Path,
    layout: &Layout,
    wanted: &HashSet<PathBuf>,
) -> Option<String> {
    let (real_top, real) = match (top.canonicalize(), top.join(link).canonicalize()) {
        (Ok(real_top), Ok(real)) => (real_top, real),
        (Err(cause), _) | (_, Err(cause)) => {
            return Some(format!("cannot follow this link: {cause}"));
        }
    };
    let inside = real.strip_prefix(real_top).ok();
    let own = inside.zip(layout.owner(link)).filter(|&(target, student)| {
        let other = layout.owner(target);
        other.is_some_and(|other| ptr::eq(other, student))
    });
    let Some((target, student)) = own else {
        return Some(LEADS_OUT.to_owned());
    };
    // A folder with no stamp may be a whole section, with `ada/output.txt` leading to `bo/output.txt`.
    let may_be_section = !matches!(student.sign, Sign::Stamp(_));
    let leaves_its_folder = link
        .parent()
        .is_some_and(|folder| !target.starts_with(folder));
    if may_be_section && leaves_its_folder && wanted.contains(target) {
        return Some(LEADS_TO_A_ROW.to_owned());
    }
    (!real.is_file() && !real.is_dir()).then(|| SPECIAL.to_owned())
}
