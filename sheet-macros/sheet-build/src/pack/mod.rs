//! Loose images to an atlas.

mod frames;
mod inputs;
mod place;
mod signature;
mod write;

use std::collections::HashSet;
use std::path::{Path, PathBuf};

use self::inputs::Label;
use self::place::Place;
use sheet_formats::output::{Batch, Refusal, Replace};
use sheet_model::arrange::{LONGEST_SIDE, Misfit, Settings, arrange};
use sheet_model::diagnostic::{Caller, Diagnostic, Levels, Report, Stop};
use sheet_model::error::Error;
use sheet_model::options::Options;
use sheet_model::wording::{Quoted, count, thousands};
use sheet_model::{error, limits};

use crate::cargo;

/// Packs a folder of images into an atlas, from a build script.
///
/// Transparent borders are trimmed, and equal images are stored once. A sprite's name is its path
/// in the folder, so `hero/run_1.png` gives `Sprite::HeroRun1`, and numbered files make a clip.
/// `button.9.png` is a nine-patch, whose guides become the borders of `button`.
/// The same images always give the same bytes.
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
#[derive(Clone, Debug)]
#[must_use = "nothing happens until `write` is called"]
pub struct Packer {
    folder: PathBuf,
    settings: Settings,
    is_forced: bool,
}

#[deny(missing_docs)]
impl Packer {
    /// Starts on a folder, which is relative to the crate's `Cargo.toml` or absolute.
    pub fn new(folder: impl AsRef<Path>) -> Self {
        Self { folder: folder.as_ref().to_owned(), settings: Settings::default(), is_forced: false }
    }

    /// Sets the transparent gap between sprites. The default is 1.
    pub fn padding(mut self, pixels: u32) -> Self {
        self.settings.padding = pixels;
        self
    }

    /// Repeats each sprite's edge outwards, so that filtering finds no seam. The default is 0.
    pub fn extrude(mut self, pixels: u32) -> Self {
        self.settings.extrude = pixels;
        self
    }

    /// Lets sprites be stored a quarter turn clockwise, where that packs tighter.
    pub fn rotate(mut self, may_rotate: bool) -> Self {
        self.settings.may_rotate = may_rotate;
        self
    }

    /// Sets the longest side of a page. What doesn't fit goes on more pages. The default is 4,096.
    pub fn max_size(mut self, pixels: u32) -> Self {
        self.settings.max_size = pixels;
        self
    }

    /// Makes each side of a page a power of two.
    pub fn power_of_two(mut self, is_power_of_two: bool) -> Self {
        self.settings.is_power_of_two = is_power_of_two;
        self
    }

    /// Lets it replace files that are not this atlas's earlier output. It never replaces an input.
    pub fn force(mut self, is_forced: bool) -> Self {
        self.is_forced = is_forced;
        self
    }

    /// Writes the atlas, and its image beside it, and returns the atlas's path.
    ///
    /// `atlas` ends in `.xml` for Starling's format, or `.json` for TexturePacker's, and may start
    /// with `$OUT_DIR/`. Further pages go in `NAME-1.xml` and so on, which the first file names.
    /// Pages of an earlier run that are no longer needed are removed. It tells cargo to run the
    /// script again when anything in the folder changes.
    ///
    /// # Errors
    ///
    /// If an image can't be read or doesn't fit, or an output can't be written. Also if an output
    /// would replace an input, or a file outside `$OUT_DIR` that is not this atlas's earlier
    /// output. No file is then changed.
    pub fn write(&self, atlas: impl AsRef<Path>) -> Result<PathBuf, Error> {
        let options = Options { base: cargo::manifest_dir(), ..Options::default() };
        let report = Report::new(Levels::default(), options.caller);
        let packed = pack(self, atlas.as_ref(), &options, &report, &mut |_, _| {});
        match (options.resolve(&self.folder), &packed) {
            // Such a folder has always changed, so only its files can be watched.
            (Ok(folder), Ok(packed)) if cargo::holds_out_dir(&folder) => {
                for image in packed.inputs.iter().filter(|path| inputs::has_image_extension(path)) {
                    cargo::rerun_if_changed(image);
                }
            }
            (Ok(folder), _) => cargo::rerun_if_changed(&folder),
            (Err(_), _) => {}
        }
        let packed = packed.map_err(|Stop| error::from_report(&report))?;
        cargo::warn(&report);
        Ok(packed.atlas)
    }
}

