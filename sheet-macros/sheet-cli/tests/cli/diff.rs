//! `sheet diff`.

use std::process::Command;

use serde_json::{Value, json};

use crate::{Folder, gradient, xml};

fn changes(folder: &Folder, arguments: &str) -> Vec<Value> {
    let printed = folder.succeed(&format!("diff {arguments} --message-format json"));
    printed.lines().map(|line| serde_json::from_str(line).unwrap()).collect()
}

/// Each sprite is a cell of 2 x 2 on the top row of a page.
fn atlas(sprites: &[(&str, u32, &str)]) -> String {
    let lines: Vec<String> = sprites
        .iter()
        .map(|(name, column, rest)| format!("name='{name}' x='{}' y='0' w='2' {rest}", column * 2))
        .collect();
    xml(&lines.iter().map(String::as_str).collect::<Vec<_>>())
}

#[test]
fn packing_again_names_what_was_repainted_and_added_and_no_other() {
    let mut folder = Folder::new();
    for number in 0..40 {
        let size = (3 + number % 7, 2 + number % 5);
        folder =
            folder.image(&format!("art/laser_{number}.png"), size, |x, y| gradient(x + number, y));
    }
    for atlas in ["xml", "json"] {
        folder.succeed(&format!("pack art --rotate --out old_{atlas}.{atlas}"));
    }
    let folder = folder.image("art/laser_0.png", (3, 2), |x, y| gradient(x.max(1), y)).image(
        "art/laser_40.png",
        (19, 9),
        gradient,
    );
    for atlas in ["xml", "json"] {
        folder.succeed(&format!("pack art --padding 3 --out new_{atlas}.{atlas}"));
        let printed = folder.succeed(&format!("diff old_{atlas}.{atlas} new_{atlas}.{atlas}"));
        assert_eq!(
            printed,
            "repainted sprite laser_0: 2 pixels\nadded     sprite laser_40: 19 x 9; it joins clip laser\n"
        );
    }
    assert_eq!(folder.run("diff old_xml.xml new_xml.xml --exit-code").status, 1);
    assert_eq!(folder.succeed("diff new_xml.xml new_json.json --exit-code"), "");
}

#[test]
fn each_kind_of_change_to_a_sprite_has_its_line() {
    let old = [
        ("gone", 0, "h='2'"),
        ("rock", 1, "h='2'"),
        ("tall", 2, "h='2'"),
        ("hand", 3, "h='2' pivotX='1' pivotY='1'"),
        ("run_1", 4, "h='2'"),
        ("run_2", 5, "h='2'"),
        ("a_b", 6, "h='2'"),
    ];
    let new = [
        ("a-b", 9, "h='2'"),
        ("stone", 1, "h='2'"),
        ("tall", 2, "h='4'"),
        ("hand", 3, "h='2' pivotX='0.5' pivotY='1'"),
        ("run_1", 4, "h='2'"),
        ("run_2", 7, "h='2'"),
        ("run_3", 8, "h='2'"),
        ("a_b", 6, "h='2'"),
    ];
    let folder = Folder::new()
        .image("page.png", (20, 4), gradient)
        .file("old.xml", atlas(&old))
        .file("new.xml", atlas(&new));
    let json = "diff old.xml new.xml --pixels rgba8888 --message-format json";
    assert_snapshot!(
        folder.transcript("diff old.xml new.xml --pixels rgba8888") + &folder.transcript(json)
    );
}

#[test]
fn clips_borders_and_names_that_a_recipe_keeps() {
    let head = "[sheet]\nsource = 'page.png'\ncell = 2\ninfer_clips = false\n";
    let old = "[clips]\nidle = { first = 0, count = 2 }\nhit = { first = 2, count = 2, ms = [50, 90] }\n\
        walk = { first = 1, count = 3 }\njump = { frames = [3, 0] }\nfall = { frames = [2] }";
    let new = "alias = { walk = 'Run' }\n\
        [clips]\nidle = { first = 0, count = 2, fps = 12, direction = 'pingpong' }\n\
        hit = { first = 2, count = 2, ms = [50, 200], repeat = 1 }\nrun = { first = 0, count = 3 }\n\
        leap = { frames = [3, 0] }\nfall = { frames = [1] }\n[sprites.frame_0]\nnine_slice = 1";
    let folder = Folder::new()
        .image("page.png", (8, 2), gradient)
        .file("old.sheet.toml", format!("{head}{old}"))
        .file("new.sheet.toml", format!("{head}{new}"));
    assert_snapshot!(folder.transcript("diff old.sheet.toml new.sheet.toml"));
}

#[test]
fn a_frame_that_is_inserted_shows_in_those_after_it() {
    let folder =
        Folder::new()
            .image("old/a.png", (2, 1), gradient)
            .image("new/a.png", (3, 1), |x, y| gradient([9, 0, 1][x as usize], y));
    let changes = changes(&folder, "old/a.png new/a.png --cell 1");
    assert_eq!(changes[1]["details"], json!(["it now looks as frame_0 did"]));
}

#[test]
fn hidden_colours_are_no_change_and_a_screen_may_hide_more() {
    let folder = Folder::new()
        .image("old/a.png", (2, 1), |x, _| [[255, 0, 0, 0], [80, 80, 80, 255]][x as usize])
        .image("same/a.png", (2, 1), |x, _| [[0, 255, 0, 0], [80, 80, 80, 255]][x as usize])
        .image("near/a.png", (2, 1), |x, _| [[255, 0, 0, 0], [81, 80, 80, 255]][x as usize]);
    assert_eq!(changes(&folder, "old/a.png same/a.png").len(), 0);
    assert_eq!(changes(&folder, "old/a.png near/a.png")[0]["changes"], json!(["repainted"]));
    assert_eq!(changes(&folder, "old/a.png near/a.png --pixels rgb565")[0]["item"], "total");
}

