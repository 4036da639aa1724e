//! For pages that the user loads, or shows in another way than the plugin does: a
//! `TextureAtlasLayout` for each, and what undoes the trim and the rotation that it knows nothing of.

use bevy_image_0_20::TextureAtlasLayout;
use bevy_math_0_20::{Quat, URect, UVec2, Vec2};

use crate::{Flip, Frame, Page, Rect, SpriteId};

/// Makes a layout for each of a module's `PAGES`.
///
/// Every layout has an entry for every sprite, empty for those on other pages, so a sprite's
/// index in its layout is its `index()`.
pub fn layouts<S: SpriteId>(
    pages: &[Page<impl Sized>],
) -> impl ExactSizeIterator<Item = TextureAtlasLayout> {
    pages.iter().enumerate().map(|(index, page)| {
        let rect_of = |sprite: &S| {
            if sprite.frame().page() == index { urect(sprite.rect()) } else { URect::default() }
        };
        // A page of unknown size is taken to end where its sprites do.
        let extent =
            || S::ALL.iter().map(|sprite| rect_of(sprite).max).fold(UVec2::ZERO, UVec2::max);
        TextureAtlasLayout {
            size: page.size().map_or_else(extent, UVec2::from),
            textures: S::ALL.iter().map(rect_of).collect(),
        }
    })
}

fn urect(rect: Rect) -> URect {
    let min = UVec2::new(rect.x.unsigned_abs(), rect.y.unsigned_abs());
    URect { min, max: min.saturating_add(UVec2::new(rect.w, rect.h)) }
}

/// The values that show a sprite upright, with one point of it at its entity's translation.
///
/// That point is the pivot, or the centre of the untrimmed box where there is none.
#[derive(Clone, Copy, Debug, PartialEq)]
#[non_exhaustive]
pub struct Pose {
    /// Which page's image and layout to use.
    pub page: usize,
    /// For `TextureAtlas::index`.
    pub index: usize,
    /// For the `Anchor` component.
    pub anchor: Vec2,
    /// For `Transform::rotation`. Your own rotation multiplies it from the left.
    pub rotation: Quat,
    /// For `Sprite::flip_x`.
    pub flip_x: bool,
    /// For `Sprite::flip_y`.
    pub flip_y: bool,
}

impl Pose {
    /// Works out the pose of a sprite, mirrored about that point by `flip`.
    #[must_use]
    pub fn new(sprite: impl SpriteId, flip: Flip) -> Self {
        let frame = sprite.frame();
        let placement = frame.placement(0, 0, flip);
        let from_corner =
            held_point(frame, flip) - Vec2::new(placement.dest.x as f32, placement.dest.y as f32);
        let before_turn = match placement.degrees {
            0 => from_corner,
            90 => -from_corner.perp(),
            _ => from_corner.perp(),
        };
        let stored = UVec2::new(placement.source.w, placement.source.h).max(UVec2::ONE).as_vec2();
        let fraction = before_turn / stored;
        // Bevy's y runs up, and its angles counter-clockwise.
        Self {
            page: frame.page(),
            index: sprite.index(),
            anchor: Vec2::new(fraction.x - 0.5, 0.5 - fraction.y),
            rotation: Quat::from_rotation_z(-(placement.degrees as f32).to_radians()),
            flip_x: placement.flip.is_horizontal(),
            flip_y: placement.flip.is_vertical(),
        }
    }
}

/// The point of the untrimmed box that stays at the entity's translation.
fn held_point(frame: Frame, flip: Flip) -> Vec2 {
    let size = UVec2::from(frame.size()).as_vec2();
    let point = frame.pivot().map_or(size / 2.0, Vec2::from);
    let mirrored = size - point;
    Vec2::new(
        if flip.is_horizontal() { mirrored.x } else { point.x },
        if flip.is_vertical() { mirrored.y } else { point.y },
    )
}
