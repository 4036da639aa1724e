//! Colours that aren't colours, and palettes that can't be used.

use super::table::Opt;
use crate::color::{ColorChoice, MOST_COLORS, Swatch, parse_rgb};
use crate::diagnostic::Diagnostic;
use crate::wording::Quoted;

pub(super) fn bad_color(text: &str) -> Option<Diagnostic> {
    parse_rgb(text).is_none().then(|| not_a_color(text))
}

fn not_a_color(text: &str) -> Diagnostic {
    Diagnostic::new(format!("{} is not a colour", Quoted(text)))
        .help("write red, green and blue in hexadecimal, with no alpha, as in \"#ff8000\"")
}

pub(super) fn bad_colors(choice: &ColorChoice) -> Option<Diagnostic> {
    match choice {
        ColorChoice::AtMost(count) => (!(1..=MOST_COLORS as u32).contains(count)).then(|| {
            Diagnostic::new(format!("`colors` must be from 1 to {MOST_COLORS}"))
                .help("to keep every colour, leave it out")
        }),
        ColorChoice::List(entries) => bad_list(entries),
        // It is checked as it is read.
        ColorChoice::File(_) => None,
    }
}

fn bad_list(entries: &[String]) -> Option<Diagnostic> {
    let mut has_color = false;
    for (index, entry) in entries.iter().enumerate() {
        let place = Opt::Colors.entry(index);
        if index == MOST_COLORS {
            let message = format!("a palette has at most {MOST_COLORS} entries");
            return Some(Diagnostic::new(message).help("remove some").blame(place));
        }
        match Swatch::parse(entry) {
            Some(swatch) => has_color |= swatch != Swatch::Transparent,
            None => return Some(not_a_color(entry).blame(place)),
        }
    }
    (!has_color)
        .then(|| Diagnostic::new("`colors` lists no colour").help("add one, such as \"#ffffff\""))
}
