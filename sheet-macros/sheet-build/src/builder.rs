//! The build script's way in.

use std::path::{Path, PathBuf};
use std::sync::{Mutex, PoisonError};

use proc_macro2::TokenStream;
use sheet_codegen::emit::{ByteOrder, bulk_file_name, standalone_module};
use sheet_formats::cache::Key;
use sheet_formats::output::{Batch, Replace};
use sheet_model::color::Dither;
use sheet_model::diagnostic::{Diagnostic, Level, Lint};
use sheet_model::encoding::{Alpha, Encoding};
use sheet_model::error::Error;
use sheet_model::format::Format;
use sheet_model::kind::Kind;
use sheet_model::naming::Names;
use sheet_model::options::{Input, Options};
use sheet_model::pixel_format::PixelFormat;
use sheet_model::scaling::Filter;
use sheet_model::wording::Quoted;
use sheet_model::{error, names};

use crate::colors::Colors;
use crate::generated::{Emitter, Generated, generate};
use crate::{cache, cargo};

/// Generates, from a build script, the module that `include_sheet!` would.
///
/// Its methods are the macro's options. Paths are relative to the crate's `Cargo.toml`, or
/// absolute, or start with `$OUT_DIR/`.
///
/// ```no_run
/// // build.rs
/// use sheet_build::{Builder, Error, PixelFormat};
///
/// fn main() -> Result<(), Error> {
///     Builder::new("assets/atlas.xml").pixels(PixelFormat::Rgb565).generate()?;
///     Ok(())
/// }
/// ```
///
/// The crate then has `include!(concat!(env!("OUT_DIR"), "/atlas.rs"));`, which declares
/// `pub mod atlas`.
#[derive(Clone, Debug)]
#[must_use = "nothing happens until `generate` is called"]
pub struct Builder {
    options: Options,
    runtime_path: String,
}

impl Builder {
    /// Starts a module from an atlas, a recipe, a folder of images, or a pattern such as
    /// `"assets/icons/*.png"`. It is named after the file's stem or the folder, in snake case.
    ///
    /// A new file in the folder runs the build script again.
    pub fn new(path: impl AsRef<Path>) -> Self {
        Self::of(vec![Input { group: None, path: path.as_ref().to_owned() }])
    }

    /// Starts a module from a list of images, each of which is named by its stem.
    pub fn with_images(
        module: impl Into<String>,
        images: impl IntoIterator<Item = impl AsRef<Path>>,
    ) -> Self {
        let inputs =
            images.into_iter().map(|path| Input { group: None, path: path.as_ref().into() });
        Self::of(inputs.collect()).module(module)
    }

    /// Starts the module that `include_map!` would make, from a Tiled map or a picture.
    ///
    /// It needs the feature `maps`, here and in `sheet-runtime`.
    pub fn map(path: impl AsRef<Path>) -> Self {
        Self::new(path).with(|options| options.read.kind = Kind::Map)
    }

    /// Starts the module that `include_world!` would make, from a `.world`, an LDtk project or a
    /// folder of maps. A new map in a folder runs the build script again.
    ///
    /// It needs the feature `maps`, here and in `sheet-runtime`.
    pub fn world(path: impl AsRef<Path>) -> Self {
        Self::new(path).with(|options| options.read.kind = Kind::World)
    }

    /// Starts a world from a list of maps, each of which is a `Level`.
    pub fn with_levels(
        module: impl Into<String>,
        maps: impl IntoIterator<Item = impl AsRef<Path>>,
    ) -> Self {
        Self::with_images(module, maps).with(|options| options.read.kind = Kind::World)
    }

    /// Starts the module that `include_font!` would make, from a BMFont, BDF, a grid or a TrueType font.
    ///
    /// It needs the feature `fonts`, here and in `sheet-runtime`.
    pub fn font(path: impl AsRef<Path>) -> Self {
        Self::new(path).with(|options| options.read.kind = Kind::Font)
    }

    /// Starts a module from several atlases, each with the name of its `Group`.
    pub fn with_groups(
        module: impl Into<String>,
        groups: impl IntoIterator<Item = (impl Into<String>, impl AsRef<Path>)>,
    ) -> Self {
        let inputs = groups.into_iter().map(|(group, path)| Input {
            group: Some(group.into()),
            path: path.as_ref().to_owned(),
        });
        Self::of(inputs.collect()).module(module)
    }

