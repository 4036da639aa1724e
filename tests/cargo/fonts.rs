//! Fonts in real builds: old editions, a runtime without the feature, and what is linked.

use crate::linking::{binary, occurrences};
use crate::{BUILD_SCRIPT_ONLY, Crate};

const WITH_MACRO: &str = r#"
    [dependencies]
    sheet-runtime = { path = "ROOT/sheet-runtime", features = ["fonts"] }
"#;

fn with_font(name: &str, tables: &str) -> Crate {
    let game = Crate::new(name, tables);
    game.copy_asset("small.fnt", "assets/small.fnt");
    game.copy_asset("small.png", "assets/small.png");
    game
}

#[test]
fn a_builders_font_needs_the_runtimes_feature_and_then_suits_every_edition() {
    let script = r#"
        fn main() {
            let builder = sheet_build::Builder::font("assets/small.fnt");
            builder.pixels(sheet_build::PixelFormat::Rgb565).generate().unwrap();
        }
    "#;
    let main = r#"
        #![deny(warnings)]
        /// Edition 2015 needs this, as it does for any dependency.
        pub extern crate sheet_runtime;
        #[no_implicit_prelude]
        mod bare {
            include!(concat!(env!("OUT_DIR"), "/small.rs"));
        }
        const FONT: &bare::small::Font = &bare::small::FONT;
        fn main() {
            print!("{:?} {}", FONT.measure("To"), bare::small::TEXTURE_FONT.baseline());
        }
    "#;
    let game = with_font("font_editions", BUILD_SCRIPT_ONLY);
    game.edit(
        "Cargo.toml",
        "sheet-build.path",
        "sheet-build.features = [\"fonts\"]\nsheet-build.path",
    );
    game.write("build.rs", script);
    game.write("src/main.rs", main);
    let printed = game.fail("check");
    assert!(printed.contains("needs the feature `fonts` of sheet-runtime"), "{printed}");
    assert!(printed.contains("due to 1 previous error"), "{printed}");

    game.edit(
        "Cargo.toml",
        "default-features = false",
        "default-features = false, features = [\"fonts\"]",
    );
    assert_eq!(game.run().0, "(10, 11) 8");
    game.edit("Cargo.toml", "2024", "2015");
    assert_eq!(game.run().0, "(10, 11) 8");
}

#[test]
fn a_font_that_cannot_be_read_is_one_error() {
    let main = r#"
        sheet_runtime::include_font!("assets/lost.fnt", pixels = alpha4);
        const _: () = assert!(lost::FONT.covers("21"));
        fn main() {
            let font: &lost::Font = &lost::FONT;
            let mut canvas = sheet_runtime::Canvas::<sheet_runtime::format::Gray8>::new(&mut [], 0);
            canvas.draw_text(font, "21", lost::TEXTURE_FONT.baseline(), 0, 255);
        }
    "#;
    let game = with_font("font_mistake", WITH_MACRO);
    game.write("src/main.rs", main);
    let printed = game.fail("check");
    assert!(printed.contains("due to 1 previous error"), "{printed}");
}

#[test]
fn a_program_links_a_fonts_pixels_or_its_frames_as_it_uses_them() {
    // The 5 x 7 bits of `A`, and its offset and rect.
    const PIXELS: [u8; 5] = [0x74, 0x63, 0xF8, 0xC6, 0x20];
    const FRAME: [u8; 12] = [0, 1, 0, 0, 5, 7, 0, 1, 8, 0, 5, 7];
    let main = r#"
        sheet_runtime::include_font!("assets/small.fnt", pixels = alpha1);
        fn main() { print!("{:?}", small::FONT.bounds("A", 0, 0, Default::default())); }
    "#;
    let game = with_font("font_links", WITH_MACRO);
    let counts = || {
        let binary = binary(&game, "font_links");
        (occurrences(&binary, &PIXELS), occurrences(&binary, &FRAME))
    };
    game.write("src/main.rs", main);
    assert_eq!(counts(), (1, 0));
    game.edit("src/main.rs", "::FONT", "::TEXTURE_FONT");
    assert_eq!(counts(), (0, 1));
}
