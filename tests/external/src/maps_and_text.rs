//! Maps, levels and text, against those of linked art.

use sheet_runtime::font::{Align, TextOptions};
use sheet_runtime::format::{Color, Rgb565};
use sheet_runtime::{Canvas, Rect};

use crate::{Chip, both};

/// Draws a screen of 160 x 120 in strips of 7 rows.
fn screen<C: Color>(mut scene: impl FnMut(&mut Canvas<'_, C>)) -> Vec<C::Pixel> {
    let mut buffer = vec![C::from_rgb(10, 60, 90); 160 * 120];
    for (strip, top) in buffer.chunks_mut(160 * 7).zip((0..).step_by(7)) {
        let mut canvas = Canvas::new(strip, 160);
        canvas.set_origin(0, top);
        scene(&mut canvas);
    }
    assert!(buffer.iter().any(|pixel| *pixel != C::from_rgb(10, 60, 90)));
    buffer
}

macro_rules! maps {
    ($($name:ident: $include:ident, $path:literal, $options:tt, $own:tt, $($map:tt).+;)*) => {$(
        #[test]
        fn $name() {
            both!($include, $path, $options, $own);
            let mut buffer = [0; bundled::BUFFER_LEN];
            let mut art = bundled::External::open(bundled::LINKED, &mut buffer).unwrap();
            let view = Rect::new(0, 0, 160, 120);
            for (x, y, now_ms) in [(0, 0, 0), (-13, -9, 350), (21, 30, 1_234)] {
                let expected = screen(|canvas| {
                    use linked::*;
                    canvas.draw_map_in_view(&$($map).+, x, y, view, now_ms);
                    canvas.draw_objects(&$($map).+, x, y, now_ms);
                });
                let read = screen(|canvas| {
                    use bundled::*;
                    art.draw_map_in_view(canvas, &$($map).+, x, y, view, now_ms).unwrap();
                    art.draw_objects(canvas, &$($map).+, x, y, now_ms).unwrap();
                });
                assert!(read == expected, "at ({x}, {y})");
            }
        }
    )*};
}

maps! {
    everything: include_map, "../maps/everything.tmx", [pixels = rgb565], [], MAP;
    tiles_in_bands: include_map, "../maps/everything.tmx", [pixels = rgb565, encoding = smallest], [band_bytes = 64,], MAP;
    isometric: include_map, "../maps/isometric.tmx", [pixels = rgba8888], [], MAP;
    a_level: include_world, "../../examples/assets/orchard.ldtk", [pixels = rgb565], [band_bytes = 256,], (Level::ALL[0].map());
}

#[test]
fn a_spare_buffer_spares_a_map_its_second_reads() {
    sheet_runtime::include_map!(
        "../../examples/quest/assets/valley.tmx",
        pixels = rgb565,
        external,
        link_section = ".rodata.art"
    );
    let mut chip = Chip::with(valley::LINKED, valley::BUNDLE_LEN);
    let mut bytes_read = |len| {
        let mut buffer = vec![0; len];
        chip.bytes_read = 0;
        let mut art = valley::External::open(&mut chip, &mut buffer).unwrap();
        screen(|canvas| art.draw_map(canvas, &valley::MAP, -3, -5, 0).unwrap());
        art.storage().bytes_read
    };
    let (least, ample) = (bytes_read(valley::BUFFER_LEN), bytes_read(valley::BUNDLE_LEN as usize));
    assert!(ample <= valley::BUNDLE_LEN as usize && least > 5 * ample, "{least} and {ample}");
}

macro_rules! fonts {
    ($($name:ident: $options:tt $own:tt;)*) => {$(
        #[test]
        fn $name() {
            both!(include_font, "../../examples/assets/small.fnt", $options, $own);
            let mut buffer = [0; bundled::BUFFER_LEN + 300];
            let mut art = bundled::External::open(bundled::LINKED, &mut buffer).unwrap();
            let text = "AVA quick 21°C\njig, ☃ wrapped-up and cut short";
            let options = TextOptions::new().with_align(Align::Center).with_wrap(130).with_scale(2).with_max_lines(3);
            let expected = screen::<Rgb565>(|canvas| {
                canvas.draw_text(&linked::FONT, text, -2, -3, 0xFFE0);
                canvas.draw_text_with(&linked::FONT, text, 80, 24, 0xF81F, options);
                canvas.draw_fmt(&linked::FONT, format_args!("{:05}", 42), 80, 95, 0x07FF, options);
            });
            let read = screen::<Rgb565>(|canvas| {
                art.draw_text(canvas, &bundled::FONT, text, -2, -3, 0xFFE0).unwrap();
                art.draw_text_with(canvas, &bundled::FONT, text, 80, 24, 0xF81F, options).unwrap();
                art.draw_fmt(canvas, &bundled::FONT, format_args!("{:05}", 42), 80, 95, 0x07FF, options).unwrap();
            });
            assert!(read == expected);
            assert_eq!(bundled::FONT.bounds(text, 0, 0, options), linked::FONT.bounds(text, 0, 0, options));
        }
    )*};
}

fonts! {
    hard_text: [pixels = alpha1] [];
    compressed_text: [pixels = alpha4, encoding = smallest] [];
    colored_text_in_bands: [pixels = rgb565] [band_bytes = 64,];
}
