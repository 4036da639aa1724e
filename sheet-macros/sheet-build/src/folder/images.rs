//! The images of a folder or a list as one atlas. Each is read as it would be by itself.

use std::collections::{HashMap, HashSet};

use sheet_formats::atlases::{self, Frames};
use sheet_formats::files::Files;
use sheet_formats::image::{DECODED_KINDS, MissingFeature, content_of};
use sheet_model::atlas::{Atlas, PageImage};
use sheet_model::diagnostic::{Blame, Diagnostic, Report, Stop};
use sheet_model::geometry::area;
use sheet_model::image_file::{Content, Kind};
use sheet_model::limits;
use sheet_model::names::without_image_extension;
use sheet_model::options::Options;
use sheet_model::paths::has_extension;
use sheet_model::wording::{Quoted, thousands};

use super::described::without_file_options;
use super::listing::{Entry, Listing};
use crate::clips;

#[derive(Default)]
pub struct Images {
    /// A still image is a page of its own, and an animation's clip is declared.
    pub atlas: Atlas,
    /// The position of each sprite's image in the listing.
    pub entries: Vec<usize>,
}

impl Images {
    /// It goes on after an image that fails, so that one run reports them all.
    pub fn read(
        listing: &Listing,
        files: &mut Files,
        options: &Options,
        report: &Report,
    ) -> Result<Self, Stop> {
        let stems: HashSet<_> =
            listing.images.iter().map(|entry| without_image_extension(&entry.name)).collect();
        let mut of_one = without_file_options(options).read;
        let mut images = Self::default();
        let mut pixels = 0;
        let mut verdict = Ok(());
        for (position, entry) in listing.images.iter().enumerate() {
            of_one.inputs[entry.input].path.clone_from(&entry.written);
            let read = check_kind(entry, files, report)
                .and_then(|()| atlases::read(entry.input, files, &of_one, report));
            let Ok(mut read) = read else {
                verdict = Err(Stop);
                continue;
            };
            name(&mut read.atlas, without_image_extension(&entry.name), &stems);
            // Only animations have been decoded. The rest may yet be left out, or drawn smaller.
            for page in &read.atlas.pages {
                if let PageImage::Made(picture) = &page.image {
                    pixels += area(picture.size());
                }
            }
            images.entries.extend(read.atlas.sprites.iter().map(|_| position));
            images.atlas.append(read.atlas);
            if images.entries.len() > limits::SPRITES || pixels > limits::PIXELS {
                return Err(report.fatal(too_large(entry.input, options)));
            }
        }
        images.check_names(listing, report)?;
        verdict?;
        if options.read.infer_clips != Some(false) {
            add_numbered_clips(&mut images.atlas, &listing.stem);
        }
        Ok(images)
    }

    fn check_names(&self, listing: &Listing, report: &Report) -> Result<(), Stop> {
        let mut firsts = HashMap::new();
        let mut last_refused = None;
        for (sprite, &position) in self.atlas.sprites.iter().zip(&self.entries) {
            let entry = &listing.images[position];
            let Some(first) = firsts.insert(&sprite.name, entry) else { continue };
            // One message does for all the frames of an animation.
            if last_refused.replace(position) == Some(position) {
                continue;
            }
            let [one, other] = [first, entry].map(|each| each.written.display().to_string());
            let message =
                format!("{} and {} would be sprites of one name", Quoted(&one), Quoted(&other));
            let fault = Diagnostic::new(message).help("rename or remove one");
            report.error(fault.blame(Blame::Input(entry.input)));
        }
        if last_refused.is_none() { Ok(()) } else { Err(Stop) }
    }
}

/// By itself, an image may be left for an engine to decode, and a damaged one be taken for text.
fn check_kind(entry: &Entry, files: &mut Files, report: &Report) -> Result<(), Stop> {
    // Its reader knows more of what is wrong with it.
    if has_extension(&entry.path, &["svg"]) {
        return Ok(());
    }
    let as_png = || "export it as a PNG, or leave it out".to_owned();
    let (reason, help) = match content_of(&entry.path, files) {
        Content::Measured { kind: Kind::Other(_), .. } | Content::Unmeasured { .. } => {
            (DECODED_KINDS.to_owned(), as_png())
        }
        Content::NoImage(reason) => (reason, as_png()),
        Content::Measured { kind, .. } => match MissingFeature::of(kind) {
            Some(missing) => (missing.reason(), missing.help(report.caller())),
            None => return Ok(()),
        },
    };
    let message = format!("`{}` can't be read as an image: {reason}", entry.written.display());
    Err(report.fatal(Diagnostic::new(message).help(help).blame(Blame::Input(entry.input))))
}

/// Names one image's sprites after its `stem`. `stems` has those of all the images.
fn name(atlas: &mut Atlas, stem: &str, stems: &HashSet<&str>) {
    if let Some(animation) = atlas.clips.first_mut() {
        animation.name = stem.to_owned();
        for (frame, sprite) in atlas.sprites.iter_mut().enumerate() {
            sprite.name = format!("{stem}_{frame}");
            // The clip has the timing.
            sprite.duration_ms = None;
        }
        return;
    }
    for sprite in &mut atlas.sprites {
        // Beside `button.png`, the nine-patch `button.9.png` keeps its whole stem.
        let is_free = |base: &&str| sprite.nine_slice.is_some() && !stems.contains(base);
        sprite.name = stem.strip_suffix(".9").filter(is_free).unwrap_or(stem).to_owned();
    }
}

/// Numbered images that are in no animation make clips too.
fn add_numbered_clips(atlas: &mut Atlas, stem: &str) {
    let animations = atlas.clips.len();
    // Nothing is inferred beside a clip that is declared.
    for clip in &mut atlas.clips {
        clip.is_declared = false;
    }
    clips::infer(atlas, Frames::Named, stem);
    for clip in &mut atlas.clips[..animations] {
        clip.is_declared = true;
    }
}

fn too_large(input: usize, options: &Options) -> Diagnostic {
    Diagnostic::new(format!(
        "`{}` is past the limit of {} images and {} pixels",
        options.read.inputs[input].path.display(),
        thousands(limits::SPRITES),
        thousands(limits::PIXELS)
    ))
    .help("split the folder")
    .blame(Blame::Input(input))
}
