//! The traits and the memory layout of every public type.

use core::error::Error;
use core::fmt::{Debug, Display};
use core::hash::Hash;
use core::mem::offset_of;
use core::panic::{RefUnwindSafe, UnwindSafe};
use core::str::FromStr;

use sheet_build::{Builder, FrameTable, Lint, Order, Packer, PixelFormat};
use sheet_runtime::encoding::{Blended, Fastest, Masked, Raw, Smallest};
use sheet_runtime::format::{
    Bgr555, Bgr565, Gray4, Gray8, Indexed1, Indexed2, Indexed4, Indexed8, Mono, Rgb565, Rgb565Be,
    Rgba8888, Xrgb8888,
};
use sheet_runtime::{
    Actor, Anchor, BufferTooSmall, Canvas, ClipId, Direction, DrawOptions, Events, Flip, Frame,
    Grid, Handle, Image, Insets, NoBackground, Page, Placement, Player, Pool, Rect, Repeat,
    Rotation, SliceKey, SpriteId, Tick, Timeline, ToImage, UnknownName,
};

use crate::{built, hero, maps};

/// The auto traits, which a private field can take away.
trait Auto: Send + Sync + Unpin + UnwindSafe + RefUnwindSafe {}
impl<T: Send + Sync + Unpin + UnwindSafe + RefUnwindSafe> Auto for T {}

/// Compiles only if each of the types has the bounds.
macro_rules! assert_traits {
    ([$($bounds:tt)*] $($type:ty),+ $(,)?) => {
        const _: () = {
            const fn has<T: $($bounds)*>() {}
            $(has::<$type>();)+
        };
    };
}

// The runtime's values.
assert_traits!([Auto + Copy + Debug + Eq + Hash + Default]
    Rect, Insets, Flip, Rotation, Direction, Repeat, Anchor, DrawOptions,
);
assert_traits!([Auto + Copy + Debug + Eq + Hash] Grid, Handle, SliceKey);
assert_traits!([Auto + Copy + Debug + Eq]
    Page, Page<&'static [u8]>, Placement, Timeline, Tick, Player<hero::Clip>,
);
assert_traits!([Auto + Copy + Debug + PartialEq] Frame);
assert_traits!([Auto + Copy + Debug + Eq + Error] BufferTooSmall, UnknownName);
assert_traits!([Auto + Copy + Debug + AsMut<[u16]>] NoBackground);
assert_traits!([Auto + Clone + Debug + Eq] Events<hero::Clip>);
assert_traits!([Auto + Clone + Debug]
    Actor<'static, hero::Sprite>, Actor<'static, hero::Sprite, [u16; 4], char>, Pool<char, 2>,
);
assert_traits!([Auto + Copy + Debug + ToImage]
    Image<'static, Rgb565>,
    Image<'static, Indexed4<Mono>, Smallest, Blended>,
    &'static Image<'static, Rgba8888, Raw>,
);
assert_traits!([Send + Sync + Unpin + RefUnwindSafe + Debug]
    Canvas<'static, Rgb565>, Canvas<'static, Mono>,
);

// The runtime's markers.
assert_traits!([Auto + Copy + Debug + Eq]
    Rgba8888, Xrgb8888, Rgb565, Rgb565Be, Bgr565, Bgr555, Gray8, Gray4, Mono,
    Indexed1, Indexed2, Indexed4, Indexed8, Indexed8<Rgb565>,
    Fastest, Smallest, Raw, Masked, Blended,
);

// The generated enums, from the macro and from a build script.
assert_traits!([Auto + Copy + Debug + Display + Ord + Hash + FromStr<Err = UnknownName>]
    hero::Sprite, hero::Clip, hero::Slice, maps::Group, built::Sprite, built::Clip, built::Group,
);
assert_traits!([SpriteId + ToImage] hero::Sprite, built::Sprite);
assert_traits!([ClipId<Sprite = hero::Sprite>] hero::Clip);
assert_traits!([ClipId<Sprite = built::Sprite>] built::Clip);

// The build script API.
assert_traits!([Auto + Clone + Debug + 'static] Builder, Packer);
assert_traits!([Auto + Clone + Error + 'static] sheet_build::Error);
assert_traits!([Auto + Clone + Debug + PartialEq + 'static] FrameTable);
assert_traits!([Auto + Copy + Debug + Display + Eq + Hash + 'static]
    sheet_build::Alpha, sheet_build::Encoding, sheet_build::Format, Lint, Order, PixelFormat,
);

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
fn small_types_stay_small() {
    assert_eq!(size_of::<Player<hero::Clip>>(), 16);
    assert_eq!(size_of::<Option<hero::Sprite>>(), 1);
    assert_eq!(usize::from(hero::Sprite::Run1 as u8), hero::Sprite::Run1.index());
}

#[test]
fn the_defaults_stay_the_same() {
    assert_eq!(Rect::default(), Rect::EMPTY);
    assert_eq!(Insets::default(), Insets::new(0, 0, 0, 0));
    assert_eq!(Flip::default(), Flip::None);
    assert_eq!(Rotation::default(), Rotation::None);
    assert_eq!(Direction::default(), Direction::Forward);
    assert_eq!(Repeat::default(), Repeat::AsDeclared);
    assert_eq!(Anchor::default(), Anchor::TopLeft);
    assert_eq!(DrawOptions::default(), DrawOptions::new());
}

#[test]
fn iterators_keep_their_traits() {
    fn count_twice(items: impl Iterator + Clone + Send + Sync + 'static) -> usize {
        items.clone().count() + items.count()
    }
    let events = Player::new(hero::Clip::Run).advance(90);
    assert_eq!(count_twice(Grid::by_rows((1, 1), 2, 3).iter()), 6);
    assert_eq!(count_twice(events.steps()), 4);
    assert_eq!(count_twice(events.sprites()), 4);
}
