//! Adobe's Glyph Bitmap Distribution Format, as X11 and most editors of pixel fonts write it.

mod glyph;
mod header;
mod lines;
mod registry;

use std::collections::BTreeMap;

use sheet_model::diagnostic::{Report, Stop};
use sheet_model::options::ReadOptions;

use self::glyph::Glyph;
use self::header::Header;
use self::lines::Lines;
use super::draft::{Draft, DraftGlyph, Key, check_glyph_count, is_line_break, space_width};
use super::packing::pack;
use super::request::{EVERY_CHARACTER, PRINTABLE_ASCII, Request};
use crate::document::Document;
use crate::files::Files;

pub fn read(
    document: &Document<'_>,
    _: &mut Files,
    options: &ReadOptions,
    request: &mut Request,
    report: &Report,
) -> Result<Draft, Stop> {
    let span = document.source.start();
    let mut lines = Lines::new(document.source, report);
    let header = Header::read(&mut lines)?;
    let glyphs = read_glyphs(&mut lines, &header)?;

    let mut characters = BTreeMap::new();
    let mut names = BTreeMap::new();
    for (index, glyph) in glyphs.iter().enumerate() {
        let character = glyph.code.and_then(|code| header.registry.character(code));
        characters.extend(character.filter(|one| !is_line_break(*one)).zip(Some(index)));
        names.insert(glyph.name.to_owned(), index);
    }
    // A font of icons or of kana is sound, though a check of its folder can't know what is wanted of it.
    let is_checked_whole = options.is_one_of_many && !characters.keys().any(char::is_ascii_graphic);
    let by_default = if is_checked_whole { EVERY_CHARACTER } else { PRINTABLE_ASCII };
    let chosen = request.choose(&characters, names, &by_default);
    check_glyph_count(chosen.len(), span, report)?;

    let is_default = |glyph: &&Glyph<'_>| glyph.code.is_some() && glyph.code == header.default_code;
    let default = glyphs.iter().rfind(is_default).map(|glyph| (Key::Fallback, glyph));
    let kept = chosen.into_iter().map(|(one, index)| (Key::Character(one), &glyphs[index]));
    let rasters = kept.chain(default).map(|(key, glyph)| (key, glyph.raster(header.depth)));
    let mut draft = Draft {
        line_height: header.line_height,
        base: header.ascent,
        pages: Vec::new(),
        glyphs: BTreeMap::new(),
        kerning: BTreeMap::new(),
        span,
    };
    pack(&mut draft, rasters, options, report)?;
    if request.keeps(' ', &PRINTABLE_ASCII) {
        let advance = space_width(glyphs.iter().map(|glyph| glyph.advance));
        draft.glyphs.entry(Key::Character(' ')).or_insert(DraftGlyph::blank(advance, span));
    }
    Ok(draft)
}

/// The count in `CHARS` is passed over, since those who add a glyph by hand forget it.
fn read_glyphs<'a>(lines: &mut Lines<'a>, header: &Header) -> Result<Vec<Glyph<'a>>, Stop> {
    let mut glyphs = Vec::new();
    loop {
        let line = lines.take()?;
        match line.keyword {
            "STARTCHAR" => glyphs.push(Glyph::read(line.value, lines, header)?),
            "ENDFONT" => return lines.expect_end().map(|()| glyphs),
            _ => return Err(line.unexpected("`STARTCHAR` or `ENDFONT`")),
        }
    }
}
