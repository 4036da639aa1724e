//! The pages that `embed` makes of a map's tiles.

use super::{TILESET, folder_with, layer, map};
use crate::inspect::{bytes_after, decode_png};
use crate::{Folder, gradient};

/// What `expand` prints for `a.tmx`.
struct Code(String);

impl Code {
    fn of(folder: &Folder, options: &str) -> Self {
        Self(folder.succeed(&format!("expand a.tmx --embed {options}")))
    }

    /// Each sprite's x, y, width and height.
    fn rects(&self) -> Vec<[u32; 4]> {
        let bytes = bytes_after(&self.0, "static RECT_TABLE");
        let number = |&[low, middle, high]: &[u8; 3]| u32::from_le_bytes([low, middle, high, 0]);
        Vec::from_iter(bytes.as_chunks().0.iter().map(number)).as_chunks().0.to_vec()
    }

    fn page_count(&self) -> usize {
        self.0.matches("new_page(").count()
    }

    fn page(&self, index: usize) -> Page {
        let file = bytes_after(&self.0, &format!("static PAGE_{index}:"));
        let reader = png::Decoder::new(std::io::Cursor::new(&file)).read_info().unwrap();
        let info = reader.info();
        Page { size: info.size(), color_type: info.color_type, pixels: decode_png(&file) }
    }
}

struct Page {
    size: (u32, u32),
    color_type: png::ColorType,
    pixels: Vec<[u8; 4]>,
}

impl Page {
    fn at(&self, x: u32, y: u32) -> [u8; 4] {
        self.pixels[(y * self.size.0 + x) as usize]
    }
}

#[test]
fn the_texels_around_each_tile_repeat_its_edge() {
    let folder = folder_with(&map(&[TILESET, &layer("1,2,4,4")]));
    let code = Code::of(&folder, "");
    let page = code.page(0);
    assert_eq!((code.page_count(), code.rects().len()), (1, 3));
    for ([left, top, width, height], from) in code.rects().into_iter().zip([(0, 0), (8, 0), (8, 8)])
    {
        assert_eq!((width, height), (8, 8));
        for (x, y) in (0..100).map(|at| (at % 10, at / 10)) {
            let inside = |at: u32| at.clamp(1, 8) - 1;
            let expected = gradient(from.0 + inside(x), from.1 + inside(y));
            assert_eq!(page.at(left + x - 1, top + y - 1), expected);
        }
    }
    // The third tile is not in use.
    assert!(!page.pixels.contains(&gradient(3, 11)));
    assert_eq!(code.0, Code::of(&folder, "").0);
}

#[test]
fn equal_tiles_of_two_tilesets_are_stored_once() {
    let other = TILESET.replace("'1'", "'5'").replace("ground", "other").replace("page", "copy");
    let folder = folder_with(&map(&[TILESET, &other, &layer("2,6,0,0")]));
    let code = Code::of(&folder.image("copy.png", (16, 16), gradient), "");
    assert_eq!(code.rects(), [[1, 1, 8, 8]; 2]);
    assert_eq!((code.page_count(), code.page(0).size), (1, (10, 10)));
}

#[test]
fn a_color_key_is_cleared_and_leaves_no_fringe() {
    let keyed = TILESET.replace("<image ", "<image trans='ff00ff' ");
    let dot = |x, y| if (x, y) == (4, 4) { [9, 200, 9, 255] } else { [255, 0, 255, 255] };
    let folder = folder_with(&map(&[&keyed, &layer("1,0,0,0")])).image("page.png", (16, 16), dot);
    let code = Code::of(&folder, "");
    // It is not trimmed.
    assert_eq!(code.rects(), [[1, 1, 8, 8]]);
    let page = code.page(0);
    assert_eq!(
        [page.at(5, 5), page.at(4, 4), page.at(3, 3)],
        [[9, 200, 9, 255], [9, 200, 9, 0], [0; 4]]
    );
    assert!(!code.0.contains("page.png\")") && !code.0.contains("255u8"), "{}", code.0);
}

