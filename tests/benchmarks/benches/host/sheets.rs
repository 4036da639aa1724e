//! Every sprite of a sheet, each drawn once into 320 x 240.

use benchmarks::screen::Screen;
use benchmarks::shapes::BACKGROUND;
use divan::{Bencher, black_box};
use embedded_graphics::image::Image;
use embedded_graphics::prelude::*;
use sheet_runtime::Canvas;
use sheet_runtime::format::Rgb565;

use crate::sdl::{self, BACKGROUND_32, assert_blended, placed};
use crate::{HEIGHT, WIDTH};

pub struct Loose {
    width: usize,
    rgba: &'static [u8],
    qoi: &'static [u8],
}

include!(concat!(env!("OUT_DIR"), "/sheets.rs"));
include!(concat!(env!("OUT_DIR"), "/fastest.rs"));
include!(concat!(env!("OUT_DIR"), "/smallest.rs"));
include!(concat!(env!("OUT_DIR"), "/blended.rs"));

const AT: (i32, i32) = (3, 5);

fn pixels(sprite: usize) -> &'static [[u8; 4]] {
    LOOSE[sprite].rgba.as_chunks().0
}

/// `hole` is what a transparent pixel becomes.
fn assert_masked(screen: &[u16], sprite: usize, hole: u16) {
    let word = |[red, green, blue, alpha]: [u8; 4]| {
        if alpha < 128 { hole } else { Rgb565::rgb(red, green, blue) }
    };
    assert!(
        placed(pixels(sprite), LOOSE[sprite].width, AT)
            .map(|pixel| pixel.map_or(BACKGROUND, word))
            .eq(screen.iter().copied())
    );
}

fn contend<W: Clone>(
    bencher: Bencher,
    background: W,
    check: impl Fn(&[W], usize),
    draw: impl Fn(&mut [W], usize),
) {
    let mut screen = vec![background.clone(); WIDTH * HEIGHT];
    for sprite in 0..LOOSE.len() {
        screen.fill(background.clone());
        draw(&mut screen, sprite);
        check(&screen, sprite);
    }
    bencher.bench_local(|| {
        (0..LOOSE.len()).for_each(|sprite| draw(black_box(&mut screen), black_box(sprite)))
    });
}

#[divan::bench]
fn sheet_fastest(bencher: Bencher) {
    contend(
        bencher,
        BACKGROUND,
        |screen, sprite| assert_masked(screen, sprite, BACKGROUND),
        |screen, sprite| {
            Canvas::new(screen, WIDTH as u32).draw(fastest::Sprite::ALL[sprite], AT.0, AT.1);
        },
    );
}

#[divan::bench]
fn sheet_smallest(bencher: Bencher) {
    contend(
        bencher,
        BACKGROUND,
        |screen, sprite| assert_masked(screen, sprite, BACKGROUND),
        |screen, sprite| {
            Canvas::new(screen, WIDTH as u32).draw(smallest::Sprite::ALL[sprite], AT.0, AT.1);
        },
    );
}

#[divan::bench]
fn tinyqoi(bencher: Bencher) {
    contend(
        bencher,
        BACKGROUND,
        |screen, sprite| assert_masked(screen, sprite, 0),
        |buffer, sprite| {
            let qoi = tinyqoi::Qoi::new(LOOSE[sprite].qoi).unwrap();
            let Ok(()) = Image::new(&qoi, AT.into())
                .draw(&mut Screen { buffer, width: WIDTH }.color_converted());
        },
    );
}

#[divan::bench]
fn sheet_blend(bencher: Bencher) {
    let check = |screen: &[u32], sprite| {
        assert_blended(screen, placed(pixels(sprite), LOOSE[sprite].width, AT), 0)
    };
    contend(bencher, BACKGROUND_32, check, |screen, sprite| {
        Canvas::new(screen, WIDTH as u32).draw(blended::Sprite::ALL[sprite], AT.0, AT.1);
    });
}

#[divan::bench(args = ["key", "blend", "blend_rle"])]
fn sdl2(bencher: Bencher, mode: &str) {
    let new_screen = if mode == "key" { sdl::screen_16 } else { sdl::screen_32 };
    let checked = |(sprite, &Loose { width, .. }): (usize, &Loose)| {
        let mut screen = new_screen();
        let surface = if mode == "key" {
            sdl::keyed(pixels(sprite), width)
        } else {
            sdl::blended(pixels(sprite), width, mode == "blend_rle")
        };
        sdl::blit(&surface, &mut screen, AT);
        match mode {
            "key" => assert_masked(&sdl::words_16(&screen), sprite, BACKGROUND),
            _ => assert_blended(&sdl::words_32(&screen), placed(pixels(sprite), width, AT), 3),
        }
        surface
    };
    let (surfaces, mut screen): (Vec<_>, _) =
        (LOOSE.iter().enumerate().map(checked).collect(), new_screen());
    let mut draw = || surfaces.iter().for_each(|surface| sdl::blit(surface, &mut screen, AT));
    // The first blit to a surface encodes the runs.
    draw();
    bencher.bench_local(draw);
}
