//! A caller's buffer, to draw on.

use core::fmt;
use core::ops::Range;

use super::kernels::copy::Copier;
use super::kernels::pixels;
use super::kernels::place::Rows;
use super::route;
use super::surface::{Edges, Surface};
use crate::format::index::{PixelIndex, narrow, widen};
use crate::format::{Color, Format, cast, plane};
use crate::geometry::options::DrawOptions;
use crate::geometry::orientation::Orientation;
use crate::geometry::rect::Rect;
use crate::image::value::ToImage;
use crate::support::checked::{range, saturated};

/// Draws on a buffer that you own. The [format](crate::format) `C` is inferred from the images.
///
/// Positions are on the *screen*, of which the buffer may hold only a part: see
/// [`set_origin`](Self::set_origin). Everything is clipped, and no argument makes it panic.
///
/// ```
/// sheet_runtime::include_sheet!("assets/atlas.xml", pixels = rgb565);
/// use sheet_runtime::Canvas;
///
/// let mut buffer = [0u16; 64 * 48];
/// let mut canvas = Canvas::new(&mut buffer, 64);
/// canvas.draw(atlas::Sprite::Ship.image(), -4, 40);
/// assert_ne!(canvas.pixel(4, 47), Some(0));
/// ```
pub struct Canvas<'a, C: Color> {
    pub(crate) surface: Surface<'a, C>,
    size: (u32, u32),
    clip: Option<Rect>,
}

impl<'a, C: Color> Canvas<'a, C> {
    /// Draws on rows of `width` pixels. The height is the number of whole rows in `buffer`.
    ///
    /// Where pixels share a byte, each row starts on a new one. In
    /// [`MonoPages`](crate::format::MonoPages), `width` bytes are a page of eight rows.
    #[inline]
    pub fn new(buffer: &'a mut [C::Pixel], width: u32) -> Self {
        Self::with_stride(buffer, width, plane::row_words::<C>(saturated(width)))
    }

    /// Draws on rows that start `stride` items of `buffer` apart. The last needs no padding.
    ///
    /// A width that the stride can't hold is cut down to it. In a format of pages, the stride is
    /// from one page to the next.
    #[inline]
    pub fn with_stride(buffer: &'a mut [C::Pixel], width: u32, stride: usize) -> Self {
        let pitch = widen(stride).saturating_mul(widen(plane::per_word::<C>()));
        let widest = pitch / widen(plane::rows_per_word::<C>());
        let width = narrow(widen(saturated(width)).min(widest));
        let word_rows = match buffer.len().checked_sub(plane::row_words::<C>(width)) {
            Some(before_last_row) if width > 0 => {
                before_last_row.checked_div(stride).unwrap_or(0) + 1
            }
            _ => 0,
        };
        let height = widen(word_rows).saturating_mul(widen(plane::rows_per_word::<C>()));
        let size = (width as u32, height.min(u32::MAX as PixelIndex) as u32);
        let visible = Edges::of(Rect::new(0, 0, size.0, size.1));
        Self { surface: Surface { buffer, pitch, origin: (0, 0), visible }, size, clip: None }
    }

    /// Returns the part of the screen that the buffer holds.
    #[must_use]
    pub const fn bounds(&self) -> Rect {
        Rect::new(self.surface.origin.0, self.surface.origin.1, self.size.0, self.size.1)
    }

    /// Says where on the screen the buffer's first pixel is.
    ///
    /// A chip with little RAM moves a strip down the screen, and draws the same scene in each:
    ///
    /// ```
    /// # sheet_runtime::include_sheet!("assets/atlas.xml", pixels = rgb565_be);
    /// # use sheet_runtime::Canvas;
    /// # let mut sent = 0;
    /// # let mut send_to_panel = |bytes: &[u8]| sent += bytes.len();
    /// let mut strip = [0; 320 * 8];
    /// let mut canvas = Canvas::new(&mut strip, 320);
    /// for top in (0..240).step_by(8) {
    ///     canvas.set_origin(0, top);
    ///     canvas.fill(0);
    ///     canvas.draw(atlas::Sprite::Ship, 150, 100);
    ///     canvas.rows(canvas.bounds()).for_each(&mut send_to_panel);
    /// }
    /// # assert_eq!(sent, 320 * 240 * 2);
    /// ```
    pub fn set_origin(&mut self, x: i32, y: i32) {
        self.surface.origin = (x, y);
        self.set_clip(self.clip);
    }

