//! Cutting a glyph out of a larger sprite, which may be trimmed and turned.

use sheet_model::geometry::{Cut, Rect, Rotation};

/// The stored pixels of a part of a sprite.
pub struct Part {
    /// It is untrimmed.
    pub cut: Cut,
    /// How far right and down it starts from the corner that was asked for.
    pub shift: (i32, i32),
}

/// An upright, untrimmed cut.
pub fn plain_cut(page: usize, rect: Rect) -> Cut {
    Cut { page, rect, size: (rect.w, rect.h), ..Cut::default() }
}

/// What `whole` stores of a box in its own upright, untrimmed box, or `None` if that is nothing.
pub fn part_of(whole: &Cut, corner: (i32, i32), size: (u32, u32)) -> Option<Part> {
    let (stored_width, stored_height) = whole.trimmed_size();
    let wanted_left = corner.0 - whole.offset.0;
    let wanted_top = corner.1 - whole.offset.1;
    let (left, right) = clipped(wanted_left, size.0, stored_width)?;
    let (top, bottom) = clipped(wanted_top, size.1, stored_height)?;

    let (x, y) = match whole.rotation {
        Rotation::None => (left, top),
        Rotation::Clockwise => (stored_height - bottom, left),
        Rotation::CounterClockwise => (top, stored_width - right),
        Rotation::Half => (stored_width - right, stored_height - bottom),
    };
    let size = (right - left, bottom - top);
    let (w, h) = whole.rotation.turn(size);
    let rect = Rect { x: whole.rect.x + x, y: whole.rect.y + y, w, h };
    Some(Part {
        cut: Cut { page: whole.page, rect, rotation: whole.rotation, size, ..Cut::default() },
        shift: (left as i32 - wanted_left, top as i32 - wanted_top),
    })
}

/// The start and the end of what lies between 0 and `limit` of a stretch.
fn clipped(start: i32, len: u32, limit: u32) -> Option<(u32, u32)> {
    let from = start.max(0).unsigned_abs();
    let to = len.saturating_add_signed(start).min(limit);
    (from < to).then_some((from, to))
}
