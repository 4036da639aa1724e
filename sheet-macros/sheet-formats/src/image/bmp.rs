//! BMP: 1 to 32 bits, bit fields and run lengths.
//!
//! The small crates that were tried misread 1-bit, 4-bit, 16-bit or run-length files.

use sheet_model::geometry::area;
use sheet_model::picture::Picture;

use super::png::{look_up, unpack};

const FILE_HEADER: usize = 14;
/// The size of OS/2's header, which has shorter fields and palette entries.
const OLD_HEADER: u32 = 12;

fn number(bytes: &[u8], at: usize, len: usize) -> Option<u32> {
    Some(
        bytes
            .get(at..at + len)?
            .iter()
            .rev()
            .fold(0, |number, byte| number << 8 | u32::from(*byte)),
    )
}

pub fn size(bytes: &[u8]) -> Option<(u32, u32)> {
    match number(bytes, FILE_HEADER, 4)? {
        OLD_HEADER => Some((number(bytes, 18, 2)?, number(bytes, 20, 2)?)),
        // A negative height means that the rows run from the top.
        16..=124 => Some((number(bytes, 18, 4)?, (number(bytes, 22, 4)? as i32).unsigned_abs())),
        _ => None,
    }
}

pub fn decode(bytes: &[u8], size: (u32, u32)) -> Option<Picture> {
    let (start, header) = (number(bytes, 10, 4)? as usize, number(bytes, FILE_HEADER, 4)?);
    let is_old = header == OLD_HEADER;
    let bits = number(bytes, if is_old { 24 } else { 28 }, 2)? as usize;
    let compression = if header < 20 { 0 } else { number(bytes, 30, 4)? };
    let (width, data) = (size.0 as usize, bytes.get(start..)?);
    let stride = (width * bits).div_ceil(32) * 4;
    // Some writers leave out the padding of the last row.
    let rows = || {
        let len = stride * size.1 as usize;
        data.get(..len - stride + (width * bits).div_ceil(8))?;
        Some(data.iter().copied().chain([0; 3]).take(len).collect::<Vec<u8>>())
    };
    let palette =
        || {
            let entries = bytes
                .get(FILE_HEADER + header as usize..start)?
                .chunks_exact(if is_old { 3 } else { 4 });
            Some(
                entries
                    .take(256)
                    .map(|entry| [entry[2], entry[1], entry[0], u8::MAX])
                    .collect::<Vec<_>>(),
            )
        };

    let mut rgba = match (compression, bits) {
        (0, 1 | 2 | 4 | 8) => look_up(&unpack(rows()?, stride, width, bits), &palette()?)?,
        (1, 8) | (2, 4) => look_up(&run_lengths(data, size, bits)?, &palette()?)?,
        (0, 16) => direct(&rows()?, stride, width, 2, [0x7C00, 0x03E0, 0x001F, 0]),
        (0, 24 | 32) => direct(
            &rows()?,
            stride,
            width,
            bits / 8,
            [0xFF_0000, 0xFF00, 0xFF, if bits == 32 { 0xFF << 24 } else { 0 }],
        ),
        (3 | 6, 16 | 32) => {
            let alpha = if header >= 56 || compression == 6 { number(bytes, 66, 4)? } else { 0 };
            direct(
                &rows()?,
                stride,
                width,
                bits / 8,
                [number(bytes, 54, 4)?, number(bytes, 58, 4)?, number(bytes, 62, 4)?, alpha],
            )
        }
        _ => return None,
    };
    // Without bit fields, the fourth byte is alpha to some writers, and always zero to the rest.
    if compression == 0 && rgba.iter().skip(3).step_by(4).all(|alpha| *alpha == 0) {
        rgba.iter_mut().skip(3).step_by(4).for_each(|alpha| *alpha = u8::MAX);
    }
    if is_old || number(bytes, 22, 4)? as i32 > 0 {
        rgba = rgba.rchunks(width * 4).collect::<Vec<_>>().concat();
    }
    Some(Picture::new(size, rgba))
}

fn direct(rows: &[u8], stride: usize, width: usize, bytes: usize, masks: [u32; 4]) -> Vec<u8> {
    let [red, green, blue, alpha] = masks.map(|mask| {
        (mask, mask.trailing_zeros() % 32, u64::from(mask >> (mask.trailing_zeros() % 32)))
    });
    let channel = |pixel: u32, (mask, shift, most): (u32, u32, u64), absent: u8| match most {
        0 => absent,
        _ => ((((pixel & mask) >> shift) as u64 * 255 + most / 2) / most) as u8,
    };
    let mut rgba = vec![0; rows.len() / stride * width * 4];
    for (row, pixels) in rows.chunks(stride).zip(rgba.as_chunks_mut().0.chunks_mut(width)) {
        let mut x = 0;
        while x < width {
            let (mut pixel, mut byte) = (0, 0);
            while byte < bytes {
                pixel |= (row[x * bytes + byte] as u32) << (8 * byte);
                byte += 1;
            }
            pixels[x] = [
                channel(pixel, red, 0),
                channel(pixel, green, 0),
                channel(pixel, blue, 0),
                channel(pixel, alpha, u8::MAX),
            ];
            x += 1;
        }
    }
    rgba
}

/// Pixels that the runs jump over keep index 0, and those past the end of a row are dropped.
fn run_lengths(mut data: &[u8], size: (u32, u32), bits: usize) -> Option<Vec<u8>> {
    let (width, height) = (size.0 as usize, size.1 as usize);
    let mut indices = vec![0; area(size) as usize];
    let (mut x, mut y) = (0, 0);
    while y < height {
        let (source, len, is_repeated, rest) = match data {
            [0, 0, rest @ ..] => {
                (x, y, data) = (0, y + 1, rest);
                continue;
            }
            [0, 1, ..] => break,
            [0, 2, right, up, rest @ ..] => {
                (x, y, data) = (x + usize::from(*right), y + usize::from(*up), rest);
                continue;
            }
            [0, len @ (3..), rest @ ..] => {
                let (literal, rest) =
                    rest.split_at_checked((usize::from(*len) * bits).div_ceil(16) * 2)?;
                (literal, *len, false, rest)
            }
            [len @ (1..), _, rest @ ..] => (&data[1..2], *len, true, rest),
            _ => return None,
        };
        for along in (0..usize::from(len)).take_while(|along| x + along < width) {
            let byte = source[if is_repeated { 0 } else { along * bits / 8 }];
            indices[y * width + x + along] =
                byte >> (8 - bits - along * bits % 8) & u8::MAX >> (8 - bits);
        }
        (x, data) = (x + usize::from(len), rest);
    }
    Some(indices)
}
