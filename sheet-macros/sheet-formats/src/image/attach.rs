//! Giving each page of an atlas its image.

use sheet_model::atlas::{Atlas, Page};
use sheet_model::diagnostic::{Diagnostic, Report, Stop};
use sheet_model::options::{Opt, ReadOptions};
use sheet_model::sorting::sort_by_key;

use super::find::{Finder, Needs};
use crate::files::Files;

/// Finds the image of each page that has none yet.
pub fn attach_images(
    atlas: &mut Atlas,
    finder: &mut Finder,
    files: &mut Files,
    options: &ReadOptions,
    report: &Report,
) -> Result<(), Stop> {
    let count = Count::of(&atlas.pages);
    if options.image.is_some() && count.images > 1 {
        let message = format!("`image` names one image, but this atlas has {}", count.images);
        let help = "leave `image` out, and put the images where the atlas says, or beside it";
        let diagnostic = Diagnostic::new(message).at(atlas.pages[1].span).help(help);
        return Err(report.fatal(diagnostic.blame(Opt::Image)));
    }
    let is_only_page = count.images == count.sources;
    let extents = extents_by_source(atlas);
    for page in &mut atlas.pages {
        let needs = Needs {
            extent: extents.get(source_index(page)).copied().unwrap_or_default(),
            size: page.declared_size.map(|(size, _)| size),
        };
        finder.attach(page, is_only_page, needs, files, options, report)?;
    }
    Ok(())
}

struct Count {
    /// The files that describe the pages.
    sources: usize,
    /// The images that those name. Pages of one file that give one name count once.
    images: usize,
}

impl Count {
    fn of(pages: &[Page]) -> Self {
        let mut sorted: Vec<&Page> = pages.iter().collect();
        sort_by_key(&mut sorted, |&page| (page.span.source, &page.named));
        let mut count = Self { sources: 0, images: 0 };
        for (index, page) in sorted.iter().enumerate() {
            let is_new_source = index == 0 || sorted[index - 1].span.source != page.span.source;
            if is_new_source {
                count.sources += 1;
            }
            if is_new_source || sorted[index - 1].named != page.named {
                count.images += 1;
            }
        }
        count
    }
}

/// How far right and down the rects of each file reach. A file's stem is only tried where it has
/// one image, so one extent for each file is enough.
fn extents_by_source(atlas: &Atlas) -> Vec<(u32, u32)> {
    let mut extents = Vec::new();
    for sprite in &atlas.sprites {
        let rect = sprite.cut.rect;
        let Some(page) = atlas.pages.get(sprite.cut.page) else { continue };
        if rect.is_empty() {
            continue;
        }
        let source = source_index(page);
        if extents.len() <= source {
            extents.resize(source + 1, (0, 0));
        }
        let (right, bottom) = extents[source];
        extents[source] = (rect.right().max(right), rect.bottom().max(bottom));
    }
    extents
}

fn source_index(page: &Page) -> usize {
    page.span.source.0 as usize
}
