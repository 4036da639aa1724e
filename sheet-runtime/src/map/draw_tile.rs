//! Drawing one tile on a canvas, by the simplest target that suits it.

use super::art::{Art, TileSprite, known_world, world_of};
use super::cell::Cell;
use super::names::LayerName;
use super::tables::layer::LayerTable;
use super::tile::{SUBPIXEL_BITS, Stance, Tile};
use crate::canvas::buffer::Canvas;
use crate::canvas::route;
use crate::canvas::targets::rotated::transform::{LENGTH_BITS, Side, Transform};
use crate::canvas::targets::shaded::{Shade, Shaded};
use crate::format::{Color, Format, Gray8};
use crate::geometry::options::DrawOptions;
use crate::geometry::orientation::{Orientation, swapped};
use crate::image::piece::{Shading, Source};
use crate::image::shape::{Pose, Shape};
use crate::image::value::ToImage;

impl<C: Color> Canvas<'_, C> {
    /// Draws one tile in its place, flipped or turned as it is: an object's, or one in view.
    ///
    /// An object's is also stretched, rotated, faded and tinted as in Tiled, with no smoothing.
    // Where it is inlined, a map whose objects are all plain links no code for the rest.
    #[inline(always)]
    pub fn draw_tile<S>(&mut self, tile: Tile<S>)
    where
        S: TileSprite<Id: ToImage<Format: Format<Color = C>>>,
    {
        self.draw_as_tile(tile.shown.tile_image(), tile);
    }

    /// Draws a tile's image, or a band of it.
    #[inline(always)]
    pub(super) fn draw_as_tile<S: TileSprite>(
        &mut self,
        image: impl Source<Format: Format<Color = C>>,
        tile: Tile<S>,
    ) {
        if let Some(stance) = tile.stance {
            self.draw_in_stance(image, tile.position, tile.orientation(), stance);
        } else if tile.cell.swaps_axes() || tile.opacity != u8::MAX {
            self.draw_shaded(image, tile.position, tile.orientation(), (tile.opacity, None));
        } else {
            self.draw_flipped(&image, tile.position, tile.orientation());
        }
    }

    /// Draws any tile of a layer. The ways that no tile of this map needs are not compiled.
    #[inline(never)]
    pub(super) fn draw_of_layer<L, A: Art>(
        &mut self,
        art: A,
        layer: &LayerTable,
        sprite: A::Sprite<L::Sprite>,
        cell: Cell<A::Sprite<L::Sprite>>,
        (x, y): (i32, i32),
    ) where
        L: LayerName<Sprite: ToImage<Format: Format<Color = C>>>,
    {
        let image = sprite.tile_image();
        if const { known_world::<L, A>().uses.shading() }
            && (layer.is_shaded(world_of::<L>(&art)) || cell.swaps_axes())
        {
            self.draw_shaded(image, (x, y), cell.orientation(), (layer.opacity, layer.tint));
        } else if const { known_world::<L, A>().uses.flips } && !cell.is_upright() {
            self.draw_flipped(&image, (x, y), cell.orientation());
        } else {
            route::plain_in_line(&mut self.surface, &image, x, y);
        }
    }

    /// Draws a tile of a layer that has an opacity of its own.
    pub(super) fn draw_faded<S>(&mut self, layer: &LayerTable, tile: Tile<S>)
    where
        S: TileSprite<Id: ToImage<Format: Format<Color = C>>>,
    {
        let shading = (Gray8::over(0, tile.opacity, layer.opacity), layer.tint);
        self.draw_shaded(tile.shown.tile_image(), tile.position, tile.orientation(), shading);
    }

    /// For an orientation that swaps no axes.
    #[inline(never)]
    pub(super) fn draw_flipped(
        &mut self,
        image: &impl Source<Format: Format<Color = C>>,
        (x, y): (i32, i32),
        orientation: Orientation,
    ) {
        let pose = pose_of(image.shape(), (x, y), orientation);
        // A corner can only be too large, and the image is then past the last pixel of any canvas.
        if let (Ok(left), Ok(top)) = (pose.left.try_into(), pose.top.try_into()) {
            route::flipped(&mut self.surface, image, (left, top), pose.flip);
        }
    }

    #[inline(never)]
    pub(super) fn draw_shaded(
        &mut self,
        image: impl Source<Format: Format<Color = C>>,
        (x, y): (i32, i32),
        orientation: Orientation,
        (opacity, multiplier): (u8, Option<[u8; 3]>),
    ) {
        let pose = pose_of(image.shape(), (x, y), orientation);
        let shade = LayerShade { opacity, multiplier };
        route::posed(&mut self.surface, &Shaded { inner: image, shade }, pose);
    }

    /// Draws an image that is turned within its stance's box, which is rotated about `center`.
    #[inline(never)]
    pub(super) fn draw_in_stance(
        &mut self,
        image: impl Source<Format: Format<Color = C>>,
        center: (i32, i32),
        orientation: Orientation,
        Stance { offset, size, angle, opacity, multiplier }: Stance,
    ) {
        let pose = pose_of(image.shape(), (0, 0), orientation);
        let (width, height) = swapped(image.shape().size, pose.swaps_axes);
        let sides = (
            side(offset.0, size.0, width.into(), pose.left),
            side(offset.1, size.1, height.into(), pose.top),
        );
        let transform = Transform::stretched(image.shape(), pose, sides, center, angle);
        let shade = LayerShade { opacity, multiplier };
        route::rotated(&mut self.surface, &Shaded { inner: image, shade }, transform);
    }
}

/// A tile is placed by its top left, and so its pivot plays no part.
#[inline(always)]
fn pose_of(shape: &Shape, corner: (i32, i32), orientation: Orientation) -> Pose {
    shape.pose(corner, (0, 0), DrawOptions::new(), orientation)
}

/// Shares `len` from `offset` among the `pixels` of a box, whose first `trimmed` are not stored.
fn side(offset: i32, len: u32, pixels: u32, trimmed: i64) -> Side {
    let shift = LENGTH_BITS - SUBPIXEL_BITS;
    let step = (i64::from(len) << shift).checked_div(pixels.into()).unwrap_or(0);
    Side { start: (i64::from(offset) << shift) + step * trimmed, step }
}

/// What a layer does to its tiles.
#[derive(Clone, Copy)]
struct LayerShade {
    opacity: u8,
    multiplier: Option<[u8; 3]>,
}

impl<C: Color> Shade<C> for LayerShade {
    #[inline]
    fn apply(&self, (color, alpha): (C::Pixel, u8)) -> (C::Pixel, u8) {
        // Laying a grey over black multiplies it by the alpha, with no division.
        let times = |level, factor| Gray8::over(0, level, factor);
        let color = self.multiplier.map_or(color, |[by_red, by_green, by_blue]| {
            let [red, green, blue, _] = C::to_rgba(color);
            C::from_rgb(times(red, by_red), times(green, by_green), times(blue, by_blue))
        });
        (color, times(alpha, self.opacity))
    }

    #[inline(always)]
    fn shading(&self) -> Option<Shading<C>> {
        let faded = Shading { opacity: self.opacity, tint: Default::default(), strength: 0 };
        self.multiplier.is_none().then_some(faded)
    }
}
