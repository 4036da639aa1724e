//! A module's bundle, opened.

use core::fmt;
use core::marker::PhantomData;

use super::checksum::Checksum;
use super::error::{Error, Fault};
use super::picture::{Band, Module};
use super::reading::{Read, Reader};
use super::storage::{Fetched, Storage};
use crate::format::Format;
use crate::support::checked::{range_mut, saturated};

/// Draws a module's art from its bundle. Each module with the option `external` names its own as `External`.
///
/// A call reads only the bands that it shows, and the buffer keeps the last ones. If a read fails, the
/// call stops there: what it has drawn stays, and it may be made again.
pub struct External<'a, M, S> {
    pub(super) storage: S,
    pub(super) reader: Reader<'a>,
    module: PhantomData<fn() -> M>,
}

impl<'a, M: Module, S: Storage> External<'a, M, S> {
    /// Opens a bundle at the start of `storage`. `buffer` is at least the module's `BUFFER_LEN` long.
    ///
    /// # Errors
    ///
    /// The storage fails, or it doesn't hold the start and the end of this build's bundle. Only
    /// [`verify`](Self::verify) reads what is between.
    pub fn open(storage: S, buffer: &'a mut [u8]) -> Result<Self, Error<S::Error>> {
        Self::open_at(storage, 0, buffer)
    }

    /// Opens a bundle that starts at `offset`.
    ///
    /// # Errors
    ///
    /// As for [`open`](Self::open).
    pub fn open_at(
        mut storage: S,
        offset: u32,
        buffer: &'a mut [u8],
    ) -> Result<Self, Error<S::Error>> {
        let mut reader = Reader::new(buffer, offset, M::ID)?;
        reader.open(&mut storage)?;
        Ok(Self { storage, reader, module: PhantomData })
    }

    /// Opens the bundle anew, and reads all of it to check its checksum, as after an update.
    ///
    /// # Errors
    ///
    /// As for [`open`](Self::open), or [`Fault::Damaged`].
    pub fn verify(&mut self) -> Result<(), Error<S::Error>> {
        let len = self.reader.open(&mut self.storage)?.len;
        let start = self.reader.start;
        let room = self.reader.shelf.clear();
        let mut checksum = Checksum::START;
        let mut done = 0;
        // An open bundle's shelf has room for a label at least, so this goes on.
        while done < len {
            let bytes = range_mut(room, 0, room.len().min(saturated(len - done)));
            self.storage.read(start.wrapping_add(done), bytes).map_err(Error::Read)?;
            checksum.add(bytes);
            done += bytes.len() as u32;
        }
        if checksum.is_intact() { Ok(()) } else { Err(Fault::Damaged.into()) }
    }

    /// Returns the storage, as to write an update. Call [`verify`](Self::verify) after that.
    pub const fn storage(&mut self) -> &mut S {
        &mut self.storage
    }
}

impl<'a, M: Module> External<'a, M, Fetched> {
    /// For a caller who does the reading, by DMA or with `await`, of a bundle that starts at `offset`.
    ///
    /// Make the reads that are [`wanted`](Self::wanted) for a band, and then draw it. The first ones
    /// check the bundle, as [`open`](Self::open) would.
    ///
    /// # Errors
    ///
    /// The buffer is too short even for that.
    pub fn fetched(offset: u32, buffer: &'a mut [u8]) -> Result<Self, Fault> {
        Ok(Self {
            storage: Fetched,
            reader: Reader::new(buffer, offset, M::ID)?,
            module: PhantomData,
        })
    }
}

impl<'a, M: Module, S> External<'a, M, S> {
    /// Returns the next read that a band needs, or `None` once it is in the buffer.
    pub fn wanted<F: Format>(&mut self, band: Band<M, F>) -> Option<Read<'_, 'a>> {
        let number = band.number();
        self.reader.shelf.find(number).is_none().then(|| Read::towards(&mut self.reader, number))
    }
}

impl<M, S> fmt::Debug for External<'_, M, S> {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        formatter
            .debug_struct("External")
            .field("offset", &self.reader.start)
            .finish_non_exhaustive()
    }
}
