//! Showing what the cameras see of a level. No tile has a sprite unless it is near their view.

use alloc::vec;
use alloc::vec::Vec;

use bevy_camera_0_20::visibility::Visibility;
use bevy_color_0_20::Color;
use bevy_ecs_0_20::prelude::*;
use bevy_log_0_20::warn_once;
use bevy_math_0_20::Vec3;
use bevy_time_0_20::Time;

use super::arrange::lag_of;
use super::spawn::Spawned;
use super::view::View;
use super::{EmbeddedLevels, LevelChanges, LevelLayer, LevelObject, ObjectOf};
use crate::Rect;
use crate::engines::bevy_0_20::art::SheetArt;
use crate::engines::bevy_0_20::parts::{Painter, Part};
use crate::engines::bevy_0_20::sprites::SheetStyle;
use crate::engines::blit::{Blit, color_in_layer};
use crate::map::{Edits, LayerName, MapLayer};

/// The view is rounded out to blocks of this many pixels, so that in most frames no tile comes or goes.
const BLOCK: f32 = 32.0;
/// Bounds the cost of a level that is scaled to next to nothing, where an image may repeat for ever.
const MOST_TILES: usize = 1 << 17;
/// How far a layer's front tile is before its back one.
const DEPTH: f32 = 0.5;

type Changing<'a, L> = (&'a mut Spawned<L>, Option<&'a LevelChanges<L>>);
/// An object to which the user has given no look of their own.
type Plain<M> = (With<LevelObject<ObjectOf<M>>>, Without<SheetStyle>);

pub(super) fn draw_levels<M: EmbeddedLevels>(
    (art, time): (Res<SheetArt<M>>, Res<Time>),
    mut levels: Query<Changing<M::Layer>>,
    visibilities: Query<&Visibility, With<LevelLayer<M::Layer>>>,
    plain_objects: Query<(), Plain<M>>,
    mut painter: Painter,
) {
    let (now_ms, no_changes) = (time.elapsed().as_millis() as u32, LevelChanges::default());
    for (spawned, changes) in &mut levels {
        let Spawned { map, layers, view, .. } = spawned.into_inner();
        for layer in changes.unwrap_or(&no_changes).0.map(art.live().map_of(*map)).each_layer() {
            let Some(own) = layers.iter_mut().find(|own| own.index == layer.index()) else {
                continue;
            };
            let Ok(shown) = visibilities.get(own.entity) else { continue };

            let view = view.filter(|_| *shown != Visibility::Hidden);
            let tiles = view.map_or_else(Vec::new, |view| tiles_in(layer, view, now_ms));
            if art.is_changed() || tiles != own.tiles {
                painter.show(own.entity, art.pages(), tiles.iter().copied());
                own.tiles = tiles;
            }
            for (object, tile) in own.objects.iter_mut().zip(object_tiles(&art, layer, now_ms)) {
                if (art.is_changed() || tile != object.tile)
                    && plain_objects.contains(object.entity)
                {
                    painter.show(object.entity, art.pages(), tile);
                    object.tile = tile;
                }
            }
        }
    }
}

/// The tiles near a view, in the layer's own space.
fn tiles_in(layer: MapLayer<impl LayerName, impl Edits>, view: View, now_ms: u32) -> Vec<Part> {
    // The layer's parallax counts from the view's centre, and the walk's from that of the blocks.
    let between_centers = (view.seen.center() - view.center).abs() + BLOCK;
    let margin = 1.0 + lag_of(layer).abs() * between_centers;
    let min = (((view.seen.min - margin) / BLOCK).floor() * BLOCK).as_ivec2();
    let max = (((view.seen.max + margin) / BLOCK).ceil() * BLOCK).as_ivec2();
    let blocks = Rect::new(min.x, min.y, max.x.abs_diff(min.x), max.y.abs_diff(min.y));

    let shift = without_parallax(layer, blocks);
    let parts = layer.tiles_in_view(0, 0, blocks, now_ms).take(MOST_TILES).filter_map(|tile| {
        Some(Part::new(Blit::of_tile(tile, shift)?, color(color_in_layer(layer, tile))))
    });
    let parts: Vec<_> = parts.collect();
    if parts.len() == MOST_TILES {
        warn_once!("only {MOST_TILES} tiles of the layer `{}` are shown: zoom in", layer.name());
    }
    let step = DEPTH / parts.len() as f32;
    parts
        .into_iter()
        .zip(0..)
        .map(|(part, place)| part.moved(Vec3::Z * step * place as f32))
        .collect()
}

/// The tile of each of a layer's objects, in that object's own space.
fn object_tiles<M: EmbeddedLevels>(
    art: &SheetArt<M>,
    layer: MapLayer<M::Layer, impl Edits>,
    now_ms: u32,
) -> Vec<Option<Part>> {
    let mut tiles = vec![None; layer.objects().len()];
    let first = layer.objects().first().map_or(0, |object| M::object_index(*object));
    let (step, any_view) = (DEPTH / tiles.len() as f32, Rect::new(0, 0, 0, 0));
    let shift = without_parallax(layer, any_view);
    for ((object, tile), place) in layer.object_tiles(0, 0, any_view, now_ms).zip(0..) {
        let saved = art.live().object(object);
        let (x, y) = saved.position();
        let to_object = |blit| {
            let part =
                Part::new(blit, color(tile.color())).moved(Vec3::new(-x, y, step * place as f32));
            part.rotated(saved.rotation().to_radians())
        };
        if let Some(slot) = tiles.get_mut(M::object_index(object).wrapping_sub(first)) {
            *slot = Blit::of_tile(tile, shift).map(to_object);
        }
    }
    tiles
}

/// What takes a view's parallax out of a tile's position. The layer's `Transform` has it instead.
fn without_parallax(layer: MapLayer<impl LayerName, impl Edits>, view: Rect) -> (f32, f32) {
    let (x, y) = layer.map_position(0, 0, view);
    (-(x as f32), -(y as f32))
}

fn color([red, green, blue, alpha]: [u8; 4]) -> Color {
    Color::srgba_u8(red, green, blue, alpha)
}
