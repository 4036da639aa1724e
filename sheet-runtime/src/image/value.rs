//! A sprite's pixels.

use core::fmt;
use core::marker::PhantomData;

use super::layout::Layout;
use super::shape::{Pose, Shape};
use crate::encoding::{Alpha, Encoding, Fastest, Raw};
use crate::format::word::Word;
use crate::format::{AlphaOnly, Color, Format, Indexed, Pixel};
use crate::format::{cast, plane};
use crate::geometry::options::DrawOptions;
use crate::geometry::orientation::Orientation;
use crate::geometry::rect::{Insets, Rect};
use crate::support::checked::{range, saturated};

/// One sprite's pixels, upright, borrowed from flash or from RAM.
///
/// `sprite.image()` makes one in a module with the `pixels` option. The module's `Image` alias
/// spells out the type: the [format](crate::format) `F`, and the [encoding](crate::encoding) `E`
/// and alpha mode `A`.
///
/// ```
/// sheet_runtime::include_sheet!("assets/atlas.xml", pixels = rgb565);
///
/// // As a constant, it links no other sprite's pixels.
/// const SHIP: atlas::Image = atlas::Sprite::Ship.image();
/// assert_eq!(SHIP.size(), (16, 16));
///
/// // An image over RAM has the same type, so the two can share a slice.
/// let spark = [0, 0xFFFF, 0xFFFF, 0];
/// let images = [SHIP, atlas::Image::from_pixels(&spark, 2).with_color_key(0)];
/// assert_eq!(images[1].size(), (2, 2));
/// ```
#[derive(Clone, Copy)]
pub struct Image<'a, F: Format, E = Fastest, A = <F as Format>::DefaultAlpha> {
    pub(crate) data: &'a [u8],
    pub(crate) palette: &'a [Pixel<F>],
    pub(crate) layout: Layout,
    /// The stored value that is transparent, in [`Layout::Keyed`], or the bank of [`Layout::Tiles`].
    ///
    /// A format of alphas has no such value, and keeps its [ink](Self::ink) here.
    pub(crate) key: u32,
    pub(crate) shape: Shape,
    pub(crate) pivot: (i32, i32),
    /// The left, top, right and bottom borders of its nine-slice.
    pub(crate) insets: [u16; 4],
    pub(crate) types: PhantomData<(E, A)>,
}

impl<'a, F: Format, E: Encoding, A: Alpha> Image<'a, F, E, A> {
    /// Returns the size of the untrimmed box.
    #[must_use]
    pub const fn size(&self) -> (u32, u32) {
        (self.shape.size.0 as u32, self.shape.size.1 as u32)
    }

    /// Returns the pivot, to the nearest pixel. Without one, it is the top left: (0, 0).
    #[must_use]
    pub const fn pivot(&self) -> (i32, i32) {
        self.pivot
    }

    /// Returns the borders that stretching keeps. Without any, all four are 0.
    #[must_use]
    pub const fn nine_slice(&self) -> Insets {
        let [left, top, right, bottom] = self.insets;
        Insets::new(left as u32, top as u32, right as u32, bottom as u32)
    }

    /// Sets the pivot, in pixels from the top left of the untrimmed box.
    #[must_use]
    pub const fn with_pivot(self, x: i32, y: i32) -> Self {
        Self { pivot: (x, y), ..self }
    }

    /// Sets the borders that stretching keeps.
    #[must_use]
    pub const fn with_nine_slice(self, Insets { left, top, right, bottom }: Insets) -> Self {
        let insets = [
            clamp_to_u16(saturated(left)),
            clamp_to_u16(saturated(top)),
            clamp_to_u16(saturated(right)),
            clamp_to_u16(saturated(bottom)),
        ];
        Self { insets, ..self }
    }

    /// Returns a rect that holds every pixel that drawing at (`x`, `y`) can change.
    ///
    /// It hugs the visible pixels, except with `encoding = raw`, where it is the untrimmed box.
    #[must_use]
    pub const fn bounds(&self, x: i32, y: i32, options: DrawOptions) -> Rect {
        self.pose(x, y, options, Orientation::Upright).bounds(&self.shape)
    }

