//! Has Cargo build a lab, and reads what it says.

use std::io::ErrorKind;
use std::path::{Path, PathBuf};
use std::process::Command;
use std::time::Duration;

use anyhow::{Result, anyhow};
use itertools::Itertools;
use serde_json::Value;

use super::build_error::{BuildError, Place};
use super::template::{ASK, ASK_PATH, SOLVER_PATH};
use super::{deadline, lexing, pieces};

/// A solver builds in a second or two.
const PATIENCE: Duration = Duration::from_secs(120);
/// The first build has crates to download and to compile.
const FIRST_PATIENCE: Duration = Duration::from_secs(1800);

pub enum Compiled {
    Program(PathBuf),
    /// At least one.
    Errors(Vec<BuildError>),
}

/// Only the first build may use the network.
pub fn build(lab: &Path, is_first: bool) -> Result<Compiled> {
    let mut command = command(lab);
    command.args((!is_first).then_some("--offline"));
    let patience = if is_first { FIRST_PATIENCE } else { PATIENCE };
    let printed = deadline::run(command, patience).map_err(|error| match error.kind() {
        ErrorKind::NotFound => anyhow!("`cargo` was not found; get it from https://rustup.rs"),
        _ => anyhow!("cannot run `cargo`: {error}"),
    })?;

    let lines = printed.lines.iter().map(String::as_str);
    let messages: Vec<Value> = lines.clone().flat_map(serde_json::from_str).collect();
    let programs = messages
        .iter()
        .map(|message| message["executable"].as_str());
    if let Some(program) = programs.flatten().next()
        && messages.last().is_some_and(|last| last["success"] == true)
    {
        return Ok(Compiled::Program(program.into()));
    }
    let mut errors = messages.iter().filter_map(compiler_error).collect_vec();
    if errors.is_empty() {
        let text = match printed.is_late {
            true => format!("the compiler was still running after {patience:?}"),
            false => complaint(lines),
        };
        let (place, code) = (Place::Unknown, None);
        errors.push(BuildError { place, code, text });
    }
    Ok(Compiled::Errors(errors))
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
    let spans = error["spans"].as_array()?.iter();
    let primary_first = spans.sorted_by_key(|span| span["is_primary"] != true);
    let primary_first = primary_first.collect_vec();
    let label = primary_first
        .first()
        .and_then(|span| span["label"].as_str());
    let place = primary_first.into_iter().find_map(place);
    let headline = error["message"].as_str()?.lines().next()?;
    Some(BuildError {
        place: place.unwrap_or(Place::Unknown),
        code: error["code"]["code"].as_str().map(str::to_owned),
        text: match label.filter(|label| !label.is_empty() && !headline.contains(label)) {
            Some(label) => format!("{headline}: {label}"),
            None => headline.to_owned(),
        },
    })
}

fn place(span: &Value) -> Option<Place> {
    let number = |span: &Value, field: &str| usize::try_from(span[field].as_u64()?).ok();
    let solver = spans_in(SOLVER_PATH, span);
    if let Some((innermost, outermost)) = solver.first().zip(solver.last()) {
        let line = number(innermost, "line_start")?;
        let range = number(outermost, "byte_start")?..number(outermost, "byte_end")?;
        return Some(Place::Solver { line, range });
    }
    let offset = number(spans_in(ASK_PATH, span).first()?, "byte_start")?;
    let tokens = lexing::tokens(ASK).ok()?;
    let mut askers = pieces::split(&tokens).into_iter();
    let asker = askers.find(|function| function.range().contains(&offset))?;
    Some(Place::Signature(asker.name()?))
}

/// Goes from a span inside a macro out to where that macro is used, and so on. Keeps the spans that
/// are in `file`.
fn spans_in<'a>(file: &str, span: &'a Value) -> Vec<&'a Value> {
    let outwards = std::iter::successors(Some(span), |span| span["expansion"].get("span"));
    let is_in_file =
        |span: &&Value| span["file_name"].as_str().map(Path::new) == Some(Path::new(file));
    outwards.filter(is_in_file).collect()
}
