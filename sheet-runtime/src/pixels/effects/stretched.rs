//! A tile object, which is stretched to a box before it is rotated.

use super::multiplied::Multiplied;
use super::orientation::Orientation;
use super::rotated::{Axis, LENGTH_BITS, Rotated, Transform, Unit};
use super::settings::Effects;
use crate::map::{SUBPIXEL_BITS, Stance};
use crate::pixels::canvas::Canvas;
use crate::pixels::decode::decode;
use crate::pixels::encoding::{Alpha, Encoding};
use crate::pixels::format::{Color, Format};
use crate::pixels::image::Image;

impl<C: Color> Canvas<'_, C> {
    /// Draws an image that is turned within its stance's box, which is rotated about (`x`, `y`).
    #[inline(never)]
    pub(in crate::pixels) fn draw_in_stance<F: Format<Color = C>, E: Encoding, A: Alpha>(
        &mut self,
        image: &Image<'_, F, E, A>,
        x: i32,
        y: i32,
        orientation: Orientation,
        stance: Stance,
    ) {
        let flip = orientation.flip();
        let across = Side::new(stance.offset.0, stance.size.0, flip.is_horizontal());
        let down = Side::new(stance.offset.1, stance.size.1, flip.is_vertical());
        let sides = if orientation.swaps_axes() { (down, across) } else { (across, down) };
        let units = Unit::of_image(stance.angle, orientation);
        let (width, height) = image.size();
        let transform = Transform {
            x_axis: sides.0.axis(units.0, width, image.shape.left),
            y_axis: sides.1.axis(units.1, height, image.shape.top),
            pivot: (x, y),
        };
        let effects = Effects::new().with_opacity(stance.opacity);
        let Some(mut sink) = Rotated::new(self, image.shape, transform, effects) else { return };
        match stance.tint {
            Some(tint) => decode(image, &mut Multiplied { sink, tint }),
            None => decode(image, &mut sink),
        }
    }
}

/// One side of the box, measured from the pivot in the direction in which the image grows.
struct Side {
    start: i64,
    len: i64,
}

impl Side {
    fn new(offset: i32, len: u32, is_mirrored: bool) -> Self {
        let offset = i64::from(offset) << (LENGTH_BITS - SUBPIXEL_BITS);
        let len = i64::from(len) << (LENGTH_BITS - SUBPIXEL_BITS);
        Self { start: if is_mirrored { -offset - len } else { offset }, len }
    }

    /// Shares it among the `pixels` of an untrimmed image, whose first `trimmed` are not stored.
    fn axis(self, unit: Unit, pixels: u32, trimmed: u16) -> Axis {
        let step = self.len.checked_div(pixels.into()).unwrap_or(0);
        Axis { unit, start: self.start + step * i64::from(trimmed), step }
    }
}
