//! A random atlas, written in each format, reads back the same.

use proptest::prelude::*;
use serde_json::json;

use crate::inspect::{dump, sprites};
use crate::{Folder, seeded};

/// A sprite as an exporter knows it. `w` and `h` are trimmed and upright.
#[derive(Clone, Debug)]
struct Sprite {
    name: String,
    x: u32,
    y: u32,
    w: u32,
    h: u32,
    is_turned: bool,
    /// What was trimmed from the left, top, right and bottom.
    trim: [u32; 4],
}

impl Sprite {
    /// Its size on the page.
    fn stored(&self) -> (u32, u32) {
        if self.is_turned { (self.h, self.w) } else { (self.w, self.h) }
    }

    fn untrimmed(&self) -> (u32, u32) {
        let [left, top, right, bottom] = self.trim;
        (left + self.w + right, top + self.h + bottom)
    }

    /// How far trimming moved its centre, with y upwards.
    fn shift(&self) -> (f64, f64) {
        let [left, top, right, bottom] = self.trim.map(f64::from);
        ((left - right) / 2.0, (bottom - top) / 2.0)
    }

    fn xml_name(&self) -> String {
        self.name.replace('&', "&amp;").replace('<', "&lt;").replace('"', "&quot;")
    }
}

prop_compose! {
    fn sprite()(
        name in "[a-zé勇][a-z0-9 _/&<\"',-]{0,8}",
        (x, y) in (0..999_000u32, 0..999_000u32),
        (w, h) in (1..900u32, 1..900u32),
        is_turned: bool,
        trim in [0..9u32, 0..9, 0..9, 0..9],
    ) -> Sprite {
        Sprite { name, x, y, w, h, is_turned, trim }
    }
}

/// Sprites whose names differ, and end in no frame number.
fn atlas() -> impl Strategy<Value = Vec<Sprite>> {
    prop::collection::vec(sprite(), 1..8).prop_map(|mut sprites| {
        for (index, sprite) in sprites.iter_mut().enumerate() {
            sprite.name += &format!("{index}x");
        }
        sprites
    })
}

fn join(sprites: &[Sprite], separator: &str, entry: impl Fn(&Sprite) -> String) -> String {
    sprites.iter().map(entry).collect::<Vec<_>>().join(separator)
}

fn starling_entry(sprite: &Sprite) -> String {
    let Sprite { x, y, is_turned, trim: [left, top, ..], .. } = sprite;
    let name = sprite.xml_name();
    let (across, down) = sprite.stored();
    let (width, height) = sprite.untrimmed();
    format!(
        r#"<SubTexture name="{name}" x="{x}" y="{y}" width="{across}" height="{down}"
            rotated="{is_turned}" frameX="-{left}" frameY="-{top}"
            frameWidth="{width}" frameHeight="{height}"/>"#
    )
}

fn generic_entry(sprite: &Sprite) -> String {
    let Sprite { x, y, trim: [left, top, ..], .. } = sprite;
    let name = sprite.xml_name();
    let (across, down) = sprite.stored();
    let (width, height) = sprite.untrimmed();
    let flag = if sprite.is_turned { "y" } else { "n" };
    format!(
        r#"<sprite n="{name}" x="{x}" y="{y}" w="{across}" h="{down}" r="{flag}"
            oX="{left}" oY="{top}" oW="{width}" oH="{height}"/>"#
    )
}

/// What TexturePacker's and Aseprite's JSON say of a frame.
fn json_fields(sprite: &Sprite) -> String {
    let Sprite { x, y, w, h, is_turned, trim: [left, top, ..], .. } = sprite;
    let (width, height) = sprite.untrimmed();
    format!(
        r#""frame":{{"x":{x},"y":{y},"w":{w},"h":{h}}},"rotated":{is_turned},
           "spriteSourceSize":{{"x":{left},"y":{top},"w":{w},"h":{h}}},
           "sourceSize":{{"w":{width},"h":{height}}}"#
    )
}

