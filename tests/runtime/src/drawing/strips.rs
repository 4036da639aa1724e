//! A panel that is sent strips must end up as a whole canvas would be.

use sheet_runtime::effects::Orientation;
use sheet_runtime::format::{Color, Gray4, Mono, MonoPages, Rgb565Be, Rgb888};
use sheet_runtime::{Canvas, Rect, Strips};

const WIDTH: i32 = 43;
const HEIGHT: i32 = 21;

fn pattern<C: Color>(x: i32, y: i32, round: i32) -> C::Pixel {
    let level = (x * x * 7 + y * 31 + x * y * 13 + round * 128) as u8;
    C::from_rgb(level, level, level)
}

fn pixels() -> impl Iterator<Item = (i32, i32)> {
    (0..HEIGHT).flat_map(|y| (0..WIDTH).map(move |x| (x, y)))
}

fn on_panel(orientation: Orientation, (x, y): (i32, i32)) -> (i32, i32) {
    let (from_right, from_bottom) = (WIDTH - 1 - x, HEIGHT - 1 - y);
    match orientation {
        Orientation::Upright => (x, y),
        Orientation::Clockwise => (from_bottom, x),
        Orientation::Half => (from_right, from_bottom),
        Orientation::CounterClockwise => (y, from_right),
        Orientation::FlipHorizontal => (from_right, y),
        Orientation::FlipVertical => (x, from_bottom),
        Orientation::Transpose => (y, x),
        Orientation::AntiTranspose => (from_bottom, from_right),
    }
}

/// What each pixel of a panel has been sent.
type Sent<C> = std::collections::HashMap<(i32, i32), Vec<<C as Color>::Pixel>>;

fn receive<C: Color>(
    sent: &mut Sent<C>,
    strip: &Canvas<'_, C>,
    word: (i32, i32),
) -> Result<(), ()> {
    let window = strip.bounds();
    assert_eq!((window.x % word.0, window.y % word.1), (0, 0), "{window:?}");
    assert_eq!(strip.as_bytes(), Vec::from_iter(strip.rows(window).flatten().copied()));
    for y in window.y..window.bottom() as i32 {
        for x in window.x..window.right() as i32 {
            sent.entry((x, y)).or_default().push(strip.pixel(x, y).unwrap());
        }
    }
    Ok(())
}

fn check<C: Color, const LEN: usize>(word: (i32, i32)) {
    let scattered = (0..12).map(|step| Rect::new(step * 11 % 47 - 2, step * 5 % 23 - 1, 3, 2));
    let changes = [vec![Rect::new(9, 9, 6, 3), Rect::new(12, 10, 5, 5)], scattered.collect()];
    for (orientation, changed) in
        Orientation::ALL.into_iter().flat_map(|turn| changes.iter().map(move |rects| (turn, rects)))
    {
        let scene = |round| {
            move |canvas: &mut Canvas<'_, C>| {
                pixels().for_each(|(x, y)| canvas.set_pixel(x, y, pattern::<C>(x, y, round)));
            }
        };
        let mut buffer = [C::Pixel::default(); LEN];
        let mut strips = Strips::new(&mut buffer, WIDTH as u32, HEIGHT as u32).turned(orientation);
        let mut sent = Sent::<C>::new();
        strips.draw(scene(0), |strip| receive(&mut sent, strip, word)).unwrap();
        assert_eq!(sent.len(), pixels().count());
        changed.iter().for_each(|rect| strips.mark(*rect));
        strips.draw(scene(1), |strip| receive(&mut sent, strip, word)).unwrap();

        for (x, y) in pixels() {
            let sent = &sent[&on_panel(orientation, (x, y))];
            let both = [pattern::<C>(x, y, 0), pattern::<C>(x, y, 1)];
            let is_changed = changed.iter().any(|rect| rect.contains(x, y));
            assert!(
                *sent == both || (*sent == both[..1] && !is_changed),
                "{orientation:?} {x} {y}"
            );
        }
        assert!(sent.values().any(|sent| sent.len() == 1));
    }
}

#[test]
fn each_changed_pixel_is_sent_once_in_any_format_and_orientation() {
    check::<Rgb565Be, 16>((1, 1));
    check::<Rgb565Be, 300>((1, 1));
    check::<Rgb888, 99>((1, 1));
    check::<Gray4, 17>((2, 1));
    check::<Mono, 16>((8, 1));
    check::<Mono, 70>((8, 1));
    check::<MonoPages, 16>((1, 8));
    check::<MonoPages, 200>((1, 8));
}

fn windows(strips: &mut Strips<'_, Rgb565Be>) -> Vec<Rect> {
    std::iter::from_fn(|| Some(strips.draw_next(|_| ())?.bounds())).collect()
}

#[test]
fn only_what_is_marked_is_drawn_and_a_narrow_rect_gets_taller_strips() {
    let mut buffer = [0; 400];
    let mut strips = Strips::new(&mut buffer, 100, 10);
    assert_eq!(windows(&mut strips), [0, 4, 8].map(|y| Rect::new(0, y, 100, 4.min(10 - y as u32))));
    assert_eq!(windows(&mut strips), []);

    strips.mark(Rect::new(90, 5, u32::MAX, u32::MAX));
    strips.mark(Rect::new(-5, -5, 10, 100));
    strips.mark(Rect::new(i32::MIN, i32::MAX, 1, 1));
    assert_eq!(windows(&mut strips), [Rect::new(0, 0, 5, 10), Rect::new(90, 5, 10, 5)]);
}

#[test]
fn a_strip_starts_as_the_background_and_one_that_fails_stays_marked() {
    let mut buffer = [1; 400];
    let mut strips = Strips::<Rgb565Be>::new(&mut buffer, 100, 10).with_background(7);
    let send = |strip: &Canvas<'_, _>| match strip.bounds().y {
        0 => Ok(()),
        y => Err(strip.pixel(0, y)),
    };
    assert_eq!(strips.draw(|canvas| canvas.set_pixel(0, 0, 9), send), Err(Some(7)));
    assert_eq!(windows(&mut strips), [Rect::new(0, 4, 100, 4), Rect::new(0, 8, 100, 2)]);
}

#[test]
fn a_turned_canvas_keeps_its_clip_and_what_is_under_the_scene() {
    for orientation in Orientation::ALL {
        let (width, height) =
            if orientation.swaps_axes() { (HEIGHT, WIDTH) } else { (WIDTH, HEIGHT) };
        let mut buffer = vec![0x55; ((width + 1) / 2 * height) as usize];
        let mut canvas = Canvas::<Gray4>::new(&mut buffer, width as u32);
        canvas.set_origin(-3, 100);
        let clip = Rect::new(0, 101, 15, 18);
        canvas.set_clip(clip);
        canvas.draw_turned(orientation, &mut [0; 9], |canvas| {
            for (x, y) in pixels().filter(|(x, _)| x % 3 != 0) {
                canvas.set_pixel(x, y, pattern::<Gray4>(x, y, 0));
            }
        });
        for (x, y) in pixels() {
            let (left, top) = on_panel(orientation, (x, y));
            let is_drawn = x % 3 != 0 && clip.contains(left - 3, top + 100);
            let expected = if is_drawn { pattern::<Gray4>(x, y, 0) } else { 5 };
            assert_eq!(
                canvas.pixel(left - 3, top + 100),
                Some(expected),
                "{orientation:?} {x} {y}"
            );
        }
    }
}
