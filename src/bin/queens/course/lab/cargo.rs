//! Has Cargo build a lab, and reads what it says.

use std::fmt;
use std::io::ErrorKind;
use std::path::{Path, PathBuf};
use std::process::Command;
use std::time::Duration;

use anyhow::{Result, anyhow};
use itertools::Itertools;
use serde_json::Value;

use super::template::{ASK, ASK_PATH, SOLVER_PATH};
use super::{deadline, functions};

/// A solver builds in a second or two.
const PATIENCE: Duration = Duration::from_secs(60);
/// The first build has crates to download and to compile.
const FIRST_PATIENCE: Duration = Duration::from_secs(1800);

pub struct BuildError {
    pub place: Place,
    pub text: String,
}

pub enum Place {
    /// `offset` is in bytes. For an error inside a macro, it is where the macro is used.
    Solver { line: u64, offset: usize },
    /// The tests cannot call the function of this name: it is missing, or has other types.
    Signature(String),
    /// Nothing shows that the solver is to blame. The disk may be full.
    Unknown,
}

impl fmt::Display for BuildError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match &self.place {
            Place::Solver { line, .. } => write!(f, "line {line}: ")?,
            Place::Signature(name) => write!(f, "`{name}` is not as in the starter: ")?,
            Place::Unknown => {}
        }
        f.write_str(&self.text)
    }
}

/// The lab's program, or at least one error. Only the first build may use the network.
pub fn build(lab: &Path, is_first: bool) -> Result<Result<PathBuf, Vec<BuildError>>> {
    let mut command = command(lab);
    command.args((!is_first).then_some("--offline"));
    let patience = if is_first { FIRST_PATIENCE } else { PATIENCE };
    let printed = deadline::run(command, patience).map_err(|error| match error.kind() {
        ErrorKind::NotFound => anyhow!("`cargo` was not found; get it from https://rustup.rs"),
        _ => anyhow!("cannot run `cargo`: {error}"),
    })?;

    let lines = printed.lines.iter().map(String::as_str);
    let messages: Vec<Value> = lines.clone().flat_map(serde_json::from_str).collect();
    if let Some(program) = messages
        .iter()
        .find_map(|message| message["executable"].as_str())
    {
        return Ok(Ok(program.into()));
    }
    let mut errors = messages.iter().filter_map(compiler_error).collect_vec();
    if errors.is_empty() {
        let text = match printed.is_late {
            true => format!("the compiler was still running after {patience:?}"),
            false => complaint(lines),
        };
        let place = Place::Unknown;
        errors.push(BuildError { place, text });
    }
    Ok(Err(errors))
}

/// The teacher's own settings must not change a mark. So the checks are those of a plain
/// `cargo test`, and `-D warnings` cannot refuse a right solver.
fn command(lab: &Path) -> Command {
    let target = lab.join("target");
    let mut command = Command::new("cargo");
    command
        .args(["build", "--locked", "--quiet"])
        .args(["--color=never", "--message-format=json"])
        .current_dir(lab)
        .env("CARGO_TARGET_DIR", &target)
        .env("CARGO_BUILD_BUILD_DIR", &target)
        .env("CARGO_ENCODED_RUSTFLAGS", "")
        .env("CARGO_PROFILE_DEV_OPT_LEVEL", "0")
        .env("CARGO_PROFILE_DEV_PANIC", "unwind")
        .env("CARGO_PROFILE_DEV_OVERFLOW_CHECKS", "true")
        .env("CARGO_PROFILE_DEV_DEBUG_ASSERTIONS", "true")
        // This one only saves time.
        .env("CARGO_PROFILE_DEV_DEBUG", "false");
    command
}

/// Cargo's own error and its causes, in one line.
fn complaint<'a>(lines: impl Iterator<Item = &'a str>) -> String {
    let from_error = lines.skip_while(|line| !line.starts_with("error"));
    let words = from_error.filter(|line| !line.starts_with('{'));
    words.flat_map(str::split_whitespace).join(" ")
}

fn compiler_error(message: &Value) -> Option<BuildError> {
    let error = Some(&message["message"]).filter(|error| error["level"] == "error")?;
    let text = error["message"].as_str()?.lines().next()?.to_owned();
    let spans = error["spans"].as_array()?.iter();
    let mut primary_first = spans.sorted_by_key(|span| span["is_primary"] != true);
    let place = primary_first.find_map(place).unwrap_or(Place::Unknown);
    Some(BuildError { place, text })
}

fn place(span: &Value) -> Option<Place> {
    let offset = |span: &Value| usize::try_from(span["byte_start"].as_u64()?).ok();
    let solver = spans_in(SOLVER_PATH, span);
    if let Some((innermost, outermost)) = solver.first().zip(solver.last()) {
        let (line, offset) = (innermost["line_start"].as_u64()?, offset(outermost)?);
        return Some(Place::Solver { line, offset });
    }
    let offset = offset(spans_in(ASK_PATH, span).first()?)?;
    let mut askers = functions::find(ASK)?.into_iter();
    let asker = askers.find(|function| function.whole.contains(&offset))?;
    Some(Place::Signature(asker.name))
}

/// Goes from a span inside a macro out to where that macro is used, and so on. Keeps the spans that
/// are in `file`.
fn spans_in<'a>(file: &str, span: &'a Value) -> Vec<&'a Value> {
    let outwards = std::iter::successors(Some(span), |span| span["expansion"].get("span"));
    let is_in_file =
        |span: &&Value| span["file_name"].as_str().map(Path::new) == Some(Path::new(file));
    outwards.filter(is_in_file).collect()
}
