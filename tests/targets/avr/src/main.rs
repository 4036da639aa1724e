//! Prints checksums of its pictures, which must be the same on the host and on an ATmega1284P.

#![cfg_attr(target_arch = "avr", no_std, no_main, feature(asm_experimental_arch))]

mod bundles;
mod effects;
mod formats;
mod maps;
mod scene;
mod text;

/// The chip has no room for all the parts at once.
fn run(report: fn(u32)) {
    if cfg!(feature = "maps-and-text") {
        maps::run(report);
        text::run(report);
    } else if cfg!(feature = "bundles") {
        bundles::run(report);
    } else if cfg!(feature = "effects") {
        effects::run(report);
    } else {
        scene::run(report);
        formats::run(report);
    }
}

#[cfg(not(target_arch = "avr"))]
fn main() {
    run(|checksum| println!("checksum {checksum:08x}"));
}

#[cfg(target_arch = "avr")]
mod chip {
    const UART_STATUS: *mut u8 = 0xC0 as _;
    const UART_CONTROL: *mut u8 = 0xC1 as _;
    const UART_DATA: *mut u8 = 0xC6 as _;
    const IS_READY: u8 = 1 << 5;
    const TRANSMIT: u8 = 1 << 3;

    fn send(bytes: &[u8]) {
        for &byte in bytes {
            // SAFETY: these are the chip's own registers, and nothing else uses them.
            unsafe {
                UART_CONTROL.write_volatile(TRANSMIT);
                while UART_STATUS.read_volatile() & IS_READY == 0 {}
                UART_DATA.write_volatile(byte);
            }
        }
    }

    /// The simulator quits when the chip sleeps with its interrupts off.
    fn stop() -> ! {
        loop {
            // SAFETY: neither instruction touches memory.
            unsafe { core::arch::asm!("cli", "sleep") };
        }
    }

    #[unsafe(no_mangle)]
    extern "C" fn main() -> ! {
        crate::run(|checksum| {
            send(b"checksum ");
            for byte in checksum.to_be_bytes() {
                send(&[byte >> 4, byte & 15].map(|digit| b"0123456789abcdef"[usize::from(digit)]));
            }
            send(b"\n");
        });
        stop()
    }

    #[panic_handler]
    fn panic(_: &core::panic::PanicInfo<'_>) -> ! {
        stop()
    }
}

#[cfg(feature = "unreadable")]
sheet_runtime::include_sheet!(
    mod unreadable,
    "../../../examples/assets/atlas.xml",
    pixels = mono,
    link_section = ".progmem.data",
);
