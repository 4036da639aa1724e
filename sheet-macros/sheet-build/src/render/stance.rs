//! How a tile object's picture is stretched and rotated.

use sheet_model::geometry::round;
use sheet_model::map::{Cell, Layer, Layout, Object, Orientation};

/// Less than any step between the pixels of a picture, and more than a sine is ever out by.
const NUDGE: f64 = 1e-7;

/// A box that may be rotated, in the pixels of the level's picture.
#[derive(Clone, Copy)]
pub struct Stance {
    /// What was its top left before it was rotated.
    corner: (f64, f64),
    size: (f64, f64),
    sine: f64,
    cosine: f64,
}

impl Stance {
    /// `fitted` is the size of the object's picture, which is centred in the object.
    pub fn of(object: &Object, fitted: (f64, f64), layer: &Layer, layout: &Layout) -> Self {
        let (mut outer, mut size) = (object.size, fitted);
        if object.tile().is_some_and(|cell| cell.has(Cell::SWAP_AXES)) {
            (outer, size) = ((outer.1, outer.0), (size.1, size.0));
        }
        let is_isometric = layout.orientation == Orientation::Isometric;
        let left = if is_isometric { -object.size.0 / 2.0 } else { 0.0 };
        let (across, down) = (left + (outer.0 - size.0) / 2.0, -(outer.1 + size.1) / 2.0);

        let (x, y) = in_picture(object.position, layout);
        let (x, y) = (x + layer.offset.0, y + layer.offset.1);
        let (sine, cosine) = object.rotation.to_radians().sin_cos();
        let mut corner = (x + across * cosine - down * sine, y + across * sine + down * cosine);
        if object.rotation % 360.0 == 0.0 {
            corner = (round(corner.0), round(corner.1));
        }
        Self { corner, size, sine, cosine }
    }

    /// The top left and the size of a rectangle that covers it.
    pub fn bounds(self) -> ((i64, i64), (i64, i64)) {
        let extent = |start: f64, one: f64, other: f64| {
            let least = (start + one.min(0.0) + other.min(0.0)).floor() as i64;
            let most = (start + one.max(0.0) + other.max(0.0)).ceil() as i64;
            (least, most - least)
        };
        let (width, height) = self.size;
        let across = extent(self.corner.0, width * self.cosine, -height * self.sine);
        let down = extent(self.corner.1, width * self.sine, height * self.cosine);
        ((across.0, down.0), (across.1, down.1))
    }

    /// Which pixel of a picture of `size` lies under the centre of (`x`, `y`), once it fills the box.
    pub fn pixel_under(self, (x, y): (i64, i64), size: (i64, i64)) -> Option<(i64, i64)> {
        let (x, y) = (x as f64 + 0.5 - self.corner.0, y as f64 + 0.5 - self.corner.1);
        let pixel = |distance: f64, side: f64, pixels: i64| {
            // Hosts differ in a sine's last bit, which must not decide for a centre on an edge.
            let exact = distance / side * pixels as f64 - NUDGE;
            (0.0..pixels as f64).contains(&exact).then_some(exact as i64)
        };
        let across = pixel(x * self.cosine + y * self.sine, self.size.0, size.0);
        across.zip(pixel(y * self.cosine - x * self.sine, self.size.1, size.1))
    }
}

/// On an isometric map, a position counts along the slanted axes, in which a cell is its height long.
fn in_picture((x, y): (f64, f64), layout: &Layout) -> (f64, f64) {
    let origin = layout.origin();
    let (mut across, mut down) = (x, y);
    if layout.orientation == Orientation::Isometric {
        let (width, height) = (f64::from(layout.cell_size.0), f64::from(layout.cell_size.1));
        across = ((x - y) / height + f64::from(layout.declared_rows)) * width / 2.0;
        down = (x + y) / 2.0;
    }
    (origin.0 as f64 + across, origin.1 as f64 + down)
}
