//! A random atlas, written in each format, reads back as the same model.

use proptest::prelude::*;
use sheet_build::__private::{Rect, Rotation};

use crate::{read, seeded, write};

/// `w` and `h` are upright.
#[derive(Clone, Debug)]
struct Drawn {
    name: String,
    x: u32,
    y: u32,
    w: u32,
    h: u32,
    is_turned: bool,
    /// What was trimmed from the left, top, right and bottom.
    trim: [u32; 4],
}

impl Drawn {
    fn stored(&self) -> (u32, u32) {
        if self.is_turned { (self.h, self.w) } else { (self.w, self.h) }
    }

    fn size(&self) -> (u32, u32) {
        (self.trim[0] + self.w + self.trim[2], self.trim[1] + self.h + self.trim[3])
    }

    fn entry(&self, format: &str) -> String {
        let Self { name, x, y, w, h, is_turned, trim: [left, top, right, bottom] } = self;
        let ((across, down), (width, height)) = (self.stored(), self.size());
        let xml = name.replace('&', "&amp;").replace('<', "&lt;").replace('"', "&quot;");
        let json = format!("{name:?}");
        let (shift_x, shift_y) = (
            (f64::from(*left) - f64::from(*right)) / 2.0,
            (f64::from(*bottom) - f64::from(*top)) / 2.0,
        );
        let frame = format!(
            r#""frame":{{"x":{x},"y":{y},"w":{w},"h":{h}}},"rotated":{is_turned},"spriteSourceSize":{{"x":{left},"y":{top},"w":{w},"h":{h}}},"sourceSize":{{"w":{width},"h":{height}}}"#
        );
        let dict = |fields: &[(&str, String)]| {
            let fields = fields
                .iter()
                .map(|(key, value)| format!("<key>{key}</key><string>{value}</string>"));
            format!("<key>{xml}</key><dict>{}</dict>", fields.collect::<String>())
        };
        let (rect, shift, size) = (
            format!("{{{{{x},{y}}},{{{w},{h}}}}}"),
            format!("{{{shift_x},{shift_y}}}"),
            format!("{{{width},{height}}}"),
        );
        let (angle, flag) = if *is_turned { (270, "y") } else { (0, "n") };
        match format {
            "starling" => format!(
                r#"<SubTexture name="{xml}" x="{x}" y="{y}" width="{across}" height="{down}" rotated="{is_turned}" frameX="-{left}" frameY="-{top}" frameWidth="{width}" frameHeight="{height}"/>"#
            ),
            "generic" => format!(
                r#"<sprite n="{xml}" x="{x}" y="{y}" w="{across}" h="{down}" r="{flag}" oX="{left}" oY="{top}" oW="{width}" oH="{height}"/>"#
            ),
            "hash" => format!("{json}:{{{frame}}}"),
            "array" | "multiatlas" => format!(r#"{{"filename":{json},{frame}}}"#),
            "aseprite" => format!(r#"{json}:{{{frame},"duration":100}}"#),
            "dragonbones" => format!(
                r#"{{"name":{json},"x":{x},"y":{y},"width":{across},"height":{down},"rotated":{is_turned},"frameX":-{left},"frameY":-{top},"frameWidth":{width},"frameHeight":{height}}}"#
            ),
            "old gdx" => format!(
                "{name}\n  rotate: {angle}\n  xy: {x}, {y}\n  size: {w}, {h}\n  orig: {width}, {height}\n  offset: {left}, {bottom}\n  index: -1"
            ),
            "new gdx" => format!(
                "{name}\nbounds:{x},{y},{w},{h}\noffsets:{left},{bottom},{width},{height}\nrotate:{angle}"
            ),
            "plist 0" => dict(&[
                ("x", x.to_string()),
                ("y", y.to_string()),
                ("width", w.to_string()),
                ("height", h.to_string()),
                ("offsetX", shift_x.to_string()),
                ("offsetY", shift_y.to_string()),
                ("originalWidth", width.to_string()),
                ("originalHeight", height.to_string()),
            ]),
            "plist 2" => dict(&[
                ("frame", rect),
                ("rotated", is_turned.to_string()),
                ("offset", shift),
                ("sourceSize", size),
            ]),
            "plist 3" => dict(&[
                ("textureRect", rect),
                ("textureRotated", is_turned.to_string()),
                ("spriteOffset", shift),
                ("spriteSourceSize", size),
            ]),
            "csv" => format!("\"{}\",{x},{y},{w},{h}", name.replace('"', "\"\"")),
            _ => format!(
                r#"<tile id="{}" x="{x}" y="{y}" width="{w}" height="{h}"><image source="a.png"/></tile>"#,
                &name[5..]
            ),
        }
    }
}

const PLIST: &str = "<plist><dict><key>frames</key><dict>@</dict></dict></plist>";
/// The name, the file with `@` for its entries, and what goes between those.
const FORMATS: [(&str, &str, &str); 14] = [
    ("starling", "<TextureAtlas>@</TextureAtlas>", ""),
    ("generic", "<TextureAtlas>@</TextureAtlas>", "\n"),
    ("hash", r#"{"frames":{@}}"#, ","),
    ("array", r#"{"frames":[@]}"#, ","),
    ("multiatlas", r#"{"textures":[{"image":"a.png","frames":[@]}]}"#, ","),
    ("aseprite", r#"{"frames":{@}}"#, ","),
    ("dragonbones", r#"{"SubTexture":[@]}"#, ","),
    ("old gdx", "\na.png\nformat: RGBA8888\n@", "\n"),
    ("new gdx", "a.png\n@", "\n"),
    ("plist 0", PLIST, ""),
    ("plist 2", PLIST, ""),
    ("plist 3", PLIST, "\n"),
    ("csv", "@", "\n"),
    ("tiled", "<tileset>@</tileset>", ""),
];

fn sprites() -> impl Strategy<Value = Vec<Drawn>> {
    let sprite = (
        "[a-zé勇][a-z0-9 _/&<\"',-]{0,8}",
        0..999_000u32,
        0..999_000u32,
        1..900u32,
        1..900u32,
        any::<bool>(),
        [0..9u32, 0..9, 0..9, 0..9],
    );
    prop::collection::vec(sprite, 1..8).prop_map(|sprites| {
        let drawn = |(index, (name, x, y, w, h, is_turned, trim))| Drawn {
            name: format!("{name}{index}x"),
            x,
            y,
            w,
            h,
            is_turned,
            trim,
        };
        sprites.into_iter().enumerate().map(drawn).collect()
    })
}

proptest! {
    #![proptest_config(seeded(48))]

    #[test]
    fn every_format_reads_back_what_was_written(sprites in sprites()) {
        let folder = tempfile::tempdir().unwrap();
        for (format, file, separator) in FORMATS {
            let mut sprites = sprites.clone();
            for (index, sprite) in sprites.iter_mut().enumerate() {
                sprite.is_turned &= !["plist 0", "csv", "tiled"].contains(&format);
                if ["csv", "tiled"].contains(&format) {
                    sprite.trim = [0; 4];
                }
                if format == "tiled" {
                    sprite.name = format!("tile_{}", 3 * index);
                }
            }
            let entries: Vec<_> = sprites.iter().map(|sprite| sprite.entry(format)).collect();
            let sheet = read(&write(&folder, "atlas", file.replace('@', &entries.join(separator))));
            prop_assert_eq!(sheet.atlas.sprites.len(), sprites.len(), "{}", format);
            for (read, drawn) in sheet.atlas.sprites.iter().zip(&sprites) {
                let ((w, h), cut) = (drawn.stored(), read.cut);
                prop_assert_eq!(
                    (&read.name, cut.rect, cut.rotation, cut.offset, cut.size),
                    (&drawn.name, Rect { x: drawn.x, y: drawn.y, w, h }, Rotation::clockwise_if(drawn.is_turned), (drawn.trim[0] as i32, drawn.trim[1] as i32), drawn.size()),
                    "{}", format
                );
            }
        }
    }
}