    /// Returns the rect that drawing is kept inside, if one was set.
    #[must_use]
    pub const fn clip(&self) -> Option<Rect> {
        self.clip
    }

    /// Keeps drawing and filling inside a rect of the screen, or with `None`, lifts that.
    pub fn set_clip(&mut self, clip: impl Into<Option<Rect>>) {
        self.clip = clip.into();
        let visible = self.bounds().intersection(self.clip.unwrap_or(self.bounds()));
        self.surface.visible = Edges::of(visible.unwrap_or_default());
    }

    /// Draws an image or a sprite, with the top left of its untrimmed box at (`x`, `y`).
    #[inline]
    pub fn draw<I: ToImage<Format: Format<Color = C>>>(&mut self, image: I, x: i32, y: i32) {
        route::plain(&mut self.surface, &image.to_image(), x, y);
    }

    /// Draws an image or a sprite flipped, anchored at its pivot or scaled.
    pub fn draw_with<I: ToImage<Format: Format<Color = C>>>(
        &mut self,
        image: I,
        x: i32,
        y: i32,
        options: DrawOptions,
    ) {
        let image = image.to_image();
        if options == DrawOptions::new() {
            return route::plain(&mut self.surface, &image, x, y);
        }
        route::posed(&mut self.surface, &image, image.pose(x, y, options, Orientation::Upright));
    }

    /// Stretches an image or a sprite over `dest`, keeping the size of its nine-slice borders.
    ///
    /// With no borders, all of it stretches. Where `dest` is too small for them, they shrink.
    pub fn draw_nine_slice<I: ToImage<Format: Format<Color = C>>>(&mut self, image: I, dest: Rect) {
        let image = image.to_image();
        route::nine_slice(&mut self.surface, &image, image.insets, dest);
    }

    /// Sets every pixel inside the clip.
    pub fn fill(&mut self, color: C::Pixel) {
        self.fill_rect(self.surface.visible.rect(), color);
    }

    /// Sets every pixel of `rect` that is inside the clip.
    pub fn fill_rect(&mut self, rect: Rect, color: C::Pixel) {
        let Some(edges) = self.surface.visible.rect().intersection(rect).map(Edges::of) else {
            return;
        };
        self.surface.lay(edges.columns(), edges.rows(), (color, u8::MAX));
    }

    /// Returns the pixel at (`x`, `y`), if the buffer holds it.
    #[must_use]
    pub fn pixel(&self, x: i32, y: i32) -> Option<C::Pixel> {
        if !self.bounds().contains(x, y) {
            return None;
        }
        Some(plane::read::<C>(self.surface.buffer, self.surface.index(x, y)))
    }

    /// Sets the pixel at (`x`, `y`), if it is inside the clip.
    #[inline]
    pub fn set_pixel(&mut self, x: i32, y: i32, color: C::Pixel) {
        self.lay_pixel(x, y, (color, u8::MAX));
    }

    /// Lays `color` over the pixel at (`x`, `y`), if that is inside the clip, as drawing does.
    ///
    /// An `alpha` of 0 leaves the pixel, and 255 replaces it. Any alpha in `color` is ignored.
    #[inline]
    pub fn blend_pixel(&mut self, x: i32, y: i32, color: C::Pixel, alpha: u8) {
        self.lay_pixel(x, y, (C::split_alpha(color).0, alpha));
    }

    #[inline(always)]
    fn lay_pixel(&mut self, x: i32, y: i32, pixel: (C::Pixel, u8)) {
        if self.surface.visible.columns().contains(&x) && self.surface.visible.rows().contains(&y) {
            self.surface.lay_pixel(x, y, pixel);
        }
    }