fn hash_entry(sprite: &Sprite) -> String {
    format!("{}:{{{}}}", json!(sprite.name), json_fields(sprite))
}

fn array_entry(sprite: &Sprite) -> String {
    format!(r#"{{"filename":{},{}}}"#, json!(sprite.name), json_fields(sprite))
}

fn aseprite_entry(sprite: &Sprite) -> String {
    format!(r#"{}:{{{},"duration":100}}"#, json!(sprite.name), json_fields(sprite))
}

fn dragonbones_entry(sprite: &Sprite) -> String {
    let Sprite { x, y, is_turned, trim: [left, top, ..], .. } = sprite;
    let name = json!(sprite.name);
    let (across, down) = sprite.stored();
    let (width, height) = sprite.untrimmed();
    format!(
        r#"{{"name":{name},"x":{x},"y":{y},"width":{across},"height":{down},"rotated":{is_turned},
            "frameX":-{left},"frameY":-{top},"frameWidth":{width},"frameHeight":{height}}}"#
    )
}

fn old_gdx_entry(sprite: &Sprite) -> String {
    let Sprite { name, x, y, w, h, trim: [left, .., bottom], .. } = sprite;
    let (width, height) = sprite.untrimmed();
    let angle = if sprite.is_turned { 270 } else { 0 };
    format!(
        "{name}\n  rotate: {angle}\n  xy: {x}, {y}\n  size: {w}, {h}\n  \
         orig: {width}, {height}\n  offset: {left}, {bottom}\n  index: -1"
    )
}

fn new_gdx_entry(sprite: &Sprite) -> String {
    let Sprite { name, x, y, w, h, trim: [left, .., bottom], .. } = sprite;
    let (width, height) = sprite.untrimmed();
    let angle = if sprite.is_turned { 270 } else { 0 };
    format!(
        "{name}\nbounds:{x},{y},{w},{h}\noffsets:{left},{bottom},{width},{height}\nrotate:{angle}"
    )
}

fn plist(entries: &str) -> String {
    format!("<plist><dict><key>frames</key><dict>{entries}</dict></dict></plist>")
}

fn plist_entry(sprite: &Sprite, fields: &[(&str, String)]) -> String {
    let mut dict = String::new();
    for (key, value) in fields {
        dict += &format!("<key>{key}</key><string>{value}</string>");
    }
    format!("<key>{}</key><dict>{dict}</dict>", sprite.xml_name())
}

fn plist_0_entry(sprite: &Sprite) -> String {
    let (shift_x, shift_y) = sprite.shift();
    let (width, height) = sprite.untrimmed();
    let fields = [
        ("x", sprite.x.to_string()),
        ("y", sprite.y.to_string()),
        ("width", sprite.w.to_string()),
        ("height", sprite.h.to_string()),
        ("offsetX", shift_x.to_string()),
        ("offsetY", shift_y.to_string()),
        ("originalWidth", width.to_string()),
        ("originalHeight", height.to_string()),
    ];
    plist_entry(sprite, &fields)
}

/// The later versions differ only in their keys.
fn later_plist_entry(sprite: &Sprite, [rect, rotated, shift, size]: [&str; 4]) -> String {
    let Sprite { x, y, w, h, .. } = sprite;
    let (shift_x, shift_y) = sprite.shift();
    let (width, height) = sprite.untrimmed();
    let fields = [
        (rect, format!("{{{{{x},{y}}},{{{w},{h}}}}}")),
        (rotated, sprite.is_turned.to_string()),
        (shift, format!("{{{shift_x},{shift_y}}}")),
        (size, format!("{{{width},{height}}}")),
    ];
    plist_entry(sprite, &fields)
}

fn csv_entry(Sprite { name, x, y, w, h, .. }: &Sprite) -> String {
    format!("\"{}\",{x},{y},{w},{h}", name.replace('"', "\"\""))
}

