//! TrueType and OpenType, drawn at one size and packed on pages.

mod characters;
mod features;
mod instance;
mod kerning;
mod names;
mod one_bit;
mod outlines;
mod scale;
mod shape;
mod strike;
mod work;

use std::collections::BTreeMap;

use sheet_model::diagnostic::{Diagnostic, Report, Stop};
use sheet_model::geometry::area;
use sheet_model::limits;
use sheet_model::options::{Opt, ReadOptions};
use sheet_model::source::{Source, Span};
use sheet_model::wording::list;
use skrifa::bitmap::{BitmapData, BitmapStrikes};
use skrifa::instance::{LocationRef, Size};
use skrifa::raw::TableProvider;
use skrifa::{FontRef, GlyphId, MetadataProvider};

use self::characters::Characters;
pub use self::instance::Offers;
use self::outlines::Outlines;
use self::scale::Scale;
use self::shape::Shape;
use self::strike::Strike;
use super::damage::damaged;
use super::draft::{Draft, DraftGlyph, Key, check_glyph_count, code_point, too_many};
use super::packing::pack;
use super::request::{PRINTABLE_ASCII, Request};
use crate::files::{Files, cannot_read};

pub fn read(
    source: &Source,
    files: &mut Files,
    options: &ReadOptions,
    request: &mut Request,
    report: &Report,
) -> Result<Draft, Stop> {
    let span = source.start();
    let bytes = files.read(&source.path, limits::FONT_BYTES);
    let bytes =
        bytes.map_err(|error| report.fatal(cannot_read(source.name.as_ref(), &error, options)))?;
    let face = request.offers.face(&bytes, span, options, report)?;
    let font = parse(&bytes, face, span).map_err(|diagnostic| report.fatal(*diagnostic))?;
    let location = request.offers.location(&font, span, options, report)?;
    let location = LocationRef::from(&location);
    let Some(size) = options.size else {
        let example = Opt::Size.spell(options.caller, "16");
        let diagnostic = Diagnostic::new("a TrueType or OpenType font needs a `size`")
            .help(format!("give the pixels to an em, as in {example}"));
        return Err(report.fatal(diagnostic.at(span)));
    };
    let strike = Strike::of(&font, size);
    if strike.is_none() && !has_outlines(&font) {
        return Err(report.fatal(no_bitmaps_of(size, &font, options).at(span)));
    }
    let mut ids = characters::of_font(&font)
        .ok_or_else(|| report.fatal(damaged("its Unicode character map can't be read", span)))?;
    let only_strike = strike.as_ref().filter(|_| !has_outlines(&font));
    if let Some(strike) = only_strike {
        ids.retain(|character, id| character.is_whitespace() || strike.shape(*id).is_some());
    }
    let mut ids = choose(&font, &ids, request, span, options, report)?;
    features::apply(&font, location, &mut ids, &mut request.offers, span, options, report)?;

    let metrics = font.metrics(Size::unscaled(), location);
    let scale = Scale { size, units_per_em: metrics.units_per_em };
    let (base, below) = match only_strike {
        Some(strike) => (strike.ascent, strike.descent),
        None => {
            // Some fonts give their descent the wrong sign.
            let below = metrics.descent.abs() + metrics.leading.max(0.0);
            (scale.pixels(metrics.ascent.into()), scale.pixels(below.into()))
        }
    };
    let line_height = base.saturating_add(below);
    if base < 0 || line_height.unsigned_abs() > limits::FONT_METRIC {
        return Err(report.fatal(damaged("its lines have no sensible height", span)));
    }

    let mut draft = Draft {
        // A font that gives no height at all is set solid.
        line_height: if line_height == 0 { size } else { line_height.unsigned_abs() },
        base: if line_height == 0 { size as i32 } else { base },
        pages: Vec::new(),
        glyphs: BTreeMap::new(),
        kerning: kerning::read(&font, location, &ids, scale)
            .map_err(|fault| report.fatal(fault.diagnostic(span)))?,
        span,
    };
    let outlines = has_outlines(&font).then(|| Outlines::new(&font, location, scale, request.look));
    let advances = font.glyph_metrics(Size::unscaled(), location);
    let shape_of = |id| match (strike.as_ref().and_then(|strike| strike.shape(id)), &outlines) {
        (Some(bitmap), _) => Some(bitmap),
        (None, Some(outlines)) => outlines.shape(id),
        (None, None) => Some(Shape::blank(scale.pixels(advances.advance_width(id)?.into()))),
    };
    add_glyphs(&mut draft, &shape_of, &ids, options, report)?;
    check_none_only_in_color(&draft, &font, &ids, report)?;
    if request.keeps(' ', &PRINTABLE_ASCII) {
        let quarter_em = DraftGlyph::blank(size.div_ceil(4) as i32, span);
        draft.glyphs.entry(Key::Character(' ')).or_insert(quarter_em);
    }
    Ok(draft)
}

