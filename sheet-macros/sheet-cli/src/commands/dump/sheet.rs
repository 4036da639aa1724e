//! The keys that every dump has.

use serde_json::{Value, json};
use sheet_model::atlas::{Clip, Direction, Page, Slice, Sprite};
use sheet_model::geometry::Rotation;
use sheet_model::sheet::Sheet;

use super::values::{point, rect};

/// Each list of the dump, under its key.
pub fn lists(sheet: &Sheet) -> [(&'static str, Box<dyn Iterator<Item = Value> + '_>); 5] {
    let Sheet { atlas, variants, .. } = sheet;
    let groups = atlas.groups.iter().zip(&variants.groups).map(|(group, ident)| {
        json!({"name": group.name, "ident": ident, "first": group.sprites.start, "count": group.sprites.len()})
    });
    [
        ("pages", Box::new(atlas.pages.iter().map(page))),
        ("sprites", Box::new(atlas.sprites.iter().zip(&variants.sprites).map(sprite))),
        ("clips", Box::new(atlas.clips.iter().zip(&variants.clips).map(clip))),
        ("slices", Box::new(atlas.slices.iter().zip(&variants.slices).map(slice))),
        ("groups", Box::new(groups)),
    ]
}

fn page(page: &Page) -> Value {
    json!({
        "image": page.found().map(|found| &found.name),
        "size": page.size(),
        "premultiplied": page.is_premultiplied,
        "color_key": page.color_key,
    })
}

pub fn sprite((sprite, ident): (&Sprite, &String)) -> Value {
    let cut = sprite.cut;
    json!({
        "name": sprite.name,
        "ident": ident,
        "page": cut.page,
        "rect": rect(cut.rect),
        "rotation": match cut.rotation {
            Rotation::None => "none",
            Rotation::Clockwise => "cw",
            Rotation::CounterClockwise => "ccw",
            Rotation::Half => "half",
        },
        "offset": cut.offset,
        "size": cut.size,
        "pivot": sprite.pivot.map(point),
        "nine_slice": sprite.nine_slice,
        "flip": cut.flip,
        "id": sprite.tile_id,
    })
}

pub fn clip((clip, ident): (&Clip, &String)) -> Value {
    let at_own_fps = clip.fps.map(|fps| (1000 + fps / 2) / fps);
    let durations: Vec<_> = clip.steps.iter().map(|step| step.duration_ms.or(at_own_fps)).collect();
    json!({
        "name": clip.name,
        "ident": ident,
        "frames": clip.steps.iter().map(|step| step.sprite).collect::<Vec<_>>(),
        "durations_ms": durations.iter().any(Option::is_some).then_some(&durations),
        "direction": Direction::ALL[clip.direction as usize].1,
        "repeat": clip.repeat,
        "fps": clip.fps,
    })
}

pub fn slice((slice, ident): (&Slice, &String)) -> Value {
    let keys = slice.keys.iter().map(|key| {
        json!({
            "first": key.sprites.start,
            "count": key.sprites.len(),
            "bounds": (key.position.0, key.position.1, key.size.0, key.size.1),
            "nine_slice": key.nine_slice,
            "pivot": key.pivot,
        })
    });
    json!({"name": slice.name, "ident": ident, "keys": keys.collect::<Vec<_>>()})
}
