//! Reads the layout of runs on demand, for a destination that pulls its pixels.
//!
//! [`decode`](super::decode) reads the same codes in one loop, which is smaller and faster.

use core::iter;

use super::{AGAIN, FRESH, Footer, MANY_FRESH, TRANSPARENT};
use crate::pixels::decode::own_colors::OwnColors;
use crate::pixels::encoding::Alpha;
use crate::pixels::format::{Format, Pixel};
use crate::pixels::image::Image;
use crate::pixels::index::{PixelIndex, widen};
use crate::pixels::run::Run;

/// The runs that are not transparent, in reading order. Each comes with a function that gives a
/// pixel and its alpha by its position in the run.
#[expect(clippy::type_complexity, reason = "an alias can't hold `impl Trait`")]
pub(crate) fn runs<F: Format, E, A: Alpha>(
    image: &Image<'_, F, E, A>,
) -> Option<impl Clone + Iterator<Item = (Run, impl Clone + Fn(usize) -> (Pixel<F>, u8))>> {
    let (body, footer) = Footer::split_from(image.data)?;
    let colors = OwnColors::of(image, footer.color_count);
    let width = usize::from(image.shape.width);
    let (bytes, _) = footer.codes_for(body.get(colors.end..)?, image.shape.height, 0)?;
    let mut codes = Codes {
        bytes,
        hot: footer.hot,
        length_bits: footer.length_bits,
        color: TRANSPARENT,
        last_fresh: footer.numbered,
    };
    let (mut x, mut y) = (0, 0);

    Some(iter::from_fn(move || {
        loop {
            let Code { first_color, is_one_color, len } = codes.next()?;
            let run = Run { x, y, len };
            x += len;
            if x >= width {
                y += x.checked_div(width)?;
                x = x.checked_rem(width)?;
            }
            if first_color != TRANSPARENT {
                let pixel = move |along| {
                    let step = if is_one_color { 0 } else { widen(along) };
                    colors.get::<A>(first_color - 1 + step)
                };
                return Some((run, pixel));
            }
        }
    }))
}

/// What one code draws.
struct Code {
    first_color: PixelIndex,
    /// If not, each pixel has the colour after that of the one before.
    is_one_color: bool,
    len: usize,
}

/// The codes that are left, and what they need to know of those before.
#[derive(Clone)]
struct Codes<'a> {
    bytes: &'a [u8],
    hot: usize,
    length_bits: u8,
    color: PixelIndex,
    last_fresh: PixelIndex,
}

impl Codes<'_> {
    #[inline]
    fn byte(&mut self) -> Option<usize> {
        self.bytes.split_off_first().map(|&byte| byte.into())
    }

    #[inline]
    fn next(&mut self) -> Option<Code> {
        let hot_codes = self.hot << self.length_bits;
        let length_mask = (1 << self.length_bits) - 1;
        let code = self.byte()?;
        let mut len = 1;
        if code < hot_codes {
            self.color = widen(code >> self.length_bits);
            len += code & length_mask;
            if code & length_mask == length_mask {
                len += self.byte()?;
            }
        } else if code < FRESH {
            self.color = widen(code - hot_codes + self.hot);
        } else if code == AGAIN {
            len += self.byte()?;
        } else {
            if code == MANY_FRESH {
                len += self.byte()?;
            }
            let first_color = self.last_fresh + 1;
            self.last_fresh += widen(len);
            self.color = self.last_fresh;
            return Some(Code { first_color, is_one_color: false, len });
        }
        Some(Code { first_color: self.color, is_one_color: true, len })
    }
}
