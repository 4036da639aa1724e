//! Every kind of image is decoded.

use png::{BitDepth, ColorType};

use crate::inspect::{BLUE, CLEAR, RED, Rgba, sprite_pixels};
use crate::{Folder, png};

/// The file has no extension, so only its content tells what it is.
#[track_caller]
fn decoded(file: &[u8], (width, height): (u32, u32)) -> Vec<Rgba> {
    let folder = Folder::new().file("image", file);
    sprite_pixels(&folder, &format!("image --cell {width}x{height}")).remove(0)
}

fn gray(level: u8) -> Rgba {
    [level, level, level, 255]
}

/// 2 x 1. An indexed one has a dark grey, blue and red.
fn png_of(color: ColorType, depth: BitDepth, samples: &[u8], transparency: &[u8]) -> Vec<u8> {
    let mut file = Vec::new();
    let mut encoder = png::Encoder::new(&mut file, 2, 1);
    encoder.set_color(color);
    encoder.set_depth(depth);
    if color == ColorType::Indexed {
        encoder.set_palette([[9, 9, 9], [0, 0, 255], [255, 0, 0]].concat());
    }
    if !transparency.is_empty() {
        encoder.set_trns(transparency);
    }
    encoder.write_header().unwrap().write_image_data(samples).unwrap();
    file
}

#[test]
fn every_kind_of_png_is_decoded() {
    use BitDepth::{Eight, Four, One, Sixteen, Two};
    use ColorType::{Grayscale, GrayscaleAlpha, Indexed, Rgb, Rgba};

    let deep = [1, 1, 2, 2, 3, 3, 4, 4, 0, 0, 0, 0, 255, 255, 255, 255];
    for (color, depth, samples, transparency, pixels) in [
        (Grayscale, One, &[0b1000_0000][..], &[][..], [gray(255), gray(0)]),
        (Grayscale, Four, &[0x5A], &[0, 10], [gray(0x55), CLEAR]),
        (Grayscale, Sixteen, &[0x12, 0x12, 0xFF, 0xFF], &[], [gray(0x12), gray(255)]),
        (GrayscaleAlpha, Eight, &[7, 100, 9, 0], &[], [[7, 7, 7, 100], CLEAR]),
        (Rgb, Eight, &[255, 0, 0, 1, 2, 3], &[0, 1, 0, 2, 0, 3], [RED, CLEAR]),
        (Rgba, Sixteen, &deep, &[], [[1, 2, 3, 4], BLUE]),
        (Indexed, Two, &[0b1001_0000], &[], [RED, BLUE]),
        (Indexed, Eight, &[0, 1], &[0, 50], [CLEAR, [0, 0, 255, 50]]),
    ] {
        let file = png_of(color, depth, samples, transparency);
        assert_eq!(decoded(&file, (2, 1)), pixels, "{color:?} {depth:?}");
    }
}

#[test]
fn an_interlaced_png_is_decoded() {
    let mut info = png::Info::with_size(2, 2);
    info.interlaced = true;
    let mut file = Vec::new();
    let mut writer = png::Encoder::with_info(&mut file, info).unwrap().write_header().unwrap();
    // Passes 1, 6 and 7, each after its filter byte.
    let passes = [0, 1, 0, 2, 0, 3, 4];
    let data = miniz_oxide::deflate::compress_to_vec_zlib(&passes, 0);
    writer.write_chunk(png::chunk::IDAT, &data).unwrap();
    drop(writer);
    assert_eq!(decoded(&file, (2, 2)), [1, 2, 3, 4].map(gray));
}

/// The header of a BMP that is 3 pixels wide.
#[derive(Clone, Copy)]
struct Bmp<'a> {
    /// Negative if the top row comes first.
    height: i32,
    bits: u16,
    compression: u32,
    /// The palette, or the bit fields.
    table: &'a [u32],
}

const RLE8: u32 = 1;
const RLE4: u32 = 2;
const BIT_FIELDS: u32 = 3;

impl Bmp<'_> {
    fn file(self, data: &[u8]) -> Vec<u8> {
        let data_start = 54 + 4 * self.table.len() as u32;
        let mut file = b"BM".to_vec();
        file.extend((data_start + data.len() as u32).to_le_bytes());
        file.extend([0; 4]); // reserved
        file.extend(data_start.to_le_bytes());
        file.extend(40u32.to_le_bytes()); // the size of the rest of the header
        file.extend(3u32.to_le_bytes()); // the width
        file.extend(self.height.to_le_bytes());
        file.extend(1u16.to_le_bytes()); // the planes
        file.extend(self.bits.to_le_bytes());
        file.extend(self.compression.to_le_bytes());
        file.extend([0; 20]); // sizes and counts that may be left out
        for entry in self.table {
            file.extend(entry.to_le_bytes());
        }
        file.extend(data);
        file
    }
}

