//! What the macro says through the compiler. Only our own text is compared, since rustc's changes.

use std::collections::BTreeMap;

use serde_json::Value;

use crate::Crate;

/// A message of the compiler's, after the part of the call that it underlines, and that call's line.
fn describe(message: &Value) -> Option<(u64, String)> {
    let span = &message["spans"][0];
    let source = &span["text"][0];
    let line = source["text"].as_str()?;
    let start = source["highlight_start"].as_u64()? as usize;
    let end = source["highlight_end"].as_u64()? as usize;
    let underline = " ".repeat(start - 1) + &"^".repeat(end - start);

    let level = message["level"].as_str()?;
    let text = message["message"].as_str()?;
    let ours = text.split_once("::sheet`: ").map_or(text, |(_, ours)| ours);
    Some((span["line_start"].as_u64()?, format!("{line}\n{underline}\n{level}: {ours}\n\n")))
}

/// The messages about each line of the crate that has any.
fn messages_by_line(game: &Crate) -> BTreeMap<u64, String> {
    let stdout = String::from_utf8(game.cargo("check --message-format json").stdout).unwrap();
    let mut messages = BTreeMap::<u64, String>::new();
    for record in stdout.lines() {
        let record: Value = serde_json::from_str(record).unwrap();
        if let Some((line, text)) = describe(&record["message"]) {
            messages.entry(line).or_default().push_str(&text);
        }
    }
    messages
}

pub fn messages(game: &Crate) -> String {
    messages_by_line(game).into_values().collect()
}

/// Holds each line that has messages to the snapshot of the next name. One build serves them all.
#[track_caller]
fn assert_snapshots(game: &Crate, names: &[&str]) {
    let messages = messages_by_line(game);
    assert_eq!(messages.len(), names.len(), "{messages:#?}");
    for (name, text) in names.iter().zip(messages.values()) {
        insta::with_settings!({omit_expression => true}, { insta::assert_snapshot!(*name, text) });
    }
}