    fn of(inputs: Vec<Input>) -> Self {
        Self { options: Options::of(inputs), runtime_path: "::sheet_runtime".into() }
    }

    fn with(mut self, change: impl FnOnce(&mut Options)) -> Self {
        change(&mut self.options);
        self
    }

    /// Names the module, and its file in `$OUT_DIR`.
    pub fn module(self, name: impl Into<String>) -> Self {
        self.with(|options| options.module = Some(name.into()))
    }

    /// Says what the crate calls `sheet-runtime`, if it has renamed it or reaches it through another.
    pub fn runtime_path(self, path: impl Into<String>) -> Self {
        Self { runtime_path: path.into(), ..self }
    }

    /// Skips detection.
    pub fn format(self, format: Format) -> Self {
        self.with(|options| options.read.format = Some(format))
    }

    /// Uses this image for the page, whatever the atlas says.
    pub fn image(self, path: impl AsRef<Path>) -> Self {
        self.with(|options| options.read.image = Some(path.as_ref().to_owned()))
    }

    /// Sets the size of a cell, for a names list, a bare image, or a picture as a map or a font.
    pub fn cell(self, width: u32, height: u32) -> Self {
        self.with(|options| options.read.cell = Some((width, height)))
    }

    /// Sets the gap before the first cell, on both axes.
    pub fn margin(self, margin: u32) -> Self {
        self.with(|options| options.read.margin = Some(margin))
    }

    /// Sets the gap between cells.
    pub fn spacing(self, spacing: u32) -> Self {
        self.with(|options| options.read.spacing = Some(spacing))
    }

    /// Takes a map's classes from this Tiled project or file of object types, and not from the nearest.
    pub fn project(self, path: impl AsRef<Path>) -> Self {
        self.with(|options| options.read.project = Some(path.as_ref().to_owned()))
    }

    /// Scales each sprite to the largest size that fits a box. An SVG is drawn at that size.
    pub fn fit(self, width: u32, height: u32) -> Self {
        self.with(|options| options.read.fit = Some((width, height)))
    }

    /// Multiplies every size and position, after any [`fit`](Self::fit): from 0.001 to 1,000.
    ///
    /// A map's or a font's sizes must stay whole.
    pub fn scale(self, factor: impl Into<f64>) -> Self {
        let factor = factor.into();
        self.with(|options| options.read.scale = Some(factor))
    }

    /// Sets how pixels are scaled. The default is `Nearest` to enlarge by a whole number, and else
    /// `Smooth`.
    pub fn filter(self, filter: Filter) -> Self {
        self.with(|options| options.read.filter = Some(filter))
    }

    /// Sets the pace of frames with no duration of their own: 1 to 1,000, and 10 by default.
    pub fn fps(self, fps: u32) -> Self {
        self.with(|options| options.read.fps = Some(fps))
    }

    /// Says whether numbered names, and the cells of a grid, make clips. They do by default.
    pub fn infer_clips(self, infer: bool) -> Self {
        self.with(|options| options.read.infer_clips = Some(infer))
    }

    /// Keeps the sprites whose names match a pattern. `*` is any text, and `?` any character.
    pub fn only(self, patterns: impl IntoIterator<Item = impl Into<String>>) -> Self {
        self.with(|options| {
            options.read.only.get_or_insert_default().extend(patterns.into_iter().map(Into::into))
        })
    }

    /// Chooses the variant of a sprite, a clip or a slice.
    pub fn rename(self, name: impl Into<String>, variant: impl Into<String>) -> Self {
        self.with(|options| options.enums.rename.push((name.into(), variant.into())))
    }

    /// Names an Aseprite file's frames in a way that doesn't depend on how it was exported.
    pub fn names(self, names: Names) -> Self {
        self.with(|options| options.read.names = Some(names))
    }

    /// Draws only the layers of a native Aseprite file that match a pattern, hidden or not.
    ///
    /// A pattern is a name or a path such as `"Head/Hat"`. `*` is any text, and `?` any character.
    pub fn layers(self, patterns: impl IntoIterator<Item = impl Into<String>>) -> Self {
        self.with(|options| {
            options.read.layers.get_or_insert_default().extend(patterns.into_iter().map(Into::into))
        })
    }

