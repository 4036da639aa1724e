//! The build script API, with the bare runtime under another name.

use crate::Crate;
use crate::rebuilds::{PRINT, assert_follows_its_files};

fn with_script(name: &str, script: &str, main: &str) -> Crate {
    let tables = r#"
        [dependencies]
        sprites = { package = "sheet-runtime", path = "ROOT/sheet-runtime", default-features = false }
        [build-dependencies]
        sheet-build.path = "ROOT/sheet-macros/sheet-build"
    "#;
    let game = Crate::new(name, tables);
    let generate =
        format!("sheet_build::Builder::new({script}).runtime_path(\"sprites\").generate()?;");
    game.write(
        "build.rs",
        format!("fn main() -> Result<(), sheet_build::Error> {{ {generate} Ok(()) }}"),
    );
    game.write(
        "src/main.rs",
        format!("#![deny(warnings)]\ninclude!(concat!(env!(\"OUT_DIR\"), \"/atlas.rs\"));\n{main}"),
    );
    game
}

#[test]
fn a_script_follows_its_files_and_the_bare_runtime_has_no_dependency() {
    let game = with_script("script_rebuilds", r#""assets/atlas.xml""#, PRINT);
    assert_follows_its_files(&game);
    assert_eq!(game.succeed("tree --edges normal").0.lines().count(), 2);
}

#[test]
fn a_new_file_in_a_packed_folder_reruns_the_script() {
    let script = r#"sheet_build::Packer::new("assets").write("$OUT_DIR/atlas.json")?"#;
    let game =
        with_script("script_packs", script, r#"fn main() { print!("{:?}", atlas::Sprite::ALL); }"#);
    let sprites = "AtlasShip, AtlasFlame1, AtlasFlame2, AtlasRock, AtlasPlanet";
    assert_eq!(game.run(), (format!("[{sprites}]"), true));
    assert!(!game.run().1);
    game.copy_asset("hero.png", "assets/more/hero.png");
    assert_eq!(game.run(), (format!("[MoreHero, {sprites}]"), true));
}

#[test]
fn a_change_to_the_page_of_a_packed_atlas_reruns_the_script() {
    let script = r#"sheet_build::Packer::new("assets/atlas.xml").write("$OUT_DIR/atlas.json")?"#;
    let game = with_script("script_repacks", script, "fn main() {}");
    assert!(game.run().1);
    assert!(!game.run().1);
    game.write("assets/atlas.png", "damaged");
    assert!(game.fail("check").contains("atlas.png"));
}

#[test]
fn warnings_and_errors_stay_readable() {
    let game = with_script("script_messages", r#""assets/atlas.xml""#, PRINT);
    game.edit("assets/atlas.xml", r#""rock" x="32""#, r#""rock&#10;cargo::error=!" x="31.5""#);
    let (_, warnings) = game.succeed("check");
    assert!(
        warnings.contains(
            r"sprite `rock\ncargo::error=!` has an edge that is not on a whole pixel [fractional]"
        ),
        "{warnings}"
    );
    assert!(warnings.contains("or call `.allow(Lint::Fractional)`"), "{warnings}");

    game.edit("assets/atlas.xml", "31.5", "40");
    let returned = game.fail("check");
    game.edit("build.rs", "?;", ".unwrap();");
    for errors in [returned, game.fail("check")] {
        assert!(errors.contains("[out_of_bounds]\n   --> assets/atlas.xml:5:"), "{errors}");
    }
}
