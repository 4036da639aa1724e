//! A font as its source gives it, and the steps from there that all sources share.

use std::collections::BTreeMap;

use sheet_model::atlas::{Atlas, Origin, Page, Sprite};
use sheet_model::diagnostic::{Diagnostic, Report, Stop};
use sheet_model::font::{Face, Font, Glyph, Icon, Kerning};
use sheet_model::geometry::Cut;
use sheet_model::limits;
use sheet_model::source::Span;
use sheet_model::wording::thousands;

use super::coverage::Backdrop;

/// What a glyph is drawn for.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Key {
    Character(char),
    Fallback,
}

impl Key {
    pub fn character(&self) -> Option<char> {
        match self {
            Self::Character(character) => Some(*character),
            Self::Fallback => None,
        }
    }

    /// Code points give every glyph a variant of its own, whatever else the font has.
    pub fn sprite_name(self) -> String {
        match self {
            Self::Character(character) => code_point(character),
            Self::Fallback => "fallback".to_owned(),
        }
    }
}

pub struct DraftGlyph {
    pub cut: Option<Cut>,
    pub offset: (i32, i32),
    pub advance: i32,
    pub origin: Origin,
}

impl DraftGlyph {
    pub fn blank(advance: i32, span: Span) -> Self {
        Self { cut: None, offset: (0, 0), advance, origin: Origin::at(span) }
    }
}

/// It has only the glyphs that are wanted, but may have pages and pairs that none of them uses.
pub struct Draft {
    pub line_height: u32,
    pub base: i32,
    pub pages: Vec<(Page, Backdrop)>,
    pub glyphs: BTreeMap<Key, DraftGlyph>,
    pub kerning: BTreeMap<(char, char), i32>,
    pub span: Span,
}

impl Draft {
    /// Returns the font, and a backdrop for each of its pages.
    pub fn finish(self, icons: Vec<Icon>, report: &Report) -> Result<(Font, Vec<Backdrop>), Stop> {
        check_glyph_count(self.glyphs.len(), self.span, report)?;
        let mut is_used = vec![false; self.pages.len()];
        for glyph in self.glyphs.values() {
            if let Some(cut) = glyph.cut {
                is_used[cut.page] = true;
            }
        }
        let mut atlas = Atlas::default();
        let mut backdrops = Vec::new();
        let mut new_pages = Vec::new();
        for ((page, backdrop), is_used) in self.pages.into_iter().zip(is_used) {
            new_pages.push(atlas.pages.len());
            if is_used {
                atlas.pages.push(page);
                backdrops.push(backdrop);
            }
        }

        let mut face = Face {
            line_height: self.line_height,
            base: self.base,
            glyphs: Vec::new(),
            fallback: None,
            kerning: Vec::new(),
            icons,
            span: self.span,
        };
        for (key, DraftGlyph { cut, offset, advance, origin }) in self.glyphs {
            let mut glyph = Glyph { sprite: None, offset, advance };
            if let Some(cut) = cut {
                let page = new_pages[cut.page];
                let sprite = Sprite::new(key.sprite_name(), page, cut.rect, origin.name);
                glyph.sprite = Some(atlas.sprites.len());
                atlas.sprites.push(Sprite { cut: Cut { page, ..cut }, origin, ..sprite });
            }
            match key {
                Key::Character(character) => face.glyphs.push((character, glyph)),
                Key::Fallback => face.fallback = Some(glyph),
            }
        }
        if atlas.sprites.is_empty() {
            return Err(report.fatal(nothing_to_draw(self.span)));
        }
        face.fallback = face.fallback.or(face.glyph('?'));

        for ((first, second), amount) in self.kerning {
            if amount != 0 && face.glyph(first).is_some() && face.glyph(second).is_some() {
                face.kerning.push(Kerning { first, second, amount });
            }
        }
        if face.kerning.len() > limits::KERNING_PAIRS {
            return Err(report.fatal(too_many("kerning pairs", limits::KERNING_PAIRS, self.span)));
        }
        Ok((Font { atlas, face }, backdrops))
    }
}

/// These end a line, and are never drawn.
pub fn is_line_break(character: char) -> bool {
    matches!(character, '\n' | '\r')
}

/// For a font that lists no space: the advance that all its glyphs have, or half of the widest.
pub fn space_width(advances: impl Iterator<Item = i32> + Clone) -> i32 {
    let mut advances = advances.filter(|advance| *advance > 0);
    let widest = advances.clone().max().unwrap_or(0);
    if advances.all(|advance| advance == widest) { widest } else { (widest + 1) / 2 }
}

pub fn check_glyph_count(glyphs: usize, span: Span, report: &Report) -> Result<(), Stop> {
    if glyphs > limits::SPRITES {
        return Err(report.fatal(too_many("glyphs", limits::SPRITES, span)));
    }
    Ok(())
}

pub fn too_many(what: &str, limit: usize, span: Span) -> Diagnostic {
    Diagnostic::new(format!("this font has too many {what}: the limit is {}", thousands(limit)))
        .at(span)
        .help("keep fewer characters with `chars` or `ranges`")
}

pub fn nothing_to_draw(span: Span) -> Diagnostic {
    Diagnostic::new("no glyph of this font has any pixels")
        .at(span)
        .help("check the font and its image, and that any `chars` or `ranges` has a character that is drawn")
}

pub fn code_point(character: char) -> String {
    format!("U+{:04X}", u32::from(character))
}
