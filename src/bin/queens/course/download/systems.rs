//! The names that course systems give to what a student uploads.

/// Whose file or folder a name says that it is.
#[derive(Clone)]
pub struct Stamp {
    pub system: &'static System,
    /// The student's name, such as `byronada`.
    pub student: String,
    /// The system's key for the student, such as `1021`.
    pub id: String,
    /// The name that the student gave the file. It is empty for a receipt, and for a folder that
    /// the system made.
    pub file: String,
}

pub struct System {
    pub name: &'static str,
    /// Whether other names fit the pattern by chance, as `scan_2026_01_15.pdf` fits Canvas's.
    pub is_loose: bool,
    /// The name of a file that the system adds beside the hand-ins.
    pub index: Option<&'static str>,
    /// Gives the student, the id and the file.
    read: fn(&str) -> Option<[String; 3]>,
}

/// The first system whose pattern fits a name is taken, so the loosest is last.
static SYSTEMS: [System; 4] = [
    System {
        name: "Moodle",
        is_loose: false,
        index: None,
        read: moodle,
    },
    System {
        name: BLACKBOARD,
        is_loose: false,
        index: None,
        read: blackboard,
    },
    System {
        name: "Brightspace",
        is_loose: false,
        index: Some("index.html"),
        read: brightspace,
    },
    System {
        name: CANVAS,
        is_loose: true,
        index: None,
        read: canvas,
    },
];
const BLACKBOARD: &str = "Blackboard";
const CANVAS: &str = "Canvas";

impl Stamp {
    /// A Blackboard student still has the assignment's name in front. See [`drop_assignment`].
    pub fn read(name: &str) -> Option<Self> {
        SYSTEMS.iter().find_map(|system| {
            let [student, id, file] = (system.read)(name)?;
            Some(Self {
                system,
                student,
                id,
                file,
            })
        })
    }

    /// Like [`Stamp::read`], but only for a pattern that no name fits by chance.
    pub fn read_sure(name: &str) -> Option<Self> {
        Self::read(name).filter(|stamp| !stamp.system.is_loose)
    }

    /// Whether a file with this stamp is the note that Blackboard writes about an attempt.
    pub fn is_receipt(&self) -> bool {
        self.system.name == BLACKBOARD && self.file.is_empty()
    }

    /// Canvas renames later uploads of `output.txt` to `output-1.txt` and so on, and from the ninth
    /// to `output-<UUID>.txt`. This undoes that. The source is `make_unique_filename`, in Canvas's
    /// `attachment.rb`.
    pub fn file_before_renaming(&self) -> Option<String> {
        const UUID: &str = "xxxxxxxx-xxxx-xxxx-xxxx-xxxxxxxxxxxx";
        if self.system.name != CANVAS {
            return None;
        }
        self.file.match_indices('-').find_map(|(dash, _)| {
            let (stem, rest) = (&self.file[..dash], &self.file[dash + 1..]);
            let (addition, extension) = rest.split_at(rest.find('.').unwrap_or(rest.len()));
            (is_number(addition) || has_shape(addition, UUID)).then(|| format!("{stem}{extension}"))
        })
    }
}

/// Removes the assignment's name from each Blackboard student. Both it and the user's name may hold
/// a `_`, so the assignment is the leading parts that all the names share: the `HW_1` of `HW_1_ada`
/// and `HW_1_van_berg`.
pub fn drop_assignment<'a>(stamps: impl Iterator<Item = &'a mut Stamp>) {
    let mut stamps: Vec<_> = stamps
        .filter(|stamp| stamp.system.name == BLACKBOARD)
        .collect();
    let Some(first) = stamps.first().map(|stamp| &stamp.id) else {
        return;
    };
    let is_shared = |&end: &usize| {
        let mut ids = stamps.iter().map(|stamp| &stamp.id);
        ids.all(|id| id.len() > end && id.starts_with(&first[..end]))
    };
    let mut ends = first.rmatch_indices('_').map(|(at, _)| at + 1);
    let length = ends.find(is_shared).unwrap_or(0);
    for stamp in &mut stamps {
        stamp.id.drain(..length);
        stamp.student.clone_from(&stamp.id);
    }
}

