//! Joins a page's markup, style, data and scripts into one file.

use serde_json::Value;

use crate::output;

/// What one page has of its own.
pub struct Page {
    pub title: &'static str,
    pub body: &'static str,
    pub style: &'static str,
    /// They come after the shared ones, and each after those that it imports. All share one scope once
    /// they are joined, so no two may declare the same name, and an import must fit on one line.
    pub scripts: &'static [&'static str],
}

const SHARED_SCRIPTS: &[&str] = &[
    include_str!("script/dom.js"),
    include_str!("script/list.js"),
    include_str!("script/nearby.js"),
    include_str!("script/art.js"),
    include_str!("script/stagger.js"),
    include_str!("script/cells.js"),
    include_str!("script/tiles.js"),
    include_str!("script/outlines.js"),
    include_str!("script/typesetter.js"),
];

impl Page {
    pub fn html(&self, data: &Value) -> String {
        let Self { title, body, style, scripts } = self;
        let head = include_str!("head.html");
        let shared_style = include_str!("shared.css");
        // No `<` is left that could end the script element.
        let data = output::json(data).replace('<', "\\u003c");
        let script = joined(scripts);
        format!(
            "{head}<title>{title}</title>\n{body}<style>\n{shared_style}{style}</style>\n\
             <script id=\"data\" type=\"application/json\">{data}</script>\n\
             <script type=\"module\">\n{script}</script>\n"
        )
    }
}

fn joined(scripts: &[&str]) -> String {
    let mut joined = String::new();
    for line in SHARED_SCRIPTS.iter().chain(scripts).flat_map(|script| script.lines()) {
        if !line.starts_with("import ") {
            joined.push_str(line);
            joined.push('\n');
        }
    }
    joined
}
