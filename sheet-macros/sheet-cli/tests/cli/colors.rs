//! The options that change colours, seen through `extract`.

use crate::{Folder, xml};

const CLEAR: [u8; 4] = [0; 4];
const BLACK: [u8; 4] = [0, 0, 0, 255];
const WHITE: [u8; 4] = [255; 4];

/// A folder whose `a.xml` has one sprite, `art`, which is the whole page.
fn art(size: (u32, u32), pixel: impl Fn(u32, u32) -> [u8; 4]) -> Folder {
    let sprite = format!("name='art' x='0' y='0' w='{}' h='{}'", size.0, size.1);
    Folder::new().image("page.png", size, pixel).file("a.xml", xml(&[&sprite]))
}

fn row(pixels: &[[u8; 4]]) -> Folder {
    art((pixels.len() as u32, 1), |x, _| pixels[x as usize])
}

/// The pixels of `art` with these flags. Invisible ones are all `CLEAR`.
#[track_caller]
fn shown(folder: &Folder, flags: &str) -> Vec<[u8; 4]> {
    folder.succeed(&format!("extract a.xml --out out {flags}"));
    let file = std::io::Cursor::new(folder.read("out/art.png"));
    let mut decoder = png::Decoder::new(file);
    decoder.set_transformations(png::Transformations::ALPHA);
    let mut reader = decoder.read_info().unwrap();
    let mut bytes = vec![0; reader.output_buffer_size().unwrap()];
    reader.next_frame(&mut bytes).unwrap();
    let pixels = bytes.as_chunks::<4>().0.iter();
    pixels.map(|pixel| if pixel[3] == 0 { CLEAR } else { *pixel }).collect()
}

#[test]
fn a_mask_cuts_at_the_alpha_threshold() {
    let folder = row(&[[255, 255, 255, 95], [255, 255, 255, 96]]);
    assert_eq!(shown(&folder, "--pixels rgb565 --alpha-threshold 96"), [CLEAR, WHITE]);
    assert_eq!(shown(&folder, "--pixels rgb565"), [CLEAR, CLEAR]);
}

#[test]
fn a_module_says_whether_an_index_is_transparent() {
    let expand = |pixels: &[[u8; 4]]| row(pixels).succeed("expand a.xml --pixels indexed1");
    assert!(expand(&[BLACK, WHITE]).contains("HAS_TRANSPARENT_INDEX: bool = false"));
    assert!(expand(&[CLEAR, WHITE]).contains("HAS_TRANSPARENT_INDEX: bool = true"));
}

#[test]
fn a_black_icon_in_mono_has_a_lint_that_is_off_by_default() {
    let folder = row(&[BLACK, CLEAR]);
    folder.succeed("check a.xml --pixels mono --deny warnings");
    assert_snapshot!(folder.transcript("check a.xml --pixels mono --deny unlit_sprite"));
}
