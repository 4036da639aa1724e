//! The traits and the defaults of images, canvases and their options.

use core::fmt::Debug;
use core::hash::Hash;
use core::panic::RefUnwindSafe;

use sheet_runtime::effects::{Angle, Effects, Orientation, PixelRun};
use sheet_runtime::encoding::{Blended, Raw, Smallest};
use sheet_runtime::format::{Indexed4, Mono, Rgb565, Rgba8888};
use sheet_runtime::{Anchor, Canvas, DrawOptions, Image, ToImage};

use crate::checks::Auto;

assert_traits!([Auto + Copy + Debug + Eq + Hash + Default] Anchor, DrawOptions, Angle, Orientation);
assert_traits!([Auto + Copy + Debug + Eq + Default] Effects<Rgb565>);
assert_traits!([Copy + Debug] PixelRun<'static, Rgb565>);
assert_traits!([Auto + Copy + Debug + ToImage]
    Image<'static, Rgb565>,
    Image<'static, Indexed4<Mono>, Smallest, Blended>,
    &'static Image<'static, Rgba8888, Raw>,
);
assert_traits!([Send + Sync + Unpin + RefUnwindSafe + Debug]
    Canvas<'static, Rgb565>, Canvas<'static, Mono>,
);

#[test]
fn the_defaults_stay_the_same() {
    assert_eq!(Anchor::default(), Anchor::TopLeft);
    assert_eq!(DrawOptions::default(), DrawOptions::new());
    assert_eq!(Angle::default(), Angle::from_degrees(0));
    assert_eq!(Orientation::default(), Orientation::Upright);
    assert_eq!(Effects::<Rgb565>::default(), Effects::new());
}
