//! A comparison as one HTML page. Its data has the shape that `script/types.d.ts` declares.

mod cards;
mod font;
mod side;

use serde_json::json;
use sheet_model::wording::printable;

use self::side::Side;
use super::change::Comparison;
use super::text;
use crate::pages::html::Page;

const PAGE: Page = Page {
    title: "sheet diff",
    body: include_str!("page.html"),
    style: include_str!("page.css"),
    scripts: &[
        include_str!("script/data.js"),
        include_str!("script/words.js"),
        include_str!("script/figures.js"),
        include_str!("script/samples.js"),
        include_str!("script/marks.js"),
        include_str!("script/panes.js"),
        include_str!("script/level.js"),
        include_str!("script/cards.js"),
        include_str!("script/overview.js"),
        include_str!("script/steps.js"),
        include_str!("script/main.js"),
    ],
};

pub fn html(comparison: &Comparison<'_>) -> String {
    let Comparison { old, new, changes, notes } = comparison;
    let mut sides = [old, new].map(|version| Side::of(version));
    let fonts = font::Changes::of(comparison);
    let cards = cards::of(changes, &fonts, &mut sides);
    let texts = fonts.texts(&new.translations, &mut sides);

    let mut notes = notes.clone();
    if sides.iter().any(|side| side.is_full) {
        notes.push("there are too many pixels for one page, so some pictures are blank".into());
    }
    PAGE.html(&json!({
        "summary": text::summary(comparison),
        "bytes": text::bytes(comparison),
        "notes": notes.iter().map(|note| printable(note)).collect::<Vec<_>>(),
        "cards": cards,
        "texts": texts,
        "sides": sides.map(Side::into_data),
    }))
}
