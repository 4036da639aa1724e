//! `sheet pack` on sources that are files, and what comes back.

use std::io::Cursor;

use proptest::collection::vec;
use proptest::option;
use proptest::prelude::*;
use proptest::sample::{Index, select};
use serde_json::{Value, json};

use crate::{Folder, gradient, seeded, xml};

fn dump(folder: &Folder, arguments: &str) -> Value {
    serde_json::from_str(&folder.succeed(&format!("dump {arguments}"))).unwrap()
}

/// A dump, less all that says where the pixels are stored.
fn facts(folder: &Folder, arguments: &str) -> Value {
    let mut dump = dump(folder, arguments);
    for sprite in dump["sprites"].as_array_mut().unwrap() {
        for key in ["page", "rect", "rotation", "offset"] {
            sprite[key].take();
        }
    }
    json!([dump["sprites"], dump["clips"], dump["slices"], dump["groups"]])
}

/// The size and the pixels of each sprite.
fn pictures(folder: &Folder, arguments: &str) -> Vec<(u32, u32, Vec<u8>)> {
    folder.succeed(&format!("extract {arguments} --by-ident --out extracted"));
    let mut pictures = Vec::new();
    for sprite in dump(folder, arguments)["sprites"].as_array().unwrap() {
        let file = folder.read(&format!("extracted/{}.png", sprite["ident"].as_str().unwrap()));
        let mut reader = png::Decoder::new(Cursor::new(file)).read_info().unwrap();
        let mut pixels = vec![0; reader.output_buffer_size().unwrap()];
        let info = reader.next_frame(&mut pixels).unwrap();
        pictures.push((info.width, info.height, pixels));
    }
    std::fs::remove_dir_all(folder.path("extracted")).unwrap();
    pictures
}

#[track_caller]
fn assert_comes_back(folder: &Folder, source: &str, flags: &str) {
    folder.succeed(&format!("pack {source} --out out/a.json {flags}"));
    assert_eq!(facts(folder, "out/a.json"), facts(folder, source));
    assert_eq!(pictures(folder, "out/a.json"), pictures(folder, source));
}

fn names(dump: &Value, list: &str) -> Vec<String> {
    let items = dump[list].as_array().unwrap();
    items.iter().map(|item| item["name"].as_str().unwrap().to_owned()).collect()
}

/// A page whose right half is clear.
fn page() -> Folder {
    Folder::new().image("page.png", (16, 16), |x, y| if x < 8 { gradient(x, y) } else { [0; 4] })
}

const NAMES: [&str; 11] =
    ["a", "A", "a#2", "a.png", "a.png.png", ".png", "run_1", "run_2", "7", "é/\"\\", "EOL"];

prop_compose! {
    fn sub_texture()(
        name in select(&NAMES[..]),
        (x, y, w, h) in (0..10, 0..10, 0..7, 0..7),
        [is_turned, flip_x, flip_y, is_trimmed] in any::<[bool; 4]>(),
        pivot in option::of((-9.0..9.0, -9.0..9.0)),
    ) -> String {
        let mut line = format!(
            "name='{name}' x='{x}' y='{y}' width='{w}' height='{h}' rotated='{is_turned}' \
             flipX='{flip_x}' flipY='{flip_y}'"
        );
        if is_trimmed {
            line += " frameX='-1' frameY='-2' frameWidth='9' frameHeight='8'";
        }
        if let Some((x, y)) = pivot {
            line += &format!(" pivotX='{x}' pivotY='{y}'");
        }
        line
    }
}

/// The positions of a clip's frames, and its other keys.
fn clip() -> impl Strategy<Value = (Vec<Index>, String)> {
    let timing = select(&["", "fps = 7", "ms = 40"][..]);
    let direction = select(&["forward", "reverse", "pingpong", "pingpong_reverse"][..]);
    let keys = (timing, direction, 1..4).prop_map(|(timing, direction, repeat)| {
        format!("{timing}\ndirection = '{direction}'\nrepeat = {repeat}")
    });
    (vec(any::<Index>(), 1..5), keys)
}

proptest! {
    #![proptest_config(seeded(48))]

    #[test]
    fn json_loses_nothing(
        sprites in vec(sub_texture(), 1..9),
        clips in vec(clip(), 0..3),
        infers_clips: bool,
        flags in select(&["", "--max-size 9", "--max-size 12 --rotate --extrude 1"][..]),
    ) {
        let lines: Vec<_> = sprites.iter().map(String::as_str).collect();
        let folder = page().file("a.xml", xml(&lines));
        let count = names(&dump(&folder, "a.xml --allow all"), "sprites").len();
        let mut recipe = format!("[sheet]\nsource = 'a.xml'\nallow = ['all']\ninfer_clips = {infers_clips}\n");
        for (number, (frames, keys)) in clips.iter().enumerate() {
            let frames: Vec<_> = frames.iter().map(|frame| frame.index(count)).collect();
            recipe += &format!("[clips.clip{number}]\nframes = {frames:?}\n{keys}\n");
        }
        assert_comes_back(&folder.file("a.sheet.toml", recipe), "a.sheet.toml", flags);
    }
}

const TILESET: &str = "<tileset name='t' tilewidth='8' tileheight='8' tilecount='4' columns='2'>
    <image source='page.png' width='16' height='16'/>
    <tile id='0'><animation><frame tileid='2' duration='70'/><frame tileid='0' duration='0'/></animation></tile>
    </tileset>";

