//! An Aseprite file as a tileset's image, with the feature `aseprite` and without.

use sheet_build::__private::Options;

use crate::{accepted, options, write};

/// 2 x 1. Its first frame is red and blue, and its second is green.
const FLOOR: &[u8] = include_bytes!("floor.aseprite");

fn tileset(folder: &tempfile::TempDir) -> Options {
    write(folder, "floor.aseprite", FLOOR);
    let text =
        r#"<tileset tilewidth="1" tileheight="1"><image source="floor.aseprite"/></tileset>"#;
    options(&write(folder, "tiles.tsx", text))
}

#[test]
fn it_is_measured() {
    let outcome = accepted(&tileset(&tempfile::tempdir().unwrap()));
    let atlas = outcome.sheet.unwrap().atlas;
    assert_eq!(atlas.pages[0].real_size(), Some((2, 1)));
    assert_eq!(atlas.sprites.len(), 2);
}

#[cfg(feature = "aseprite")]
#[test]
fn its_first_frame_is_decoded() {
    let pixels = crate::sprite_pixels(&tileset(&tempfile::tempdir().unwrap()));
    assert_eq!(pixels, [[[255, 0, 0, 255]], [[0, 0, 255, 255]]]);
}

#[cfg(feature = "aseprite")]
#[test]
fn it_is_embedded_as_a_png() {
    use sheet_build::__private::{Embedded, Picture};

    let folder = tempfile::tempdir().unwrap();
    let outcome = accepted(&Options { embed: true, ..tileset(&folder) });
    let png = Picture::new((2, 1), vec![255, 0, 0, 255, 0, 0, 255, 255]).to_png();
    assert_eq!(outcome.embedded.unwrap(), [Embedded::Bytes(png)]);
}

#[cfg(not(feature = "aseprite"))]
#[test]
fn its_pixels_need_the_feature() {
    use sheet_build::__private::{Style, run};
    use sheet_build::PixelFormat;

    let folder = tempfile::tempdir().unwrap();
    let embedded = Options { embed: true, ..tileset(&folder) };
    let converted = Options { pixels: Some(PixelFormat::Rgb565), ..tileset(&folder) };
    for options in [embedded, converted] {
        let report = run(&options).report;
        let message = report.render_all(Style::Plain);
        assert_eq!(report.errors(), 1, "{message}");
        assert!(message.contains("needs the feature `aseprite`"), "{message}");
        assert!(message.contains(r#"add `features = ["aseprite"]` to sheet-build"#), "{message}");
    }
}
