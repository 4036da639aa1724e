//! What stands in for the drawing of SVGs, without the feature `svg`.

use sheet_model::atlas::{Drawing, Page};
use sheet_model::diagnostic::{Diagnostic, Report, Stop};
use sheet_model::geometry::Rect;
use sheet_model::memory::Memory;
use sheet_model::picture::Picture;
use sheet_model::source::{Source, Span};

pub fn measure(source: &Source, _: &dyn Memory, report: &Report) -> Result<Drawing, Stop> {
    Err(refuse(source.start(), report))
}

pub fn draw(
    page: &Page,
    _: &[(Rect, (u32, u32))],
    _: &dyn Memory,
    report: &Report,
) -> Result<Vec<Picture>, Stop> {
    Err(refuse(page.span, report))
}

fn refuse(span: Span, report: &Report) -> Stop {
    let help = format!("{}, or export it as a PNG", report.caller().enable("svg"));
    report.fatal(Diagnostic::new("drawing an SVG needs the feature `svg`").at(span).help(help))
}