/// One picture in every way: red, blue, blue above red, red, blue.
fn bmps() -> Vec<Vec<u8>> {
    let palette = [0xFF_0000, 0xFF];
    let indexed = |bits| Bmp { height: 2, bits, compression: 0, table: &palette };
    let direct = |bits| Bmp { table: &[], ..indexed(bits) };
    let top_down = Bmp { height: -2, ..indexed(8) };
    let rle8 = Bmp { compression: RLE8, ..indexed(8) };
    let rle4 = Bmp { compression: RLE4, ..indexed(4) };
    let rgb565 = Bmp { compression: BIT_FIELDS, table: &[0xF800, 0x7E0, 31], ..direct(16) };
    vec![
        indexed(1).file(&[0b0010_0000, 0, 0, 0, 0b0110_0000, 0, 0, 0]),
        indexed(4).file(&[0x00, 0x10, 0, 0, 0x01, 0x10, 0, 0]),
        top_down.file(&[0, 1, 1, 0, 0, 0, 1, 0]),
        rle8.file(&[2, 0, 1, 1, 0, 0, 0, 3, 0, 1, 1, 0, 0, 1]),
        rle4.file(&[0, 3, 0x00, 0x10, 0, 0, 2, 0x01, 1, 0x10, 0, 1]),
        direct(16).file(&[0, 0x7C, 0, 0x7C, 31, 0, 0, 0, 0, 0x7C, 31, 0, 31, 0, 0, 0]),
        rgb565.file(&[0, 0xF8, 0, 0xF8, 31, 0, 0, 0, 0, 0xF8, 31, 0, 31, 0, 0, 0]),
        direct(24)
            .file(&[0, 0, 255, 0, 0, 255, 255, 0, 0, 0, 0, 0, 0, 0, 255, 255, 0, 0, 255, 0, 0]),
        direct(32).file(&[0, 0, 1, 0, 1, 1].map(|index| palette[index].to_le_bytes()).concat()),
    ]
}

/// Each kind of BMP, and a PNG with a palette.
pub fn small_images() -> Vec<Vec<u8>> {
    let mut images = bmps();
    images.push(png_of(ColorType::Indexed, BitDepth::Two, &[0x90], &[0]));
    images
}

#[test]
fn every_kind_of_bmp_is_decoded() {
    for (index, file) in bmps().iter().enumerate() {
        assert_eq!(decoded(file, (3, 2)), [RED, BLUE, BLUE, RED, RED, BLUE], "file {index}");
    }
}

#[test]
fn colour_keys_and_premultiplied_pages_are_undone() {
    let page = png((2, 1), |x, _| [[255, 0, 255, 255], [50, 0, 25, 51]][x as usize]);
    let tileset =
        r#"<tileset tilewidth="2" tileheight="1"><image source="a.png" trans="ff00ff"/></tileset>"#;
    let folder = Folder::new()
        .file("a.png", page)
        .file("a.tsx", tileset)
        .file("a.atlas", "a.png\npma: true\ns\nbounds: 1,0,1,1\n");
    assert_eq!(sprite_pixels(&folder, "a.tsx"), [[CLEAR, [50, 0, 25, 51]]]);
    assert_eq!(sprite_pixels(&folder, "a.atlas"), [[[250, 0, 125, 51]]]);
}

#[test]
fn an_indexed_png_keeps_its_order_and_its_transparent_index() {
    let image = png_of(ColorType::Indexed, BitDepth::Eight, &[2, 1], &[255, 0]);
    let folder = Folder::new().file("a.png", image);
    let code = folder.succeed("expand a.png --cell 2x1 --pixels indexed2");
    let palette: Vec<_> =
        code.lines().filter_map(|line| line.trim().strip_prefix("Color::rgba")).collect();
    assert_eq!(palette, ["(9, 9, 9, 255),", "(0, 0, 255, 0),", "(255, 0, 0, 255),"]);
    assert!(code.contains("pub const TRANSPARENT_INDEX: u8 = 1;"), "{code}");
}
