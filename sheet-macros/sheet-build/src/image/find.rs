//! The search for a page's image.

use std::collections::HashMap;
use std::path::{Path, PathBuf};
use std::rc::Rc;

use super::Content;
use crate::diagnostic::{Report, Stop};
use crate::model::Page;
use crate::options::Options;
use crate::source::{Files, SourceId, cannot_read, relative_to};

/// In the order in which an image with the atlas's stem is looked for.
const EXTENSIONS: [&str; 8] = ["png", "bmp", "jpg", "jpeg", "gif", "webp", "tga", "qoi"];

#[derive(Debug)]
pub struct Found {
    /// Canonical, so that it tells images apart.
    pub path: PathBuf,
    /// Relative to the atlas, with `/` between its parts.
    pub name: String,
    pub content: Content,
    /// Another image, which has the atlas's stem.
    pub rival: Option<String>,
}

/// Remembers its answers, since a tileset may name one image thousands of times.
#[derive(Default)]
pub struct Finder {
    answers: HashMap<(SourceId, Option<String>, bool), Option<Rc<Found>>>,
}

impl Finder {
    /// The atlas's own stem may only stand in for its only page: else two pages would get one image.
    pub fn find(
        &mut self,
        page: &Page,
        is_only_page: bool,
        files: &mut Files,
        options: &Options,
        report: &Report,
    ) -> Result<Option<Rc<Found>>, Stop> {
        let question = (page.span.source, page.named.clone(), is_only_page);
        if let Some(answer) = self.answers.get(&question) {
            return Ok(answer.clone());
        }
        let atlas = report.source(page.span.source);
        let folder = atlas.path.parent().unwrap_or(Path::new(""));
        let (path, rival) = match &options.image {
            Some(written) => {
                let path =
                    options.resolve(written).and_then(|path| files.open(&path).map(|_| path));
                (
                    Some(path.map_err(|error| {
                        report.fatal(cannot_read(written, &error, options).option("image"))
                    })?),
                    None,
                )
            }
            None => {
                // Web tools add `?v=3`, to get past a cache.
                let named = page.named.as_ref().and_then(|named| {
                    find_named(folder, named, files)
                        .or_else(|| find_named(folder, named.split_once('?')?.0, files))
                });
                let namesake = is_only_page.then(|| with_stem_of(&atlas.path, files)).flatten();
                match named {
                    Some(named) if page.has_doubtful_name => {
                        let rival = namesake.filter(|namesake| is_rival(namesake, &named, files));
                        (
                            Some(named),
                            rival.and_then(|rival| {
                                Some(rival.file_name()?.to_string_lossy().into_owned())
                            }),
                        )
                    }
                    named => (named.or(namesake), None),
                }
            }
        };
        let found = path.map(|path| {
            let content = Content::of(&path, files);
            let canonical = |path: &Path| {
                path.join(".")
                    .canonicalize()
                    .or_else(|_| path.canonicalize())
                    .unwrap_or_else(|_| path.to_owned())
            };
            let relative = match path.strip_prefix(folder) {
                Ok(relative) if relative.is_relative() => relative.to_owned(),
                _ => relative_to(&canonical(&path), &canonical(folder)),
            };
            let parts: Vec<_> = relative
                .iter()
                .map(|part| part.to_string_lossy())
                .filter(|part| part != ".")
                .collect();
            Rc::new(Found { path: canonical(&path), name: parts.join("/"), content, rival })
        });
        Ok(self.answers.entry(question).or_insert(found).clone())
    }
}

/// Finds a file that an atlas in `folder` names. An absolute path is never followed.
pub fn find_named(folder: &Path, named: &str, files: &mut Files) -> Option<PathBuf> {
    let named = named.trim();
    let parts: Vec<&str> =
        named.split(['/', '\\']).filter(|part| !part.is_empty() && *part != ".").collect();
    let is_relative = !named.starts_with(['/', '\\']) && !parts.first()?.contains(':');
    let as_written =
        is_relative.then(|| folder.join(parts.join("/"))).filter(|path| path.is_file());
    // Even one part could name a drive.
    let last = parts.last().filter(|last| {
        Path::new(last).components().count() == 1 && Path::new(last).file_name().is_some()
    })?;
    as_written.or_else(|| files.find(folder, last).filter(|path| path.is_file())).or_else(|| {
        let in_any_case = parts.iter().try_fold(folder.to_owned(), |folder, part| {
            files.find(&folder, part).filter(|_| is_relative)
        });
        in_any_case.filter(|path| path.is_file())
    })
}

/// The image beside `atlas` that has its stem.
pub fn with_stem_of(atlas: &Path, files: &mut Files) -> Option<PathBuf> {
    let (folder, stem) = (atlas.parent()?, atlas.file_stem()?.to_str()?);
    let stems = [
        Some(stem.to_owned()),
        stem.strip_suffix("_names").map(|stem| format!("{stem}_spritesheet")),
        // `hero.atlas.txt` and `hero.png.json`.
        Some(crate::names::without_image_extension(stem).trim_end_matches(".atlas").to_owned()),
    ];
    let mut names = stems
        .iter()
        .flatten()
        .flat_map(|stem| EXTENSIONS.map(|extension| format!("{stem}.{extension}")));
    names.find_map(|name| files.find(folder, &name).filter(|path| path.is_file()))
}

/// A copy of the named image, or the same one in another file type, is no rival.
fn is_rival(namesake: &Path, named: &Path, files: &mut Files) -> bool {
    let stem = |path: &Path| path.file_stem().unwrap_or_default().to_ascii_lowercase();
    let len = |path: &Path| path.metadata().map(|metadata| metadata.len()).ok();
    let mut bytes = |path| files.read(path, crate::limits::IMAGE_BYTES).ok();
    let is_twin = stem(namesake) == stem(named) && namesake.parent() == named.parent();
    !is_twin && (len(namesake) != len(named) || bytes(namesake) != bytes(named))
}
