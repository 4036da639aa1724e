//! The key of our own in a JSON atlas, which `sheet_formats::atlases::packed` reads.

use std::fmt::Display;

use sheet_formats::atlases::packed::{KEY, VERSION};
use sheet_model::atlas::{Clip, Direction, Group, Slice, SliceKey, Sprite};
use sheet_model::geometry::area;
use sheet_model::wording::{list, string_literal};

use super::contents::{Facts, Frame, Views};

/// The key and its value, as a member of the root. Each item has a line, so that it compares well.
pub fn to_json(Facts { atlas, views }: &Facts, frames: &[Frame]) -> String {
    let sprites = atlas.sprites.iter().zip(views).map(|(each, views)| sprite(each, *views, frames));
    let lists: [(&str, Vec<String>); 5] = [
        ("sprites", sprites.collect()),
        ("clips", atlas.clips.iter().map(clip).collect()),
        ("slices", atlas.slices.iter().map(slice).collect()),
        ("groups", atlas.groups.iter().map(group).collect()),
        ("renames", atlas.renames.iter().map(rename).collect()),
    ];
    let mut json = format!("  \"{KEY}\": {{\n    \"version\": {VERSION}");
    for (key, items) in lists {
        if !items.is_empty() {
            json += &format!(",\n    \"{key}\": [\n      {}\n    ]", items.join(",\n      "));
        }
    }
    json + "\n  }"
}

/// A pivot as PixiJS has it, in fractions of the untrimmed size.
pub fn anchor((x, y): (f64, f64), (width, height): (u32, u32)) -> (f64, f64) {
    (x / f64::from(width), y / f64::from(height))
}

/// Whether a pivot comes back from its anchor to the last bit.
fn is_anchor_exact(pivot: (f64, f64), size: (u32, u32)) -> bool {
    let (x, y) = anchor(pivot, size);
    area(size) > 0 && (x * f64::from(size.0), y * f64::from(size.1)) == pivot
}

/// The members of a JSON object.
#[derive(Default)]
struct Object(Vec<String>);

impl Object {
    fn named(name: &str) -> Self {
        let mut object = Self::default();
        object.set("name", string_literal(name));
        object
    }

    fn set(&mut self, key: &str, value: impl Display) {
        self.0.push(format!("\"{key}\": {value}"));
    }

    fn set_some(&mut self, key: &str, value: Option<impl Display>) {
        if let Some(value) = value {
            self.set(key, value);
        }
    }

    fn finish(self) -> String {
        format!("{{{}}}", self.0.join(", "))
    }
}

fn array(items: impl IntoIterator<Item = impl Display>) -> String {
    format!("[{}]", list(items))
}

fn pair<T: Display>((x, y): (T, T)) -> String {
    array([x, y])
}

fn sprite(sprite: &Sprite, views: Views, frames: &[Frame]) -> String {
    let key = &frames[views.main].label.name;
    let size = sprite.cut.size;
    let mut object = Object::default();
    object.set("frame", string_literal(key));
    if *key != sprite.name {
        object.set("name", string_literal(&sprite.name));
    }
    if let Some(frame) = views.unflipped {
        object.set("unflipped", string_literal(&frames[frame].label.name));
        object.set("flip_x", sprite.cut.flip.0);
        object.set("flip_y", sprite.cut.flip.1);
    }
    if area(size) == 0 {
        object.set("empty", pair(size));
    }
    object.set_some("pivot", sprite.pivot.filter(|pivot| !is_anchor_exact(*pivot, size)).map(pair));
    object.set_some("duration_ms", sprite.duration_ms);
    object.set_some("tile_id", sprite.tile_id);
    object.set_some("row", sprite.row);
    object.finish()
}

fn clip(clip: &Clip) -> String {
    let Clip { name, steps, direction, repeat, fps, is_declared, span: _ } = clip;
    let mut object = Object::named(name);
    object.set("sprites", array(steps.iter().map(|step| step.sprite)));
    if steps.iter().any(|step| step.duration_ms.is_some()) {
        let durations =
            steps.iter().map(|step| step.duration_ms.map_or("null".into(), |ms| ms.to_string()));
        object.set("durations_ms", array(durations));
    }
    object.set_some("fps", *fps);
    if *direction != Direction::Forward {
        object.set("direction", string_literal(Direction::ALL[*direction as usize].1));
    }
    if *repeat != 0 {
        object.set("repeat", repeat);
    }
    if !is_declared {
        object.set("inferred", true);
    }
    object.finish()
}

fn slice(slice: &Slice) -> String {
    let mut object = Object::named(&slice.name);
    object.set("keys", array(slice.keys.iter().map(slice_key)));
    object.finish()
}

fn slice_key(key: &SliceKey) -> String {
    let SliceKey { sprites, position, size, nine_slice, pivot } = key;
    let mut object = Object::default();
    object.set("first", sprites.start);
    object.set("count", sprites.len());
    object.set("position", pair(*position));
    object.set("size", pair(*size));
    object.set_some("nine_slice", nine_slice.map(array));
    object.set_some("pivot", pivot.map(pair));
    object.finish()
}

fn group(group: &Group) -> String {
    let mut object = Object::named(&group.name);
    object.set("count", group.sprites.len());
    object.finish()
}

fn rename((name, variant): &(String, String)) -> String {
    let mut object = Object::named(name);
    object.set("variant", string_literal(variant));
    object.finish()
}