    /// Makes one slice, with no group in its name, of those that have one name in several sources.
    pub fn shared_slices(self) -> Self {
        self.with(|options| options.read.shared_slices = true)
    }

    /// Lets `from_name`, `FromStr` and serde find a variant by a name that it used to have.
    pub fn alias(self, old_name: impl Into<String>, variant: impl Into<String>) -> Self {
        self.with(|options| options.enums.alias.push((old_name.into(), variant.into())))
    }

    /// Implements serde's traits for the enums, by name. `sheet-runtime` needs the feature `serde-1`.
    pub fn serde(self) -> Self {
        self.with(|options| options.enums.serde = true)
    }

    /// Puts the pixels in a bundle, which the program reads from storage as it draws.
    ///
    /// [`generate`](Self::generate) writes it beside the module, as `NAME.bin`.
    pub fn external(self) -> Self {
        self.with(|options| options.store.external = true)
    }

    /// Sets about the most that is read from a bundle at once: a power of two from 64 to 4,096.
    pub fn band_bytes(self, bytes: u32) -> Self {
        self.with(|options| options.store.band_bytes = Some(bytes))
    }

    /// Adds `Live`, which follows the files while a program with `sheet-runtime`'s feature `live` runs.
    pub fn live(self) -> Self {
        self.with(|options| options.store.live = true)
    }

    /// Implements `defmt::Format` for the enums, by name. `sheet-runtime` needs the feature `defmt-1`.
    pub fn defmt(self) -> Self {
        self.with(|options| options.enums.defmt = true)
    }

    /// Adds a derive to the enums, by its full path, such as `"bevy::prelude::Component"`.
    pub fn derive(self, path: impl Into<String>) -> Self {
        self.with(|options| options.enums.derive.push(path.into()))
    }

    /// Keeps these characters of a font, or names the cells of its grid, in order.
    pub fn chars(self, characters: impl Into<String>) -> Self {
        self.with(|options| options.read.chars = Some(characters.into()))
    }

    /// Keeps the characters that a font has in these ranges, such as `"a-z"` or `"U+0400-U+04FF"`.
    pub fn ranges(self, ranges: impl IntoIterator<Item = impl Into<String>>) -> Self {
        self.with(|options| {
            options.read.ranges.get_or_insert_default().extend(ranges.into_iter().map(Into::into))
        })
    }

    /// Keeps every character of the texts in these files of translations.
    pub fn chars_from(self, files: impl IntoIterator<Item = impl AsRef<Path>>) -> Self {
        let files = files.into_iter().map(|file| file.as_ref().to_owned());
        self.with(|options| options.read.chars_from.get_or_insert_default().extend(files))
    }

    /// Sets the pixels to an em, for a TrueType or OpenType font.
    pub fn size(self, pixels: u32) -> Self {
        self.with(|options| options.read.size = Some(pixels))
    }

    /// Adds fonts for the characters that those before them lack.
    pub fn fallback(self, fonts: impl IntoIterator<Item = impl AsRef<Path>>) -> Self {
        let paths = fonts.into_iter().map(|path| path.as_ref().to_owned());
        self.with(|options| options.read.fallback.get_or_insert_default().extend(paths))
    }

    /// Keeps the glyphs of a font that have these names, and gives each a constant.
    pub fn icons(self, names: impl IntoIterator<Item = impl Into<String>>) -> Self {
        let names = names.into_iter().map(Into::into);
        self.with(|options| options.read.icons.get_or_insert_default().extend(names))
    }

    /// Applies OpenType features that swap one glyph for one, such as `"tnum"`.
    pub fn features(self, tags: impl IntoIterator<Item = impl Into<String>>) -> Self {
        let tags = tags.into_iter().map(Into::into);
        self.with(|options| options.read.features.get_or_insert_default().extend(tags))
    }

    /// Chooses an instance of a variable font, as in `[("wght", 600.0)]`.
    pub fn axes(self, axes: impl IntoIterator<Item = (impl Into<String>, f32)>) -> Self {
        let axes = axes.into_iter().map(|(tag, value)| (tag.into(), value));
        self.with(|options| options.read.axes.extend(axes))
    }

