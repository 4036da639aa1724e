//! An SVG's text to its size, and to pictures.

use std::panic::{AssertUnwindSafe, catch_unwind};

use resvg::tiny_skia::{Pixmap, Transform};
use resvg::usvg::{ImageHrefResolver, Options, Tree};
use sheet_model::atlas::{Drawing, Page};
use sheet_model::diagnostic::{Diagnostic, Report, Stop};
use sheet_model::geometry::Rect;
use sheet_model::limits;
use sheet_model::memory::{Memory, try_remembered};
use sheet_model::picture::Picture;
use sheet_model::source::Source;
use sheet_model::wording::thousands;

use super::painting::Budget;
use super::{elements, markup};

/// Checks that all of it can be drawn.
pub fn measure(source: &Source, memory: &dyn Memory, report: &Report) -> Result<Drawing, Stop> {
    let bits = try_remembered(memory, "svg size", &[source.text.as_bytes()], || {
        let size = guarded(source, || parse(source))?.size();
        Ok::<_, Box<Diagnostic>>([size.width().to_bits(), size.height().to_bits()])
    });
    let [width, height] = bits.map_err(|fault| report.fatal(*fault))?.map(f32::from_bits);
    if width.max(height) > limits::COORDINATE as f32 {
        let message = format!("this SVG is {width} x {height}, past the limit of 999,999");
        let help = "give `<svg>` a smaller `width` and `height`, and keep its `viewBox`";
        return Err(report.fatal(Diagnostic::new(message).at(source.start()).help(help)));
    }
    Ok(Drawing { exact_size: (width.into(), height.into()) })
}

/// Draws rects of a page that is an SVG, each at a size that is within the limits.
pub fn draw(
    page: &Page,
    views: &[(Rect, (u32, u32))],
    memory: &dyn Memory,
    report: &Report,
) -> Result<Vec<Picture>, Stop> {
    let source = report.source(page.span.source);
    let settings = format!("{views:?}");
    let inputs = [source.text.as_bytes(), settings.as_bytes()];
    let mut pictures =
        try_remembered(memory, "svg", &inputs, || guarded(&source, || draw_views(&source, views)))
            .map_err(|fault| report.fatal(*fault))?;
    if let Some(key) = page.color_key {
        for picture in &mut pictures {
            picture.hide(key);
        }
    }
    Ok(pictures)
}

fn draw_views(
    source: &Source,
    views: &[(Rect, (u32, u32))],
) -> Result<Vec<Picture>, Box<Diagnostic>> {
    let tree = parse(source)?;
    let exact_size = (tree.size().width().into(), tree.size().height().into());
    let page = Drawing { exact_size }.size();
    let mut budget = Budget::default();
    let mut pictures = Vec::new();
    for &(rect, size) in views {
        let transform =
            Transform::from_scale(size.0 as f32 / rect.w as f32, size.1 as f32 / rect.h as f32)
                .pre_translate(-(rect.x as f32), -(rect.y as f32))
                .pre_scale(
                    page.0 as f32 / tree.size().width(),
                    page.1 as f32 / tree.size().height(),
                );
        let pixmap =
            budget.spend(&tree, transform, size).and_then(|()| Pixmap::new(size.0, size.1));
        let mut pixmap = pixmap.ok_or_else(|| too_much_work(source, size))?;
        resvg::render(&tree, transform, &mut pixmap.as_mut());
        pictures.push(Picture::new(size, pixmap.take_demultiplied()));
    }
    Ok(pictures)
}

fn parse(source: &Source) -> Result<Tree, Box<Diagnostic>> {
    // CSS takes either spelling, and `resvg` only one. They are of one length, so spans hold.
    let text = source.text.replace("currentcolor", "currentColor");
    let source = &Source::new(source.id, source.input, String::new(), source.path.clone(), text);
    let document = markup::parse(source)?;
    elements::check(&document, source)?;
    // The default would open any file that an `<image>` names.
    let image_href_resolver = ImageHrefResolver {
        resolve_data: Box::new(|_, _, _| None),
        resolve_string: Box::new(|_, _| None),
    };
    let options = Options { image_href_resolver, ..Options::default() };
    Tree::from_xmltree(&document, &options).map_err(|error| {
        let help = "give `<svg>` a `viewBox`, or a `width` and a `height` above 0";
        let diagnostic = Diagnostic::new(format!("this SVG can't be drawn: {error}"));
        diagnostic.at(markup::name_of(document.root_element(), source)).help(help).into()
    })
}

/// `resvg` panics on some extreme numbers, which would reach the user with no file's name.
fn guarded<T>(
    source: &Source,
    work: impl FnOnce() -> Result<T, Box<Diagnostic>>,
) -> Result<T, Box<Diagnostic>> {
    catch_unwind(AssertUnwindSafe(work)).unwrap_or_else(|_| {
        let diagnostic = Diagnostic::new("`resvg` failed to draw this SVG").at(source.start());
        Err(diagnostic.help("look for an extreme number in it, or export it as a PNG").into())
    })
}

fn too_much_work(source: &Source, (width, height): (u32, u32)) -> Diagnostic {
    let limit = thousands(limits::SVG_PAINTED);
    Diagnostic::new(format!(
        "drawing this SVG at {width} x {height} would paint over {limit} pixels"
    ))
    .at(source.start())
    .help("draw it smaller with `fit`, simplify its filters and patterns, or export it as a PNG")
}
