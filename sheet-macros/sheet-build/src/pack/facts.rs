//! The key of our own in a JSON atlas, which `sheet_formats::atlases::packed` reads.

use serde_json::{Value, json};
use sheet_formats::atlases::packed::VERSION;
use sheet_model::atlas::{Clip, Direction, Group, Slice, SliceKey, Sprite};
use sheet_model::geometry::area;

use super::contents::{Facts, Frame, Views};
use super::lines::Lines;

/// The key's value.
pub fn to_json(Facts { atlas, views }: &Facts, frames: &[Frame]) -> Lines {
    let sprites = atlas.sprites.iter().zip(views).map(|(each, views)| sprite(each, *views, frames));
    let lists: [(&str, Vec<Value>); 5] = [
        ("sprites", sprites.collect()),
        ("clips", atlas.clips.iter().map(clip).collect()),
        ("slices", atlas.slices.iter().map(slice).collect()),
        ("groups", atlas.groups.iter().map(group).collect()),
        ("renames", atlas.renames.iter().map(rename).collect()),
    ];
    let mut members = vec![("version".into(), Lines::One(json!(VERSION)))];
    for (key, items) in lists {
        if !items.is_empty() {
            members.push((key.into(), Lines::Array(items)));
        }
    }
    Lines::Object(members)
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

/// Leaves out the members that are `None`.
fn without_nulls(mut object: Value) -> Value {
    if let Some(members) = object.as_object_mut() {
        members.retain(|_, value| !value.is_null());
    }
    object
}

fn sprite(sprite: &Sprite, views: Views, frames: &[Frame]) -> Value {
    let key = &frames[views.main].label.name;
    let size = sprite.cut.size;
    without_nulls(json!({
        "frame": key,
        "name": (*key != sprite.name).then_some(&sprite.name),
        "unflipped": views.unflipped.map(|frame| &frames[frame].label.name),
        "flip_x": views.unflipped.map(|_| sprite.cut.flip.0),
        "flip_y": views.unflipped.map(|_| sprite.cut.flip.1),
        "empty": (area(size) == 0).then_some(size),
        "pivot": sprite.pivot.filter(|pivot| !is_anchor_exact(*pivot, size)),
        "duration_ms": sprite.duration_ms,
        "tile_id": sprite.tile_id,
        "row": sprite.row,
    }))
}

fn clip(clip: &Clip) -> Value {
    let Clip { name, steps, direction, repeat, fps, is_declared, span: _ } = clip;
    let durations = Vec::from_iter(steps.iter().map(|step| step.duration_ms));
    let (_, direction_name) = Direction::ALL[*direction as usize];
    without_nulls(json!({
        "name": name,
        "sprites": Vec::from_iter(steps.iter().map(|step| step.sprite)),
        "durations_ms": durations.iter().any(Option::is_some).then_some(&durations),
        "fps": fps,
        "direction": (*direction != Direction::Forward).then_some(direction_name),
        "repeat": (*repeat != 0).then_some(repeat),
        "inferred": (!is_declared).then_some(true),
    }))
}

fn slice(slice: &Slice) -> Value {
    json!({"name": slice.name, "keys": Vec::from_iter(slice.keys.iter().map(slice_key))})
}

fn slice_key(key: &SliceKey) -> Value {
    let SliceKey { sprites, position, size, nine_slice, pivot } = key;
    without_nulls(json!({
        "first": sprites.start,
        "count": sprites.len(),
        "position": position,
        "size": size,
        "nine_slice": nine_slice,
        "pivot": pivot,
    }))
}

fn group(group: &Group) -> Value {
    json!({"name": group.name, "count": group.sprites.len()})
}

fn rename((name, variant): &(String, String)) -> Value {
    json!({"name": name, "variant": variant})
}
