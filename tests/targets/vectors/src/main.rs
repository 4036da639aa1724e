//! Prints checksums of its pictures, which must be the same with any vectors and with none.

#![cfg_attr(any(target_os = "none", target_arch = "wasm32"), no_std, no_main)]

mod pictures;

#[cfg(not(any(target_os = "none", target_arch = "wasm32")))]
fn main() {
    pictures::run(|checksum| println!("{checksum:08x}"));
}

#[cfg(target_arch = "wasm32")]
mod wasm {
    #[link(wasm_import_module = "host")]
    unsafe extern "C" {
        safe fn report(checksum: u32);
    }

    #[unsafe(no_mangle)]
    extern "C" fn run() {
        crate::pictures::run(|checksum| report(checksum));
    }

    #[panic_handler]
    fn panic(_: &core::panic::PanicInfo<'_>) -> ! {
        core::arch::wasm32::unreachable()
    }
}

/// A Linux program for AArch64 with no C library, so that it needs no cross linker.
#[cfg(target_os = "none")]
mod linux {
    use core::arch::asm;

    const WRITE: usize = 64;
    const EXIT: usize = 93;
    const STDOUT: usize = 1;

    fn print(checksum: u32) {
        let mut line = [b'\n'; 9];
        for (place, digit) in line[..8].iter_mut().rev().enumerate() {
            *digit = b"0123456789abcdef"[(checksum >> (4 * place)) as usize % 16];
        }
        // SAFETY: the call only reads `line`.
        unsafe {
            asm!("svc 0", in("x8") WRITE, inout("x0") STDOUT => _, in("x1") line.as_ptr(), in("x2") line.len());
        }
    }

    fn exit(status: usize) -> ! {
        // SAFETY: the call ends the process.
        unsafe { asm!("svc 0", in("x8") EXIT, in("x0") status, options(noreturn)) }
    }

    #[unsafe(no_mangle)]
    extern "C" fn _start() -> ! {
        crate::pictures::run(print);
        exit(0)
    }

    #[panic_handler]
    fn panic(_: &core::panic::PanicInfo<'_>) -> ! {
        exit(1)
    }
}
