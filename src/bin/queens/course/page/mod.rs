//! The classroom page: one file that holds its styles, its modules, and the searches to show.
//!
//! The page's own source is in `src/assets/page/`. `trace` records the searches, and hands them to
//! [`build`]. Nothing here uses `trace`.

pub mod code;
mod edits;
pub mod save;

use std::collections::BTreeMap;

use serde_json::{Value, json};

/// Pairs the name of each JavaScript module with the text of its file.
macro_rules! sources {
    ($($name:literal),*) => { [$(($name, include_str!(concat!("../../../../assets/page/modules/", $name)))),*] };
}

#[rustfmt::skip]
const MODULES: &[(&str, &str)] = &sources![
    "address.mjs", "board.mjs", "code.mjs", "controls.mjs", "dom.mjs", "focus.mjs", "frame.mjs",
    "grid.mjs", "hand.mjs", "handout.mjs", "history.mjs", "legend.mjs", "levels.mjs", "main.mjs",
    "memory.mjs", "press.mjs", "recording.mjs", "render.mjs", "safety.mjs", "save.mjs",
    "sentences.mjs", "sharing.mjs", "speech.mjs", "squares.mjs", "stack.mjs", "state.mjs", "tree.mjs"
];

/// The whole page as HTML. `data` is the JSON that `recording.mjs` reads.
pub fn build(data: Value) -> String {
    // A `</script>` inside the JSON would end its element, so every `<` is escaped.
    let in_script = |value: Value| value.to_string().replace('<', "\\u003c");
    include_str!("../../../../assets/page/page.html")
        .replace(
            "/* style */",
            include_str!("../../../../assets/page/page.css"),
        )
        .replace("\"modules go here\"", &in_script(import_map()))
        .replace("\"data goes here\"", &in_script(data))
}

/// Tells the browser where to find each module: in a `data:` address that holds the module's text.
/// So the modules import each other inside one file, with no bundler and no server.
fn import_map() -> Value {
    let imports = MODULES.iter().map(|&(name, source)| {
        // Nothing is relative to a `data:` address, so "./state.mjs" becomes the bare "state.mjs".
        let escaped = source
            .replace(" from \"./", " from \"")
            .replace('%', "%25")
            .replace('#', "%23")
            .replace('\n', "%0A");
        (
            name,
            format!("data:text/javascript;charset=utf-8,{escaped}"),
        )
    });
    json!({ "imports": imports.collect::<BTreeMap<_, _>>() })
}
