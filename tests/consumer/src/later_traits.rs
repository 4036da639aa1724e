//! The traits and the defaults of the types that came after the first release.

use core::fmt::{Debug, Display, Write};
use core::hash::Hash;
use core::iter::FusedIterator;
use core::panic::{RefUnwindSafe, UnwindSafe};
use core::str::FromStr;

use embedded_graphics::pixelcolor::{self, BinaryColor};
use sheet_build::{Colors, Dither, Names};
use sheet_runtime::effects::{Angle, Effects, Orientation, PixelRun};
use sheet_runtime::encoding::{self, Blended, Encoding, Masked, Packed};
use sheet_runtime::engines::embedded_graphics_0_8::{DrawsIn, GraphicsColor};
use sheet_runtime::engines::SpriteOptions;
use sheet_runtime::font::{
    Align, DrawsOn, Font, Glyph, GlyphFrames, GlyphImages, Glyphs, Pictures, TextOptions,
    TextWriter,
};
use sheet_runtime::format::{
    Alpha1, Alpha2, Alpha4, Alpha8, AlphaOnly, Bgr565Be, Color, Format, Gray2, Gray8, Indexed1,
    Indexed2, Indexed4, Indexed8, Indices1, Indices2, Indices4, Indices8, MonoPages, Rgb565,
    Rgb888, RgbBytes, Word,
};
use sheet_runtime::map::{Figure, Figures, LayerId, Map, Points, Shape, Tile, Tiles};
use sheet_runtime::{Chain, ChainEvents, Flip, NineSliceQuads, Player, Quad, Repeat, UnknownName};

sheet_runtime::include_sheet!("assets/hero.json", serde);
sheet_runtime::include_map!("assets/orchard.tmx");

use self::hero::Clip;
use self::orchard::{Class, Layer, MapProperties, Object, Sprite};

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

// Effects, quads and playback.
assert_traits!([Auto + Copy + Debug + Eq + Hash + Default] Angle, Orientation);
assert_traits!([Auto + Copy + Debug + Eq + Default] Effects<Rgb565>);
assert_traits!([Auto + Copy + Debug + PartialEq + Default] SpriteOptions);
assert_traits!([Copy + Debug] PixelRun<'static, Rgb565>);
assert_traits!([Auto + Copy + Debug + Eq + Hash] Quad);
assert_traits!([Auto + Clone + Debug + FusedIterator<Item = Quad>] NineSliceQuads);
assert_traits!([Auto + Copy + Debug + Eq] Chain<Clip>);
assert_traits!([Auto + Clone + Debug + Eq] ChainEvents<Clip>);

// Formats and encodings.
assert_traits!([Auto + Copy + Debug + Eq + Encoding] Packed, encoding::Tiles);
assert_traits!([Auto + Copy + Debug + Eq + Format<DefaultAlpha = Masked>]
    Gray2, Bgr565Be, Rgb888, MonoPages, Indices1, Indices2, Indices4, Indices8, Alpha1,
);
assert_traits!([Auto + Copy + Debug + Eq + Format<DefaultAlpha = Blended>] Alpha2, Alpha4, Alpha8);
assert_traits!([AlphaOnly<Color = Gray8>] Alpha1, Alpha2, Alpha4, Alpha8);
assert_traits!([AlphaOnly<Tinted<Rgb565> = Alpha2<Rgb565>>] Alpha2);
assert_traits!([Color<Pixel = u8>] Gray2, MonoPages, Indices1, Indices2, Indices4, Indices8);
assert_traits!([Color<Pixel = u16> + GraphicsColor<Graphics = pixelcolor::Bgr565>] Bgr565Be);
assert_traits!([Color<Pixel = RgbBytes> + GraphicsColor<Graphics = pixelcolor::Rgb888>] Rgb888);
assert_traits!([GraphicsColor<Graphics = BinaryColor>] MonoPages, Indices1);
assert_traits!([GraphicsColor<Graphics = pixelcolor::Gray2>] Gray2, Indices2);
assert_traits!([GraphicsColor<Graphics = pixelcolor::Gray4>] Indices4);
assert_traits!([GraphicsColor<Graphics = pixelcolor::Gray8>] Indices8);
assert_traits!([Auto + Word + Hash] RgbBytes);

// Fonts.
assert_traits!([Auto + Pictures] GlyphFrames, GlyphImages<Alpha4>);
assert_traits!([Auto + Copy + Debug] Font, Glyph<'static>);
assert_traits!([Auto + Iterator<Item = Glyph<'static>>] Glyphs<'static>);
assert_traits!([Debug + Write] TextWriter<'static, 'static, Rgb565, GlyphImages<Alpha4>>);
assert_traits!([DrawsOn<Rgb565> + DrawsIn<pixelcolor::Rgb565>]
    Alpha1, Alpha2, Alpha4, Alpha8, Rgb565,
    Indexed1<Rgb565>, Indexed2<Rgb565>, Indexed4<Rgb565>, Indexed8<Rgb565>,
);

// Maps.
assert_traits!([Auto] Map<Layer>, Figure);
assert_traits!([Auto + PartialEq] Points, Shape);
assert_traits!([Auto + Iterator<Item = Figure>] Figures);
assert_traits!([Iterator<Item = (f32, f32)>] Points);
assert_traits!([Auto + FusedIterator<Item = Tile<Sprite>>] Tiles<Layer>);
assert_traits!([LayerId<Sprite = Sprite, MapProperties = MapProperties>] Layer);
assert_traits!([Auto + Copy + Debug + Display + Ord + Hash + FromStr<Err = UnknownName>]
    Layer, Object, Class,
);

// The build script API.
assert_traits!([Auto + Copy + Debug + Display + Eq + Hash + 'static] Dither, Names);
assert_traits!([Auto + Clone + Debug + Eq + From<u32> + 'static] Colors);

#[test]
fn the_defaults_stay_the_same() {
    assert_eq!(Angle::default(), Angle::from_degrees(0));
    assert_eq!(Orientation::default(), Orientation::Upright);
    assert_eq!(Effects::<Rgb565>::default(), Effects::new());
    assert_eq!(Align::default(), Align::Left);
    assert_eq!(TextOptions::default(), TextOptions::new());
    assert_eq!(SpriteOptions::default(), SpriteOptions::new());
}

#[test]
fn effects_are_read_back() {
    let read =
        |effects: Effects<Rgb565>| (effects.opacity(), effects.tint(), effects.orientation());
    assert_eq!(read(Effects::new()), (255, None, Orientation::Upright));
    let changed =
        Effects::new().with_opacity(9).with_tint(7, 8).with_orientation(Flip::Both.into());
    assert_eq!(read(changed), (9, Some((7, 8)), Orientation::Half));
}

#[test]
fn an_orientation_is_matched_whole() {
    let all: [Orientation; 8] = Orientation::ALL;
    for orientation in all {
        let swaps_axes = match orientation {
            Orientation::Upright
            | Orientation::Half
            | Orientation::FlipHorizontal
            | Orientation::FlipVertical => false,
            Orientation::Clockwise
            | Orientation::CounterClockwise
            | Orientation::Transpose
            | Orientation::AntiTranspose => true,
        };
        assert_eq!(orientation.swaps_axes(), swaps_axes);
    }
}

#[test]
fn a_player_and_its_repeat_are_saved_without_a_chain() {
    let mut player = Player::new(Clip::Run);
    player.advance(100);
    let saved = serde_json::to_string(&(player, Repeat::Once)).unwrap();
    assert_eq!(
        serde_json::from_str::<(Player<Clip>, Repeat)>(&saved).unwrap(),
        (player, Repeat::Once)
    );
}
