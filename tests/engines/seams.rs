//! A map on which any seam shows: one green tile, turned every way, whose tileset is red around it.

sheet_runtime::include_map!("../../tests/engines/assets/lawn.tmx", embed);

pub const ZOOMS: [f32; 5] = [0.55, 0.9, 1.3, 1.77, 2.35];
const GREEN: [u8; 3] = [40, 160, 60];
/// Of the map, in its own pixels.
const LENGTH: f32 = 96.0;

/// Counts the pixels of the map that are not green, in rows of RGBA that are `width` long.
///
/// The map's top left is within two pixels of the picture's, so those by its edges are left out.
pub fn count(picture: &[u8], width: u32, zoom: f32) -> usize {
    let inside = 2..(LENGTH * zoom) as usize - 2;
    let rows = picture.chunks(4 * width as usize).take(inside.end).skip(inside.start);
    let pixels = rows.flat_map(|row| &row.as_chunks::<4>().0[inside.clone()]);
    // SDL's linear filter rounds down.
    pixels.filter(|pixel| (0..3).any(|at| pixel[at].abs_diff(GREEN[at]) > 3)).count()
}
