//! Every `console` block in the docs is run, and must print what it shows.

use itertools::Itertools;

use crate::run::piped;

/// Runs `echo '…'` and `queens …` stages joined by pipes. A terminal would show both streams.
fn screen_after(command: &str) -> String {
    let (mut out, mut err) = (String::new(), String::new());
    for stage in command.split(" | ") {
        if let Some(text) = stage.strip_prefix("echo ") {
            out = text.trim_matches('\'').to_owned();
        } else {
            let run = piped(&out, stage.strip_prefix("queens ").expect(command));
            (out, err) = (run.out, run.err);
        }
    }
    out + &err
}

#[test]
fn console_blocks_are_true() {
    let root = std::path::Path::new(env!("CARGO_MANIFEST_DIR"));
    let pages = root
        .join("docs")
        .read_dir()
        .unwrap()
        .map(|entry| entry.unwrap().path());
    let mut checked = 0;
    for page in pages
        .filter(|p| p.extension().is_some_and(|e| e == "md"))
        .chain([root.join("README.md")])
    {
        let text = std::fs::read_to_string(&page).unwrap().lines().join("\n");
        for block in text.split("```console").skip(1) {
            for example in block.split("```").next().unwrap().split("\n$ ").skip(1) {
                let (command, shown) = example.split_once('\n').unwrap_or((example, ""));
                let printed = screen_after(command).lines().map(str::trim_end).join("\n");
                assert_eq!(
                    printed.trim_end(),
                    shown.trim_end(),
                    "{command} in {page:?}"
                );
                checked += 1;
            }
        }
    }
    assert!(checked > 0);
}

#[test]
fn the_readme_starts_with_a_real_run() {
    let start = include_str!("../../README.md").lines().take(30).join("\n");
    let printed = screen_after("queens 4");
    let printed = printed.lines().map(str::trim_end).join("\n");
    assert!(start.contains("\ncargo run -- 4\n"));
    assert!(start.contains(&format!("```text\n{printed}\n```")));
}

#[test]
fn the_readme_shows_the_real_scala() {
    let readme = include_str!("../../README.md").lines().join("\n");
    let source = include_str!("../../src/assets/page/queens.scala")
        .lines()
        .join("\n");
    let (_, block) = readme.split_once("```scala\n").unwrap();
    let functions = block
        .split("```")
        .next()
        .unwrap()
        .split("\n\n")
        .collect_vec();
    assert_eq!(functions.len(), 2);
    assert!(functions.iter().all(|function| source.contains(function)));
}

#[test]
fn every_format_has_its_row() {
    let page = include_str!("../../docs/commands.md");
    for format in queens::Format::ALL {
        assert!(page.contains(&format!("\n| `{format}`")), "{format}");
    }
}
