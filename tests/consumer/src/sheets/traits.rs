//! The traits and the defaults of rects, frames and generated enums, and how they lie in memory.

use core::error::Error;
use core::fmt::{Debug, Display};
use core::hash::Hash;
use core::iter::FusedIterator;
use core::mem::offset_of;
use core::str::FromStr;

use sheet_runtime::engines::SpriteOptions;
use sheet_runtime::{
    ClipId, Flip, Frame, Grid, Insets, NineSliceQuads, Page, Placement, Quad, Rect, Rotation,
    SliceKey, SpriteId, ToImage, UnknownName,
};

use crate::checks::{count_twice, Auto};
use crate::{built, doors, hero};

assert_traits!([Auto + Copy + Debug + Eq + Hash + Default] Rect, Insets, Flip, Rotation);
assert_traits!([Auto + Copy + Debug + Eq + Hash] Grid, SliceKey, Quad);
assert_traits!([Auto + Copy + Debug + Eq] Page, Page<&'static [u8]>, Placement);
assert_traits!([Auto + Copy + Debug + PartialEq] Frame);
assert_traits!([Auto + Copy + Debug + PartialEq + Default] SpriteOptions);
assert_traits!([Auto + Clone + Debug + FusedIterator<Item = Quad>] NineSliceQuads);
assert_traits!([Auto + Copy + Debug + Eq + Error] UnknownName);

// The generated enums, from the macro and from a build script.
assert_traits!([Auto + Copy + Debug + Display + Ord + Hash + FromStr<Err = UnknownName>]
    hero::Sprite, hero::Clip, hero::Slice, doors::Group, built::Sprite, built::Clip, built::Group,
);
assert_traits!([SpriteId + ToImage] hero::Sprite, built::Sprite);
assert_traits!([ClipId<Sprite = hero::Sprite>] hero::Clip);
assert_traits!([ClipId<Sprite = built::Sprite>] built::Clip);

#[test]
fn a_rect_is_laid_out_as_in_c() {
    // The lint refuses a type with no `repr(C)`, even if its fields happen to lie in order.
    #[deny(improper_ctypes_definitions)]
    extern "C" fn width(rect: Rect) -> u32 {
        rect.w
    }
    let offsets =
        [offset_of!(Rect, x), offset_of!(Rect, y), offset_of!(Rect, w), offset_of!(Rect, h)];
    assert_eq!(offsets, [0, 4, 8, 12]);
    assert_eq!((size_of::<Rect>(), align_of::<Rect>()), (16, 4));
    assert_eq!(width(Rect::new(1, 2, 3, 4)), 3);
}

#[test]
fn a_sprite_is_its_index() {
    assert_eq!(size_of::<Option<hero::Sprite>>(), 1);
    assert_eq!(usize::from(hero::Sprite::Run1 as u8), hero::Sprite::Run1.index());
}

#[test]
fn the_defaults_stay_the_same() {
    assert_eq!(Rect::default(), Rect::EMPTY);
    assert_eq!(Insets::default(), Insets::new(0, 0, 0, 0));
    assert_eq!(Flip::default(), Flip::None);
    assert_eq!(Rotation::default(), Rotation::None);
    assert_eq!(SpriteOptions::default(), SpriteOptions::new());
}

#[test]
fn a_grids_iterator_keeps_its_traits() {
    assert_eq!(count_twice(Grid::by_rows((1, 1), 2, 3).iter()), 6);
}
