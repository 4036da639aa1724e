//! The packer, as a build script calls it.

use std::collections::HashSet;
use std::path::{Path, PathBuf};

use sheet_formats::files::Files;
use sheet_model::arrange::Settings;
use sheet_model::diagnostic::{Level, Lint, Report, Stop};
use sheet_model::error::{self, Error};
use sheet_model::format::Format;
use sheet_model::options::{Input, Options};
use sheet_model::paths::{split_pattern, tidied};

use super::job::{Job, pack};
use crate::folder::note_of;
use crate::{cache, cargo};

/// Packs folders, images, Aseprite files, atlases and recipes into one atlas, from a build script.
///
/// Transparent borders are trimmed, and equal images are stored once. In a folder, a sprite's name
/// is its path, so `hero/run_1.png` gives `Sprite::HeroRun1`, and numbered files make a clip.
/// `button.9.png` is a nine-patch, whose guides become the borders of `button`.
/// The same images always give the same bytes. Its work is kept in cargo's target folder, so after an
/// edit only the images that changed are decoded again.
///
/// ```no_run
/// // build.rs
/// fn main() -> Result<(), sheet_build::Error> {
///     sheet_build::Packer::new("assets/sprites").padding(2).write("$OUT_DIR/atlas.xml")?;
///     Ok(())
/// }
/// ```
///
/// The crate then has `include_sheet!("$OUT_DIR/atlas.xml");`. Or pass the path that
/// [`write`](Self::write) returns to a [`Builder`](crate::Builder).
///
/// A `.json` atlas keeps its sources' names, clips, timing, pivots, borders and slices:
///
/// ```no_run
/// sheet_build::Packer::with_sources(["assets/hero.aseprite", "assets/ui.xml", "assets/icons"])
///     .write("$OUT_DIR/atlas.json")?;
/// # Ok::<(), sheet_build::Error>(())
/// ```
#[derive(Clone, Debug)]
#[must_use = "nothing happens until `write` is called"]
pub struct Packer {
    job: Job,
}

#[deny(missing_docs)]
impl Packer {
    /// Starts on one source, whose sprites keep their names.
    ///
    /// It is a folder, a pattern or a file, as [`Builder::new`](crate::Builder::new) takes. Its
    /// path is relative to the crate's `Cargo.toml`, or absolute.
    pub fn new(source: impl AsRef<Path>) -> Self {
        Self::with_sources([source])
    }

    /// Starts on any number of sources, which will share the pages.
    ///
    /// Where there are several, each is a `Group` and its names start with its stem, so `run` in
    /// `hero.aseprite` becomes `hero/run`. An image that is one sprite is named by its stem alone.
    pub fn with_sources(sources: impl IntoIterator<Item = impl AsRef<Path>>) -> Self {
        let inputs =
            sources.into_iter().map(|path| Input { group: None, path: path.as_ref().to_owned() });
        Self::of(inputs.collect())
    }

    /// Starts on sources that each have a name, which goes in front in place of the stem.
    pub fn with_groups(
        groups: impl IntoIterator<Item = (impl Into<String>, impl AsRef<Path>)>,
    ) -> Self {
        let inputs = groups.into_iter().map(|(group, path)| Input {
            group: Some(group.into()),
            path: path.as_ref().to_owned(),
        });
        Self::of(inputs.collect())
    }

    fn of(inputs: Vec<Input>) -> Self {
        let options = Options::of(inputs);
        Self { job: Job { options, settings: Settings::default(), is_forced: false } }
    }

    /// Names the format of the sources that are files, which is otherwise detected.
    pub fn format(mut self, format: Format) -> Self {
        self.job.options.read.format = Some(format);
        self
    }

    /// Names the image of the only source, whatever that atlas says.
    pub fn image(mut self, path: impl AsRef<Path>) -> Self {
        self.job.options.read.image = Some(path.as_ref().to_owned());
        self
    }

    /// Sets the cells of the sources that are names lists or images. A folder's images are not cut.
    pub fn cell(mut self, width: u32, height: u32) -> Self {
        self.job.options.read.cell = Some((width, height));
        self
    }

    /// Sets the gap before a source's first cell, on both axes.
    pub fn margin(mut self, margin: u32) -> Self {
        self.job.options.read.margin = Some(margin);
        self
    }

    /// Sets the gap between a source's cells.
    pub fn spacing(mut self, spacing: u32) -> Self {
        self.job.options.read.spacing = Some(spacing);
        self
    }

