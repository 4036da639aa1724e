//! A comparison as one HTML page, which has no script.

use std::fmt::Write;

use base64::prelude::{BASE64_STANDARD, Engine};
use quick_xml::escape::escape;
use sheet_formats::image::to_png;
use sheet_model::geometry::area;
use sheet_model::picture::Picture;
use sheet_model::wording::printable;

use super::change::{Change, Comparison, How, Item};
use super::sprites::{Slices, slices_by_sprite};
use super::version::Version;
use super::{clips, text};

/// Once so many pixels are shown, the rest of the changes are only listed.
const MOST_PIXELS: u64 = 1 << 26;
const MOST_STEPS: usize = 24;
/// The longest side that a small sprite is enlarged to, and that a clip's frame is.
const SPRITE_SIDE: u32 = 104;
const FRAME_SIDE: u32 = 48;

fn plain(text: &str) -> String {
    escape(printable(text)).into_owned()
}

pub fn html(comparison: &Comparison<'_>) -> String {
    let Comparison { old, new, changes, notes } = comparison;
    let mut summary = text::summary(comparison);
    if let Some(bytes) = text::bytes(comparison) {
        summary += &format!(" · {bytes}");
    }
    let notes: String = notes.iter().map(|note| format!("<p>note: {}</p>", plain(note))).collect();
    let mut html = format!(
        "{}<style>\n{}</style>\n<header><h1>{}</h1><p>against {}</p><p>{}</p>{notes}</header>\n<main>\n",
        include_str!("head.html"),
        include_str!("page.css"),
        plain(&new.title),
        plain(&old.title),
        plain(&summary),
    );
    let sides =
        [old, new].map(|version| Side { version, slices: slices_by_sprite(&version.atlas) });
    let mut cards = Cards { sides, pixels: 0 };
    // What breaks something comes first.
    let (breaking, harmless): (Vec<_>, Vec<_>) =
        changes.iter().partition(|change| change.is_breaking());
    for change in breaking.into_iter().chain(harmless) {
        html += &cards.card(change);
    }
    html + "</main>\n"
}

struct Side<'a> {
    version: &'a Version,
    slices: Vec<Slices<'a>>,
}

struct Cards<'a> {
    /// The old and the new.
    sides: [Side<'a>; 2],
    /// Of all the pictures so far.
    pixels: u64,
}

impl Cards<'_> {
    fn card(&mut self, change: &Change) -> String {
        let mut card = format!(
            "<article class=\"{} {}\"><h2><b>{}</b> <small>{}</small> {}</h2>",
            change.item.word(),
            change.hows[0].word(),
            text::hows(change),
            change.item.word(),
            plain(&text::title(change)),
        );
        if let Some(details) = text::details(change) {
            _ = write!(card, "<p>{}</p>", plain(&details));
        }
        if let Some(breaks) = text::breaks(change) {
            _ = write!(card, "<p class=\"breaks\">{}</p>", plain(&breaks));
        }
        let Some(pair) = change.pair else { return card + "</article>\n" };
        let sides = [(0, "before", pair.old()), (1, "after", pair.now())];
        let sides: Vec<_> =
            sides.into_iter().filter_map(|(side, label, at)| Some((side, label, at?))).collect();
        if change.item == Item::Sprite {
            card += &self.sprites(change, &sides);
        } else if change.item == Item::Clip {
            for (side, label, clip) in sides {
                card += &self.strip(side, label, clip);
            }
        }
        card + "</article>\n"
    }

    fn sprites(&mut self, change: &Change, sides: &[(usize, &str, usize)]) -> String {
        let size = |&(side, _, at): &(usize, &str, usize)| {
            self.sides[side].version.atlas.sprites[at].cut.size
        };
        // Both have one scale, so that a change of size shows.
        let longest = sides.iter().map(size).map(|(width, height)| width.max(height)).max();
        let scale = scale(longest.unwrap_or(1), SPRITE_SIDE);
        let mut html = String::from("<div>");
        let mut pictures = Vec::new();
        for &(side, label, sprite) in sides {
            let Some(picture) = self.picture(side, sprite) else { continue };
            html += &figure(&picture, scale, &self.sides[side].marks(sprite, scale), label);
            pictures.push(picture);
        }
        if let [was, is] = pictures.as_slice()
            && change.hows.contains(&How::Repainted)
        {
            html += &figure(&difference(was, is), scale, "", "changed");
        }
        html + "</div>"
    }

    fn strip(&mut self, side: usize, label: &str, clip: usize) -> String {
        let version = self.sides[side].version;
        let clip = &version.atlas.clips[clip];
        let mut html = format!("<h3>{label}</h3><div>");
        for (step, ms) in clip.steps.iter().zip(clips::durations(clip, version)).take(MOST_STEPS) {
            if let Some(picture) = self.picture(side, step.sprite) {
                let scale = scale(picture.width.max(picture.height), FRAME_SIDE);
                html += &figure(&picture, scale, "", &format!("{ms:.0} ms"));
            }
        }
        if clip.steps.len() > MOST_STEPS {
            _ = write!(html, "<p>and {} more</p>", clip.steps.len() - MOST_STEPS);
        }
        html + "</div>"
    }

    fn picture(&mut self, side: usize, sprite: usize) -> Option<Picture> {
        let version = self.sides[side].version;
        let pixels = area(version.atlas.sprites[sprite].cut.size);
        self.pixels += pixels;
        if pixels == 0 || self.pixels > MOST_PIXELS { None } else { version.picture(sprite) }
    }
}

