//! The kinds of image and tileset that the macro reads, with their options.

use sheet_runtime::{include_sheet, Canvas, Rect};

#[test]
fn an_animated_gif_is_a_clip() {
    include_sheet!("assets/tiny/blink.gif", pixels = rgb565);
    let clip = blink::Clip::Blink;
    assert_eq!([clip.duration_ms(0), clip.duration_ms(1)], [50, 200]);

    let mut red_and_blue = [0u16; 2];
    let mut canvas = Canvas::new(&mut red_and_blue, 2);
    canvas.draw(clip.frame_at(49), 0, 0);
    canvas.draw(clip.frame_at(50), 1, 0);
    assert_eq!(red_and_blue, [0xF800, 0x001F]);
}

#[test]
fn a_jpeg_is_one_sprite_with_the_name_of_its_file() {
    include_sheet!("assets/tiny/gray.jpg", pixels = gray8, encoding = raw);
    assert_eq!(gray::Sprite::Gray.image().bytes(), [128; 8 * 8]);
}

#[test]
fn an_svg_is_drawn_at_the_size_that_fits() {
    include_sheet!("assets/tiny/bar.svg", pixels = alpha8, encoding = raw, fit = (4, 9));
    assert_eq!(bar::Sprite::Bar.image().bytes(), [255, 128, 0, 0, 255, 128, 0, 0]);
}

#[test]
fn scaled_art_has_its_new_size_in_pixels_and_in_pages() {
    include_sheet!(mod half, "assets/tiny/gray.jpg", pixels = gray8, encoding = raw, scale = 0.5);
    include_sheet!(mod twice, "assets/tiny/gray.jpg", embed, scale = 2, filter = smooth);
    assert_eq!(half::Sprite::Gray.image().bytes(), [128; 4 * 4]);
    assert_eq!(twice::Sprite::Gray.rect(), Rect::new(0, 0, 16, 16));
    assert_eq!(twice::PAGES[0].size(), Some((16, 16)));
}

#[test]
fn the_files_of_tiled_are_sheets_of_all_their_tiles() {
    include_sheet!(mod tileset, "assets/tiny/inks.tsj", format = tiled_tsj);
    include_sheet!(mod json, "assets/tiny/row.tmj", format = tiled_tmj);
    include_sheet!(mod xml, "assets/orchard.tmx", format = tiled_tmx);
    assert_eq!(tileset::Sprite::Tile3.rect(), Rect::new(3, 0, 1, 1));
    assert_eq!(json::RECTS, tileset::RECTS);
    assert_eq!(xml::Sprite::Tile5.rect(), Rect::new(32, 16, 16, 16));
}

#[test]
fn a_lint_that_is_named_outranks_all() {
    include_sheet!(
        "assets/tiny/inks.png",
        cell = (3, 1),
        infer_clips = true,
        deny(all, xml_loss, blend_mode, range_in_chars, needs_shaping),
        allow(uneven_grid, unlit_sprite, bleed),
    );
    assert_eq!(inks::RECTS, &[Rect::new(0, 0, 3, 1)]);
}

include!(concat!(env!("OUT_DIR"), "/resized.rs"));

#[test]
fn a_builder_fits_and_then_scales() {
    assert_eq!(resized::Sprite::Gray.rect(), Rect::new(0, 0, 6, 6));
}
