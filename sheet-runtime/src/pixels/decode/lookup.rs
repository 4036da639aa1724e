//! Looks up a row of indices a byte at a time, where a sink lends its pixels.
//!
//! Finding each index by its position takes several times as long.

use crate::checked::at;
use crate::pixels::format::{Format, Pixel};
use crate::pixels::image::Image;
use crate::pixels::index::{PixelIndex, narrow, widen};
use crate::pixels::lent::Lent;
use crate::pixels::plane;
use crate::pixels::run::Run;
use crate::pixels::sink::Sink;

pub(super) struct Lookup<'a, F: Format> {
    bytes: &'a [u8],
    palette: &'a [Pixel<F>],
    /// The palette's start, padded so that an index of up to four bits needs no check.
    first_colors: [Pixel<F>; 16],
}

impl<'a, F: Format> Lookup<'a, F> {
    #[inline(always)]
    pub(super) fn of<E, A>(image: &Image<'a, F, E, A>) -> Self {
        let mut first_colors = [Pixel::<F>::default(); 16];
        if F::INDEXED && F::BITS < 8 {
            for (index, color) in first_colors.iter_mut().enumerate().take(1 << F::BITS) {
                *color = at(image.palette, index);
            }
        }
        Self { bytes: image.data, palette: image.palette, first_colors }
    }

    /// Offers `sink` a run that starts with the texel at `first`, and in which the index `key` is
    /// transparent. Returns whether it took it.
    #[inline(always)]
    pub(super) fn try_run(
        &self,
        sink: &mut impl Sink<F::Color>,
        run: Run,
        first: PixelIndex,
        key: Option<u8>,
    ) -> bool {
        F::INDEXED
            && sink.try_in_place(
                run,
                #[inline(always)]
                |row, skipped| self.paint(row, first + widen(skipped), key),
            )
    }

    #[inline(always)]
    fn paint(&self, mut row: Lent<'_, Pixel<F>>, first: PixelIndex, key: Option<u8>) {
        let per_byte = plane::per_word::<F>();
        let Some(mut bytes) = self.bytes.get(plane::word_of::<F>(first)..) else { return };
        // The row may start and end within a byte.
        let skipped = narrow(first) % per_byte;
        if skipped != 0 {
            let Some((byte, later_bytes)) = bytes.split_first() else { return };
            let Some(head) = row.take(row.len().min(per_byte - skipped)) else { return };
            self.paint_byte(head, byte << (skipped * F::BITS), key);
            bytes = later_bytes;
        }
        let Some((whole_bytes, later_bytes)) = bytes.split_at_checked(row.len() / per_byte) else {
            return;
        };
        let Some(middle) = row.take(whole_bytes.len() * per_byte) else { return };
        middle.zip_chunks(
            per_byte,
            whole_bytes,
            #[inline(always)]
            |pixels, byte| self.paint_byte(pixels, byte, key),
        );
        if row.len() > 0 {
            self.paint_byte(row, at(later_bytes, 0), key);
        }
    }

    /// Paints as many of a byte's indices as there are `pixels`, from its high bits down.
    #[inline(always)]
    fn paint_byte(&self, pixels: Lent<'_, Pixel<F>>, byte: u8, key: Option<u8>) {
        pixels.update(
            #[inline(always)]
            |along, under| {
                let index = plane::field(&[byte], widen(along), F::BITS);
                let colors = if F::BITS < 8 { &self.first_colors } else { self.palette };
                let color = at(colors, index.into());
                core::hint::select_unpredictable(Some(index) == key, under, color)
            },
        );
    }
}
