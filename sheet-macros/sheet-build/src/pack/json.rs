//! A page as the JSON hash that TexturePacker writes and PixiJS reads.

use serde_json::{Value, json};
use sheet_formats::atlases::packed::KEY;
use sheet_formats::output::Writer;
use sheet_model::geometry::{Cut, Rotation};

use super::contents::Label;
use super::facts::anchor;
use super::lines::Lines;
use super::page::Page;
use super::signature::SIGNATURE;

/// A clip's name, and the keys of its frames.
pub type Animation<'a> = (&'a str, Vec<&'a str>);

/// `facts` is the value of our own key.
pub fn to_json(page: &Page<'_>, animations: &[Animation<'_>], facts: Option<Lines>) -> Vec<u8> {
    let frames = page.sprites.iter().map(|(label, cut)| member(&label.name, frame(label, cut)));
    let mut root =
        vec![member("meta", meta(page)), ("frames".into(), Lines::Object(frames.collect()))];
    if !animations.is_empty() {
        let clips = animations.iter().map(|(name, keys)| member(name, json!(keys)));
        root.push(("animations".into(), Lines::Object(clips.collect())));
    }
    if let Some(facts) = facts {
        root.push((KEY.into(), facts));
    }
    Lines::Object(root).to_text().into_bytes()
}

fn member(key: &str, value: Value) -> (String, Lines) {
    (key.into(), Lines::One(value))
}

fn meta(page: &Page<'_>) -> Value {
    let mut meta = json!({
        "app": SIGNATURE,
        "seal": Writer::Pack.blank_seal(),
        "image": page.image,
        "format": "RGBA8888",
        "size": {"w": page.size.0, "h": page.size.1},
        "scale": "1",
    });
    if !page.related.is_empty() {
        meta["related_multi_packs"] = json!(page.related);
    }
    meta
}

fn frame(label: &Label, cut: &Cut) -> Value {
    let (w, h) = cut.trimmed_size();
    let mut frame = json!({
        "frame": {"x": cut.rect.x, "y": cut.rect.y, "w": w, "h": h},
        "rotated": cut.rotation != Rotation::None,
        "trimmed": cut.size != (w, h),
        "spriteSourceSize": {"x": cut.offset.0, "y": cut.offset.1, "w": w, "h": h},
        "sourceSize": {"w": cut.size.0, "h": cut.size.1},
    });
    if let Some(pivot) = label.pivot {
        let (x, y) = anchor(pivot, cut.size);
        frame["anchor"] = json!({"x": x, "y": y});
    }
    if let Some([left, top, right, bottom]) = label.nine_slice {
        frame["borders"] = json!({"left": left, "top": top, "right": right, "bottom": bottom});
    }
    frame
}
