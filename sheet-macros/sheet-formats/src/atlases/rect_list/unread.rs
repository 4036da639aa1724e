//! Columns that a list may have and that are not read, though they would change a sprite.

use sheet_model::diagnostic::{Diagnostic, Report};
use sheet_model::source::Source;
use sheet_model::wording::Quoted;

use super::fields::Field;

/// How the titles start of the columns that turn, trim, place or time a sprite.
const CHANGES: [&str; 13] = [
    "rotat", "angle", "flip", "mirror", "trim", "offset", "xoffset", "yoffset", "pivot", "anchor",
    "origin", "duration", "delay",
];
/// Short titles for the same, which must match whole.
const SHORT_CHANGES: [&str; 9] =
    ["rot", "ox", "oy", "offx", "offy", "xoff", "yoff", "framex", "framey"];
/// What comes before `width` or `height` in the title of an untrimmed size.
const UNTRIMMED: [&str; 6] = ["source", "sourcesize", "orig", "original", "frame", "o"];
const PAGES: [&str; 4] = ["page", "sheet", "texture", "atlas"];
/// The words for a change that is not made.
const NOTHING: [&str; 6] = ["false", "no", "n", "f", "none", "-"];

/// The one value that a column may hold, since it changes nothing.
#[derive(Clone, Copy)]
enum Harmless {
    Nothing,
    /// The rect's own number at this place among x, y, w and h.
    Own(usize),
    /// What the first row has.
    Same,
}

fn harmless(title: &str) -> Option<Harmless> {
    let title = title.strip_prefix("is").unwrap_or(title);
    let side = |words: [&str; 2]| {
        let mut starts = words.into_iter().filter_map(|word| title.strip_suffix(word));
        starts.any(|start| UNTRIMMED.contains(&start))
    };
    if side(["w", "width"]) {
        Some(Harmless::Own(2))
    } else if side(["h", "height"]) {
        Some(Harmless::Own(3))
    } else if PAGES.contains(&title) {
        Some(Harmless::Same)
    } else {
        let is_change = CHANGES.iter().any(|start| title.starts_with(start));
        let is_change = is_change && !title.starts_with("original");
        (is_change || SHORT_CHANGES.contains(&title)).then_some(Harmless::Nothing)
    }
}

/// Whether a column with this title says something of a sprite, and so holds no names.
pub fn is_unread(title: &str) -> bool {
    harmless(title).is_some_and(|harmless| !matches!(harmless, Harmless::Same))
}

/// One such column under a header.
pub struct Unread {
    position: usize,
    title: String,
    harmless: Harmless,
    first_value: Option<String>,
}

impl Unread {
    pub fn among(titles: Vec<String>) -> Vec<Self> {
        let column = |(position, title): (usize, String)| {
            Some(Self { position, harmless: harmless(&title)?, title, first_value: None })
        };
        titles.into_iter().enumerate().filter_map(column).collect()
    }

    /// Reports a row whose value would change its sprite. Returns whether there is no such value.
    pub fn check(
        &mut self,
        fields: &[Field<'_>],
        name: Option<Field<'_>>,
        rect: [f64; 4],
        source: &Source,
        report: &Report,
    ) -> bool {
        let Some(field) = fields.get(self.position) else { return true };
        let is_name = name.is_some_and(|name| std::ptr::eq(name.text, field.text));
        let is_harmless = match self.harmless {
            Harmless::Nothing => {
                field.number == Some(0.0)
                    || NOTHING.iter().any(|word| field.text.eq_ignore_ascii_case(word))
            }
            Harmless::Own(place) => field.number == Some(rect[place]),
            Harmless::Same => {
                self.first_value.get_or_insert_with(|| field.text.to_owned()) == field.text
            }
        };
        if is_harmless || is_name || field.text.is_empty() {
            return true;
        }
        let message = format!("the column {} can't be read from a list", Quoted(&self.title));
        let help = "export the atlas as TexturePacker JSON, which holds it; or if the rects are \
                    right without that column, remove it";
        let label = "a list has only names and upright, untrimmed rects on one image";
        report
            .error(Diagnostic::new(message).at(source.span_of(field.text)).label(label).help(help));
        false
    }
}
