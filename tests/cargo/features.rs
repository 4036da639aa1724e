//! What a crate can do without a feature. Within the workspace, every feature is on.

use crate::{BUILD_SCRIPT_ONLY, Crate};

/// 2 x 1 pixels.
const FLOOR: &[u8] =
    include_bytes!("../../sheet-macros/sheet-cli/tests/cli/aseprite/floor.aseprite");

#[test]
fn without_aseprite_a_page_is_measured_but_its_pixels_are_refused() {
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
    let game = Crate::new("without_aseprite", BUILD_SCRIPT_ONLY);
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

#[test]
fn without_quantize_a_palette_can_be_listed_but_not_chosen() {
    let tables = "[dependencies]\nsheet-runtime.path = \"ROOT/sheet-runtime\"";
    let main = |colors: &str| {
        format!(
            r#"sheet_runtime::include_sheet!("atlas.png", pixels = indexed2, colors = {colors});
            fn main() {{ print!("{{}}", atlas::PALETTE.len()); }}"#
        )
    };
    let game = Crate::new("without_quantize", tables);
    game.write("atlas.png", include_bytes!("../../examples/assets/atlas.png"));

    game.write("src/main.rs", main(r##"["#000", "#fff"]"##));
    assert_eq!(game.run().0, "3");

    game.write("src/main.rs", main("4"));
    let printed = game.fail("check");
    assert!(printed.contains(r#"add `features = ["quantize"]` to sheet-runtime"#), "{printed}");
}

#[test]
fn without_gif_and_jpeg_they_are_embedded_but_their_pixels_are_refused() {
    let tables = r#"
        [dependencies]
        sheet-runtime.path = "ROOT/sheet-runtime"
    "#;
    let main = |calls: &str| {
        let print = r#"print!("{:?} {:?}", dots::PAGES[0].size(), photo::PAGES[0].size())"#;
        format!("use sheet_runtime::include_sheet; {calls} fn main() {{ {print} }}")
    };
    let game = Crate::new("without_gif_and_jpeg", tables);
    game.write("dots.gif", b"GIF89a\x02\0\x01\0\0\0\0;");
    let frame = b",\0\0\0\0\x01\0\x01\0\0\x02\x02\x44\x01\0";
    game.write("spin.gif", [&b"GIF89a\x01\0\x01\0\0\0\0"[..], frame, frame, b";"].concat());
    game.write("photo.jpg", include_bytes!("../../sheet-macros/sheet-cli/tests/cli/jpeg/gray.jpg"));

    let embedded = r#"
        include_sheet!("dots.gif", cell = 1, embed);
        include_sheet!("photo.jpg", embed);
    "#;
    game.write("src/main.rs", main(embedded));
    assert_eq!(game.run().0, "Some((2, 1)) Some((32, 16))");

    let decoded = r#"
        include_sheet!("dots.gif", cell = 1, pixels = rgb565);
        include_sheet!("photo.jpg", pixels = rgb565);
        include_sheet!("spin.gif");
        include_sheet!("icon.svg", pixels = alpha4);
        include_sheet!(mod large, "photo.jpg", scale = 2);
    "#;
    game.write("icon.svg", "<svg viewBox='0 0 1 1'/>");
    game.write("src/main.rs", main(decoded));
    let printed = game.fail("check");
    for expected in [
        "decoding a GIF needs the feature `gif`",
        "decoding a JPEG needs the feature `jpeg`",
        "reading a GIF's frames needs the feature `gif`",
        "drawing an SVG needs the feature `svg`",
        "`scale` makes new pixels, but this module has none",
        r#"add `features = ["jpeg"]` to sheet-runtime"#,
    ] {
        assert!(printed.contains(expected), "{printed}");
    }
}

#[test]
fn an_animated_png_and_a_polygon_need_no_feature() {
    let game = Crate::new(
        "apng_and_polygon",
        "[dependencies]\nsheet-runtime.path = \"ROOT/sheet-runtime\"",
    );
    game.write("blink.png", include_bytes!("blink.png"));
    let atlas = r#"{"meta": {"image": "blink.png"}, "frames": {"half": {
        "frame": {"x": 0, "y": 0, "w": 4, "h": 4}, "vertices": [[0, 0], [4, 0], [0, 4]]}}}"#;
    game.write("shard.json", atlas);
    let main = |options: &str| {
        format!(
            r#"sheet_runtime::include_sheet!("blink.png", embed);
            sheet_runtime::include_sheet!("shard.json"{options});
            fn main() {{ print!("{{}} {{}}", blink::Clip::Blink.frames().len(), shard::PAGES.len()) }}"#
        )
    };
    game.write("src/main.rs", main(", embed"));
    assert_eq!(game.run().0, "3 1");

    game.write("src/main.rs", main(""));
    let printed = game.fail("check");
    assert!(printed.contains("its rect holds pixels that are not its own"), "{printed}");
}

#[test]
fn without_maps_and_fonts_each_macro_is_one_error_that_names_its_feature() {
    let tables = "[dependencies]\nsheet-runtime.path = \"ROOT/sheet-runtime\"";
    let main = r#"
        sheet_runtime::include_map!("level.tmx");
        sheet_runtime::include_font!("small.fnt");
        fn main() { let _ = (level::MAP.size_in_pixels(), level::Layer::Ground, small::FONT); }
    "#;
    let game = Crate::new("without_maps_and_fonts", tables);
    game.write("src/main.rs", main);
    let printed = game.fail("check");
    assert!(printed.contains(r#"add `features = ["maps"]` to sheet-runtime"#), "{printed}");
    assert!(printed.contains(r#"add `features = ["fonts"]` to sheet-runtime"#), "{printed}");
    assert!(printed.contains("due to 2 previous errors"), "{printed}");
}

#[test]
fn without_serde_and_defmt_each_option_is_one_error_that_names_its_feature() {
    let main = r#"sheet_runtime::include_sheet!("assets/atlas.xml", serde, defmt); fn main() {}"#;
    let printed = Crate::with_macro("without_serde_and_defmt", main).fail("check");
    assert!(printed.contains(r#"add `features = ["serde-1"]`"#), "{printed}");
    assert!(printed.contains(r#"add `features = ["defmt-1"]`"#), "{printed}");
    assert!(printed.contains("due to 2 previous errors"), "{printed}");
}

#[test]
fn without_ldtk_a_project_names_the_feature() {
    for features in ["", r#""maps""#] {
        let runtime = format!(r#"{{ path = "ROOT/sheet-runtime", features = [{features}] }}"#);
        let game =
            Crate::new("without_ldtk", &format!("[dependencies]\nsheet-runtime = {runtime}"));
        game.write("game.ldtk", include_bytes!("../../examples/assets/orchard.ldtk"));
        game.write("src/main.rs", r#"sheet_runtime::include_world!("game.ldtk"); fn main() {}"#);
        let printed = game.fail("check");
        assert!(printed.contains(r#"add `features = ["ldtk"]` to sheet-runtime"#), "{printed}");
    }
}
