//! A BMFont and a grid, on one image of four cells of 4 x 6.

use super::Folder;

/// It has no glyph for the last cell.
pub const BMFONT: &str = r#"info face="small" size=6 unicode=1
common lineHeight=8 base=6 scaleW=16 scaleH=6 pages=1
page id=0 file="small.png"
char id=32 x=0 y=0 width=0 height=0 xoffset=0 yoffset=0 xadvance=3 page=0
char id=65 x=0 y=0 width=4 height=6 xoffset=0 yoffset=1 xadvance=5 page=0
char id=66 x=4 y=0 width=4 height=6 xoffset=1 yoffset=0 xadvance=6 page=0
char id=63 x=8 y=0 width=4 height=6 xoffset=0 yoffset=2 xadvance=4 page=0
kerning first=65 second=66 amount=-1
"#;

/// The record that gives `é` the last cell.
pub const ACUTE: &str =
    "char id=233 x=12 y=0 width=4 height=6 xoffset=-1 yoffset=-2 xadvance=7 page=0\n";

pub fn small(folder: &Folder) {
    paint_small(folder, 0);
    folder.save("small.fnt", BMFONT);
}

/// Each `look` has other shapes, in other colours. In an odd one, the glyphs are narrower.
pub fn paint_small(folder: &Folder, look: u32) {
    folder.paint("small.png", (16, 6), |x, y| {
        let is_blank = (x + y * 2 + look).is_multiple_of(3) || x % 4 < look % 2;
        let color = (x / 4 + y / 3 + look) % 7 + 1;
        let channel = |bit: u32| if color & bit == 0 { 0 } else { 255 };
        if is_blank { [0; 4] } else { [channel(1), channel(2), channel(4), 255] }
    });
}
