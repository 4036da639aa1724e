//! The fonts of one save.

use alloc::format;
use alloc::string::String;
use alloc::vec::Vec;
use core::fmt;

use sheet_codegen::index::Contents;
use sheet_model::wording::{count, list};

use super::tables::Tables;
use super::{HasFont, LivePictures};
use crate::font::face::Face;
use crate::font::typeface::new_font;
use crate::font::{Font, LentFont};
use crate::live::error::LiveError;
use crate::live::following::kept::Kept;
use crate::live::following::update::Update;
use crate::live::module::Index;

/// The most characters that one message names.
const MOST_NAMED: usize = 12;

/// What a generated module has as `FONT` and `TEXTURE_FONT`, and the memory that they point into.
pub struct SavedFont<M: HasFont> {
    font: Font<M::Pictures>,
    texture_font: Font,
    _kept: Kept,
}

impl<M: HasFont> SavedFont<M> {
    pub(super) fn font(&self) -> &LentFont<'_, M::Pictures> {
        &self.font
    }

    pub(super) fn texture_font(&self) -> &LentFont<'_> {
        &self.texture_font
    }
}

impl<M: HasFont> Index for SavedFont<M> {
    fn of(update: &mut Update<'_>, previous: Option<&Self>) -> Result<Self, LiveError> {
        let other_type = || LiveError::unbuilt("its recipe makes another type of font");
        let Contents::Font(made) = &update.module.contents else { return Err(other_type()) };
        let shown = previous.map_or(M::TEXTURE_FONT, Self::texture_font);
        check_none_gone(&shown.face, &made.face)?;

        #[expect(unsafe_code, reason = "a font's tables are `'static`, as a constant's are")]
        // SAFETY: the fonts stay beside it, and are only handed out as a `LentFont` that borrows
        // both. Such a font gives out none of its tables for longer.
        let mut kept = unsafe { Kept::new() };
        let pixels = update.module.pixels.as_ref();
        let mut tables = Tables { made: &made.tables, pixels, kept: &mut kept };
        let face = tables.face();
        let font = new_font(face, M::Pictures::of(&mut tables).ok_or_else(other_type)?);
        let texture_font = new_font(face, tables.frames());
        Ok(Self { font, texture_font, _kept: kept })
    }
}

impl<M: HasFont> fmt::Debug for SavedFont<M> {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.font.fmt(formatter)
    }
}

/// Any text may have a character that is gone. Its glyph can't join the save's, which share their
/// pages and their palette, so the whole font stays as it is.
fn check_none_gone(shown: &Face, saved: &sheet_model::font::Face) -> Result<(), LiveError> {
    let mut gone = shown.characters().filter(|character| saved.glyph(*character).is_none());
    let mut names: Vec<String> = gone.by_ref().take(MOST_NAMED).map(name).collect();
    if names.is_empty() {
        return Ok(());
    }
    if let others @ 1.. = gone.count() {
        names.push(count(others, "other"));
    }
    let change =
        format!("the font no longer has {}. Put back any that went by mistake", list(names));
    Err(LiveError::unbuilt(&change))
}

fn name(character: char) -> String {
    format!("{character:?} (U+{:04X})", u32::from(character))
}
