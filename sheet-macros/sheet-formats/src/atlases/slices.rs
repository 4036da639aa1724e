//! Aseprite's slices, which its JSON and its own files describe alike.

use std::collections::BTreeSet;

use sheet_model::atlas::{Atlas, Slice, SliceKey};
use sheet_model::diagnostic::Stop;
use sheet_model::limits;
use sheet_model::source::Span;

use super::reader::{Reader, too_many};

type Area = ((i32, i32), (u32, u32));

/// In force from its frame until the next. The centre and the pivot are relative to the bounds.
#[derive(Clone, Copy)]
pub struct Keyframe {
    pub frame: usize,
    pub bounds: Area,
    pub center: Option<Area>,
    pub pivot: Option<(i32, i32)>,
}

/// Adds a slice, once all the sprites are there.
pub fn add(
    reader: &mut Reader<'_>,
    name: String,
    mut keyframes: Vec<Keyframe>,
    span: Span,
) -> Result<(), Stop> {
    if reader.atlas.slices.len() == limits::SPRITES {
        return Err(reader.report.fatal(too_many("slices", limits::SPRITES, span)));
    }
    keyframes.sort_by_key(|key| key.frame);
    let frames = reader.atlas.sprites.len();
    let ends = keyframes.iter().skip(1).map(|next| next.frame.min(frames)).chain([frames]);
    let keys = keyframes.iter().zip(ends).filter_map(|(key, end)| {
        let (position @ (x, y), size @ (w, h)) = key.bounds;
        // A key of no size hides the slice.
        (key.frame < end && w > 0 && h > 0).then(|| SliceKey {
            sprites: key.frame..end,
            position,
            size,
            nine_slice: key.center.map(|center| insets(center, size)),
            pivot: key.pivot.map(|(right, down)| (x.saturating_add(right), y.saturating_add(down))),
        })
    });
    reader.atlas.slices.push(Slice { name, keys: keys.collect(), span });
    Ok(())
}

fn insets(((x, y), (w, h)): Area, (width, height): (u32, u32)) -> [u32; 4] {
    let (x, y) = (i64::from(x), i64::from(y));
    let rest = |size: u32, start: i64, len: u32| i64::from(size) - start - i64::from(len);
    [x, y, rest(width, x, w), rest(height, y, h)]
        .map(|inset| inset.clamp(0, limits::COORDINATE.into()) as u32)
}

/// Gives each frame the pivot and the nine-slice of the first slice that has one there.
pub fn pass_to_frames(Atlas { sprites, slices, .. }: &mut Atlas) {
    first_in_force(
        slices,
        sprites.len(),
        |key| key.pivot,
        |sprite, _, (x, y)| sprites[sprite].pivot = Some((x.into(), y.into())),
    );
    first_in_force(
        slices,
        sprites.len(),
        |key| key.nine_slice,
        |sprite, key, [left, top, right, bottom]| {
            let corner = (
                key.position.0.saturating_add_unsigned(left),
                key.position.1.saturating_add_unsigned(top),
            );
            let size =
                (key.size.0.saturating_sub(left + right), key.size.1.saturating_sub(top + bottom));
            sprites[sprite].nine_slice = Some(insets((corner, size), sprites[sprite].cut.size));
        },
    );
}

/// Visits each sprite at most once, however many keys cover it.
fn first_in_force<T: Copy>(
    slices: &[Slice],
    sprites: usize,
    value: impl Fn(&SliceKey) -> Option<T>,
    mut give: impl FnMut(usize, &SliceKey, T),
) {
    let mut waiting: BTreeSet<usize> = (0..sprites).collect();
    for key in slices.iter().flat_map(|slice| &slice.keys) {
        let Some(value) = value(key) else { continue };
        while let Some(&sprite) = waiting.range(key.sprites.clone()).next() {
            waiting.remove(&sprite);
            give(sprite, key, value);
        }
    }
}
