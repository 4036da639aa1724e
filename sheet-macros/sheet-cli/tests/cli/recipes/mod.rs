//! Recipes, through the command.

mod folders;
mod init;
mod messages;
mod sources;

use serde_json::{Value, json};

use crate::{Folder, xml};

/// `art/hero.png` has cells of 2 x 3, in 4 columns. Its rows have 2, 4 and no cells filled, and
/// then only the second. `art/ui.xml` has named sprites.
fn art() -> Folder {
    let hero = |x: u32, y: u32| {
        let is_filled =
            [[1, 1, 0, 0], [1; 4], [0; 4], [0, 1, 0, 0]][y as usize / 3][x as usize / 2];
        [x as u8, y as u8, 9, 255 * is_filled]
    };
    let names = ["bat", "bat_fly", "button_a", "button_b", "run_10", "run_9"];
    let sprites = names.map(|name| format!("name='{name}' x='0' y='0' w='8' h='8'"));
    Folder::new()
        .image("art/hero.png", (8, 12), hero)
        .image("art/page.png", (8, 8), crate::gradient)
        .file("art/ui.xml", xml(&sprites.each_ref().map(String::as_str)))
}

const HERO: &str = "[sheet]\nsource = 'hero.png'\ncell = [2, 3]\n";
const UI: &str = "[sheet]\nsource = 'ui.xml'\n";

fn dump(folder: &Folder, arguments: &str) -> Value {
    serde_json::from_str(&folder.succeed(&format!("dump {arguments}"))).unwrap()
}

fn dump_of(recipe: &str) -> Value {
    dump(&art().file("art/a.sheet.toml", recipe), "art/a.sheet.toml")
}

/// One key of each item of a list.
fn column(list: &Value, key: &str) -> Value {
    list.as_array().unwrap().iter().map(|item| item[key].clone()).collect()
}

#[test]
fn a_row_ends_at_its_last_cell_that_is_not_blank() {
    let clips = "[clips]\nidle = { row = 0 }\ngap = { row = 3 }\nlate = { row = 1, first = 1 }\n\
        blank = { row = 0, count = 3 }\nhit = { first = 3, count = 2 }\nrest = { first = 14 }";
    let clips = &dump_of(&format!("{HERO}{clips}"))["clips"];
    assert_eq!(
        column(clips, "name"),
        json!(["hero", "idle", "gap", "late", "blank", "hit", "rest"])
    );
    let frames = column(clips, "frames");
    let expected = json!([[0, 1], [12, 13], [5, 6, 7], [0, 1, 2], [3, 4], [14, 15]]);
    assert_eq!(frames.as_array().unwrap()[1..], *expected.as_array().unwrap());
}

#[test]
fn a_keyed_cell_is_blank() {
    let recipe =
        "[sheet]\nsource = 'a.png'\ncell = 1\ncolor_key = '#ff00ff'\n[clips]\na = { row = 0 }";
    let folder = Folder::new()
        .image("a.png", (3, 1), |x, _| [255, u8::from(x == 0), 255, 255])
        .file("a.sheet.toml", recipe);
    assert_eq!(column(&dump(&folder, "a.sheet.toml")["clips"], "frames"), json!([[0]]));
}

#[test]
fn a_clip_has_its_own_timing() {
    let clips = "infer_clips = false\n[clips]\nrun = { row = 1, fps = 12 }\n\
        hit = { row = 0, ms = [50, 200], repeat = 1 }\nslow = { row = 0, ms = 300, direction = 'reverse' }";
    let clips = &dump_of(&format!("{HERO}{clips}"))["clips"];
    assert_eq!(column(clips, "durations_ms"), json!([[83, 83, 83, 83], [50, 200], [300, 300]]));
    assert_eq!(column(clips, "fps"), json!([12, null, null]));
    assert_eq!(column(clips, "repeat"), json!([0, 1, 0]));
    assert_eq!(column(clips, "direction"), json!(["forward", "forward", "reverse"]));
}

#[test]
fn frames_are_names_patterns_or_positions_and_a_clip_replaces_its_namesake() {
    let clips = "[clips]\nflap = { frames = ['bat_fly', 0, 'run_*'] }\nrun = { ms = 40 }";
    let clips = &dump_of(&format!("{UI}{clips}"))["clips"];
    assert_eq!(column(clips, "name"), json!(["flap", "run"]));
    assert_eq!(column(clips, "frames"), json!([[1, 0, 5, 4], [5, 4]]));
    assert_eq!(clips[1]["durations_ms"], json!([40, 40]));
}

