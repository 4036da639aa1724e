//! Lints on a page's image.

use sheet_formats::image::{missing_image, unreadable_image};
use sheet_model::atlas::{Atlas, Page, PageImage};
use sheet_model::diagnostic::{Diagnostic, Lint, Report};
use sheet_model::image_file::Content;
use sheet_model::options::Opt;
use sheet_model::wording::Quoted;

/// If the images are needed, whoever needs them reports those that are missing, as errors.
pub fn check_pages(atlas: &Atlas, needs_images: bool, report: &Report) {
    for page in &atlas.pages {
        match (&page.image, page.found().map(|found| &found.content)) {
            _ if needs_images => {}
            (PageImage::None, _) if page.named.is_some() => {
                report.lint(Lint::MissingImage, || missing_image(page, report))
            }
            (_, Some(Content::NoImage(reason))) => {
                report.lint(Lint::UnreadableImage, || unreadable_image(page, reason))
            }
            _ => {}
        }
        if let Some(rival) = page.found().and_then(|found| found.rival.as_ref()) {
            report.lint(Lint::AmbiguousImage, || {
                Diagnostic::new(format!(
                    "the atlas names {}, but {} has the atlas's own name",
                    Quoted(&page.title()),
                    Quoted(rival)
                ))
                .at(page.span)
                .label("this one is used, though the one with the atlas's name is usually right")
                .help(format!(
                    "use that one with {}",
                    Opt::Image.spell(
                        report.caller(),
                        &format!("{:?}", beside_atlas(page, rival, report))
                    )
                ))
            });
        }
        if let (Some(real @ (width, height)), Some((declared @ (w, h), span))) =
            (page.real_size(), page.declared_size)
            && real != declared
        {
            report.lint(Lint::SizeMismatch, || {
                Diagnostic::new(format!("{} is not the size that the atlas says", page.title()))
                    .at(span)
                    .label(format!("this says {w} x {h}, but the image is {width} x {height}"))
                    .help("export the image and the atlas together")
            });
        }
    }
}

/// The path that the user would write for a file beside the atlas.
fn beside_atlas(page: &Page, name: &str, report: &Report) -> String {
    let atlas = report.source(page.span.source);
    std::path::Path::new(&atlas.name).with_file_name(name).display().to_string().replace('\\', "/")
}
