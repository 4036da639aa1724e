//! Spawning and despawning the entities of a level's layers and objects.

use alloc::vec::Vec;

use bevy_camera_0_20::visibility::Visibility;
use bevy_ecs_0_20::{self as bevy_ecs, prelude::*};
use bevy_math_0_20::Quat;
use bevy_transform_0_20::components::Transform;

use super::view::View;
use super::{EmbeddedLevels, Fields, LevelLayer, LevelObject, SheetLevel};
use crate::engines::bevy_0_20::art::SheetArt;
use crate::engines::bevy_0_20::parts::Part;
use crate::live::{__private::TakeFields, SavedObject};
use crate::map::{LayerName, Map, MapLayer};

/// What has been spawned for a [`SheetLevel`] of the same entity, and what that shows.
#[derive(Component)]
pub(super) struct Spawned<L: LayerName> {
    pub(super) map: Map<L>,
    pub(super) layers: Vec<SpawnedLayer>,
    pub(super) view: Option<View>,
}

pub(super) struct SpawnedLayer {
    pub(super) entity: Entity,
    /// Its position among the layers of all levels, which no save changes.
    pub(super) index: usize,
    /// Its position from the back, and whether it shows, as the file last had them. The entity's own are
    /// set only when these change, so that the user may set them too.
    pub(super) in_file: Option<(usize, bool)>,
    pub(super) tiles: Vec<Part>,
    /// In the order of the layer's `objects()`.
    pub(super) objects: Vec<SpawnedObject>,
}

pub(super) struct SpawnedObject {
    pub(super) entity: Entity,
    /// As a layer's is.
    pub(super) in_file: (Transform, Visibility),
    pub(super) tile: Option<Part>,
}

type Chosen<'a, L> = (Entity, &'a SheetLevel<L>, Option<&'a Spawned<L>>);

pub(super) fn spawn_levels<M: EmbeddedLevels>(
    art: Res<SheetArt<M>>,
    levels: Query<Chosen<M::Layer>, Changed<SheetLevel<M::Layer>>>,
    mut commands: Commands,
) {
    for (entity, SheetLevel(map), spawned) in &levels {
        match spawned {
            Some(spawned) if spawned.map.index() == map.index() => continue,
            Some(spawned) => despawn_layers(spawned, &mut commands),
            None => {}
        }
        let layers =
            map.each_layer().map(|layer| spawn_layer(&art, layer, entity, &mut commands)).collect();
        let spawned = Spawned { map: *map, layers, view: None };
        commands.entity(entity).try_insert(spawned);
    }
}

fn spawn_layer<M: EmbeddedLevels>(
    art: &SheetArt<M>,
    layer: MapLayer<M::Layer>,
    level: Entity,
    commands: &mut Commands,
) -> SpawnedLayer {
    let name = layer.name();
    let entity = commands.spawn((LevelLayer(name), Name::new(name.name()), ChildOf(level))).id();
    let objects = layer.objects().iter().map(|&object| {
        let (name, in_file) =
            (Name::new(M::object_name(object)), place_of(art.live().object(object)));
        let mut spawned = commands.spawn((LevelObject(object), name, in_file, ChildOf(entity)));
        // They come last, so that an observer of them finds all the rest.
        M::give_fields(object, &mut spawned);
        SpawnedObject { entity: spawned.id(), in_file, tile: None }
    });
    let objects = objects.collect();
    SpawnedLayer { entity, index: layer.index(), in_file: None, tiles: Vec::new(), objects }
}

impl TakeFields for EntityCommands<'_> {
    fn take<T: Send + Sync + 'static>(&mut self, fields: T) {
        // An observer of the object may have despawned it.
        self.try_insert(Fields(fields));
    }
}

/// Where the file has an object in its layer, and whether it shows.
pub(super) fn place_of(object: SavedObject<impl EmbeddedLevels>) -> (Transform, Visibility) {
    let (x, y) = object.position();
    let rotation = Quat::from_rotation_z(-object.rotation().to_radians());
    (Transform::from_xyz(x, -y, 0.0).with_rotation(rotation), visibility(object.is_visible()))
}

pub(super) const fn visibility(is_visible: bool) -> Visibility {
    if is_visible { Visibility::Inherited } else { Visibility::Hidden }
}

/// Runs when a [`SheetLevel`] is replaced or removed.
pub(super) fn clear_level<M: EmbeddedLevels>(
    discarded: On<Discard<SheetLevel<M::Layer>>>,
    levels: Query<&Spawned<M::Layer>>,
    mut commands: Commands,
) {
    if let Ok(spawned) = levels.get(discarded.entity) {
        despawn_layers(spawned, &mut commands);
        commands.entity(discarded.entity).try_remove::<Spawned<M::Layer>>();
    }
}

fn despawn_layers(spawned: &Spawned<impl LayerName>, commands: &mut Commands) {
    for layer in &spawned.layers {
        commands.entity(layer.entity).try_despawn();
    }
}
