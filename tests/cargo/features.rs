//! What a crate can do without a feature. Within the workspace, every feature is on.

use crate::Crate;

/// 2 x 1 pixels.
const FLOOR: &[u8] =
    include_bytes!("../../sheet-macros/sheet-cli/tests/cli/aseprite/floor.aseprite");

#[test]
fn without_aseprite_a_page_is_measured_but_its_pixels_are_refused() {
    let tables = r#"
        [dependencies]
        sheet-runtime = { path = "ROOT/sheet-runtime", default-features = false }
        [build-dependencies]
        sheet-build.path = "ROOT/sheet-macros/sheet-build"
    "#;
    let tileset =
        r#"<tileset tilewidth="1" tileheight="1"><image source="floor.aseprite"/></tileset>"#;
    let main = r#"
        include!(concat!(env!("OUT_DIR"), "/tiles.rs"));
        fn main() {
            print!("{:?} {}", tiles::PAGES[0].size(), tiles::Sprite::COUNT);
        }
    "#;
    let script = |options: &str| {
        let generate = format!(r#"sheet_build::Builder::new("tiles.tsx"){options}.generate()"#);
        format!("fn main() -> Result<(), sheet_build::Error> {{ {generate}?; Ok(()) }}")
    };
    let game = Crate::new("without_aseprite", tables);
    game.write("floor.aseprite", FLOOR);
    game.write("tiles.tsx", tileset);
    game.write("src/main.rs", main);

    game.write("build.rs", script(""));
    assert_eq!(game.run().0, "Some((2, 1)) 2");

    for options in [".embed()", ".pixels(sheet_build::PixelFormat::Rgb565)"] {
        game.write("build.rs", script(options));
        let printed = game.fail("check");
        let (_, ours) = printed.split_once("--- stderr").unwrap();
        assert_eq!(ours.matches("error: ").count(), 1, "{ours}");
        assert!(ours.contains("needs the feature `aseprite`"), "{ours}");
        assert!(ours.contains(r#"add `features = ["aseprite"]` to sheet-build"#), "{ours}");
    }
}
