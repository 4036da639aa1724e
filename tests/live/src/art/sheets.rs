//! A sheet of three sprites, a clip and a slice.

use super::Folder;

pub const RED: [u8; 4] = [255, 0, 0, 255];
pub const GREEN: [u8; 4] = [0, 255, 0, 255];
pub const BLUE: [u8; 4] = [0, 0, 255, 255];
pub const WHITE: [u8; 4] = [255; 4];

pub fn hero(folder: &Folder) {
    paint_hero(folder, [RED, GREEN, BLUE, WHITE]);
    folder.save("hero.json", atlas(&[("left", 0, 100), ("right", 4, 100), ("hat", 8, 100)]));
    folder.save(
        "hero.sheet.toml",
        "[sheet]\nsource = \"hero.json\"\npixels = \"rgb565\"\nlive = true\n",
    );
}

/// Four squares of 4 x 4, in a row.
pub fn paint_hero(folder: &Folder, colors: [[u8; 4]; 4]) {
    folder.paint("hero.png", (16, 4), |x, _| colors[x as usize / 4]);
}

/// Each frame has a name, a left edge and a duration. The first two are the clip `run`.
pub fn atlas(frames: &[(&str, u32, u32)]) -> String {
    let frames = Vec::from_iter(frames.iter().map(|(name, x, ms)| {
        format!(r#"{{"filename": "{name}", "frame": {{"x": {x}, "y": 0, "w": 4, "h": 4}}, "duration": {ms}}}"#)
    }));
    format!(
        r#"{{"frames": [
{}
], "meta": {{"app": "https://www.aseprite.org/", "image": "hero.png",
"frameTags": [{{"name": "run", "from": 0, "to": 1, "direction": "forward"}}],
"slices": [{{"name": "body", "keys": [{{"frame": 0, "bounds": {{"x": 1, "y": 1, "w": 2, "h": 2}}}}]}}]}}}}"#,
        frames.join(",\n")
    )
}
