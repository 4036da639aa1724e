//! Draws frames that are stored in four rotations, under each flip, and saves `bevy.png`.
//!
//! It uses only Bevy's smallest crates, so `render` stands in for the GPU. `docs/engines.md` says
//! where each value of a `Pose` goes in an app.

use bevy_image::TextureAtlasLayout;
use bevy_math::{UVec2, Vec2};
use sheet_runtime::engines::bevy_0_20::{Pose, layouts};
use sheet_runtime::{Canvas, Flip, include_sheet};

include_sheet!("../assets/turned.atlas");
include_sheet!(mod page, "../assets/turned.png", cell = (96, 24), pixels = rgba8888);

const SIDE: u32 = 120;
const SKY: u32 = page::Color::rgb(138, 203, 240);

/// Each sprite, and the pixel at which its centre is.
fn scene() -> impl Iterator<Item = (turned::Sprite, UVec2, Flip)> {
    let rows = (0..).zip([Flip::None, Flip::Horizontal, Flip::Vertical, Flip::Both]);
    rows.flat_map(|(row, flip)| {
        (0..)
            .zip(*turned::Sprite::ALL)
            .map(move |(column, sprite)| (sprite, 30 * UVec2::new(column, row) + 15, flip))
    })
}

/// A sprite's quad, as Bevy places it: y runs up, and the anchor is at the translation.
fn render(screen: &mut [u32], texture: &[u32], layout: &TextureAtlasLayout, pose: Pose, at: UVec2) {
    let (rect, up) = (layout.textures[pose.index].as_rect(), Vec2::new(1.0, -1.0));
    for (index, pixel) in (0..).zip(screen) {
        let world = (UVec2::new(index % SIDE, index / SIDE).as_vec2() + 0.5 - at.as_vec2()) * up;
        let quad =
            (pose.rotation.inverse() * world.extend(0.0)).truncate() / rect.size() + pose.anchor;
        let flip =
            Vec2::new(if pose.flip_x { -1.0 } else { 1.0 }, if pose.flip_y { -1.0 } else { 1.0 });
        if quad.abs().max_element() < 0.5 {
            let texel = (rect.center() + quad * up * flip * rect.size()).as_uvec2();
            *pixel = Some(texture[(texel.y * layout.size.x + texel.x) as usize])
                .filter(|color| *color != 0)
                .unwrap_or(*pixel);
        }
    }
}

fn picture() -> Vec<u32> {
    let layouts: Vec<_> = layouts::<turned::Sprite>(turned::PAGES).collect();
    let (mut screen, mut texture) = (vec![SKY; (SIDE * SIDE) as usize], [0; 96 * 24]);
    Canvas::new(&mut texture, 96).draw(page::Sprite::Frame0, 0, 0);
    for (sprite, at, flip) in scene() {
        let pose = Pose::new(sprite, flip);
        render(&mut screen, &texture, &layouts[pose.page], pose, at);
    }
    screen
}

fn main() -> Result<(), Box<dyn std::error::Error>> {
    let mut encoder = png::Encoder::new(std::fs::File::create("bevy.png")?, SIDE, SIDE);
    encoder.set_color(png::ColorType::Rgba);
    let bytes: Vec<u8> = picture().into_iter().flat_map(u32::to_ne_bytes).collect();
    Ok(encoder.write_header()?.write_image_data(&bytes)?)
}

#[test]
fn a_pose_undoes_trim_and_rotation() {
    include_sheet!(mod decoded, "../assets/turned.atlas", pixels = rgba8888);
    let mut buffer = vec![SKY; (SIDE * SIDE) as usize];
    let mut canvas = Canvas::new(&mut buffer, SIDE);
    for (sprite, at, flip) in scene() {
        let corner = (at - UVec2::from(sprite.frame().size()) / 2).as_ivec2();
        canvas.draw_with(
            decoded::Sprite::ALL[sprite.index()],
            corner.x,
            corner.y,
            sheet_runtime::DrawOptions::new().with_flip(flip),
        );
    }
    assert!(picture() == buffer);
}