/// `Ada Byron_3001_assignsubmission_file` is a folder. Moodle can also leave out the folders, and
/// name each file: `Ada Byron_3001_assignsubmission_file_output.txt`.
fn moodle(name: &str) -> Option<[String; 3]> {
    let (who, rest) = name.split_once("_assignsubmission_")?;
    let (student, id) = who.rsplit_once('_').unwrap_or((who, ""));
    let (_kind, file) = rest.split_once('_').unwrap_or((rest, ""));
    Some([student, id, file].map(String::from))
}

/// `Queens_abyron_attempt_2026-09-24-21-26-05_output.txt`. The receipt of that attempt is
/// `Queens_abyron_attempt_2026-09-24-21-26-05.txt`.
fn blackboard(name: &str) -> Option<[String; 3]> {
    const TIME: &str = "9999-99-99-99-99-99";
    name.match_indices("_attempt_").find_map(|(at, word)| {
        let (who, rest) = (&name[..at], &name[at + word.len()..]);
        let (time, after) = rest.split_at_checked(TIME.len())?;
        let file = match after {
            "" | ".txt" => "",
            _ => after.strip_prefix('_')?,
        };
        has_shape(time, TIME).then(|| [who, who, file].map(String::from))
    })
}

/// `397063-255 - Ada Byron - Sep 24, 2026 926 PM - output.txt`, or a folder with no file's name at
/// its end. The date's wording depends on the language, so it is known only by its digits.
fn brightspace(name: &str) -> Option<[String; 3]> {
    const GAP: &str = " - ";
    // A year alone is no date, or the wrapper `2026-27 - CS 101 - Fall 2026` would be a student.
    const FEWEST_DIGITS: usize = 5;
    let (numbers, rest) = name.split_once(GAP)?;
    let (id, assignment) = numbers.split_once('-')?;
    let parts: Vec<&str> = rest.split(GAP).collect();
    let is_date = |part: &str| part.matches(char::is_numeric).count() >= FEWEST_DIGITS;
    let date = (1..parts.len()).find(|&at| is_date(parts[at]))?;
    let (student, file) = (parts[..date].join(GAP), parts[date + 1..].join(GAP));
    (is_number(id) && is_number(assignment)).then(|| [student, id.to_owned(), file])
}

/// `byronada_LATE_1021_88001_output.txt`. Its parts are the student's name, perhaps `LATE`, the
/// user's number, the attachment's number, and the file's name. With anonymous marking,
/// `anon_Kx7Qp` or `LATE_anon_Kx7Qp` replaces the first three.
fn canvas(name: &str) -> Option<[String; 3]> {
    const LONGEST_NUMBER_IN_A_NAME: usize = 2;
    let is_late = |part: &str| part.eq_ignore_ascii_case("late");
    let parts: Vec<&str> = name.split('_').collect();
    let with_user_at = |user: usize| {
        let mut student = match &parts[..user] {
            [late, "anon"] if is_late(late) => vec!["anon"],
            [name @ .., late] if is_late(late) && !name.is_empty() => name.to_vec(),
            name => name.to_vec(),
        };
        let id = *parts.get(user)?;
        if student == ["anon"] {
            student.push(id);
        } else if !is_number(id) {
            return None;
        }
        let file = match &parts[user + 1..] {
            [page @ ("text.html" | "link.html")] => (*page).to_owned(),
            [attachment, file @ ..] if is_number(attachment) && !file.is_empty() => file.join("_"),
            _ => return None,
        };
        Some([student.join("_"), id.to_owned(), file])
    };
    // The 1 of `team_1_1021_88001_output.txt` is short, and the pattern fits without it.
    let is_in_name = |at: usize| {
        parts[at].len() <= LONGEST_NUMBER_IN_A_NAME
            && !is_late(parts[at - 1])
            && with_user_at(at + 1).is_some()
    };
    (1..parts.len()).find_map(|user| with_user_at(user).filter(|_| !is_in_name(user)))
}

fn is_number(text: &str) -> bool {
    !text.is_empty() && text.bytes().all(|byte| byte.is_ascii_digit())
}

