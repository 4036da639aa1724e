//! Android's nine-patch images, which libGDX uses too: `NAME.9.png` is a sprite inside a border of
//! one pixel, whose black pixels mark what stretches.

use sheet_model::geometry::Rect;
use sheet_model::picture::Picture;

const GUIDE: [u8; 4] = [0, 0, 0, u8::MAX];
/// On the right and the bottom, it marks what Android calls the optical bounds.
const BOUND: [u8; 4] = [u8::MAX, 0, 0, u8::MAX];

/// The sprite's name, if an image's stem is that of a nine-patch. `has_stem` tells whether the
/// folder holds an image with some other stem.
pub fn sprite_name<'a>(stem: &'a str, has_stem: &mut dyn FnMut(&str) -> bool) -> Option<&'a str> {
    let name = stem.strip_suffix(".9")?;
    // Beside `walk.8.png`, `walk.9.png` is a frame.
    if has_stem(&format!("{name}.8")) { None } else { Some(name) }
}

/// The rect inside the border, and its insets. It is `None` unless the border holds only guides,
/// with one on top and one on the left.
pub fn split(picture: &Picture) -> Option<(Rect, [u32; 4])> {
    let (width, height) = picture.size();
    if width < 3 || height < 3 {
        return None;
    }
    let pixels = picture.rgba.as_chunks::<4>().0;
    let pixel = |x: u32, y: u32| pixels[y as usize * width as usize + x as usize];
    let is_mark = |pixel: [u8; 4]| pixel == GUIDE || pixel[3] == 0;
    let mut near = (0..width).map(|x| pixel(x, 0)).chain((0..height).map(|y| pixel(0, y)));
    let bottom_edge = (0..width).map(|x| pixel(x, height - 1));
    let mut far = bottom_edge.chain((0..height).map(|y| pixel(width - 1, y)));
    if !near.all(is_mark) || !far.all(|pixel| is_mark(pixel) || pixel == BOUND) {
        return None;
    }
    let (left, right) = insets(width - 2, |x| pixel(x + 1, 0) == GUIDE)?;
    let (top, bottom) = insets(height - 2, |y| pixel(0, y + 1) == GUIDE)?;
    let inside = Rect { x: 1, y: 1, w: width - 2, h: height - 2 };
    Some((inside, [left, top, right, bottom]))
}

/// The pixels before the first guide, and after the last.
fn insets(len: u32, is_guide: impl Fn(u32) -> bool) -> Option<(u32, u32)> {
    let first = (0..len).find(|at| is_guide(*at))?;
    let last = (0..len).rfind(|at| is_guide(*at))?;
    Some((first, len - 1 - last))
}
