//! Animated PNG, as browsers show it.

use png::{BlendOp, DisposeOp, FrameControl};
use sheet_model::geometry::area;
use sheet_model::picture::Picture;

use super::outline::Outline;
use super::png::{self as still, Frames};

/// `None` for a PNG that is not animated. It is refused if it is past a limit.
pub fn outline(bytes: &[u8], size: (u32, u32)) -> Result<Option<Outline>, String> {
    let mut before_pixels = still::chunks(bytes).take_while(|(name, _)| name != b"IDAT");
    let Some((_, header)) = before_pixels.find(|(name, _)| name == b"acTL") else {
        return Ok(None);
    };
    let &[frames, plays] = header.as_chunks().0 else { return Err(damaged("its header")) };
    let mut outline = Outline::default();
    outline.plays = u32::from_be_bytes(plays).try_into().unwrap_or(u16::MAX);
    let mut has_passed_pixels = false;
    let mut starts_with_still = false;
    for (name, body) in still::chunks(bytes) {
        has_passed_pixels |= name == *b"IDAT";
        if name == *b"fcTL" {
            starts_with_still |= !has_passed_pixels;
            outline.add_frame(delay_ms(body).ok_or_else(|| damaged("a frame"))?, area(size))?;
        }
    }
    let found = outline.delays_ms.len();
    if found != u32::from_be_bytes(frames) as usize {
        return Err(format!("it has {found} of its {} frames", u32::from_be_bytes(frames)));
    }
    let is_still = found == usize::from(starts_with_still);
    Ok((!is_still).then_some(outline))
}

fn damaged(part: &str) -> String {
    format!("it is damaged ({part} has the wrong length)")
}

/// A frame's delay is a fraction of a second, whose divisor is 100 if it is given as 0.
fn delay_ms(control: &[u8]) -> Option<u32> {
    let word = |at: usize| Some(u32::from(u16::from_be_bytes(*control.get(at..)?.first_chunk()?)));
    let divisor = match word(22)? {
        0 => 100,
        divisor => divisor,
    };
    Some((word(20)? * 1000 + divisor / 2) / divisor)
}

/// The `count` frames of the file's outline, as they are shown.
pub fn frames(bytes: &[u8], size: (u32, u32), count: usize) -> Result<Vec<Picture>, String> {
    let mut stored = Frames::open(bytes, size)?;
    let mut screen = Picture::transparent(size);
    let mut pictures = Vec::new();
    while pictures.len() < count {
        let patch = stored.next()?;
        // A picture with no control is for programs that can't animate.
        let Some(control) = stored.control() else { continue };
        let mut shown = screen.clone();
        draw(&patch, &control, &mut shown);
        match control.dispose_op {
            DisposeOp::None => screen.rgba.copy_from_slice(&shown.rgba),
            DisposeOp::Background => {
                let clearing = FrameControl { blend_op: BlendOp::Source, ..control };
                draw(&Picture::transparent(patch.size()), &clearing, &mut screen);
            }
            DisposeOp::Previous => {}
        }
        pictures.push(shown);
    }
    Ok(pictures)
}

/// The decoder has checked that the patch lies on the screen.
fn draw(patch: &Picture, control: &FrameControl, screen: &mut Picture) {
    let width = patch.width as usize;
    let stride = screen.width as usize;
    let corner = control.y_offset as usize * stride + control.x_offset as usize;
    let pixels = screen.rgba.as_chunks_mut::<4>().0;
    for (y, from) in patch.rgba.as_chunks::<4>().0.chunks(width).enumerate() {
        let to = &mut pixels[corner + y * stride..][..width];
        if control.blend_op == BlendOp::Source {
            to.copy_from_slice(from);
            continue;
        }
        let mut x = 0;
        while x < width {
            to[x] = over(from[x], to[x]);
            x += 1;
        }
    }
}

fn over(top: [u8; 4], bottom: [u8; 4]) -> [u8; 4] {
    if top[3] == 0 {
        return bottom;
    } else if top[3] == u8::MAX {
        return top;
    }
    let top_weight = u32::from(top[3]) * 255;
    let bottom_weight = u32::from(bottom[3]) * (255 - u32::from(top[3]));
    let total = top_weight + bottom_weight;
    let mix = |channel: usize| {
        let sum = u32::from(top[channel]) * top_weight + u32::from(bottom[channel]) * bottom_weight;
        ((sum + total / 2) / total) as u8
    };
    [mix(0), mix(1), mix(2), ((total + 127) / 255) as u8]
}
