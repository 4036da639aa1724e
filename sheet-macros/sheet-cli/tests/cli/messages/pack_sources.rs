//! What `sheet pack` says of sources that are files, and what is said of a damaged `sheet_pack`.

use crate::commands::loose_images;
use crate::repacking::rich;
use crate::{Folder, xml};

fn transcripts(folder: &Folder, calls: &[&str]) -> String {
    calls.iter().map(|call| folder.transcript(call)).collect()
}

#[test]
fn what_xml_loses() {
    let odd = xml(&[
        "name='a_1' x='0' y='0' w='2' h='2'",
        "name='a_2' x='0' y='0' w='8' h='8'",
        "name='a_2' x='0' y='0' w='0' h='8'",
    ]);
    let recipe = "[sheet]\nsource = 'odd.xml'\nallow = ['all']\ninfer_clips = false\n\
                  [sprites.a_1]\npivot = [1, 1]";
    let folder = rich().file("odd.xml", odd).file("odd.sheet.toml", recipe);
    assert_snapshot!(transcripts(
        &folder,
        &["pack all.sheet.toml --out a.xml", "pack odd.sheet.toml --out b.xml --max-size 8"]
    ));
}

#[test]
fn aseprite_files_in_a_folder() {
    let art = include_bytes!("../aseprite/floor.aseprite");
    let folder = loose_images().file("in/floor.aseprite", art).file("only/floor.ase", art);
    assert_snapshot!(transcripts(
        &folder,
        &[
            "pack in --out a.json",
            "pack in in/floor.aseprite --out a.json",
            "pack only --out b.json"
        ]
    ));
}

#[test]
fn wrong_sources() {
    let folder = rich()
        .file("hero.sheet.toml", "[sheet]\nsource = 'hero.json'")
        .file("wide.xml", xml(&["name='a' x='9' y='0' w='8' h='8'"]))
        .file("in/a.txt", "");
    assert_snapshot!(transcripts(
        &folder,
        &[
            "pack hero.json hero.sheet.toml --out a.json",
            "pack hero.json t.tsx --image page.png --out a.json",
            "pack in --cell 8 --out a.json",
            "pack hero.json --out hero.json --force",
            "pack hero.json --out page.json --force",
            "pack wide.xml --out a.json",
            "pack wide.xml --out a.json --allow out_of_bounds",
        ]
    ));
}

#[test]
fn damaged_facts() {
    let mut folder = rich();
    folder.succeed("pack all.sheet.toml --out a.json");
    let packed = String::from_utf8(folder.read("a.json")).unwrap();
    let mut text = String::new();
    for (old, new) in [
        (r#""version": 1"#, r#""version": 2"#),
        (r#"{"frame": "hero/run_0""#, r#"{"frame": "gone""#),
        (r#"{"frame": "hero/run_0""#, r#"{"frame": "hero/run_1""#),
        (r#""sprites": [0, 1]"#, r#""sprites": [0, 6]"#),
        ("[50, 54]", "[50]"),
        (r#""first": 1"#, r#""first": 6"#),
        (r#""count": 4"#, r#""count": 3"#),
        (r#""Start""#, r#""a b""#),
    ] {
        folder = folder.file("a.json", packed.replace(old, new));
        text += &folder.transcript("dump a.json");
    }
    assert_snapshot!(text);
}
