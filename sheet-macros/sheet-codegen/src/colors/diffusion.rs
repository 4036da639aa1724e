//! Floyd and Steinberg's dithering.

use sheet_model::picture::Picture;

/// Goes along each row from the left, and passes each pixel's error to those that are still to
/// come. An invisible pixel neither takes an error nor passes one on.
///
/// `round` is given a pixel's position and the colour that is wanted there, and returns the one to use.
pub fn diffuse(
    picture: &mut Picture,
    least_alpha: u8,
    mut round: impl FnMut(usize, [u8; 4]) -> [u8; 4],
) {
    let width = picture.width as usize;
    let pixels = picture.rgba.as_chunks_mut::<4>().0;
    // In sixteenths. A pixel's own is at `x + 1`, so that each edge has a spare.
    let mut this_row = vec![[0i32; 4]; width + 2];
    let mut next_row = this_row.clone();
    for y in 0..picture.height as usize {
        let here = this_row.as_mut_slice();
        let below = next_row.as_mut_slice();
        let mut x = 0;
        while x < width {
            let at = y * width + x;
            if pixels[at][3] >= least_alpha {
                let wanted = with_error(pixels[at], here[x + 1]);
                pixels[at] = round(at, wanted);
                let mut channel = 0;
                while channel < 4 {
                    let error = wanted[channel] as i32 - pixels[at][channel] as i32;
                    here[x + 2][channel] += 7 * error;
                    below[x][channel] += 3 * error;
                    below[x + 1][channel] += 5 * error;
                    below[x + 2][channel] += error;
                    channel += 1;
                }
            }
            x += 1;
        }
        std::mem::swap(&mut this_row, &mut next_row);
        next_row.fill([0; 4]);
    }
}

#[inline(always)]
fn with_error(mut pixel: [u8; 4], sixteenths: [i32; 4]) -> [u8; 4] {
    let mut channel = 0;
    while channel < 4 {
        pixel[channel] = clamped(pixel[channel] as i32 + ((sixteenths[channel] + 8) >> 4));
        channel += 1;
    }
    pixel
}

#[inline(always)]
pub fn clamped(value: i32) -> u8 {
    match value {
        ..0 => 0,
        0..=255 => value as u8,
        256.. => u8::MAX,
    }
}