#[test]
fn of_two_rules_for_a_sprite_the_later_wins_key_by_key() {
    let rules = "[sprites.'button_*']\npivot = 'bottom_center'\nnine_slice = 9\n\
        [sprites.'b?t*']\nnine_slice = [1, 2, 3, 4]\n[sprites.button_a]\npivot = [1.5, -2]";
    let sprites = &dump_of(&format!("{UI}{rules}"))["sprites"];
    assert_eq!(column(sprites, "pivot"), json!([null, null, [1.5, -2], [4, 8], null, null]));
    assert_eq!(sprites[2]["nine_slice"], json!([1, 2, 3, 4]));
    assert_eq!(sprites[4]["nine_slice"], Value::Null);
}

#[test]
fn a_pivot_follows_a_slice() {
    let frame = r#"{"frame": {"x": 0, "y": 0, "w": 8, "h": 8}, "duration": 50}"#;
    let export = format!(
        r#"{{"frames": {{"a 0": {frame}, "a 1": {frame}}},
        "meta": {{"app": "https://www.aseprite.org/", "image": "page.png", "slices": [{{"name": "feet", "keys": [
          {{"frame": 0, "bounds": {{"x": 2, "y": 6, "w": 3, "h": 2}}}},
          {{"frame": 1, "bounds": {{"x": 1, "y": 5, "w": 3, "h": 2}}, "pivot": {{"x": 1, "y": 2}}}}
        ]}}]}}}}"#
    );
    let recipe = "[sheet]\n[sources]\na = 'a.json'\n[sprites.'*']\npivot = { slice = 'feet' }";
    let folder = art().file("art/a.json", export).file("art/a.sheet.toml", recipe);
    let sprites = &dump(&folder, "art/a.sheet.toml")["sprites"];
    assert_eq!(column(sprites, "pivot"), json!([[3.5, 7], [2, 7]]));
}

#[test]
fn a_calls_options_replace_the_recipes_but_renames_and_levels_add_up() {
    let recipe = "only = ['bat']\nrename = { bat = 'Old', bat_fly = 'Up' }";
    let folder = art().file("art/a.sheet.toml", format!("{UI}{recipe}"));
    let sprites = &dump(&folder, "art/a.sheet.toml --only bat* --rename bat=New")["sprites"];
    assert_eq!(column(sprites, "ident"), json!(["New", "Up"]));

    let folder = folder.file("art/b.sheet.toml", format!("{HERO}deny = ['empty_sprite']"));
    assert_eq!(folder.run("check art/b.sheet.toml --warn overlap").status, 1);
    folder.succeed("check art/b.sheet.toml --allow empty_sprite");
}

#[test]
fn every_command_sees_a_recipes_options_and_name() {
    let folder =
        art().file("art/hero.sheet.toml", format!("{HERO}pixels = 'gray8'\ninvert = true"));
    assert!(folder.succeed("expand art/hero.sheet.toml --encoding raw").contains("pub mod hero {"));
    assert!(folder.succeed("size art/hero.sheet.toml").contains("bytes as gray8"));
    folder.succeed("preview art/hero.sheet.toml");
    assert!(folder.names().contains(&"hero.preview.html".into()));

    folder.succeed("extract art/hero.sheet.toml --out by_recipe");
    folder.succeed("extract art/hero.png --cell 2x3 --pixels gray8 --invert --out by_flags");
    assert_eq!(folder.read("by_recipe/frame_1.png"), folder.read("by_flags/frame_1.png"));
}

#[test]
fn a_map_and_a_font_have_recipes() {
    let folder = art()
        .file("art/a.map.toml", "[map]\nsource = 'page.png'\ncell = 4")
        .file("art/b.toml", "[font]\nsource = 'hero.png'\ncell = [2, 3]\nchars = 'AB'");
    assert_eq!(dump(&folder, "art/a.map.toml")["map"]["area"], json!([0, 0, 2, 2]));
    assert_eq!(column(&dump(&folder, "art/b.toml")["glyphs"], "char"), json!([" ", "A", "B"]));
    folder.succeed("render art/b.toml --text AB --out b.png");
}

#[test]
fn a_frame_table_stays_one_whatever_its_name() {
    let table = "[sheet]\n[FrameTable]\nx = 0\ny = 0\nw = 4\nh = 4\ncolumns = 2\ncount = 2";
    let folder = Folder::new().file("a.sheet.toml", table);
    assert!(folder.succeed("expand a.sheet.toml").contains("pub mod a_sheet {"));
}

#[test]
fn a_calls_aliases_and_derives_add_to_the_recipes() {
    let recipe = "serde = true\nderive = ['engine::Component']\nalias = { crow = 'Bat' }";
    let folder = art().file("art/a.sheet.toml", format!("{UI}{recipe}"));
    let code = folder.succeed("expand art/a.sheet.toml --derive net::Wire --alias raven=Bat");
    for expected in ["engine::Component", "net::Wire", "crow", "raven"] {
        assert!(code.contains(expected), "{expected}");
    }
}
