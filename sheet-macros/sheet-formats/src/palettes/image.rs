//! The palette of an image.

use std::collections::HashSet;

use sheet_model::color::{MOST_COLORS, Swatch};
use sheet_model::diagnostic::{Caller, Diagnostic};
use sheet_model::geometry::area;
use sheet_model::image_file::Kind;
use sheet_model::limits;
use sheet_model::picture::Picture;

use crate::image::{MissingFeature, aseprite, decode};

/// An indexed image has a palette of its own. Any other is taken for a picture of one.
pub fn entries(
    kind: Kind,
    size: (u32, u32),
    bytes: &[u8],
    caller: Caller,
) -> Result<Vec<Swatch>, Box<Diagnostic>> {
    let unreadable = |reason: &str, help: &str| {
        Box::new(Diagnostic::new(format!("this palette can't be read: {reason}")).help(help))
    };
    if kind == Kind::Aseprite {
        let colors = aseprite::palette(bytes, caller);
        let colors = colors.map_err(|error| unreadable(&error.reason, &error.help))?;
        return Ok(colors.into_iter().map(Swatch::of).collect());
    }
    if let Some(missing) = MissingFeature::of(kind) {
        return Err(unreadable(&missing.reason(), &missing.help(caller)));
    }
    if area(size) > limits::PIXELS {
        return Err(unreadable("it has too many pixels", "use a smaller image"));
    }
    let picture = decode(kind, size, bytes)
        .map_err(|reason| unreadable(&reason, "export it again as a PNG"))?;
    Ok(match &picture.indices {
        Some(indices) => indices.palette.iter().copied().map(Swatch::of).collect(),
        None => in_reading_order(&picture),
    })
}

/// Each colour once, until there are too many. A strip of single pixels keeps its repeats.
fn in_reading_order(picture: &Picture) -> Vec<Swatch> {
    let is_strip = picture.height == 1 && picture.width as usize <= MOST_COLORS;
    let mut seen = HashSet::new();
    let mut entries = Vec::new();
    let mut last = None;
    for pixel in picture.rgba.as_chunks().0 {
        let swatch = Swatch::of(*pixel);
        if is_strip || (last != Some(swatch) && seen.insert(swatch)) {
            entries.push(swatch);
        }
        last = Some(swatch);
        if entries.len() > MOST_COLORS + 1 {
            break;
        }
    }
    // What fills out the last row of swatches is no entry.
    while entries.last() == Some(&Swatch::Transparent) {
        entries.pop();
    }
    entries
}
