//! The names that Canvas and Moodle give to what a student uploads.

/// The student and the file that an upload's name stands for.
#[derive(Debug, PartialEq)]
pub struct Upload {
    /// The part of the name that all the uploads of one student share, such as `byronada_1021`.
    pub student: String,
    /// The name that the student gave the file. It is empty for one of Moodle's folders.
    pub file: String,
}

impl Upload {
    pub fn parse(name: &str) -> Option<Self> {
        Self::from_moodle(name).or_else(|| Self::from_canvas(name))
    }

    /// Reads the name of a Moodle folder, such as `Ada Byron_3001_assignsubmission_file`. Moodle can
    /// also leave out the folders, and name each file: `Ada Byron_3001_assignsubmission_file_output.txt`.
    pub fn from_moodle(name: &str) -> Option<Self> {
        let (student, rest) = name.split_once("_assignsubmission_")?;
        let (_kind, file) = rest.split_once('_').unwrap_or((rest, ""));
        Some(Self {
            student: student.to_owned(),
            file: file.to_owned(),
        })
    }

    /// Reads a Canvas name, such as `byronada_LATE_1021_88001_output.txt`. Its parts are the student's
    /// name, perhaps `LATE`, the user's number, the attachment's number, and the file's name. With
    /// anonymous marking, `anon_Kx7Qp` or `LATE_anon_Kx7Qp` replaces the first three.
    fn from_canvas(name: &str) -> Option<Self> {
        let is_late = |part: &str| part.eq_ignore_ascii_case("late");
        let parts: Vec<&str> = name.split('_').collect();
        (1..parts.len()).find_map(|user| {
            let mut student = parts[..user].to_vec();
            student.retain(|part| !is_late(part));
            if !is_number(parts[user]) && student != ["anon"] {
                return None;
            }
            let file = match &parts[user + 1..] {
                [page @ ("text.html" | "link.html")] => (*page).to_owned(),
                [attachment, file @ ..] if is_number(attachment) && !file.is_empty() => {
                    file.join("_")
                }
                _ => return None,
            };
            student.push(parts[user]);
            let student = student.join("_");
            Some(Self { student, file })
        })
    }

    /// Canvas renames a later upload of `output.txt` to `output-1.txt`. This undoes that.
    pub fn file_before_renaming(&self) -> Option<String> {
        let (stem, after_dash) = self.file.rsplit_once('-')?;
        let (number, extension) =
            after_dash.split_at(after_dash.find('.').unwrap_or(after_dash.len()));
        is_number(number).then(|| format!("{stem}{extension}"))
    }
}

fn is_number(text: &str) -> bool {
    !text.is_empty() && text.bytes().all(|byte| byte.is_ascii_digit())
}

#[cfg(test)]
mod tests {
    use super::Upload;

    #[test]
    fn a_name_gives_the_student_and_the_file() {
        for (name, student, file) in [
            ("ada_11_501_my_output.txt", "ada_11", "my_output.txt"),
            ("ada_LATE_11_502_1_2_a.txt", "ada_11", "1_2_a.txt"),
            ("van_der_berg_12_text.html", "van_der_berg_12", "text.html"),
            ("bo_late_13_link.html", "bo_13", "link.html"),
            ("anon_Kx7Qp_503_a.zip", "anon_Kx7Qp", "a.zip"),
            ("LATE_anon_Kx7Qp_text.html", "anon_Kx7Qp", "text.html"),
            ("Ada B_31_assignsubmission_file", "Ada B_31", ""),
            ("Ada B_31_assignsubmission_onlinetext_", "Ada B_31", ""),
            ("Ada B_31_assignsubmission_file_a_b.c", "Ada B_31", "a_b.c"),
        ] {
            let upload = Upload::parse(name).unwrap();
            assert_eq!((&*upload.student, &*upload.file), (student, file));
        }
        for other in ["ada_solver.rs", "ada_11_output.txt", "a_1_2", "1_2_a.txt"] {
            assert_eq!(Upload::parse(other), None, "{other}");
        }
    }

    #[test]
    fn only_a_number_before_the_extension_is_a_later_upload() {
        let before = |file| Upload::parse(&format!("ada_1_2_{file}"))?.file_before_renaming();
        assert_eq!(before("my-output-12.txt").unwrap(), "my-output.txt");
        assert_eq!(before("output-1").unwrap(), "output");
        assert_eq!(before("output-old.txt"), None);
    }
}
