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
        if !needs_images {
            check_presence(page, report);
        }
        check_rival(page, report);
        check_size(page, report);
    }
}

fn check_presence(page: &Page, report: &Report) {
    if let (PageImage::None, Some(_)) = (&page.image, &page.named) {
        report.lint(Lint::MissingImage, || missing_image(page, report));
    } else if let Some(Content::NoImage(reason)) = page.found().map(|found| &found.content) {
        report.lint(Lint::UnreadableImage, || unreadable_image(page, reason));
    }
}

fn check_rival(page: &Page, report: &Report) {
    let Some(rival) = page.found().and_then(|found| found.rival.as_ref()) else { return };
    report.lint(Lint::AmbiguousImage, || {
        let named = page.title();
        let path = format!("{:?}", beside_atlas(page, rival, report));
        Diagnostic::new(format!(
            "the atlas names {}, but {} has the atlas's own name",
            Quoted(&named),
            Quoted(rival)
        ))
        .at(page.span)
        .label("this one is used, though the one with the atlas's name is usually right")
        .help(format!("use that one with {}", Opt::Image.spell(report.caller(), &path)))
    });
}

fn check_size(page: &Page, report: &Report) {
    let (Some(real), Some((declared, span))) = (page.real_size(), page.declared_size) else {
        return;
    };
    if real != declared {
        report.lint(Lint::SizeMismatch, || {
            Diagnostic::new(format!("{} is not the size that this file says", page.title()))
                .at(span)
                .label(format!(
                    "this says {} x {}, but the image is {} x {}",
                    declared.0, declared.1, real.0, real.1
                ))
                .help("export the image and this file together")
        });
    }
}

/// The path that the user would write for a file beside the atlas.
fn beside_atlas(page: &Page, name: &str, report: &Report) -> String {
    let atlas = report.source(page.span.source);
    std::path::Path::new(&atlas.name).with_file_name(name).display().to_string().replace('\\', "/")
}