    /// Chooses a font of a collection. The first is 0.
    pub fn face(self, index: u32) -> Self {
        self.with(|options| options.read.face = Some(index))
    }

    /// Makes each glyph of a font's grid as wide as its ink.
    pub fn proportional(self) -> Self {
        self.with(|options| options.read.proportional = true)
    }

    /// Says that the page's colours are multiplied by their alpha, whatever the atlas says.
    pub fn premultiplied(self) -> Self {
        self.with(|options| options.read.premultiplied = true)
    }

    /// Makes a colour transparent, such as `"#ff00ff"`.
    pub fn color_key(self, color: impl Into<String>) -> Self {
        self.with(|options| options.read.color_key = Some(color.into()))
    }

    /// Lays each sprite on a colour, such as `"#ffffff"`, so that it is opaque.
    pub fn background(self, color: impl Into<String>) -> Self {
        self.with(|options| options.color.background = Some(color.into()))
    }

    /// Makes red, green and blue 255 less themselves.
    pub fn invert(self) -> Self {
        self.with(|options| options.color.invert = true)
    }

    /// Keeps the sprites to a number of colours, or to a palette in which index `i` is entry `i`.
    ///
    /// ```
    /// # use sheet_build::{Builder, PixelFormat};
    /// # let builder = || Builder::new("assets/atlas.xml").pixels(PixelFormat::Indexed4);
    /// let chosen = builder().colors(16);
    /// let listed = builder().colors(["transparent", "#000000", "#ffffff"]);
    /// let from_a_file = builder().colors("assets/game.gpl");
    /// ```
    pub fn colors(self, colors: impl Into<Colors>) -> Self {
        self.with(|options| options.color.colors = Some(colors.into().0))
    }

    /// Mixes the shades that the palette lacks, or else those that the pixel format lacks.
    pub fn dither(self, dither: Dither) -> Self {
        self.with(|options| options.color.dither = Some(dither))
    }

    /// Embeds each page's file, byte for byte.
    pub fn embed(self) -> Self {
        self.with(|options| options.store.embed = true)
    }

    /// Stores each sprite's pixels in this format, for software drawing.
    pub fn pixels(self, format: PixelFormat) -> Self {
        self.with(|options| options.store.pixels = Some(format))
    }

    /// Chooses how the pixels are arranged.
    pub fn encoding(self, encoding: Encoding) -> Self {
        self.with(|options| options.store.encoding = Some(encoding))
    }

    /// Chooses what becomes of pixels that are partly transparent.
    pub fn alpha(self, alpha: Alpha) -> Self {
        self.with(|options| options.store.alpha = Some(alpha))
    }

    /// Sets the alpha from which a masked pixel is drawn: 1 to 255, and 128 by default.
    pub fn alpha_threshold(self, alpha: u8) -> Self {
        self.with(|options| options.store.alpha_threshold = Some(alpha))
    }

    /// Sets the colour type of an indexed format's palette. The default is `Rgba8888`.
    pub fn palette(self, color: PixelFormat) -> Self {
        self.with(|options| options.store.palette = Some(color))
    }

    /// Sets the luma from which a `Mono` pixel is lit. The default is 128.
    pub fn threshold(self, luma: u8) -> Self {
        self.with(|options| options.store.threshold = Some(luma))
    }

    /// Fails if the pixels and the embedded pages take more than this.
    pub fn max_bytes(self, bytes: u64) -> Self {
        self.with(|options| options.store.max_bytes = Some(bytes))
    }

    /// Links the pixels and their tables in sections whose names start with `name` and a dot.
    ///
    /// The generated module then needs `unsafe_code` allowed, as any `link_section` does.
    pub fn link_section(self, name: impl Into<String>) -> Self {
        self.with(|options| options.store.link_section = Some(name.into()))
    }

    /// Silences a lint.
    pub fn allow(self, lint: Lint) -> Self {
        self.with(|options| options.levels.set(lint, Level::Allow))
    }

    /// Makes a lint a warning.
    pub fn warn(self, lint: Lint) -> Self {
        self.with(|options| options.levels.set(lint, Level::Warn))
    }

    /// Makes a lint an error.
    pub fn deny(self, lint: Lint) -> Self {
        self.with(|options| options.levels.set(lint, Level::Deny))
    }

