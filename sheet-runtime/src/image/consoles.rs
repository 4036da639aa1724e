//! The bytes of the encodings that consoles take: `packed` and `tiles`.

use super::layout::Layout;
use super::texels::Texels;
use super::value::Image;
use crate::encoding::{Alpha, Encoding, Packed, Tiles};
use crate::format::index::widen;
use crate::format::{Format, Indexed};
use crate::support::checked::range;

impl<'a, F: Format, E: Encoding, A: Alpha> Image<'a, F, E, A> {
    /// The texels of a packed layout, and the mask or the alphas that follow them.
    pub(crate) const fn split_packed(&self) -> (&'a [u8], &'a [u8]) {
        let count = widen(self.shape.width as usize) * widen(self.shape.height as usize);
        let len = Texels::<F>::bytes_in(count);
        match self.data.split_at_checked(len) {
            Some(parts) => parts,
            None => (&[], &[]),
        }
    }
}

impl<'a, F: Format, A: Alpha> Image<'a, F, Packed, A> {
    /// Returns the untrimmed rows, top to bottom, with no padding between them.
    ///
    /// A sprite's bytes start at a multiple of 4. Pixels that share a byte come high bits first. An
    /// invisible pixel is 0, or the module's `TRANSPARENT_INDEX`. An image from
    /// [`from_pixels`](Self::from_pixels) gives its rows as they were given.
    ///
    /// ```
    /// sheet_runtime::include_sheet!("assets/atlas.xml", pixels = mono, encoding = packed);
    ///
    /// let flame = atlas::Sprite::Flame1.image();
    /// assert_eq!(flame.size(), (8, 12));
    /// assert_eq!(flame.bytes().len(), 8 * 12 / 8);
    /// ```
    #[must_use]
    pub const fn bytes(&self) -> &'a [u8] {
        if self.layout.is_packed() {
            self.split_packed().0
        } else {
            range(self.data, 0, self.rows_len())
        }
    }

    /// Returns one bit for each pixel, set where it is drawn, high bits first, with no padding
    /// between rows.
    ///
    /// It is `None` where the sprite is opaque, blends, or has a transparent index or a format of
    /// alphas instead.
    #[must_use]
    pub const fn mask(&self) -> Option<&'a [u8]> {
        let has_mask = matches!(self.layout, Layout::PackedWithPlane) && !A::BLENDS;
        if has_mask { Some(self.split_packed().1) } else { None }
    }

    /// Returns one byte of alpha for each pixel, in rows of `width` bytes.
    ///
    /// It is `None` unless the sprite blends, and where its pixels hold their own alpha.
    #[must_use]
    pub const fn alpha(&self) -> Option<&'a [u8]> {
        let has_alphas = matches!(self.layout, Layout::PackedWithPlane | Layout::AlphaPlane);
        if has_alphas && A::BLENDS { Some(self.split_packed().1) } else { None }
    }
}

impl<'a, F: Indexed, A: Alpha> Image<'a, F, Tiles, A> {
    /// Returns its tiles of 8 x 8, left to right and then top to bottom, to copy to video memory.
    ///
    /// They start at a multiple of 4. A tile takes 32 bytes as `indexed4`, with the left pixel in
    /// the low nibble, and 64 as `indexed8`. Index 0 is transparent, and pads a side that is no
    /// multiple of 8.
    ///
    /// ```
    /// sheet_runtime::include_sheet!("assets/atlas.xml", pixels = indexed4, encoding = tiles);
    ///
    /// let ship = atlas::Sprite::Ship.image();
    /// assert_eq!(ship.size(), (16, 16));
    /// assert_eq!(ship.bytes().len(), 4 * 32);
    /// ```
    #[must_use]
    pub const fn bytes(&self) -> &'a [u8] {
        self.data
    }

    /// Returns which 16 entries of the palette its indices mean: those from `16 * bank`.
    ///
    /// It is 0 for `indexed8`.
    #[must_use]
    pub const fn bank(&self) -> u8 {
        self.key as u8
    }
}
