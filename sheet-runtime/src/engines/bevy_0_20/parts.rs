//! Bevy's own sprites, which the plugin keeps as children of the entities that it draws.
//!
//! They are children because a frame that is stored turned needs a rotation of its own, and its
//! entity's `Transform` is the user's.

use alloc::vec::Vec;
use std::collections::HashMap;

use bevy_asset_0_20::Handle;
use bevy_camera_0_20::visibility::RenderLayers;
use bevy_color_0_20::Color;
use bevy_ecs_0_20::{self as bevy_ecs, prelude::*, system::SystemParam};
use bevy_image_0_20::Image;
use bevy_math_0_20::{Quat, Rect, Vec2, Vec3};
use bevy_sprite_0_20::Sprite;
use bevy_transform_0_20::components::Transform;

use crate::Flip;
use crate::engines::blit::Blit;

/// On each of Bevy's sprites that the plugin has spawned: the entity that it shows a part of.
#[derive(Component, Debug)]
#[relationship(relationship_target = Parts)]
pub struct PartOf(pub Entity);

/// The sprites that show an entity.
#[derive(Component, Debug)]
#[relationship_target(relationship = PartOf)]
pub struct Parts(Vec<Entity>);

/// A rect of a page, and its place in its entity's space, where y runs up.
#[derive(Clone, Copy, PartialEq)]
pub(super) struct Part {
    page: usize,
    source: Rect,
    size: Vec2,
    flip: Flip,
    color: Color,
    center: Vec3,
    /// Counter-clockwise, about its centre.
    radians: f32,
}

impl Part {
    pub(super) fn new(blit: Blit, color: Color) -> Self {
        let (size, clockwise) = (Vec2::from(blit.size), blit.degrees.to_radians());
        let from_center = Vec2::from(blit.offset) + size / 2.0;
        let center = Vec2::from(blit.center) + Vec2::from_angle(clockwise).rotate(from_center);
        let corner = Vec2::new(blit.source.x as f32, blit.source.y as f32);
        let stored = Vec2::new(blit.source.w as f32, blit.source.h as f32);
        Self {
            page: blit.page,
            source: Rect { min: corner, max: corner + stored },
            size,
            flip: blit.flip,
            color,
            center: Vec3::new(center.x, -center.y, 0.0),
            radians: -clockwise,
        }
    }

    pub(super) fn moved(self, by: Vec3) -> Self {
        Self { center: self.center + by, ..self }
    }

    /// Turns it counter-clockwise about its entity's origin.
    #[cfg(feature = "maps")]
    pub(super) fn rotated(self, radians: f32) -> Self {
        let center = Quat::from_rotation_z(radians) * self.center;
        Self { center, radians: self.radians + radians, ..self }
    }

    /// Mirrors it about its entity's origin.
    pub(super) fn mirrored(self, flip: Flip) -> Self {
        let signs = signs(flip);
        Self {
            flip: self.flip.then(flip),
            center: self.center * signs.extend(1.0),
            radians: self.radians * signs.element_product(),
            ..self
        }
    }

    fn components(self, pages: &[Handle<Image>]) -> Option<(Sprite, Transform)> {
        let sprite = Sprite {
            image: pages.get(self.page)?.clone(),
            rect: Some(self.source),
            custom_size: Some(self.size),
            flip_x: self.flip.is_horizontal(),
            flip_y: self.flip.is_vertical(),
            color: self.color,
            ..Sprite::default()
        };
        let rotation = Quat::from_rotation_z(self.radians);
        Some((sprite, Transform::from_translation(self.center).with_rotation(rotation)))
    }
}

/// What a flip multiplies x and y by.
pub(super) fn signs(flip: Flip) -> Vec2 {
    let sign = |is_mirrored| if is_mirrored { -1.0 } else { 1.0 };
    Vec2::new(sign(flip.is_horizontal()), sign(flip.is_vertical()))
}

/// Keeps an entity's sprites equal to a list of parts.
#[derive(SystemParam)]
pub(super) struct Painter<'w, 's> {
    commands: Commands<'w, 's>,
    owners: Query<'w, 's, &'static Parts>,
    sprites: Query<'w, 's, (&'static mut Sprite, &'static mut Transform), With<PartOf>>,
}

impl Painter<'_, '_> {
    /// Makes `owner` show these parts and no others.
    ///
    /// Bevy looks up a material for each sprite that changes. So a sprite that is already in a
    /// part's place keeps that part, and scrolling changes only those at the edges.
    pub(super) fn show(
        &mut self,
        owner: Entity,
        pages: &[Handle<Image>],
        parts: impl IntoIterator<Item = Part>,
    ) {
        let place =
            |transform: &Transform| transform.translation.truncate().to_array().map(f32::to_bits);
        let (mut placed, mut spare) = (HashMap::new(), Vec::new());
        for &entity in self.owners.get(owner).map_or(&[][..], |parts| &parts.0) {
            if let Ok((_, transform)) = self.sprites.get(entity) {
                spare.extend(placed.insert(place(transform), entity));
            }
        }

        let mut unplaced = Vec::new();
        for wanted in parts.into_iter().filter_map(|part| part.components(pages)) {
            match placed.remove(&place(&wanted.1)) {
                Some(entity) => self.set(entity, wanted),
                None => unplaced.push(wanted),
            }
        }
        spare.extend(placed.into_values());
        for wanted in unplaced {
            match spare.pop() {
                Some(entity) => self.set(entity, wanted),
                None => _ = self.commands.spawn((wanted, PartOf(owner), ChildOf(owner))),
            }
        }
        for entity in spare {
            self.commands.entity(entity).despawn();
        }
    }

    fn set(&mut self, entity: Entity, wanted: (Sprite, Transform)) {
        if let Ok((mut sprite, mut transform)) = self.sprites.get_mut(entity) {
            sprite.set_if_neq(wanted.0);
            transform.set_if_neq(wanted.1);
        }
    }
}

/// Takes an entity's sprites away with the component `C` that they showed.
pub(super) fn clear<C: Component>(removed: On<Remove<C>>, mut commands: Commands) {
    // The entity may be on its way out, and then its children go with it.
    commands.entity(removed.entity).queue_silenced(|mut entity: EntityWorldMut| {
        entity.despawn_related::<Parts>();
    });
}

/// Gives each sprite the `RenderLayers` of its nearest ancestor that has any. Bevy passes none down.
pub(super) fn pass_render_layers(
    mut commands: Commands,
    new: Query<Entity, Added<PartOf>>,
    changed: Query<Entity, (Changed<RenderLayers>, Without<PartOf>)>,
    mut removed: RemovedComponents<RenderLayers>,
    is_part: Query<(), With<PartOf>>,
    (parents, children): (Query<&ChildOf>, Query<&Children>),
    layers: Query<&RenderLayers>,
) {
    let below = changed.iter().chain(removed.read()).flat_map(|top| children.iter_descendants(top));
    for part in below.filter(|entity| is_part.contains(*entity)).chain(&new) {
        match parents.iter_ancestors(part).find_map(|ancestor| layers.get(ancestor).ok()) {
            Some(inherited) => _ = commands.entity(part).insert(inherited.clone()),
            None if layers.contains(part) => _ = commands.entity(part).remove::<RenderLayers>(),
            None => {}
        }
    }
}
