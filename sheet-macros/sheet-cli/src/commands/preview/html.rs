//! Joins the markup, the style, the data and the scripts into one file.

use serde_json::Value;

use crate::output;

/// Each comes after those that it imports. They share one scope once they are joined, so no two
/// may declare the same name, and an import must fit on one line.
const SCRIPTS: [&str; 18] = [
    include_str!("script/dom.js"),
    include_str!("script/data.js"),
    include_str!("script/events.js"),
    include_str!("script/pictures.js"),
    include_str!("script/viewer.js"),
    include_str!("script/sheet.js"),
    include_str!("script/list.js"),
    include_str!("script/stage.js"),
    include_str!("script/card.js"),
    include_str!("script/faults.js"),
    include_str!("script/sprites.js"),
    include_str!("script/clips.js"),
    include_str!("script/stagger.js"),
    include_str!("script/tiles.js"),
    include_str!("script/map.js"),
    include_str!("script/font.js"),
    include_str!("script/search.js"),
    include_str!("script/main.js"),
];

pub fn page(data: &Value) -> String {
    let body = include_str!("page.html");
    let style = include_str!("page.css");
    // No `<` is left that could end the script element.
    let data = output::json(data).replace('<', "\\u003c");
    let script = joined_scripts();
    format!(
        "{body}<style>\n{style}</style>\n\
         <script id=\"data\" type=\"application/json\">{data}</script>\n\
         <script type=\"module\">\n{script}</script>\n"
    )
}

fn joined_scripts() -> String {
    let mut joined = String::new();
    for line in SCRIPTS.iter().flat_map(|script| script.lines()) {
        if !line.starts_with("import ") {
            joined.push_str(line);
            joined.push('\n');
        }
    }
    joined
}
