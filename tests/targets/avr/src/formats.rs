//! Pages of 96,000 pixels, three-byte pixels, a canvas of indices and tinted alphas.

use sheet_runtime::format::{MonoPages, Rgb888};
use sheet_runtime::{Canvas, DrawOptions, Flip, Rect, include_sheet};

use crate::scene::checksum;

include_sheet!(mod pages, "../../../examples/assets/atlas.xml", pixels = mono_pages, only = ["ship"]);
include_sheet!(mod bytes, "../../../examples/assets/atlas.xml", pixels = rgb888, only = ["flame_1"]);
include_sheet!(mod icons, "../../../examples/assets/atlas.xml", pixels = alpha2, only = ["rock"]);
include_sheet!(mod indexed, "../../../examples/assets/atlas.xml", pixels = indexed4, palette = indices, only = ["flame_1"]);

/// Gives `report` a checksum of each picture.
pub fn run(report: fn(u32)) {
    on_pages(report);
    report(on_three_bytes());
    report(on_indices());
}

#[inline(never)]
fn on_pages(report: fn(u32)) {
    let mut screen = [0; 400 * (240 / 8)];
    let mut canvas = Canvas::<MonoPages>::new(&mut screen, 400);
    canvas.fill_rect(Rect::new(203, 101, 150, 135), 1);
    for y in (-5..240).step_by(23) {
        canvas.draw(pages::Sprite::Ship, y + 100, y);
        canvas.draw_with(pages::Sprite::Ship, 3, y, DrawOptions::new().with_flip(Flip::Both));
        canvas.set_pixel(399, y, 1);
    }
    report(canvas.rows(Rect::new(9, 150, 300, 90)).fold(0, checksum));
    report(checksum(0, canvas.as_bytes()));
}

#[inline(never)]
fn on_three_bytes() -> u32 {
    let mut screen = [Rgb888::rgb(9, 8, 7); 20 * 20];
    let mut canvas = Canvas::new(&mut screen, 20);
    canvas.draw(icons::Sprite::Rock.image().tinted::<Rgb888>(Rgb888::rgb(1, 2, 3)), 7, -2);
    canvas.draw(bytes::Sprite::Flame1, 2, 3);
    checksum(0, canvas.as_bytes())
}

#[inline(never)]
fn on_indices() -> u32 {
    let mut screen = [0x77; 10 * 20];
    let mut canvas = Canvas::new(&mut screen, 20);
    canvas.draw(indexed::Sprite::Flame1, 3, 3);
    checksum(0, canvas.as_bytes())
}
