//! sheet, as a contender.

use std::hint::black_box;

use sheet_runtime::Canvas;
use sheet_runtime::format::Color;

use crate::art::{BACKGROUND, Draw, HEIGHT, WIDTH};
use crate::contender::Contender;
use crate::work::{Limits, Work};

pub struct Ours<C: Color, DrawOne> {
    buffer: Vec<C::Pixel>,
    work: Work,
    draw_one: DrawOne,
}

impl<C: Color, DrawOne: Fn(&mut Canvas<C>, Draw)> Ours<C, DrawOne> {
    pub fn new(work: Work, draw_one: DrawOne) -> Self {
        let buffer = vec![Default::default(); WIDTH * HEIGHT * C::BITS.min(8) / 8];
        Self { buffer, work, draw_one }
    }

    fn canvas(buffer: &mut [C::Pixel]) -> Canvas<'_, C> {
        Canvas::new(buffer, WIDTH as u32)
    }
}

impl<C: Color, DrawOne: Fn(&mut Canvas<C>, Draw) + 'static> Contender for Ours<C, DrawOne> {
    const NAME: &str = "sheet";

    fn limits(&self) -> Limits {
        let error = match self.work {
            // One level of five bits, and for an icon, half a step of its four bits of alpha.
            Work::Icon => 17,
            Work::Blended | Work::Faded | Work::Tinted if C::BITS == 16 => 9,
            _ => 0,
        };
        let as_stored = |[red, green, blue, _]: [u8; 4]| C::to_rgba(C::from_rgb(red, green, blue));
        Limits { as_stored, error, rotation_slack: 1e-4 }
    }

    fn clear(&mut self) {
        let [red, green, blue, _] = BACKGROUND;
        Self::canvas(&mut self.buffer).fill(C::from_rgb(red, green, blue));
    }

    fn draw(&mut self, draws: &[Draw]) {
        let mut canvas = Self::canvas(black_box(&mut self.buffer));
        for &draw in draws {
            (self.draw_one)(&mut canvas, draw);
        }
    }

    fn picture(&self) -> Vec<[u8; 4]> {
        let mut buffer = self.buffer.clone();
        let canvas = Self::canvas(&mut buffer);
        let pixel = |index| canvas.pixel((index % WIDTH) as i32, (index / WIDTH) as i32).unwrap();
        (0..WIDTH * HEIGHT).map(pixel).map(C::to_rgba).collect()
    }
}
