//! Changed cells, against a hash map of them.

use std::collections::HashMap;

use proptest::prelude::*;
use sheet_runtime::format::{Color, Format};
use sheet_runtime::map::{ChangeError, Changes, LayerId, LayerKind, Map};
use sheet_runtime::{Rect, SpriteId, ToImage};

use super::drawing::{diamonds, left_up, plain_13, right_down, stacked_16};
use super::reference::{Order, Shot, draw_naively, picture, shots};
use crate::seeded;

/// Chooses a layer, a cell, and a sprite or none. With no choice of sprite, it restores the cell.
type Step = (usize, (u32, u32), Option<Option<usize>>);

fn steps() -> impl Strategy<Value = Vec<Step>> {
    let sprite = proptest::option::weighted(0.8, proptest::option::of(0..9999usize));
    // Some crowd into one corner, so that a cell is changed more than once.
    let cell = prop_oneof![(0..3u32, 0..3u32), (0..99u32, 0..99u32)];
    proptest::collection::vec((0..9usize, cell, sprite), 0..200)
}

fn check<L, C: Color>(
    map: Map<L>,
    (steps, shot): (&[Step], Shot),
    order: Order,
    shown: fn(L::Sprite, u32) -> L::Sprite,
) where
    L: LayerId<Sprite: ToImage<Format: Format<Color = C>>>,
{
    let layers: Vec<L> = map
        .layers()
        .iter()
        .copied()
        .filter(|layer| layer.kind() == LayerKind::Tiles && layer.tint().is_none())
        .collect();
    // The reference knows the offsets of tiles, and not those of pictures.
    let is_tile = |sprite: &L::Sprite| sprite.frame().size().0 != 29;
    let sprites: Vec<L::Sprite> = L::Sprite::ALL.iter().copied().filter(is_tile).collect();
    let ((left, top), (columns, rows)) = (map.first_cell(), map.size_in_cells());

    let mut changes = Changes::<L, 200>::new();
    let mut expected = HashMap::new();
    for &(layer, (x, y), sprite) in steps {
        let layer = layer % layers.len();
        let (x, y) = (left + (x % columns) as i32, top + (y % rows) as i32);
        if let Some(sprite) = sprite {
            let sprite = sprite.map(|index| sprites[index % sprites.len()]);
            changes.set(layers[layer], x, y, sprite).unwrap();
            expected.insert((layer, x, y), sprite);
        } else {
            changes.restore(layers[layer], x, y);
            expected.remove(&(layer, x, y));
        }
    }

    let Shot { x, y, now_ms, origin } = shot;
    for (index, &layer) in layers.iter().enumerate() {
        let changed = changes.layer(layer);
        for (x, y) in (-35..25).flat_map(|x| (-20..25).map(move |y| (x, y))) {
            let cell = changed.cell(x, y);
            match expected.get(&(index, x, y)) {
                Some(sprite) => assert!(cell.map(|cell| cell.sprite()) == *sprite, "{x}, {y}"),
                None => assert!(cell == layer.cell(x, y), "{x}, {y}"),
            }
        }
        let drawn = picture(origin, |canvas| canvas.draw_layer(changed, x, y, now_ms));
        let naive = picture(origin, |canvas| {
            draw_naively(canvas, (&map, layer), shot, order, shown, |x, y| changed.cell(x, y));
        });
        assert!(drawn == naive, "{layer} of {}", std::any::type_name::<L>());
    }
    let whole = picture(origin, |canvas| canvas.draw_map(&changes.map(map), x, y, now_ms));
    let in_layers = picture(origin, |canvas| {
        for layer in changes.map(map).each_layer().filter(|layer| layer.is_visible()) {
            canvas.draw_layer(layer, x, y, now_ms);
        }
    });
    assert!(whole == in_layers, "{}", std::any::type_name::<L>());
}

proptest! {
    #![proptest_config(seeded(40))]

    #[test]
    fn a_changed_map_is_drawn_as_if_it_were_compiled_so(steps in steps(), shot in shots()) {
        let case = (&steps[..], shot);
        check(plain_13::MAP, case, |&(x, y)| (y, x), plain_13::Sprite::frame_at);
        check(right_down::MAP, case, |&(x, y)| (y, x), right_down::Sprite::frame_at);
        check(stacked_16::MAP, case, |&(x, y)| (y, x), stacked_16::Sprite::frame_at);
        check(left_up::MAP, case, |&(x, y)| (-y, -x), left_up::Sprite::frame_at);
        check(diamonds::MAP, case, |&(x, y)| (x + y, x), diamonds::Sprite::frame_at);
    }
}

#[test]
fn room_is_taken_only_by_cells_that_differ() {
    let floor = plain_13::Layer::Floor;
    let mut changes = Changes::<plain_13::Layer, 2>::new();
    for x in [5, 1, 5] {
        changes.set(floor, x, 0, None).unwrap();
    }
    assert_eq!(changes.set(floor, 3, 0, None), Err(ChangeError::Full));
    assert_eq!((changes.len(), changes.layer(floor).cell(3, 0)), (2, floor.cell(3, 0)));
    changes.set(floor, 1, 0, floor.cell(1, 0).map(|cell| cell.sprite())).unwrap();
    assert_eq!(changes.len(), 1);
    let row = Rect::new(4 * 13, 0, 3 * 13, 1);
    let lefts: Vec<i32> = changes.layer(floor).cells_in(row).map(|(rect, _)| rect.x).collect();
    assert_eq!(lefts, [4 * 13, 6 * 13]);
    assert_eq!(size_of::<Changes<plain_13::Layer, 16>>(), 16 * 8 + size_of::<usize>());
}

#[test]
fn only_a_tile_layers_own_cells_can_be_changed() {
    use right_down::Layer::{Sign, Varied};
    let mut changes = Changes::<right_down::Layer, 2>::new();
    for (layer, x, y) in [(Sign, 0, 0), (Varied, -1, 0), (Varied, 23, 0), (Varied, 0, i32::MAX)] {
        assert_eq!(changes.set(layer, x, y, None), Err(ChangeError::NoSuchCell));
    }
    assert!(changes.is_empty());
}