#[test]
fn premultiplied_alpha_is_undone_once() {
    let folder = folder_with(&map(&[TILESET, &layer("1,0,0,0")]));
    let folder = folder.image("page.png", (16, 16), |_, _| [51, 0, 0, 102]);
    let code = Code::of(&folder, "--premultiplied");
    assert_eq!(code.page(0).at(1, 1), [128, 0, 0, 102]);
    let (_, page) = code.0.split_once("new_page(").unwrap();
    assert!(page.split_once("as_slice").unwrap().0.contains("false"));
}

#[test]
fn a_backdrop_keeps_its_file_and_a_small_picture_joins_the_tiles() {
    let picture =
        |name| format!("<imagelayer name='{name}'><image source='{name}.png'/></imagelayer>");
    let parts = [TILESET, &picture("sky"), &picture("sun"), &layer("1,0,0,0")];
    let folder = folder_with(&map(&parts)).image("sky.png", (513, 2), gradient);
    let code = Code::of(&folder.image("sun.png", (5, 5), gradient), "");
    assert_eq!(code.page_count(), 2);
    assert!(code.0.contains("Some(\"sky.png\")") && !code.0.contains("Some(\"sun.png\")"));
    let [tile, sky, sun] = code.rects()[..] else { panic!("{:?}", code.rects()) };
    assert_eq!(sky, [0, 0, 513, 2]);
    assert_eq!(code.page(1).at(tile[0] + 8, tile[1]), gradient(7, 0));
    assert_eq!(code.page(1).at(sun[0] + 5, sun[1] + 5), gradient(4, 4));
}

#[test]
fn an_image_that_only_the_engine_decodes_keeps_its_file() {
    let drawing = "<svg xmlns='http://www.w3.org/2000/svg' width='16' height='16'/>";
    let tileset = TILESET.replace("'page.png'", "'page.svg' width='16' height='16'");
    let folder = folder_with(&map(&[&tileset, &layer("4,0,0,0")])).file("page.svg", drawing);
    let code = Code::of(&folder, "");
    assert_eq!(code.rects(), [[8, 8, 8, 8]]);
    assert!(code.0.contains("Some(\"page.svg\")"));
}

#[test]
fn tiles_that_are_too_wide_together_stay_within_2048() {
    let tileset =
        TILESET.replace("tilewidth='8' tileheight='8'", "tilewidth='1100' tileheight='1'");
    let folder = folder_with(&map(&[&tileset, &layer("1,2,0,0")]));
    let code = Code::of(&folder.image("page.png", (2200, 1), gradient), "");
    assert_eq!(code.page(0).size, (1102, 6));
}

#[test]
fn the_budget_counts_the_packed_page() {
    let folder = folder_with(&map(&[TILESET, &layer("1,0,0,0")]));
    let bytes = bytes_after(&Code::of(&folder, "").0, "static PAGE_0:").len();
    let run = folder.run("check a.tmx --embed --max-bytes 1");
    assert!(run.stderr.contains(&format!("embedded pages take {bytes} bytes")), "{}", run.stderr);
}

#[test]
fn a_page_has_a_palette_if_its_colors_fit_one() {
    let wide = TILESET.replace("tilewidth='8' tileheight='8'", "tilewidth='257' tileheight='1'");
    for (colors, expected) in [(256, png::ColorType::Indexed), (257, png::ColorType::Rgba)] {
        // Their channels have the same sums.
        let pixel = |x: u32, _| {
            [(x % colors) as u8, !((x % colors) as u8), 0, 255 - (x % colors / 256) as u8]
        };
        let folder =
            folder_with(&map(&[&wide, &layer("1,0,0,0")])).image("page.png", (257, 1), pixel);
        let page = Code::of(&folder, "").page(0);
        assert_eq!(page.color_type, expected);
        assert!((0..257).all(|x| page.at(x + 1, 1) == pixel(x, 0)));
    }
}
