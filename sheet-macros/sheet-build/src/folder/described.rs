//! The atlases in a folder. An image that one of them describes is a page, and no sprite itself.

use std::collections::HashSet;
use std::path::{Path, PathBuf};

use sheet_formats::atlases::{self, Read, formats};
use sheet_formats::document::{self, Document, Likeness};
use sheet_formats::files::Files;
use sheet_formats::image::{self, with_stem_of};
use sheet_formats::kinds;
use sheet_model::diagnostic::Report;
use sheet_model::format::Format;
use sheet_model::kind::Kind;
use sheet_model::options::{Input, Opt, Options};
use sheet_model::paths::has_extension;
use sheet_model::sorting::sort_by_key;

#[derive(Default)]
pub struct Described {
    /// The files to read, in the order of their names.
    pub atlases: Vec<PathBuf>,
    /// The canonical paths of their pages, and of the further files that they name.
    covered: HashSet<PathBuf>,
}

/// An atlas, and the canonical paths of what it leads to.
struct Candidate<'a> {
    path: &'a Path,
    pages: Vec<PathBuf>,
    related: Vec<PathBuf>,
}

impl Described {
    /// Finds the atlases among a folder's files that describe some of its images.
    pub fn among(paths: &[PathBuf], files: &mut Files, options: &Options) -> Self {
        let (images, others): (Vec<_>, Vec<_>) =
            paths.iter().partition(|path| has_extension(path, &image::EXTENSIONS));
        let mut candidates = Vec::new();
        for path in others {
            candidates.extend(files.aside(|files| Candidate::probe(path, files, options)));
        }
        let mut described = Self::default();
        if candidates.is_empty() {
            return described;
        }
        let images: HashSet<_> = images.into_iter().map(|path| files.canonical(path)).collect();
        candidates.retain(|atlas| atlas.pages.iter().any(|page| images.contains(page)));
        // The first file of an atlas names the others, which are read through it.
        sort_by_key(&mut candidates, |atlas| {
            (usize::MAX - atlas.related.len(), atlas.path.with_extension(""), atlas.path)
        });
        let mut stems = HashSet::new();
        for Candidate { path, pages, related } in candidates {
            // `a.json` and `a.xml` may be two exports of one atlas.
            let is_twin = !stems.insert(path.with_extension(""))
                && pages.iter().all(|page| described.covered.contains(page));
            if !is_twin && !described.covers(path, files) {
                described.atlases.push(path.to_owned());
                described.covered.extend(pages.into_iter().chain(related));
            }
        }
        sort_by_key(&mut described.atlases, PathBuf::clone);
        described
    }

    pub fn covers(&self, path: &Path, files: &mut Files) -> bool {
        !self.covered.is_empty() && self.covered.contains(&files.canonical(path))
    }
}

/// The options that a folder's atlas is read with.
pub fn options_for(path: &Path, options: &Options) -> Options {
    let mut options = without_file_options(options);
    options.read.inputs = vec![Input { group: None, path: path.to_owned() }];
    options
}

/// What is said of the sources that are files is not meant for a folder's.
pub fn without_file_options(options: &Options) -> Options {
    let mut options = options.clone();
    options.read.is_one_of_many = true;
    for option in OF_FILES {
        options.clear(option);
    }
    options
}

pub const OF_FILES: [Opt; 5] = [Opt::Format, Opt::Image, Opt::Cell, Opt::Margin, Opt::Spacing];

impl<'a> Candidate<'a> {
    /// Its faults are not heard here. One that matters is read again, and they are reported then.
    fn probe(path: &'a Path, files: &mut Files, options: &Options) -> Option<Self> {
        let mut known =
            formats::ALL.iter().flat_map(|each| formats::record(*each).clues.extensions);
        known.find(|(extension, _)| has_extension(path, &[extension]))?;
        let options = options_for(&std::path::absolute(path).ok()?, options);
        let report = Report::new(options.levels.clone(), options.read.caller);
        let (source, nature) = document::open(path, path, 0, files, &options.read, &report).ok()?;
        let document = Document::new(&source, nature, false);
        let is_atlas = match formats::detect(&document) {
            Some((format, Likeness::Surely)) => format != Format::Aseprite,
            _ => formats::may_be_broken_atlas(&document),
        };
        if !is_atlas || kinds::of_document(&document) != Kind::Sheet {
            return None;
        }
        let read = atlases::read(0, files, &options.read, &report);
        let opened = Vec::from_iter(files.opened().map(Path::to_owned));
        let real = opened.iter().map(|path| files.canonical(path));
        let (mut pages, related): (Vec<_>, Vec<_>) =
            real.partition(|path| has_extension(path, &image::EXTENSIONS));
        match read {
            Ok(read) if is_collection(&read) => return None,
            Ok(read) => {
                let found = read.atlas.pages.iter().filter_map(|page| page.found());
                pages = found.map(|found| found.path.clone()).collect();
            }
            Err(_) => {
                let page = with_stem_of(path, formats::image_stems, files);
                pages.extend(page.map(|page| files.canonical(&page)));
            }
        }
        Some(Self { path, pages, related })
    }
}

/// A tileset of whole images says nothing against their being sprites, under their own names.
fn is_collection(Read { format, atlas, .. }: &Read) -> bool {
    matches!(format, Format::TiledTsx | Format::TiledTsj)
        && atlas.sprites.iter().all(|sprite| {
            atlas.pages[sprite.cut.page].size().is_none_or(|size| size == sprite.cut.size)
        })
}
