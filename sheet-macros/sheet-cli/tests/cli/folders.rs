//! Folders, patterns and lists of images as the source of a sheet.

use serde_json::json;

use crate::inspect::{BLUE, CLEAR, RED, bytes_after, clips, decode_png, dump, each, sprite_pixels};
use crate::{Folder, gradient, xml};

fn icons() -> Folder {
    Folder::new()
        .image("icons/star.png", (3, 1), |x, _| if x == 1 { RED } else { CLEAR })
        .image("icons/moon.png", (1, 1), |_, _| BLUE)
        .image("icons/hero/run_10.png", (2, 2), gradient)
        .image("icons/hero/run_9.png", (2, 1), gradient)
        .file("icons/notes.txt", "draw more")
}

fn names(folder: &Folder, arguments: &str) -> serde_json::Value {
    each(&dump(folder, arguments), "name")
}

#[test]
fn a_folder_gives_what_its_packed_atlas_does() {
    let guide = |x, y| match (x, y) {
        (2, 0) | (0, 2) => [0, 0, 0, 255],
        (1..4, 1..4) => gradient(x, y),
        _ => CLEAR,
    };
    let sprites = ["name='a_1' x='0' y='0' w='1' h='1'", "name='a_2' x='1' y='0' w='1' h='1'"];
    let folder = icons()
        .image("icons/panel.9.png", (5, 5), guide)
        .file("icons/blink.gif", include_bytes!("../../../../tests/consumer/assets/tiny/blink.gif"))
        .file("icons/ui/items.xml", xml(&sprites))
        .image("icons/ui/page.png", (2, 1), gradient);
    folder.succeed("pack icons --out packed.json");
    let (direct, packed) = (dump(&folder, "icons"), dump(&folder, "packed.json"));
    for key in ["name", "ident", "nine_slice"] {
        assert_eq!(each(&direct, key), each(&packed, key), "{key}");
    }
    assert!(each(&direct, "name").as_array().unwrap().contains(&json!("panel")));
    assert_eq!(direct["clips"], packed["clips"]);
    assert_eq!(direct["clips"].as_array().unwrap().len(), 3);
    let pixels = sprite_pixels(&folder, "icons");
    std::fs::remove_dir_all(folder.path("extracted")).unwrap();
    assert_eq!(pixels, sprite_pixels(&folder, "packed.json"));
}

#[test]
fn a_pattern_chooses_among_the_files_and_names_them_from_its_folder() {
    let folder = icons();
    assert_eq!(names(&folder, "icons/*.png"), json!(["moon", "star"]));
    assert_eq!(names(&folder, "icons/**/*r*_?.png"), json!(["hero/run_9"]));
    assert_eq!(names(&folder, "icons/**"), names(&folder, "icons"));
    assert_eq!(names(&folder, "*/moon.png"), json!(["icons/moon"]));
    assert!(folder.succeed("expand icons/*.png --embed").contains("pub mod icons"));
    folder.succeed("pack icons/s*.png --out packed.xml");
    assert_eq!(names(&folder, "packed.xml"), json!(["star"]));
    folder.succeed("init icons/m*.png");
    assert_eq!(names(&folder, "icons.sheet.toml"), json!(["moon"]));
}

#[test]
fn a_list_keeps_its_order_and_makes_clips() {
    let recipe = "[sheet]\nsource = ['icons/star.png', 'icons/hero/*.png']\n\
        [clips]\nshine = { frames = ['star', 'run_9'] }";
    let folder = icons().file("some.sheet.toml", recipe);
    let list = "icons/star.png icons/hero/run_10.png icons/hero/run_9.png";
    assert_eq!(names(&folder, list), json!(["star", "run_10", "run_9"]));
    assert_eq!(clips(&dump(&folder, list)), "run [2,1]");
    assert_eq!(clips(&dump(&folder, &format!("{list} --infer-clips false"))), "");
    assert_eq!(clips(&dump(&folder, "some.sheet.toml")), "run [2,1], shine [0,2]");
}

#[test]
fn a_folder_is_a_group_that_options_for_files_leave_alone() {
    let folder = icons().image("strip.png", (4, 2), gradient);
    let dump = dump(&folder, "--group ui=icons/*.png --group strip=strip.png --cell 2");
    assert_eq!(
        each(&dump, "name"),
        json!(["ui/moon", "ui/star", "strip/frame_0", "strip/frame_1"])
    );
}

#[test]
fn embedding_packs_only_the_sprites_that_are_kept() {
    let code = icons().succeed("expand icons --embed --only star --only moon");
    let page = decode_png(&bytes_after(&code[..], "PAGES"));
    let mut colors = page.clone();
    colors.retain(|pixel| *pixel != CLEAR);
    colors.sort();
    assert_eq!((page.len(), colors), (3, vec![BLUE, RED]));
}

#[test]
fn a_new_image_is_the_only_change() {
    let folder = icons().image("old/star.png", (3, 1), |x, _| if x == 1 { RED } else { CLEAR });
    let run = folder.run("diff old icons/*.png");
    assert_eq!((&*run.stdout, &*run.stderr), ("added     sprite moon: 1 x 1\n", "1 change\n"));
}

#[test]
fn faults() {
    let folder = icons()
        .image("other/star.png", (1, 1), gradient)
        .file("bad/a.png", "text")
        .file("levels/cave.tmx", "<map/>");
    let calls = [
        "dump icons/*.bmp",
        "dump icon/*.png",
        "dump icons/a**.png",
        "dump icons --cell 2",
        "dump icons/star.png other/star.png",
        "dump icons/star.png icons/mon.png icons/notes.txt",
        "dump icons/star.png icons/moon.png --as map",
        "dump bad",
        "dump levels",
    ];
    assert_snapshot!(calls.map(|call| folder.transcript(call)).concat());
}
