//! `link_section`, with a linker script that gathers the sections as firmware's does.

#![cfg(target_os = "linux")]

use std::collections::BTreeSet;
use std::process::Command;

use crate::{Crate, target};

const TABLES: &str = r#"
    [dependencies]
    sheet-runtime.path = "ROOT/sheet-runtime"
    [build-dependencies]
    sheet-build.path = "ROOT/sheet-macros/sheet-build"
"#;

const LINKER_SCRIPT: &str =
    "SECTIONS { .qspi : { QSPI_START = .; *(.qspi.*) QSPI_END = .; } } INSERT AFTER .data;";

const BUILD_SCRIPT: &str = r#"
    use sheet_build::{Builder, Encoding, PixelFormat};
    fn main() {
        println!("cargo::rustc-link-arg=-Tqspi.ld");
        let builder = Builder::new("assets/atlas.xml").module("built").link_section(".qspi");
        builder.pixels(PixelFormat::Rgba8888).encoding(Encoding::Raw).generate().unwrap();
    }
"#;

/// Prints the size of the section, having checked that all that it uses is there.
const MAIN: &str = r#"
    #[forbid(unsafe_code)]
    mod strict {
        sheet_runtime::include_sheet!(
            pub mod art, "assets/atlas.xml", pixels = indexed8, encoding = raw, link_section = ".qspi",
        );
    }
    use strict::art;
    include!(concat!(env!("OUT_DIR"), "/built.rs"));

    unsafe extern "C" {
        static QSPI_START: u8;
        static QSPI_END: u8;
    }

    const ROCK: art::Image = art::Sprite::Rock.image();
    const SHIP: built::Image = built::Sprite::Ship.image();

    fn main() {
        let section = (&raw const QSPI_START).addr()..(&raw const QSPI_END).addr();
        assert!(section.contains(&art::PALETTE.as_ptr().addr()));
        assert!(section.contains(&SHIP.bytes().as_ptr().addr()));
        for image in [ROCK] {
            assert!(section.contains(&image.bytes().as_ptr().addr()));
        }
        print!("{}", section.len() - size_of_val(art::PALETTE) - SHIP.bytes().len());
    }
"#;

#[test]
fn the_section_has_the_pixels_and_tables_that_are_used_and_no_others() {
    let game = Crate::new("sections", TABLES);
    game.write("qspi.ld", LINKER_SCRIPT);
    game.write("build.rs", BUILD_SCRIPT);
    game.write("src/main.rs", MAIN);
    assert_eq!(game.run().0, (16 * 16).to_string());

    game.edit("src/main.rs", "[ROCK]", "art::Sprite::ALL.map(art::Sprite::image)");
    let pixels = 2 * 16 * 16 + 2 * 6 * 8 + 48 * 48;
    // Each of the five sprites has a slice, a box and a size. Layouts and padding add a little.
    let tables = 5 * (size_of::<&[u8]>() + 8 + 4);
    let linked: usize = game.run().0.parse().unwrap();
    assert!((pixels + tables..pixels + tables + 32).contains(&linked), "{linked}");
}

const WITH_MAPS_AND_FONTS: &str = r#"
    [dependencies]
    sheet-runtime = { path = "ROOT/sheet-runtime", features = ["fonts", "maps"] }
"#;

/// It uses every table of the font, and the cells and the properties of the map.
const MAP_AND_FONT: &str = r#"
    sheet_runtime::include_map!("assets/level.tmx", pixels = gray8, link_section = ".qspi");
    sheet_runtime::include_font!("assets/small.fnt", pixels = alpha8, link_section = ".qspi");

    fn main() {
        let mut buffer = [0; 16 * 16];
        let mut canvas = sheet_runtime::Canvas::new(&mut buffer, 16);
        canvas.draw_map(&level::MAP, 0, 0, 0);
        canvas.draw_text(&small::FONT, "To", 0, 0, 255);
        let glyph = small::TEXTURE_FONT.glyphs("T", 0, 0, Default::default()).next();
        let sprite = level::Sprite::ALL[0];
        print!("{buffer:?} {:?} {:?}", glyph.unwrap().frame(), sprite.properties());
    }
"#;

#[test]
fn the_section_has_the_tables_that_draw_a_map_and_a_font() {
    let game = Crate::new("map_and_font_sections", WITH_MAPS_AND_FONTS);
    game.write("qspi.ld", LINKER_SCRIPT);
    game.write("build.rs", r#"fn main() { println!("cargo::rustc-link-arg=-Tqspi.ld"); }"#);
    game.write("src/main.rs", MAP_AND_FONT);
    for name in ["level.tmx", "fruit_spritesheet.png", "small.fnt", "small.png"] {
        game.copy_asset(name, &format!("assets/{name}"));
    }
    let (drawn, _) = game.run();

    // Each line has a symbol's section, and ends with its name.
    let program = target().join("debug/map_and_font_sections");
    let symbols = Command::new("objdump").args(["--syms", "--demangle"]).arg(program).output();
    let symbols = String::from_utf8(symbols.unwrap().stdout).unwrap();
    let are_in_section = |name: &str| -> BTreeSet<bool> {
        let lines = symbols.lines().filter(|line| line.contains(name));
        lines.map(|line| line.contains(" .qspi")).collect()
    };
    for name in
        ["level::MAP_CELLS_", "small::FACE_", "small::GLYPH_", "small::FRAME_", "small::PIXELS"]
    {
        assert_eq!(are_in_section(name), [true].into(), "{name}");
    }
    // Drawing doesn't read properties, so they stay with the other constants.
    assert_eq!(are_in_section("level::MAP_FACTS_"), [false].into());

    game.write("src/main.rs", MAP_AND_FONT.replace(r#", link_section = ".qspi""#, ""));
    assert_eq!(game.run().0, drawn);
}
