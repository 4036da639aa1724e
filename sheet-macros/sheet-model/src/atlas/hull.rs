//! The shape of a sprite that was packed as a polygon.

use std::rc::Rc;

use crate::sorting::sort_by;

type Polygon = Vec<(f64, f64)>;

/// Polygons, most often triangles, measured from the corner of a sprite's rect on its page.
#[derive(Clone, Debug)]
pub struct Hull(Rc<[Polygon]>);

impl Hull {
    pub fn new(polygons: Vec<Polygon>) -> Self {
        Self(polygons.into())
    }

    /// About how many steps [`coverage`](Self::coverage) takes, beside one for each pixel.
    pub fn cost(&self, (_, height): (u32, u32)) -> u64 {
        self.0
            .iter()
            .map(|polygon| polygon.len() as u64 * rows_of(polygon, height).len() as u64)
            .sum()
    }

    /// For each pixel of a rect of this size, whether its centre is in a polygon or on its edge.
    pub fn coverage(&self, (width, height): (u32, u32)) -> Vec<bool> {
        let mut is_inside = vec![false; width as usize * height as usize];
        let mut crossings = Vec::new();
        for polygon in self.0.iter() {
            for row in rows_of(polygon, height) {
                find_crossings(polygon, f64::from(row) + 0.5, &mut crossings);
                let pixels = &mut is_inside[row as usize * width as usize..][..width as usize];
                for &[left, right] in crossings.as_chunks().0 {
                    // The slack keeps a centre that is on an edge from falling between triangles.
                    let end = ((right + 0.5 + 1e-6).floor() as usize).min(pixels.len());
                    let start = ((left - 0.5 - 1e-6).ceil() as usize).min(end);
                    pixels[start..end].fill(true);
                }
            }
        }
        is_inside
    }
}

fn rows_of(polygon: &Polygon, height: u32) -> std::ops::Range<u32> {
    let top = polygon.iter().map(|point| point.1).fold(f64::INFINITY, f64::min);
    let bottom = polygon.iter().map(|point| point.1).fold(0.0, f64::max);
    top as u32..(bottom.ceil() as u32).min(height)
}

/// Where the edges cross a level line, from left to right.
fn find_crossings(polygon: &Polygon, y: f64, crossings: &mut Vec<f64>) {
    crossings.clear();
    for (index, &(x0, y0)) in polygon.iter().enumerate() {
        let (x1, y1) = polygon[(index + 1) % polygon.len()];
        if (y0 <= y) != (y1 <= y) {
            crossings.push(x0 + (y - y0) * (x1 - x0) / (y1 - y0));
        }
    }
    sort_by(crossings, f64::total_cmp);
}
