//! How tile objects are stretched, rotated and shaded.

use sheet_model::diagnostic::Diagnostic;
use sheet_model::geometry::round;
use sheet_model::limits;
use sheet_model::map::{Cell, Layer, Layout, Object, Orientation, Placed, Shape, Tile, World};
use sheet_model::wording::thousands;

use super::column::{Column, folded};
use super::figures::{Space, edges_of};
use super::layers::can_tint;
use crate::index::context::Context;

/// A pixel, in the runtime's fixed point.
const SUBPIXELS: f64 = 256.0;
const WHITE: [u8; 4] = [u8::MAX; 4];

/// The runtime's `Stances`.
#[derive(Default)]
pub struct Stances {
    pub position: [Column; 2],
    pub offset: [Column; 2],
    pub size: [Column; 2],
    pub millidegrees: Column,
    pub color: Column,
}

/// Where a tile's picture is, from its object's position and before the rotation.
struct Fitted {
    corner: (f64, f64),
    size: (f64, f64),
}

impl Stances {
    pub fn make(world: &World, context: Context<'_>) -> Self {
        let mut stances = Self::default();
        let layers = world.layers();
        for (index, Placed { level, layer, object }) in world.objects().into_iter().enumerate() {
            let Shape::Tile(cell) = object.shape else { continue };
            let Some(sprite) = cell.sprite() else { continue };
            let (width, height) = object.size;
            if width.min(height) < 0.0 || width.max(height) > limits::COORDINATE.into() {
                let message = format!("a tile can't be stretched to {width} x {height} pixels");
                let limit = thousands(limits::COORDINATE);
                let help =
                    format!("keep each side from 0 to {limit}; to mirror it, flip it in Tiled");
                context.report.error(Diagnostic::new(message).at(object.span).help(help));
                continue;
            }
            let (layout, layer, tile) =
                (&world.levels[level].layout, layers[layer].1, &world.tiles[sprite]);
            let color = color_of(object, layer, context);
            let is_plain = color == WHITE
                && millidegrees_of(object) == 0
                && !cell.has(Cell::SWAP_AXES)
                && always_has_size(sprite, tile, object.size, context);
            if !is_plain {
                let fitted = fit(object, cell, (sprite, tile), layout, context);
                stances.add(index, object, &fitted, Space::of_layer(layer, layout));
                stances.color.set(index, u32::from_le_bytes(color));
            }
        }
        stances
    }

    fn add(&mut self, index: usize, object: &Object, fitted: &Fitted, space: Space) {
        let millidegrees = millidegrees_of(object);
        let (sine, cosine) = object.rotation.to_radians().sin_cos();
        let position = space.position_of(object);
        let (across, down) = fitted.corner;
        let x = to_subpixel(position.0 + across * cosine - down * sine);
        let y = to_subpixel(position.1 + across * sine + down * cosine);

        // The runtime rotates about a whole pixel, so the rest is turned back. What is not rotated
        // starts on a whole pixel, as a plain object does.
        let rest = if millidegrees == 0 { (0.0, 0.0) } else { (x - round(x), y - round(y)) };
        let offset = [rest.0 * cosine + rest.1 * sine, rest.1 * cosine - rest.0 * sine];
        let [left, top, ..] = edges_of(object, position, space);
        let from_bounds = [round(x) - f64::from(left), round(y) - f64::from(top)];
        let size = [fitted.size.0, fitted.size.1];
        for axis in 0..2 {
            self.position[axis].set_unless_zero(index, folded(from_bounds[axis] as i32));
            self.offset[axis]
                .set_unless_zero(index, folded(round(offset[axis] * SUBPIXELS) as i32));
            self.size[axis].set_unless_zero(index, round(size[axis] * SUBPIXELS) as u32);
        }
        self.millidegrees.set_unless_zero(index, millidegrees);
    }
}

/// Hosts differ in a sine's last bit, which must not decide which way a half is rounded.
fn to_subpixel(pixels: f64) -> f64 {
    round(pixels * SUBPIXELS) / SUBPIXELS
}

fn millidegrees_of(object: &Object) -> u32 {
    (round(object.rotation * 1000.0) as i64).rem_euclid(360_000) as u32
}

fn color_of(object: &Object, layer: &Layer, context: Context<'_>) -> [u8; 4] {
    let [red, green, blue, alpha] = layer.tint.unwrap_or(WHITE);
    let opacity = round(layer.opacity * object.opacity * f64::from(alpha)) as u8;
    if can_tint(context) {
        [red, green, blue, opacity]
    } else {
        [u8::MAX, u8::MAX, u8::MAX, opacity]
    }
}

fn size_of_sprite(sprite: usize, context: Context<'_>) -> (f64, f64) {
    let (width, height) = context.sheet.atlas.sprites[sprite].cut.size;
    (width.into(), height.into())
}

/// Whether a tile has this size at every step of any animation.
fn always_has_size(sprite: usize, tile: &Tile, size: (f64, f64), context: Context<'_>) -> bool {
    let has_size = |sprite| size_of_sprite(sprite, context) == size;
    match tile.animation {
        Some(clip) => {
            context.sheet.atlas.clips[clip].steps.iter().all(|step| has_size(step.sprite))
        }
        None => has_size(sprite),
    }
}

fn fit(
    object: &Object,
    cell: Cell,
    (sprite, tile): (usize, &Tile),
    layout: &Layout,
    context: Context<'_>,
) -> Fitted {
    let (width, height) = object.size;
    let mut size = object.size;
    if tile.keeps_aspect {
        let own = size_of_sprite(sprite, context);
        let scale = (width / own.0).min(height / own.1);
        size = (own.0 * scale, own.1 * scale);
    }
    let mut outer = object.size;
    // As in a cell, swapping the axes keeps the bottom left corner.
    if cell.has(Cell::SWAP_AXES) {
        outer = (height, width);
        size = (size.1, size.0);
    }
    let left = if layout.orientation == Orientation::Isometric { -width / 2.0 } else { 0.0 };
    Fitted { corner: (left + (outer.0 - size.0) / 2.0, -(outer.1 + size.1) / 2.0), size }
}
