//! Every call draws what it draws of linked art, and no damage takes it outside the clip.

use std::cell::RefCell;

use proptest::prelude::*;
use sheet_runtime::Image;
use sheet_runtime::external::{External, Module, Picture};
use sheet_runtime::format::{Format, Rgb565};

use crate::strokes::{picture, strokes};
use crate::{Chip, both, seeded};

/// `SHEET_CASES` asks for a longer run.
fn cases() -> u32 {
    std::env::var("SHEET_CASES").map_or(250, |cases| cases.parse().unwrap())
}

fn check_pictures<M: Module, F: Format>(
    images: &[Image<'_, F, M::Encoding, M::Alpha>],
    pictures: &[Picture<M, F>],
    chip: &mut Chip,
    buffer_len: usize,
) {
    // The least buffer at the worst alignment, and one whose ring goes round with many bands in it.
    for (start, len) in [(1, buffer_len), (0, buffer_len * 3 + 50)] {
        let mut buffer = vec![0; start + len];
        let art = RefCell::new(External::<M, _>::open(&mut *chip, &mut buffer[start..]).unwrap());
        art.borrow_mut().verify().unwrap();
        proptest!(seeded(cases()), |(stroke in strokes(images.len()))| {
            let linked = picture(stroke.clip, |canvas| stroke.draw(canvas, images[stroke.sprite]));
            let read = picture(stroke.clip, |canvas| {
                stroke.read_and_draw(&mut art.borrow_mut(), canvas, pictures[stroke.sprite]).unwrap();
            });
            prop_assert_eq!(linked.iter().zip(&read).find(|(linked, read)| linked != read), None);
        });
    }
}

fn check_damage<M: Module, F: Format>(
    pictures: &[Picture<M, F>],
    bundle: &[u8],
    buffer_len: usize,
) {
    let untouched = picture::<F::Color>(Default::default(), |_| ());
    let bands = u32::from_le_bytes(bundle[28..32].try_into().unwrap()) as usize;
    proptest!(seeded(cases() * 2), |(stroke in strokes(pictures.len()), mut seed in 1..u32::MAX, gap in 1..200u32)| {
        let mut random = || {
            seed ^= seed << 13;
            seed ^= seed >> 17;
            seed ^= seed << 5;
            seed
        };
        let mut bytes = bundle.to_vec();
        // Most entries stay sound, so that what they lead to is drawn.
        for entry in bytes[32..32 + 8 * bands].chunks_mut(8) {
            if random() % 4 == 0 {
                let at = [0, 4, 4, 6, 6, 6, 7, random() as usize % 8][random() as usize % 8];
                entry[at] = if at == 6 { random() as u8 % 14 } else { random() as u8 & entry[at] };
            }
        }
        let mut at = 32 + 8 * bands;
        while at < bytes.len() - 8 {
            bytes[at] = [0, 1, 0x80, 0xFF, random() as u8, random() as u8 % 16][random() as usize % 6];
            at += 1 + (random() % gap) as usize;
        }

        let mut buffer = vec![0; buffer_len];
        let mut art = External::<M, _>::open(bytes.as_slice(), &mut buffer).unwrap();
        let drawn = picture(stroke.clip, |canvas| _ = stroke.read_and_draw(&mut art, canvas, pictures[stroke.sprite]));
        for (&((x, y), before), (_, after)) in untouched.iter().zip(drawn) {
            prop_assert!(before == after || stroke.clip.contains(x, y), "({}, {}) is outside", x, y);
        }
    });
}

macro_rules! formats {
    ($($name:ident: $options:tt $own:tt $(.$method:ident::<$color:ty>($ink:expr))?;)*) => {$(
        #[test]
        fn $name() {
            both!(include_sheet, "$OUT_DIR/art", $options, $own);
            let images = linked::Sprite::ALL.iter().map(|sprite| sprite.image()$(.$method::<$color>($ink))?);
            let pictures = bundled::Sprite::ALL.iter().map(|sprite| sprite.picture()$(.$method::<$color>($ink))?);
            let pictures = Vec::from_iter(pictures);
            let mut chip = Chip::with(bundled::LINKED, bundled::BUNDLE_LEN);
            check_pictures(&Vec::from_iter(images), &pictures, &mut chip, bundled::BUFFER_LEN);
            check_damage(&pictures, &chip.bytes, bundled::BUFFER_LEN);
        }
    )*};
}

formats! {
    blended: [pixels = rgb565] [];
    masked: [pixels = rgb565_be, alpha = mask] [band_bytes = 512,];
    smallest: [pixels = rgb565, encoding = smallest] [];
    raw: [pixels = rgba8888, encoding = raw] [band_bytes = 64,];
    three_bytes: [pixels = rgb888, encoding = smallest, alpha = mask] [band_bytes = 1024,];
    indexed: [pixels = indexed4, palette = rgb565] [band_bytes = 128,];
    packed: [pixels = indexed4, palette = gray8, encoding = packed] [band_bytes = 256,];
    grays: [pixels = gray4] [band_bytes = 256,];
    pages: [pixels = mono_pages, dither = floyd_steinberg] [band_bytes = 64,];
    bits: [pixels = mono, encoding = smallest] [band_bytes = 64,];
    stencils: [pixels = alpha1] [band_bytes = 64,].tinted::<Rgb565>(0xF81F);
    alphas: [pixels = alpha4, encoding = smallest] [band_bytes = 256,].tinted::<Rgb565>(0x07E0);
}
