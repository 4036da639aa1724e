//! A level's background image, as an image layer. Layers aren't scaled, so one that LDtk scales
//! becomes a picture of its own.

use std::collections::HashMap;
use std::ops::Range;
use std::rc::Rc;

use sheet_model::atlas::{Page, PageImage};
use sheet_model::diagnostic::Stop;
use sheet_model::geometry::{Rect, area};
use sheet_model::map::{Content, Layer};
use sheet_model::picture::{Indices, Picture};

use super::keys::{self, SAVE_AGAIN};
use super::reading::Reading;
use super::sprites;
use super::tilesets::page_of;
use crate::image::decode_page;
use crate::syntax::Entry;

/// No identifier has a space, so it is no other layer's name.
const LAYER_NAME: &str = "Background image";

/// What levels may share.
#[derive(Default)]
pub struct Backgrounds {
    /// The sprite of each image and way of fitting it.
    sprites: HashMap<(String, [AxisKey; 2]), usize>,
    decoded: HashMap<String, Rc<Picture>>,
}

type AxisKey = (Range<u32>, [u64; 3]);

/// How the image lies along one axis of the level.
struct Axis {
    /// The pixels of the level that it covers.
    covered: Range<u32>,
    /// Where its crop starts, in the level and in the image.
    start: f64,
    crop_start: f64,
    scale: f64,
}

impl Axis {
    fn new(start: f64, crop_start: f64, crop_len: f64, scale: f64, level_len: u32) -> Self {
        // A pixel is covered if its centre is.
        let edge = |at: f64| ((at - 0.5).ceil() as u32).min(level_len);
        Self { covered: edge(start)..edge(start + crop_len * scale), start, crop_start, scale }
    }

    fn len(&self) -> u32 {
        self.covered.len() as u32
    }

    fn key(&self) -> AxisKey {
        (self.covered.clone(), [self.start, self.crop_start, self.scale].map(f64::to_bits))
    }

    /// The image's pixel under the centre of each that is covered, as far as the image goes.
    fn samples(&self, image_len: u32) -> Vec<u32> {
        let under = |at| (self.crop_start + (f64::from(at) + 0.5 - self.start) / self.scale) as u32;
        self.covered.clone().map(under).take_while(|sample| *sample < image_len).collect()
    }
}

/// `listed` is the level's entry in the project, and `size` is in pixels.
pub fn read(
    level: Entry<'_>,
    listed: Entry<'_>,
    size: (u32, u32),
    reading: &mut Reading<'_>,
) -> Result<Option<Layer>, Stop> {
    // An image that was missing when the level was saved has no `__bgPos`, and the editor shows none.
    let path = keys::text(level, "bgRelPath");
    let fit = level.object("__bgPos").filter(|_| !path.trim().is_empty());
    let Some([across, down]) = fit.and_then(|fit| axes_of(fit, size)) else { return Ok(None) };
    if across.covered.is_empty() || down.covered.is_empty() {
        return Ok(None);
    }
    let span = listed.find("bgRelPath").unwrap_or(listed.node).span();
    let key = (path, [across.key(), down.key()]);
    let sprite = match reading.backgrounds.sprites.get(&key) {
        Some(sprite) => *sprite,
        None => {
            let (page, rect) = fitted(page_of(&key.0, span), &across, &down, reading)?;
            let name = format!("background_{}", keys::text(listed, "identifier"));
            let sprite =
                reading.sprites.of_picture(sprites::Picture { name, page, rect }, listed)?;
            *reading.backgrounds.sprites.entry(key).or_insert(sprite)
        }
    };
    let repeats = keys::text(level, "bgPos") == "Repeat";
    let content = Content::Image { sprite: Some(sprite), repeats: (repeats, repeats) };
    let offset = (across.covered.start.into(), down.covered.start.into());
    Ok(Some(Layer { offset, ..Layer::new(LAYER_NAME.into(), content, span) }))
}

fn axes_of(fit: Entry<'_>, size: (u32, u32)) -> Option<[Axis; 2]> {
    let [left, top] = keys::numbers(fit, "topLeftPx")?;
    let [x, y, w, h] = keys::numbers(fit, "cropRect")?;
    let [across, down] = keys::numbers(fit, "scale")?;
    if across <= 0.0 || down <= 0.0 {
        return fit.refuse(fit.find("scale")?, "above 0", SAVE_AGAIN);
    }
    Some([Axis::new(left, x, w, across, size.0), Axis::new(top, y, h, down, size.1)])
}

/// A page, and the rect on it that the level shows.
fn fitted(
    mut page: Page,
    across: &Axis,
    down: &Axis,
    reading: &mut Reading<'_>,
) -> Result<(Page, Rect), Stop> {
    let size = (across.len(), down.len());
    reading.background_pixels.spend(area(size), page.span)?;
    reading.reader.find_image(&mut page, false)?;
    // Whoever needs the pixels of an image that is missing reports that.
    let Some(image_size) = page.real_size() else { return Ok((page, Rect::of_size(size))) };
    let (columns, rows) = (across.samples(image_size.0), down.samples(image_size.1));
    let size = (columns.len() as u32, rows.len() as u32);
    let (Some(&x), Some(&y)) = (columns.first(), rows.first()) else {
        return Ok((page, Rect::default()));
    };
    if across.scale == 1.0 && down.scale == 1.0 {
        return Ok((page, Rect { x, y, ..Rect::of_size(size) }));
    }

    let image = decoded(&page, image_size, reading)?;
    let indices = image.indices.as_ref().map(|Indices { palette, pixels }| Indices {
        palette: palette.clone(),
        pixels: sampled::<1>(pixels, image.width, &columns, &rows),
    });
    let rgba = sampled::<4>(&image.rgba, image.width, &columns, &rows);
    let image = PageImage::Made(Rc::new(Picture { indices, ..Picture::new(size, rgba) }));
    Ok((Page { image, ..Page::new(None, page.span) }, Rect::of_size(size)))
}

fn decoded(page: &Page, size: (u32, u32), reading: &mut Reading<'_>) -> Result<Rc<Picture>, Stop> {
    let path = page.named.clone().unwrap_or_default();
    if let Some(picture) = reading.backgrounds.decoded.get(&path) {
        return Ok(picture.clone());
    }
    reading.background_pixels.spend(area(size), page.span)?;
    let picture = decode_page(page, reading.reader.files, reading.reader.report)?;
    reading.backgrounds.decoded.insert(path, picture.clone());
    Ok(picture)
}

/// Takes these columns of these rows, from a plane with `N` bytes a pixel.
fn sampled<const N: usize>(plane: &[u8], width: u32, columns: &[u32], rows: &[u32]) -> Vec<u8> {
    let pixels = plane.as_chunks::<N>().0;
    let mut taken = vec![[0; N]; columns.len() * rows.len()];
    for (to, row) in taken.chunks_mut(columns.len()).zip(rows) {
        let from = &pixels[*row as usize * width as usize..];
        let mut at = 0;
        while at < to.len() {
            to[at] = from[columns[at] as usize];
            at += 1;
        }
    }
    taken.into_flattened()
}
