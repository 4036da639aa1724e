//! The preview's own markup, style and scripts.

use crate::pages::html::Page;

pub const PAGE: Page = Page {
    title: "sheet preview",
    body: include_str!("page.html"),
    style: include_str!("page.css"),
    scripts: &[
        include_str!("script/events.js"),
        include_str!("script/data.js"),
        include_str!("script/viewer.js"),
        include_str!("script/sheet.js"),
        include_str!("script/stage.js"),
        include_str!("script/card.js"),
        include_str!("script/faults.js"),
        include_str!("script/sprites.js"),
        include_str!("script/clips.js"),
        include_str!("script/map.js"),
        include_str!("script/translations.js"),
        include_str!("script/font.js"),
        include_str!("script/search.js"),
        include_str!("script/main.js"),
    ],
};
