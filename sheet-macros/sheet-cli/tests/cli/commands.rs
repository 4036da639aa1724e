//! What each command prints and writes. The snapshots hold the JSON keys, which may only grow.

use crate::{Folder, gradient, xml};

pub fn atlas() -> Folder {
    let sprites = [
        "name='s.png' x='10' y='20' w='12' h='8' rotated='true' frameX='-3' frameY='-1' frameWidth='16' frameHeight='20' pivotX='8' pivotY='15.5'",
        "name='run_1' x='0' y='0' w='8' h='8'",
        "name='run_2' x='0' y='0' w='8' h='8'",
    ];
    Folder::new().file("atlas.xml", xml(&sprites)).image("page.png", (32, 32), gradient)
}

#[test]
fn dump() {
    assert_snapshot!(atlas().transcript("dump atlas.xml"));
}

#[test]
fn dump_of_a_group_with_a_slice() {
    let hero = r#"{"frames": [{"frame": {"x": 0, "y": 0, "w": 4, "h": 4}, "duration": 80}], "meta": {"image": "lost.png",
        "slices": [{"name": "hand", "keys": [{"frame": 0, "bounds": {"x": 1, "y": 1, "w": 2, "h": 2}}]}]}}"#;
    assert_snapshot!(atlas().file("hero.json", hero).succeed("dump --group hero=hero.json"));
}

#[test]
fn dump_tells_of_premultiplied_alpha_and_a_colour_key() {
    let tileset = "<tileset tilewidth='32' tileheight='32'><image source='page.png' trans='ff00fe'/></tileset>";
    let folder = atlas()
        .file("soft.atlas", "page.png\npma: true\nship\nbounds: 0, 0, 8, 8\n")
        .file("keyed.tsx", tileset);
    assert!(folder.succeed("dump soft.atlas").contains(r#""premultiplied":true,"color_key":null"#));
    assert!(
        folder
            .succeed("dump keyed.tsx")
            .contains(r#""premultiplied":false,"color_key":[255,0,254]"#)
    );
}

#[test]
fn expand() {
    assert_snapshot!(atlas().succeed("expand atlas.xml --only run_? --pixels mono --threshold 4"));
}

#[test]
fn size() {
    assert_snapshot!(atlas().transcript("size atlas.xml"));
}

#[test]
fn size_over_max_bytes() {
    let call = "size atlas.xml --pixels indexed8 --palette rgb565 --max-bytes 9";
    assert_snapshot!(atlas().transcript(call));
}

/// Atlases that are good, doubtful and bad, among files that are none.
fn project() -> Folder {
    atlas()
        .file("deep/cut.json", r#"{"frames": {"a": {"frame": "#)
        .file("deep/wide.txt", "0,0,1.5,1\n")
        .file("empty.atlas", "")
        .file("item_names.txt", "axe\n")
        .file("package.json", r#"{"name": "game", "frames": 3}"#)
        .file("Cargo.toml", "[package]\n")
        .file("App.tsx", "export const App = () => <div/>;\n")
        .file("LICENSE.txt", "Copyright 2020, 2021, 2022\n")
        .file("sound.ogg", b"OggS\0\x02\0\0\0\0\xFF")
}

#[test]
fn check_folder() {
    assert_snapshot!(project().transcript("check ."));
}

#[test]
fn check_as_json() {
    let call = "check deep/wide.txt atlas.xml --deny warnings --message-format json";
    assert_snapshot!(project().transcript(call));
}

pub fn strip() -> Folder {
    Folder::new().image("art/run.png", (35, 18), gradient).file("clips/notes.txt", "keep me")
}

#[test]
fn slice_by_columns() {
    assert_snapshot!(strip().transcript("slice art/run.png --columns 5"));
}

#[test]
fn slice_by_rows_with_a_margin() {
    assert_snapshot!(strip().transcript("slice art/run.png --columns 3 --rows 2 --margin 1"));
}

#[test]
fn slice_to_a_file() {
    let folder = strip();
    let grid = "--cell 10x7 --margin 1 --spacing 2 --order column --first 4";
    let sliced = folder.transcript(&format!("slice art/run.png {grid} --out clips/run.toml"));
    assert_snapshot!(sliced + &folder.transcript("dump clips/run.toml"));
}

pub fn loose_images() -> Folder {
    Folder::new().image("in/a_1.png", (8, 4), gradient).image("in/a_2.png", (3, 9), gradient)
}

#[test]
fn pack() {
    let folder = loose_images();
    let packed =
        folder.transcript("pack in --out out/atlas.json --padding 0 --rotate --power-of-two");
    assert_snapshot!(packed + &folder.transcript("dump out/atlas.json"));
}

#[test]
fn a_preview_is_written_for_an_atlas_that_fails_but_never_over_an_input() {
    let folder = atlas().file("bad.xml", "<TextureAtlas>");
    assert_eq!(folder.run("preview bad.xml").status, 1);
    assert!(
        std::fs::read_to_string(folder.path("bad.preview.html")).unwrap().contains("cut short")
    );
    assert!(folder.run("preview atlas.xml --out page.png").stderr.contains("would overwrite"));
    folder.succeed("check atlas.xml --pixels mono --allow lost_sprite");
}

#[test]
fn a_wrong_call_has_status_two() {
    for call in ["", "chek a", "check", "diff a b c", "extract a", "slice a", "dump a --cell 0"] {
        assert_eq!(Folder::new().run(call).status, 2, "{call}");
    }
}

#[test]
fn expand_implements_the_traits_that_its_flags_ask_for() {
    let folder = Folder::new().file("a.txt", "0,0,1,1");
    let asked = |flags: &str| {
        let code = folder.succeed(&format!("expand a.txt --format rect-list {flags}"));
        ["impl_serde", "impl_defmt"].map(|name| code.contains(name))
    };
    assert_eq!(asked(""), [false, false]);
    assert_eq!(asked("--serde"), [true, false]);
    assert_eq!(asked("--defmt"), [false, true]);
}

#[test]
fn expand_formats_the_items_of_a_map_and_of_a_font() {
    let examples = [
        ("map", "", "pub const MAP: maps::Map<Layer> = maps::new_map(MAP_TABLES[0]);"),
        ("font", "--chars A", "const FACE: rt::__private::Face = rt::__private::Face {"),
    ];
    for (kind, flags, item) in examples {
        let code = atlas().succeed(&format!("expand page.png --as {kind} --cell 8 {flags}"));
        assert!(code.contains(&format!("\n            {item}\n")), "{code}");
        syn::parse_file(&code).unwrap();
    }
}
