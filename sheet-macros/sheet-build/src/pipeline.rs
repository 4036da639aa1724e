//! The one door: the macro, the build script and the command all come in here.

use crate::clips::{self, Timing};
use crate::diagnostic::{Diagnostic, Report, Stop};
use crate::formats::{Format, Frames, Read, Reader, too_many};
use crate::model::Atlas;
use crate::options::Options;
use crate::pixels::{self, Embedded, Pages, Pixels};
use crate::source::Files;
use crate::variants::Variants;
use crate::wording::Quoted;
use crate::{limits, lints, select};

/// An atlas whose items all have their variants.
#[derive(Debug)]
pub struct Sheet {
    /// Of each input.
    pub formats: Vec<Format>,
    pub atlas: Atlas,
    pub variants: Variants,
    /// Whether every entry could be read. If not, some are blank or missing.
    pub is_whole: bool,
}

/// As far as a run got, and all that it has to say.
pub struct Outcome {
    pub sheet: Option<Sheet>,
    /// The decoded pages, if anything has needed them.
    pub pages: Option<Pages>,
    /// `None` if they were not asked for, or could not be made.
    pub pixels: Option<Pixels>,
    pub embedded: Option<Vec<Embedded>>,
    pub report: Report,
    pub files: Files,
}

pub fn run(options: &Options) -> Outcome {
    run_with(options, Files::default())
}

/// Like [`run`], with what an earlier run has learnt of the folders.
pub fn run_with(options: &Options, mut files: Files) -> Outcome {
    let report = Report::new(options.levels.clone(), options.caller);
    let sheet = read(options, &mut files, &report).ok();
    let (mut pages, mut pixels, mut embedded) = (None, None, None);
    if let Some(Sheet { atlas, is_whole, .. }) = &sheet {
        lints::check_pages(atlas, options.embed || options.pixels.is_some(), &report);
        lints::check_sprites(atlas, &report);
        if options.embed {
            embedded = pixels::embed(atlas, &mut files, &report).ok();
        }
        // What failed to be embedded would fail again, with the same message.
        let has_failed = !is_whole || (options.embed && embedded.is_none());
        if !has_failed && (options.pixels.is_some() || lints::needs_pixels(atlas, &report)) {
            pages = Pages::decode(atlas, &mut files, &report).ok();
        }
        if let Some(pages) = &pages {
            lints::check_pixels(atlas, pages, &report);
            pixels = pixels::Plan::of(options)
                .and_then(|plan| Pixels::make(atlas, pages, plan, &report).ok());
        }
        pixels::check_budget(atlas, pixels.as_ref(), embedded.as_deref(), options, &report);
    }
    Outcome { sheet, pages, pixels, embedded, report, files }
}

fn read(options: &Options, files: &mut Files, report: &Report) -> Result<Sheet, Stop> {
    options.check(report);
    if report.faults() > 0 {
        return Err(Stop);
    }
    // Every input is read before any failure counts, so that one run reports them all.
    let reads: Vec<_> = (0..options.inputs.len())
        .map(|input| Reader::read(input, files, options, report))
        .collect();
    let (mut atlas, mut formats) = (Atlas::default(), Vec::new());
    for (read, input) in reads.into_iter().zip(&options.inputs) {
        let Read { format, source, atlas: mut part, frames } = read?;
        select::distinct_pages(&mut part);
        if frames != Frames::Positional && report.faults() == 0 {
            select::drop_repeats(&mut part);
        }
        clips::infer(&mut part, frames, &source.stem());
        select::append(&mut atlas, part, input.group.as_deref(), source.start());
        formats.push(format);
    }
    if options.cell.is_some()
        && !options.is_one_of_many
        && !formats.iter().any(|format| matches!(format, Format::NamesList | Format::Grid))
    {
        let diagnostic = Diagnostic::new(format!(
            "`cell` has no effect on an atlas in the format `{}`",
            formats[0]
        ));
        let help = format!(
            "leave it out, or if this is a list of names, say so with {}",
            options.caller.option("format", "names_list")
        );
        report.error(diagnostic.help(help).option("cell"));
    }
    if let Some(patterns) = options.only.as_ref().filter(|_| report.faults() == 0) {
        select::only(&mut atlas, patterns, report);
    }
    select::distinct_pages(&mut atlas);
    check_limits(&atlas, options.fps(), report)?;
    let renames = if report.faults() == 0 { options.rename.as_slice() } else { &[] };
    let variants = Variants::assign(&atlas, renames, report);
    Ok(Sheet { formats, atlas, variants, is_whole: report.faults() == 0 })
}

/// Each input was within the limits, but together they may not be.
fn check_limits(atlas: &Atlas, fps: u32, report: &Report) -> Result<(), Stop> {
    let mut steps = 0;
    let past_steps = atlas.clips.iter().find(|clip| {
        steps += clip.steps.len();
        steps > limits::STEPS
    });
    let past = [
        (
            "sprites",
            limits::SPRITES,
            atlas.sprites.get(limits::SPRITES).map(|sprite| sprite.origin.name),
        ),
        ("clips", limits::SPRITES, atlas.clips.get(limits::SPRITES).map(|clip| clip.span)),
        ("slices", limits::SPRITES, atlas.slices.get(limits::SPRITES).map(|slice| slice.span)),
        ("steps in all clips", limits::STEPS, past_steps.map(|clip| clip.span)),
    ];
    if let Some((what, limit, Some(span))) = past.into_iter().find(|(.., span)| span.is_some()) {
        return Err(report.fatal(too_many(what, limit, span)));
    }
    for clip in &atlas.clips {
        let cycle_ms = Timing::of(clip, fps).cycle_ticks(clip.direction).div_ceil(fps.into());
        if cycle_ms > u32::MAX.into() {
            let diagnostic = Diagnostic::new(format!(
                "one cycle of clip {} is past the limit of 4,294,967,295 ms",
                Quoted(&clip.name)
            ));
            report.error(
                diagnostic
                    .at(clip.span)
                    .label(format!("it lasts {cycle_ms} ms"))
                    .help("check the unit of its durations"),
            );
        }
    }
    Ok(())
}
