//! The pictures, as they were drawn and as the screen will show them.

use std::rc::Rc;

use base64::Engine;
use base64::prelude::BASE64_STANDARD;
use serde_json::{Value, json};
use sheet_build::__private as pipeline;
use sheet_codegen::pixels::{Plan, as_shown};
use sheet_formats::files::Files;
use sheet_formats::image::{decode_page, to_png};
use sheet_model::atlas::{Atlas, Page, Sprite};
use sheet_model::diagnostic::Report;
use sheet_model::geometry::{Cut, area};
use sheet_model::options::Options;
use sheet_model::pages::Pages;
use sheet_model::picture::Picture;

use super::strips::Strips;

/// A browser shows nothing larger.
const MOST_PIXELS: u64 = 1 << 28;
const MOST_FILE_BYTES: u64 = 256 << 20;

pub struct Images {
    /// A `data:` address for each page that can be shown.
    pub originals: Vec<Option<String>>,
    /// Null where no option changes a colour.
    pub screen: Value,
}

/// `recolored` is what the pipeline made of the pages, if it got that far.
pub fn of(
    atlas: &Atlas,
    recolored: Option<&Pages>,
    files: &mut Files,
    options: &Options,
) -> Images {
    let changes_colors = options.needs_pictures() || options.read.color_key.is_some();
    let unheard = Report::new(Default::default(), options.read.caller);
    let mut originals = vec![None; atlas.pages.len()];
    let mut whole_pages = vec![None; atlas.pages.len()];
    let mut room = MOST_PIXELS;
    for (index, page) in atlas.pages.iter().enumerate() {
        let Some(rest) = page.real_size().and_then(|size| room.checked_sub(area(size))) else {
            continue;
        };
        room = rest;
        let Ok(picture) = decode_page(page, files, &unheard) else {
            originals[index] = undecoded(page, files);
            continue;
        };
        originals[index] = Some(address(&to_png(&picture)));
        if changes_colors && recolored.is_none() {
            whole_pages[index] = Some(whole_page(page, picture, options));
        }
    }
    let screen = match recolored {
        _ if !changes_colors => Value::Null,
        Some(pages) => stored_sprites(atlas, pages, options),
        None => json!({"images": whole_pages, "places": null}),
    };
    Images { originals, screen }
}

/// A kind of image that we can't decode is left to the browser.
fn undecoded(page: &Page, files: &mut Files) -> Option<String> {
    let bytes = files.read(&page.found()?.path, MOST_FILE_BYTES).ok()?;
    Some(address(&bytes))
}

/// Each sprite as `sheet extract` writes it. Sprites are dithered one at a time and may overlap,
/// so their pages could not hold them.
fn stored_sprites(atlas: &Atlas, pages: &Pages, options: &Options) -> Value {
    let plan = pipeline::plan(options);
    in_strips(&atlas.sprites, |cut| shown(pages.cut_out(cut), plan))
}

/// The `screen` of a page's art.
pub fn in_strips(sprites: &[Sprite], picture_of: impl Fn(&Cut) -> Picture) -> Value {
    let strips = Strips::of(sprites, picture_of);
    let images: Vec<_> = strips.pictures.iter().map(|strip| address(&to_png(strip))).collect();
    json!({"images": images, "places": strips.places})
}

/// An atlas that failed has no stored sprites, so its page is recoloured as one picture.
fn whole_page(page: &Page, picture: Rc<Picture>, options: &Options) -> String {
    let picture = pipeline::recoloring(options).apply_to_page(page, picture);
    address(&to_png(&shown(picture, pipeline::plan(options))))
}

fn shown(picture: Picture, plan: Option<Plan>) -> Picture {
    match plan {
        Some(plan) => as_shown(picture, &plan),
        None => picture,
    }
}

fn address(image: &[u8]) -> String {
    format!("data:image/png;base64,{}", BASE64_STANDARD.encode(image))
}
