//! What to read next, whoever does the reading.
//!
//! A band takes two reads: its entry, and its bytes. Before the first come the header and the trailer.

use core::fmt;

use super::error::{Error, Fault};
use super::header::{Entry, HEADER_LEN, Header, RECORD_LEN, check_trailer};
use super::shelf::{LABEL_WORDS, Shelf};
use super::storage::Storage;
use crate::format::cast;
use crate::support::checked::range_mut;

/// The bytes that aligning a buffer may cost.
const ALIGNING: usize = 3;

/// A module's `BUFFER_LEN`, for generated code.
#[must_use]
pub const fn buffer_len(longest_band: usize) -> usize {
    ALIGNING + HEADER_LEN + 4 * LABEL_WORDS + longest_band
}

pub(super) struct Reader<'a> {
    /// Where records are read. It is in the caller's buffer, which may be the only memory that DMA reaches.
    record: &'a mut [u8],
    pub(super) shelf: Shelf<'a>,
    /// Where the bundle starts on its storage.
    pub(super) start: u32,
    id: [u32; 2],
    stage: Stage,
}

#[derive(Clone, Copy)]
enum Stage {
    Unopened,
    Unchecked(Header),
    Open(Header),
    /// This band's entry has been read.
    Located(Header, u32, Entry),
}

impl<'a> Reader<'a> {
    pub(super) fn new(buffer: &'a mut [u8], start: u32, id: [u32; 2]) -> Result<Self, Fault> {
        let words = cast::aligned_words(buffer);
        let (record, rest) =
            words.split_at_mut_checked(HEADER_LEN / 4).ok_or(Fault::BufferTooSmall)?;
        Ok(Self {
            record: cast::bytes_mut(record),
            shelf: Shelf::new(rest),
            start,
            id,
            stage: Stage::Unopened,
        })
    }

    /// Reads the header and the trailer, whether or not they have been, and forgets every band.
    pub(super) fn open<S: Storage>(&mut self, storage: &mut S) -> Result<Header, Error<S::Error>> {
        self.stage = Stage::Unopened;
        self.shelf.clear();
        loop {
            if let Stage::Open(header) = self.stage {
                return Ok(header);
            }
            self.step(storage, 0)?;
        }
    }

    /// Returns the position of a band on the shelf, once it is there.
    #[inline]
    pub(super) fn fetch<S: Storage>(
        &mut self,
        storage: &mut S,
        band: u32,
    ) -> Result<usize, Error<S::Error>> {
        let mut label = self.shelf.find(band);
        loop {
            if let Some(label) = label {
                return Ok(label);
            }
            label = self.step(storage, band)?;
        }
    }

    fn step<S: Storage>(
        &mut self,
        storage: &mut S,
        band: u32,
    ) -> Result<Option<usize>, Error<S::Error>> {
        let (offset, bytes) = self.next_read(band);
        storage.read(offset, bytes).map_err(Error::Read)?;
        Ok(self.take_in(band)?)
    }

    /// The offset and the place of the next read on the way to a band. Asking again changes nothing.
    #[inline(always)]
    fn next_read(&mut self, band: u32) -> (u32, &mut [u8]) {
        let (offset, bytes) = match self.stage {
            Stage::Unopened => (0, &mut *self.record),
            Stage::Unchecked(header) => {
                (header.trailer_offset(), range_mut(self.record, 0, RECORD_LEN))
            }
            Stage::Located(_, located, entry) if located == band => {
                (entry.offset, self.shelf.make_room(entry.len))
            }
            Stage::Open(_) | Stage::Located(..) => {
                (Entry::offset_of(band), range_mut(self.record, 0, RECORD_LEN))
            }
        };
        (self.start.wrapping_add(offset), bytes)
    }

    /// Goes on from that read. Returns the band's position on the shelf, if it is now there.
    #[inline(always)]
    fn take_in(&mut self, band: u32) -> Result<Option<usize>, Fault> {
        self.stage = match self.stage {
            Stage::Unopened => Stage::Unchecked(self.header()?),
            Stage::Unchecked(header) => {
                check_trailer(self.record, self.id)?;
                Stage::Open(header)
            }
            Stage::Located(header, located, entry) if located == band => {
                self.stage = Stage::Open(header);
                return Ok(Some(self.shelf.keep(band, entry)));
            }
            Stage::Open(header) | Stage::Located(header, ..) => {
                let entry = Entry::read(self.record, header)?;
                if entry.len == 0 {
                    self.shelf.make_room(0);
                    self.stage = Stage::Open(header);
                    return Ok(Some(self.shelf.keep(band, entry)));
                }
                Stage::Located(header, band, entry)
            }
        };
        Ok(None)
    }

    #[cold]
    fn header(&self) -> Result<Header, Fault> {
        let header = Header::read(self.record, self.id)?;
        if self.start.checked_add(header.len - 1).is_none() || header.longest_band > u16::MAX.into()
        {
            return Err(Fault::Damaged);
        }
        if self.shelf.can_hold(header.longest_band) {
            Ok(header)
        } else {
            Err(Fault::BufferTooSmall)
        }
    }
}

/// One read that the caller is to make. From [`External::wanted`](super::External::wanted).
///
/// Fill its [`bytes`](Self::bytes) from its [`offset`](Self::offset), and then [`finish`](Self::finish) it.
/// One that is dropped is asked for again.
#[must_use = "it is wanted again until it is finished"]
pub struct Read<'r, 'a> {
    reader: &'r mut Reader<'a>,
    band: u32,
    offset: u32,
}

impl<'r, 'a> Read<'r, 'a> {
    pub(super) fn towards(reader: &'r mut Reader<'a>, band: u32) -> Self {
        let (offset, _) = reader.next_read(band);
        Self { reader, band, offset }
    }

    /// Returns where on the storage to read.
    #[must_use]
    pub const fn offset(&self) -> u32 {
        self.offset
    }

    /// Returns the part of the buffer to fill. Its address and its length are multiples of 4.
    pub fn bytes(&mut self) -> &mut [u8] {
        self.reader.next_read(self.band).1
    }

    /// Says that the bytes are there.
    ///
    /// # Errors
    ///
    /// They show that the storage doesn't hold this build's bundle.
    pub fn finish(self) -> Result<(), Fault> {
        self.reader.take_in(self.band).map(drop)
    }
}

impl fmt::Debug for Read<'_, '_> {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        formatter.debug_struct("Read").field("offset", &self.offset).finish_non_exhaustive()
    }
}
