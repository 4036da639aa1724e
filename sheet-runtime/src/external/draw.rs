//! A canvas's calls, for pictures in a bundle.

use super::error::Error;
use super::handle::External;
use super::picture::{Module, ToPicture};
use super::storage::Storage;
use crate::canvas::buffer::Canvas;
use crate::canvas::route;
use crate::canvas::targets::rotated::smooth;
use crate::effects::draw::{AT_PIVOT, rotated_further, shaded};
use crate::effects::{Angle, Effects, Orientation};
use crate::format::{Color, Format};
use crate::geometry::options::DrawOptions;
use crate::geometry::rect::Rect;

impl<M: Module, S: Storage> External<'_, M, S> {
    /// As [`Canvas::draw`].
    pub fn draw<C: Color>(
        &mut self,
        canvas: &mut Canvas<'_, C>,
        picture: impl ToPicture<Module = M, Format: Format<Color = C>>,
        x: i32,
        y: i32,
    ) -> Result<(), Error<S::Error>> {
        let picture = picture.to_picture();
        let Some(window) = picture.window_in(x, y, canvas.surface.visible) else { return Ok(()) };
        self.each_band(picture, &window, |band, _| route::plain(&mut canvas.surface, band, x, y))
    }

    /// As [`Canvas::draw_with`].
    pub fn draw_with<C: Color>(
        &mut self,
        canvas: &mut Canvas<'_, C>,
        picture: impl ToPicture<Module = M, Format: Format<Color = C>>,
        x: i32,
        y: i32,
        options: DrawOptions,
    ) -> Result<(), Error<S::Error>> {
        self.stroke(picture.to_picture(), |band| {
            route::posed(
                &mut canvas.surface,
                band,
                band.outline.pose(x, y, options, Orientation::Upright),
            );
        })
    }

    /// As [`Canvas::draw_nine_slice`].
    pub fn draw_nine_slice<C: Color>(
        &mut self,
        canvas: &mut Canvas<'_, C>,
        picture: impl ToPicture<Module = M, Format: Format<Color = C>>,
        dest: Rect,
    ) -> Result<(), Error<S::Error>> {
        self.stroke(picture.to_picture(), |band| {
            route::nine_slice(&mut canvas.surface, band, band.outline.insets, dest);
        })
    }

    /// As [`Canvas::draw_with_effects`].
    // Where it is inlined, a call links only the targets that its effects can need.
    #[inline(always)]
    pub fn draw_with_effects<C: Color>(
        &mut self,
        canvas: &mut Canvas<'_, C>,
        picture: impl ToPicture<Module = M, Format: Format<Color = C>>,
        x: i32,
        y: i32,
        options: DrawOptions,
        effects: Effects<C>,
    ) -> Result<(), Error<S::Error>> {
        let (picture, surface) = (picture.to_picture(), &mut canvas.surface);
        if effects.is_smooth() {
            let whole = picture.outline.shape;
            let mut result = Ok(());
            smooth::draw(
                surface,
                whole.area(),
                picture.outline.transform(x, y, options, effects),
                |patch| {
                    if result.is_ok() {
                        result = self.each_band(picture, &patch.window.clone(), |band, part| {
                            let corner = (
                                part.shape.left.wrapping_sub(whole.left),
                                part.shape.top.wrapping_sub(whole.top),
                            );
                            patch.take(&shaded(band, effects), (corner.0.into(), corner.1.into()));
                        });
                    }
                },
            );
            result
        } else if effects.rotation().millidegrees() == 0 {
            self.stroke(picture, |band| {
                let pose = band.outline.pose(x, y, options, effects.orientation());
                route::posed(surface, &shaded(band, effects), pose);
            })
        } else {
            self.stroke(picture, |band| {
                let transform = band.outline.transform(x, y, options, effects);
                route::rotated(surface, &shaded(band, effects), transform);
            })
        }
    }

    /// As [`Canvas::draw_rotated`].
    #[inline(always)]
    pub fn draw_rotated<C: Color>(
        &mut self,
        canvas: &mut Canvas<'_, C>,
        picture: impl ToPicture<Module = M, Format: Format<Color = C>>,
        x: i32,
        y: i32,
        angle: Angle,
        effects: Effects<C>,
    ) -> Result<(), Error<S::Error>> {
        self.draw_with_effects(canvas, picture, x, y, AT_PIVOT, rotated_further(effects, angle))
    }
}
