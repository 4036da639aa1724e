//! Finding a page's image, and decoding every kind.

use png::{BitDepth, ColorType};
use proptest::prelude::*;
use sheet_build::__private::Options;
use sheet_build::PixelFormat;

use crate::mutations::{assert_is_answered, mutated};
use crate::{accepted, options, png, read, seeded, sprite_pixels, write};

const RED: [u8; 4] = [255, 0, 0, 255];
const BLUE: [u8; 4] = [0, 0, 255, 255];
const CLEAR: [u8; 4] = [0; 4];

fn decoded(file: &[u8], size: (u32, u32)) -> Vec<[u8; 4]> {
    let folder = tempfile::tempdir().unwrap();
    sprite_pixels(&Options { cell: Some(size), ..options(&write(&folder, "image", file)) })
        .remove(0)
}

fn png_of(color: ColorType, depth: BitDepth, samples: &[u8], transparency: &[u8]) -> Vec<u8> {
    png(2, 1, samples, |encoder| {
        encoder.set_color(color);
        encoder.set_depth(depth);
        if color == ColorType::Indexed {
            encoder.set_palette([9, 9, 9, 0, 0, 255, 255, 0, 0].to_vec());
        }
        if !transparency.is_empty() {
            encoder.set_trns(transparency.to_vec());
        }
    })
}

#[test]
fn every_kind_of_png_is_decoded() {
    use {BitDepth::*, ColorType::*};
    let gray = |level| [level, level, level, 255];
    for (color, depth, samples, transparency, pixels) in [
        (Grayscale, One, &[0b1000_0000][..], &[][..], [gray(255), gray(0)]),
        (Grayscale, Four, &[0x5A], &[0, 10], [gray(0x55), CLEAR]),
        (Grayscale, Sixteen, &[0x12, 0x12, 0xFF, 0xFF], &[], [gray(0x12), gray(255)]),
        (GrayscaleAlpha, Eight, &[7, 100, 9, 0], &[], [[7, 7, 7, 100], CLEAR]),
        (Rgb, Eight, &[255, 0, 0, 1, 2, 3], &[0, 1, 0, 2, 0, 3], [RED, CLEAR]),
        (
            Rgba,
            Sixteen,
            &[1, 1, 2, 2, 3, 3, 4, 4, 0, 0, 0, 0, 255, 255, 255, 255],
            &[],
            [[1, 2, 3, 4], BLUE],
        ),
        (Indexed, Two, &[0b1001_0000], &[], [RED, BLUE]),
        (Indexed, Eight, &[0, 1], &[0, 50], [CLEAR, [0, 0, 255, 50]]),
    ] {
        assert_eq!(
            decoded(&png_of(color, depth, samples, transparency), (2, 1)),
            pixels,
            "{color:?} {depth:?}"
        );
    }
}

#[test]
fn an_interlaced_png_is_decoded() {
    let mut info = png::Info::with_size(2, 2);
    info.interlaced = true;
    let mut file = Vec::new();
    let mut writer = png::Encoder::with_info(&mut file, info).unwrap().write_header().unwrap();
    // One stored block: passes 1, 6 and 7, each after its filter byte, and the checksum.
    writer
        .write_chunk(
            png::chunk::IDAT,
            &[0x78, 1, 1, 7, 0, 0xF8, 0xFF, 0, 1, 0, 2, 0, 3, 4, 0, 31, 0, 11],
        )
        .unwrap();
    drop(writer);
    assert_eq!(decoded(&file, (2, 2)), [1, 2, 3, 4].map(|level| [level, level, level, 255]));
}

/// 3 x 2. `tables` is its palette or its bit fields.
fn bmp(height: i32, bits: u32, compression: u32, tables: &[u32], data: &[u8]) -> Vec<u8> {
    let start = 54 + 4 * tables.len() as u32;
    let header = [
        start + data.len() as u32,
        0,
        start,
        40,
        3,
        height as u32,
        bits << 16 | 1,
        compression,
        0,
        0,
        0,
        0,
        0,
    ];
    [
        b"BM".to_vec(),
        header.iter().chain(tables).flat_map(|field| field.to_le_bytes()).collect(),
        data.to_vec(),
    ]
    .concat()
}

