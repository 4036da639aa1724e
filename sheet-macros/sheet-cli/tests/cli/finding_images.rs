//! Which image an atlas gets.

use serde_json::{Value, json};

use crate::inspect::dump;
use crate::{Folder, gradient, xml};

/// The image that an atlas gets, and the lints that warn.
#[track_caller]
fn image(folder: &Folder, arguments: &str) -> Value {
    let dump = dump(folder, arguments);
    json!([dump["pages"][0]["image"], dump["warnings"]])
}

/// An atlas that names `page.png`, beside that and `own.png`.
fn with_two_images(name: &str, text: &str, named: u32, own: u32) -> Folder {
    let folder = Folder::new().file(name, text).image("page.png", (named, named), gradient);
    folder.image("own.png", (own, own), |_, _| [255; 4])
}

#[test]
fn the_image_with_the_atlass_stem_stands_in_for_one_that_is_too_small() {
    let starling = xml(&["name='a' x='0' y='0' width='8' height='8'"]);
    let json = r#"{"frames": {"a": {"frame": {"x": 0, "y": 0, "w": 8, "h": 8}}},
                   "meta": {"image": "page.png"}}"#;
    for (name, text) in [
        ("own.xml", starling.as_str()),
        ("own.json", json),
        ("own.atlas", "page.png\nsize: 8,8\na\nbounds: 0,0,8,8\n"),
    ] {
        assert_eq!(image(&with_two_images(name, text, 4, 8), name), json!(["own.png", []]));
        assert_eq!(image(&with_two_images(name, text, 8, 4), name), json!(["page.png", []]));
    }
    assert_eq!(
        image(&with_two_images("own.json", json, 8, 8), "own.json"),
        json!(["page.png", []])
    );
    let run = with_two_images("own.json", json, 4, 6).run("check own.json");
    assert!(run.stderr.contains("reaches outside page.png"), "{}", run.stderr);
}

#[test]
fn the_declared_size_chooses_between_two_images_that_hold_the_rects() {
    let text = "page.png\nsize: 8,8\na\nbounds: 0,0,2,2\n";
    let chosen = |named, own| image(&with_two_images("own.atlas", text, named, own), "own.atlas");
    assert_eq!(chosen(16, 8), json!(["own.png", []]));
    let run = with_two_images("own.atlas", text, 16, 4).run("check own.atlas");
    assert!(run.stderr.contains("page.png has been scaled"), "{}", run.stderr);
}

#[test]
fn where_both_images_would_do_the_named_one_is_used_only_if_that_is_allowed() {
    let text = xml(&["name='a' x='0' y='0' width='8' height='8'"]);
    let folder = with_two_images("own.xml", &text, 8, 8);
    assert_eq!(folder.run("check own.xml").status, 1);
    assert_eq!(image(&folder, "own.xml --allow ambiguous_image"), json!(["page.png", []]));
    assert_eq!(image(&folder, "own.xml --image own.png"), json!(["own.png", []]));
}

#[test]
fn a_frame_tables_image_counts_from_a_folder_above() {
    let table = |path: &str| {
        format!("[FrameTable]\nx=0\ny=0\nw=1\nh=1\ncolumns=1\ncount=1\nm_OriginAsset='{path}'")
    };
    let folder = Folder::new()
        .image("game/textures/hero.png", (1, 1), gradient)
        .image("outside/hero.png", (1, 1), gradient)
        .file("game/.git", "");
    let absolute = folder.path("game/textures/hero.png").display().to_string();
    let folder = folder
        .file("game/clips/hero/run.toml", table("textures/hero.png"))
        .file("game/clips/rooted.toml", table("/textures/hero.png"))
        .file("game/clips/absolute.toml", table(&absolute))
        .file("game/clips/outside.toml", table("outside/hero.png"));
    assert_eq!(image(&folder, "game/clips/hero/run.toml"), json!(["../../textures/hero.png", []]));
    for name in ["rooted", "absolute", "outside"] {
        let found = image(&folder, &format!("game/clips/{name}.toml"));
        assert_eq!(found, json!([null, ["missing_image"]]), "{name}");
    }
}

#[test]
fn a_names_list_finds_the_image_without_the_suffix() {
    let folder = Folder::new().file("x_names.txt", "axe").image("x.png", (4, 4), gradient);
    assert_eq!(image(&folder, "x_names.txt --cell 4"), json!(["x.png", []]));
    let folder = folder.image("x_spritesheet.png", (4, 4), gradient);
    assert_eq!(image(&folder, "x_names.txt --cell 4"), json!(["x_spritesheet.png", []]));
}

#[test]
fn a_page_is_found_by_the_first_rule_that_fits() {
    let elsewhere = Folder::new().image("secret.png", (1, 1), gradient);
    let absolute = elsewhere.path("secret.png");
    for (named, found) in [
        ("art\\deep.png", "art/deep.png"),
        ("C:\\Users\\me\\beside.png", "beside.png"),
        ("art/deep.png?v=3", "art/deep.png"),
        ("sheet.png", "atlas.png"),
        (absolute.to_str().unwrap(), "atlas.png"),
    ] {
        let atlas = xml(&["name='a' x='0' y='0' w='1' h='1'"]).replace("page.png", named);
        let mut folder = Folder::new().file("atlas.xml", atlas);
        for name in ["art/deep.png", "Beside.PNG", "atlas.png"] {
            folder = folder.image(name, (1, 1), gradient);
        }
        // Where the file system ignores case, the name keeps the case that the atlas gave it.
        let dump = dump(&folder, "atlas.xml");
        assert_eq!(dump["pages"][0]["image"].as_str().unwrap().to_lowercase(), found, "{named}");
    }
}
