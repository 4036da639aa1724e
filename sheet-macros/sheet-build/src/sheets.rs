//! From a call to the atlas that its module keeps: each source, joined, with a recipe's rules.

use std::ops::Range;

use sheet_formats::atlases;
use sheet_formats::files::Files;
use sheet_formats::recipe::{OwnSettings, Settings};
use sheet_model::diagnostic::{Blame, Report, Stop};
use sheet_model::format::Format;
use sheet_model::options::{Input, Opt, Options, ReadOptions};

use crate::call::{Call, Reading};
use crate::draft::{Draft, Soundness};
use crate::folder::{self, Images, Listing, Search};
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
    let options = &call.settings.options;
    let inputs = &options.read.inputs;
    if inputs.len() > 1 && inputs.iter().all(|input| input.group.is_none()) {
        return Ok(vec![read_loose(0..inputs.len(), options, tally, files, report)?]);
    }
    // Every input is read before any failure counts, so that one run reports them all.
    let mut parts = Vec::new();
    for (input, reading) in call.sources.iter().enumerate() {
        if tally.is_spent() {
            break;
        }
        parts.extend(match reading {
            Reading::Plain => read_source(input, options, tally, files, report),
            Reading::Own(own) => read_with_own(input, &call.settings, own, tally, files, report),
            Reading::Recipe(inner) => read_recipe(inner, tally, files, report),
        });
    }
    if parts.len() == call.sources.len() { Ok(parts) } else { Err(Stop) }
}

fn read_source(
    input: usize,
    options: &Options,
    tally: &mut Tally,
    files: &mut Files,
    report: &Report,
) -> Result<Part, Stop> {
    match Search::of(&options.read.inputs[input].path, &options.read, files) {
        Some(_) => read_loose(input..input + 1, options, tally, files, report),
        None => read_file(input, &options.read, tally, files, report),
    }
}

/// Reads a folder, a pattern or a list of images, which is one source.
fn read_loose(
    inputs: Range<usize>,
    options: &Options,
    tally: &mut Tally,
    files: &mut Files,
    report: &Report,
) -> Result<Part, Stop> {
    let is_folder = |input: &Input| Search::of(&input.path, &options.read, files).is_some();
    if inputs.len() > 1 {
        folder::check_options(options, "a list of images", report)?;
    } else if !options.read.is_one_of_many && options.read.inputs.iter().all(is_folder) {
        folder::check_options(options, "a folder", report)?;
    }
    let listing = Listing::of(inputs, &|_| false, files, options, report)?;
    let mut atlas = Images::read(&listing, files, options, report)?.atlas;
    join::describe_pages(&mut atlas, &options.read);
    let mut formats = Vec::new();
    if let Some(first) = atlas.sprites.first() {
        tally.add(&atlas, first.origin.name, report)?;
        formats.push(Format::Grid);
    }
    for entry in &listing.atlases {
        let options = folder::options_for(&entry.written, options);
        let mut member = read_file(0, &options.read, tally, files, report)?;
        folder::adopt(&mut member.atlas, &entry.name, member.span);
        atlas.append(member.atlas);
        formats.extend(member.formats);
    }
    for page in &mut atlas.pages {
        page.is_loose = true;
    }
    let span = atlas.sprites.first().ok_or(Stop)?.origin.name;
    Ok(Part { formats, atlas, fps: None, span })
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
            Draft::of(report, || read_source(0, &options, tally, files, report))?;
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
