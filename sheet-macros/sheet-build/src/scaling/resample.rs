//! A picture at another size.
//!
//! The loops over pixels are plain `while` loops, since the macro runs unoptimised.

use sheet_model::geometry::area;
use sheet_model::keyword::HasTwin;
use sheet_model::picture::{Indices, Picture};
use sheet_model::scaling::FilterTwin;

use super::geometry::{Resize, parts};

/// The old rows or columns that make a new one.
struct Taps {
    first: usize,
    weights: Vec<u64>,
}

/// Neither the picture nor its new size is empty.
pub fn resample(picture: &Picture, resize: &Resize) -> Picture {
    let Resize { from, to, borders: (old, new), filter } = *resize;
    let filter = filter.twin();
    let columns = axis(parts(from.0, old[0], old[2]), parts(to.0, new[0], new[2]), filter);
    let rows = axis(parts(from.1, old[1], old[3]), parts(to.1, new[1], new[3]), filter);
    let width = picture.width as usize;
    match filter {
        FilterTwin::Smooth => {
            let mut rgba = Vec::with_capacity(area(to) as usize * 4);
            for row in &rows {
                let mut x = 0;
                while x < columns.len() {
                    rgba.extend_from_slice(&mix(&picture.rgba, width, &columns[x], row));
                    x += 1;
                }
            }
            Picture::new(to, rgba)
        }
        FilterTwin::Nearest => {
            let indices = picture.indices.as_ref().map(|Indices { palette, pixels }| Indices {
                palette: palette.clone(),
                pixels: pick::<1>(pixels, width, &columns, &rows),
            });
            Picture {
                indices,
                ..Picture::new(to, pick::<4>(&picture.rgba, width, &columns, &rows))
            }
        }
    }
}

/// Each part of a nine-slice is scaled by itself, or a border's colour would stretch with the middle.
fn axis(old: [u32; 3], new: [u32; 3], filter: FilterTwin) -> Vec<Taps> {
    let mut all = Vec::new();
    let mut start = 0;
    for (from, to) in old.map(u64::from).into_iter().zip(new.map(u64::from)) {
        for at in 0..to {
            let (first, weights) = match filter {
                FilterTwin::Nearest => ((2 * at + 1) * from / (2 * to), vec![1]),
                FilterTwin::Smooth if to <= from => covered(at, from, to),
                FilterTwin::Smooth => interpolated(at, from, to),
            };
            all.push(Taps { first: (start + first) as usize, weights });
        }
        start += from;
    }
    all
}

/// The old pixels under a new one, each weighed by how much of it is covered.
fn covered(at: u64, from: u64, to: u64) -> (u64, Vec<u64>) {
    let (start, end) = (at * from, (at + 1) * from);
    let overlap = |old: u64| end.min((old + 1) * to) - start.max(old * to);
    (start / to, (start / to..end.div_ceil(to)).map(overlap).collect())
}

/// The old pixels on either side of a new one's centre. Past the edge is the edge's own colour, so
/// opaque tiles stay opaque.
fn interpolated(at: u64, from: u64, to: u64) -> (u64, Vec<u64>) {
    let centre = ((2 * at + 1) * from).saturating_sub(to);
    let (first, part) = (centre / (2 * to), centre % (2 * to));
    (first, if first + 1 < from { vec![2 * to - part, part] } else { vec![1] })
}

/// Colours are weighed by their alpha too, so that what is transparent lends none.
fn mix(rgba: &[u8], width: usize, column: &Taps, row: &Taps) -> [u8; 4] {
    let (across, down) = (column.weights.as_slice(), row.weights.as_slice());
    let (mut red, mut green, mut blue, mut alpha, mut total) = (0, 0, 0, 0, 0);
    let mut y = 0;
    while y < down.len() {
        let mut at = ((row.first + y) * width + column.first) * 4;
        let mut x = 0;
        while x < across.len() {
            let weight = across[x] * down[y];
            let visible = weight * rgba[at + 3] as u64;
            red += visible * rgba[at] as u64;
            green += visible * rgba[at + 1] as u64;
            blue += visible * rgba[at + 2] as u64;
            alpha += visible;
            total += weight;
            at += 4;
            x += 1;
        }
        y += 1;
    }
    if alpha == 0 {
        return [0; 4];
    }
    let mean = |sum: u64, count: u64| ((sum + count / 2) / count) as u8;
    [mean(red, alpha), mean(green, alpha), mean(blue, alpha), mean(alpha, total)]
}

/// Copies from rows with `N` bytes a pixel.
fn pick<const N: usize>(plane: &[u8], width: usize, columns: &[Taps], rows: &[Taps]) -> Vec<u8> {
    let mut bytes = vec![0; columns.len() * rows.len() * N];
    let from = plane.as_chunks::<N>().0;
    for (to, row) in bytes.as_chunks_mut::<N>().0.chunks_mut(columns.len()).zip(rows) {
        let mut x = 0;
        while x < columns.len() {
            to[x] = from[row.first * width + columns[x].first];
            x += 1;
        }
    }
    bytes
}
