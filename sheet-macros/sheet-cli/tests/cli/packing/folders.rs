//! The atlases in a folder that is packed, and what XML can't hold.

use serde_json::json;

use crate::inspect::{clips, dump, each, sprite_pixels};
use crate::{Folder, gradient, xml};

fn items() -> Folder {
    let sprites = ["name='run_1' x='0' y='0' w='1' h='1'", "name='run_2' x='1' y='0' w='1' h='1'"];
    Folder::new()
        .file("in/ui/items.xml", xml(&sprites))
        .image("in/ui/page.png", (2, 1), gradient)
        .image("in/coin.png", (1, 1), gradient)
}

#[test]
fn an_atlas_gives_its_sprites_in_place_of_its_page() {
    let folder =
        items().file("in/settings.json", "{\"volume\": 3}").file("in/notes.txt", "draw more");
    folder.succeed("pack in --out a.xml");
    let dump = dump(&folder, "a.xml");
    assert_eq!(each(&dump, "name"), json!(["coin", "ui/items/run_1", "ui/items/run_2"]));
    assert_eq!(clips(&dump), "ui/items/run [1,2]");
    assert_eq!(sprite_pixels(&folder, "a.xml")[2], [gradient(1, 0)]);
}

#[test]
fn an_atlas_of_several_files_or_in_two_formats_counts_once() {
    let folder =
        Folder::new().image("art/a.png", (4, 4), gradient).image("art/b.png", (3, 4), gradient);
    folder.succeed("pack art --out in/old.json --max-size 4");
    folder.succeed("pack art --out in/old.xml --max-size 4");
    folder.succeed("pack in --out in/new.json");
    folder.succeed("pack in --out in/new.json");
    assert_eq!(each(&dump(&folder, "in/new.json"), "name"), json!(["old/a", "old/b"]));
}

#[test]
fn a_damaged_atlas_is_reported() {
    let run = items()
        .file("in/ui/items.xml", xml(&["name='a' x='0' y='0' w='1'"]))
        .run("pack in --out a.json");
    assert_ne!(run.status, 0);
    assert!(run.stderr.contains("items.xml:2:"), "{}", run.stderr);
}

#[test]
fn a_control_character_is_not_written_as_xml() {
    let atlas = r#"{"frames": {"odd\u0001": {"frame": {"x": 0, "y": 0, "w": 1, "h": 1}}}}"#;
    let folder = Folder::new().file("a.json", atlas).image("a.png", (1, 1), gradient);
    let run = folder.run("pack a.json --out b.xml --allow xml_loss");
    assert!(run.stderr.contains("XML can't hold U+0001"), "{}", run.stderr);
    assert_eq!(folder.names(), ["a.json", "a.png"]);
    folder.succeed("pack a.json --out b.json");
    assert_eq!(each(&dump(&folder, "b.json"), "name"), json!(["odd\u{1}"]));
}
