//! The bytes that `encoding = raw` promises to hardware.

use sheet_runtime::format::{Gray4, Rgb565Be};
use sheet_runtime::include_sheet;

use crate::drawing::reference::source;

include_sheet!(mod wide, "$OUT_DIR/any.xml", pixels = rgb565_be, encoding = raw, allow(lost_sprite));
include_sheet!(mod soft, "$OUT_DIR/any.xml", pixels = gray4, encoding = raw, alpha = blend);
include_sheet!(mod indexed, "$OUT_DIR/three.xml", pixels = indexed2, encoding = raw, allow(lost_sprite));

fn field(rows: &[u8], stride: usize, (x, y): (usize, usize), bits: usize) -> u8 {
    rows[y * stride + x * bits / 8] << (x * bits % 8) >> (8 - bits)
}

#[test]
fn rows_are_untrimmed_aligned_and_high_bits_first() {
    for (index, sprite) in wide::Sprite::ALL.iter().enumerate() {
        let (wide, soft, indexed) =
            (sprite.image(), soft::Sprite::ALL[index].image(), indexed::Sprite::ALL[index].image());
        let (w, h) = (wide.size().0 as usize, wide.size().1 as usize);
        assert_eq!(wide.size(), sprite.frame().size());
        assert_eq!(
            [wide.stride(), soft.stride(), indexed.stride()],
            [2 * w, w.div_ceil(2), w.div_ceil(4)]
        );
        assert_eq!(
            [wide.bytes(), soft.bytes(), indexed.bytes()].map(|bytes| bytes.as_ptr().addr() % 4),
            [0; 3]
        );
        assert_eq!((wide.bytes().len(), indexed.mask()), (2 * w * h, None));
        for at @ (x, y) in (0..h).flat_map(|y| (0..w).map(move |x| (x, y))) {
            let pixel = |page| source(page, sprite.frame(), (x as i64, y as i64));
            let [red, green, blue, alpha] =
                pixel(include_bytes!(concat!(env!("OUT_DIR"), "/any.rgba")));
            let color = if alpha >= 128 { Rgb565Be::rgb(red, green, blue) } else { 0 };
            assert_eq!(wide.bytes()[2 * (y * w + x)..][..2], color.to_ne_bytes());
            assert_eq!(
                wide.mask().is_none_or(|mask| field(mask, w.div_ceil(8), at, 1) == 1),
                alpha >= 128
            );
            assert_eq!(soft.alpha().map_or(255, |alphas| alphas[y * w + x]), alpha);
            assert_eq!(
                field(soft.bytes(), soft.stride(), at, 4),
                if alpha > 0 { Gray4::rgb(red, green, blue) } else { 0 }
            );

            let [red, green, blue, alpha] =
                pixel(include_bytes!(concat!(env!("OUT_DIR"), "/three.rgba")));
            match field(indexed.bytes(), indexed.stride(), at, 2) {
                indexed::TRANSPARENT_INDEX => assert!(alpha < 128),
                index => assert_eq!(
                    indexed::PALETTE[usize::from(index)].to_ne_bytes(),
                    [red, green, blue, 255]
                ),
            }
        }
    }
}