fn bmps() -> Vec<Vec<u8>> {
    let palette = [0xFF_0000, 0xFF];
    vec![
        bmp(2, 1, 0, &palette, &[0b0010_0000, 0, 0, 0, 0b0110_0000, 0, 0, 0]),
        bmp(2, 4, 0, &palette, &[0x00, 0x10, 0, 0, 0x01, 0x10, 0, 0]),
        bmp(-2, 8, 0, &palette, &[0, 1, 1, 0, 0, 0, 1, 0]),
        bmp(2, 8, 1, &palette, &[2, 0, 1, 1, 0, 0, 0, 3, 0, 1, 1, 0, 0, 1]),
        bmp(2, 4, 2, &palette, &[0, 3, 0x00, 0x10, 0, 0, 2, 0x01, 1, 0x10, 0, 1]),
        bmp(2, 16, 0, &[], &[0, 0x7C, 0, 0x7C, 31, 0, 0, 0, 0, 0x7C, 31, 0, 31, 0, 0, 0]),
        bmp(
            2,
            16,
            3,
            &[0xF800, 0x7E0, 31],
            &[0, 0xF8, 0, 0xF8, 31, 0, 0, 0, 0, 0xF8, 31, 0, 31, 0, 0, 0],
        ),
        bmp(
            2,
            24,
            0,
            &[],
            &[0, 0, 255, 0, 0, 255, 255, 0, 0, 0, 0, 0, 0, 0, 255, 255, 0, 0, 255, 0, 0],
        ),
        bmp(
            2,
            32,
            0,
            &[],
            [0, 0, 1, 0, 1, 1].map(|index| palette[index].to_le_bytes()).as_flattened(),
        ),
    ]
}

#[test]
fn every_kind_of_bmp_is_decoded() {
    for (index, file) in bmps().iter().enumerate() {
        assert_eq!(decoded(file, (3, 2)), [RED, BLUE, BLUE, RED, RED, BLUE], "file {index}");
    }
}

proptest! {
    #![proptest_config(seeded(600))]

    #[test]
    fn a_damaged_image_is_answered(
        file in prop::sample::select([bmps(), vec![png_of(ColorType::Indexed, BitDepth::Two, &[0x90], &[0])]].concat()).prop_flat_map(mutated),
    ) {
        let folder = tempfile::tempdir().unwrap();
        write(&folder, "list.png", file);
        assert_is_answered(&Options { pixels: Some(PixelFormat::Indexed8), ..options(&write(&folder, "list.txt", "0,0,2,1")) });
    }
}

#[test]
fn colour_keys_and_premultiplied_pages_are_undone() {
    let folder = tempfile::tempdir().unwrap();
    write(&folder, "a.png", png(2, 1, &[255, 0, 255, 255, 50, 0, 25, 51], |_| {}));
    let tiles = write(
        &folder,
        "a.tsx",
        r#"<tileset tilewidth="2" tileheight="1"><image source="a.png" trans="ff00ff"/></tileset>"#,
    );
    assert_eq!(sprite_pixels(&options(&tiles)), [[CLEAR, [50, 0, 25, 51]]]);
    let spine = write(&folder, "a.atlas", "a.png\npma: true\ns\nbounds: 1,0,1,1\n");
    assert_eq!(sprite_pixels(&options(&spine)), [[[250, 0, 125, 51]]]);
}

#[test]
fn an_indexed_png_keeps_its_order_and_its_transparent_index() {
    let folder = tempfile::tempdir().unwrap();
    let image =
        write(&folder, "a.png", png_of(ColorType::Indexed, BitDepth::Eight, &[2, 1], &[255, 0]));
    let outcome = accepted(&Options {
        cell: Some((2, 1)),
        pixels: Some(PixelFormat::Indexed2),
        ..options(&image)
    });
    let palette = outcome.pixels.unwrap().palette.unwrap();
    assert_eq!(
        (palette.colors, palette.transparent),
        (vec![[9, 9, 9, 255], [0, 0, 255, 0], RED], Some(1))
    );
}

#[test]
fn a_page_is_found_by_the_first_rule_that_fits() {
    let (folder, elsewhere) = (tempfile::tempdir().unwrap(), tempfile::tempdir().unwrap());
    let image = png(1, 1, &RED, |_| {});
    for name in ["art/deep.png", "Beside.PNG", "atlas.png"] {
        write(&folder, name, &image);
    }
    let absolute = write(&elsewhere, "secret.png", &image);
    for (named, found) in [
        ("art\\deep.png", "art/deep.png"),
        ("C:\\Users\\me\\beside.png", "Beside.PNG"),
        ("art/deep.png?v=3", "art/deep.png"),
        ("sheet.png", "atlas.png"),
        (absolute.to_str().unwrap(), "atlas.png"),
    ] {
        let xml = format!(
            r#"<TextureAtlas imagePath="{named}"><SubTexture name="a" x="0" y="0" w="1" h="1"/></TextureAtlas>"#
        );
        let sheet = read(&write(&folder, "atlas.xml", xml));
        assert_eq!(sheet.atlas.pages[0].found().unwrap().name.to_lowercase(), found.to_lowercase());
    }
}