/// A recipe that has one of everything that XML can't hold.
pub fn rich() -> Folder {
    let frame = |x| json!({"frame": {"x": x, "y": 0, "w": 6, "h": 6}, "duration": 50 + x});
    let key = json!({"frame": 1, "bounds": {"x": -1, "y": 1, "w": 4, "h": 4}, "pivot": {"x": 1, "y": 2},
        "center": {"x": 1, "y": 1, "w": 2, "h": 1}});
    let hero = json!({"frames": {"run_0": frame(0), "run_1": frame(4)}, "meta": {
        "image": "page.png",
        "frameTags": [{"name": "run", "from": 0, "to": 1, "direction": "pingpong"}],
        "slices": [{"name": "hit", "keys": [key]}],
    }});
    let recipe = "[sheet]\nrename = { 'hero/run_0' = 'Start' }\n[sources]\nhero = 'hero.json'\nfloor = 't.tsx'\n";
    page().file("hero.json", hero.to_string()).file("t.tsx", TILESET).file("all.sheet.toml", recipe)
}

#[test]
fn slices_borders_tiles_groups_and_variants_come_back_twice() {
    let folder = rich();
    assert_comes_back(&folder, "all.sheet.toml", "--max-size 9");
    folder.succeed("pack out/a.json --out again.json");
    assert_eq!(facts(&folder, "again.json"), facts(&folder, "all.sheet.toml"));
    assert_eq!(dump(&folder, "again.json")["sprites"][0]["ident"], "Start");
    assert_eq!(dump(&folder, "again.json --rename hero/run_0=Own")["sprites"][0]["ident"], "Own");
}

#[test]
fn several_sources_are_what_groups_of_them_would_be() {
    let folder = rich();
    folder.succeed("pack hero.json t.tsx --group more=all.sheet.toml --out a.json");
    let groups = "--group hero=hero.json --group t=t.tsx --group more=all.sheet.toml";
    assert_eq!(facts(&folder, "a.json"), facts(&folder, groups));
    assert_eq!(pictures(&folder, "a.json"), pictures(&folder, groups));
}

#[test]
fn loose_images_keep_their_stems_and_make_clips() {
    let mut folder = Folder::new();
    for name in ["run_1.png", "run_2.png", "ui.v2/ok_1.png", "ui.v2/ok_2.png"] {
        folder = folder.image(name, (2, 2), gradient);
    }
    folder.succeed("pack run_1.png run_2.png ui.v2 --out a.json");
    let packed = dump(&folder, "a.json");
    assert_eq!(names(&packed, "sprites"), ["run_1", "run_2", "ui.v2/ok_1", "ui.v2/ok_2"]);
    assert_eq!(names(&packed, "clips"), ["ui.v2/ok", "run"]);
    assert_eq!(names(&packed, "groups"), ["run_1", "run_2", "ui.v2"]);
}

#[test]
fn a_grid_is_cut_with_cell() {
    assert_comes_back(&page(), "page.png --cell 4x8", "");
}

#[test]
fn a_recipe_gives_its_pace_and_its_key_but_not_its_colours() {
    let recipe = "[sheet]\nsource = 'page.png'\ncell = 8\nfps = 25\ncolor_key = '#000000'\n\
                  invert = true\npixels = 'gray4'";
    let folder = page().file("a.sheet.toml", recipe);
    folder.succeed("pack a.sheet.toml --out a.json");
    assert_eq!(dump(&folder, "a.json")["clips"][0]["fps"], 25);
    assert_eq!(
        pictures(&folder, "a.json"),
        pictures(&folder, "page.png --cell 8 --color-key #000000")
    );
}

#[test]
fn xml_holds_pivots_flips_and_names_with_extensions() {
    let sprite = "name='a.png.png' x='4' y='0' w='8' h='8' pivotX='0.3' pivotY='-2' flipX='true'";
    let folder = page().file("a.xml", xml(&[sprite]));
    assert!(!folder.run("pack a.xml --out b.xml").stderr.contains("warning"));
    assert_eq!(facts(&folder, "b.xml"), facts(&folder, "a.xml"));
    assert_eq!(pictures(&folder, "b.xml"), pictures(&folder, "a.xml"));
}

#[test]
fn pixijs_finds_anchors_borders_and_animations() {
    let folder = rich();
    folder.succeed("pack hero.json --out a.json");
    let atlas: Value = serde_json::from_slice(&folder.read("a.json")).unwrap();
    let frame = &atlas["frames"]["run_1"];
    assert_eq!(frame["anchor"], json!({"x": 0, "y": 0.5}));
    assert_eq!(frame["borders"], json!({"left": 0, "top": 2, "right": 4, "bottom": 3}));
    assert_eq!(atlas["animations"], json!({"run": ["run_0", "run_1"]}));
}

#[test]
fn the_key_means_nothing_in_a_file_of_another_app() {
    let folder = rich();
    folder.succeed("pack hero.json --out a.json");
    let text = String::from_utf8(folder.read("a.json")).unwrap().replace("sheet pack", "other");
    assert_eq!(dump(&folder.file("a.json", text), "a.json")["slices"], json!([]));
}
