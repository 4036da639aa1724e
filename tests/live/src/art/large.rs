//! A sheet of 512 x 512 for the benchmark: 64 shaded blobs, as a PNG and as an Aseprite file.

use super::Folder;

const SIDE: u32 = 64;
const FRAMES: u32 = 64;

pub fn both(folder: &Folder) {
    png(folder, 0);
    aseprite(folder, 0);
}

/// Each `round` has other pixels in every frame.
pub fn png(folder: &Folder, round: u32) {
    folder.paint("large.png", (8 * SIDE, 8 * SIDE), |x, y| {
        pixel(y / SIDE * 8 + x / SIDE + round * FRAMES, x % SIDE, y % SIDE)
    });
}

pub fn aseprite(folder: &Folder, round: u32) {
    let mut file = words(&[0, 0, 0xA5E0, FRAMES, SIDE, SIDE, 32, 1]);
    file.resize(128, 0);
    for frame in 0..FRAMES {
        let color = |at| pixel(frame + round * FRAMES, at % SIDE, at / SIDE);
        let rgba = Vec::from_iter((0..SIDE * SIDE).flat_map(color));
        let mut cel = [&words(&[0, 0, 0])[..], &[255], &words(&[2, 0]), &[0; 5]].concat();
        cel.extend(words(&[SIDE, SIDE]));
        cel.extend(miniz_oxide::deflate::compress_to_vec_zlib(&rgba, 6));
        let mut chunks = vec![sized(0x2005, &cel)];
        if frame == 0 {
            let layer = [&words(&[1, 0, 0, 0, 0, 0, 255, 0, 3])[..], b"Ink"].concat();
            chunks.insert(0, sized(0x2004, &layer));
        }
        let header = words(&[chunks.len() as u32, 100, 0, 0, 0]);
        file.extend(sized(0xF1FA, &[header, chunks.concat()].concat()));
    }
    let len = file.len() as u32;
    file[..4].copy_from_slice(&len.to_le_bytes());
    folder.save("large.aseprite", file);
}

fn words(numbers: &[u32]) -> Vec<u8> {
    numbers.iter().flat_map(|number| (*number as u16).to_le_bytes()).collect()
}

/// A frame or a chunk: its length, its kind and its body.
fn sized(kind: u32, body: &[u8]) -> Vec<u8> {
    [&(body.len() as u32 + 6).to_le_bytes()[..], &words(&[kind]), body].concat()
}

/// A disc with a soft edge, bands of shade and some grain.
fn pixel(blob: u32, x: u32, y: u32) -> [u8; 4] {
    let mixed = |number: u32| (number ^ number >> 7).wrapping_mul(0x9E37_79B9) >> 8;
    let radius = 22 + mixed(blob) % 9;
    let distance = (x.abs_diff(SIDE / 2).pow(2) + y.abs_diff(SIDE / 2).pow(2)).isqrt();
    if distance > radius {
        return [0; 4];
    }
    let shade = (x + y) / 12 + mixed(mixed(blob * 4_096 + y * SIDE + x)) % 2;
    let [red, green, blue, _] =
        mixed(blob + 1).to_le_bytes().map(|level| level / 2 + shade as u8 * 10);
    [red, green, blue, if distance == radius { 128 } else { 255 }]
}
