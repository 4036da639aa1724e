//! A picture as a map, through the command.

use proptest::prelude::*;
use serde_json::{Value, json};

use crate::{Folder, gradient, seeded};

const FLIP_X: u32 = 1 << 31;
const FLIP_Y: u32 = 1 << 30;

fn dump(folder: &Folder, flags: &str) -> Value {
    serde_json::from_str(&folder.succeed(&format!("dump a.png --as map {flags}"))).unwrap()
}

/// The size and the pixels of `sheet render`'s picture.
pub fn rendered(folder: &Folder, arguments: &str) -> ((u32, u32), Vec<[u8; 4]>) {
    folder.succeed(&format!("render {arguments} --out out.png"));
    let file = std::io::Cursor::new(folder.read("out.png"));
    let mut reader = png::Decoder::new(file).read_info().unwrap();
    let mut bytes = vec![0; reader.output_buffer_size().unwrap()];
    let frame = reader.next_frame(&mut bytes).unwrap();
    ((frame.width, frame.height), bytes.as_chunks().0.to_vec())
}

#[test]
fn equal_and_mirrored_tiles_are_one_sprite_and_blank_ones_are_none() {
    let folder = Folder::new().image("a.png", (12, 2), |x, y| match x / 2 {
        0 | 1 => gradient(x % 2, y),
        2 => gradient(1 - x % 2, y),
        3 => gradient(1 - x % 2, 1 - y),
        4 => [x as u8, 0, 0, 0],
        _ => [9, 9, 9, 255],
    });
    let dump = dump(&folder, "--cell 2");
    assert_eq!(dump["sprites"].as_array().unwrap().len(), 2);
    assert_eq!(dump["layers"][0]["cells"], json!([1, 1, 1 | FLIP_X, 1 | FLIP_X | FLIP_Y, 0, 2]));
}

#[test]
fn a_blank_tile_shows_the_background() {
    let folder = Folder::new().image("a.png", (2, 1), |x, _| [0, 0, 0, 255 * x as u8]);
    let (_, pixels) = rendered(&folder, "a.png --as map --cell 1 --background #ff0000");
    assert_eq!(pixels, [[255, 0, 0, 255], [0, 0, 0, 255]]);
}

proptest! {
    #![proptest_config(seeded(24))]

    /// With three colours in tiny cells, many tiles are mirror images. The last ones hang over.
    #[test]
    fn the_map_looks_like_its_picture(
        size in (3..9u32, 3..9u32),
        cell in (1..4u32, 1..4u32),
        inks in prop::collection::vec(0..3usize, 64),
    ) {
        let pixel = |x: u32, y: u32| match x < size.0 && y < size.1 {
            true => [[0; 4], [255, 0, 0, 255], [0, 0, 255, 128]][inks[(y * 8 + x) as usize]],
            false => [0; 4],
        };
        let folder = Folder::new().image("a.png", size, pixel);
        let ((width, height), pixels) =
            rendered(&folder, &format!("a.png --as map --cell {}x{}", cell.0, cell.1));
        assert_eq!((width, height), (size.0.next_multiple_of(cell.0), size.1.next_multiple_of(cell.1)));
        for (at, shown) in (0..).zip(pixels) {
            assert_eq!(shown, pixel(at % width, at / width));
        }
    }
}

#[test]
fn render_replaces_no_input() {
    let folder = Folder::new().image("a.png", (2, 2), gradient);
    let before = folder.read("a.png");
    assert_eq!(folder.run("render a.png --as map --cell 1 --invert --out a.png").status, 1);
    assert_eq!(folder.read("a.png"), before);
}
