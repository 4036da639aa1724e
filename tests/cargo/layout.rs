//! Generated code against a runtime that stores its tables in another way.

use std::fs;
use std::path::Path;

use crate::{Crate, ROOT};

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

#[test]
fn a_builders_module_refuses_a_runtime_with_another_layout() {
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

    game.edit(LAYOUT_FILE, DECLARATION, &format!("{DECLARATION}1 + "));
    let errors = game.fail("check");
    assert!(errors.contains(WAY_OUT) && errors.contains("due to 1 previous error"), "{errors}");
}