    /// Where its stored pixels go when it is turned, and then drawn at (`x`, `y`).
    #[inline]
    pub(crate) const fn pose(
        &self,
        x: i32,
        y: i32,
        options: DrawOptions,
        orientation: Orientation,
    ) -> Pose {
        self.shape.pose((x, y), self.pivot, options, orientation)
    }

    /// The bytes in a stored row.
    pub(crate) const fn row_bytes(&self) -> usize {
        plane::row_words::<F>(self.shape.width as usize) * F::BITS.div_ceil(8)
    }

    /// The bytes in all the stored rows.
    #[inline(always)]
    pub(crate) const fn rows_len(&self) -> usize {
        self.row_bytes() * plane::word_rows::<F>(self.shape.height as usize)
    }

    /// What follows the stored rows.
    pub(crate) const fn after_rows(&self) -> &'a [u8] {
        match self.data.split_at_checked(self.rows_len()) {
            Some((_, rest)) => rest,
            None => &[],
        }
    }
}

impl<'a, C: Color, E: Encoding, A: Alpha> Image<'a, C, E, A> {
    /// Makes an image over rows of `width` pixels, laid out as in a [`Canvas`](crate::Canvas).
    ///
    /// It is opaque, except that [`Rgba8888`](crate::format::Rgba8888) has its own alpha. A last
    /// row that is incomplete is left out, as are rows past 65,535. A width of 0 or of more than
    /// 65,535 gives an empty image.
    #[must_use]
    pub const fn from_pixels(pixels: &'a [C::Pixel], width: u32) -> Self {
        let width = if width > u16::MAX as u32 { 0 } else { width as u16 };
        let height = match pixels.len().checked_div(plane::row_words::<C>(width as usize)) {
            Some(rows) => clamp_to_u16(rows.saturating_mul(plane::rows_per_word::<C>())),
            None => 0,
        };
        Self {
            data: cast::bytes(pixels),
            palette: &[],
            layout: if C::KEEPS_ALPHA { Layout::OwnAlpha } else { Layout::Opaque },
            key: 0,
            shape: Shape { left: 0, top: 0, width, height, size: (width, height) },
            pivot: (0, 0),
            insets: [0; 4],
            types: PhantomData,
        }
    }

    /// Makes the pixels that equal `key` transparent, and all others opaque.
    ///
    /// It is for images from [`from_pixels`](Self::from_pixels). A sprite that has transparency
    /// of its own may stay as it is.
    #[must_use]
    pub fn with_color_key(self, key: C::Pixel) -> Self {
        match self.layout {
            Layout::Opaque | Layout::OwnAlpha => {
                Self { layout: Layout::Keyed, key: key.into(), ..self }
            }
            _ => self,
        }
    }
}

impl<'a, F: Indexed, E: Encoding, A: Alpha> Image<'a, F, E, A> {
    /// Draws with other colours: a second team, a flash of damage, a fade.
    ///
    /// An index past the end of `palette` is drawn as the pixel 0.
    #[must_use]
    pub const fn with_palette(self, palette: &'a [Pixel<F>]) -> Self {
        Self { palette, ..self }
    }
}

impl<'a, F: AlphaOnly, E: Encoding, A: Alpha> Image<'a, F, E, A> {
    /// Gives it an ink, the one colour that it is drawn in, and so makes it an image for a canvas of the format `C`.
    ///
    /// Any alpha that `color` has is ignored.
    ///
    /// ```
    /// use sheet_runtime::{Canvas, format::Rgb565};
    /// sheet_runtime::include_sheet!("assets/atlas.xml", pixels = alpha4);
    ///
    /// const AMBER: u16 = Rgb565::rgb(255, 176, 0);
    /// let mut buffer = [0u16; 16 * 16];
    /// let mut canvas = Canvas::new(&mut buffer, 16);
    /// canvas.draw(atlas::Sprite::Ship.image().tinted::<Rgb565>(AMBER), 0, 0);
    /// assert_eq!(canvas.pixel(8, 8), Some(AMBER));
    /// ```
    #[inline]
    #[must_use]
    pub fn tinted<C: Color>(self, color: C::Pixel) -> Image<'a, F::Tinted<C>, E, A> {
        let (opaque, _) = C::split_alpha(color);
        Image {
            data: self.data,
            palette: &[],
            layout: self.layout,
            key: !opaque.into(),
            shape: self.shape,
            pivot: self.pivot,
            insets: self.insets,
            types: PhantomData,
        }
    }
}

