//! A layer's tint, which multiplies each colour.

use core::ops::Range;

use super::settings::Effects;
use super::turned::{Placed, Turned};
use crate::pixels::canvas::Canvas;
use crate::pixels::decode::decode;
use crate::pixels::encoding::{Alpha, Encoding};
use crate::pixels::format::{Color, Format, Gray8};
use crate::pixels::image::Image;
use crate::pixels::options::DrawOptions;
use crate::pixels::run::Run;
use crate::pixels::sink::Sink;

impl<C: Color> Canvas<'_, C> {
    /// Draws an image with effects, and with its red, green and blue multiplied by `tint`'s.
    pub(in crate::pixels) fn draw_multiplied<F: Format<Color = C>, E: Encoding, A: Alpha>(
        &mut self,
        image: &Image<'_, F, E, A>,
        x: i32,
        y: i32,
        effects: Effects<C>,
        tint: [u8; 3],
    ) {
        let placed = Placed::new(image, x, y, DrawOptions::new(), effects.orientation);
        if let Some(sink) = Turned::new(&mut self.surface, &placed, effects) {
            decode(image, &mut Multiplied { sink, tint });
        }
    }
}

pub(super) struct Multiplied<S> {
    pub(super) sink: S,
    pub(super) tint: [u8; 3],
}

impl<C: Color, S: Sink<C>> Sink<C> for Multiplied<S> {
    const CLIPS: bool = S::CLIPS;

    fn rows(&self) -> Range<usize> {
        self.sink.rows()
    }

    fn solid(&mut self, run: Run, pixel: impl Fn(usize) -> C::Pixel) {
        self.soft(run, |along| (pixel(along), u8::MAX));
    }

    fn soft(&mut self, run: Run, pixel: impl Fn(usize) -> (C::Pixel, u8)) {
        let [tint_red, tint_green, tint_blue] = self.tint;
        self.sink.soft(run, |along| {
            let (color, alpha) = pixel(along);
            let [red, green, blue, _] = C::to_rgba(color);
            // Laying a grey over black multiplies it by the alpha, with no division.
            let red = Gray8::over(0, red, tint_red);
            let green = Gray8::over(0, green, tint_green);
            let blue = Gray8::over(0, blue, tint_blue);
            (C::from_rgb(red, green, blue), alpha)
        });
    }
}
