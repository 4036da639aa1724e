//! Each kind of work on the blobs, and who can do it.

use std::hint::black_box;

use benchmarks::blobs::{plain, soft};
use sheet_runtime::effects::{Angle, Effects, Orientation};
use sheet_runtime::format::{Color, Rgb565};
use sheet_runtime::{Canvas, DrawOptions, Flip, ToImage, include_sheet};

use crate::art::{Draw, SIDE};
use crate::contender::{Contender, Depth};
use crate::ours::Ours;
use crate::sdl::Storage;
use crate::table::{Row, Timer};
use crate::work::{DEGREES, INK, OPACITY, TINT_STRENGTH, Work};
use crate::{pixman, sdl, skia};

include_sheet!(mod soft_be, "$OUT_DIR/blobs.png", cell = 32, pixels = rgb565_be, alpha = blend);
include_sheet!(mod soft_32, "$OUT_DIR/blobs.png", cell = 32, pixels = xrgb8888);
include_sheet!(mod small, "$OUT_DIR/blobs.png", cell = 32, pixels = rgb565, alpha = mask, encoding = smallest);
include_sheet!(mod soft_small, "$OUT_DIR/blobs.png", cell = 32, pixels = rgb565, alpha = blend, encoding = smallest);
include_sheet!(mod raw, "$OUT_DIR/blobs.png", cell = 32, pixels = rgb565, alpha = mask, encoding = raw);
include_sheet!(mod icons, "$OUT_DIR/blobs.png", cell = 32, pixels = alpha4);
include_sheet!(mod packed_icons, "$OUT_DIR/blobs.png", cell = 32, pixels = alpha4, encoding = packed);
include_sheet!(mod indexed, "$OUT_DIR/blobs.png", cell = 32, pixels = indexed4, palette = rgb565, alpha = mask);
include_sheet!(mod gray, "$OUT_DIR/blobs.png", cell = 32, pixels = gray4, alpha = mask);
include_sheet!(mod pages, "$OUT_DIR/blobs.png", cell = 32, pixels = mono_pages, alpha = mask);

type Peers = [Option<Timer>; 3];

const NOBODY: Peers = [None, None, None];
const MIRRORED: DrawOptions = DrawOptions::new().with_flip(Flip::Horizontal);
const RGB565_INK: u16 = Rgb565::rgb(INK[0], INK[1], INK[2]);

fn all_peers(work: Work, depth: Depth) -> Peers {
    let sdl = sdl::timer(work, depth, Storage::Fastest);
    [Some(sdl), Some(pixman::timer(work, depth)), Some(skia::timer(work))]
}

fn ours<C: Color>(work: Work, draw: impl Fn(&mut Canvas<C>, Draw) + 'static) -> Timer {
    Ours::new(work, draw).timer(work)
}

fn drawn<S: ToImage + Copy>(work: Work, sprites: &'static [S]) -> Timer {
    ours(work, |canvas, (blob, x, y)| canvas.draw(sprites[blob], x, y))
}

fn with_options<S: ToImage + Copy>(
    work: Work,
    sprites: &'static [S],
    options: DrawOptions,
) -> Timer {
    let options = black_box(options);
    ours(work, move |canvas, (blob, x, y)| canvas.draw_with(sprites[blob], x, y, options))
}

fn with_effects(work: Work, effects: Effects<Rgb565>) -> Timer {
    let effects = black_box(effects);
    ours(work, move |canvas, (blob, x, y)| {
        canvas.draw_with_effects(plain::Sprite::ALL[blob], x, y, DrawOptions::new(), effects);
    })
}

fn rotated() -> Timer {
    let (angle, middle) = (black_box(Angle::from_degrees(DEGREES)), SIDE as i32 / 2);
    ours(Work::Rotated, move |canvas, (blob, x, y)| {
        let image = plain::Sprite::ALL[blob].image().with_pivot(middle, middle);
        canvas.draw_rotated(image, x + middle, y + middle, angle, Effects::new());
    })
}

macro_rules! inked {
    ($module:ident) => {
        ours::<Rgb565>(Work::Icon, |canvas, (blob, x, y)| {
            canvas.draw($module::Sprite::ALL[blob].image().tinted(black_box(RGB565_INK)), x, y);
        })
    };
}

#[rustfmt::skip]
pub fn rows() -> Vec<Row> {
    use Work::{Blended, Doubled, Faded, Icon, Masked, Mirrored, Rotated, Tinted, Turned};
    let row = |work, ours, peers| Row { work, ours, peers };
    let all = |work| all_peers(work, Depth::Rgb565);
    let sdl = |work, storage| Some(sdl::timer(work, Depth::Rgb565, storage));
    let pixman = |work| Some(pixman::timer(work, Depth::Rgb565));
    let none = Effects::new();
    vec![
        row("plain", drawn(Masked, plain::Sprite::ALL), all(Masked)),
        row("mirrored", with_options(Mirrored, plain::Sprite::ALL, MIRRORED), all(Mirrored)),
        row("at a scale of 2", with_options(Doubled, plain::Sprite::ALL, DrawOptions::new().with_scale(2)), all(Doubled)),
        row("blended", drawn(Blended, soft::Sprite::ALL), all(Blended)),
        row("blended, `rgb565_be`", drawn(Blended, soft_be::Sprite::ALL), NOBODY),
        row("blended, `xrgb8888`", drawn(Blended, soft_32::Sprite::ALL), all_peers(Blended, Depth::Xrgb8888)),
        row("as `smallest`", drawn(Masked, small::Sprite::ALL), NOBODY),
        row("blended, as `smallest`", drawn(Blended, soft_small::Sprite::ALL), NOBODY),
        row("as `raw`", drawn(Masked, raw::Sprite::ALL), [sdl(Masked, Storage::Rows), pixman(Masked), Some(skia::timer(Masked))]),
        row("an `alpha4` icon, tinted", inked!(icons), [sdl(Icon, Storage::Fastest), pixman(Icon), None]),
        row("the same as `packed`, as a glyph is", inked!(packed_icons), [sdl(Icon, Storage::Rows), pixman(Icon), None]),
        row("faded", with_effects(Faded, none.with_opacity(OPACITY)), all(Faded)),
        row("tinted", with_effects(Tinted, none.with_tint(RGB565_INK, TINT_STRENGTH)), NOBODY),
        row("turned by a quarter", with_effects(Turned, none.with_orientation(Orientation::Clockwise)), all(Turned)),
        row("rotated by 30 degrees", rotated(), all(Rotated)),
        row("`indexed4`", drawn(Masked, indexed::Sprite::ALL), [sdl(Masked, Storage::Indexed), None, None]),
        row("mirrored, `gray4`", with_options(Mirrored, gray::Sprite::ALL, MIRRORED), NOBODY),
        row("mirrored, `mono_pages`", with_options(Mirrored, pages::Sprite::ALL, MIRRORED), NOBODY),
    ]
}