impl<F: Format, E, A> Image<'_, F, E, A> {
    /// The colour of a format of alphas. It is kept inverted, so that a sprite's key of 0 is white.
    #[inline(always)]
    pub(crate) fn ink(&self) -> Pixel<F> {
        Word::truncate(!self.key)
    }

    /// The texel that is transparent in a keyed layout. One that shares its byte is the low byte.
    #[inline(always)]
    pub(super) fn key_texel(&self) -> u32 {
        self.key & (u32::MAX >> 32usize.saturating_sub(F::BITS.max(8)))
    }
}

impl<'a, F: Format, A: Alpha> Image<'a, F, Raw, A> {
    /// Returns the untrimmed rows, top to bottom, [`stride`](Self::stride) bytes apart.
    ///
    /// A sprite's bytes start at a multiple of 4. Pixels that share a byte come high bits first,
    /// and wider ones are in the target's byte order unless their format fixes one. An invisible
    /// pixel is 0, or the module's `TRANSPARENT_INDEX`.
    ///
    /// [`MonoPages`](crate::format::MonoPages) has pages in place of rows. The bits of the last
    /// page that are below the sprite are 0.
    #[must_use]
    pub const fn bytes(&self) -> &'a [u8] {
        range(self.data, 0, self.rows_len())
    }

    /// Returns the bytes in a row: `width * bits / 8`, rounded up. Rows have no other padding.
    ///
    /// A page has `width` bytes.
    #[must_use]
    pub const fn stride(&self) -> usize {
        self.row_bytes()
    }

    /// Returns one bit for each pixel, set where it is drawn, in rows of `width / 8` bytes rounded
    /// up, high bits first. Where the pixels are in pages, so is the mask.
    ///
    /// It is `None` where the sprite is opaque, blends, or has a transparent index or a format of
    /// alphas instead.
    #[must_use]
    pub const fn mask(&self) -> Option<&'a [u8]> {
        if matches!(self.layout, Layout::BitMask) { Some(self.after_rows()) } else { None }
    }

    /// Returns one byte of alpha for each pixel, in rows of `width` bytes.
    ///
    /// It is `None` unless the sprite blends, and for `rgba8888` and the formats of alphas, whose
    /// pixels hold their alpha.
    #[must_use]
    pub const fn alpha(&self) -> Option<&'a [u8]> {
        if matches!(self.layout, Layout::AlphaPlane) { Some(self.after_rows()) } else { None }
    }
}

impl<F: Format, E, A> fmt::Debug for Image<'_, F, E, A> {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        formatter
            .debug_struct("Image")
            .field("size", &self.shape.size)
            .field("bytes", &self.data.len())
            .finish_non_exhaustive()
    }
}

const fn clamp_to_u16(length: usize) -> u16 {
    if length > u16::MAX as usize { u16::MAX } else { length as u16 }
}

/// What can be drawn: an [`Image`], a `Sprite` of a module with `pixels`, or a type of your own
/// that stands for one.
#[diagnostic::on_unimplemented(
    message = "`{Self}` has no pixels to draw",
    note = "a module's sprites have them only with the option `pixels`, as in `pixels = rgb565`"
)]
pub trait ToImage {
    /// The format of its pixels.
    type Format: Format;
    /// How they are stored.
    type Encoding: Encoding;
    /// Whether they blend.
    type Alpha: Alpha;

    /// Returns its pixels.
    fn to_image(&self) -> Image<'_, Self::Format, Self::Encoding, Self::Alpha>;
}

impl<F: Format, E: Encoding, A: Alpha> ToImage for Image<'_, F, E, A> {
    type Format = F;
    type Encoding = E;
    type Alpha = A;

    #[inline]
    fn to_image(&self) -> Image<'_, F, E, A> {
        *self
    }
}

impl<T: ToImage + ?Sized> ToImage for &T {
    type Format = T::Format;
    type Encoding = T::Encoding;
    type Alpha = T::Alpha;

    #[inline]
    fn to_image(&self) -> Image<'_, T::Format, T::Encoding, T::Alpha> {
        T::to_image(self)
    }
}
