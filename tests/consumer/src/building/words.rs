//! The words for the values of options.

use std::string::ToString;

use sheet_build::{Alpha, Dither, Encoding, Format, Lint, Names, Order, PixelFormat};

macro_rules! assert_words {
    ($enum:ident: $($variant:ident $word:ident)*) => {
        $(assert_eq!($enum::$variant.to_string(), stringify!($word));)*
    };
}

#[test]
fn each_value_keeps_the_word_that_the_macro_and_the_command_take() {
    assert_words!(Order: Row row Column column);
    assert_words!(Alpha: Blend blend Mask mask);
    assert_words!(Encoding: Fastest fastest Smallest smallest Raw raw Packed packed Tiles tiles);
    assert_words!(Dither: Ordered ordered FloydSteinberg floyd_steinberg);
    assert_words!(Names: Tags tags);
    assert_words!(PixelFormat:
        Rgba8888 rgba8888 Xrgb8888 xrgb8888 Rgb565 rgb565 Rgb565Be rgb565_be Bgr565 bgr565
        Bgr555 bgr555 Gray8 gray8 Gray4 gray4 Mono mono Indexed1 indexed1 Indexed2 indexed2
        Indexed4 indexed4 Indexed8 indexed8 Gray2 gray2 Bgr565Be bgr565_be Rgb888 rgb888
        MonoPages mono_pages Indices indices Alpha1 alpha1 Alpha2 alpha2 Alpha4 alpha4 Alpha8 alpha8
    );
    assert_words!(Format:
        StarlingXml starling_xml GenericXml generic_xml TexturepackerJson texturepacker_json
        AsepriteJson aseprite_json DragonbonesJson dragonbones_json GdxAtlas gdx_atlas
        CocosPlist cocos_plist TiledTsx tiled_tsx FrameTable frame_table RectList rect_list
        NamesList names_list Grid grid Aseprite aseprite TiledTsj tiled_tsj TiledTmx tiled_tmx
        TiledTmj tiled_tmj Ldtk ldtk
    );
    assert_words!(Lint:
        OutOfBounds out_of_bounds DuplicateName duplicate_name NameCollision name_collision
        MissingImage missing_image UnreadableImage unreadable_image AmbiguousImage ambiguous_image
        SizeMismatch size_mismatch TrimOverflow trim_overflow Fractional fractional
        BlankLine blank_line UnknownKey unknown_key LostSprite lost_sprite Overlap overlap
        Bleed bleed EmptySprite empty_sprite UnlitSprite unlit_sprite UnevenGrid uneven_grid
        XmlLoss xml_loss BlendMode blend_mode RangeInChars range_in_chars NeedsShaping needs_shaping
    );
}
