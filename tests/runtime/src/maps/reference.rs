//! A screen to draw maps on, and a loop over every cell to hold them against.

use proptest::prelude::*;
use sheet_runtime::effects::Effects;
use sheet_runtime::format::{Color, Format};
use sheet_runtime::map::{Cell, LayerId, Map};
use sheet_runtime::{Canvas, DrawOptions, Rect, SpriteId, ToImage};

pub const SCREEN: (u32, u32) = (45, 32);

/// Where a map is drawn and when, and the part of the screen that the canvas holds.
#[derive(Clone, Copy, Debug)]
pub struct Shot {
    pub x: i32,
    pub y: i32,
    pub now_ms: u32,
    pub origin: (i32, i32),
}

pub fn shots() -> impl Strategy<Value = Shot> {
    let origin = prop_oneof![Just((0, 0)), (-30..30, -30..30)];
    (-330..70, -220..70, prop_oneof![0..300u32, any::<u32>()], origin)
        .prop_map(|(x, y, now_ms, origin)| Shot { x, y, now_ms, origin })
}

pub fn picture<C: Color>(origin: (i32, i32), draw: impl FnOnce(&mut Canvas<'_, C>)) -> Vec<u8> {
    let mut buffer = vec![C::from_rgb(9, 99, 199); (SCREEN.0 * SCREEN.1) as usize];
    let mut canvas = Canvas::new(&mut buffer, SCREEN.0);
    canvas.set_origin(origin.0, origin.1);
    canvas.set_clip(Rect::new(origin.0, origin.1, SCREEN.0, SCREEN.1));
    draw(&mut canvas);
    canvas.as_bytes().to_vec()
}

/// What puts cells in the order of drawing.
pub type Order = fn(&(i32, i32)) -> (i32, i32);

/// Draws every cell of a tile layer, with no thought of the view.
pub fn draw_naively<L, C: Color>(
    canvas: &mut Canvas<'_, C>,
    (map, layer): (&Map<L>, L),
    Shot { x, y, now_ms, .. }: Shot,
    order: Order,
    shown: fn(L::Sprite, u32) -> L::Sprite,
    cell: impl Fn(i32, i32) -> Option<Cell<L::Sprite>>,
) where
    L: LayerId<Sprite: ToImage<Format: Format<Color = C>>>,
{
    let lag = |view_start: i32, view_len: u32, factor: f32| {
        let center = f64::from(view_start) + f64::from(view_len) / 2.0;
        (center * (1.0 - f64::from(factor)) + 0.5).floor() as i32
    };
    let from = map.parallax_origin();
    let view = canvas.bounds();
    let left = x + lag(-x - from.0, view.w, layer.parallax().0) + layer.offset().0;
    let top = y + lag(-y - from.1, view.h, layer.parallax().1) + layer.offset().1;
    let mut places: Vec<_> = (-35..25).flat_map(|x| (-20..25).map(move |y| (x, y))).collect();
    places.retain(|&(x, y)| cell(x, y).is_some());
    places.sort_by_key(order);
    for (column, row) in places {
        let cell = cell(column, row).unwrap();
        let sprite = shown(cell.sprite(), now_ms);
        let (width, height) = sprite.frame().size();
        let offset = if height == 19 { (-3, 2) } else { (0, 0) };
        let height = if cell.swaps_axes() { width } else { height };
        let rect = map.cell_rect(column, row).translate(left + offset.0, top + offset.1);
        let effects =
            Effects::new().with_opacity(layer.opacity()).with_orientation(cell.orientation());
        let top = rect.bottom() as i32 - height as i32;
        canvas.draw_with_effects(sprite, rect.x, top, DrawOptions::new(), effects);
    }
}
