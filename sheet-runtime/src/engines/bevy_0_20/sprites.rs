//! A sprite and a nine-slice.

use bevy_camera_0_20::visibility::Visibility;
use bevy_color_0_20::Color;
use bevy_ecs_0_20::{self as bevy_ecs, prelude::*, query::QueryData};
use bevy_math_0_20::{UVec2, Vec2};
use bevy_sprite_0_20::Anchor;
use bevy_transform_0_20::components::Transform;

use super::art::{Embedded, SheetArt};
use super::parts::{Painter, Part, signs};
use crate::engines::SpriteOptions;
use crate::engines::blit::Blit;
use crate::{Flip, Frame, Insets, Rect};

/// Shows a sprite, where `S` is its module's `Sprite`.
///
/// The entity's translation is the sprite's pivot, or else the centre of its untrimmed box. Bevy's
/// `Anchor`, on the same entity, chooses another point of that box.
#[derive(Component, Clone, Copy, Debug, PartialEq, Eq)]
#[require(Transform, Visibility, SheetStyle)]
pub struct SheetSprite<S>(pub S);

/// Stretches a sprite to a size, and keeps the size of its [borders](Frame::nine_slice).
///
/// The entity's translation is its centre, unless the entity has Bevy's `Anchor`.
#[derive(Component, Clone, Copy, Debug, PartialEq, Eq)]
#[require(Transform, Visibility, SheetStyle)]
pub struct NineSlice<S> {
    /// One of its module's `Sprite`s.
    pub sprite: S,
    /// In the sprite's pixels.
    pub size: UVec2,
    /// Borders to use in place of the atlas's.
    pub borders: Option<Insets>,
}

impl<S> NineSlice<S> {
    /// Stretches a sprite with the borders that its atlas gives it.
    #[must_use]
    pub const fn new(sprite: S, size: UVec2) -> Self {
        Self { sprite, size, borders: None }
    }
}

/// How a [`SheetSprite`], a [`SheetClip`](super::SheetClip) or a [`NineSlice`] looks. Each brings one.
#[derive(Component, Clone, Copy, Debug, Default, PartialEq)]
pub struct SheetStyle {
    /// Mirrors it about its pivot. With an `Anchor`, or with no pivot, its box stays where it is.
    pub flip: Flip,
    /// Multiplies its pixels. It is white by default.
    pub color: Color,
}

impl From<Flip> for SheetStyle {
    fn from(flip: Flip) -> Self {
        Self { flip, ..Self::default() }
    }
}

impl From<Color> for SheetStyle {
    fn from(color: Color) -> Self {
        Self { color, ..Self::default() }
    }
}

/// What an entity has besides the component that says what it shows.
#[derive(QueryData)]
pub(super) struct Look {
    pub(super) entity: Entity,
    style: Ref<'static, SheetStyle>,
    anchor: Option<Ref<'static, Anchor>>,
}

impl LookItem<'_, '_> {
    pub(super) fn is_changed(&self) -> bool {
        self.style.is_changed() || self.anchor.as_ref().is_some_and(Ref::is_changed)
    }

    pub(super) fn sprite(&self, frame: Frame) -> impl Iterator<Item = Part> {
        let blit = Blit::of_sprite(frame, (0.0, 0.0), SpriteOptions::new());
        self.place(blit, frame.size().into(), frame.pivot())
    }

    /// Places what is drawn in a box of `size`, whose top left is at (0, 0).
    fn place(
        &self,
        blits: impl IntoIterator<Item = Blit>,
        size: UVec2,
        pivot: Option<(f32, f32)>,
    ) -> impl Iterator<Item = Part> {
        let (SheetStyle { flip, color }, size) = (*self.style, size.as_vec2());
        let top_left = Vec2::new(-size.x, size.y) / 2.0;
        let held = match (&self.anchor, pivot) {
            (Some(anchor), _) => anchor.as_vec() * size,
            (None, Some((x, y))) => (top_left + Vec2::new(x, -y)) * signs(flip),
            (None, None) => Vec2::ZERO,
        };
        blits.into_iter().map(move |blit| {
            let centered = Part::new(blit, color).moved(top_left.extend(0.0));
            centered.mirrored(flip).moved(-held.extend(0.0))
        })
    }
}

/// Has an entity drawn again once its `Anchor` is gone, which no query would notice.
pub(super) fn forget_anchor(removed: On<Remove<Anchor>>, mut styles: Query<&mut SheetStyle>) {
    if let Ok(mut style) = styles.get_mut(removed.entity) {
        style.set_changed();
    }
}

pub(super) fn draw_sprites<M: Embedded>(
    art: Res<SheetArt<M>>,
    sprites: Query<(Ref<SheetSprite<M::Sprite>>, Look)>,
    mut painter: Painter,
) {
    for (sprite, look) in &sprites {
        if art.is_changed() || sprite.is_changed() || look.is_changed() {
            painter.show(look.entity, art.pages(), look.sprite(art.live().frame(sprite.0)));
        }
    }
}

pub(super) fn draw_nine_slices<M: Embedded>(
    art: Res<SheetArt<M>>,
    panels: Query<(Ref<NineSlice<M::Sprite>>, Look)>,
    mut painter: Painter,
) {
    for (panel, look) in &panels {
        if art.is_changed() || panel.is_changed() || look.is_changed() {
            let dest = Rect::new(0, 0, panel.size.x, panel.size.y);
            let frame = art.live().frame(panel.sprite);
            let frame = panel.borders.map_or(frame, |borders| frame.with_nine_slice(borders));
            let blits = Blit::of_nine_slice(frame, dest);
            painter.show(look.entity, art.pages(), look.place(blits, panel.size, None));
        }
    }
}
