//! A mock serial flash: the file that the build script has filled, read through semihosting.

use cortex_m_semihosting::{nr, syscall};
use sheet_runtime::external::Storage;

pub struct Chip {
    file: usize,
}

#[derive(Debug)]
pub struct NoAnswer;

impl Chip {
    pub fn connect() -> Result<Self, NoAnswer> {
        let path = concat!(env!("OUT_DIR"), "/chip.bin\0");
        // SAFETY: the host only reads the path, which ends in a zero.
        let file = unsafe { syscall!(OPEN, path.as_ptr(), nr::open::R_BINARY, path.len() - 1) };
        if file == usize::MAX { Err(NoAnswer) } else { Ok(Self { file }) }
    }
}

impl Storage for Chip {
    type Error = NoAnswer;

    /// A real chip is sent the command 0x03 and three bytes of `offset`, and then clocks out `bytes`.
    fn read(&mut self, offset: u32, bytes: &mut [u8]) -> Result<(), NoAnswer> {
        // SAFETY: the host writes only to `bytes`.
        let is_read = unsafe {
            syscall!(SEEK, self.file, offset) == 0
                && syscall!(READ, self.file, bytes.as_mut_ptr(), bytes.len()) == 0
        };
        if is_read { Ok(()) } else { Err(NoAnswer) }
    }
}
