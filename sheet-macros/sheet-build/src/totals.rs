//! The limits on a whole module. Each input was within them, but together they may not be.

use sheet_formats::atlases::too_many;
use sheet_model::atlas::{Atlas, Timing};
use sheet_model::diagnostic::{Diagnostic, Report, Stop};
use sheet_model::limits;
use sheet_model::wording::Quoted;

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
