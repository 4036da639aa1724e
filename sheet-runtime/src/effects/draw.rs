//! Drawing with effects.

use super::settings::Effects;
use crate::canvas::buffer::Canvas;
use crate::canvas::route;
use crate::canvas::targets::rotated::transform::Transform;
use crate::canvas::targets::shaded::Shaded;
use crate::encoding::{Alpha, Encoding};
use crate::format::{Color, Format};
use crate::geometry::angle::Angle;
use crate::geometry::options::{Anchor, DrawOptions};
use crate::geometry::rect::Rect;
use crate::image::piece::Shading;
use crate::image::value::{Image, ToImage};

pub(crate) const AT_PIVOT: DrawOptions = DrawOptions::new().with_anchor(Anchor::Pivot);

impl<C: Color> Canvas<'_, C> {
    /// Draws an image or a sprite with any effects and any options.
    ///
    /// The orientation comes first, and `options` place the result as in
    /// [`draw_with`](Self::draw_with). So the top left is that of the turned box, and a flip is along
    /// the screen's axes. Last, all of that is [rotated](Effects::with_rotation) about (`x`, `y`).
    // Where it is inlined, a call that never rotates links no code for that.
    #[inline(always)]
    pub fn draw_with_effects<I: ToImage<Format: Format<Color = C>>>(
        &mut self,
        image: I,
        x: i32,
        y: i32,
        options: DrawOptions,
        effects: Effects<C>,
    ) {
        let image = image.to_image();
        if effects.is_smooth() {
            let transform = image.transform(x, y, options, effects);
            route::smoothed(&mut self.surface, &shaded(image, effects), transform);
        } else if effects.rotation().millidegrees() == 0 {
            let pose = image.pose(x, y, options, effects.orientation());
            route::posed(&mut self.surface, &shaded(image, effects), pose);
        } else {
            let transform = image.transform(x, y, options, effects);
            route::rotated(&mut self.surface, &shaded(image, effects), transform);
        }
    }

    /// Draws an image or a sprite rotated about its [pivot](Image::pivot), which goes at (`x`, `y`).
    ///
    /// It is [`draw_with_effects`](Self::draw_with_effects) with [`Anchor::Pivot`], and with `angle`
    /// added to the effects' rotation. A pivot is a corner between pixels, so an image of even width
    /// can turn about its exact middle.
    // Where it is inlined, a call that never smooths links no code for that.
    #[inline(always)]
    pub fn draw_rotated<I: ToImage<Format: Format<Color = C>>>(
        &mut self,
        image: I,
        x: i32,
        y: i32,
        angle: Angle,
        effects: Effects<C>,
    ) {
        let image = image.to_image();
        let effects = rotated_further(effects, angle);
        if effects.is_smooth() {
            self.draw_with_effects(image, x, y, AT_PIVOT, effects);
        } else {
            self.draw_about_pivot(image, x, y, effects);
        }
    }

    /// The scale is a constant here, so no division is linked.
    fn draw_about_pivot<F: Format<Color = C>, E: Encoding, A: Alpha>(
        &mut self,
        image: Image<'_, F, E, A>,
        x: i32,
        y: i32,
        effects: Effects<C>,
    ) {
        let transform = image.transform(x, y, AT_PIVOT, effects);
        route::rotated(&mut self.surface, &shaded(image, effects), transform);
    }
}

impl<F: Format, E: Encoding, A: Alpha> Image<'_, F, E, A> {
    /// Returns a rect that holds every pixel that [`Canvas::draw_with_effects`] can change.
    #[inline]
    #[must_use]
    pub const fn bounds_with_effects(
        &self,
        x: i32,
        y: i32,
        options: DrawOptions,
        effects: Effects<F::Color>,
    ) -> Rect {
        if effects.rotation().millidegrees() == 0 && !effects.is_smooth() {
            self.pose(x, y, options, effects.orientation()).bounds(&self.shape)
        } else {
            self.transformed_bounds(x, y, options, effects)
        }
    }

    /// Returns a rect that holds every pixel that [`Canvas::draw_rotated`] can change.
    #[must_use]
    pub const fn rotated_bounds(
        &self,
        x: i32,
        y: i32,
        angle: Angle,
        effects: Effects<F::Color>,
    ) -> Rect {
        self.transformed_bounds(x, y, AT_PIVOT, rotated_further(effects, angle))
    }

    #[inline]
    const fn transformed_bounds(
        &self,
        x: i32,
        y: i32,
        options: DrawOptions,
        effects: Effects<F::Color>,
    ) -> Rect {
        let (mut transform, mut area) = (self.transform(x, y, options, effects), self.shape.area());
        if effects.is_smooth() {
            (transform, area) = transform.between_centers(area);
        }
        transform.bounds(area)
    }

    #[inline]
    pub(crate) const fn transform(
        &self,
        x: i32,
        y: i32,
        options: DrawOptions,
        effects: Effects<F::Color>,
    ) -> Transform {
        let pose = self.pose(0, 0, options, effects.orientation());
        Transform::new(&self.shape, pose, (x, y), effects.rotation())
    }
}

pub(crate) const fn rotated_further<C: Color>(effects: Effects<C>, angle: Angle) -> Effects<C> {
    let sum = effects.rotation().millidegrees() + angle.millidegrees();
    effects.with_rotation(Angle::from_millidegrees(sum))
}

#[inline]
pub(crate) fn shaded<S, C: Color>(inner: S, effects: Effects<C>) -> Shaded<S, Shading<C>> {
    Shaded { inner, shade: effects.shading() }
}
