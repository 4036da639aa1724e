//! Images, and the pixels that are made of them.

use sheet_build::{Alpha, Dither, Encoding, Lint, PixelFormat};
use sheet_model::color::ColorChoice;
use sheet_model::diagnostic::Level;

use super::{Kept, options, overwrite, replace, stored_png};
use crate::{Folder, aseprite, gif, gradient, xml};

#[test]
fn one_image_of_several_is_decoded_dithered_and_encoded_again_alone() {
    let image = |blue| stored_png((16, 16), move |x, y| [x as u8 * 9, y as u8 * 7, blue, 255]);
    let folder =
        Folder::new().file("a.png", image(1)).file("b.png", image(2)).file("c.png", image(3));
    let mut options = options(&folder, &["a.png", "b.png", "c.png"]);
    for (input, group) in options.read.inputs.iter_mut().zip(["a", "b", "c"]) {
        input.group = Some(group.into());
    }
    options.store.pixels = Some(PixelFormat::Rgb565);
    options.color.dither = Some(Dither::FloydSteinberg);
    let kept = Kept::new();
    assert_eq!(kept.steps(&options), 3 * 3);
    assert_eq!(kept.steps(&options), 0);
    overwrite(&folder, "b.png", &image(200));
    assert_eq!(kept.steps(&options), 3);
    kept.damage();
    assert_eq!(kept.steps(&options), 3 * 3);
}

#[test]
fn each_way_of_storing_has_its_own_pixels_and_warnings() {
    // The sprites are opaque, holed, translucent, faint, dark and black.
    let pixel = |x: u32, y: u32| match x / 16 {
        0 => [x as u8 / 4 * 60, 200, 0, 255],
        1 => [250, 250, y as u8 / 8 * 90, if x % 16 < y { 255 } else { 0 }],
        2 => [255, 255, 255, x as u8 * 5],
        3 => [255, 255, 255, 9],
        4 => [30, 30, 30, 255],
        _ => [0, 0, 0, 255],
    };
    let sprites =
        (0..6).map(|at| format!("name='s{at}x' x='{}' y='0' width='16' height='16'", at * 16));
    let sprites: Vec<_> = sprites.collect();
    let atlas = xml(&Vec::from_iter(sprites.iter().map(String::as_str)));
    let folder = Folder::new().image("page.png", (96, 16), pixel).file("a.xml", atlas);
    let mut options = options(&folder, &["a.xml"]);
    options.levels.set(Lint::LostSprite, Level::Warn);
    let kept = Kept::new();
    for (format, alpha, colors, dither) in [
        (PixelFormat::Rgb565, None, None, None),
        (PixelFormat::Rgb565, Some(Alpha::Blend), None, None),
        (PixelFormat::Rgb565, None, None, Some(Dither::Ordered)),
        (PixelFormat::Rgb565, None, None, Some(Dither::FloydSteinberg)),
        (PixelFormat::Rgba8888, None, None, None),
        (PixelFormat::Mono, None, None, None),
        (PixelFormat::Indexed4, None, Some(4), None),
        (PixelFormat::Indexed4, None, Some(6), None),
    ] {
        (options.store.pixels, options.store.alpha) = (Some(format), alpha);
        (options.color.colors, options.color.dither) = (colors.map(ColorChoice::AtMost), dither);
        for encoding in [Encoding::Fastest, Encoding::Smallest, Encoding::Raw] {
            options.store.encoding = Some(encoding);
            kept.steps(&options);
            assert_eq!(kept.steps(&options), 0, "{format:?} {encoding:?}");
        }
    }
}

#[test]
fn an_edit_of_an_atlas_decodes_nothing() {
    let atlas = xml(&["name='a' x='0' y='0' width='4' height='4'"]);
    let folder = Folder::new().image("page.png", (8, 8), gradient).file("a.xml", atlas);
    let mut options = options(&folder, &["a.xml"]);
    options.store.pixels = Some(PixelFormat::Rgba8888);
    let kept = Kept::new();
    assert_eq!(kept.steps(&options), 2);
    replace(&folder, "a.xml", "x='0'", "x='3'");
    assert_eq!(kept.steps(&options), 1);
}

#[test]
fn an_animations_frames_are_drawn_once() {
    let files = [
        ("a.ase", aseprite::layered()),
        ("b.ase", aseprite::indexed()),
        ("a.gif", gif::animated()),
    ];
    for (name, file) in files {
        let folder = Folder::new().file(name, file);
        let mut options = options(&folder, &[name]);
        options.store.embed = true;
        let kept = Kept::new();
        assert_eq!(kept.steps(&options), 2, "the frames, and the PNG of {name}");
        assert_eq!(kept.steps(&options), 0);
    }
}

#[test]
fn each_choice_of_layers_has_its_own_frames() {
    let folder = Folder::new().file("a.ase", aseprite::knight());
    let mut options = options(&folder, &["a.ase"]);
    options.store.pixels = Some(PixelFormat::Rgba8888);
    let kept = Kept::new();
    for layer in ["Body", "Hat"] {
        options.read.layers = Some(vec![layer.into()]);
        assert_eq!(kept.steps(&options), 2);
    }
}
