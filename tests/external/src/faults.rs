//! A wrong bundle, and a read that fails.

use sheet_runtime::external::{Error, Fault, PastTheEnd};
use sheet_runtime::{Rect, Strips, include_sheet};

use crate::strokes::picture;
use crate::{Chip, both, bytes_of};

both!(include_sheet, "$OUT_DIR/art/blob.png", [pixels = rgb565], []);
use bundled::{BUFFER_LEN, BUNDLE_LEN, External, LINKED, Sprite};

fn opened(bytes: &[u8]) -> Result<(), Error<PastTheEnd>> {
    External::open(bytes, &mut [0; BUFFER_LEN]).map(drop)
}

#[test]
fn open_refuses_what_is_not_this_builds_bundle() {
    let bundle = bytes_of(LINKED, BUNDLE_LEN);
    assert_eq!(opened(&bundle), Ok(()));
    assert_eq!(opened(&[0xFF; 99]), Err(Fault::Blank.into()));
    assert_eq!(opened(&[0; 99]), Err(Fault::Blank.into()));
    assert_eq!(opened(&bundle[4..]), Err(Fault::NoBundle.into()));
    assert_eq!(
        opened(&[&bundle[..8], &[2], &bundle[9..]].concat()),
        Err(Fault::UnknownVersion.into())
    );
    assert_eq!(opened(&bundle[..500]), Err(Error::Read(PastTheEnd)));
    assert_eq!(opened(&[&bundle[..500], &[0xFF; 20_000]].concat()), Err(Fault::Unfinished.into()));
    for len in [0, 30, BUFFER_LEN - 4] {
        assert_eq!(
            External::open(LINKED, &mut vec![0; len]).map(drop),
            Err(Fault::BufferTooSmall.into())
        );
    }
}

#[test]
fn open_refuses_other_art_and_other_options() {
    macro_rules! assert_refused {
        ($path:literal, $($options:tt)*) => {{
            include_sheet!(mod other, $path, external, link_section = ".rodata.art", $($options)*);
            assert_eq!(opened(&bytes_of(other::LINKED, other::BUNDLE_LEN)), Err(Fault::OtherArt.into()));
        }};
    }
    assert_refused!("$OUT_DIR/art/icon.png", pixels = rgb565);
    assert_refused!("$OUT_DIR/art/blob.png", pixels = rgb565_be);
    assert_refused!("$OUT_DIR/art/blob.png", pixels = rgb565, invert);
    assert_refused!("$OUT_DIR/art/blob.png", pixels = rgb565, alpha = mask);
    assert_refused!("$OUT_DIR/art/blob.png", pixels = rgb565, encoding = smallest);
    assert_refused!("$OUT_DIR/art/blob.png", pixels = rgb565, band_bytes = 2048);
}

#[test]
fn a_change_of_any_byte_is_found_by_open_or_by_verify() {
    let bundle = bytes_of(LINKED, BUNDLE_LEN);
    for at in (0..bundle.len()).filter(|at| *at < 64 || at % 97 == 0 || at + 9 > bundle.len()) {
        for bit in [0x01, 0x80] {
            let mut bytes = bundle.clone();
            bytes[at] ^= bit;
            let mut buffer = [0; BUFFER_LEN];
            let checked =
                External::open(bytes.as_slice(), &mut buffer).and_then(|mut art| art.verify());
            assert!(checked.is_err(), "byte {at}");
        }
    }
}

#[test]
fn a_read_that_fails_comes_back_and_leaves_nothing_in_the_buffer() {
    let clip = Rect::new(0, 0, 56, 40);
    let expected = picture(clip, |canvas| canvas.draw(linked::Sprite::Blob, 0, 0));
    for failing_read in 3..9 {
        let chip = Chip { failing_read: Some(failing_read), ..Chip::with(LINKED, BUNDLE_LEN) };
        let mut buffer = [0; 4 * BUFFER_LEN];
        let mut art = External::open(chip, &mut buffer).unwrap();
        picture(clip, |canvas| {
            assert_eq!(art.draw(canvas, Sprite::Blob, 0, 0), Err(Error::Read(PastTheEnd)))
        });
        assert_eq!(art.storage().reads, failing_read);
        assert!(picture(clip, |canvas| art.draw(canvas, Sprite::Blob, 0, 0).unwrap()) == expected);
    }
}

#[test]
fn a_strip_whose_read_fails_is_not_sent_and_stays_marked() {
    let chip = Chip { failing_read: Some(5), ..Chip::with(LINKED, BUNDLE_LEN) };
    let (mut buffer, mut strip) = ([0; BUFFER_LEN], [0; 70 * 16]);
    let mut art = External::open(chip, &mut buffer).unwrap();
    let mut strips = Strips::new(&mut strip, 70, 48);
    let mut sent = Vec::new();
    for expected in [Err(Error::Read(PastTheEnd)), Ok(())] {
        let send = |strip: &sheet_runtime::Canvas<'_, _>| {
            sent.push(strip.bounds().y);
            Ok(())
        };
        assert_eq!(strips.try_draw(|canvas| art.draw(canvas, Sprite::Blob, 0, 0), send), expected);
    }
    assert_eq!(sent, [0, 16, 32]);
}
