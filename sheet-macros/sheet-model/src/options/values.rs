//! What options come to, with their defaults filled in.

use std::io;
use std::path::{Path, PathBuf};

use super::table::{Input, Opt, Options, Place, ReadOptions, StoreOptions};
use crate::color::parse_rgb;
use crate::diagnostic::Blame;
use crate::encoding::{Alpha, Encoding};
use crate::kind::Kind;
use crate::names;
use crate::paths::namesake;
use crate::pixel_format::{HasFacts, PixelFormat};
use crate::scaling::Scaling;

const DEFAULT_FPS: u32 = 10;

impl ReadOptions {
    pub fn fps(&self) -> u32 {
        self.fps.unwrap_or(DEFAULT_FPS)
    }

    /// The colour of `color_key`.
    pub fn key(&self) -> Option<[u8; 3]> {
        self.color_key.as_deref().and_then(parse_rgb)
    }

    pub fn scaling(&self) -> Scaling {
        // Options that serve many files may have a `fit` that is meant for the sheets among them.
        let fit = self.fit.filter(|_| self.kind == Kind::Sheet);
        Scaling { fit, scale: self.scale, filter: self.filter }
    }

    /// What `$OUT_DIR` stands for.
    pub(super) fn out_dir(&self) -> Option<PathBuf> {
        match &self.rerun {
            Some(rerun) => rerun.out_dir.clone(),
            None => std::env::var_os("OUT_DIR").map(PathBuf::from),
        }
    }

    /// Finds a path that the user wrote.
    pub fn resolve(&self, written: &Path) -> io::Result<PathBuf> {
        let Ok(rest) = written.strip_prefix("$OUT_DIR") else { return Ok(self.base.join(written)) };
        match self.out_dir() {
            Some(folder) => Ok(folder.join(rest)),
            None => {
                Err(io::Error::other("`OUT_DIR` is only set in a crate that has a build script"))
            }
        }
    }
}

impl StoreOptions {
    /// What becomes of translucent pixels, if pixels are stored.
    pub fn alpha(&self) -> Option<Alpha> {
        let is_for_canvas =
            matches!(self.encoding, None | Some(Encoding::Fastest | Encoding::Smallest));
        let blends = self.pixels?.blends_by_default()
            || (self.can_blend() && is_for_canvas && self.alpha_threshold.is_none());
        Some(self.alpha.unwrap_or(if blends { Alpha::Blend } else { Alpha::Mask }))
    }

    /// Whether the screen has shades between two colours, and the stored pixels can have an alpha.
    pub fn can_blend(&self) -> bool {
        let has_shades = |format: PixelFormat| format.bits() > 1 && format != PixelFormat::Indices;
        let screen = if self.pixels.is_some_and(PixelFormat::is_indexed) {
            self.palette
        } else {
            self.pixels
        };
        screen.is_none_or(has_shades) && self.encoding != Some(Encoding::Tiles)
    }

    /// The lowest alpha that is drawn.
    pub fn least_alpha(&self) -> u8 {
        if self.alpha() == Some(Alpha::Mask) {
            return self.alpha_threshold.unwrap_or(128);
        }
        let alphas = self.pixels.filter(|format| format.is_alpha_only());
        alphas.map_or(1, |format| 1 << (8 - format.bits()))
    }
}

impl Options {
    /// A call that names these inputs, and sets nothing.
    pub fn of(inputs: Vec<Input>) -> Self {
        Self { read: ReadOptions { inputs, ..ReadOptions::default() }, ..Self::default() }
    }

    /// Whether an option has no meaning unless the pages are decoded.
    pub fn needs_pictures(&self) -> bool {
        let options = [Opt::Pixels, Opt::Background, Opt::Invert, Opt::Colors];
        options.into_iter().any(|option| self.is_set(option))
    }

    pub fn place_of(&self, part: Blame) -> Option<Place> {
        self.places.iter().find(|(known, _)| *known == part).map(|(_, place)| *place)
    }

    /// The name of the generated module.
    pub fn module_name(&self) -> String {
        let stem =
            || Some(namesake(&self.read.inputs.first()?.path).file_stem()?.to_string_lossy());
        self.module.clone().unwrap_or_else(|| names::module_of(&stem().unwrap_or_default()))
    }
}
