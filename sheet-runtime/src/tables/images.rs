//! A sheet's images, in columns, so that a sprite's entry costs few bytes.

use core::marker::PhantomData;

use crate::format::{Format, Pixel};
use crate::image::layout::Layout;
use crate::image::shape::Shape;
use crate::image::value::Image;
use crate::support::checked::get_or;
use crate::support::records::{cell, i32_at, u16_at};

/// Bytes that can be read as pixels of any width.
#[repr(C, align(4))]
#[derive(Debug)]
pub struct Aligned<const N: usize>(pub [u8; N]);

/// Apart from `data`, each column has a record for every sprite, one record for all, or none.
#[derive(Clone, Copy, Debug)]
pub struct Images<'a> {
    /// Each sprite's pixels.
    pub data: &'a [&'a [u8]],
    /// The layout's code, and the byte that the key repeats or the bank of tiles.
    pub layouts: &'a [u8],
    /// The stored pixels' left, top, width and height, as `u16`.
    pub boxes: &'a [u8],
    /// The untrimmed size, as `u16`.
    pub sizes: &'a [u8],
    /// Two `i32`.
    pub pivots: &'a [u8],
    /// Four `u16`.
    pub insets: &'a [u8],
}

impl<'a> Images<'a> {
    /// Puts together the image of the sprite at `index`.
    #[inline]
    #[must_use]
    pub const fn get<F: Format, E, A>(
        &self,
        index: usize,
        palette: &'a [Pixel<F>],
    ) -> Image<'a, F, E, A> {
        let [layout, key] = *cell_or_zeros(self.layouts, index);
        let [left, top, width, height] = four_u16(cell_or_zeros(self.boxes, index));
        let size = cell_or_zeros::<4>(self.sizes, index);
        let pivot = cell_or_zeros::<8>(self.pivots, index);
        Image {
            data: get_or(self.data, index, &[]),
            palette,
            layout: Layout::from_code(layout),
            // A key is one byte repeated, so that it is the same in either byte order.
            key: u32::from_ne_bytes([key; 4]),
            shape: Shape { left, top, width, height, size: (u16_at(size, 0), u16_at(size, 2)) },
            pivot: (i32_at(pivot, 0), i32_at(pivot, 4)),
            insets: four_u16(cell_or_zeros(self.insets, index)),
            types: PhantomData,
        }
    }
}

#[inline]
const fn cell_or_zeros<const N: usize>(column: &[u8], index: usize) -> &[u8; N] {
    match cell(column, index) {
        Some(record) => record,
        None => const { &[0; N] },
    }
}

#[inline]
const fn four_u16(bytes: &[u8; 8]) -> [u16; 4] {
    [u16_at(bytes, 0), u16_at(bytes, 2), u16_at(bytes, 4), u16_at(bytes, 6)]
}
