//! The maps, fonts and Aseprite files that `build.rs` makes, and the words of newer values.

use std::string::ToString;

use sheet_build::{Format, Lint};
use sheet_runtime::Canvas;

include!(concat!(env!("OUT_DIR"), "/row.rs"));
include!(concat!(env!("OUT_DIR"), "/boxes.rs"));
include!(concat!(env!("OUT_DIR"), "/bars.rs"));
include!(concat!(env!("OUT_DIR"), "/hats.rs"));

#[test]
fn a_builder_makes_a_map() {
    let mut blue_and_red = [0u16; 2];
    Canvas::new(&mut blue_and_red, 2).draw_map(&row::MAP, 0, 0, 0);
    assert_eq!(blue_and_red, [0x001F, 0xF800]);
}

#[test]
fn a_builder_makes_fonts() {
    assert_eq!(boxes::FONT.measure("T"), (4, 5));
    assert_eq!([bars::FONT.measure("i"), bars::FONT.measure("m")], [(2, 4), (4, 4)]);
}

#[test]
fn a_builder_chooses_layers_and_names() {
    let hat = hats::Sprite::AIdle0;
    assert_eq!(hat.frame().trimmed_size(), (10, 5));
    assert_eq!(hats::Slice::ALL, &[hats::Slice::Feet]);
    assert_eq!(hats::Sprite::from_name("cap"), Some(hat));
    assert_eq!(serde_json::to_string(&hat).unwrap(), r#""a/idle_0""#);
}

#[test]
fn each_value_keeps_its_word() {
    let formats = [Format::TiledTsj, Format::TiledTmx, Format::TiledTmj];
    assert_eq!(formats.map(|format| format.to_string()), ["tiled_tsj", "tiled_tmx", "tiled_tmj"]);
    let lints = [Lint::UnevenGrid, Lint::XmlLoss];
    assert_eq!(lints.map(|lint| lint.to_string()), ["uneven_grid", "xml_loss"]);
}
