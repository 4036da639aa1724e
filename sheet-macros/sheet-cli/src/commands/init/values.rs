//! Flags, as a recipe writes them.

use std::path::Path;

use sheet_model::color::ColorChoice;
use sheet_model::options::{Opt, Options, Slot};
use sheet_model::wording::{list, string_literal};

use crate::values::{self, from_folder_of};

/// The value of an option in the recipe at `recipe`. `typed` has been parsed, and is not empty.
pub fn of_flag(option: Opt, typed: &[String], recipe: &Path) -> String {
    let text = typed[0].as_str();
    match Options::default().slot(option) {
        Slot::Switch(_) => text.into(),
        Slot::Number(_) => text.parse::<u64>().unwrap_or_default().to_string(),
        Slot::Decimal(_) => text.parse::<f64>().unwrap_or_default().to_string(),
        Slot::Size(_) => match values::size(text).unwrap_or_default() {
            (width, height) if width == height => width.to_string(),
            (width, height) => format!("[{width}, {height}]"),
        },
        Slot::Word(_) if text.parse::<bool>().is_ok() => text.into(),
        Slot::Word(_) => string_literal(&text.replace('-', "_")),
        Slot::Text(_) => string_literal(text),
        Slot::Colors(_) => match values::colors(text) {
            ColorChoice::AtMost(count) => count.to_string(),
            ColorChoice::List(colors) => array(&colors),
            ColorChoice::File(file) => path(&file, recipe),
        },
        Slot::Path(_) => path(text.as_ref(), recipe),
        Slot::Paths(_) => {
            format!("[{}]", list(typed.iter().map(|file| path(file.as_ref(), recipe))))
        }
        Slot::Patterns(_) | Slot::RustPaths(_) | Slot::Lints(..) => array(typed),
        Slot::Settings(_) => {
            let pairs = typed.iter().flat_map(|text| values::setting(text));
            let entries =
                pairs.map(|(name, number)| format!("{} = {number}", string_literal(&name)));
            format!("{{ {} }}", list(entries))
        }
        Slot::Renames(_) => {
            let pairs = typed.iter().flat_map(|text| values::rename(text));
            let entries = pairs.map(|(name, variant)| {
                format!("{} = {}", string_literal(&name), string_literal(&variant))
            });
            format!("{{ {} }}", list(entries))
        }
    }
}

fn array(texts: &[String]) -> String {
    format!("[{}]", list(texts.iter().map(|text| string_literal(text))))
}

pub fn path(file: &Path, recipe: &Path) -> String {
    string_literal(&from_folder_of(recipe, file).to_string_lossy().replace('\\', "/"))
}