#[test]
fn slices_maps_and_fonts() {
    let export = |slices: &str| {
        format!(
            r#"{{"frames": {{"a": {{"frame": {{"x": 0, "y": 0, "w": 4, "h": 4}}, "duration": 50}}}},
            "meta": {{"app": "https://www.aseprite.org/", "image": "page.png", "slices": [{slices}]}}}}"#
        )
    };
    let slice = |name: &str, x: u32| {
        format!(
            r#"{{"name": "{name}", "keys": [{{"frame": 0, "bounds": {{"x": {x}, "y": 0, "w": 1, "h": 2}}}}]}}"#
        )
    };
    let map = |cells: &str, objects: &str, is_solid: bool| {
        format!(
            "<map orientation='orthogonal' width='3' height='1' tilewidth='2' tileheight='2'>
            <tileset firstgid='1' tilewidth='2' tileheight='2'><image source='page.png'/>
            <tile id='1'><properties><property name='solid' type='bool' value='{is_solid}'/></properties></tile></tileset>
            <layer name='ground' width='3' height='1'><data encoding='csv'>{cells}</data></layer>
            <objectgroup name='things'>{objects}</objectgroup></map>"
        )
    };
    let font = |advance: u32| {
        format!(
            "common lineHeight=4 base=3\npage id=0 file=page.png\n\
            char id=65 x=0 y=0 width=2 height=2 xoffset=0 yoffset=0 xadvance={advance}\n"
        )
    };
    let folder = Folder::new()
        .image("page.png", (4, 4), gradient)
        .file("old.json", export(&[slice("hand", 0), slice("feet", 1)].join(",")))
        .file("new.json", export(&slice("hand", 2)))
        .file(
            "old.tmx",
            map(
                "2,2,0",
                "<object id='1' name='door' x='0' y='0'/><object id='2' name='key' x='0' y='0'/>",
                true,
            ),
        )
        .file("new.tmx", map("1,2,0", "<object id='1' name='door' x='2' y='0'/>", false))
        .file("old.fnt", font(3))
        .file("new.fnt", font(4));
    let calls = ["json", "tmx", "fnt"]
        .map(|kind| folder.transcript(&format!("diff old.{kind} new.{kind}")));
    assert_snapshot!(calls.concat());
}

#[test]
fn a_missing_image_is_noted_and_a_damaged_atlas_refused() {
    let folder = Folder::new()
        .file("old.xml", atlas(&[("a", 0, "h='2'")]))
        .file("new.xml", atlas(&[("b", 0, "h='2'")]))
        .file("cut.xml", "<TextureAtlas><SubTexture");
    assert_snapshot!(
        folder.transcript("diff old.xml new.xml") + &folder.transcript("diff cut.xml new.xml")
    );
}

#[test]
fn the_page_keeps_names_as_text_and_replaces_no_atlas() {
    let folder = Folder::new()
        .image("page.png", (4, 2), gradient)
        .file("old.xml", atlas(&[("a", 0, "h='2'")]))
        .file("new.xml", atlas(&[("a", 1, "h='2'"), ("&lt;script>&quot;", 0, "h='1'")]));
    folder.succeed("diff old.xml new.xml --out changes.html");
    let page = String::from_utf8(folder.read("changes.html")).unwrap();
    assert!(page.contains("&lt;script&gt;&quot;") && !page.contains("<script"), "{page}");
    // Before, after and what changed; and the sprite that is new.
    assert_eq!(page.matches("<figure>").count(), 3 + 1);
    assert_eq!(folder.run("diff old.xml old.xml --out new.xml").status, 2);
}

fn git(folder: &Folder, arguments: &str) -> Vec<u8> {
    let identity =
        ["-c", "user.name=test", "-c", "user.email=test@example.com", "-c", "commit.gpgsign=false"];
    let mut command = Command::new("git");
    let run = command.args(identity).args(arguments.split(' ')).current_dir(folder.path(""));
    let run = run.output().unwrap();
    assert!(run.status.success(), "{}", String::from_utf8_lossy(&run.stderr));
    run.stdout
}

#[test]
fn a_revision_has_its_own_images_wherever_they_lay() {
    let sprites = atlas(&[("a", 0, "h='2'"), ("b", 1, "h='2'")]);
    let folder = Folder::new()
        .image("images/old.png", (4, 2), gradient)
        .file("art/a.xml", sprites.replace("page.png", "../images/old.png"));
    for arguments in ["init --quiet", "add .", "commit --quiet --message first"] {
        git(&folder, arguments);
    }
    let folder = folder
        .image("art/page.png", (4, 2), |x, y| gradient(x.min(2), y))
        .file("art/a.xml", &sprites)
        .file("art/fresh.xml", &sprites);
    std::fs::remove_file(folder.path("images/old.png")).unwrap();
    let status = git(&folder, "status --porcelain");

    assert_eq!(folder.succeed("diff --rev HEAD art/a.xml"), "repainted sprite b: 2 pixels\n");
    assert_eq!(changes(&folder, "--rev HEAD art/fresh.xml")[1]["changes"], json!(["added"]));
    assert_eq!(git(&folder, "status --porcelain"), status);
    for rev in ["nowhere", "--empty"] {
        let run = folder.run(&format!("diff --rev={rev} art/a.xml"));
        assert!(run.status == 1 && run.stderr.contains("a branch or a tag"), "{}", run.stderr);
    }
}
