//! GIFs, which the tests write themselves.

use gif::{DisposalMethod, Encoder, Frame, Repeat};
use serde_json::json;

use crate::inspect::{BLUE, CLEAR, GREEN, RED, Rgba, WHITE, clips, dump, each, sprite_pixels};
use crate::{Folder, xml};

/// Blue, red, green and white.
const PALETTE: [u8; 12] = [0, 0, 255, 255, 0, 0, 0, 255, 0, 255, 255, 255];

fn gif((width, height): (u16, u16), repeat: Option<Repeat>, frames: &[Frame<'_>]) -> Vec<u8> {
    let mut encoder = Encoder::new(Vec::new(), width, height, &PALETTE).unwrap();
    if let Some(repeat) = repeat {
        encoder.set_repeat(repeat).unwrap();
    }
    for frame in frames {
        encoder.write_frame(frame).unwrap();
    }
    encoder.into_inner().unwrap()
}

/// A frame that is one pixel high.
fn row(left: u16, indices: &[u8]) -> Frame<'_> {
    let width = indices.len() as u16;
    Frame { left, width, height: 1, buffer: indices.into(), ..Frame::default() }
}

/// It has each kind of disposal, a transparent index, a local palette and a frame past the edge.
pub fn animated() -> Vec<u8> {
    let frames = [
        Frame { delay: 0, ..row(0, &[1, 1]) },
        Frame { delay: 1, dispose: DisposalMethod::Previous, ..row(1, &[2, 2]) },
        Frame {
            delay: 2,
            dispose: DisposalMethod::Background,
            transparent: Some(3),
            ..row(0, &[3])
        },
        Frame { delay: 25, palette: Some(vec![255; 6]), ..row(2, &[0, 1]) },
    ];
    gif((3, 1), Some(Repeat::Infinite), &frames)
}

#[track_caller]
fn frames(file: &[u8]) -> Vec<Vec<Rgba>> {
    sprite_pixels(&Folder::new().file("a.gif", file), "a.gif")
}

#[track_caller]
fn assert_is_refused(file: &[u8], reason: &str) {
    let messages = Folder::new().file("a.gif", file).run("check a.gif --pixels rgb565").stderr;
    assert!(messages.contains("checked 1 atlas: 1 error,"), "{messages}");
    assert!(messages.contains(reason), "{messages}");
}

#[test]
fn frames_are_composited() {
    let expected = [[RED, RED, CLEAR], [RED, GREEN, GREEN], [RED, RED, CLEAR], [CLEAR, RED, WHITE]];
    assert_eq!(frames(&animated()), expected);
}

#[test]
fn an_animation_is_a_clip_with_a_browsers_delays() {
    let dump = dump(&Folder::new().file("spin.gif", animated()), "spin.gif");
    assert_eq!(clips(&dump), "spin [0,1,2,3]");
    assert_eq!(dump["clips"][0]["durations_ms"], json!([100, 100, 20, 250]));
}

#[test]
fn the_loop_count_is_of_the_plays_after_the_first() {
    for (repeat, plays) in [(None, 1), (Some(Repeat::Finite(2)), 3), (Some(Repeat::Infinite), 0)] {
        let file = gif((1, 1), repeat, &[row(0, &[0]), row(0, &[1])]);
        assert_eq!(dump(&Folder::new().file("a.gif", file), "a.gif")["clips"][0]["repeat"], plays);
    }
}

#[test]
fn interlaced_rows_are_put_in_order() {
    let stored = Frame { width: 1, height: 4, interlaced: true, ..row(0, &[0, 2, 1, 3]) };
    assert_eq!(frames(&gif((1, 4), None, &[stored])), [[BLUE, RED, GREEN, WHITE]]);
}

#[test]
fn a_still_one_is_a_sprite_and_keeps_its_palettes_order() {
    let folder = Folder::new().file("logo.gif", gif((3, 1), None, &[row(0, &[3, 1, 2])]));
    let dump = dump(&folder, "logo.gif");
    assert_eq!(each(&dump, "name"), json!(["logo"]));
    assert_eq!(dump["clips"], json!([]));

    let mut png = Vec::new();
    let mut encoder = png::Encoder::new(&mut png, 3, 1);
    encoder.set_color(png::ColorType::Indexed);
    encoder.set_palette(&PALETTE[..]);
    encoder.write_header().unwrap().write_image_data(&[3, 1, 2]).unwrap();
    let folder = folder.file("logo.png", png);
    let code = |name: &str| folder.succeed(&format!("expand {name} --pixels indexed8"));
    assert_eq!(code("logo.gif").replace("logo.gif", "logo.png"), code("logo.png"));
}