    /// Silences every lint, other than those that are given a level by name.
    pub fn allow_all(self) -> Self {
        self.with(|options| options.levels.set_all(Level::Allow))
    }

    /// Makes a warning of every lint that is allowed by default and not given a level by name.
    pub fn warn_all(self) -> Self {
        self.with(|options| options.levels.set_all(Level::Warn))
    }

    /// Makes an error of every lint, other than those that are given a level by name.
    pub fn deny_all(self) -> Self {
        self.with(|options| options.levels.set_all(Level::Deny))
    }

    /// Makes an error of every lint that would warn.
    pub fn deny_warnings(self) -> Self {
        self.with(|options| options.levels.set_warnings(Level::Deny))
    }

    /// Writes the module to `$OUT_DIR/NAME.rs`, and returns that path. Large pixels and tables go beside
    /// it, in `NAME.rs.bytes`.
    ///
    /// It tells cargo of every file and folder that it read, and of every warning. A file that would not
    /// change is left alone.
    ///
    /// # Errors
    ///
    /// If an atlas or an option is bad, or the file can't be written.
    pub fn generate(&self) -> Result<PathBuf, Error> {
        let mut options = self.options.clone();
        options.read.base = cargo::manifest_dir();
        let runtime = self.runtime()?;
        let out_dir = cargo::out_dir()?;
        let emitter = Emitter {
            key: Key::new("builder")
                .with(runtime.to_string())
                .with_debug(&ByteOrder::of_cargos_target()),
            has_bulk: !cargo::target_is_16_bit(),
            wants_bundle: true,
            emit: &|module, options, bulk| standalone_module(module, options, &runtime, bulk),
        };
        let generated =
            generate(&options, &emitter, &cache::in_target_folder()).map_err(|outcome| {
                cargo::depend_on(outcome.files.opened(), outcome.files.listed());
                error::from_report(&outcome.report)
            })?;
        let Generated { name, code, bulk, bundle, warnings, opened, listed } = generated;
        cargo::depend_on(opened.iter().map(PathBuf::as_path), &listed);

        let path = out_dir.join(format!("{name}.rs"));
        let text = code + "\n";
        if was_generated_otherwise(&path, Key::new("module").with(&text).with(&bulk)) {
            let message = format!("two `Builder`s write different modules to `$OUT_DIR/{name}.rs`");
            let help = "give one another name, with `.module(\"NAME\")`";
            return Err(error::from_diagnostic(Diagnostic::new(message).help(help)));
        }
        for warning in &warnings {
            cargo::warn_of(&warning.message);
        }
        let write = |path: &Path, bytes: &[u8]| {
            Batch::new(opened.iter().map(PathBuf::as_path))
                .write(path, bytes, Replace::Anything)
                .map_err(|refusal| error::from_diagnostic(*refusal))
        };
        if !bulk.is_empty() {
            write(&out_dir.join(bulk_file_name(&name)), &bulk)?;
        }
        if !bundle.is_empty() {
            write(&path.with_extension("bin"), &bundle)?;
        }
        write(&path, text.as_bytes())?;
        Ok(path)
    }

    fn runtime(&self) -> Result<TokenStream, Error> {
        let path = self.runtime_path.replace('-', "_");
        let is_part = |part: &str| names::is_identifier(part) || ["crate", "super"].contains(&part);
        if path.trim_start_matches("::").split("::").all(is_part)
            && let Ok(tokens) = path.parse()
        {
            return Ok(tokens);
        }
        let diagnostic = Diagnostic::new(format!("{} is no Rust path", Quoted(&path)));
        Err(error::from_diagnostic(diagnostic.help("write one such as `my_engine::sheet`")))
    }
}

/// Remembers that this run of the build script writes a module to `path`, and tells whether it has
/// written another there before.
fn was_generated_otherwise(path: &Path, contents: Key) -> bool {
    static GENERATED: Mutex<Vec<(PathBuf, Key)>> = Mutex::new(Vec::new());
    let mut generated = GENERATED.lock().unwrap_or_else(PoisonError::into_inner);
    let last = generated.iter().rfind(|(earlier, _)| earlier == path);
    let differs = last.is_some_and(|(_, earlier)| *earlier != contents);
    generated.push((path.to_owned(), contents));
    differs
}