    /// Returns all of its rows as they are in memory, to send to a panel in one transfer.
    ///
    /// The padding of a [stride](Self::with_stride) is included, and what the buffer has after its
    /// last row is not.
    ///
    /// ```
    /// use sheet_runtime::{Canvas, format::Rgb565Be};
    ///
    /// let mut buffer = [0; 2];
    /// let mut canvas = Canvas::<Rgb565Be>::new(&mut buffer, 1);
    /// canvas.fill(Rgb565Be::rgb(255, 0, 0));
    /// assert_eq!(canvas.as_bytes(), [0xF8, 0x00, 0xF8, 0x00]);
    /// ```
    #[must_use]
    pub fn as_bytes(&self) -> &[u8] {
        let buffer = &*self.surface.buffer;
        let stride = plane::word_of::<C>(self.surface.pitch);
        let word_rows = self.size.1.div_ceil(plane::rows_per_word::<C>() as u32);
        let len = stride.saturating_mul(saturated(word_rows));
        cast::bytes(buffer.get(..len).unwrap_or(buffer))
    }

    /// Returns the rows of `rect` as they are in memory, top to bottom, to send to a panel.
    ///
    /// It leaves out what is beyond [`bounds`](Self::bounds), and ignores the clip. Where pixels
    /// share a byte, a row has every byte that `rect` touches. In a format of pages, it returns each
    /// page that `rect` touches.
    pub fn rows(&self, rect: Rect) -> impl ExactSizeIterator<Item = &[u8]> {
        let rect = self.bounds().intersection(rect).unwrap_or_default();
        self.one_row_of_each_word(rect).map(move |y| {
            let start = self.surface.index(rect.x, y);
            let first = plane::word_of::<C>(start);
            let last = plane::word_of::<C>(plane::to_the_right::<C>(start, rect.w as usize - 1));
            cast::bytes(range(self.surface.buffer, first, last - first + 1))
        })
    }

    /// The rows of a rect inside the bounds, or the top row of each page that it touches.
    #[inline]
    fn one_row_of_each_word(&self, rect: Rect) -> impl ExactSizeIterator<Item = i32> {
        let top = self.surface.origin.1;
        let mut rows = rows_of(rect);
        if C::IN_PAGES && !rows.is_empty() {
            let first_page = rows.start.abs_diff(top) / 8;
            let end_page = rows.end.abs_diff(top).div_ceil(8);
            rows = first_page as i32..end_page as i32;
        }
        rows.map(move |row| if C::IN_PAGES { top.wrapping_add(row.wrapping_mul(8)) } else { row })
    }

    /// Copies the part of the screen that both hold, whatever the clip.
    pub(crate) fn copy_from(&mut self, source: &Canvas<'_, C>) {
        let Some(rect) = self.bounds().intersection(source.bounds()) else { return };
        let (to, from) = (&mut self.surface, &source.surface);
        if C::BITS >= 8 {
            let rows = Rows {
                to: narrow(to.index(rect.x, rect.y)),
                pitch: narrow(to.pitch),
                from: narrow(from.index(rect.x, rect.y)),
                stride: narrow(from.pitch),
                width: rect.w as usize,
                height: rect.h as usize,
            };
            return Copier::Shared.copy::<_, false>(&rows, to.buffer, from.buffer);
        }
        for y in rows_of(rect) {
            let (start, first) = (to.index(rect.x, y), from.index(rect.x, y));
            pixels::lay::<C, false>(to.buffer, start, rect.w as usize, |along| {
                (plane::read::<C>(from.buffer, plane::to_the_right::<C>(first, along)), u8::MAX)
            });
        }
    }

    /// A canvas for exactly `rect`, or else the length of the buffer that it would need.
    pub(crate) fn covering(buffer: &'a mut [C::Pixel], rect: Rect) -> Result<Self, usize> {
        let word_rows = plane::word_rows::<C>(rect.h as usize);
        let needed = plane::row_words::<C>(rect.w as usize).saturating_mul(word_rows);
        let mut canvas = Self::new(buffer.get_mut(..needed).ok_or(needed)?, rect.w);
        if C::IN_PAGES {
            // The rest of its last page is no part of `rect`.
            canvas.size.1 = rect.h;
        }
        canvas.set_origin(rect.x, rect.y);
        Ok(canvas)
    }
}

fn rows_of(rect: Rect) -> Range<i32> {
    rect.y..rect.y.saturating_add_unsigned(rect.h)
}

impl<C: Color> fmt::Debug for Canvas<'_, C> {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        formatter
            .debug_struct("Canvas")
            .field("bounds", &self.bounds())
            .field("clip", &self.clip)
            .finish_non_exhaustive()
    }
}
