//! Animated PNGs, which the tests write themselves.

use png::{BlendOp, DisposeOp};
use serde_json::json;

use crate::Folder;
use crate::inspect::{BLUE, CLEAR, GREEN, RED, Rgba, WHITE, clips, dump, sprite_pixels};

/// A frame that is one pixel high.
#[derive(Clone, Copy)]
struct Patch<'a> {
    left: u32,
    pixels: &'a [Rgba],
    seconds: (u16, u16),
    blend: BlendOp,
    dispose: DisposeOp,
}

fn row(left: u32, pixels: &[Rgba]) -> Patch<'_> {
    Patch { left, pixels, seconds: (1, 20), blend: BlendOp::Source, dispose: DisposeOp::None }
}

/// With `has_poster`, the first patch is no frame, but a picture for programs that can't animate.
fn apng(plays: u32, has_poster: bool, patches: &[Patch<'_>]) -> Vec<u8> {
    let mut file = Vec::new();
    let mut encoder = png::Encoder::new(&mut file, patches[0].pixels.len() as u32, 1);
    encoder.set_color(png::ColorType::Rgba);
    encoder.set_animated(patches.len() as u32 - u32::from(has_poster), plays).unwrap();
    encoder.set_sep_def_img(has_poster).unwrap();
    let mut writer = encoder.write_header().unwrap();
    for patch in patches {
        writer.reset_frame_position().unwrap();
        writer.set_frame_dimension(patch.pixels.len() as u32, 1).unwrap();
        writer.set_frame_position(patch.left, 0).unwrap();
        writer.set_frame_delay(patch.seconds.0, patch.seconds.1).unwrap();
        writer.set_blend_op(patch.blend).unwrap();
        writer.set_dispose_op(patch.dispose).unwrap();
        writer.write_image_data(patch.pixels.as_flattened()).unwrap();
    }
    writer.finish().unwrap();
    file
}

fn animated() -> Vec<u8> {
    let glass = [[0, 0, 255, 128], CLEAR];
    let patches = [
        row(0, &[RED, RED, RED]),
        Patch {
            blend: BlendOp::Over,
            dispose: DisposeOp::Previous,
            seconds: (1, 30),
            ..row(0, &glass)
        },
        Patch { dispose: DisposeOp::Background, seconds: (25, 0), ..row(1, &[GREEN]) },
        Patch { seconds: (0, 1), ..row(2, &[CLEAR]) },
    ];
    apng(3, false, &patches)
}

#[test]
fn frames_are_blended_and_disposed_of() {
    let mixed = [127, 0, 128, 255];
    let expected = [[RED, RED, RED], [mixed, RED, RED], [RED, GREEN, RED], [RED, CLEAR, CLEAR]];
    assert_eq!(sprite_pixels(&Folder::new().file("a.png", animated()), "a.png"), expected);
}

#[test]
fn it_is_a_clip_with_its_timing_whether_named_or_in_a_packed_folder() {
    let folder = Folder::new().file("in/blink.apng", animated());
    folder.succeed("pack in --out packed.json");
    for file in ["in/blink.apng", "packed.json"] {
        let dump = dump(&folder, file);
        assert_eq!(clips(&dump), "blink [0,1,2,3]");
        assert_eq!(dump["clips"][0]["durations_ms"], json!([50, 33, 250, 100]));
        assert_eq!(dump["clips"][0]["repeat"], 3);
    }
}

#[test]
fn a_poster_is_no_frame() {
    let file = apng(0, true, &[row(0, &[WHITE, WHITE]), row(0, &[RED, RED]), row(1, &[BLUE])]);
    let folder = Folder::new().file("a.png", file);
    assert_eq!(sprite_pixels(&folder, "a.png"), [[RED, RED], [RED, BLUE]]);
}

#[test]
fn frames_are_never_lost() {
    let whole = animated();
    let folder = Folder::new().file("a.png", &whole).file("short.png", &whole[..whole.len() - 60]);
    assert!(folder.run("check a.png --cell 1").stderr.contains("an animation of 4 frames"));
    let folder = folder.file("a_names.txt", "gem\n");
    assert!(folder.run("check a_names.txt --cell 1").stderr.contains("a.png is an animation"));
    assert!(folder.run("check short.png").stderr.contains("it has 3 of its 4 frames"));
}
