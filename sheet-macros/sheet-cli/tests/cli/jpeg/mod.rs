//! JPEGs. Each file here is 32 x 16, with quarters that are red, green, blue and white.

use serde_json::json;

use crate::Folder;
use crate::inspect::{BLUE, GREEN, RED, Rgba, WHITE, dump, each, sprite_pixels};

pub const BASELINE: &[u8] = include_bytes!("baseline.jpg");
/// Its colours have half the resolution, both ways.
pub const PROGRESSIVE: &[u8] = include_bytes!("progressive.jpg");
pub const CMYK: &[u8] = include_bytes!("cmyk.jpg");
pub const GRAY: &[u8] = include_bytes!("gray.jpg");

fn pixels(file: &[u8]) -> Vec<Rgba> {
    sprite_pixels(&Folder::new().file("a.jpg", file), "a.jpg").remove(0)
}

/// The corners are given from left to right, and then from top to bottom.
#[track_caller]
fn assert_corners(pixels: &[Rgba], width: usize, expected: [Rgba; 4]) {
    let corners = [0, width - 1, pixels.len() - width, pixels.len() - 1].map(|at| pixels[at]);
    for (found, wanted) in corners.as_flattened().iter().zip(expected.as_flattened()) {
        assert!(found.abs_diff(*wanted) <= 8, "{corners:?} is not near {expected:?}");
    }
}

/// The baseline file, with Exif data that has only an orientation.
pub fn oriented(orientation: u8, is_big_endian: bool) -> Vec<u8> {
    let tiff: [&[u8]; 2] = if is_big_endian {
        [b"MM\0*\0\0\0\x08\0\x01\x01\x12\0\x03\0\0\0\x01", &[0, orientation, 0, 0, 0, 0, 0, 0]]
    } else {
        [b"II*\0\x08\0\0\0\x01\0\x12\x01\x03\0\x01\0\0\0", &[orientation, 0, 0, 0, 0, 0, 0, 0]]
    };
    [b"\xFF\xD8\xFF\xE1\0\x22Exif\0\0", tiff[0], tiff[1], &BASELINE[2..]].concat()
}

#[test]
fn each_kind_has_its_colours() {
    for file in [BASELINE, PROGRESSIVE, CMYK] {
        assert_corners(&pixels(file), 32, [RED, GREEN, BLUE, WHITE]);
    }
    assert_corners(&pixels(GRAY), 32, [76, 150, 29, 255].map(|luma| [luma, luma, luma, 255]));
}

#[test]
fn the_pixels_are_the_same_on_every_host() {
    let mut hash = 0u32;
    for byte in pixels(PROGRESSIVE).as_flattened() {
        hash = hash.wrapping_mul(31).wrapping_add(u32::from(*byte));
    }
    assert_eq!(hash, 3_110_732_791);
}

#[test]
fn a_whole_photo_is_upright() {
    let cases = [
        (1, 32, [RED, GREEN, BLUE, WHITE]),
        (2, 32, [GREEN, RED, WHITE, BLUE]),
        (3, 32, [WHITE, BLUE, GREEN, RED]),
        (4, 32, [BLUE, WHITE, RED, GREEN]),
        (5, 16, [RED, BLUE, GREEN, WHITE]),
        (6, 16, [BLUE, RED, WHITE, GREEN]),
        (7, 16, [WHITE, GREEN, BLUE, RED]),
        (8, 16, [GREEN, WHITE, RED, BLUE]),
    ];
    for (orientation, width, corners) in cases {
        let folder = Folder::new().file("in/a.jpg", oriented(orientation, orientation % 2 == 0));
        folder.succeed("pack in --out packed.xml");
        for source in ["in/a.jpg", "packed.xml"] {
            assert_eq!(each(&dump(&folder, source), "size"), json!([[width, 512 / width]]));
            assert_corners(&sprite_pixels(&folder, source)[0], width, corners);
        }
    }
}

#[test]
fn rects_count_in_the_stored_pixels() {
    let folder = Folder::new().file("a.jpg", oriented(6, true));
    assert_corners(&sprite_pixels(&folder, "a.jpg --cell 32x16")[0], 32, [RED, GREEN, BLUE, WHITE]);
}

#[test]
fn all_lints_cover_its_pixels() {
    let folder = Folder::new().file("a.jpg", BASELINE);
    let messages = folder.run("check a.jpg --cell 16 --deny all").stderr;
    assert!(messages.contains("so filtering will mix them"), "{messages}");
}

#[test]
fn damage_and_excess_are_refused() {
    let find = |file: &[u8], marker| file.windows(2).position(|pair| pair == [0xFF, marker]);
    let frame = find(BASELINE, 0xC0).unwrap();
    let edited = |at: usize, bytes: &[u8]| {
        let mut file = BASELINE.to_vec();
        file[frame + at..][..bytes.len()].copy_from_slice(bytes);
        file
    };
    let (head, scans) = PROGRESSIVE.split_at(find(PROGRESSIVE, 0xDA).unwrap());
    let many_scans = [head, &scans[..scans.len() - 2].repeat(20), b"\xFF\xD9"].concat();
    let mut lossless = GRAY.to_vec();
    lossless[find(GRAY, 0xC0).unwrap() + 1] = 0xC3;
    let cases = [
        (BASELINE[..BASELINE.len() - 10].to_vec(), "it is cut short"),
        (edited(5, &[0x30, 0, 0x30, 0]), "it is cut short"),
        (edited(5, &[0xFF; 4]), "too many pixels"),
        (edited(1, &[0xC9]), "arithmetic coding"),
        (lossless, "lossless coding"),
        (many_scans, "past the limit of 100 scans"),
    ];
    for (file, reason) in cases {
        let messages = Folder::new().file("a.jpg", file).run("check a.jpg --pixels rgb565").stderr;
        assert!(messages.contains(reason), "{messages}");
    }
}
