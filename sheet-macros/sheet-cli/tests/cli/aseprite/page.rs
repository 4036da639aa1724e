//! An Aseprite file as a tileset's image.

use serde_json::json;

use crate::Folder;
use crate::inspect::{BLUE, RED, decode_png, dump, sprite_pixels, sprites};

/// 2 x 1. Its first frame is red and blue, and its second is green.
const FLOOR: &[u8] = include_bytes!("floor.aseprite");

fn tileset() -> Folder {
    let text =
        r#"<tileset tilewidth="1" tileheight="1"><image source="floor.aseprite"/></tileset>"#;
    Folder::new().file("floor.aseprite", FLOOR).file("tiles.tsx", text)
}

#[test]
fn it_is_measured() {
    let dump = dump(&tileset(), "tiles.tsx");
    assert_eq!(dump["pages"][0]["size"], json!([2, 1]));
    assert_eq!(sprites(&dump).len(), 2);
}

#[test]
fn its_first_frame_is_decoded() {
    assert_eq!(sprite_pixels(&tileset(), "tiles.tsx"), [[RED], [BLUE]]);
}

#[test]
fn it_is_embedded_as_a_png() {
    let code = tileset().succeed("expand tiles.tsx --embed");
    let page = code.lines().find(|line| line.contains("static PAGE_0:")).unwrap();
    let (_, literal) = page.trim_end_matches(';').split_once("= *").unwrap();
    let file = syn::parse_str::<syn::LitByteStr>(literal).unwrap().value();
    assert_eq!(decode_png(&file), [RED, BLUE]);
    assert!(!code.contains("PAGE_1"), "{code}");
}
