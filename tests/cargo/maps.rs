//! Maps in real builds: their feature, their lints, their mistakes and what they link.

use crate::messages::messages;
use crate::{Crate, ROOT, target};

pub const WITH_MAPS: &str = r#"
    [dependencies]
    sheet-runtime = { path = "ROOT/sheet-runtime", features = ["maps"] }
    [build-dependencies]
    sheet-build = { path = "ROOT/sheet-macros/sheet-build", features = ["maps"] }
"#;

fn script() -> String {
    let map = format!("{ROOT}/tests/maps/everything.tmx");
    let builder =
        format!("sheet_build::Builder::map({map:?}).pixels(sheet_build::PixelFormat::Rgb565)");
    format!("fn main() {{ {builder}.generate().unwrap(); }}")
}

#[test]
fn a_builders_map_is_quiet_in_every_edition_and_names_the_feature_that_it_needs() {
    let main = r#"
        //! A game.
        #![deny(warnings, missing_docs, unused_results, elided_lifetimes_in_paths)]
        /// Edition 2015 needs this, as it does for any dependency.
        pub extern crate sheet_runtime;
        /// It has no prelude.
        #[no_implicit_prelude]
        pub mod bare {
            include!(concat!(env!("OUT_DIR"), "/everything.rs"));
        }
        fn main() {
            print!("{:?}", bare::everything::MAP.properties().boss);
        }
    "#;
    let game = Crate::new("built_map", WITH_MAPS);
    game.write("build.rs", script());
    game.write("src/main.rs", main);
    assert_eq!(game.run().0, "Some(Object9)");
    game.edit("Cargo.toml", "2024", "2015");
    assert_eq!(game.run().0, "Some(Object9)");

    game.edit(
        "Cargo.toml",
        r#"runtime", features = ["maps"]"#,
        r#"runtime", default-features = false"#,
    );
    let printed = game.fail("check");
    assert!(
        printed.contains("error: this module is a map, which needs the feature `maps`"),
        "{printed}"
    );
    assert!(printed.contains("due to 1 previous error"), "{printed}");
}

#[test]
fn one_mistake_is_one_error_and_an_empty_map_is_none() {
    let main = r#"
sheet_runtime::include_map!(mod lost, "assets/lost.tmx", pixels = rgb565);
sheet_runtime::include_map!(mod quick, "assets/quick.tmx", pixels = rgb565);
sheet_runtime::include_map!(mod large, "assets/level.tmx", pixels = rgb565, max_bytes = 9);
sheet_runtime::include_map!(mod empty, "assets/empty.tmx", pixels = rgb565);
macro_rules! play {
    ($level:ident, $canvas:ident) => {
        $canvas.draw_map(&$level::MAP, 0, 0, 0);
        $canvas.draw_layer($level::Layer::Ground, 0, 0, 0);
        let _ = $level::Layer::Ground.cell(0, 0).is_some_and(|cell| cell.sprite().properties().solid);
        let _ = ($level::Object::Start.bounds(), $level::Sprite::ALL[0].properties().solid);
    };
}
fn main() {
    let mut buffer = [0; 4];
    let mut canvas = sheet_runtime::Canvas::<sheet_runtime::format::Rgb565>::new(&mut buffer, 2);
    play!(lost, canvas);
    play!(quick, canvas);
    play!(large, canvas);
    canvas.draw_map(&empty::MAP, 0, 0, 0);
}
"#;
    let game = Crate::new("map_mistakes", WITH_MAPS);
    game.write("src/main.rs", main);
    game.copy_asset("fruit_spritesheet.png", "assets/fruit_spritesheet.png");
    game.copy_asset("level.tmx", "assets/level.tmx");
    game.copy_asset("level.tmx", "assets/quick.tmx");
    game.edit("assets/quick.tmx", r#"name="Front""#, r#"name="Front" parallaxx="500""#);
    let empty =
        r#"<map orientation="orthogonal" width="2" height="2" tilewidth="8" tileheight="8"/>"#;
    game.write("assets/empty.tmx", empty);

    let messages = messages(&game);
    assert_eq!(messages.matches("\nerror: ").count(), 3, "{messages}");
    assert!(messages.contains("the layer `Front` has a parallax factor of 500"), "{messages}");
}

#[test]
fn an_optimised_program_links_only_the_layers_and_properties_that_it_uses() {
    let cells = |layer: u8| -> Vec<u8> { (0..64).map(|at| 1 + (at / layer) % 6).collect() };
    let mut map = String::from(
        r#"<map orientation="orthogonal" width="8" height="8" tilewidth="16" tileheight="16">
        <tileset firstgid="1" name="t" tilewidth="16" tileheight="16"><image source="fruit.png"/>
        <tile id="0"><properties>
            <property name="used" value="the property that is read"/>
            <property name="unused" value="the property that is not"/>
        </properties></tile></tileset>"#,
    );
    for (number, visible) in [(1, 1), (2, 0), (3, 0)] {
        let csv: Vec<_> = cells(number).iter().map(u8::to_string).collect();
        map += &format!(
            r#"<layer name="L{number}" width="8" height="8" visible="{visible}"><data encoding="csv">{}</data></layer>"#,
            csv.join(",")
        );
    }
    let main = r#"
        sheet_runtime::include_map!("level.tmx", pixels = rgb565);
        fn main() {
            let at = std::env::args().count() as i32;
            let mut buffer = [0; 64];
            sheet_runtime::Canvas::new(&mut buffer, 8).draw_map(&level::MAP, at, at, 0);
            let used = level::Layer::L2.cell(at, at).map(|cell| cell.sprite().properties().used);
            print!("{buffer:?} {used:?}");
        }
    "#;
    let optimised = "[profile.dev.package.map_linking]\nopt-level = 2\ndebug-assertions = false\n";
    let game = Crate::new("map_linking", &format!("{WITH_MAPS}{optimised}"));
    game.copy_asset("fruit_spritesheet.png", "fruit.png");
    game.write("level.tmx", map + "</map>");
    game.write("src/main.rs", main);
    game.succeed("build");

    let path = target().join("debug/map_linking").with_extension(std::env::consts::EXE_EXTENSION);
    let binary = std::fs::read(path).unwrap();
    let has = |part: &[u8]| binary.windows(part.len()).any(|window| window == part);
    assert_eq!([1, 2, 3].map(|layer| has(&cells(layer))), [true, true, false]);
    assert!(has(b"the property that is read"));
    assert!(!has(b"the property that is not"));
}