/// The glyphs that this font is to give.
fn choose(
    font: &FontRef<'_>,
    all: &Characters,
    request: &mut Request,
    span: Span,
    options: &ReadOptions,
    report: &Report,
) -> Result<Characters, Stop> {
    if request.selection.is_none() {
        characters::check_is_for_text(all, span, options, report)?;
    }
    let names = if request.lacks_icons() {
        names::of_font(font, all)
            .map_err(|_| report.fatal(damaged("its ligatures can't be read", span)))?
    } else {
        BTreeMap::new()
    };
    let chosen = request.choose(all, names, &PRINTABLE_ASCII);
    check_glyph_count(chosen.len(), span, report)?;
    Ok(chosen)
}

fn has_outlines(font: &FontRef<'_>) -> bool {
    font.outline_glyphs().format().is_some()
        && !font.glyf().is_ok_and(|table| table.offset_data().is_empty())
}

fn no_bitmaps_of(size: u32, font: &FontRef<'_>, options: &ReadOptions) -> Diagnostic {
    let sizes = strike::sizes(font);
    let choices = list(sizes.iter().map(|size| Opt::Size.spell(options.caller, &size.to_string())));
    Diagnostic::new(format!("this font has only bitmaps, and none of the size {size}"))
        .help(format!("use a size that it has: {choices}"))
        .blame(Opt::Size)
}

/// The font, or this one of a collection, if it has what is needed to draw it.
fn parse(bytes: &[u8], face: u32, span: Span) -> Result<FontRef<'_>, Box<Diagnostic>> {
    let font = FontRef::from_index(bytes, face)
        .map_err(|_| damaged("its list of tables can't be read", span))?;
    for record in font.table_directory().table_records() {
        if u64::from(record.offset()) + u64::from(record.length()) > bytes.len() as u64 {
            return Err(damaged("it is cut short", span).into());
        }
    }
    let can_be_drawn = has_outlines(&font) || !strike::sizes(&font).is_empty();
    if !can_be_drawn && (font.cblc().is_ok() || font.sbix().is_ok()) {
        let diagnostic = Diagnostic::new("this font has only colour bitmaps, which are not read")
            .help("use a font with outlines, or export this one as a BMFont");
        return Err(diagnostic.at(span).into());
    }
    let needs = [
        (font.head().is_ok_and(|head| head.units_per_em() > 0), "header"),
        (font.hmtx().is_ok() || !has_outlines(&font), "advances"),
        (can_be_drawn, "outlines"),
    ];
    for (is_there, what) in needs {
        if !is_there {
            return Err(damaged(format!("its {what} can't be read"), span).into());
        }
    }
    Ok(font)
}

/// A colour font may leave a glyph's plain outline empty, and it would then be drawn as a space.
fn check_none_only_in_color(
    draft: &Draft,
    font: &FontRef<'_>,
    ids: &Characters,
    report: &Report,
) -> Result<(), Stop> {
    for (&character, &id) in ids {
        if character.is_whitespace() || draft.glyphs[&Key::Character(character)].cut.is_some() {
            continue;
        }
        let bitmap = BitmapStrikes::new(font).glyph_for_size(Size::unscaled(), id);
        let has_color_bitmap = bitmap.is_some_and(|one| !matches!(one.data, BitmapData::Mask(_)));
        if has_color_bitmap || font.color_glyphs().get(id).is_some() {
            let name = code_point(character);
            let message = format!("this font has {name} only in colour, which is not read");
            let help = "use a font with plain outlines, or export this one as a BMFont";
            return Err(report.fatal(Diagnostic::new(message).at(draft.span).help(help)));
        }
    }
    Ok(())
}

fn add_glyphs(
    draft: &mut Draft,
    shape_of: &dyn Fn(GlyphId) -> Option<Shape>,
    ids: &Characters,
    options: &ReadOptions,
    report: &Report,
) -> Result<(), Stop> {
    let span = draft.span;
    // Every glyph is measured before any is filled, so that the limit comes before the work.
    let mut shapes = Vec::new();
    let mut pixels = 0;
    for (&character, &id) in ids {
        let Some(shape) = shape_of(id) else {
            let reason = format!("its glyph for {} can't be drawn", code_point(character));
            return Err(report.fatal(damaged(reason, span)));
        };
        pixels += area(shape.size);
        if pixels > limits::PIXELS {
            return Err(report.fatal(too_many("pixels", limits::PIXELS as usize, span)));
        }
        shapes.push((character, shape));
    }

    let rasters = shapes.into_iter().map(|(one, shape)| (Key::Character(one), shape.fill()));
    pack(draft, rasters, options, report)
}