/// The name of a snapshot, and the arguments of a call.
const BAD_CALLS: &[(&str, &str)] = &[
    ("unknown_options", r#"mod a, "assets/atlas.xml", pixel = rgb565, colour"#),
    ("unknown_keywords", r#"mod b, "assets/atlas.xml", pixels = rgb656, allow(overlaps)"#),
    ("bad_numbers", r#"mod c, "assets/atlas.xml", fps = 12.5, threshold = 300, cell = (1, 2, 3)"#),
    (
        "options_of_the_wrong_shape",
        r#"mod d, "assets/atlas.xml", fps = 1, fps = 2, embed = true, only = 3, deny = overlap"#,
    ),
    ("numbers_with_units", r#"mod r, "assets/atlas.xml", fps = 80ms, max_bytes = 4k, cell = 8x"#),
    ("missing_comma_and_option", r#"mod e, "assets/atlas.xml" fps = 1, 3"#),
    (
        "options_out_of_range_or_without_effect",
        r#"mod f, "assets/atlas.xml", encoding = raw, fps = 0"#,
    ),
    ("only_matches_nothing", r#"mod g, "assets/atlas.xml", only = ["ship", "rocks"]"#),
    ("rename_matches_nothing", r#"mod h, "assets/atlas.xml", rename("shop" = Shop)"#),
    ("over_max_bytes", r#"mod q, "assets/atlas.xml", pixels = rgb565, max_bytes = 64"#),
    ("path_that_is_no_literal", r#"mod i, concat!("assets/", "atlas.xml")"#),
    ("module_without_mod", r#"s, "assets/atlas.xml""#),
    ("second_path", r#"mod t, "assets/atlas.xml", "assets/hero.json""#),
    ("colors_given_as_palette", r#"mod u, "assets/atlas.xml", palette = "game.gpl""#),
    ("group_without_a_name", r#"mod j, [a = "assets/atlas.xml", "assets/hero.json"]"#),
    ("atlas_in_a_list", r#"mod v, ["assets/atlas.png", "assets/atlas.xml"]"#),
    ("groups_without_a_module", r#"[a = "assets/atlas.xml"]"#),
    ("two_groups_of_one_name", r#"mod k, [a = "assets/atlas.xml", a = "assets/atlas.xml"]"#),
    ("misspelt_path", r#"mod l, "asset/atlas.xml""#),
    ("path_relative_to_the_source", r#"mod m, "beside.txt""#),
    ("out_dir_without_a_build_script", r#"mod n, "$OUT_DIR/atlas.xml""#),
    ("folder", r#"mod o, "assets""#),
    ("aseprite_without_its_feature", r#"mod p, "hero.ase""#),
];

#[test]
fn arguments() {
    let mut main = "use sheet_runtime::include_sheet;\nfn main() {}\n".to_owned();
    let mut names = Vec::new();
    for (name, arguments) in BAD_CALLS {
        main += &format!("include_sheet!({arguments});\n");
        names.push(*name);
    }
    let game = Crate::with_macro("arguments", &main);
    game.write("src/beside.txt", "0,0,1,1");
    game.write("hero.ase", b"\0\0\0\0\xE0\xA5");
    assert_snapshots(&game, &names);
}

#[test]
fn calls_that_name_no_module_do_not_clash() {
    let call = "sheet_runtime::include_sheet!(art, \"assets/atlas.xml\");\n";
    let text = messages(&Crate::with_macro("nameless", &format!("{call}{call}fn main() {{}}")));
    assert_eq!(text.matches("error: ").count(), 2, "{text}");
    assert_eq!(text.matches("error: expected the path of an atlas").count(), 2, "{text}");
}

#[test]
fn drawing_a_sprite_without_pixels_names_the_option() {
    let game = Crate::with_macro(
        "no_pixels",
        r#"sheet_runtime::include_sheet!("assets/atlas.xml");
fn main() {
    sheet_runtime::Canvas::new(&mut [0u16; 4], 2).draw(atlas::Sprite::Ship, 0, 0);
}"#,
    );
    let printed = String::from_utf8(game.cargo("check").stderr).unwrap();
    assert!(printed.contains("`Sprite` has no pixels to draw"), "{printed}");
    assert!(printed.contains("as in `pixels = rgb565`"), "{printed}");
}

#[test]
fn pixels_that_cannot_be_bundled_are_one_error() {
    let game = Crate::with_macro(
        "no_bundle",
        r#"sheet_runtime::include_sheet!("assets/atlas.xml", pixels = indexed1, external);
fn main() {
    let mut canvas = sheet_runtime::Canvas::<atlas::Color>::new(&mut [], 0);
    let mut buffer = [0; atlas::BUFFER_LEN];
    let mut art = atlas::External::open(&[0u8][..], &mut buffer).unwrap();
    art.draw(&mut canvas, atlas::Sprite::Ship.picture(), 0, 0).unwrap();
}"#,
    );
    let printed = game.fail("check");
    assert!(printed.contains("due to 1 previous error"), "{printed}");
}

#[test]
fn one_mistake_gives_one_error() {
    let game = Crate::with_macro(
        "one_error",
        r#"sheet_runtime::include_sheet!("assets/outside.xml");
sheet_runtime::include_sheet!("assets/cut.xml", pixels = rgb565);
sheet_runtime::include_sheet!("assets/bare.txt", pixels = rgb565, embed);
fn main() {
    const SHIP: sheet_runtime::Rect = outside::Sprite::Ship.rect();
    let mut buffer = [0u16; 4];
    let mut canvas = sheet_runtime::Canvas::new(&mut buffer, SHIP.w);
    canvas.draw(cut::Clip::Flame.frame_at(cut::RECTS[0].w), 0, 0);
    canvas.draw(cut::Sprite::Ship.image(), 0, 0);
    canvas.draw(bare::Sprite::Frame0, 0, bare::PAGES[0].bytes().len() as i32);
}
"#,
    );
    game.write("assets/outside.xml", "<TextureAtlas imagePath='atlas.png'>\n<SubTexture name='ship' x='40' y='0' w='16' h='16'/></TextureAtlas>");
    game.write("assets/cut.xml", "<TextureAtlas>");
    game.write("assets/bare.txt", "0,0,1,1");
    assert_snapshots(&game, &["out_of_bounds", "xml_cut_short", "no_image_for_pixels"]);
}

#[test]
fn a_warning_lets_the_build_go_on() {
    let game = Crate::with_macro(
        "warning",
        "sheet_runtime::include_sheet!(\"assets/atlas.xml\");\nfn main() {}\n",
    );
    game.edit("assets/atlas.xml", "atlas.png\"", "atlas.png\" width=\"64\" height=\"64\"");
    game.succeed("check");
    assert_snapshots(&game, &["a_warning_lets_the_build_go_on"]);
}

#[test]
fn the_readme_shows_its_atlas_and_an_error_as_they_are() {
    let readme = include_str!("../../README.md");
    let block = |start: &str| readme[readme.find(start).unwrap()..].split("```").next().unwrap();
    assert_eq!(block("<TextureAtlas"), include_str!("../../examples/assets/atlas.xml"));

    let game = Crate::with_macro("readme", block("use sheet_runtime"));
    game.edit("assets/atlas.xml", r#""rock" x="32""#, r#""rock" x="40""#);
    let printed = game.fail("check");
    assert!(printed.contains(block("error: sprite")), "{printed}");
}
