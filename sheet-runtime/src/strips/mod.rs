//! A screen that is drawn a part at a time, and only where it has changed.

mod marks;
mod parts;
mod turned;

use core::fmt;

use self::marks::Marks;
use self::parts::Parts;
use self::turned::Turn;
use crate::canvas::buffer::Canvas;
use crate::format::Color;
use crate::geometry::orientation::Orientation;
use crate::geometry::rect::Rect;

/// Draws a scene through a buffer that is smaller than the screen, and hands each strip to a driver.
///
/// ```
/// # sheet_runtime::include_sheet!("assets/atlas.xml", pixels = rgb565_be);
/// use sheet_runtime::{Canvas, Rect, Strips};
///
/// let mut buffer = [0; 320 * 8];
/// let mut strips = Strips::new(&mut buffer, 320, 240);
/// let scene = |canvas: &mut Canvas<_>| canvas.draw(atlas::Sprite::Ship, 150, 100);
/// let mut sent = 0;
/// let mut send = |strip: &Canvas<_>| {
///     sent += strip.as_bytes().len(); // They fill the window `strip.bounds()`.
///     Ok::<(), ()>(())
/// };
///
/// strips.draw(scene, &mut send)?;
/// strips.mark(Rect::new(150, 100, 16, 16));
/// strips.draw(scene, &mut send)?;
/// assert_eq!(sent, 2 * (320 * 240 + 16 * 16));
/// # Ok::<(), ()>(())
/// ```
pub struct Strips<'a, C: Color, T = Unturned> {
    buffer: &'a mut [C::Pixel],
    /// As the scene sees it.
    size: (u16, u16),
    background: C::Pixel,
    /// In the panel's coordinates.
    marks: Marks,
    mounting: T,
}

/// How the panel of some [`Strips`] is mounted, if it is as the scene is.
///
/// It is a type, so that a program which turns nothing links no code for that.
#[derive(Clone, Copy, Debug)]
#[non_exhaustive]
pub struct Unturned;

/// [`Unturned`], or an [`Orientation`]. Sealed.
pub trait Mounting: Copy + crate::support::sealed::Sealed {
    #[doc(hidden)]
    fn orientation(self) -> Option<Orientation>;
}

impl crate::support::sealed::Sealed for Unturned {}

impl Mounting for Unturned {
    #[inline(always)]
    fn orientation(self) -> Option<Orientation> {
        None
    }
}

impl crate::support::sealed::Sealed for Orientation {}

impl Mounting for Orientation {
    #[inline(always)]
    fn orientation(self) -> Option<Orientation> {
        Some(self)
    }
}

impl<'a, C: Color> Strips<'a, C> {
    /// For a screen of this size, as the scene sees it. All of it is [marked](Self::mark).
    /// A side is at most 65,535.
    ///
    /// The buffer needs a length of at least 16. The longer it is, the fewer times a scene is drawn.
    pub fn new<const LEN: usize>(buffer: &'a mut [C::Pixel; LEN], width: u32, height: u32) -> Self {
        const { assert!(LEN >= 2 * parts::LEAST_LEN, "a buffer for strips needs a length of 16") };
        let side = |pixels: u32| u16::try_from(pixels).unwrap_or(u16::MAX);
        Self::marked(buffer, (side(width), side(height)), C::Pixel::default(), Unturned)
    }

    /// For a panel that is mounted sideways or upside down: the scene is turned like this on its way there.
    ///
    /// The scene draws as if nothing were turned. Half of the buffer then holds the turned strip.
    #[must_use]
    pub fn turned(self, orientation: Orientation) -> Strips<'a, C, Orientation> {
        Strips::marked(self.buffer, self.size, self.background, orientation)
    }
}

impl<'a, C: Color, T: Mounting> Strips<'a, C, T> {
    fn marked(
        buffer: &'a mut [C::Pixel],
        size: (u16, u16),
        background: C::Pixel,
        mounting: T,
    ) -> Self {
        let mut strips = Self { buffer, size, background, marks: Marks::NONE, mounting };
        strips.mark_all();
        strips
    }

