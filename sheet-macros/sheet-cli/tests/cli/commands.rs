//! What each command prints and writes. The snapshots hold the JSON keys, which may only grow.

use crate::{Folder, gradient, xml};

fn atlas() -> Folder {
    let sprites = [
        "name='s.png' x='10' y='20' w='12' h='8' rotated='true' frameX='-3' frameY='-1' frameWidth='16' frameHeight='20' pivotX='8' pivotY='15.5'",
        "name='run_1' x='0' y='0' w='8' h='8'",
        "name='run_2' x='0' y='0' w='8' h='8'",
    ];
    Folder::new().file("atlas.xml", xml(&sprites)).image("page.png", (32, 32), gradient)
}

#[test]
fn dump() {
    let hero = r#"{"frames": [{"frame": {"x": 0, "y": 0, "w": 4, "h": 4}, "duration": 80}], "meta": {"image": "lost.png",
        "slices": [{"name": "hand", "keys": [{"frame": 0, "bounds": {"x": 1, "y": 1, "w": 2, "h": 2}}]}]}}"#;
    let groups = atlas().file("hero.json", hero).succeed("dump --group hero=hero.json");
    assert_snapshot!(atlas().transcript("dump atlas.xml") + &groups);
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
    assert_snapshot!(
        atlas().transcript("size atlas.xml")
            + &atlas()
                .transcript("size atlas.xml --pixels indexed8 --palette rgb565 --max-bytes 9")
    );
}

#[test]
fn check_folder() {
    let folder = atlas()
        .file("deep/cut.json", r#"{"frames": {"a": {"frame": "#)
        .file("deep/wide.txt", "0,0,1.5,1\n")
        .file("empty.atlas", "")
        .file("item_names.txt", "axe\n")
        .file("package.json", r#"{"name": "game", "frames": 3}"#)
        .file("Cargo.toml", "[package]\n")
        .file("App.tsx", "export const App = () => <div/>;\n")
        .file("LICENSE.txt", "Copyright 2020, 2021, 2022\n")
        .file("sound.ogg", b"OggS\0\x02\0\0\0\0\xFF");
    assert_snapshot!(
        ["check .", "check deep/wide.txt atlas.xml --deny warnings --message-format json"]
            .map(|call| folder.transcript(call))
            .concat()
    );
}

#[test]
fn slice() {
    let folder =
        Folder::new().image("art/run.png", (35, 18), gradient).file("clips/notes.txt", "keep me");
    let calls = [
        "slice art/run.png --columns 5",
        "slice art/run.png --cell 10x7 --margin 1 --spacing 2 --order column --first 4 --out clips/run.toml",
        "dump clips/run.toml",
        "slice art/run.png --columns 3 --rows 2 --margin 1",
        "slice art/run.png --columns 4",
        "slice art/run.png --cell 20",
        "slice art/run.png --cell 5 --out clips/notes.txt",
        "slice clips/notes.txt --cell 5",
    ];
    assert_snapshot!(calls.map(|call| folder.transcript(call)).concat());
}

#[test]
fn pack() {
    let folder = Folder::new()
        .image("in/a_1.png", (8, 4), gradient)
        .image("in/a_2.png", (3, 9), gradient)
        .file("bad/a.png", "?")
        .file("none/a.txt", "");
    let calls = [
        "pack in --out out/atlas.json --padding 0 --rotate --power-of-two",
        "dump out/atlas.json",
        "pack in --out out/atlas.xml --max-size 8",
        "pack bad --out out/atlas.xml",
        "pack none --out out/atlas.xml",
        "pack in --out atlas.png",
    ];
    assert_snapshot!(calls.map(|call| folder.transcript(call)).concat());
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
    for call in ["", "chek a", "check", "dump a b", "extract a", "slice a", "dump a --cell 0"] {
        assert_eq!(Folder::new().run(call).status, 2, "{call}");
    }
}
