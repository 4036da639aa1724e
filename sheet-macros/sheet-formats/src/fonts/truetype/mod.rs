//! TrueType and OpenType, drawn at one size and packed on pages.

mod damage;
mod kerning;
mod raster;
mod scale;

use std::collections::{BTreeMap, BTreeSet};
use std::rc::Rc;

use sheet_model::arrange::{Arranged, Settings, arrange};
use sheet_model::atlas::{Origin, Page, PageImage};
use sheet_model::diagnostic::{Diagnostic, Report, Stop};
use sheet_model::encoding::Alpha;
use sheet_model::geometry::area;
use sheet_model::limits;
use sheet_model::options::{Opt, Options};
use sheet_model::pixel_format::HasFacts;
use sheet_model::source::{Source, Span};
use skrifa::instance::{LocationRef, Size};
use skrifa::raw::TableProvider;
use skrifa::{FontRef, GlyphId, MetadataProvider};

use self::damage::damaged;
use self::raster::Rasterizer;
use self::scale::Scale;
use super::coverage::Backdrop;
use super::draft::{
    Draft, DraftGlyph, Key, check_glyph_count, check_none_lacking, code_point, too_many,
    wanted_characters,
};
use crate::files::{Files, cannot_read};

pub fn read(
    source: &Source,
    files: &mut Files,
    options: &Options,
    report: &Report,
) -> Result<Draft, Stop> {
    let span = source.start();
    let bytes = files.read(&source.path, limits::FONT_BYTES);
    let bytes =
        bytes.map_err(|error| report.fatal(cannot_read(source.name.as_ref(), &error, options)))?;
    let font = parse(&bytes, span).map_err(|diagnostic| report.fatal(*diagnostic))?;
    let Some(size) = options.size else {
        let example = Opt::Size.spell(options.caller, "16");
        let diagnostic = Diagnostic::new("a TrueType or OpenType font needs a `size`")
            .help(format!("give the pixels to an em, as in {example}"));
        return Err(report.fatal(diagnostic.at(span)));
    };
    let ids = choose_glyphs(&font, span, options, report)?;

    let metrics = font.metrics(Size::unscaled(), LocationRef::default());
    let scale = Scale { size, units_per_em: metrics.units_per_em };
    let base = scale.pixels(metrics.ascent.into());
    // Some fonts give their descent the wrong sign.
    let below = scale.pixels(f64::from(metrics.descent.abs() + metrics.leading.max(0.0)));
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
        kerning: kerning::read(&font, &ids, scale)
            .map_err(|fault| report.fatal(fault.diagnostic(span)))?,
        span,
    };
    // Where a pixel is only drawn or not, stems have to be moved on to whole pixels.
    let is_two_level = options.alpha() == Some(Alpha::Mask)
        || options.pixels.is_some_and(|format| format.bits() == 1);
    add_glyphs(&mut draft, &Rasterizer::new(&font, scale, is_two_level), &ids, report)?;
    Ok(draft)
}

/// The font, or the first of a collection, if it has what is needed to draw it.
fn parse(bytes: &[u8], span: Span) -> Result<FontRef<'_>, Box<Diagnostic>> {
    let font = FontRef::from_index(bytes, 0)
        .map_err(|_| damaged("its list of tables can't be read", span))?;
    for record in font.table_directory().table_records() {
        if u64::from(record.offset()) + u64::from(record.length()) > bytes.len() as u64 {
            return Err(damaged("it is cut short", span).into());
        }
    }
    let has_bitmaps = font.cblc().is_ok() || font.eblc().is_ok() || font.sbix().is_ok();
    let has_outlines = font.outline_glyphs().format().is_some()
        && !font.glyf().is_ok_and(|table| table.offset_data().is_empty());
    if has_bitmaps && !has_outlines {
        let diagnostic = Diagnostic::new("this font has only bitmaps, which are not read")
            .help("use a font with outlines, or export this one as a BMFont");
        return Err(diagnostic.at(span).into());
    }
    let needs = [
        (font.head().is_ok_and(|head| head.units_per_em() > 0), "header"),
        (font.hmtx().is_ok(), "advances"),
        (has_outlines, "outlines"),
        (font.charmap().has_map(), "Unicode character map"),
    ];
    for (is_there, what) in needs {
        if !is_there {
            return Err(damaged(format!("its {what} can't be read"), span).into());
        }
    }
    Ok(font)
}

/// The characters in `chars`, or else those of printable ASCII that the font has.
fn choose_glyphs(
    font: &FontRef<'_>,
    span: Span,
    options: &Options,
    report: &Report,
) -> Result<BTreeMap<char, GlyphId>, Stop> {
    let wanted = wanted_characters(options).unwrap_or_else(|| BTreeSet::from_iter(' '..='~'));
    check_glyph_count(wanted.len(), span, report)?;
    let charmap = font.charmap();
    let mut ids = BTreeMap::new();
    let mut lacking = Vec::new();
    for character in wanted {
        if let Some(id) = charmap.map(character).filter(|id| *id != GlyphId::NOTDEF) {
            ids.insert(character, id);
        } else {
            lacking.push(character);
        }
    }
    if options.chars.is_some() {
        check_none_lacking(&lacking, span, report)?;
    } else if ids.keys().all(|character| *character == ' ') {
        let example = Opt::Chars.spell(options.caller, "\"←→\"");
        let diagnostic = Diagnostic::new("this font has no ASCII characters to draw")
            .help(format!("list the characters that you want of it, as in {example}"));
        return Err(report.fatal(diagnostic.at(span)));
    }
    Ok(ids)
}

fn add_glyphs(
    draft: &mut Draft,
    rasterizer: &Rasterizer<'_>,
    ids: &BTreeMap<char, GlyphId>,
    report: &Report,
) -> Result<(), Stop> {
    let span = draft.span;
    let too_many_pixels = || report.fatal(too_many("pixels", limits::PIXELS as usize, span));
    // Every outline is measured before any is filled, so that the limit comes before the work.
    let mut outlines = Vec::new();
    let mut pixels = 0;
    for (&character, &id) in ids {
        let Some(outline) = rasterizer.outline(id) else {
            let reason = format!("its glyph for {} can't be drawn", code_point(character));
            return Err(report.fatal(damaged(reason, span)));
        };
        pixels += area(outline.size);
        if pixels > limits::PIXELS {
            return Err(too_many_pixels());
        }
        outlines.push((character, outline));
    }

    let mut pictures = Vec::new();
    let mut drawn = Vec::new();
    for (character, outline) in outlines {
        let mut offset = (0, 0);
        if let Some((picture, (left, top))) = outline.fill() {
            offset = (left, draft.base + top);
            pictures.push(picture);
            drawn.push(character);
        }
        let glyph =
            DraftGlyph { cut: None, offset, advance: outline.advance, origin: Origin::at(span) };
        draft.glyphs.insert(Key::Character(character), glyph);
    }
    if pictures.is_empty() {
        return Ok(());
    }

    let settings = Settings { max_size: raster::LONGEST_SIDE, ..Settings::default() };
    let Arranged { pages, cuts } = arrange(pictures, settings).map_err(|_| too_many_pixels())?;
    for picture in pages {
        let page = Page { image: PageImage::Made(Rc::new(picture)), ..Page::new(None, span) };
        // Its ink is white and it has no ground, so there is none to look for.
        draft.pages.push((page, Backdrop::Within(Vec::new())));
    }
    for (character, cut) in drawn.into_iter().zip(cuts) {
        if let Some(glyph) = draft.glyphs.get_mut(&Key::Character(character)) {
            glyph.cut = Some(cut);
        }
    }
    Ok(())
}
