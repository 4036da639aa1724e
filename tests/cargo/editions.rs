//! Generated code in crates of every edition, with and without a prelude.

use crate::messages::messages;
use crate::{BUILD_SCRIPT_ONLY, Crate};

const EDITIONS: [&str; 4] = ["2015", "2018", "2021", "2024"];

#[test]
fn the_macro_says_the_same_in_edition_2015() {
    let game = Crate::with_macro(
        "old_messages",
        r#"sheet_runtime::include_sheet!(mod a, "assets/atlas.xml", pixel = rgb565, fsp = 1);
sheet_runtime::include_sheet!(mod b, "assets/atlas.xml", only = ["rocks"]);
sheet_runtime::include_sheet!(mod c, "assets/atlas.xml", pixels = rgb565, max_bytes = 64);
sheet_runtime::include_sheet!(mod d, "assets/small.txt", image = "assets/atlas.png", embed);
fn main() {}
"#,
    );
    game.write("assets/small.txt", "0,0,1.5,1");
    let expected = messages(&game);
    assert_eq!(expected.matches("\nerror: ").count(), 4, "{expected}");
    assert_eq!(expected.matches("\nwarning: ").count(), 1, "{expected}");

    game.edit("Cargo.toml", "2024", "2015");
    assert_eq!(messages(&game), expected);
}

#[test]
fn a_builders_module_compiles_in_every_edition_by_every_path() {
    let script = r#"
        fn main() {
            let builder = sheet_build::Builder::new("assets/hero.json")
                .embed()
                .pixels(sheet_build::PixelFormat::Rgb565);
            builder.clone().module("plain").generate().unwrap();
            builder.clone().module("renamed").runtime_path("sprites").generate().unwrap();
            builder.module("nested").runtime_path("crate::engine::sheet").generate().unwrap();
        }
    "#;
    let main = r#"
        #![deny(warnings)]
        #![forbid(unused_extern_crates)]
        /// Edition 2015 needs this, as it does for any dependency.
        pub extern crate sheet_runtime;
        /// The runtime under another name.
        pub extern crate sheet_runtime as sprites;
        mod engine {
            pub use ::sprites as sheet;
        }
        include!(concat!(env!("OUT_DIR"), "/renamed.rs"));
        include!(concat!(env!("OUT_DIR"), "/nested.rs"));
        #[no_implicit_prelude]
        mod bare {
            include!(concat!(env!("OUT_DIR"), "/plain.rs"));
        }
        fn main() {
            print!("{} {} {}", bare::plain::Clip::Run, renamed::Clip::Idle, nested::Slice::Basket);
        }
    "#;
    for edition in EDITIONS {
        let game = Crate::new(&format!("edition_{edition}"), BUILD_SCRIPT_ONLY);
        game.edit("Cargo.toml", "2024", edition);
        game.copy_asset("hero.json", "assets/hero.json");
        game.copy_asset("hero.png", "assets/hero.png");
        game.write("build.rs", script);
        game.write("src/main.rs", main);
        assert_eq!(game.run().0, "run idle basket");
    }
}
