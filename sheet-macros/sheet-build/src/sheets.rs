//! From a call to the atlas that its module keeps: each source, joined, with a recipe's rules.

use sheet_formats::atlases;
use sheet_formats::files::Files;
use sheet_formats::recipe::{OwnSettings, Settings};
use sheet_model::diagnostic::{Blame, Report, Stop};
use sheet_model::options::{Opt, ReadOptions};

use crate::call::{Call, Reading};
use crate::draft::{Draft, Soundness};
use crate::join::{self, Part};
use crate::rules::{self, Extent};
use crate::select::{self, Selected};
use crate::totals::Tally;

pub fn read(call: &Call, files: &mut Files, report: &Report) -> Result<Draft<Selected>, Stop> {
    read_counted(call, &mut Tally::default(), files, report)
}

fn read_counted(
    call: &Call,
    tally: &mut Tally,
    files: &mut Files,
    report: &Report,
) -> Result<Draft<Selected>, Stop> {
    let options = &call.settings.options;
    Draft::of(report, || read_parts(call, tally, files, report))?
        .then(report, |parts, soundness| {
            let extents = Extent::of_all(&parts, &options.read.inputs);
            let mut joined = join::join(parts, &options.read, report);
            if soundness == Soundness::Whole {
                rules::apply(&call.rules, &extents, &mut joined.atlas, files, report);
            }
            Ok(joined)
        })?
        .then(report, |joined, soundness| select::select(joined, soundness, &options.read, report))
}

fn read_parts(
    call: &Call,
    tally: &mut Tally,
    files: &mut Files,
    report: &Report,
) -> Result<Vec<Part>, Stop> {
    // Every input is read before any failure counts, so that one run reports them all.
    let mut parts = Vec::new();
    for (input, reading) in call.sources.iter().enumerate() {
        if tally.is_spent() {
            break;
        }
        parts.extend(match reading {
            Reading::Plain => read_file(input, &call.settings.options.read, tally, files, report),
            Reading::Own(own) => read_with_own(input, &call.settings, own, tally, files, report),
            Reading::Recipe(inner) => read_recipe(inner, tally, files, report),
        });
    }
    if parts.len() == call.sources.len() { Ok(parts) } else { Err(Stop) }
}

fn read_file(
    input: usize,
    options: &ReadOptions,
    tally: &mut Tally,
    files: &mut Files,
    report: &Report,
) -> Result<Part, Stop> {
    let read = Draft::of(report, || atlases::read(input, files, options, report))?;
    let part = Part::of_file(read.value, read.soundness, options);
    tally.add(&part.atlas, part.span, report)?;
    Ok(part)
}

fn read_with_own(
    input: usize,
    module: &Settings,
    OwnSettings { settings, own }: &OwnSettings,
    tally: &mut Tally,
    files: &mut Files,
    report: &Report,
) -> Result<Part, Stop> {
    let mut options = settings.options.clone();
    options.read.inputs = vec![module.options.read.inputs[input].clone()];
    let mut places = settings.places.clone();
    let path_place = module.places.iter().find(|(part, _)| *part == Blame::Input(input));
    places.extend(path_place.map(|(_, span)| (Blame::Input(0), *span)));

    report.within(&places, || {
        options.check(report)?;
        let Draft { value: mut part, soundness } =
            Draft::of(report, || read_file(0, &options.read, tally, files, report))?;
        // What it has as its own is meant for it alone.
        for &option in Opt::of_a_source().iter().filter(|option| !own.contains(option)) {
            options.clear(option);
        }
        join::check_options_are_used(&part.formats, &options.read, report);
        if soundness == Soundness::Whole {
            select::keep_only(&mut part.atlas, &options.read, report);
        }
        part.fps = options.read.fps;
        Ok(part)
    })
}

/// A recipe that is one source of another module says how its art is read, and not how it is stored.
fn read_recipe(
    call: &Call,
    tally: &mut Tally,
    files: &mut Files,
    report: &Report,
) -> Result<Part, Stop> {
    let Settings { options, places } = &call.settings;
    let Selected { formats, atlas } = report.within(places, || {
        options.check_kind(report)?;
        options.check(report)?;
        read_counted(call, tally, files, report).map(|draft| draft.value)
    })?;
    let span = atlas.sprites.first().ok_or(Stop)?.origin.name;
    Ok(Part { formats, atlas, fps: options.read.fps, span })
}
