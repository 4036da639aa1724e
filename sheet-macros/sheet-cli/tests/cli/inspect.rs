//! What the command makes of an atlas: its `dump`, and the pixels that `extract` writes.

use std::io::Cursor;

use serde_json::Value;

use crate::Folder;

pub type Rgba = [u8; 4];

pub const RED: Rgba = [255, 0, 0, 255];
pub const GREEN: Rgba = [0, 255, 0, 255];
pub const BLUE: Rgba = [0, 0, 255, 255];
pub const WHITE: Rgba = [255; 4];
pub const CLEAR: Rgba = [0; 4];

#[track_caller]
pub fn dump(folder: &Folder, arguments: &str) -> Value {
    serde_json::from_str(&folder.succeed(&format!("dump {arguments}"))).unwrap()
}

/// A dump's clips, as in `sit [0,1], leap [2]`.
pub fn clips(dump: &Value) -> String {
    let describe = |clip: &Value| format!("{} {}", clip["name"].as_str().unwrap(), clip["frames"]);
    dump["clips"].as_array().unwrap().iter().map(describe).collect::<Vec<_>>().join(", ")
}

pub fn sprites(dump: &Value) -> &[Value] {
    dump["sprites"].as_array().unwrap()
}

/// One key of each of a dump's sprites.
pub fn each(dump: &Value, key: &str) -> Value {
    sprites(dump).iter().map(|sprite| sprite[key].clone()).collect()
}

/// Each sprite's pixels, upright and untrimmed, with invisible ones all zero.
#[track_caller]
pub fn sprite_pixels(folder: &Folder, arguments: &str) -> Vec<Vec<Rgba>> {
    folder.succeed(&format!("extract {arguments} --out extracted --by-ident"));
    let mut pictures = Vec::new();
    for sprite in sprites(&dump(folder, arguments)) {
        let ident = sprite["ident"].as_str().unwrap();
        let pixels = decode_png(&folder.read(&format!("extracted/{ident}.png")));
        pictures.push(visible(&pixels));
    }
    pictures
}

/// Makes each invisible pixel all zero, since its colour means nothing.
pub fn visible(pixels: &[Rgba]) -> Vec<Rgba> {
    pixels.iter().map(|pixel| if pixel[3] == 0 { CLEAR } else { *pixel }).collect()
}

/// The first byte string after `start`, in what `expand` has printed.
pub fn bytes_after(code: &str, start: &str) -> Vec<u8> {
    let (_, rest) = code.split_once(start).unwrap();
    let line = rest[rest.find("b\"").unwrap()..].lines().next().unwrap();
    let literal = &line[..=line.rfind('"').unwrap()];
    syn::parse_str::<syn::LitByteStr>(literal).unwrap().value()
}

pub fn decode_png(file: &[u8]) -> Vec<Rgba> {
    let mut decoder = png::Decoder::new(Cursor::new(file));
    decoder.set_transformations(png::Transformations::ALPHA);
    let mut reader = decoder.read_info().unwrap();
    let mut bytes = vec![0; reader.output_buffer_size().unwrap()];
    let frame = reader.next_frame(&mut bytes).unwrap();
    assert_eq!(frame.color_type, png::ColorType::Rgba);
    bytes.as_chunks().0.to_vec()
}

/// Asserts that `value` has each key of `expected`, with the same value.
#[track_caller]
pub fn assert_has(value: &Value, expected: Value) {
    for (key, expected) in expected.as_object().unwrap() {
        assert_eq!(&value[key], expected, "{key} of {value}");
    }
}
