//! The limits on a whole module. Each input was within them, but together they may not be.

use sheet_formats::atlases::too_many;
use sheet_model::atlas::{Atlas, PageImage, Timing};
use sheet_model::diagnostic::{Diagnostic, Report, Stop};
use sheet_model::geometry::area;
use sheet_model::limits;
use sheet_model::source::Span;
use sheet_model::wording::Quoted;

/// What has been read so far for one module, from its sources and those of the recipes among them.
#[derive(Default)]
pub struct Tally {
    sprites: usize,
    steps: usize,
    /// Of the pages that were made from files that hold their own pixels.
    pixels: u64,
    is_spent: bool,
}

impl Tally {
    /// Counts one source, and refuses it if that passes a limit.
    pub fn add(&mut self, atlas: &Atlas, span: Span, report: &Report) -> Result<(), Stop> {
        self.sprites += atlas.sprites.len();
        self.steps += atlas.clips.iter().map(|clip| clip.steps.len()).sum::<usize>();
        for page in &atlas.pages {
            if let PageImage::Made(picture) = &page.image {
                self.pixels += area(picture.size());
            }
        }
        let (what, limit) = if self.sprites > limits::SPRITES_READ {
            ("sprites in all the sources", limits::SPRITES_READ)
        } else if self.steps > limits::STEPS_READ {
            ("steps in all the sources' clips", limits::STEPS_READ)
        } else if self.pixels > limits::PIXELS {
            ("pixels in all the sources", limits::PIXELS as usize)
        } else {
            return Ok(());
        };
        self.is_spent = true;
        Err(report.fatal(too_many(what, limit, span).help("use fewer sources in one module")))
    }

    /// Whether a limit has been passed, so that no more should be read.
    pub fn is_spent(&self) -> bool {
        self.is_spent
    }
}

pub fn check(atlas: &Atlas, fps: u32, report: &Report) -> Result<(), Stop> {
    let refuse = |what, limit, span| Err(report.fatal(too_many(what, limit, span)));
    if let Some(sprite) = atlas.sprites.get(limits::SPRITES) {
        return refuse("sprites", limits::SPRITES, sprite.origin.name);
    }
    if let Some(clip) = atlas.clips.get(limits::SPRITES) {
        return refuse("clips", limits::SPRITES, clip.span);
    }
    if let Some(slice) = atlas.slices.get(limits::SPRITES) {
        return refuse("slices", limits::SPRITES, slice.span);
    }
    let mut steps = 0;
    for clip in &atlas.clips {
        steps += clip.steps.len();
        if steps > limits::STEPS {
            return refuse("steps in all clips", limits::STEPS, clip.span);
        }
    }
    for clip in &atlas.clips {
        let fps = clip.fps.unwrap_or(fps);
        let cycle_ms = Timing::of(clip, fps).cycle_ticks(clip.direction).div_ceil(fps.into());
        if cycle_ms > u32::MAX.into() {
            let name = Quoted(&clip.name);
            report.error(
                Diagnostic::new(format!(
                    "one cycle of clip {name} is past the limit of 4,294,967,295 ms"
                ))
                .at(clip.span)
                .label(format!("it lasts {cycle_ms} ms"))
                .help("check the unit of its durations"),
            );
        }
    }
    Ok(())
}
