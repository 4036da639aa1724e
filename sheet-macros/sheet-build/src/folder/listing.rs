//! Which files of a folder or a list are art, and what their sprites are named after.

use std::collections::HashSet;
use std::path::{Path, PathBuf};

use sheet_formats::files::{Files, cannot_read};
use sheet_formats::image;
use sheet_model::diagnostic::{Blame, Caller, Diagnostic, Report, Stop};
use sheet_model::kind::Kind;
use sheet_model::options::Options;
use sheet_model::paths::has_extension;
use sheet_model::sorting::sort_by;
use sheet_model::wording::{list, printable};

use super::described::Described;
use super::search::{Search, as_name, folder_name};

const ASEPRITE_EXTENSIONS: [&str; 2] = ["aseprite", "ase"];

#[derive(Default)]
pub struct Listing {
    /// The name of the first input's folder, for a clip whose frames have only numbers.
    pub stem: String,
    /// A folder's are in the order of their names.
    pub images: Vec<Entry>,
    /// Their pages are not among the images.
    pub atlases: Vec<Entry>,
    /// Every file in the folders.
    pub paths: Vec<PathBuf>,
    /// The Aseprite files among those, as the user would write their paths.
    pub passed_over: Vec<PathBuf>,
}

pub struct Entry {
    /// Which input led to it.
    pub input: usize,
    pub path: PathBuf,
    /// As the user would write it.
    pub written: PathBuf,
    /// Its path in its folder. An image's keeps the extension.
    pub name: String,
}

impl Listing {
    /// Lists the inputs with these positions, each of which is a folder, a pattern or an image.
    /// `is_output` tells the packer's own files.
    pub fn of(
        inputs: std::ops::Range<usize>,
        is_output: &dyn Fn(&Path) -> bool,
        files: &mut Files,
        options: &Options,
        report: &Report,
    ) -> Result<Self, Stop> {
        let mut listing = Self::default();
        let mut verdict = Ok(());
        for input in inputs {
            let added = match Search::of(&options.read.inputs[input].path, &options.read, files) {
                Some(search) => listing.add_folder(input, &search, is_output, files, options),
                None => listing.add_image(input, files, options),
            };
            if let Err(fault) = added {
                verdict = Err(report.fatal(fault.blame(Blame::Input(input))));
            }
        }
        verdict.map(|()| listing)
    }

    fn add_folder(
        &mut self,
        input: usize,
        search: &Search,
        is_output: &dyn Fn(&Path) -> bool,
        files: &mut Files,
        options: &Options,
    ) -> Result<(), Box<Diagnostic>> {
        let mut paths = search.paths(&options.read, files)?;
        paths.retain(|path| !is_output(path));
        let entry = |path: &Path, named_as: &Path| {
            Entry::new(input, path, search.shown(path), search.within(named_as))
        };
        let described = Described::among(&paths, files, options);
        let rasters = paths.iter().filter(|path| has_extension(path, &image::EXTENSIONS));
        let exported: HashSet<_> = rasters.map(|path| path.with_extension("")).collect();
        let mut images = Vec::new();
        let mut passed_over = Vec::new();
        for path in &paths {
            // Beside `flame.png`, `flame.svg` is the artist's working file.
            if has_extension(path, &["svg"]) && exported.contains(&path.with_extension("")) {
                continue;
            }
            if is_image(path) && !described.covers(path, files) {
                images.push(entry(path, path)?);
            } else if has_extension(path, &ASEPRITE_EXTENSIONS) {
                passed_over.push(search.shown(path));
            }
        }
        if images.is_empty() && described.atlases.is_empty() {
            let mut fault = empty(input, search, &paths, options);
            if let Some(note) = note_of(&passed_over) {
                fault = fault.note(note);
            }
            return Err(fault.into());
        }
        for path in &described.atlases {
            self.atlases.push(entry(path, &path.with_extension(""))?);
        }
        if self.stem.is_empty() {
            self.stem = search.stem(files);
        }
        sort_by(&mut images, |a, b| a.name.cmp(&b.name));
        self.images.extend(images);
        self.paths.extend(paths);
        self.passed_over.extend(passed_over);
        Ok(())
    }

    fn add_image(
        &mut self,
        input: usize,
        files: &mut Files,
        options: &Options,
    ) -> Result<(), Box<Diagnostic>> {
        let written = &options.read.inputs[input].path;
        let path = options.read.resolve(written).and_then(|path| files.open(&path).map(|_| path));
        let path = path.map_err(|error| cannot_read(written, &error, &options.read))?;
        if !is_image(&path) {
            return Err(no_image(written, options.read.caller).into());
        }
        if self.stem.is_empty() {
            self.stem = folder_name(&written.with_file_name("."), &path.with_file_name("."), files);
        }
        let name = Path::new(written.file_name().unwrap_or_default());
        self.images.push(Entry::new(input, &path, written.clone(), name)?);
        Ok(())
    }
}

impl Entry {
    fn new(
        input: usize,
        path: &Path,
        written: PathBuf,
        name: &Path,
    ) -> Result<Self, Box<Diagnostic>> {
        let Some(name) = name.to_str() else {
            let message = format!("the name of `{}` is not Unicode", written.display());
            return Err(Diagnostic::new(message).help("rename it").into());
        };
        Ok(Self { input, path: path.to_owned(), written, name: as_name(name) })
    }
}

/// It includes those that we can't decode, which are errors, so that no sprite goes missing unnoticed.
/// Artists' working files, such as `.psd` and `.aseprite`, are passed over.
fn is_image(path: &Path) -> bool {
    has_extension(path, &image::EXTENSIONS) || has_extension(path, &["svg"])
}

fn empty(input: usize, search: &Search, paths: &[PathBuf], options: &Options) -> Diagnostic {
    let written = options.read.inputs[input].path.display();
    if search.is_pattern() {
        return Diagnostic::new(format!("no image matches `{written}`"))
            .help("check the pattern: `*` stops at a slash, and `**/` stands for any folders");
    }
    let diagnostic = Diagnostic::new(format!("there are no images in `{written}`"));
    if paths.iter().any(|path| has_extension(path, &["tmx", "tmj"])) {
        return diagnostic
            .help(format!("read its maps with {}", options.read.caller.door(Kind::World)));
    }
    diagnostic.help("put PNG, BMP, GIF, JPEG or SVG files in it")
}

fn no_image(written: &Path, caller: Caller) -> Diagnostic {
    let way = match caller {
        Caller::Macro => "as in `[alive = \"alive.xml\", dead = \"dead.xml\"]`",
        Caller::BuildScript => "with `Builder::with_groups`",
        Caller::Command => "with `--group NAME=FILE`",
        Caller::Recipe(_) => "under `[sources]`",
    };
    let message = format!("`{}` is in a list of images, but is not one", written.display());
    Diagnostic::new(message).help(format!("to join other sources, give each a name, {way}"))
}

/// Names the Aseprite files that a folder did not give, if there are any.
pub fn note_of(passed_over: &[PathBuf]) -> Option<String> {
    let names = list(passed_over.iter().map(|path| format!("`{}`", path.display())));
    let note = match passed_over {
        [] => return None,
        [_] => format!("passed over {names}: to pack an Aseprite file, name it as a source"),
        _ => format!("passed over {names}: to pack Aseprite files, name them as sources"),
    };
    Some(printable(&note))
}
