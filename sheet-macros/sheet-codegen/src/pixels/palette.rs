//! The one palette of a module whose format is indexed.

use sheet_model::atlas::Sprite;
use sheet_model::color::{Swatch, Swatches};
use sheet_model::diagnostic::{Diagnostic, Report, Stop};
use sheet_model::options::Opt;
use sheet_model::pages::Pages;
use sheet_model::picture::Picture;
use sheet_model::pixel_format::HasFacts;
use sheet_model::sorting::sort_by_key;

use super::census::{Census, format_that_holds};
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
    /// Each sprite has its own, from its PNG or from a fixed palette.
    Kept,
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
        if let Some(Swatches::Fixed(swatches)) = &pages.swatches {
            return Self::of_fixed(swatches, census.has_invisible, plan, report);
        }
        let png_palette = shared_png_palette(pages);
        if let Some(png_palette) = png_palette
            && usize::from(census.highest_index) < room
        {
            return Ok(Self::of_kept(&png_palette[..png_palette.len().min(room)], plan));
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

    /// Entry `i` has index `i`. Unless one is transparent, invisible pixels take the next index.
    fn of_fixed(
        swatches: &[Swatch],
        has_invisible: bool,
        plan: &Plan,
        report: &Report,
    ) -> Result<Self, Stop> {
        let room = 1 << plan.format.bits();
        let mut colors: Vec<_> = swatches.iter().map(|swatch| swatch.rgba()).collect();
        if colors.len() > room {
            let message = format!(
                "the palette has {} entries, but `{}` holds {room}",
                colors.len(),
                plan.format
            );
            let larger = format_that_holds(colors.len(), plan).to_string();
            let help = format!(
                "use {}, or a shorter palette",
                Opt::Pixels.spell(report.caller(), &larger)
            );
            return Err(report.fatal(Diagnostic::new(message).help(help).blame(Opt::Colors)));
        }
        if has_invisible && !swatches.contains(&Swatch::Transparent) {
            colors.push(Swatch::Transparent.rgba());
        }
        if colors.len() > room {
            let message = format!(
                "the palette fills `{}`, so no index is left for invisible pixels",
                plan.format
            );
            let background = Opt::Background.spell(report.caller(), "\"#ffffff\"");
            let help = format!(
                "make the sprites opaque with {background}, or make one entry \"transparent\""
            );
            return Err(report.fatal(Diagnostic::new(message).help(help).blame(Opt::Colors)));
        }
        Ok(Self::of_kept(&colors, plan))
    }

    fn of_kept(kept: &[[u8; 4]], plan: &Plan) -> Self {
        let mut colors = Vec::new();
        for color in kept {
            colors.push(entry(*color, plan));
        }
        // An entry with no alpha at all is preferred to one that only the mask hides.
        let first_below = |alpha| kept.iter().position(|color| color[3] < alpha);
        let transparent = first_below(1).or(first_below(plan.least_alpha()));
        Self { colors, transparent: transparent.map(|index| index as u8), source: Source::Kept }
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
        Self { transparent: Some(0), ..Self::of_kept(colors, plan) }
    }

    /// The index of the visible pixel at `at` of a sprite, whose packed colour is `color`.
    pub(super) fn index(&self, sprite: &Picture, at: usize, color: u32) -> u32 {
        match &self.source {
            Source::Colors { numbering, first_index } => {
                (first_index + numbering.get(color.into()).unwrap_or(0)) as u32
            }
            Source::Kept => sprite.indices.as_ref().map_or(0, |indices| indices.pixels[at].into()),
        }
    }
}

/// A colour as a palette holds it. A translucent pixel's alpha is stored with the sprite instead.
fn entry(color: [u8; 4], plan: &Plan) -> [u8; 4] {
    let [red, green, blue, alpha] = plan.shown_color(color);
    [red, green, blue, if alpha == 0 { 0 } else { u8::MAX }]
}

/// The pages' palette, if all of them are indexed and have the same one, and the sprites still use it.
pub(super) fn shared_png_palette(pages: &Pages) -> Option<&[[u8; 4]]> {
    if !pages.recolored.is_empty() {
        return None;
    }
    let first = &pages.iter().next()?.indices.as_ref()?.palette;
    for page in pages.iter() {
        if page.indices.as_ref()?.palette != *first {
            return None;
        }
    }
    Some(first)
}