impl Side<'_> {
    /// A sprite's slices, borders and pivot, as SVG in its own pixels.
    fn marks(&self, index: usize, scale: f64) -> String {
        let sprite = &self.version.atlas.sprites[index];
        let (width, height) = sprite.cut.size;
        let mut svg = String::new();
        for (name, key) in &self.slices[index] {
            let ((x, y), (w, h)) = (key.position, key.size);
            let name = plain(name);
            _ = write!(
                svg,
                "<rect x=\"{x}\" y=\"{y}\" width=\"{w}\" height=\"{h}\"><title>{name}</title></rect>"
            );
        }
        if let Some([left, top, right, bottom]) = sprite.nine_slice {
            let right = width.saturating_sub(right);
            let bottom = height.saturating_sub(bottom);
            _ = write!(
                svg,
                "<path d=\"M{left} 0V{height}M{right} 0V{height}M0 {top}H{width}M0 {bottom}H{width}\"/>"
            );
        }
        if let Some((x, y)) = sprite.pivot {
            _ = write!(svg, "<circle cx=\"{x}\" cy=\"{y}\" r=\"{}\"/>", 4.0 / scale);
        }
        svg
    }
}

/// A small picture is enlarged by a whole number, and a very large one is shrunk.
fn scale(longest: u32, side: u32) -> f64 {
    match side / longest.max(1) {
        0 => f64::min(1.0, f64::from(3 * side) / f64::from(longest)),
        whole => whole.into(),
    }
}

fn figure(picture: &Picture, scale: f64, marks: &str, caption: &str) -> String {
    let (width, height) = picture.size();
    let png = BASE64_STANDARD.encode(to_png(picture));
    format!(
        "<figure><svg role=\"img\" aria-label=\"{caption}\" viewBox=\"0 0 {width} {height}\" width=\"{:.0}\">\
         <image width=\"{width}\" height=\"{height}\" href=\"data:image/png;base64,{png}\"/>{marks}</svg>\
         <figcaption>{caption}</figcaption></figure>",
        f64::from(width) * scale,
    )
}

/// The new picture made faint, with each pixel that differs marked.
fn difference(was: &Picture, is: &Picture) -> Picture {
    let before = was.rgba.as_chunks::<4>().0;
    let mut marked = is.clone();
    marked.change_visible(0, |at, pixel @ [red, green, blue, alpha]| {
        if pixel == before[at] { [red, green, blue, alpha / 4] } else { [255, 48, 160, 255] }
    });
    marked
}
