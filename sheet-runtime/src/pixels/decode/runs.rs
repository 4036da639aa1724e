//! Runs of one colour, most of them a byte each.

use super::Texels;
use crate::pixels::encoding::Alpha;
use crate::pixels::format::Format;
use crate::pixels::image::Image;
use crate::pixels::index::{PixelIndex, narrow, widen};
use crate::pixels::sink::{Run, Sink};

/// One pixel of the next colour that has no number.
const FRESH: usize = 253;
/// More of the last colour. The next byte is the length, less one.
const AGAIN: usize = 254;
/// Many pixels as by `FRESH`. The next byte is the count, less one.
const MANY_FRESH: usize = 255;

#[inline(always)]
pub(super) fn decode<F: Format, E, A: Alpha, S: Sink<F::Color>>(
    image: &Image<'_, F, E, A>,
    sink: &mut S,
) {
    let Some((body, &[a, b, c, numbered, hot, length_bits])) = image.data.split_last_chunk() else {
        return;
    };
    let colors = u32::from_le_bytes([a, b, c, 0]) as PixelIndex;
    let texels = Texels::of(image);
    let alphas = Texels::<F>::bytes_in(colors);
    let has_alphas = A::BLENDS && !Texels::<F>::HOLD_ALPHA;
    let stream =
        body.get(alphas + if has_alphas { narrow(colors) } else { 0 }..).unwrap_or_default();
    let mut stream = stream.iter().map(|&byte| usize::from(byte));

    let (hot, length_bits) = (usize::from(hot), length_bits & 7);
    let (hot_codes, longest) = (hot << length_bits, (1 << length_bits) - 1);
    let (width, rows) = (usize::from(image.shape.width), sink.rows());
    // Colours count from 1, and 0 is transparent.
    let (mut color, mut last_fresh) = (0, PixelIndex::from(numbered));
    let (mut x, mut y) = (0, 0);

    while let Some(code) = stream.next() {
        let mut len = 1;
        if code < hot_codes {
            color = widen(code >> length_bits);
            len += code & longest;
            if code & longest == longest {
                len += stream.next().unwrap_or(0);
            }
        } else if code < FRESH {
            color = widen(code - hot_codes + hot);
        } else if code == AGAIN {
            len += stream.next().unwrap_or(0);
        } else {
            len += if code == MANY_FRESH { stream.next().unwrap_or(0) } else { 0 };
            last_fresh += widen(len);
            color = last_fresh;
        }

        if color == 0 || (S::CLIPS && y < rows.start) {
        } else if code == MANY_FRESH {
            let first = color - widen(len);
            sink.soft(Run { x, y, len }, |along| {
                let index = first + widen(along);
                texels.with_alpha::<A>(index, narrow(widen(alphas) + index))
            });
        } else {
            match texels.with_alpha::<A>(color - 1, narrow(widen(alphas) + color - 1)) {
                (pixel, u8::MAX) => sink.fill(Run { x, y, len }, pixel),
                translucent => sink.soft(Run { x, y, len }, |_| translucent),
            }
        }

        // Only a transparent run goes on into the next row.
        x += len;
        while x >= width {
            (x, y) = (x - width, y + 1);
            if y >= rows.end {
                return;
            }
        }
    }
}
