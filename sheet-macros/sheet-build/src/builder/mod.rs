//! The build script's way in.

mod enums;
mod fonts;
mod pixels;
mod reading;

use std::path::{Path, PathBuf};
use std::sync::{Mutex, PoisonError};

use proc_macro2::TokenStream;
use sheet_codegen::emit::{ByteOrder, bulk_file_name, standalone_module};
use sheet_formats::cache::Key;
use sheet_formats::output::{Batch, Replace};
use sheet_model::diagnostic::{Diagnostic, Level, Lint};
use sheet_model::error::Error;
use sheet_model::kind::Kind;
use sheet_model::options::{Input, Options};
use sheet_model::wording::Quoted;
use sheet_model::{error, names};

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
