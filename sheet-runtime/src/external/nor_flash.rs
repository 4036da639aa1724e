//! The flash of `embedded-storage` as storage.

use embedded_storage_0_3::nor_flash::ReadNorFlash;

use super::storage::Storage;
use crate::tables::images::Aligned;

const SMALL_UNIT: usize = 16;
const LARGEST_UNIT: usize = 512;

/// Makes a `ReadNorFlash` a [`Storage`]. Needs the feature `embedded-storage-0_3`.
///
/// Every read that it makes is in whole units of `READ_SIZE`, which may be up to 512. Where a band
/// starts or ends inside a unit, that unit goes through the stack.
#[derive(Debug)]
pub struct NorFlash<F>(pub F);

impl<F: ReadNorFlash> Storage for NorFlash<F> {
    type Error = F::Error;

    fn read(&mut self, mut offset: u32, mut bytes: &mut [u8]) -> Result<(), F::Error> {
        const { assert!(F::READ_SIZE > 0 && F::READ_SIZE <= LARGEST_UNIT, "`READ_SIZE` is past 512") };
        while !bytes.is_empty() {
            let skipped = (offset % F::READ_SIZE as u32) as usize;
            let whole = if skipped == 0 { bytes.len() / F::READ_SIZE * F::READ_SIZE } else { 0 };
            let len = if whole > 0 { whole } else { bytes.len().min(F::READ_SIZE - skipped) };
            let Some((first, rest)) = bytes.split_at_mut_checked(len) else { break };
            if whole > 0 {
                self.0.read(offset, first)?;
            } else if F::READ_SIZE <= SMALL_UNIT {
                self.read_within::<SMALL_UNIT>(offset, skipped, first)?;
            } else {
                self.read_within::<LARGEST_UNIT>(offset, skipped, first)?;
            }
            offset = offset.wrapping_add(len as u32);
            bytes = rest;
        }
        Ok(())
    }
}

impl<F: ReadNorFlash> NorFlash<F> {
    /// Reads bytes that lie in one unit, from `skipped` after its start.
    fn read_within<const ROOM: usize>(
        &mut self,
        offset: u32,
        skipped: usize,
        bytes: &mut [u8],
    ) -> Result<(), F::Error> {
        let mut room = Aligned([0; ROOM]);
        let unit = room.0.get_mut(..F::READ_SIZE).unwrap_or_default();
        self.0.read(offset - skipped as u32, unit)?;
        for (byte, read) in bytes.iter_mut().zip(unit.iter().skip(skipped)) {
            *byte = *read;
        }
        Ok(())
    }
}
