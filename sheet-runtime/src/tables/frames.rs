//! A sheet's frames, in columns, so that it stores only what its sprites use.

use crate::geometry::flip::Flip;
use crate::geometry::rect::{Insets, Rect};
use crate::sheet::frame::{Frame, Rotation};
use crate::support::records::{cell, i32_at, u16_at, u32_at};

/// Each column has a record for every sprite, one record for all, or none.
#[derive(Clone, Copy, Debug)]
pub struct Frames<'a> {
    /// A `Kind`.
    pub kinds: &'a [u8],
    /// The offset (two `i32`), and what the size exceeds the trimmed size by (two `i32`).
    pub trims: &'a [u8],
    /// Two `f32`.
    pub pivots: &'a [u8],
    /// Four `u32`.
    pub insets: &'a [u8],
}

impl Frames<'_> {
    /// Puts together the frame of the sprite at `index`.
    #[inline]
    #[must_use]
    pub const fn get(&self, index: usize, rect: Rect) -> Frame {
        let mut frame = Frame::from_rect(rect);
        if let Some(bytes) = cell(self.kinds, index) {
            let kind = Kind::read(bytes);
            frame.page = kind.page;
            frame.rotation = kind.rotation;
            frame.size = frame.trimmed_size();
            frame.flip = kind.flip;
            if kind.has_pivot {
                frame.pivot = Some(self.pivot(index));
            }
            if kind.has_insets {
                frame.nine_slice = Some(self.nine_slice(index));
            }
        }
        if let Some(trim) = cell::<16>(self.trims, index) {
            frame.offset = (i32_at(trim, 0), i32_at(trim, 4));
            frame.size.0 = frame.size.0.wrapping_add(u32_at(trim, 8));
            frame.size.1 = frame.size.1.wrapping_add(u32_at(trim, 12));
        }
        frame
    }

    #[inline(always)]
    const fn pivot(&self, index: usize) -> (f32, f32) {
        match cell::<8>(self.pivots, index) {
            Some(bytes) => (f32::from_bits(u32_at(bytes, 0)), f32::from_bits(u32_at(bytes, 4))),
            None => (0.0, 0.0),
        }
    }

    #[inline(always)]
    const fn nine_slice(&self, index: usize) -> Insets {
        match cell::<16>(self.insets, index) {
            Some(bytes) => insets_at(bytes, 0),
            None => Insets::new(0, 0, 0, 0),
        }
    }
}

/// How a sprite is stored, and which other columns apply to it, in 4 bytes.
struct Kind {
    page: u16,
    rotation: Rotation,
    flip: Flip,
    has_pivot: bool,
    has_insets: bool,
}

impl Kind {
    #[inline(always)]
    const fn read(bytes: &[u8; 4]) -> Self {
        let [.., rotation, flags] = *bytes;
        Self {
            page: u16_at(bytes, 0),
            rotation: match rotation {
                0 | 4.. => Rotation::None,
                1 => Rotation::Clockwise,
                2 => Rotation::CounterClockwise,
                3 => Rotation::Half,
            },
            flip: Flip::new(flags & 1 != 0, flags & 2 != 0),
            has_pivot: flags & 4 != 0,
            has_insets: flags & 8 != 0,
        }
    }
}

/// The four `u32` that start at byte `at`.
pub(super) const fn insets_at(bytes: &[u8], at: usize) -> Insets {
    Insets {
        left: u32_at(bytes, at),
        top: u32_at(bytes, at + 4),
        right: u32_at(bytes, at + 8),
        bottom: u32_at(bytes, at + 12),
    }
}
