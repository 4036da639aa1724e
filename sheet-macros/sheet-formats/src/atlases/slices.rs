//! Aseprite's slices, which its JSON and its own files describe alike.

use std::ops::Range;

use sheet_model::atlas::{Atlas, Slice, SliceKey};
use sheet_model::diagnostic::Stop;
use sheet_model::limits;
use sheet_model::sorting::sort_by_key;
use sheet_model::source::Span;

use super::reader::{Reader, too_many};

/// A corner and a size.
type Area = ((i32, i32), (u32, u32));

/// One key of a slice, in force from its frame until the next.
///
/// The centre and the pivot are relative to the bounds.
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
    sort_by_key(&mut keyframes, |key| key.frame);
    let frames = reader.atlas.sprites.len();
    let mut keys = Vec::new();
    for (index, key) in keyframes.iter().enumerate() {
        let end = keyframes.get(index + 1).map_or(frames, |next| next.frame.min(frames));
        let (position @ (x, y), size @ (w, h)) = key.bounds;
        // A key of no size hides the slice.
        if key.frame >= end || w == 0 || h == 0 {
            continue;
        }
        keys.push(SliceKey {
            sprites: key.frame..end,
            position,
            size,
            nine_slice: key.center.map(|center| insets(center, size)),
            pivot: key.pivot.map(|(right, down)| (x.saturating_add(right), y.saturating_add(down))),
        });
    }
    reader.atlas.slices.push(Slice { name, keys, span });
    Ok(())
}

/// How far an area is from the left, top, right and bottom of something of this size.
fn insets(((x, y), (w, h)): Area, (width, height): (u32, u32)) -> [u32; 4] {
    let (x, y) = (i64::from(x), i64::from(y));
    let rest = |size: u32, start: i64, len: u32| i64::from(size) - start - i64::from(len);
    [x, y, rest(width, x, w), rest(height, y, h)]
        .map(|inset| inset.clamp(0, limits::COORDINATE.into()) as u32)
}

/// Gives each frame the pivot and the nine-slice of the first slice that has one there.
pub fn pass_to_frames(Atlas { sprites, slices, .. }: &mut Atlas) {
    let mut without_pivot = Waiting::new(sprites.len());
    let mut without_nine_slice = Waiting::new(sprites.len());
    for slice in slices {
        for key in &slice.keys {
            if let Some((x, y)) = key.pivot {
                while let Some(sprite) = without_pivot.take(&key.sprites) {
                    sprites[sprite].pivot = Some((x.into(), y.into()));
                }
            }
            if let Some(center) = center_of(key) {
                while let Some(sprite) = without_nine_slice.take(&key.sprites) {
                    sprites[sprite].nine_slice = Some(insets(center, sprites[sprite].cut.size));
                }
            }
        }
    }
}

/// The middle of a key's nine-slice, measured from the sprite's corner.
fn center_of(key: &SliceKey) -> Option<Area> {
    let [left, top, right, bottom] = key.nine_slice?;
    let (x, y) = key.position;
    let (w, h) = key.size;
    let corner = (x.saturating_add_unsigned(left), y.saturating_add_unsigned(top));
    Some((corner, (w.saturating_sub(left + right), h.saturating_sub(top + bottom))))
}

/// The sprites that have not been taken yet. Runs of taken ones are jumped over, so the work stays
/// small however many keys cover a sprite.
struct Waiting {
    /// A waiting sprite points at itself, and a taken one at a later one. The last entry is the end.
    next: Vec<usize>,
}

impl Waiting {
    fn new(sprites: usize) -> Self {
        Self { next: (0..sprites + 1).collect() }
    }

    /// Takes the first sprite of a range that is still waiting.
    fn take(&mut self, range: &Range<usize>) -> Option<usize> {
        let mut sprite = range.start;
        while self.next[sprite] != sprite {
            // This halves the way for the next search.
            self.next[sprite] = self.next[self.next[sprite]];
            sprite = self.next[sprite];
        }
        if sprite >= range.end {
            return None;
        }
        self.next[sprite] = sprite + 1;
        Some(sprite)
    }
}

#[cfg(test)]
mod tests {
    use super::Waiting;

    #[test]
    fn each_sprite_goes_to_the_first_range_that_covers_it() {
        let mut waiting = Waiting::new(8);
        let taken = [2..4, 5..6, 3..4, 1..7, 0..8, 0..8]
            .map(|range| std::iter::from_fn(|| waiting.take(&range)).collect::<Vec<_>>());
        assert_eq!(taken, [vec![2, 3], vec![5], vec![], vec![1, 4, 6], vec![0, 7], vec![]]);
    }
}
