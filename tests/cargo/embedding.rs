//! How generated code names the files that it embeds.

use std::fs;

use crate::{Crate, target};

#[test]
fn a_builders_module_names_no_folder_that_moves_with_the_crate() {
    let elsewhere = Crate::new("elsewhere", "");
    let workspace = Crate::new("workspace", "");
    workspace.write("Cargo.toml", "[workspace]\nmembers = ['game']\nresolver = '3'\n");
    let manifest = r#"
        [package]
        name = "portable"
        edition = "2024"
        [dependencies]
        sheet-runtime.path = 'ROOT/sheet-runtime'
        [build-dependencies]
        sheet-build.path = 'ROOT/sheet-macros/sheet-build'
    "#;
    workspace.write("game/Cargo.toml", manifest.replace("ROOT", crate::ROOT));
    workspace.copy_asset("hero.json", "game/art/hero.json");
    workspace.copy_asset("hero.png", "game/art/hero.png");
    let script = r#"
        use sheet_build::{Builder, Error, Packer};
        fn main() -> Result<(), Error> {
            let packed = Packer::new("art").write("$OUT_DIR/packed.json")?;
            Builder::new(packed).embed().generate()?;
            Builder::new("art/hero.json").embed().generate()?;
            Builder::new("../assets/atlas.xml").module("shared").embed().generate()?;
            Builder::new(ELSEWHERE).module("fixed").embed().generate()?;
            Ok(())
        }
    "#;
    let fixed_atlas = format!("{:?}", elsewhere.path("assets/atlas.xml"));
    workspace.write("game/build.rs", script.replace("ELSEWHERE", &fixed_atlas));
    let main = r#"
        macro_rules! modules {
            ($($name:literal)*) => {
                $(include!(concat!(env!("OUT_DIR"), "/", $name, ".rs"));)*
                const SOURCE: &str = concat!($(include_str!(concat!(env!("OUT_DIR"), "/", $name, ".rs"))),*);
            };
        }
        modules!("packed" "hero" "shared" "fixed");
        sheet_runtime::include_sheet!(mod expanded, "$OUT_DIR/packed.json", embed);

        fn main() {
            let page = include_bytes!(concat!(env!("OUT_DIR"), "/packed.png"));
            assert_eq!(packed::PAGES[0].bytes(), page);
            assert_eq!(expanded::PAGES[0].bytes(), page);
            assert_eq!(hero::PAGES[0].bytes(), include_bytes!("../art/hero.png"));
            assert_eq!(shared::PAGES[0].bytes(), include_bytes!("../../assets/atlas.png"));
            assert_eq!(fixed::PAGES[0].bytes(), shared::PAGES[0].bytes());
            print!("{SOURCE}");
        }
    "#;
    workspace.write("game/src/main.rs", main);

    let (source, _) = workspace.run();
    let is_named = |folder| source.contains(fs::canonicalize(folder).unwrap().to_str().unwrap());
    assert!(!is_named(target()));
    assert!(!is_named(workspace.path("")));
    assert!(is_named(elsewhere.path("assets")));
}
