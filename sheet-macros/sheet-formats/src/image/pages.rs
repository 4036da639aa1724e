//! Reading a module's pages, to decode them or to embed them.

use std::collections::HashSet;
use std::rc::Rc;

use sheet_model::atlas::{Atlas, Naming, Page, PageImage};
use sheet_model::diagnostic::{Diagnostic, Report, Stop};
use sheet_model::geometry::{Rect, area};
use sheet_model::image_file::{Content, Found, Kind};
use sheet_model::limits;
use sheet_model::options::{Opt, ReadOptions};
use sheet_model::pages::{Embedded, Embedding, Pages};
use sheet_model::picture::Picture;
use sheet_model::source::Span;
use sheet_model::wording::{Quoted, thousands};

use super::decode::{self, DECODED_KINDS};
use super::feature::MissingFeature;
use super::png::{to_quick_png, to_small_png};
use super::{aseprite, svg};
use crate::files::Files;

/// Every page's pixels, unless they are past the limits.
pub fn decode_pages(atlas: &Atlas, files: &mut Files, report: &Report) -> Result<Pages, Stop> {
    let mut total = PixelTotal::of_images();
    for page in &atlas.pages {
        total.add_page(page, report)?;
    }
    let mut total = PixelTotal::of_sprites();
    let mut seen = HashSet::new();
    for sprite in &atlas.sprites {
        if seen.insert(sprite.cut) {
            total.add(area(sprite.cut.size), sprite.origin.name, report)?;
        }
    }
    // The loop goes on past a page that fails, so that every such page is reported.
    let mut pictures = Vec::new();
    for page in &atlas.pages {
        if let Ok(picture) = decode_page(page, files, report) {
            pictures.push(picture);
        }
    }
    if pictures.len() == atlas.pages.len() { Ok(Pages::new(pictures)) } else { Err(Stop) }
}

/// A sum of areas that may not pass the limit, and the words for when it does.
struct PixelTotal {
    pixels: u64,
    subject: &'static str,
    help: &'static str,
}

impl PixelTotal {
    fn of_images() -> Self {
        Self { pixels: 0, subject: "the images", help: "use smaller images, or split the module" }
    }

    fn of_sprites() -> Self {
        Self {
            pixels: 0,
            subject: "the sprites",
            help: "check their sizes, or keep fewer with `only`",
        }
    }

    fn add_page(&mut self, page: &Page, report: &Report) -> Result<(), Stop> {
        self.add(page.real_size().map_or(0, area), page.span, report)
    }

    fn add(&mut self, pixels: u64, span: Span, report: &Report) -> Result<(), Stop> {
        self.pixels += pixels;
        if self.pixels <= limits::PIXELS {
            return Ok(());
        }
        let limit = thousands(limits::PIXELS);
        let message = format!("{} have too many pixels: the limit is {limit}", self.subject);
        let label = format!("this makes {}", thousands(self.pixels));
        Err(report.fatal(Diagnostic::new(message).at(span).label(label).help(self.help)))
    }
}

/// Whether a page has an image, of a kind whose decoder was compiled.
pub fn can_decode(page: &Page) -> bool {
    match &page.image {
        PageImage::None => false,
        PageImage::Made(_) | PageImage::Drawing(_) => true,
        PageImage::File(found) => match found.content {
            Content::Measured { kind: Kind::Other(_), .. } => false,
            Content::Measured { kind, .. } => MissingFeature::of(kind).is_none(),
            Content::Unmeasured { .. } | Content::NoImage(_) => false,
        },
    }
}

/// A page's file, if it is there and is not known to be no image.
fn file_of<'a>(page: &'a Page, report: &Report) -> Result<&'a Found, Stop> {
    let found = page.found().ok_or_else(|| report.fatal(missing_image(page, report)))?;
    match &found.content {
        Content::NoImage(reason) => Err(report.fatal(unreadable_image(page, reason))),
        Content::Unmeasured { is_proven: false } => {
            Err(report.fatal(unreadable_image(page, "it is damaged, or no image at all")))
        }
        _ => Ok(found),
    }
}

/// A page's pixels as its file has them.
fn decode_file(page: &Page, files: &mut Files, report: &Report) -> Result<Picture, Stop> {
    let found = file_of(page, report)?;
    let unreadable = |reason: &str| unreadable_image(page, reason);
    let mut read = || {
        let bytes = files.read(&found.path, limits::IMAGE_BYTES);
        bytes.map_err(|error| report.fatal(unreadable(&error.to_string())))
    };
    let not_decoded = |kind: &str| {
        let message = format!("{} is {kind}, and {DECODED_KINDS}", page.title());
        let help = "convert it to a PNG, or use `embed` and let your engine decode it";
        Diagnostic::new(message).at(page.span).help(help)
    };
    let picture = match found.content {
        Content::Measured {
            kind: kind @ (Kind::Png | Kind::Bmp | Kind::Gif | Kind::Jpeg),
            size,
        } => match MissingFeature::of(kind) {
            Some(missing) => Err(unreadable(&missing.reason()).help(missing.help(report.caller()))),
            None => {
                let bytes = read()?;
                decode::remembered(kind, size, &bytes, files.cache())
                    .map_err(|reason| unreadable(&reason))
            }
        },
        Content::Measured { kind: Kind::Aseprite, .. } => {
            aseprite::first_frame(&read()?, report.caller())
                .map_err(|error| unreadable(&error.reason).help(error.help))
        }
        Content::Measured { kind: Kind::Other(name), .. } => Err(not_decoded(name)),
        Content::Unmeasured { .. } | Content::NoImage(_) => {
            Err(not_decoded("another kind of image"))
        }
    };
    picture.map_err(|diagnostic| report.fatal(diagnostic))
}

