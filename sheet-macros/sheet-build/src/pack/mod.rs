//! Loose images to an atlas.

mod inputs;
mod layout;
mod pages;
mod write;

use std::path::{Path, PathBuf};

pub use self::pages::{Arranged, LONGEST_SIDE, Settings, arrange};

use self::write::Output;
use crate::diagnostic::{Diagnostic, Levels, Report, Stop};
use crate::error::Error;
use crate::options::{Caller, Options};
use crate::wording::{Quoted, thousands};
use crate::{cargo, limits};

/// Packs a folder of PNG and BMP files into an atlas, from a build script.
///
/// Transparent borders are trimmed, and equal images are stored once. A sprite's name is its path
/// in the folder, so `hero/run_1.png` gives `Sprite::HeroRun1`, and numbered files make a clip.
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
}

#[deny(missing_docs)]
impl Packer {
    /// Starts on a folder, which is relative to the crate's `Cargo.toml` or absolute.
    pub fn new(folder: impl AsRef<Path>) -> Self {
        Self { folder: folder.as_ref().to_owned(), settings: Settings::default() }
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

    /// Writes the atlas, and its image beside it, and returns the atlas's path.
    ///
    /// `atlas` ends in `.xml` for Starling's format, or `.json` for TexturePacker's, and may start
    /// with `$OUT_DIR/`. Further pages go in `NAME-1.xml` and so on, which the first file names.
    /// It tells cargo to run the script again when anything in the folder changes.
    ///
    /// # Errors
    ///
    /// If an image can't be read or doesn't fit, or an output can't be written or would replace
    /// an input. No output is then changed.
    pub fn write(&self, atlas: impl AsRef<Path>) -> Result<PathBuf, Error> {
        let options = Options { base: cargo::manifest_dir(), ..Options::default() };
        if let Ok(folder) = options.resolve(&self.folder) {
            cargo::rerun_if_changed(&folder);
        }
        pack(self, atlas.as_ref(), &options, &mut |_, _| {})
            .map(|packed| packed.atlas)
            .map_err(|report| Error::from_report(&report))
    }
}

/// What was written.
pub struct Packed {
    pub atlas: PathBuf,
    pub sprites: usize,
    pub pages: Vec<(u32, u32)>,
}

/// `progress` is told how many images have been read, and of how many.
pub fn pack(
    packer: &Packer,
    atlas: &Path,
    options: &Options,
    progress: &mut dyn FnMut(usize, usize),
) -> Result<Packed, Box<Report>> {
    let report = Report::new(Levels::default(), options.caller);
    let mut run = || {
        check(packer.settings, options.caller, &report)?;
        let output = Output::new(atlas, options, &report)?;
        let inputs = inputs::read(&packer.folder, &output, options, &report, progress)?;
        let (names, pictures): (Vec<_>, Vec<_>) = inputs.images.into_iter().unzip();
        let arranged = arrange(pictures, packer.settings).map_err(|refusal| {
            report.fatal(refusal.explain(&names, packer.settings, options.caller))
        })?;
        output.write(&names, &arranged, &inputs.paths, &report)?;
        Ok(Packed {
            atlas: output.atlas(0),
            sprites: names.len(),
            pages: arranged.pages.iter().map(|page| page.size()).collect(),
        })
    };
    run().map_err(|_: Stop| Box::new(report))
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
                    .help(format!("give it in pixels, as in {}", caller.option(name, example))),
            ));
        }
    }
    Ok(())
}

impl pages::Refusal {
    fn explain(&self, names: &[String], settings: Settings, caller: Caller) -> Diagnostic {
        match *self {
            Self::TooLarge { image, size: (w, h) } => {
                let side = settings.longest_side();
                let needed =
                    if settings.is_power_of_two { w.max(h).next_power_of_two() } else { w.max(h) };
                Diagnostic::new(format!(
                    "{} needs {w} x {h}, but a page is at most {side} x {side}",
                    Quoted(&names[image])
                ))
                .help(format!(
                    "make it smaller, or allow larger pages with {}",
                    caller.option("max_size", &needed.to_string())
                ))
            }
            Self::TooManyPixels => Diagnostic::new(format!(
                "the pages would have too many pixels: the limit is {}",
                thousands(limits::PIXELS)
            ))
            .help("use less padding and extrusion, or split the folder"),
        }
    }
}