/// What was written, and from which files.
pub struct Packed {
    pub atlas: PathBuf,
    pub sprites: usize,
    pub pages: Vec<(u32, u32)>,
    inputs: Vec<PathBuf>,
}

/// `progress` is told how many images have been read, and of how many.
pub fn pack(
    packer: &Packer,
    atlas: &Path,
    options: &Options,
    report: &Report,
    progress: &mut dyn FnMut(usize, usize),
) -> Result<Packed, Stop> {
    check(packer.settings, options.caller, report)?;
    let place = Place::new(atlas, options, report)?;
    let earlier = place.earlier_output();
    let is_output = |path: &Path| place.is_output(path, &earlier);
    let inputs = inputs::read(&packer.folder, &is_output, options, report, progress)?;
    let (labels, pieces): (Vec<_>, Vec<_>) = inputs.images.into_iter().unzip();
    let arranged = arrange(pieces, packer.settings).map_err(|misfit| {
        report.fatal(explain(misfit, &labels, packer.settings, options.caller))
    })?;
    if place.is_xml() {
        warn_of_lost_borders(&labels, report);
    }

    let batch = Batch::new(inputs.paths.iter().map(PathBuf::as_path));
    let files = write::files(&place, &labels, &arranged);
    let twin_warning = outdated_twin(&place, &files);
    save(batch, files, &place, earlier, packer.is_forced, options.caller)
        .map_err(|refusal| report.fatal(*refusal))?;
    if let Some(warning) = twin_warning {
        report.warning(warning);
    }
    Ok(Packed {
        atlas: place.folder.join(place.atlas_name(0)),
        sprites: labels.len(),
        pages: arranged.pages.iter().map(|page| page.size()).collect(),
        inputs: inputs.paths,
    })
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
    std::fs::create_dir_all(&place.folder)
        .map_err(|error| Diagnostic::cannot_write(&place.folder, &error))?;
    let force = if caller == Caller::Command { "`--force`" } else { "`.force(true)`" };
    let help =
        format!("give the atlas another name, or replace whatever has its names with {force}");
    for (name, contents) in files {
        let path = place.folder.join(&name);
        let replace = if earlier.remove(&name) || is_forced || cargo::is_in_out_dir(&path) {
            Replace::Anything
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
fn outdated_twin(place: &Place, files: &[(String, Vec<u8>)]) -> Option<Diagnostic> {
    let twin = place.twin()?;
    let image = place.image_name(0);
    let old = std::fs::read(place.folder.join(&image)).ok()?;
    let is_kept = files.iter().any(|(name, contents)| *name == image && *contents == old);
    let message = format!("{} shares {}, which has changed", Quoted(&twin), Quoted(&image));
    (!is_kept).then(|| Diagnostic::new(message).help("pack that atlas again too, or remove it"))
}

fn warn_of_lost_borders(labels: &[Label], report: &Report) {
    let mut patches = labels.iter().filter(|label| label.nine_slice.is_some());
    let Some(first) = patches.next() else { return };
    let others = match patches.count() {
        0 => String::new(),
        others => format!(" and {}", count(others, "other")),
    };
    let message =
        format!("XML can't hold the borders of the nine-patch {}{others}", Quoted(&first.name));
    report.warning(Diagnostic::new(message).help("write a `.json` atlas to keep them"));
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

fn explain(misfit: Misfit, labels: &[Label], settings: Settings, caller: Caller) -> Diagnostic {
    match misfit {
        Misfit::TooLarge { image, size: (w, h) } => {
            let side = settings.longest_side();
            let needed =
                if settings.is_power_of_two { w.max(h).next_power_of_two() } else { w.max(h) };
            Diagnostic::new(format!(
                "{} needs {w} x {h}, but a page is at most {side} x {side}",
                Quoted(&labels[image].name)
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
        .help("use less padding and extrusion, or split the folder"),
    }
}
