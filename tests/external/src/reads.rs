//! What is read, and by whom.

use std::cell::RefCell;

use embedded_storage::nor_flash::{ErrorType, NorFlashErrorKind, ReadNorFlash, check_read};
use sheet_runtime::external::{Error, Fault, NorFlash, NotFetched, SharedError, Storage};
use sheet_runtime::{Canvas, Rect};

use crate::strokes::picture;
use crate::{Chip, both, bytes_of};

both!(include_sheet, "$OUT_DIR/art", [pixels = rgb565, only = ["photo", "wide"], alpha = mask], []);
use bundled::{BUFFER_LEN, BUNDLE_LEN, External, LINKED, Sprite};

const CLIP: Rect = Rect::new(0, 0, 56, 40);

#[test]
fn a_picture_in_strips_is_read_once_at_any_offset() {
    assert_eq!(BUFFER_LEN, 2_603);
    for top in -9..9 {
        let mut buffer = [0; BUFFER_LEN];
        let mut art = External::open(Chip::with(LINKED, BUNDLE_LEN), &mut buffer).unwrap();
        let mut strip = [0; 320 * 8];
        let mut canvas = Canvas::new(&mut strip, 320);
        for y in (-16..256).step_by(8) {
            canvas.set_origin(0, y);
            art.draw(&mut canvas, Sprite::Photo, 0, top).unwrap();
        }
        // The header and the trailer, and then 60 entries and bands.
        assert_eq!(art.storage().bytes_read, 40 + 60 * 8 + 320 * 240 * 2);
    }
}

#[test]
fn only_the_columns_that_show_of_a_wide_picture_are_read() {
    let bands = |x, width| Sprite::Wide.picture().bands(x, 0, Rect::new(0, 0, width, 4)).count();
    assert_eq!([bands(0, 600), bands(-128, 128), bands(-127, 128), bands(-600, 128)], [5, 1, 2, 0]);
}

#[test]
fn a_caller_can_make_the_reads() {
    let chip = [vec![0xFF; 4_096], bytes_of(LINKED, BUNDLE_LEN)].concat();
    let mut buffer = [0; BUFFER_LEN];
    let mut art = External::fetched(4_096, &mut buffer).unwrap();
    let read = picture(CLIP, |canvas| {
        for band in Sprite::Photo.picture().bands(-100, -7, CLIP) {
            assert_eq!(art.draw(canvas, band, -100, -7), Err(Error::Read(NotFetched)));
            // A read that is given up is asked for again.
            art.wanted(band).unwrap().bytes().fill(0);
            while let Some(mut read) = art.wanted(band) {
                chip.as_slice().read(read.offset(), read.bytes()).unwrap();
                read.finish().unwrap();
            }
            art.draw(canvas, band, -100, -7).unwrap();
        }
    });
    assert!(read == picture(CLIP, |canvas| canvas.draw(linked::Sprite::Photo, -100, -7)));

    let mut art = External::fetched(0, &mut buffer).unwrap();
    let mut read = art.wanted(Sprite::Photo.picture().bands(0, 0, CLIP).next().unwrap()).unwrap();
    chip.as_slice().read(read.offset(), read.bytes()).unwrap();
    assert_eq!(read.finish(), Err(Fault::Blank));
}

/// It refuses a read that is not in whole units.
struct Flash<const UNIT: usize>(Vec<u8>);

impl<const UNIT: usize> ErrorType for Flash<UNIT> {
    type Error = NorFlashErrorKind;
}

impl<const UNIT: usize> ReadNorFlash for Flash<UNIT> {
    const READ_SIZE: usize = UNIT;

    fn read(&mut self, offset: u32, bytes: &mut [u8]) -> Result<(), NorFlashErrorKind> {
        check_read(self, offset, bytes.len())?;
        bytes.copy_from_slice(&self.0[offset as usize..][..bytes.len()]);
        Ok(())
    }

    fn capacity(&self) -> usize {
        self.0.len()
    }
}

fn check_shared_flash<const UNIT: usize>() {
    sheet_runtime::include_font!(
        "../../examples/assets/small.fnt",
        pixels = alpha1,
        external,
        link_section = ".rodata.art"
    );
    let mut bytes =
        [vec![0; 3], bytes_of(LINKED, BUNDLE_LEN), bytes_of(small::LINKED, small::BUNDLE_LEN)]
            .concat();
    bytes.resize(bytes.len().next_multiple_of(UNIT), 0xFF);
    let chip = RefCell::new(NorFlash(Flash::<UNIT>(bytes)));
    let mut buffers = ([0; BUFFER_LEN], [0; small::BUFFER_LEN]);
    let mut photos = External::open_at(&chip, 3, &mut buffers.0).unwrap();
    let mut letters = small::External::open_at(&chip, 3 + BUNDLE_LEN, &mut buffers.1).unwrap();
    assert_eq!((photos.verify(), letters.verify()), (Ok(()), Ok(())));
    let read = picture(CLIP, |canvas| photos.draw(canvas, Sprite::Wide, -100, 3).unwrap());
    assert!(read == picture(CLIP, |canvas| canvas.draw(linked::Sprite::Wide, -100, 3)));

    let _in_use = chip.borrow_mut();
    assert_eq!(letters.verify(), Err(Error::Read(SharedError::Borrowed)));
}

#[test]
fn modules_share_a_flash_at_any_offset_whatever_its_unit() {
    check_shared_flash::<1>();
    check_shared_flash::<4>();
    check_shared_flash::<16>();
    check_shared_flash::<512>();
}
