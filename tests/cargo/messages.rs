//! What the macro says through the compiler. Only our own text is compared, since rustc's changes.

use serde_json::Value;

use crate::Crate;

/// Each message, after the part of the call that it underlines.
pub fn messages(game: &Crate) -> String {
    let stdout = String::from_utf8(game.cargo("check --message-format json").stdout).unwrap();
    let messages =
        stdout.lines().map(|line| serde_json::from_str::<Value>(line).unwrap()["message"].take());
    let describe = |message: Value| {
        let (span, level, text) =
            (&message["spans"][0], message["level"].as_str()?, message["message"].as_str()?);
        let [start, end] = ["highlight_start", "highlight_end"]
            .map(|key| span["text"][0][key].as_u64().unwrap_or(1) as usize - 1);
        let line = span["text"][0]["text"].as_str()?;
        let text = text.split_once("::sheet`: ").map_or(text, |(_, ours)| ours);
        Some((
            span["line_start"].as_u64(),
            format!("{line}\n{:start$}{}\n{level}: {text}\n\n", "", "^".repeat(end - start)),
        ))
    };
    let mut described: Vec<_> = messages.filter_map(describe).collect();
    described.sort_by_key(|(line, _)| *line);
    described.into_iter().map(|(_, text)| text).collect()
}

#[test]
fn arguments() {
    let game = Crate::with_macro(
        "arguments",
        r#"use sheet_runtime::include_sheet;
include_sheet!(mod a, "assets/atlas.xml", pixel = rgb565, colour);
include_sheet!(mod b, "assets/atlas.xml", pixels = rgb656, allow(overlaps));
include_sheet!(mod c, "assets/atlas.xml", fps = 12.5, threshold = 300, cell = (1, 2, 3));
include_sheet!(mod d, "assets/atlas.xml", fps = 1, fps = 2, embed = true, only = 3, deny = overlap);
include_sheet!(mod e, "assets/atlas.xml" fps = 1, 3);
include_sheet!(mod f, "assets/atlas.xml", encoding = raw, fps = 0);
include_sheet!(mod g, "assets/atlas.xml", only = ["ship", "rocks"]);
include_sheet!(mod h, "assets/atlas.xml", rename("shop" = Shop));
include_sheet!(mod q, "assets/atlas.xml", pixels = rgb565, max_bytes = 64);
include_sheet!(mod i, concat!("assets/", "atlas.xml"));
include_sheet!(mod j, ["assets/atlas.xml"]);
include_sheet!([a = "assets/atlas.xml"]);
include_sheet!(mod k, [a = "assets/atlas.xml", a = "assets/atlas.xml"]);
include_sheet!(mod l, "asset/atlas.xml");
include_sheet!(mod m, "beside.txt");
include_sheet!(mod n, "$OUT_DIR/atlas.xml");
include_sheet!(mod o, "assets");
include_sheet!(mod p, "hero.ase");
fn main() {}
"#,
    );
    game.write("src/beside.txt", "0,0,1,1");
    game.write("hero.ase", b"\0\0\0\0\xE0\xA5");
    insta::assert_snapshot!(messages(&game));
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
    insta::assert_snapshot!(messages(&game));
}

#[test]
fn a_warning_lets_the_build_go_on() {
    let game = Crate::with_macro(
        "warning",
        "sheet_runtime::include_sheet!(\"assets/atlas.xml\");\nfn main() {}\n",
    );
    game.edit("assets/atlas.xml", "atlas.png\"", "atlas.png\" width=\"64\" height=\"64\"");
    game.succeed("check");
    insta::assert_snapshot!(messages(&game));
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
