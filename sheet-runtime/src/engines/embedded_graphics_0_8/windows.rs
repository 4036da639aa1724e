//! The target that sends an image in as few windows as its drawn pixels allow.

use embedded_graphics_core_0_4::prelude::DrawTarget;

use crate::format::{Format, Pixel};
use crate::geometry::rect::Rect;
use crate::image::piece::{Piece, Target};
use crate::image::stretches::{Stretch, Stretches};
use crate::image::window::{Area, Window};

pub(super) struct Windows<'a, D: DrawTarget, Convert> {
    pub(super) target: &'a mut D,
    /// Where the first stored pixel goes.
    pub(super) first: (i32, i32),
    pub(super) window: Window,
    /// A pixel is drawn from this alpha up.
    pub(super) least_alpha: u8,
    pub(super) color_of: Convert,
    pub(super) result: &'a mut Result<(), D::Error>,
}

impl<F: Format, D: DrawTarget, Convert> Target<F> for Windows<'_, D, Convert>
where
    Convert: Fn((Pixel<F>, u8)) -> D::Color,
{
    fn window(&self) -> &Window {
        &self.window
    }

    fn put<P: Piece<F>>(self, pieces: impl Iterator<Item = P> + Clone) {
        let mut stretches = Stretches::new(pieces, &self.window, self.least_alpha);
        let mut whole = count_if_whole(stretches.clone(), &self.window);
        // A window's size comes before its pixels, so a copy of the iterator looks ahead.
        while let Some((area, count)) = whole.take().or_else(|| next_in_row(stretches.clone())) {
            let rect =
                Rect::new(area.x as i32, area.y as i32, area.width as u32, area.height as u32);
            let mut joined = stretches.by_ref().take(count);
            let pixels = joined
                .by_ref()
                .flat_map(|Stretch { piece, columns, y }| columns.map(move |x| piece.pixel(x, y)));
            let rect = rect.translate(self.first.0, self.first.1).into();
            *self.result = self.target.fill_contiguous(&rect, pixels.map(&self.color_of));
            if self.result.is_err() {
                return;
            }
            // A target that clips need not take them all.
            joined.last();
        }
    }
}

/// The window and the number of its stretches, if they leave no hole in it.
fn count_if_whole<P>(
    stretches: impl Iterator<Item = Stretch<P>>,
    window: &Window,
) -> Option<(Area, usize)> {
    let whole = window.area();
    let mut next = (whole.x, whole.y);
    let mut count = 0_usize;
    for Stretch { columns, y, .. } in stretches {
        if (columns.start, y) != next {
            return None;
        }
        next = if columns.end == window.columns.end { (whole.x, y + 1) } else { (columns.end, y) };
        count = count.checked_add(1)?;
    }
    (next.1 == window.rows.end).then_some((whole, count))
}

/// What the next stretch covers with those that join it, and their number.
fn next_in_row<P>(mut stretches: impl Iterator<Item = Stretch<P>>) -> Option<(Area, usize)> {
    let Stretch { mut columns, y, .. } = stretches.next()?;
    let mut count = 1;
    while let Some(next) = stretches.next()
        && (next.columns.start, next.y) == (columns.end, y)
    {
        columns.end = next.columns.end;
        count += 1;
    }
    Some((Area { x: columns.start, y, width: columns.len(), height: 1 }, count))
}
