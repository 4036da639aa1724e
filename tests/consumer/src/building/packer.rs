//! The packer's sources.

use sheet_build::{Format, Lint, Packer};

#[test]
fn a_packer_takes_files() {
    let folder = std::env::temp_dir().join(std::format!("packed-sources-{}", std::process::id()));
    let keys = |packer: Packer| {
        let path = packer.write(folder.join("atlas.json")).unwrap();
        let atlas: serde_json::Value =
            serde_json::from_slice(&std::fs::read(path).unwrap()).unwrap();
        atlas["frames"].as_object().unwrap().clone()
    };
    let grid = Packer::new("assets/hero.png").cell(18, 21).margin(0).spacing(0);
    assert!(keys(grid).contains_key("frame_7"));
    let lone =
        Packer::new("assets/atlas.xml").format(Format::StarlingXml).image("assets/atlas.png");
    assert!(
        !keys(lone.allow(Lint::Fractional).warn(Lint::Overlap).deny(Lint::SizeMismatch)).is_empty()
    );
    let several = keys(Packer::with_sources(["assets/knight.aseprite", "assets/loose"]));
    assert!(several.contains_key("knight/frame_0") && several.contains_key("loose/run_0"));
    assert!(keys(Packer::with_groups([("a", "assets/loose")])).contains_key("a/run_0"));
    std::fs::remove_dir_all(&folder).unwrap();
}