    /// Sets the colour that each strip has before the scene is drawn on it. It is 0 at first.
    #[must_use]
    pub fn with_background(self, background: C::Pixel) -> Self {
        Self { background, ..self }
    }

    /// Returns the whole screen, as the scene sees it.
    #[must_use]
    pub const fn bounds(&self) -> Rect {
        Rect::new(0, 0, self.size.0 as u32, self.size.1 as u32)
    }

    /// Says that a rect of the scene has changed. For a thing that has moved, mark both its places.
    ///
    /// No pixel is drawn twice: rects that overlap are joined. So are the nearest, past eight.
    pub fn mark(&mut self, rect: Rect) {
        let Some(rect) = rect.intersection(self.bounds()) else { return };
        let turn = self.turn();
        let rect = parts::in_whole_words::<C>(turn.to_panel(rect));
        self.marks.add(rect.intersection(turn.panel).unwrap_or_default());
    }

    /// Says that all of the screen has changed.
    pub fn mark_all(&mut self) {
        self.mark(self.bounds());
    }

    /// Draws what is marked, a strip at a time, and gives each strip to `send`.
    ///
    /// `scene` draws the whole screen each time, and the canvas clips that. A strip's
    /// [`bounds`](Canvas::bounds) are its window on the panel, which its [bytes](Canvas::as_bytes) fill.
    ///
    /// # Errors
    ///
    /// The first that `send` gives. What was not sent stays marked.
    pub fn draw<E>(
        &mut self,
        mut scene: impl FnMut(&mut Canvas<'_, C>),
        send: impl FnMut(&Canvas<'_, C>) -> Result<(), E>,
    ) -> Result<(), E> {
        let never_fails = |canvas: &mut Canvas<'_, C>| {
            scene(canvas);
            Ok(())
        };
        self.try_draw(never_fails, send)
    }

    /// Like [`draw`](Self::draw), for a scene that can fail, as one from [storage](crate::external) can.
    ///
    /// # Errors
    ///
    /// The first that either gives. A strip whose scene has failed is not sent, and stays marked.
    pub fn try_draw<E>(
        &mut self,
        mut scene: impl FnMut(&mut Canvas<'_, C>) -> Result<(), E>,
        mut send: impl FnMut(&Canvas<'_, C>) -> Result<(), E>,
    ) -> Result<(), E> {
        let mut drawn = Ok(());
        while let Some(strip) = self.draw_next(|canvas| drawn = scene(canvas)) {
            let window = strip.bounds();
            drawn = drawn.and_then(|()| send(&strip));
            if drawn.is_err() {
                self.marks.add(window);
                break;
            }
        }
        drawn
    }

    /// Draws one strip of what is marked, and returns it, for a driver that you `await`.
    pub fn draw_next(
        &mut self,
        mut scene: impl FnMut(&mut Canvas<'_, C>),
    ) -> Option<Canvas<'_, C>> {
        let (turn, background) = (self.turn(), self.background);
        let is_turned = self.mounting.orientation().is_some();
        let spare_len = if is_turned { self.buffer.len() / 2 } else { 0 };
        let (spare, buffer) = self.buffer.split_at_mut_checked(spare_len)?;
        let parts =
            Parts::<C>::new(if is_turned { spare_len } else { buffer.len() }, turn.orientation);
        let window = self.marks.take(|rect| parts.first_of(rect))?;

        let mut strip = Canvas::covering(buffer, window).ok()?;
        if is_turned {
            let mut upright = Canvas::covering(spare, turn.to_scene(window)).ok()?;
            upright.fill(background);
            scene(&mut upright);
            turn.copy_to_panel(&upright, &mut strip);
        } else {
            strip.fill(background);
            scene(&mut strip);
        }
        Some(strip)
    }

    fn turn(&self) -> Turn {
        let orientation = self.mounting.orientation().unwrap_or_default();
        Turn::of_scene(self.bounds(), orientation)
    }
}

impl<C: Color, T: Mounting> fmt::Debug for Strips<'_, C, T> {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        formatter.debug_struct("Strips").field("bounds", &self.bounds()).finish_non_exhaustive()
    }
}
