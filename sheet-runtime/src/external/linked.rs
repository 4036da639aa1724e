//! A bundle that is in the program.

use core::fmt;

use super::storage::{PastTheEnd, Storage, part};

/// The `LINKED` of a module that has both `external` and `link_section`.
///
/// On an AVR it reads program memory, if the section's name starts with `.progmem`. Anywhere else it
/// reads ordinary memory, so the same code runs on a desktop.
#[derive(Clone, Copy)]
pub struct Linked {
    /// In program memory, only its address and its length may be used.
    bytes: &'static [u8],
    is_program_memory: bool,
}

/// Makes one, for generated code.
#[must_use]
pub const fn linked(bytes: &'static [u8], is_program_memory: bool) -> Linked {
    Linked { bytes, is_program_memory }
}

impl Storage for Linked {
    type Error = PastTheEnd;

    fn read(&mut self, offset: u32, bytes: &mut [u8]) -> Result<(), PastTheEnd> {
        let source = part(self.bytes, offset, bytes.len())?;
        #[cfg(target_arch = "avr")]
        if self.is_program_memory {
            copy_from_program_memory(source.as_ptr(), bytes);
            return Ok(());
        }
        bytes.copy_from_slice(source);
        Ok(())
    }
}

#[cfg(target_arch = "avr")]
#[expect(unsafe_code, reason = "Rust has no load from program memory")]
fn copy_from_program_memory(source: *const u8, bytes: &mut [u8]) {
    // From avr-libc, which every AVR program has for its start-up code. Rust links its `libc` only if asked.
    #[link(name = "c")]
    unsafe extern "C" {
        fn memcpy_P(to: *mut u8, from: *const u8, len: usize) -> *mut u8;
    }
    // SAFETY: it writes only `bytes`, and reading program memory at any address has no effect.
    unsafe { memcpy_P(bytes.as_mut_ptr(), source, bytes.len()) };
}

impl fmt::Debug for Linked {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        formatter
            .debug_struct("Linked")
            .field("len", &self.bytes.len())
            .field("is_program_memory", &self.is_program_memory)
            .finish()
    }
}