#[test]
fn what_browsers_forgive_is_read() {
    let mut without_trailer = animated();
    assert_eq!(without_trailer.pop(), Some(b';'));
    assert_eq!(frames(&without_trailer), frames(&animated()));

    let past_the_table = Frame { transparent: Some(4), ..row(0, &[4, 1]) };
    assert_eq!(frames(&gif((2, 1), None, &[past_the_table])), [[CLEAR, RED]]);
    assert_eq!(frames(&gif((2, 1), None, &[row(1, &[1])])), [[CLEAR, RED]]);
    assert_eq!(frames(&gif((1, 1), None, &[row(0, &[1]), row(9, &[2])])), [[RED], [RED]]);
}

#[test]
fn as_a_page_it_is_its_first_frame_and_it_is_not_cut_into_cells() {
    let folder = Folder::new()
        .file("page.gif", animated())
        .file("a.xml", xml(&["name='gem' x='1' y='0' w='2' h='1'"]).replace(".png", ".gif"));
    assert_eq!(sprite_pixels(&folder, "a.xml"), [[RED, CLEAR]]);
    assert!(folder.run("check page.gif --cell 1").stderr.contains("an animation of 4 frames"));
}

#[test]
fn every_frame_is_packed() {
    let still = gif((1, 1), None, &[row(0, &[0])]);
    let folder = Folder::new().file("in/spin.gif", animated()).file("in/dot.gif", &still);
    assert!(folder.run("pack in --out a.xml").stderr.contains("can't hold the timing"));
    folder.succeed("pack in --out loose.xml --allow xml_loss");
    folder.succeed("pack in --out a.json");
    let dump = dump(&folder, "a.json");
    assert_eq!(dump["clips"][0]["durations_ms"], json!([100, 100, 20, 250]));
    assert_eq!(each(&dump, "name"), json!(["dot", "spin_0", "spin_1", "spin_2", "spin_3"]));
    assert_eq!(clips(&dump), "spin [1,2,3,4]");
    assert_eq!(sprite_pixels(&folder, "a.json")[1..], frames(&animated()));

    let messages = folder.file("in/spin_2.gif", still).run("pack in --out a.json").stderr;
    assert!(messages.contains("would be sprites of one name"), "{messages}");
}

#[test]
fn damage_and_excess_are_refused() {
    let whole = animated();
    assert_is_refused(&whole[..whole.len() - 4], "it is cut short");
    assert_is_refused(&gif((1, 1), None, &[row(0, &[7])]), "a pixel is not in its palette");
    let huge = gif((16_384, 16_384), None, &[row(0, &[0]), row(0, &[1])]);
    assert_is_refused(&huge, "past the limit of 268,435,456 pixels");
}

#[test]
fn the_screen_grows_to_hold_the_first_frame() {
    for screen in [(1, 1), (0, 0)] {
        let file = gif(screen, None, &[row(1, &[1]), row(0, &[2, 2, 2])]);
        assert_eq!(frames(&file), [[CLEAR, RED], [GREEN, GREEN]]);
    }
}

/// Two frames, with other bytes between them and after them.
fn with_bytes(between: &[u8], after: &[u8]) -> Vec<u8> {
    let second = gif((1, 1), None, &[row(0, &[1])]).len() - 1;
    let both = gif((1, 1), None, &[row(0, &[1]), row(0, &[2])]);
    [&both[..second], between, &both[second..both.len() - 1], after].concat()
}

#[test]
fn any_block_may_hold_the_loop_count() {
    let file = with_bytes(b"!\xFF\x0BNETSCAPE2.0\x03\x01\x04\0\0", b";");
    assert_eq!(dump(&Folder::new().file("a.gif", file), "a.gif")["clips"][0]["repeat"], 5);
}

#[test]
fn stray_bytes_end_it_unless_frames_would_be_lost() {
    assert_eq!(frames(&with_bytes(b"!\x77\x01?\0", b"\0\0;")), [[RED], [GREEN]]);
    assert_is_refused(&with_bytes(b"\0", b";"), "stray bytes before a frame");
}
