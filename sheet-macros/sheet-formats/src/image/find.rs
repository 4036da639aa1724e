//! Which of the images that could be a page's is the one.

use std::collections::HashMap;
use std::path::{Path, PathBuf};
use std::rc::Rc;

use sheet_model::atlas::{Naming, Page, PageImage};
use sheet_model::diagnostic::{Report, Stop};
use sheet_model::image_file::Found;
use sheet_model::options::{Opt, ReadOptions};
use sheet_model::paths::relative_to;
use sheet_model::source::SourceId;

use super::content::content_of;
use super::search::{StemRule, find_named, find_virtual, namesake_of, with_stem_of};
use crate::files::{Files, cannot_read};

/// What an atlas asks of a page's image.
#[derive(Clone, Copy, Debug)]
pub struct Needs {
    /// How far right and down the rects reach.
    pub extent: (u32, u32),
    /// The size that the atlas says that it has.
    pub size: Option<(u32, u32)>,
}

impl Needs {
    fn is_held_by(self, (width, height): (u32, u32)) -> bool {
        self.extent.0 <= width && self.extent.1 <= height
    }

    fn has_size(self, size: (u32, u32)) -> bool {
        self.size.is_none_or(|declared| declared == size)
    }

    fn is_met_by(self, size: (u32, u32)) -> bool {
        self.is_held_by(size) && self.has_size(size)
    }

    /// Whether an image of one size suits better in one way than another, and in no way worse.
    fn prefers(self, one: (u32, u32), other: (u32, u32)) -> bool {
        if self.has_size(other) {
            self.is_met_by(one) && !self.is_held_by(other)
        } else {
            self.is_met_by(one) || (self.is_held_by(one) && !self.is_held_by(other))
        }
    }
}

/// Remembers its answers, since a tileset may name one image thousands of times.
pub struct Finder {
    stem_rule: StemRule,
    answers: HashMap<(SourceId, Option<String>, bool), Option<Rc<Found>>>,
}

impl Finder {
    pub fn new(stem_rule: StemRule) -> Self {
        Self { stem_rule, answers: HashMap::new() }
    }

    /// Gives a page its image, if it has none yet and one can be found.
    ///
    /// The atlas's own stem may only stand in for its only page: else two pages would get one image.
    pub fn attach(
        &mut self,
        page: &mut Page,
        is_only_page: bool,
        needs: Needs,
        files: &mut Files,
        options: &ReadOptions,
        report: &Report,
    ) -> Result<(), Stop> {
        if matches!(page.image, PageImage::None)
            && let Some(found) = self.find(page, is_only_page, needs, files, options, report)?
        {
            page.image = PageImage::File(found);
        }
        Ok(())
    }

    fn find(
        &mut self,
        page: &Page,
        is_only_page: bool,
        needs: Needs,
        files: &mut Files,
        options: &ReadOptions,
        report: &Report,
    ) -> Result<Option<Rc<Found>>, Stop> {
        let may_use_stem = is_only_page && page.naming != Naming::Binding;
        let question = (page.span.source, page.named.clone(), may_use_stem);
        if let Some(answer) = self.answers.get(&question) {
            return Ok(answer.clone());
        }
        let atlas = report.source(page.span.source);
        let folder = atlas.path.parent().unwrap_or(Path::new(""));
        let found = if let Some(written) = &options.image {
            let path = options.resolve(written).and_then(|path| files.open(&path).map(|_| path));
            let path = path.map_err(|error| {
                report.fatal(cannot_read(written, &error, options).blame(Opt::Image))
            })?;
            Some(found_at(&path, folder, files))
        } else if let Some(named) = named_image(page, folder, files) {
            let namesake =
                if may_use_stem { namesake_of(&atlas.path, self.stem_rule, files) } else { None };
            Some(choose(&named, namesake.as_deref(), page.naming, needs, folder, files))
        } else if may_use_stem {
            with_stem_of(&atlas.path, self.stem_rule, files)
                .map(|path| found_at(&path, folder, files))
        } else {
            None
        };
        Ok(self.answers.entry(question).or_insert(found.map(Rc::new)).clone())
    }
}

/// The image at `path`, for an atlas in `folder`.
fn found_at(path: &Path, folder: &Path, files: &mut Files) -> Found {
    let content = content_of(path, files);
    let relative = match path.strip_prefix(folder) {
        Ok(relative) if relative.is_relative() => relative.to_owned(),
        _ => relative_to(&files.canonical(path), &files.canonical(folder)),
    };
    let parts: Vec<_> =
        relative.iter().map(|part| part.to_string_lossy()).filter(|part| part != ".").collect();
    Found { path: files.canonical(path), name: parts.join("/"), content, rival: None }
}

/// Chooses between the image that an atlas names and the one that has its stem. An atlas that was
/// copied or renamed goes on naming its old image.
fn choose(
    named: &Path,
    namesake: Option<&Path>,
    naming: Naming,
    needs: Needs,
    folder: &Path,
    files: &mut Files,
) -> Found {
    let mut found = found_at(named, folder, files);
    let Some(namesake) = namesake else { return found };
    let size = found.content.size();
    let may_be_wrong = size.is_some_and(|size| !needs.is_met_by(size));
    let has_rival = naming == Naming::Doubtful && is_rival(namesake, named, files);
    if !may_be_wrong && !has_rival {
        return found;
    }
    let other = found_at(namesake, folder, files);
    if let Some(other_size) = other.content.size() {
        if size.is_some_and(|size| needs.prefers(other_size, size)) {
            return other;
        }
        // An image is no rival if it is too small for the rects, or alone has the wrong size.
        if !needs.is_held_by(other_size) || (!may_be_wrong && !needs.has_size(other_size)) {
            return found;
        }
    }
    found.rival = has_rival.then_some(other.name);
    found
}

fn named_image(page: &Page, folder: &Path, files: &mut Files) -> Option<PathBuf> {
    let named = page.named.as_deref()?;
    if page.naming == Naming::Virtual
        && let Some(path) = find_virtual(folder, named, files)
    {
        return Some(path);
    }
    // Web tools add `?v=3`, to get past a cache.
    find_named(folder, named, files).or_else(|| find_named(folder, named.split_once('?')?.0, files))
}

/// A copy of the named image, or the same one in another file type, is no rival.
fn is_rival(namesake: &Path, named: &Path, files: &mut Files) -> bool {
    let stem = |path: &Path| path.file_stem().unwrap_or_default().to_ascii_lowercase();
    let mut bytes = |path| files.read(path, sheet_model::limits::IMAGE_BYTES).ok();
    let is_twin = stem(namesake) == stem(named) && namesake.parent() == named.parent();
    !is_twin && bytes(namesake) != bytes(named)
}
