//! `link_section`, with a linker script that gathers the sections as firmware's does.

#![cfg(target_os = "linux")]

use crate::Crate;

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
