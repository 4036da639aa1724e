//! Reads the layout of runs on demand, for a destination that pulls its pixels.

use core::iter;

use super::Footer;
use super::reader::{Reader, Stretch, TRANSPARENT};
use crate::pixels::decode::own_colors::OwnColors;
use crate::pixels::encoding::Alpha;
use crate::pixels::format::{Format, Pixel};
use crate::pixels::image::Image;
use crate::pixels::index::widen;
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
    let mut reader = Reader::new(&footer, bytes, 0);
    let (mut x, mut y) = (0, 0);

    Some(iter::from_fn(move || {
        loop {
            let (stretch, len) = reader.next()?;
            let run = Run { x, y, len };
            x += len;
            if x >= width {
                y += x.checked_div(width)?;
                x = x.checked_rem(width)?;
            }
            let (first, step) = match stretch {
                Stretch::Plain(TRANSPARENT) => continue,
                Stretch::Plain(color) => (color, 0),
                Stretch::Varied(first) => (first, 1),
            };
            return Some((run, move |along| colors.get::<A>(first - 1 + widen(along) * step)));
        }
    }))
}
