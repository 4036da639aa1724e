//! Makes a page whose pixels say where they are, and atlases that store frames on it in every way.

use std::error::Error;
use std::fs;
use std::path::Path;

const SIDE: u8 = 32;

pub fn write(out: &Path) -> Result<(), Box<dyn Error>> {
    let mut rgba = Vec::new();
    for y in 0..SIDE {
        for x in 0..SIDE {
            rgba.extend([x, y, 0, u8::MAX]);
        }
    }
    let file = fs::File::create(out.join("coordinates.png"))?;
    let mut encoder = png::Encoder::new(file, SIDE.into(), SIDE.into());
    encoder.set_color(png::ColorType::Rgba);
    encoder.write_header()?.write_image_data(&rgba)?;

    // Only libGDX's format has every turn, and only Starling's has flips.
    let mut turns = String::from("coordinates.png\nsize: 32,32\n");
    for degrees in [0, 90, 180, 270] {
        turns +=
            &format!("turn{degrees}x\nbounds: 3,2,7,9\noffsets: 4,1,12,13\nrotate: {degrees}\n");
    }
    fs::write(out.join("turns.atlas"), turns + "whole\nbounds: 1,5,6,4\n")?;

    let mut flips = String::from(r#"<TextureAtlas imagePath="coordinates.png">"#);
    for bits in 0..8 {
        let [rotated, flip_x, flip_y] = [1, 2, 4].map(|bit| bits & bit != 0);
        let pivot_x = f64::from(bits) * 0.75 - 3.0;
        flips += &format!(
            r#"<SubTexture name="flip{bits}x" x="{bits}" y="2" width="7" height="9" frameX="-1" frameY="-3"
                frameWidth="14" frameHeight="13" pivotX="{pivot_x}" pivotY="6.5"
                rotated="{rotated}" flipX="{flip_x}" flipY="{flip_y}"/>"#
        );
    }
    Ok(fs::write(out.join("flips.xml"), flips + "</TextureAtlas>")?)
}
