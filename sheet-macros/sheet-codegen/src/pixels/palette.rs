//! The one palette of a module whose format is indexed.

use sheet_model::atlas::Sprite;
use sheet_model::diagnostic::{Report, Stop};
use sheet_model::pages::Pages;
use sheet_model::picture::Picture;
use sheet_model::pixel_format::HasFacts;
use sheet_model::sorting::sort_by_key;

use super::census::Census;
use super::numbering::Numbering;
use super::plan::Plan;
use super::recolor::recolor;

#[derive(Clone, Debug)]
pub struct Palette {
    /// As the screen will show them. Their alpha is 0 or 255.
    pub colors: Vec<[u8; 4]>,
    /// `None` where every index is a colour that some sprite may draw.
    pub transparent: Option<u8>,
    source: Source,
}

/// Where a pixel's index comes from.
#[derive(Clone, Debug)]
enum Source {
    /// The pages' own indices are kept.
    Png,
    /// A packed colour's index is its number plus `first_index`.
    Colors { numbering: Numbering, first_index: usize },
}

impl Palette {
    pub(super) fn of(
        sprites: &[&Sprite],
        pages: &Pages,
        plan: &Plan,
        report: &Report,
    ) -> Result<Self, Stop> {
        let mut census = Census::default();
        for sprite in sprites {
            census.add(sprite, &recolor(pages.cut_out(&sprite.cut), plan), plan);
        }
        let room = 1 << plan.format.bits();
        let png_palette = shared_png_palette(pages);
        if let Some(png_palette) = png_palette
            && usize::from(census.highest_index) < room
        {
            return Ok(Self::of_png(&png_palette[..png_palette.len().min(room)], plan));
        }
        if census.needed() > room {
            return Err(report.fatal(census.too_many(plan, report.caller())));
        }
        // Where the PNG's indices are too high to keep, its order still can be.
        if let Some(png_palette) = png_palette {
            sort_by_key(&mut census.samples, |sample| {
                let packed = plan.color.pack(*sample);
                png_palette.iter().position(|color| plan.color.pack(*color) == packed)
            });
        }
        Ok(Self::of_samples(&census.samples, room, plan))
    }

    fn of_png(png_palette: &[[u8; 4]], plan: &Plan) -> Self {
        let mut colors = Vec::new();
        for color in png_palette {
            colors.push(entry(*color, plan));
        }
        // An entry with no alpha at all is preferred to one that only the mask hides.
        let first_below = |alpha| png_palette.iter().position(|color| color[3] < alpha);
        let transparent = first_below(1).or(first_below(plan.least_alpha()));
        Self { colors, transparent: transparent.map(|index| index as u8), source: Source::Png }
    }

    /// Index 0 is transparent if there is room for that, even where no pixel needs it.
    fn of_samples(samples: &[[u8; 4]], room: usize, plan: &Plan) -> Self {
        let mut colors = Vec::new();
        let mut transparent = None;
        if samples.len() < room {
            transparent = Some(0);
            colors.push([0; 4]);
        }
        let first_index = colors.len();
        let mut numbering = Numbering::default();
        for sample in samples {
            numbering.number(plan.color.pack(*sample).into());
            colors.push(entry(*sample, plan));
        }
        Self { colors, transparent, source: Source::Colors { numbering, first_index } }
    }

    /// The palette of tiles, whose pixels take their indices from their banks and not from it.
    pub(super) fn of_banks(colors: &[[u8; 4]], plan: &Plan) -> Self {
        Self { transparent: Some(0), ..Self::of_png(colors, plan) }
    }

    /// The index of the visible pixel at `at` of a sprite, whose packed colour is `color`.
    pub(super) fn index(&self, sprite: &Picture, at: usize, color: u32) -> u32 {
        match &self.source {
            Source::Colors { numbering, first_index } => {
                (first_index + numbering.get(color.into()).unwrap_or(0)) as u32
            }
            Source::Png => sprite.indices.as_ref().map_or(0, |indices| indices.pixels[at].into()),
        }
    }
}

/// A colour as a palette holds it. A translucent pixel's alpha is stored with the sprite instead.
fn entry(color: [u8; 4], plan: &Plan) -> [u8; 4] {
    let [red, green, blue, alpha] = plan.shown_color(color);
    [red, green, blue, if alpha == 0 { 0 } else { u8::MAX }]
}

/// The pages' palette, if all of them are indexed and have the same one.
pub(super) fn shared_png_palette(pages: &Pages) -> Option<&[[u8; 4]]> {
    let first = &pages.iter().next()?.indices.as_ref()?.palette;
    for page in pages.iter() {
        if page.indices.as_ref()?.palette != *first {
            return None;
        }
    }
    Some(first)
}
