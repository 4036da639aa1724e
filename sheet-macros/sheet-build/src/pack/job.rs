//! One run of packing: reading the sources, arranging them, and writing the files.

use std::collections::HashSet;
use std::path::{Path, PathBuf};

use sheet_formats::files::Files;
use sheet_formats::output::{Batch, Refusal, Replace};
use sheet_model::arrange::{LONGEST_SIDE, Misfit, Settings};
use sheet_model::diagnostic::{Caller, Diagnostic, Report, Stop};
use sheet_model::limits;
use sheet_model::options::Options;
use sheet_model::wording::{Quoted, thousands};

use super::contents::{Contents, Frame};
use super::painted::Painted;
use super::place::Place;
use super::sources::Sources;
use super::{losses, write};

/// What to pack, and how.
#[derive(Clone, Debug)]
pub struct Job {
    /// The sources, and how those that are files are read.
    pub options: Options,
    /// How the pages are laid out.
    pub settings: Settings,
    /// Whether it may replace files that are not its earlier output.
    pub is_forced: bool,
}

/// What was written.
pub struct Packed {
    pub atlas: PathBuf,
    pub sprites: usize,
    pub pages: Vec<(u32, u32)>,
    /// The Aseprite files in folders that no source led to, as the user would write their paths.
    pub passed_over: Vec<PathBuf>,
}

/// `progress` is told how many of a folder's images have been read, and of how many.
pub fn pack(
    job: &Job,
    atlas: &Path,
    files: &mut Files,
    report: &mut Report,
    progress: &mut dyn FnMut(usize, usize),
) -> Result<Packed, Stop> {
    let options = &job.options;
    check(job.settings, options.read.caller, report)?;
    let place = Place::new(atlas, &options.read, report)?;
    let earlier = place.earlier_output();
    let mut sources = Sources {
        options,
        place: &place,
        is_output: &|path| place.is_output(path, &earlier),
        files,
        report,
        progress,
        listed: Vec::new(),
        passed_over: Vec::new(),
    };
    let Contents { pieces, frames, facts } = sources.read()?;
    let Sources { listed, mut passed_over, .. } = sources;
    let painted = Painted::of(pieces, job.settings, files.cache()).map_err(|misfit| {
        report.fatal(explain(misfit, &frames, job.settings, options.read.caller))
    })?;
    if place.is_xml() {
        losses::check_names(&frames, &place.image_name(0), report);
        losses::check(&frames, facts.as_ref(), &painted.cuts, &place.stem, report);
    }
    if report.errors() > 0 {
        return Err(Stop);
    }

    let batch =
        Batch::new(listed.iter().map(PathBuf::as_path).chain(files.opened())).making_folders();
    let output = write::files(&place, &frames, facts.as_ref(), &painted);
    if !job.is_forced {
        check_twin(&place, &output, report)?;
    }
    save(batch, output, &place, earlier, job.is_forced, options.read.caller)
        .map_err(|refusal| report.fatal(*refusal))?;
    drop_opened(&mut passed_over, files, options);
    Ok(Packed {
        atlas: place.folder.join(place.atlas_name(0)),
        sprites: facts.map_or(frames.len(), |facts| facts.atlas.sprites.len()),
        pages: painted.pages.iter().map(|page| page.size).collect(),
        passed_over,
    })
}

/// A file that a folder passed over may have been packed as a source of its own.
fn drop_opened(passed_over: &mut Vec<PathBuf>, files: &Files, options: &Options) {
    if passed_over.is_empty() {
        return;
    }
    let opened: HashSet<_> = files.opened().filter_map(|path| path.canonicalize().ok()).collect();
    passed_over.retain(|written| {
        let real = options.read.resolve(written).and_then(|path| path.canonicalize());
        !real.is_ok_and(|path| opened.contains(&path))
    });
}

/// Writes `files`, and removes those of the `earlier` output that are not among them.
fn save(
    mut batch: Batch,
    files: Vec<(String, Vec<u8>)>,
    place: &Place,
    mut earlier: HashSet<String>,
    is_forced: bool,
    caller: Caller,
) -> Result<(), Refusal> {
    let force = force(caller);
    let help =
        format!("give the atlas another name, or replace whatever has its names with {force}");
    for (name, contents) in files {
        let path = place.folder.join(&name);
        let is_earlier = earlier.remove(&name);
        let replace = if is_forced {
            Replace::Anything
        } else if is_earlier {
            Replace::Packed(caller)
        } else {
            Replace::Nothing { reason: "is no page of this atlas", help: &help }
        };
        batch.add(&path, &contents, replace)?;
    }
    for stale in earlier {
        batch.remove(&place.folder.join(stale));
    }
    batch.finish()
}

/// `NAME.xml` and `NAME.json` share `NAME.png`, so packing one anew leaves the other wrong.
fn check_twin(place: &Place, files: &[(String, Vec<u8>)], report: &Report) -> Result<(), Stop> {
    // For a new atlas the page is somebody else's file, which saving refuses.
    let is_packed_again = place.folder.join(place.atlas_name(0)).exists();
    let Some(twin) = place.twin().filter(|_| is_packed_again) else { return Ok(()) };
    let image = place.image_name(0);
    let Ok(old) = std::fs::read(place.folder.join(&image)) else { return Ok(()) };
    if files.iter().any(|(name, contents)| *name == image && *contents == old) {
        return Ok(());
    }
    let message = format!("{} shares {}, which would change", Quoted(&twin), Quoted(&image));
    let help =
        format!("remove that atlas, or use {} and pack it again too", force(report.caller()));
    Err(report.fatal(Diagnostic::new(message).help(help)))
}

fn force(caller: Caller) -> &'static str {
    if caller == Caller::Command { "`--force`" } else { "`.force(true)`" }
}

fn check(settings: Settings, caller: Caller, report: &Report) -> Result<(), Stop> {
    for (name, value, least, example) in [
        ("max_size", settings.max_size, 1, "2048"),
        ("padding", settings.padding, 0, "2"),
        ("extrude", settings.extrude, 0, "1"),
    ] {
        if !(least..=LONGEST_SIDE).contains(&value) {
            let diagnostic = Diagnostic::new(format!(
                "`{name}` must be from {least} to {}",
                thousands(LONGEST_SIDE)
            ));
            return Err(report.fatal(
                diagnostic
                    .help(format!("give it in pixels, as in {}", caller.setting(name, example))),
            ));
        }
    }
    Ok(())
}

fn explain(misfit: Misfit, frames: &[Frame], settings: Settings, caller: Caller) -> Diagnostic {
    match misfit {
        Misfit::TooLarge { image, size: (w, h) } => {
            let frame = frames.iter().find(|frame| frame.piece == image);
            let side = settings.longest_side();
            let needed =
                if settings.is_power_of_two { w.max(h).next_power_of_two() } else { w.max(h) };
            Diagnostic::new(format!(
                "{} needs {w} x {h}, but a page is at most {side} x {side}",
                Quoted(frame.map_or("", |frame| &frame.label.name))
            ))
            .help(format!(
                "make it smaller, or allow larger pages with {}",
                caller.setting("max_size", &needed.to_string())
            ))
        }
        Misfit::TooManyPixels => Diagnostic::new(format!(
            "the pages would have too many pixels: the limit is {}",
            thousands(limits::PIXELS)
        ))
        .help("use less padding and extrusion, or pack fewer sprites together"),
    }
}
