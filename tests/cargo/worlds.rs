//! Worlds in real builds: a new or changed level never leaves a stale one.

use crate::Crate;
use crate::maps::WITH_MAPS;
use crate::messages::messages;

const PRINT: &str = r#"fn main() {
    for level in game::Level::ALL { print!("{} {} ", level.name(), level.bounds().x); }
}"#;

/// `assets/levels` has a `game.world` with two maps.
fn game(name: &str, declaration: &str) -> Crate {
    let game = Crate::new(name, WITH_MAPS);
    game.copy_asset("fruit_spritesheet.png", "assets/fruit_spritesheet.png");
    for file in ["game.world", "meadow.tmx", "cave.tmx", "fruit.tsx"] {
        game.copy_asset(&format!("levels/{file}"), &format!("assets/levels/{file}"));
    }
    game.write("src/main.rs", format!("{declaration}\n{PRINT}"));
    game
}

fn assert_follows_its_folder(game: &Crate) {
    assert_eq!(game.run(), ("cave 0 meadow 0 ".into(), true));
    assert!(!game.run().1);
    game.write(
        "assets/levels/more/pit.tmx",
        "<map width='1' height='1' tilewidth='8' tileheight='8'/>",
    );
    assert_eq!(game.run(), ("cave 0 meadow 0 pit 0 ".into(), true));
    std::fs::remove_file(game.path("assets/levels/cave.tmx")).unwrap();
    assert_eq!(game.run(), ("meadow 0 pit 0 ".into(), true));
}

#[test]
fn listed_maps_need_no_build_script() {
    let game = game("listed_maps", r#"sheet_runtime::include_world!("assets/levels/game.world");"#);
    assert_eq!(game.run(), ("meadow 0 cave 64 ".into(), true));
    assert!(!game.run().1);
    game.edit("assets/levels/game.world", r#""x": 64"#, r#""x": 80"#);
    assert_eq!(game.run(), ("meadow 0 cave 80 ".into(), true));
    game.edit("assets/levels/cave.tmx", "The cave", "The pit");
    assert!(game.run().1);

    let list = r#"mod game, ["assets/levels/cave.tmx", "assets/levels/meadow.tmx"]"#;
    game.edit("src/main.rs", r#""assets/levels/game.world""#, list);
    assert_eq!(game.run().0, "cave 0 meadow 0 ");
}

#[test]
fn a_folder_needs_the_build_script_that_its_error_gives() {
    let game = game("watched", r#"sheet_runtime::include_world!(mod game, "assets/levels");"#);
    game.write("build.rs", r#"fn main() { sheet_build::watch("assets/level"); }"#);
    let printed = messages(&game);
    assert_eq!(printed.matches("error: ").count(), 1, "{printed}");
    game.write("build.rs", &printed[printed.find("fn main").unwrap()..]);
    assert_follows_its_folder(&game);
}

#[test]
fn a_pattern_needs_its_folder_or_one_above_to_be_watched() {
    let game = game("patterns", r#"sheet_runtime::include_world!("assets/levels/game.world");"#);
    let world = r#"{"patterns": [{"regexp": "at_(\\d)_(\\d)", "multiplierX": 64}]}"#;
    game.write("assets/levels/game.world", world);
    game.copy_asset("levels/cave.tmx", "assets/levels/at_1_0.tmx");
    assert!(game.fail("check").contains(r#"sheet_build::watch("assets/levels");"#));

    game.write("build.rs", r#"fn main() { sheet_build::watch("assets"); }"#);
    assert_eq!(game.run(), ("at_1_0 64 ".into(), true));
    game.copy_asset("levels/cave.tmx", "assets/levels/at_2_0.tmx");
    assert_eq!(game.run(), ("at_1_0 64 at_2_0 128 ".into(), true));
}

#[test]
fn a_builder_watches_its_folder_by_itself() {
    let game = game("built_world", r#"include!(concat!(env!("OUT_DIR"), "/game.rs"));"#);
    let builder = r#"sheet_build::Builder::world("assets/levels").module("game")"#;
    game.write("build.rs", format!("fn main() {{ {builder}.generate().unwrap(); }}"));
    assert_follows_its_folder(&game);
}