pub fn decode_page(page: &Page, files: &mut Files, report: &Report) -> Result<Rc<Picture>, Stop> {
    let mut picture = match &page.image {
        PageImage::Made(picture) => picture.clone(),
        PageImage::Drawing(drawing) => {
            let whole = (Rect::of_size(drawing.size()), drawing.size());
            return Ok(Rc::new(svg::draw(page, &[whole], files.cache(), report)?.remove(0)));
        }
        PageImage::File(_) | PageImage::None => Rc::new(decode_file(page, files, report)?),
    };
    if page.is_premultiplied {
        Rc::make_mut(&mut picture).unpremultiply();
    }
    if let Some(key) = page.color_key {
        Rc::make_mut(&mut picture).hide(key);
    }
    Ok(picture)
}

fn is_aseprite(page: &Page) -> bool {
    let content = page.found().map(|found| &found.content);
    matches!(content, Some(Content::Measured { kind: Kind::Aseprite, .. }))
}

/// Every page's file, for an engine to decode.
pub fn embed(
    atlas: Atlas,
    options: &ReadOptions,
    files: &mut Files,
    report: &Report,
) -> Result<Embedding, Stop> {
    // Only the pages that are decoded here count towards the limit.
    let mut total = PixelTotal::of_images();
    for page in &atlas.pages {
        if is_aseprite(page) {
            total.add_page(page, report)?;
        }
    }
    // The loop goes on past a page that fails, so that every such page is reported.
    let mut embedded = Vec::new();
    for page in &atlas.pages {
        if let Ok(file) = embed_page(page, options, files, report) {
            embedded.push(file);
        }
    }
    if embedded.len() == atlas.pages.len() {
        Ok(Embedding { atlas, files: embedded })
    } else {
        Err(Stop)
    }
}

fn embed_page(
    page: &Page,
    options: &ReadOptions,
    files: &mut Files,
    report: &Report,
) -> Result<Embedded, Stop> {
    let as_png = |picture: &Picture, files: &Files| match options.rerun {
        Some(_) => Embedded::Bytes(to_quick_png(picture)),
        None => Embedded::Bytes(to_small_png(picture, files.cache())),
    };
    if let PageImage::Made(picture) = &page.image {
        return Ok(as_png(picture, files));
    }
    // Only a module that has a fault still has one of these.
    if let PageImage::Drawing(_) = page.image {
        return Err(Stop);
    }
    // No engine decodes one of these, so it goes in as a PNG.
    if is_aseprite(page) {
        let picture = decode_file(page, files, report)?;
        return Ok(as_png(&picture, files));
    }
    let path = &file_of(page, report)?.path;
    let embedded = match path.to_str() {
        Some(text) => path
            .metadata()
            .map(|metadata| Embedded::File { path: text.to_owned(), len: metadata.len() }),
        None => files.read(path, limits::IMAGE_BYTES).map(Embedded::Bytes),
    };
    embedded.map_err(|error| report.fatal(unreadable_image(page, &error.to_string())))
}

pub fn missing_image(page: &Page, report: &Report) -> Diagnostic {
    let message = match &page.named {
        Some(named) => format!("the image {} was not found", Quoted(named)),
        None => format!(
            "this atlas names no image, and there is no {}",
            Quoted(&(report.source(page.span.source).stem() + ".png"))
        ),
    };
    if page.naming == Naming::Binding {
        let help = "put it there or beside this file, and touch this file to rebuild";
        return Diagnostic::new(message).at(page.span).help(help);
    }
    let image = Opt::Image.spell(report.caller(), "\"PATH\"");
    // A file that doesn't exist can't be tracked.
    Diagnostic::new(message).at(page.span).help(format!(
        "put it beside this file and touch this file to rebuild, or name it with {image}"
    ))
}

pub fn unreadable_image(page: &Page, reason: &str) -> Diagnostic {
    let help = if reason.contains("LFS") { "run `git lfs pull`" } else { "export it again" };
    Diagnostic::new(format!("{} can't be read as an image: {reason}", page.title()))
        .at(page.span)
        .help(help)
}
