//! What the cameras see of an entity's plane.

use bevy_camera_0_20::visibility::RenderLayers;
use bevy_camera_0_20::{Camera, Camera2d};
use bevy_ecs_0_20::{self as bevy_ecs, prelude::*, system::SystemParam};
use bevy_math_0_20::{Rect, Vec2, Vec3};
use bevy_transform_0_20::helper::TransformHelper;

/// Places in a map's pixels, where y runs down.
#[derive(Clone, Copy)]
pub(super) struct View {
    /// The box around all that any camera sees.
    pub(super) seen: Rect,
    /// The centre of the first camera's picture, which parallax counts from.
    pub(super) center: Vec2,
}

#[derive(SystemParam)]
pub(super) struct Cameras<'w, 's> {
    cameras: Query<'w, 's, (Entity, &'static Camera), With<Camera2d>>,
    parents: Query<'w, 's, &'static ChildOf>,
    render_layers: Query<'w, 's, &'static RenderLayers>,
    // A `GlobalTransform` is still the last frame's, and a camera may have jumped since.
    transforms: TransformHelper<'w, 's>,
}

impl Cameras<'_, '_> {
    /// The view of a level, unless no active 2D camera draws it.
    pub(super) fn view_of(&self, level: Entity) -> Option<View> {
        let to_level = self.transforms.compute_global_transform(level).ok()?.affine().inverse();
        let plain = RenderLayers::default();
        let mut line = core::iter::once(level).chain(self.parents.iter_ancestors(level));
        let own = line.find_map(|entity| self.render_layers.get(entity).ok()).unwrap_or(&plain);

        let boxes = self.cameras.iter().filter_map(|(entity, camera)| {
            if !camera.is_active
                || !self.render_layers.get(entity).unwrap_or(&plain).intersects(own)
            {
                return None;
            }
            let place = self.transforms.compute_global_transform(entity).ok()?;
            let mut seen = Rect::EMPTY;
            for (x, y) in [(-1.0, -1.0), (1.0, -1.0), (1.0, 1.0), (-1.0, 1.0)] {
                let in_world = camera.ndc_to_world(&place, Vec3::new(x, y, 1.0))?;
                let corner = to_level.transform_point3(in_world).truncate();
                seen =
                    seen.union_point(corner.is_finite().then_some(corner * Vec2::new(1.0, -1.0))?);
            }
            Some((camera.order, seen))
        });
        let (_, first) = boxes.clone().min_by_key(|(order, _)| *order)?;
        let seen = boxes.fold(first, |all, (_, seen)| all.union(seen));
        Some(View { seen, center: first.center() })
    }
}
