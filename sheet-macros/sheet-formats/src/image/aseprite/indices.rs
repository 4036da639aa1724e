//! The palette's indices for a frame of an indexed file, once it is composited.

use sheet_model::picture::{Indices, Picture};

/// `None` if blending has made a colour that the palette lacks.
///
/// Where two entries are one colour, `numbered` tells them apart: it has each index as its red.
pub fn find(
    picture: &Picture,
    palette: Vec<[u8; 4]>,
    numbered: Option<&Picture>,
) -> Option<Indices> {
    let colors = picture.rgba.as_chunks::<4>().0;
    let invisible = palette.iter().position(|color| color[3] == 0).unwrap_or(0) as u8;
    let mut pixels = vec![invisible; colors.len()];
    // The last index that was met under each hash of a colour, which saves nearly every search.
    let mut recent = [0u8; 1024];
    let mut at = 0;
    while at < colors.len() {
        let color = colors[at];
        if color[3] != 0 {
            let hash = (u32::from_le_bytes(color).wrapping_mul(0x9E37_79B1) >> 22) as usize;
            let mut index = match numbered {
                Some(numbered) => numbered.rgba[at * 4],
                None => recent[hash],
            };
            if palette.get(usize::from(index)) != Some(&color) {
                index = palette.iter().position(|entry| *entry == color)? as u8;
                recent[hash] = index;
            }
            pixels[at] = index;
        }
        at += 1;
    }
    Some(Indices { palette: palette.into(), pixels })
}