/// In `shape`, a `9` stands for any digit, and an `x` for any hexadecimal digit.
fn has_shape(text: &str, shape: &str) -> bool {
    let fits = |(byte, wanted): (u8, u8)| match wanted {
        b'9' => byte.is_ascii_digit(),
        b'x' => byte.is_ascii_hexdigit(),
        _ => byte == wanted,
    };
    text.len() == shape.len() && text.bytes().zip(shape.bytes()).all(fits)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_name_gives_the_student_the_id_and_the_file() {
        #[rustfmt::skip]
        let names = [
            ("ada_11_501_my_output.txt", "Canvas|ada|11|my_output.txt"),
            ("ada_LATE_11_502_1_2_a.txt", "Canvas|ada|11|1_2_a.txt"),
            ("ada_1021_502_1_a.txt", "Canvas|ada|1021|1_a.txt"),
            ("van_der_berg_12_text.html", "Canvas|van_der_berg|12|text.html"),
            ("bo_late_13_link.html", "Canvas|bo|13|link.html"),
            ("late_owls_LATE_13_501_a.txt", "Canvas|late_owls|13|a.txt"),
            ("team_1_1021_501_a.txt", "Canvas|team_1|1021|a.txt"),
            ("team_1_LATE_1021_501_a.txt", "Canvas|team_1|1021|a.txt"),
            ("lab_2_12_1021_501_6_a.txt", "Canvas|lab_2_12|1021|6_a.txt"),
            ("team_1_1021_text.html", "Canvas|team_1|1021|text.html"),
            ("anon_Kx7Qp_503_a.zip", "Canvas|anon_Kx7Qp|Kx7Qp|a.zip"),
            ("LATE_anon_Kx7Qp_text.html", "Canvas|anon_Kx7Qp|Kx7Qp|text.html"),
            ("Ada B_31_assignsubmission_file", "Moodle|Ada B|31|"),
            ("Ada B_31_assignsubmission_onlinetext_", "Moodle|Ada B|31|"),
            ("A_B_31_assignsubmission_file_a_1_2_b.c", "Moodle|A_B|31|a_1_2_b.c"),
            ("HW_1_17_attempt_2026-09-24-21-26-05_a_b.c", "Blackboard|HW_1_17|HW_1_17|a_b.c"),
            ("2nd_attempt_al_attempt_2026-09-24-21-26-05.txt", "Blackboard|2nd_attempt_al|2nd_attempt_al|"),
            ("31-2 - Al B - Sep 24, 2026 926 PM - a - b_1_2_c", "Brightspace|Al B|31|a - b_1_2_c"),
            ("31-2 - Al - B - 24 sept. 2026 21 h 26", "Brightspace|Al - B|31|"),
        ];
        for (name, expected) in names {
            let stamp = Stamp::read(name).unwrap();
            let parts = [stamp.system.name, &stamp.student, &stamp.id, &stamp.file];
            assert_eq!(parts.join("|"), expected);
        }
        for other in [
            "ada_solver.rs",
            "ada_11_output.txt",
            "a_1_2",
            "1_2_a.txt",
            "ada_attempt_2.txt",
            "2026-27 - CS 101 - Queens",
            "2026-27 - CS 101 - Fall 2026",
        ] {
            assert!(Stamp::read(other).is_none(), "{other}");
        }
    }

    #[test]
    fn the_assignment_is_the_whole_parts_that_all_names_share() {
        let users = |names: &[&str]| {
            let read = |name| Stamp::read(&format!("{name}_attempt_2026-09-24-21-26-05.txt"));
            let mut stamps: Vec<Stamp> = names.iter().filter_map(read).collect();
            drop_assignment(stamps.iter_mut());
            stamps.into_iter().map(|stamp| stamp.id).collect::<Vec<_>>()
        };
        assert_eq!(users(&["HW_1_101", "HW_1_102"]), ["101", "102"]);
        assert_eq!(users(&["HW_van_berg", "HW_van"]), ["van_berg", "van"]);
        assert_eq!(users(&["HW_1_ada", "HW_1_ada"]), ["ada", "ada"]);
    }

    #[test]
    fn only_a_number_or_a_uuid_before_the_extension_is_a_later_upload() {
        let before = |file| Stamp::read(&format!("ada_1_2_{file}"))?.file_before_renaming();
        assert_eq!(before("my-output-12.txt").unwrap(), "my-output.txt");
        assert_eq!(before("output-1").unwrap(), "output");
        let ninth = "my-output-0a1b2c3d-1111-4222-8333-444455556666.txt";
        assert_eq!(before(ninth).unwrap(), "my-output.txt");
        assert_eq!(before("output-old.txt"), None);
    }
}
