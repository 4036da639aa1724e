//! Generated code against a runtime that stores its tables in another way.

use std::fs;
use std::path::Path;

use crate::{Crate, ROOT};

/// What the first release's `sheet expand` printed for the ship in `sheet-runtime/assets`.
const RELEASED_MODULE: &str = include_str!("released/atlas.rs.txt");
const LAYOUT_FILE: &str = "runtime/src/tables/layout.rs";
const DECLARATION: &str = "pub const LAYOUT: u32 = ";
const WAY_OUT: &str = "use the same version of both crates";

/// A crate with a copy of the runtime, for a test to edit.
fn with_own_runtime(name: &str, tables: &str) -> Crate {
    let game =
        Crate::new(name, &format!("[dependencies]\nsheet-runtime.path = 'runtime'\n{tables}"));
    // Cargo would take two copies with one version for the same crate, in the shared target folder.
    let version = format!("0.0.0-{}", name.replace('_', "-"));
    let manifest = format!(
        r#"
        [package]
        name = "sheet-runtime"
        version = "{version}"
        edition = "2024"
        [lints.rust]
        unexpected_cfgs = "allow"
        "#
    );
    game.write("runtime/Cargo.toml", manifest);
    copy_folder(&Path::new(ROOT).join("sheet-runtime/src"), &game.path("runtime/src"));
    game
}

fn copy_folder(from: &Path, to: &Path) {
    fs::create_dir_all(to).unwrap();
    for entry in fs::read_dir(from).unwrap() {
        let entry = entry.unwrap();
        let copy = to.join(entry.file_name());
        if entry.path().is_dir() {
            copy_folder(&entry.path(), &copy);
        } else {
            fs::copy(entry.path(), copy).unwrap();
        }
    }
}

fn raise_layout(game: &Crate) {
    game.edit(LAYOUT_FILE, DECLARATION, &format!("{DECLARATION}1 + "));
}

#[track_caller]
fn assert_is_refused(game: &Crate) {
    let errors = game.fail("check");
    assert!(errors.contains(WAY_OUT) && errors.contains("due to 1 previous error"), "{errors}");
}

#[test]
fn a_builders_module_refuses_a_runtime_with_another_layout_or_with_none() {
    let game = with_own_runtime(
        "other_layout",
        "[build-dependencies]\nsheet-build.path = 'ROOT/sheet-macros/sheet-build'\n",
    );
    game.write(
        "build.rs",
        r#"fn main() { sheet_build::Builder::new("assets/atlas.xml").generate().unwrap(); }"#,
    );
    game.write("src/main.rs", r#"include!(concat!(env!("OUT_DIR"), "/atlas.rs")); fn main() {}"#);
    game.succeed("check");

    raise_layout(&game);
    assert_is_refused(&game);

    // The first release's runtime has no such item.
    game.write(LAYOUT_FILE, "");
    assert_is_refused(&game);
}

#[test]
fn a_module_of_the_first_release_works_until_the_layout_is_raised() {
    sheet_runtime::include_sheet!("sheet-runtime/assets/atlas.xml", pixels = rgb565);
    let mut expected = [0u16; 16 * 16];
    sheet_runtime::Canvas::new(&mut expected, 16).draw(atlas::Sprite::Ship, 0, 0);

    let game = with_own_runtime("released_module", "");
    let main = r#"fn main() {
        let mut screen = [0u16; 16 * 16];
        sheet_runtime::Canvas::new(&mut screen, 16).draw(atlas::Sprite::Ship, 0, 0);
        print!("{screen:?}");
    }"#;
    game.write("src/main.rs", format!("{RELEASED_MODULE}{main}"));
    assert_eq!(game.run().0, format!("{expected:?}"));

    raise_layout(&game);
    assert_is_refused(&game);
}
