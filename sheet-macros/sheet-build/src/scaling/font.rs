//! A bitmap font's metrics, scaled with its glyphs.

use sheet_model::atlas::Atlas;
use sheet_model::diagnostic::{Diagnostic, Stop};
use sheet_model::font::Face;
use sheet_model::limits;
use sheet_model::options::{Opt, ReadOptions};

use super::exact::{Exact, Measure};

pub fn scale(
    face: &mut Face,
    atlas: &Atlas,
    options: &ReadOptions,
    exact: Exact<'_>,
) -> Result<(), Stop> {
    if let Some(size) = options.size {
        let size = (f64::from(size) * exact.factor).round().max(1.0);
        let size = Opt::Size.spell(options.caller, &size.to_string());
        let diagnostic = Diagnostic::new("`scale` is for bitmap fonts, and this one has a `size`")
            .help(format!("leave `scale` out and use {size}, which draws sharper glyphs"));
        return Err(exact.report.fatal(diagnostic.blame(Opt::Scale)));
    }
    let span = face.span;
    let of = |what| Measure { what, span, limit: limits::FONT_METRIC };
    face.line_height = exact.length(face.line_height, of("the line's height"))?;
    face.base = exact.distance(face.base, of("the baseline"))?;
    for glyph in face.glyphs.iter_mut().map(|(_, glyph)| glyph).chain(&mut face.fallback) {
        glyph.offset = exact.point(glyph.offset, of("a glyph's offset"))?;
        glyph.advance = exact.distance(glyph.advance, of("a glyph's advance"))?;
    }
    for pair in &mut face.kerning {
        pair.amount = exact.distance(pair.amount, of("a pair's kerning"))?;
    }
    exact.check_sprites(atlas, limits::FONT_METRIC)
}
