//! Laying pixels with any alphas over a row of 16 or 32 bits.
//!
//! A row is a slice and its visible length. The slice goes on past those pixels, so that the last few
//! make a whole vector, whose other pixels are given no alpha. With `MIRRORED`, it is read from its end.

use super::lanes::{Bytes, Lanes};
use super::mix::{Pixels, composite};
use super::texels::Row;
use super::words::{count, in_order, repeated};
use crate::format::{Color, Format, Pixel, cast};
use crate::image::block::{Block, Cover};
use crate::image::piece::Shading;

/// What is known of a row's alphas.
#[derive(Clone, Copy, PartialEq)]
enum Alphas {
    /// Each is 0 or 255, so nothing need be mixed.
    Sharp,
    /// Most are neither, as in a run or a faded sprite, so everything is mixed.
    Soft,
    /// Most of a whole sprite is invisible or opaque, so each vector is asked whether it is.
    Any,
}

/// Lays a row of a block, which may be a run, from the stored pixel `first`. It returns how many pixels
/// it did.
#[cfg_attr(not(debug_assertions), inline(always))]
pub(crate) fn lay_block<F: Format, const MIRRORED: bool>(
    row: (&mut [Pixel<F>], usize),
    (block, is_run): (&Block<'_, F>, bool),
    first: (usize, usize),
    shading: Option<Shading<F::Color>>,
) -> usize {
    let Some(source) = Row::new(block, first) else { return 0 };
    let is_faded = shading.is_some_and(|shading| shading.opacity != u8::MAX);
    let alphas = match block.cover {
        Cover::Alphas(_) | Cover::Own if is_run => Alphas::Soft,
        Cover::Alphas(_) | Cover::Own if !(F::ALPHA_ONLY && F::BITS == 1) => Alphas::Any,
        _ if is_faded => Alphas::Soft,
        _ => Alphas::Sharp,
    };
    lay::<F::Color, MIRRORED>(
        row,
        (source.len(), alphas),
        #[inline(always)]
        |number| match shading {
            Some(shading) => shaded(source.vector(number)?, shading),
            None => source.vector(number),
        },
    )
}

/// The same for one colour.
#[cfg_attr(not(debug_assertions), inline(always))]
pub(crate) fn lay_color<C: Color>(row: (&mut [C::Pixel], usize), pixel: (C::Pixel, u8)) -> usize {
    let pixels = Pixels::new(repeated(pixel.0), Lanes::splat(pixel.1.into()));
    lay::<C, false>(row, (usize::MAX, Alphas::Soft), |_| Some(pixels))
}

#[inline(always)]
fn shaded<C: Color>(pixels: Pixels, shading: Shading<C>) -> Option<Pixels> {
    let Pixels { mut colors, mut alphas, .. } = pixels;
    if shading.opacity != u8::MAX {
        alphas = (alphas * Lanes::splat(shading.opacity.into())).div_255();
    }
    if shading.strength != 0 {
        let tint = Pixels::new(repeated(shading.tint), Lanes::splat(shading.strength.into()));
        colors = composite::<C>(colors, tint)?;
    }
    Some(Pixels::new(colors, alphas))
}

/// `source` gives up to `most` vectors, by their numbers.
#[inline(always)]
fn lay<C: Color, const MIRRORED: bool>(
    (row, len): (&mut [C::Pixel], usize),
    (most, alphas): (usize, Alphas),
    source: impl Fn(usize) -> Option<Pixels>,
) -> usize {
    if const { !matches!(C::BITS, 16 | 32) } {
        return 0;
    }
    let count = count::<C::Pixel>();
    let row = cast::bytes_mut(row);
    let row = if MIRRORED { row.as_rchunks_mut().1 } else { row.as_chunks_mut().0 };
    // A soft edge is a few pixels wide, so that case has no loop.
    if alphas == Alphas::Soft && len <= count {
        return if lay_last::<C, MIRRORED>((row, 0), source(0), len, alphas).is_some() {
            len
        } else {
            0
        };
    }
    let (whole, left) = (len / count, len % count);
    // These two can't fail. With them here, the loop has no checks.
    if whole > most || whole > row.len() {
        return 0;
    }
    for number in 0..whole {
        let Some(to) = nth::<MIRRORED>(row, number) else { return number * count };
        let Some(over) = source(number) else { return number * count };
        if lay_one::<C, MIRRORED>(to, over, alphas).is_none() {
            return number * count;
        }
    }
    if left != 0 && lay_last::<C, MIRRORED>((row, whole), source(whole), left, alphas).is_some() {
        len
    } else {
        whole * count
    }
}

/// Lays the first `len` pixels of a vector.
#[inline(always)]
fn lay_last<C: Color, const MIRRORED: bool>(
    (row, number): (&mut [Bytes], usize),
    over: Option<Pixels>,
    len: usize,
    alphas: Alphas,
) -> Option<()> {
    let (to, over) = (nth::<MIRRORED>(row, number)?, over?);
    let in_row = first_bytes(len * size_of::<C::Pixel>());
    lay_one::<C, MIRRORED>(to, Pixels::new(over.colors, over.alphas & in_row), alphas)
}

#[inline(always)]
fn nth<const MIRRORED: bool>(row: &mut [Bytes], number: usize) -> Option<&mut Bytes> {
    row.get_mut(if MIRRORED { row.len().wrapping_sub(number + 1) } else { number })
}

/// All ones in the first `count` bytes.
#[inline(always)]
fn first_bytes(count: usize) -> Lanes {
    const EDGE: &[u8] = [[u8::MAX; 16], [0; 16]].as_flattened();
    let bytes = EDGE.get(16_usize.wrapping_sub(count)..).and_then(<[u8]>::first_chunk);
    Lanes::load(bytes.unwrap_or(&[0; 16]))
}

/// It is `None` where [`composite`] is.
#[inline(always)]
fn lay_one<C: Color, const MIRRORED: bool>(
    to: &mut Bytes,
    over: Pixels,
    alphas: Alphas,
) -> Option<()> {
    let under = in_order::<C::Pixel, MIRRORED>(Lanes::load(to));
    let laid = match alphas {
        Alphas::Sharp => over.alphas.where_equal(Lanes::splat(0)).select(under, over.colors),
        Alphas::Any if over.all_have(0) => return Some(()),
        Alphas::Any if over.all_have(u8::MAX) => over.colors,
        Alphas::Any | Alphas::Soft => composite::<C>(under, over)?,
    };
    *to = in_order::<C::Pixel, MIRRORED>(laid).to_bytes();
    Some(())
}