    /// Silences a lint in the sources that are files.
    pub fn allow(mut self, lint: Lint) -> Self {
        self.job.options.levels.set(lint, Level::Allow);
        self
    }

    /// Makes a lint a warning in the sources that are files.
    pub fn warn(mut self, lint: Lint) -> Self {
        self.job.options.levels.set(lint, Level::Warn);
        self
    }

    /// Makes a lint an error in the sources that are files.
    pub fn deny(mut self, lint: Lint) -> Self {
        self.job.options.levels.set(lint, Level::Deny);
        self
    }

    /// Sets the transparent gap between sprites. The default is 1.
    pub fn padding(mut self, pixels: u32) -> Self {
        self.job.settings.padding = pixels;
        self
    }

    /// Repeats each sprite's edge outwards, so that filtering finds no seam. The default is 0.
    pub fn extrude(mut self, pixels: u32) -> Self {
        self.job.settings.extrude = pixels;
        self
    }

    /// Lets sprites be stored a quarter turn clockwise, where that packs tighter.
    pub fn rotate(mut self, may_rotate: bool) -> Self {
        self.job.settings.may_rotate = may_rotate;
        self
    }

    /// Sets the longest side of a page. What doesn't fit goes on more pages. The default is 4,096.
    pub fn max_size(mut self, pixels: u32) -> Self {
        self.job.settings.max_size = pixels;
        self
    }

    /// Makes each side of a page a power of two.
    pub fn power_of_two(mut self, is_power_of_two: bool) -> Self {
        self.job.settings.is_power_of_two = is_power_of_two;
        self
    }

    /// Lets it replace files that are not this atlas's earlier output. It never replaces an input.
    pub fn force(mut self, is_forced: bool) -> Self {
        self.job.is_forced = is_forced;
        self
    }

    /// Writes the atlas, and its image beside it, and returns the atlas's path.
    ///
    /// `atlas` ends in `.xml` for Starling's format, or `.json` for TexturePacker's, and may start
    /// with `$OUT_DIR/`. Further pages go in `NAME-1.xml` and so on, which the first file names.
    /// Pages of an earlier run that are no longer needed are removed. It tells cargo to run the
    /// script again when a file that it read changes, or anything in a folder.
    ///
    /// XML holds pivots but no timing, borders or slices, and each kind of loss is a warning.
    ///
    /// # Errors
    ///
    /// If a source is bad, a sprite doesn't fit, or an output can't be written. Also if an output
    /// would replace an input, or a file outside `$OUT_DIR` that is not this atlas's earlier
    /// output. No file is then changed.
    pub fn write(&self, atlas: impl AsRef<Path>) -> Result<PathBuf, Error> {
        let mut job = self.job.clone();
        job.options.read.base = cargo::manifest_dir();
        let options = &job.options;
        let mut files = Files::with_cache(cache::in_target_folder());
        let mut report = Report::new(options.levels.clone(), options.read.caller);
        let packed = pack(&job, atlas.as_ref(), &mut files, &mut report, &mut |_, _| {});
        watch(options, &files, packed.is_ok());
        let mut packed = packed.map_err(|Stop| error::from_report(&report))?;
        cargo::warn(&report);
        // Cargo shows this at every build, so it leaves out the files that have been exported.
        packed.passed_over.retain(|path| {
            !options.read.resolve(path).is_ok_and(|path| path.with_extension("png").exists())
        });
        if let Some(note) = note_of(&packed.passed_over) {
            println!("cargo::warning=note: {note}");
        }
        Ok(packed.atlas)
    }
}

/// Tells cargo of the sources, and of every other file that was read.
fn watch(options: &Options, files: &Files, has_succeeded: bool) {
    let mut watched = Vec::new();
    // The folder of a pattern, or of a recipe's source, is among those that were listed.
    let named = options.read.inputs.iter().filter(|input| split_pattern(&input.path).is_none());
    let named = named.filter_map(|input| options.read.resolve(&input.path).ok());
    let mut seen = HashSet::new();
    for source in named.chain(files.listed().to_vec()).filter(|path| seen.insert(tidied(path))) {
        // Such a folder has always changed, so only its files can be watched.
        if has_succeeded && cargo::holds_out_dir(&source) {
            continue;
        }
        cargo::rerun_if_changed(&source);
        watched.extend(std::path::absolute(source));
    }
    for path in files.opened() {
        let is_covered = |source: &PathBuf| {
            path.strip_prefix(source).is_ok_and(|rest| rest.iter().all(|part| part != ".."))
        };
        if !watched.iter().any(is_covered) {
            cargo::rerun_if_changed(path);
        }
    }
}
