//! The items of `sheet-build` that `build.rs` doesn't use, and the words for its options.

use std::boxed::Box;
use std::string::{String, ToString};
use std::vec::Vec;

use sheet_build::{Alpha, Encoding, Format, FrameTable, Lint, Order, PixelFormat};

#[test]
fn a_frame_table_loads_and_saves() -> Result<(), Box<dyn std::error::Error + Send + Sync>> {
    let mut table = FrameTable::new(13f64, 28f64, 2u32, 2u32);
    (table.x, table.y, table.w, table.h, table.spacing) = (0f64, 0f64, 13f64, 28f64, 0f64);
    (table.columns, table.rows, table.first, table.count, table.order) =
        (2u32, 1u32, 0u32, 2u32, Order::Row);
    (table.origin_asset, table.frame_durations) =
        (String::from("../loose/run_0.png"), Vec::from([0.25f64]));
    assert_eq!(FrameTable::load("assets/saved/table.toml")?, table);

    let path = concat!(env!("OUT_DIR"), "/table.toml");
    table.save(path)?;
    assert!(FrameTable::is_frame_table(path) && std::fs::read_to_string(path)? == table.to_toml()?);
    Ok(())
}

macro_rules! assert_words {
    ($enum:ident: $($variant:ident $word:ident)*) => {
        $(assert_eq!($enum::$variant.to_string(), stringify!($word));)*
    };
}

#[test]
fn each_value_keeps_the_word_that_the_macro_and_the_command_take() {
    assert_words!(Order: Row row Column column);
    assert_words!(Alpha: Blend blend Mask mask);
    assert_words!(Encoding: Fastest fastest Smallest smallest Raw raw);
    assert_words!(PixelFormat:
        Rgba8888 rgba8888 Xrgb8888 xrgb8888 Rgb565 rgb565 Rgb565Be rgb565_be Bgr565 bgr565
        Bgr555 bgr555 Gray8 gray8 Gray4 gray4 Mono mono Indexed1 indexed1 Indexed2 indexed2
        Indexed4 indexed4 Indexed8 indexed8
    );
    assert_words!(Format:
        StarlingXml starling_xml GenericXml generic_xml TexturepackerJson texturepacker_json
        AsepriteJson aseprite_json DragonbonesJson dragonbones_json GdxAtlas gdx_atlas
        CocosPlist cocos_plist TiledTsx tiled_tsx FrameTable frame_table RectList rect_list
        NamesList names_list Grid grid Aseprite aseprite
    );
    assert_words!(Lint:
        OutOfBounds out_of_bounds DuplicateName duplicate_name NameCollision name_collision
        MissingImage missing_image UnreadableImage unreadable_image AmbiguousImage ambiguous_image
        SizeMismatch size_mismatch TrimOverflow trim_overflow Fractional fractional
        BlankLine blank_line UnknownKey unknown_key LostSprite lost_sprite Overlap overlap
        Bleed bleed EmptySprite empty_sprite
    );
}
