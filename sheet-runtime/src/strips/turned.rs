//! Drawing for a panel that is mounted sideways.
//!
//! The scene is drawn upright, by the usual loops, and its pixels are then copied to their places.

use super::parts::{LEAST_LEN, Parts};
use crate::canvas::buffer::Canvas;
use crate::canvas::kernels::pixels;
use crate::canvas::surface::Edges;
use crate::format::{Color, plane};
use crate::geometry::orientation::{Orientation, swapped};
use crate::geometry::rect::Rect;

impl<C: Color> Canvas<'_, C> {
    /// Lets `scene` draw on this canvas turned, as for a panel that is mounted sideways.
    ///
    /// The scene has (0, 0) at its own top left, and after a quarter turn its width is this canvas's
    /// height. It is drawn over what is there and inside the clip, once for each part that `spare` holds.
    /// That needs a length of at least 8.
    ///
    /// ```
    /// use sheet_runtime::{Canvas, effects::Orientation, format::Gray8};
    ///
    /// let mut buffer = [0; 2 * 3];
    /// let mut canvas = Canvas::<Gray8>::new(&mut buffer, 2);
    /// canvas.draw_turned(Orientation::Clockwise, &mut [0; 8], |canvas| canvas.set_pixel(2, 0, 9));
    /// assert_eq!(buffer, [0, 0, 0, 0, 0, 9]);
    /// ```
    pub fn draw_turned<const LEN: usize>(
        &mut self,
        orientation: Orientation,
        spare: &mut [C::Pixel; LEN],
        mut scene: impl FnMut(&mut Canvas<'_, C>),
    ) {
        const { assert!(LEN >= LEAST_LEN, "the spare buffer needs a length of 8") };
        let turn = Turn { panel: Edges::of(self.bounds()).rect(), orientation };
        let visible = self.surface.visible.rect();
        let (width, height) = Parts::<C>::new(LEN, orientation).first_of(visible);
        let mut band = Rect { h: height, ..visible };
        while let Some(rows) = band.intersection(visible) {
            let mut next = Rect { w: width, ..rows };
            while let Some(part) = next.intersection(rows) {
                let Ok(mut upright) = Canvas::covering(spare, turn.to_scene(part)) else { return };
                turn.copy_to_scene(self, &mut upright);
                scene(&mut upright);
                turn.copy_to_panel(&upright, self);
                next.x = next.x.saturating_add_unsigned(width);
            }
            band.y = band.y.saturating_add_unsigned(height);
        }
    }
}

/// The way from a scene, whose top left is (0, 0), to a panel.
#[derive(Clone, Copy)]
pub(super) struct Turn {
    pub(super) panel: Rect,
    pub(super) orientation: Orientation,
}

impl Turn {
    pub(super) const fn of_scene(scene: Rect, orientation: Orientation) -> Self {
        let (width, height) = swapped((scene.w, scene.h), orientation.swaps_axes());
        Self { panel: Rect::new(0, 0, width, height), orientation }
    }

    pub(super) fn to_panel(self, rect: Rect) -> Rect {
        let rect = self.mirrored(self.swapped(rect));
        Rect { x: rect.x.wrapping_add(self.panel.x), y: rect.y.wrapping_add(self.panel.y), ..rect }
    }

    pub(super) fn to_scene(self, rect: Rect) -> Rect {
        let (x, y) = (rect.x.wrapping_sub(self.panel.x), rect.y.wrapping_sub(self.panel.y));
        self.swapped(self.mirrored(Rect { x, y, ..rect }))
    }

    fn swapped(self, rect: Rect) -> Rect {
        if self.orientation.swaps_axes() { Rect::new(rect.y, rect.x, rect.h, rect.w) } else { rect }
    }

    /// Within the panel's size.
    fn mirrored(self, mut rect: Rect) -> Rect {
        let far = |side: u32, start: i32, len| (side.wrapping_sub(len) as i32).wrapping_sub(start);
        if self.orientation.flip().is_horizontal() {
            rect.x = far(self.panel.w, rect.x, rect.w);
        }
        if self.orientation.flip().is_vertical() {
            rect.y = far(self.panel.h, rect.y, rect.h);
        }
        rect
    }

    /// Copies all that `scene` holds.
    pub(super) fn copy_to_panel<C: Color>(self, scene: &Canvas<'_, C>, panel: &mut Canvas<'_, C>) {
        copy(scene, panel, self.to_panel(scene.bounds()), &|pixel| self.to_scene(pixel));
    }

    fn copy_to_scene<C: Color>(self, panel: &Canvas<'_, C>, scene: &mut Canvas<'_, C>) {
        copy(panel, scene, scene.bounds(), &|pixel| self.to_panel(pixel));
    }
}

/// Fills `rect` of a canvas. `source_of` gives the place of one of its pixels on the other.
fn copy<C: Color>(
    from: &Canvas<'_, C>,
    to: &mut Canvas<'_, C>,
    rect: Rect,
    source_of: &dyn Fn(Rect) -> Rect,
) {
    let (from, to) = (&from.surface, &mut to.surface);
    for y in Edges::of(rect).rows() {
        let first = source_of(Rect::new(rect.x, y, 1, 1));
        let second = source_of(Rect::new(rect.x.wrapping_add(1), y, 1, 1));
        let (across, down) = (second.x.wrapping_sub(first.x), second.y.wrapping_sub(first.y));
        let start = to.index(rect.x, y);
        pixels::lay::<C, false>(to.buffer, start, rect.w as usize, |along| {
            let x = first.x.wrapping_add(across.wrapping_mul(along as i32));
            let y = first.y.wrapping_add(down.wrapping_mul(along as i32));
            (plane::read::<C>(from.buffer, from.index(x, y)), u8::MAX)
        });
    }
}
