//! tiny-skia, whose screen always has 32 bits.

use tiny_skia::{Color, ColorU8, Pixmap, PixmapPaint, Transform};

use crate::art::{BACKGROUND, BLOB_COUNT, Draw, HEIGHT, SIDE, WIDTH};
use crate::contender::Contender;
use crate::table::Timer;
use crate::work::{OPACITY, Work};

struct Skia {
    screen: Pixmap,
    sprites: Vec<Pixmap>,
    paint: PixmapPaint,
    /// From a sprite to the screen, if its box is at the top left.
    transform: Transform,
}

pub fn timer(work: Work) -> Timer {
    let sprite = |blob| {
        let mut sprite = Pixmap::new(SIDE as u32, SIDE as u32).unwrap();
        for (to, [red, green, blue, alpha]) in sprite.pixels_mut().iter_mut().zip(work.sprite(blob))
        {
            *to = ColorU8::from_rgba(red, green, blue, alpha).premultiply();
        }
        sprite
    };
    let [[xx, xy, x], [yx, yy, y]] = work.to_sprite().map(|row| row.map(|number| number as f32));
    let opacity = if work == Work::Faded { f32::from(OPACITY) / 255.0 } else { 1.0 };
    let skia = Skia {
        screen: Pixmap::new(WIDTH as u32, HEIGHT as u32).unwrap(),
        sprites: (0..BLOB_COUNT).map(sprite).collect(),
        paint: PixmapPaint { opacity, ..PixmapPaint::default() },
        transform: Transform::from_row(xx, yx, xy, yy, x, y).invert().unwrap(),
    };
    skia.timer(work)
}

impl Contender for Skia {
    const NAME: &str = "tiny-skia";

    fn clear(&mut self) {
        let [red, green, blue, alpha] = BACKGROUND;
        self.screen.fill(Color::from_rgba8(red, green, blue, alpha));
    }

    fn draw(&mut self, draws: &[Draw]) {
        for &(blob, x, y) in draws {
            let transform = self.transform.post_translate(x as f32, y as f32);
            self.screen.draw_pixmap(
                0,
                0,
                self.sprites[blob].as_ref(),
                &self.paint,
                transform,
                None,
            );
        }
    }

    fn picture(&self) -> Vec<[u8; 4]> {
        self.screen.data().as_chunks().0.to_vec()
    }
}
