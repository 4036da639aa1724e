//! Filling an outline where each pixel is only drawn or not.
//!
//! These are TrueType's rules for scan conversion. A pixel is drawn if its centre is in the outline.
//! A stroke that passes between two centres would then drop out, so it gets the nearer of the two.

use std::ops::Range;

use zeno::{Bounds, Command, Point};

/// A curve becomes this many lines for each square root of its length in pixels.
const LINES_PER_ROOT: f32 = 4.0;

/// The coverage of each pixel of the box that holds `path`: all or none.
pub fn fill(path: &[Command], (left, top): (i32, i32), (width, height): (u32, u32)) -> Vec<u8> {
    let corner = Point::new(left as f32, top as f32);
    let mut edges = Vec::new();
    let mut turned = Vec::new();
    let mut specks = Vec::new();
    for polygon in flatten(path) {
        specks.extend(middle_of_speck(&polygon).map(|middle| middle - corner));
        for (index, &end) in polygon.iter().enumerate() {
            let from = polygon[index.checked_sub(1).unwrap_or(polygon.len() - 1)] - corner;
            let to = end - corner;
            edges.push([from, to]);
            turned.push([Point::new(from.y, from.x), Point::new(to.y, to.x)]);
        }
    }

    let width = width as usize;
    let height = height as usize;
    let mut coverage = vec![0; width * height];
    let mut dropouts = Vec::new();
    for stretch in stretches(&edges, height) {
        let row = stretch.line * width;
        let centers = stretch.centers(width);
        coverage[row + centers.start..row + centers.end].fill(u8::MAX);
        dropouts.extend(stretch.dropout(width).map(|columns| columns.map(|column| row + column)));
    }
    for stretch in stretches(&turned, width) {
        let at = |row| row * width + stretch.line;
        // The rows have drawn all of these, but for a centre that lies on a level edge.
        let centers = stretch.centers(height);
        if !centers.is_empty() {
            coverage[at(centers.start)] = u8::MAX;
            coverage[at(centers.end - 1)] = u8::MAX;
        }
        dropouts.extend(stretch.dropout(height).map(|rows| rows.map(at)));
    }
    for [nearer, further] in dropouts {
        if coverage[further] == 0 {
            coverage[nearer] = u8::MAX;
        }
    }
    for Point { x, y } in specks {
        coverage[(y as usize).min(height - 1) * width + (x as usize).min(width - 1)] = u8::MAX;
    }
    coverage
}

/// A dot may be so small that no line through the pixels' centres meets it. Fonts also have
/// contours of no size, which only mark a place.
fn middle_of_speck(polygon: &[Point]) -> Option<Point> {
    let is_between_centers = |low: f32, high: f32| low < high && (low - 0.5).ceil() >= high - 0.5;
    let Bounds { min, max } = Bounds::from_points(polygon);
    (is_between_centers(min.x, max.x) && is_between_centers(min.y, max.y))
        .then(|| (min + max) * 0.5)
}

/// Where the line through the centres of a row is inside the outline.
struct Stretch {
    line: usize,
    start: f32,
    end: f32,
}

impl Stretch {
    /// The pixels whose centres it covers, in a row of `len`.
    fn centers(&self, len: usize) -> Range<usize> {
        let end = ((self.end + 0.5).floor() as usize).min(len);
        ((self.start - 0.5).ceil() as usize).min(end)..end
    }

    /// If it covers no centre, the pixels on either side of it: the nearer, and the further.
    fn dropout(&self, len: usize) -> Option<[usize; 2]> {
        let centers = self.centers(len);
        if !centers.is_empty() {
            return None;
        }
        let before = centers.start.saturating_sub(1);
        let after = centers.start.min(len - 1);
        let is_before_nearer = self.start.midpoint(self.end) <= after as f32;
        Some(if is_before_nearer { [before, after] } else { [after, before] })
    }
}

/// Those of each of the rows, by the non-zero rule.
fn stretches(edges: &[[Point; 2]], rows: usize) -> Vec<Stretch> {
    let mut crossings = vec![Vec::new(); rows];
    for &[from, to] in edges {
        let row_from = |y: f32| ((y - 0.5).ceil() as usize).min(rows);
        let crossed = row_from(from.y.min(to.y))..row_from(from.y.max(to.y));
        let turn = if from.y < to.y { 1 } else { -1 };
        for row in crossed {
            let x = from.x + (to.x - from.x) * (row as f32 + 0.5 - from.y) / (to.y - from.y);
            crossings[row].push((x, turn));
        }
    }

    let mut stretches = Vec::new();
    for (line, mut crossings) in crossings.into_iter().enumerate() {
        crossings.sort_by(|(one, _), (other, _)| one.total_cmp(other));
        let mut winding = 0;
        let mut start = 0.0;
        for (x, turn) in crossings {
            if winding == 0 {
                start = x;
            }
            winding += turn;
            if winding == 0 {
                stretches.push(Stretch { line, start, end: x });
            }
        }
    }
    stretches
}

/// The corners of each contour, once its curves are lines.
fn flatten(path: &[Command]) -> Vec<Vec<Point>> {
    let mut polygons = Vec::new();
    let mut polygon = Vec::new();
    for &command in path {
        let from = polygon.last().copied().unwrap_or_default();
        match command {
            Command::MoveTo(to) => polygons.push(std::mem::replace(&mut polygon, vec![to])),
            Command::LineTo(to) => polygon.push(to),
            Command::QuadTo(control, to) => add_curve(&mut polygon, [from, control, to]),
            Command::CurveTo(one, two, to) => add_curve(&mut polygon, [from, one, two, to]),
            Command::Close => {}
        }
    }
    polygons.push(polygon);
    polygons
}

fn add_curve<const N: usize>(polygon: &mut Vec<Point>, controls: [Point; N]) {
    let length: f32 = controls.windows(2).map(|pair| (pair[1] - pair[0]).length()).sum();
    let lines = (length.sqrt() * LINES_PER_ROOT) as u32 + 1;
    for line in 1..lines {
        // De Casteljau's construction.
        let along = line as f32 / lines as f32;
        let mut points = controls;
        for left in (1..N).rev() {
            for index in 0..left {
                points[index] = points[index] + (points[index + 1] - points[index]) * along;
            }
        }
        polygon.push(points[0]);
    }
    polygon.push(controls[N - 1]);
}
