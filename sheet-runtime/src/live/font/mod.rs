//! What the handle gives of a font.

#[cfg(feature = "live")]
mod saved;
#[cfg(feature = "live")]
mod tables;

#[cfg(not(feature = "live"))]
use core::marker::PhantomData;

#[cfg(feature = "live")]
pub use self::saved::SavedFont;
#[cfg(feature = "live")]
use self::tables::Tables;
use super::handle::Live;
use super::module::Module;
use crate::encoding::{Alpha, Encoding};
use crate::font::{Font, GlyphFrames, GlyphImages, LentFont, Pictures};
use crate::format::Format;

/// A [`Module`] that is a font.
pub trait HasFont: Module<Index = SavedFont<Self>> + Sized {
    /// What its `FONT` has for its glyphs.
    type Pictures: LivePictures;

    #[doc(hidden)]
    const FONT: &'static Font<Self::Pictures>;
    #[doc(hidden)]
    const TEXTURE_FONT: &'static Font;
}

impl<M: HasFont> Live<M> {
    /// Returns the module's `FONT` as it has been saved.
    ///
    /// ```
    /// use sheet_runtime::{Canvas, format::Gray8};
    /// sheet_runtime::include_font!("assets/small.fnt", pixels = alpha4, live);
    ///
    /// let mut art = small::Live::new();
    /// let mut buffer = [0; 64 * 16];
    /// let font = *art.font();
    /// Canvas::<Gray8>::new(&mut buffer, 64).draw_text(&font, "21°C", 4, 2, 255);
    /// _ = art.poll();
    /// ```
    ///
    /// A copy of it borrows the handle too:
    ///
    /// ```compile_fail,E0502
    /// # sheet_runtime::include_font!("assets/small.fnt", pixels = alpha4, live);
    /// # let mut art = small::Live::new();
    /// let font = *art.font();
    /// _ = art.poll();
    /// _ = font.measure("21°C");
    /// ```
    ///
    /// So does a glyph's image:
    ///
    /// ```compile_fail,E0502
    /// # sheet_runtime::include_font!("assets/small.fnt", pixels = alpha4, live);
    /// # let mut art = small::Live::new();
    /// let image = art.font().glyphs("A", 0, 0, Default::default()).next().unwrap().image();
    /// _ = art.poll();
    /// _ = image.size();
    /// ```
    #[inline]
    #[must_use]
    pub fn font(&self) -> &LentFont<'_, M::Pictures> {
        #[cfg(feature = "live")]
        if let Some(version) = self.version() {
            return version.index.font();
        }
        M::FONT
    }

    /// Returns its `TEXTURE_FONT`, whose frames are on the live [`pages`](Self::pages).
    #[inline]
    #[must_use]
    pub fn texture_font(&self) -> &LentFont<'_> {
        #[cfg(feature = "live")]
        if let Some(version) = self.version() {
            return version.index.texture_font();
        }
        M::TEXTURE_FONT
    }
}

/// Pictures that can be made of a save.
pub trait LivePictures: Pictures + Send + Sync {
    /// It is `None` if the save has none of this kind.
    #[cfg(feature = "live")]
    fn of(tables: &mut Tables<'_>) -> Option<Self>;
}

impl LivePictures for GlyphFrames {
    #[cfg(feature = "live")]
    fn of(tables: &mut Tables<'_>) -> Option<Self> {
        Some(tables.frames())
    }
}

impl<F: Format, E: Encoding, A: Alpha> LivePictures for GlyphImages<F, E, A>
where
    Self: Send + Sync,
{
    #[cfg(feature = "live")]
    fn of(tables: &mut Tables<'_>) -> Option<Self> {
        tables.images()
    }
}

/// Without the feature, nothing is ever saved.
#[cfg(not(feature = "live"))]
#[derive(Debug)]
pub struct SavedFont<M>(PhantomData<fn() -> M>);

#[cfg(not(feature = "live"))]
impl<M: 'static> super::module::Index for SavedFont<M> {}
