//! What a build script writes to `OUT_DIR`.

use crate::Crate;

fn with_script(name: &str, statements: &str) -> Crate {
    let tables = "[build-dependencies]\nsheet-build.path = \"ROOT/sheet-macros/sheet-build\"\n";
    let game = Crate::new(name, tables);
    let main = "fn main() -> Result<(), Box<dyn std::error::Error>>";
    game.write("build.rs", format!("{main} {{ {statements} Ok(()) }}"));
    game.write("src/main.rs", "fn main() {}");
    game
}

#[test]
fn packing_images_that_the_script_made_replaces_anything_and_does_not_rerun_it() {
    let game = with_script(
        "packs_its_own",
        r#"println!("cargo::rerun-if-changed=assets");
        let out = std::path::PathBuf::from(std::env::var("OUT_DIR")?);
        std::fs::create_dir_all(out.join("made"))?;
        std::fs::write(out.join("made/a.png"), std::fs::read("assets/atlas.png")?)?;
        std::fs::write(out.join("atlas.xml"), "left over")?;
        sheet_build::Packer::new("$OUT_DIR/made").write("$OUT_DIR/atlas.xml")?;"#,
    );
    assert!(game.run().1);
    assert!(!game.run().1);
}

#[test]
fn two_builders_that_write_different_text_to_one_file_are_refused() {
    let builder = r#"sheet_build::Builder::new("assets/atlas.xml")"#;
    let game = with_script(
        "two_builders",
        &format!("{builder}.generate()?; {builder}.fps(10).generate()?;"),
    );
    assert!(!game.succeed("check").1.contains("warning"));
    game.edit("build.rs", "fps(10)", "fps(12)");
    assert!(game.fail("check").contains("two `Builder`s write different modules"));
}
