//! Where a bundle is read from.

use core::cell::RefCell;

/// Bytes that are read on request: a flash chip, a card or a file.
pub trait Storage {
    /// What a read that fails gives.
    type Error;

    /// Fills `bytes` from `offset` on.
    ///
    /// The length and the address of `bytes` are multiples of 4, and so is `offset` if the bundle's is.
    ///
    /// # Errors
    ///
    /// Whatever the device reports. It comes back from the call that needed the bytes.
    fn read(&mut self, offset: u32, bytes: &mut [u8]) -> Result<(), Self::Error>;
}

impl<S: Storage + ?Sized> Storage for &mut S {
    type Error = S::Error;

    #[inline]
    fn read(&mut self, offset: u32, bytes: &mut [u8]) -> Result<(), S::Error> {
        S::read(self, offset, bytes)
    }
}

/// A read went past the end of the storage.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct PastTheEnd;

/// A bundle in memory, as for a simulator.
impl Storage for &[u8] {
    type Error = PastTheEnd;

    fn read(&mut self, offset: u32, bytes: &mut [u8]) -> Result<(), PastTheEnd> {
        bytes.copy_from_slice(part(self, offset, bytes.len())?);
        Ok(())
    }
}

#[inline(always)]
pub(super) fn part(all: &[u8], offset: u32, len: usize) -> Result<&[u8], PastTheEnd> {
    let rest = usize::try_from(offset).ok().and_then(|offset| all.get(offset..));
    rest.and_then(|rest| rest.get(..len)).ok_or(PastTheEnd)
}

/// The error of storage that several modules share.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum SharedError<E> {
    /// Your own code has it borrowed.
    Borrowed,
    /// It failed.
    Read(E),
}

/// One chip that several modules read.
impl<S: Storage> Storage for &RefCell<S> {
    type Error = SharedError<S::Error>;

    fn read(&mut self, offset: u32, bytes: &mut [u8]) -> Result<(), Self::Error> {
        let mut storage = self.try_borrow_mut().map_err(|_| SharedError::Borrowed)?;
        storage.read(offset, bytes).map_err(SharedError::Read)
    }
}

/// Stands for the storage of a caller who does the reading. See [`External::fetched`](super::External::fetched).
#[derive(Clone, Copy, Debug)]
#[non_exhaustive]
pub struct Fetched;

/// A call needed a band that is not in the buffer.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct NotFetched;

impl Storage for Fetched {
    type Error = NotFetched;

    fn read(&mut self, _: u32, _: &mut [u8]) -> Result<(), NotFetched> {
        Err(NotFetched)
    }
}
