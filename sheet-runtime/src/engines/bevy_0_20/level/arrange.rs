//! Putting a level's layers and objects in their places, as cameras move and saves come in.

use bevy_camera_0_20::visibility::Visibility;
use bevy_ecs_0_20::prelude::*;
use bevy_math_0_20::{Vec2, Vec3};
use bevy_transform_0_20::components::Transform;

use super::spawn::{Spawned, place_of, visibility};
use super::view::{Cameras, View};
use super::{EmbeddedLevels, LevelLayer, LevelObject, ObjectOf};
use crate::engines::bevy_0_20::art::SheetArt;
use crate::map::{Edits, LayerName, MapLayer};

pub(super) fn look<M: EmbeddedLevels>(
    mut levels: Query<(Entity, &mut Spawned<M::Layer>)>,
    cameras: Cameras,
) {
    for (entity, mut spawned) in &mut levels {
        spawned.view = cameras.view_of(entity);
    }
}

/// Gives each layer its depth, its visibility and its parallax.
pub(super) fn layers<M: EmbeddedLevels>(
    art: Res<SheetArt<M>>,
    mut levels: Query<&mut Spawned<M::Layer>>,
    mut entities: Query<(&mut Transform, &mut Visibility), With<LevelLayer<M::Layer>>>,
) {
    for spawned in &mut levels {
        let Spawned { map, layers, view, .. } = spawned.into_inner();
        let map = art.live().map_of(*map);
        let (origin_x, origin_y) = map.parallax_origin();
        for (depth, layer) in map.each_layer().enumerate() {
            let Some(own) = layers.iter_mut().find(|own| own.index == layer.index()) else {
                continue;
            };
            let Ok((mut transform, mut shown)) = entities.get_mut(own.entity) else { continue };
            let in_file = Some((depth, layer.is_visible()));
            if own.in_file != in_file {
                own.in_file = in_file;
                transform.translation.z = depth as f32;
                *shown = visibility(layer.is_visible());
            }
            if let Some(View { center, .. }) = *view {
                // A canvas rounds this to a pixel, which would judder under a zoom.
                let lag = lag_of(layer) * (center - Vec2::new(origin_x as f32, origin_y as f32));
                let moved = Vec3::new(lag.x, -lag.y, transform.translation.z);
                transform.map_unchanged(|transform| &mut transform.translation).set_if_neq(moved);
            }
        }
    }
}

/// The share of a camera's way that a layer goes along.
pub(super) fn lag_of(layer: MapLayer<impl LayerName, impl Edits>) -> Vec2 {
    1.0 - Vec2::from(layer.parallax())
}

type Placed<'a, O> = (&'a LevelObject<O>, &'a mut Transform, &'a mut Visibility);

/// Moves the objects that a save has moved. The others stay where the game has them.
pub(super) fn objects<M: EmbeddedLevels>(
    art: Res<SheetArt<M>>,
    mut levels: Query<&mut Spawned<M::Layer>>,
    mut entities: Query<Placed<ObjectOf<M>>>,
) {
    if !art.is_changed() {
        return;
    }
    let layers = levels.iter_mut().flat_map(|spawned| &mut spawned.into_inner().layers);
    for own in layers.flat_map(|layer| &mut layer.objects) {
        let Ok((object, mut transform, mut shown)) = entities.get_mut(own.entity) else { continue };
        let in_file = place_of(art.live().object(object.0));
        if own.in_file != in_file {
            own.in_file = in_file;
            transform.translation = in_file.0.translation.with_z(transform.translation.z);
            (transform.rotation, *shown) = (in_file.0.rotation, in_file.1);
        }
    }
}
