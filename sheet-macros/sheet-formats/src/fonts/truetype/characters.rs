//! Which glyph each character has.

use std::collections::{BTreeMap, BTreeSet};
use std::ops::RangeInclusive;

use sheet_model::diagnostic::{Diagnostic, Report, Stop};
use sheet_model::options::{Opt, ReadOptions};
use sheet_model::source::Span;
use sheet_model::wording::count;
use skrifa::raw::TableProvider;
use skrifa::raw::tables::name::{Encoding, MacRomanMapping};
use skrifa::{FontRef, GlyphId, MetadataProvider};

use crate::fonts::draft::code_point;
use crate::fonts::icons::is_private_use;

pub type Characters = BTreeMap<char, GlyphId>;

/// Where a font of symbols has what is typed as the codes 0 to 255.
const SYMBOLS: RangeInclusive<u32> = 0xF000..=0xF0FF;

/// All that the font has. It is `None` where it has no map that can be read.
pub fn of_font(font: &FontRef<'_>) -> Option<Characters> {
    let charmap = font.charmap();
    if !charmap.has_map() {
        return of_old_map(font);
    }
    let mut characters = Characters::new();
    for (code, id) in charmap.mappings() {
        if let Some(character) = char::from_u32(code) {
            characters.insert(character, id);
        }
        if charmap.is_symbol() && SYMBOLS.contains(&code) {
            characters.entry(char::from(code as u8)).or_insert(id);
        }
    }
    Some(characters)
}

/// The first map of the kinds that skrifa passes over: Mac Roman, or Unicode as a plain array.
fn of_old_map(font: &FontRef<'_>) -> Option<Characters> {
    let cmap = font.cmap().ok()?;
    let (record, encoding) = cmap.encoding_records().iter().find_map(|record| {
        let encoding = Encoding::new(record.platform_id() as u16, record.encoding_id());
        (encoding != Encoding::Unknown).then_some((record, encoding))
    })?;
    let map = record.subtable(cmap.offset_data()).ok()?;
    let mut characters = Characters::new();
    for code in 0..=u16::MAX {
        let character = if encoding == Encoding::MacRoman {
            let Ok(byte) = u8::try_from(code) else { break };
            Some(MacRomanMapping.decode(byte))
        } else {
            char::from_u32(code.into())
        };
        let id = map.map_codepoint(code).filter(|id| *id != GlyphId::NOTDEF);
        characters.extend(character.zip(id));
    }
    Some(characters)
}

/// Refuses to keep only the ASCII of a font that is made for something else, such as icons.
pub fn check_is_for_text(
    characters: &Characters,
    span: Span,
    options: &ReadOptions,
    report: &Report,
) -> Result<(), Stop> {
    let has_all = |mut range: RangeInclusive<char>| range.all(|one| characters.contains_key(&one));
    if has_all('!'..='~') {
        return Ok(());
    }
    // Letters of other scripts don't make a font with an alphabet any less one for text.
    let has_alphabet = has_all('A'..='Z') || has_all('a'..='z');
    let ascii: BTreeSet<GlyphId> = characters.range('!'..='~').map(|(_, id)| *id).collect();
    let mut others = Vec::new();
    for (&character, id) in characters.range('¡'..) {
        if !ascii.contains(id) && (!has_alphabet || is_private_use(character)) {
            others.push(character);
        }
    }
    let (Some(&first), Some(&last)) = (others.first(), others.last()) else { return Ok(()) };
    if others.len() < ascii.len() {
        return Ok(());
    }
    let message = format!(
        "this font has {} of ASCII and {} outside it, so say which to keep",
        count(ascii.len(), "glyph"),
        count(others.len(), "glyph"),
    );
    let help = format!(
        "keep those outside it with {}, or list the ones that you want, as in {}",
        options.spell_range(&format!("{}-{}", code_point(first), code_point(last))),
        Opt::Chars.spell(options.caller, "\"←→\""),
    );
    Err(report.fatal(Diagnostic::new(message).at(span).help(help)))
}
