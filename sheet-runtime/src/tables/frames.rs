//! A sheet's frames, in columns, so that it stores only what its sprites use.

use super::{cell, u16_at, u32_at};
use crate::{Flip, Frame, Insets, Rect, Rotation};

/// Each column has a record for every sprite, one record for all, or none.
#[derive(Clone, Copy, Debug)]
pub struct Frames {
    /// The page (`u16`), the rotation, and flags: flip x, flip y, has a pivot, has insets.
    pub kinds: &'static [u8],
    /// The offset (two `i32`), and what the size exceeds the trimmed size by (two `i32`).
    pub trims: &'static [u8],
    /// Two `f32`.
    pub pivots: &'static [u8],
    /// Four `u32`.
    pub insets: &'static [u8],
}

impl Frames {
    /// Puts together the frame of the sprite at `index`.
    #[inline]
    #[must_use]
    pub const fn get(&self, index: usize, rect: Rect) -> Frame {
        let mut frame = Frame::from_rect(rect);
        if let Some(kind @ [_, _, rotation, flags]) = cell(self.kinds, index) {
            frame.page = u16_at(kind, 0);
            frame.rotation = match *rotation {
                1 => Rotation::Clockwise,
                2 => Rotation::CounterClockwise,
                3 => Rotation::Half,
                _ => Rotation::None,
            };
            frame.size = frame.trimmed_size();
            frame.flip = Flip::new(*flags & 1 != 0, *flags & 2 != 0);
            if *flags & 4 != 0 {
                frame.pivot = Some(match cell::<8>(self.pivots, index) {
                    Some(at) => (f32::from_bits(u32_at(at, 0)), f32::from_bits(u32_at(at, 4))),
                    None => (0.0, 0.0),
                });
            }
            if *flags & 8 != 0 {
                frame.nine_slice = Some(match cell::<16>(self.insets, index) {
                    Some(insets) => insets_at(insets, 0),
                    None => Insets::new(0, 0, 0, 0),
                });
            }
        }
        if let Some(trim) = cell::<16>(self.trims, index) {
            frame.offset = (u32_at(trim, 0) as i32, u32_at(trim, 4) as i32);
            let (w, h) = frame.size;
            frame.size = (w.wrapping_add(u32_at(trim, 8)), h.wrapping_add(u32_at(trim, 12)));
        }
        frame
    }
}

pub(super) const fn insets_at(bytes: &[u8], at: usize) -> Insets {
    Insets {
        left: u32_at(bytes, at),
        top: u32_at(bytes, at + 4),
        right: u32_at(bytes, at + 8),
        bottom: u32_at(bytes, at + 12),
    }
}
