//! Lints on a page's image.

use sheet_formats::image::{missing_image, unreadable_image};
use sheet_formats::peek::has_art_past;
use sheet_model::atlas::{Atlas, Naming, Page, PageImage};
use sheet_model::diagnostic::{Blame, Caller, Diagnostic, Lint, Report};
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
    // The command has the pixels whenever it shows them.
    if !needs_images && report.caller().outermost() != Caller::Command {
        check_polygons(atlas, report);
        check_loose_images(atlas, report);
    }
}

/// Their rects would lie on no page that a program has.
fn check_loose_images(atlas: &Atlas, report: &Report) {
    let Some(page) = atlas.pages.iter().find(|page| page.is_loose) else { return };
    let embed = match report.caller() {
        Caller::Macro => "`embed`".to_owned(),
        Caller::BuildScript => "`.embed()`".to_owned(),
        other => other.setting("embed", "true"),
    };
    let help = format!(
        "add {} to draw them on a canvas, or {embed} to pack them for an engine; `sheet pack` writes \
         an atlas that a program can load",
        Opt::Pixels.spell(report.caller(), "rgb565"),
    );
    let input = Blame::Input(report.source(page.span.source).input);
    let message = "a folder or a list of images has no page for a program to load";
    report.error(Diagnostic::new(message).help(help).blame(input));
}

/// A polygon that was parted from its neighbours lies on no file that a program could load.
fn check_polygons(atlas: &Atlas, report: &Report) {
    let mut polygons = atlas.sprites.iter().filter(|sprite| sprite.hull.is_some());
    if let Some(sprite) =
        polygons.find(|sprite| matches!(atlas.pages[sprite.cut.page].image, PageImage::Made(_)))
    {
        let help =
            "use `embed` or `pixels`, which part them, or repack the atlas with `sheet pack`";
        let diagnostic =
            sprite.diagnostic("is a polygon, and its rect holds pixels that are not its own");
        report.error(diagnostic.help(help));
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
    let Some(found) = page.found() else { return };
    let Some(rival) = &found.rival else { return };
    report.lint(Lint::AmbiguousImage, || {
        let named = page.title();
        let choice = |name: &str| {
            Opt::Image.spell(report.caller(), &format!("{:?}", path_of(name, page, report)))
        };
        Diagnostic::new(format!(
            "the atlas names {}, but {} has the atlas's own name",
            Quoted(&named),
            Quoted(rival)
        ))
        .at(page.span)
        .label("both fit, and an atlas that was copied goes on naming its old image")
        .help(format!("choose with {} or {}", choice(rival), choice(&found.name)))
    });
}

fn check_size(page: &Page, report: &Report) {
    let (Some(real), Some((declared, span))) = (page.real_size(), page.declared_size) else {
        return;
    };
    if real == declared {
        return;
    }
    let describe = |message: String| {
        Diagnostic::new(message)
            .at(span)
            .label(format!(
                "this says {} x {}, but the image is {} x {}",
                declared.0, declared.1, real.0, real.1
            ))
            .help("export the image and this file together")
    };
    let title = page.title();
    // Tiled cuts whatever image it finds, so there the artist sees what we do.
    if page.naming != Naming::Binding && was_scaled(page, declared, real) {
        report.loss(Lint::SizeMismatch, || {
            describe(format!("{title} has been scaled, so the rects would cut the wrong pixels"))
        });
    } else {
        report.lint(Lint::SizeMismatch, || {
            describe(format!("{title} is not the size that this file says"))
        });
    }
}

/// An image that was cropped or padded leaves its sprites where they were.
fn was_scaled(page: &Page, declared: (u32, u32), real: (u32, u32)) -> bool {
    let across = f64::from(real.0) / f64::from(declared.0);
    let down = f64::from(real.1) / f64::from(declared.1);
    // Scaling rounds each side to a whole pixel.
    let rounding = 0.5 / f64::from(declared.0) + 0.5 / f64::from(declared.1);
    let has_same_shape = (across - down).abs() <= rounding;
    if across < 1.0 && down < 1.0 {
        return has_same_shape;
    }
    let is_multiple = across == down && across.fract() == 0.0;
    across > 1.0 && down > 1.0 && has_same_shape && (is_multiple || has_art_past(page, declared))
}

/// The path that the user would write for a file whose `name` counts from the atlas's folder.
fn path_of(name: &str, page: &Page, report: &Report) -> String {
    let atlas = report.source(page.span.source);
    std::path::Path::new(&atlas.name).with_file_name(name).display().to_string().replace('\\', "/")
}
