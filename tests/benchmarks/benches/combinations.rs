//! Every format, encoding, alpha and way of drawing, timed once on sixteen sprites.
//!
//! It prints nanoseconds for each visible pixel that is drawn. A `!` marks a *cliff*: a time of over
//! four times the median of the same column and encoding in the other formats. `tests/runtime` holds
//! the pictures of all these to its reference.

mod timing;

use std::hint::black_box;

use sheet_runtime::format::Format;
use sheet_runtime::{Canvas, DrawOptions, Flip, Insets, Rect, ToImage, include_sheet};

const WAYS: [&str; 5] = ["plain", "mirrored", "upside down", "scale 2", "nine-slice"];
const SIDE: usize = 128;

struct Row {
    format: &'static str,
    encoding: &'static str,
    alpha: &'static str,
    times: [f64; WAYS.len()],
}

fn times<S: ToImage>(sprites: &[S], least_alpha: u8) -> [f64; WAYS.len()] {
    let rgba = include_bytes!(concat!(env!("OUT_DIR"), "/blobs.rgba"));
    let visible = rgba.chunks(4).filter(|pixel| pixel[3] >= least_alpha).count() as f64;
    let borders = Insets::new(8, 8, 8, 8);
    let images =
        Vec::from_iter(sprites.iter().map(|sprite| sprite.to_image().with_nine_slice(borders)));
    let mut buffer = vec![Default::default(); SIDE * SIDE];
    let mut canvas = Canvas::<<S::Format as Format>::Color>::new(&mut buffer, SIDE as u32);
    let plain = DrawOptions::new();
    let ways = [
        plain,
        plain.with_flip(Flip::Horizontal),
        plain.with_flip(Flip::Vertical),
        plain.with_scale(2),
    ];
    let [upright, mirrored, upside_down, doubled] = ways.map(|options| {
        let time = timing::fastest(4, || {
            for image in &images {
                black_box(&mut canvas).draw_with(image, 37, 21, black_box(options));
            }
        });
        time / visible / f64::from(options.scale().pow(2))
    });
    // A sprite's visible share is about the same when it is stretched to twice its size.
    let dest = Rect::new(37, 21, 64, 64);
    let stretched = timing::fastest(4, || {
        for image in &images {
            black_box(&mut canvas).draw_nine_slice(image, black_box(dest));
        }
    });
    [upright, mirrored, upside_down, doubled, stretched / visible / 4.0]
}

/// Adds a row for each encoding and alpha of a format.
macro_rules! rows {
    ($rows:ident, $format:ident [$($encoding:ident),*] $options:tt) => {$(
        rows!($rows, $format, $encoding, mask, 128, $options);
        rows!($rows, $format, $encoding, blend, 1, $options);
    )*};
    ($rows:ident, $format:ident, $encoding:ident, $alpha:ident, $least:literal, {$($option:tt)*}) => {{
        include_sheet!(mod art, "$OUT_DIR/blobs.png", cell = 32, pixels = $format, encoding = $encoding, alpha = $alpha, allow(all), $($option)*);
        $rows.push(Row {
            format: stringify!($format),
            encoding: stringify!($encoding),
            alpha: stringify!($alpha),
            times: times(art::Sprite::ALL, $least),
        });
    }};
}

#[rustfmt::skip]
fn all_rows() -> Vec<Row> {
    let mut rows = Vec::new();
    rows!(rows, rgba8888 [fastest, smallest, raw, packed] {});
    rows!(rows, xrgb8888 [fastest, smallest, raw, packed] {});
    rows!(rows, rgb888 [fastest, smallest, raw, packed] {});
    rows!(rows, rgb565 [fastest, smallest, raw, packed] {});
    rows!(rows, rgb565_be [fastest, smallest, raw, packed] {});
    rows!(rows, bgr565 [fastest, smallest, raw, packed] {});
    rows!(rows, bgr565_be [fastest, smallest, raw, packed] {});
    rows!(rows, bgr555 [fastest, smallest, raw, packed] {});
    rows!(rows, gray8 [fastest, smallest, raw, packed] {});
    rows!(rows, gray4 [fastest, smallest, raw, packed] {});
    rows!(rows, gray2 [fastest, smallest, raw, packed] {});
    rows!(rows, mono [fastest, smallest, raw, packed] {});
    rows!(rows, mono_pages [fastest, smallest, raw] {});
    rows!(rows, indexed1 [fastest, smallest, raw, packed] { palette = rgb565, colors = ["#808080"] });
    rows!(rows, indexed2 [fastest, smallest, raw, packed] { palette = rgb565, colors = ["#0080ff", "#808080", "#ff8000"] });
    rows!(rows, indexed4 [fastest, smallest, raw, packed] { palette = rgb565 });
    rows!(rows, indexed8 [fastest, smallest, raw, packed] { palette = rgb565 });
    rows!(rows, indexed4, tiles, mask, 128, { palette = rgb565 });
    rows!(rows, indexed8, tiles, mask, 128, { palette = rgb565 });
    rows!(rows, alpha1 [fastest, smallest, raw, packed] {});
    rows!(rows, alpha2 [fastest, smallest, raw, packed] {});
    rows!(rows, alpha4 [fastest, smallest, raw, packed] {});
    rows!(rows, alpha8 [fastest, smallest, raw, packed] {});
    rows
}

fn main() {
    let rows = all_rows();
    println!("| Format | Encoding | Alpha | {} |", WAYS.join(" | "));
    for row in &rows {
        let is_neighbour =
            |other: &&Row| (other.encoding, other.alpha) == (row.encoding, row.alpha);
        let mut line = format!("| {} | {} | {} |", row.format, row.encoding, row.alpha);
        for (way, time) in row.times.iter().enumerate() {
            let mut others: Vec<f64> =
                rows.iter().filter(is_neighbour).map(|row| row.times[way]).collect();
            others.sort_by(f64::total_cmp);
            let mark = if *time > 4.0 * others[others.len() / 2] { " !" } else { "" };
            line += &format!(" {time:.2}{mark} |");
        }
        println!("{line}");
    }
}
