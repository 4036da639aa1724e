//! One sprite, drawn into 320 x 240.

use benchmarks::screen::Screen;
use benchmarks::shapes::{ALL, BACKGROUND, CONTENDERS, Shape, is_drawn};
use blit::{Blit, BlitBuffer, BlitOptions};
use divan::{Bencher, black_box};
use embedded_graphics::prelude::Point;
use sheet_runtime::Canvas;

use crate::sdl::{self, BACKGROUND_32, assert_blended, placed};
use crate::{HEIGHT, WIDTH};

const AT: (i32, i32) = (37, 21);
const MASKED: [&str; 4] = ["smooth_32", "smooth_64", "noise_32", "noise_64"];
const BLENDED: [&str; 4] = ["soft_32", "soft_64", "haze_32", "haze_64"];

fn shape(name: &str) -> &'static Shape {
    ALL.iter().find(|shape| shape.name == name).unwrap()
}

mod rgb565 {
    use super::*;

    fn contend(bencher: Bencher, name: &str, contender: usize) {
        let (shape, (_, is_transparent, draw)) = (shape(name), CONTENDERS[contender]);
        let mut screen = Screen { buffer: &mut vec![BACKGROUND; WIDTH * HEIGHT], width: WIDTH };
        draw(shape, &mut screen, AT.into());
        assert!(is_drawn(shape, &screen, AT.into(), is_transparent));
        bencher.bench_local(|| {
            draw(black_box(shape), black_box(&mut screen), black_box(Point::from(AT)))
        });
    }

    #[divan::bench(args = MASKED)]
    fn sheet(bencher: Bencher, name: &str) {
        contend(bencher, name, 0);
    }

    #[divan::bench(args = MASKED)]
    fn row_copy(bencher: Bencher, name: &str) {
        contend(bencher, name, 1);
    }

    #[divan::bench(args = MASKED)]
    fn embedded_sprites(bencher: Bencher, name: &str) {
        contend(bencher, name, 2);
    }

    #[divan::bench(args = MASKED)]
    fn embedded_graphics_tinybmp(bencher: Bencher, name: &str) {
        contend(bencher, name, 3);
    }

    #[divan::bench(args = MASKED)]
    fn sdl2(bencher: Bencher, name: &str) {
        let (shape, mut screen) = (shape(name), sdl::screen_16());
        let sprite = sdl::keyed(shape.rgba, shape.side);
        sdl::blit(&sprite, &mut screen, AT);
        assert!(is_drawn(
            shape,
            &Screen { buffer: &mut sdl::words_16(&screen), width: WIDTH },
            AT.into(),
            true
        ));
        bencher.bench_local(|| sdl::blit(&sprite, &mut screen, black_box(AT)));
    }
}

mod xrgb8888 {
    use super::*;

    fn contend(bencher: Bencher, shape: &Shape, draw: impl Fn(&mut [u32], (i32, i32))) {
        let mut screen = vec![BACKGROUND_32; WIDTH * HEIGHT];
        draw(&mut screen, AT);
        assert_blended(&screen, placed(shape.rgba, shape.side, AT), 0);
        bencher.bench_local(|| draw(black_box(&mut screen), black_box(AT)));
    }

    fn with_sdl(bencher: Bencher, name: &str, has_rle: bool) {
        let (shape, mut screen) = (shape(name), sdl::screen_32());
        let sprite = sdl::blended(shape.rgba, shape.side, has_rle);
        sdl::blit(&sprite, &mut screen, AT);
        assert_blended(&sdl::words_32(&screen), placed(shape.rgba, shape.side, AT), 3);
        bencher.bench_local(|| sdl::blit(&sprite, &mut screen, black_box(AT)));
    }

    #[divan::bench(args = MASKED)]
    fn sheet_mask(bencher: Bencher, name: &str) {
        let shape = shape(name);
        contend(bencher, shape, |screen, (x, y)| {
            Canvas::new(screen, WIDTH as u32).draw(shape.masked_32, x, y)
        });
    }

    #[divan::bench(args = MASKED)]
    fn blit_mask(bencher: Bencher, name: &str) {
        let shape = shape(name);
        let sprite =
            BlitBuffer::from_iter(shape.rgba.iter().copied().map(sdl::argb), shape.side, 128);
        contend(bencher, shape, |screen, (x, y)| {
            sprite.blit(screen, (WIDTH, HEIGHT).into(), &BlitOptions::new_position(x, y))
        });
    }

    #[divan::bench(args = BLENDED)]
    fn sheet_blend(bencher: Bencher, name: &str) {
        let shape = shape(name);
        contend(bencher, shape, |screen, (x, y)| {
            Canvas::new(screen, WIDTH as u32).draw(shape.blended, x, y)
        });
    }

    #[divan::bench(args = BLENDED)]
    fn sdl2_blend(bencher: Bencher, name: &str) {
        with_sdl(bencher, name, false);
    }

    #[divan::bench(args = BLENDED)]
    fn sdl2_blend_rle(bencher: Bencher, name: &str) {
        with_sdl(bencher, name, true);
    }
}
