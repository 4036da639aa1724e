//! Editing an atlas or its image rebuilds, and touching nothing doesn't.

use crate::Crate;

pub const PRINT: &str =
    r#"fn main() { print!("{} {:?}", atlas::Sprite::Ship.rect().w, atlas::PAGES[0].size()); }"#;

pub fn assert_follows_its_files(game: &Crate) {
    assert_eq!(game.run(), ("16 Some((48, 64))".into(), true));
    assert_eq!(game.run(), ("16 Some((48, 64))".into(), false));
    game.edit("assets/atlas.xml", r#"width="16""#, r#"width="15""#);
    assert_eq!(game.run(), ("15 Some((48, 64))".into(), true));
    game.copy_asset("meadow.png", "assets/atlas.png");
    assert_eq!(game.run(), ("15 Some((192, 136))".into(), true));
    assert!(!game.run().1);
}

#[test]
fn the_macro_follows_its_files() {
    let game = Crate::with_macro(
        "rebuilds",
        &format!("sheet_runtime::include_sheet!(\"assets/atlas.xml\");\n{PRINT}"),
    );
    assert_follows_its_files(&game);

    // A file that is missing can't be watched, and must not rebuild every time.
    std::fs::remove_file(game.path("assets/atlas.png")).unwrap();
    assert_eq!(game.run(), ("15 None".into(), true));
    assert!(!game.run().1);
}
