//! One student, and how we know who they are.

use std::fmt;
use std::path::{Path, PathBuf};

use super::systems::Stamp;
use crate::course::sheet::Label;

pub struct Student {
    pub name: String,
    /// The course system's key. It is empty without a stamp.
    pub id: String,
    pub sign: Sign,
    /// The files and folders that the student handed in, in name order. There is at least one.
    pub parts: Vec<PathBuf>,
}

/// What shows that some files are one student's.
#[derive(Clone, Copy, PartialEq, Eq, Hash, PartialOrd, Ord)]
pub enum Sign {
    /// The stamp of the course system that has this name.
    Stamp(&'static str),
    /// The whole download is one Cargo project.
    Manifest,
    Folder,
    File,
}

impl Student {
    pub fn stamped(stamp: &Stamp, part: &Path) -> Self {
        Self {
            name: stamp.student.clone(),
            id: stamp.id.clone(),
            sign: Sign::Stamp(stamp.system.name),
            parts: vec![part.to_owned()],
        }
    }

    /// A student who is known only by the name of a folder or a file.
    pub fn plain(name: impl Into<String>, sign: Sign, part: &Path) -> Self {
        Self {
            name: name.into(),
            id: String::new(),
            sign,
            parts: vec![part.to_owned()],
        }
    }

    pub fn label(&self, file: String) -> Label {
        Label {
            file,
            student: self.name.clone(),
            id: self.id.clone(),
        }
    }
}

/// The end of the sentence `Found 31 students …`.
impl fmt::Display for Sign {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Stamp(system) => write!(f, "in a {system} download"),
            Self::Manifest => f.write_str("in a folder with a Cargo.toml"),
            Self::Folder => f.write_str("by folder name"),
            Self::File => f.write_str("by file name"),
        }
    }
}