fn tiled_entry(Sprite { name, x, y, w, h, .. }: &Sprite) -> String {
    let id = name.strip_prefix("tile_").unwrap();
    format!(
        r#"<tile id="{id}" x="{x}" y="{y}" width="{w}" height="{h}"><image source="a.png"/></tile>"#
    )
}

#[track_caller]
fn assert_reads_back(text: String, written: &[Sprite]) {
    let dump = dump(&Folder::new().file("atlas", &text), "atlas");
    assert_eq!(sprites(&dump).len(), written.len(), "{text}");
    for (read, sprite) in sprites(&dump).iter().zip(written) {
        let (across, down) = sprite.stored();
        assert_eq!(read["name"], sprite.name, "{text}");
        assert_eq!(read["rect"], json!([sprite.x, sprite.y, across, down]), "{text}");
        assert_eq!(read["rotation"], if sprite.is_turned { "cw" } else { "none" }, "{text}");
        assert_eq!(read["offset"], json!(sprite.trim[..2]), "{text}");
        assert_eq!(read["size"], json!(sprite.untrimmed()), "{text}");
    }
}

proptest! {
    #![proptest_config(seeded(48))]

    #[test]
    fn xml_reads_back(sprites in atlas()) {
        for entries in [join(&sprites, "", starling_entry), join(&sprites, "\n", generic_entry)] {
            assert_reads_back(format!("<TextureAtlas>{entries}</TextureAtlas>"), &sprites);
        }
    }

    #[test]
    fn json_reads_back(sprites in atlas()) {
        let hash = join(&sprites, ",", hash_entry);
        let array = join(&sprites, ",", array_entry);
        let aseprite = join(&sprites, ",", aseprite_entry);
        let dragonbones = join(&sprites, ",", dragonbones_entry);
        for text in [
            format!(r#"{{"frames":{{{hash}}}}}"#),
            format!(r#"{{"frames":[{array}]}}"#),
            format!(r#"{{"textures":[{{"image":"a.png","frames":[{array}]}}]}}"#),
            format!(r#"{{"frames":{{{aseprite}}}}}"#),
            format!(r#"{{"SubTexture":[{dragonbones}]}}"#),
        ] {
            assert_reads_back(text, &sprites);
        }
    }

    #[test]
    fn a_gdx_atlas_reads_back(sprites in atlas()) {
        let old = join(&sprites, "\n", old_gdx_entry);
        assert_reads_back(format!("\na.png\nformat: RGBA8888\n{old}"), &sprites);
        let new = join(&sprites, "\n", new_gdx_entry);
        assert_reads_back(format!("a.png\n{new}"), &sprites);
    }

    #[test]
    fn a_plist_reads_back(mut sprites in atlas()) {
        let version_2 = ["frame", "rotated", "offset", "sourceSize"];
        let version_3 = ["textureRect", "textureRotated", "spriteOffset", "spriteSourceSize"];
        for (keys, separator) in [(version_2, ""), (version_3, "\n")] {
            let entries = join(&sprites, separator, |sprite| later_plist_entry(sprite, keys));
            assert_reads_back(plist(&entries), &sprites);
        }

        // Version 0 can't turn a sprite.
        for sprite in &mut sprites {
            sprite.is_turned = false;
        }
        assert_reads_back(plist(&join(&sprites, "", plist_0_entry)), &sprites);
    }

    #[test]
    fn a_format_of_plain_rects_reads_back(mut sprites in atlas()) {
        for sprite in &mut sprites {
            sprite.is_turned = false;
            sprite.trim = [0; 4];
        }
        assert_reads_back(join(&sprites, "\n", csv_entry), &sprites);

        // A tile is named after its id.
        for (index, sprite) in sprites.iter_mut().enumerate() {
            sprite.name = format!("tile_{}", 3 * index);
        }
        let tiles = join(&sprites, "", tiled_entry);
        assert_reads_back(format!("<tileset>{tiles}</tileset>"), &sprites);
    }
}
