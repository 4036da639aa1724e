//! Android's nine-patch images, which libGDX uses too: `NAME.9.png` is a sprite inside a border of
//! one pixel, whose black pixels mark what stretches.

use sheet_model::geometry::Rect;
use sheet_model::picture::Picture;

const GUIDE: [u8; 4] = [0, 0, 0, u8::MAX];

/// The sprite's name, if an image's stem is that of a nine-patch. `has_stem` tells whether the
/// folder holds an image with some other stem.
pub fn sprite_name<'a>(stem: &'a str, has_stem: &dyn Fn(&str) -> bool) -> Option<&'a str> {
    let name = stem.strip_suffix(".9")?;
    // Beside `walk.8.png`, `walk.9.png` is a frame.
    if has_stem(&format!("{name}.8")) { None } else { Some(name) }
}

/// The sprite inside the border, and its insets. It is `None` unless the border holds only guides,
/// with one on top and one on the left.
pub fn split(picture: &Picture) -> Option<(Picture, [u32; 4])> {
    let (width, height) = picture.size();
    if width < 3 || height < 3 {
        return None;
    }
    let pixels = picture.rgba.as_chunks::<4>().0;
    let pixel = |x: u32, y: u32| pixels[y as usize * width as usize + x as usize];
    let across = (0..width).flat_map(|x| [pixel(x, 0), pixel(x, height - 1)]);
    let down = (0..height).flat_map(|y| [pixel(0, y), pixel(width - 1, y)]);
    if !across.chain(down).all(|pixel| pixel == GUIDE || pixel[3] == 0) {
        return None;
    }
    let (left, right) = insets(width - 2, |x| pixel(x + 1, 0) == GUIDE)?;
    let (top, bottom) = insets(height - 2, |y| pixel(0, y + 1) == GUIDE)?;
    let inside = Rect { x: 1, y: 1, w: width - 2, h: height - 2 };
    Some((picture.crop(inside), [left, top, right, bottom]))
}

/// The pixels before the first guide, and after the last.
fn insets(len: u32, is_guide: impl Fn(u32) -> bool) -> Option<(u32, u32)> {
    let first = (0..len).find(|at| is_guide(*at))?;
    let last = (0..len).rfind(|at| is_guide(*at))?;
    Some((first, len - 1 - last))
}
