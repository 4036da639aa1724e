//! Work that covers most of the screen, each beside its plainest kind.

use std::hint::black_box;

use sheet_runtime::format::Rgb565;
use sheet_runtime::{Canvas, Insets, Rect, include_sheet};

use crate::art::{BACKDROP, HEIGHT, PANEL, WIDTH};
use crate::table::Row;
use crate::timing;

include_sheet!("$OUT_DIR/panel.png", pixels = rgb565);
include_sheet!("$OUT_DIR/backdrop.png", pixels = rgb565, encoding = smallest);

/// `draw` must give the `pixel` of each place in `rect`, and leave the rest black.
fn row(
    work: &'static str,
    (rect, pixel): (Rect, impl Fn(usize, usize) -> [u8; 4]),
    draw: impl Fn(&mut [u16]) + 'static,
) -> Row {
    let mut screen = vec![0; WIDTH * HEIGHT];
    draw(&mut screen);
    for (index, &drawn) in screen.iter().enumerate() {
        let (x, y) = ((index % WIDTH) as i32, (index / WIDTH) as i32);
        let [red, green, blue, _] = match rect.contains(x, y) {
            true => pixel((x - rect.x) as usize, (y - rect.y) as usize),
            false => [0; 4],
        };
        assert_eq!(drawn, Rgb565::rgb(red, green, blue), "{work}, at ({x}, {y})");
    }
    let ours = Box::new(move |millis| timing::fastest(millis, || draw(black_box(&mut screen))));
    Row { work, ours, peers: [None, None, None] }
}

fn canvas(buffer: &mut [u16]) -> Canvas<'_, Rgb565> {
    Canvas::new(buffer, WIDTH as u32)
}

pub fn nine_slice() -> Vec<Row> {
    const BORDER: usize = 8;
    const DEST: Rect = Rect::new(10, 20, 300, 200);
    let source = |at: usize, len: usize| match at {
        ..BORDER => at,
        _ if at >= len - BORDER => at + 3 * BORDER - len,
        _ => BORDER + (at - BORDER) * BORDER / (len - 2 * BORDER),
    };
    let stretched = |x, y| PANEL.at(source(x, 300), source(y, 200));
    let image = panel::Sprite::Panel.image().with_nine_slice(Insets::new(8, 8, 8, 8));
    vec![
        row("a fill of 300 x 200", (DEST, |_, _| [255; 4]), |screen| {
            canvas(screen).fill_rect(black_box(DEST), black_box(0xFFFF));
        }),
        row("a nine-slice of that size", (DEST, stretched), move |screen| {
            canvas(screen).draw_nine_slice(image, black_box(DEST));
        }),
    ]
}

pub fn strips() -> Vec<Row> {
    let expected = (Rect::new(0, 0, WIDTH as u32, HEIGHT as u32), |x, y| BACKDROP.at(x, y));
    let in_strips = |(work, rows)| {
        row(work, expected, move |screen| {
            for (number, strip) in screen.chunks_mut(WIDTH * black_box(rows)).enumerate() {
                let mut canvas = canvas(strip);
                canvas.set_origin(0, (number * rows) as i32);
                canvas.draw(backdrop::Sprite::Backdrop, 0, 0);
            }
        })
    };
    [("a full screen as `smallest`", HEIGHT), ("the same in strips of 8", 8)].map(in_strips).into()
}
